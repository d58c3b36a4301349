// Cards as the rows of a spreadsheet that reads back the same.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { csvCell } from "../../load/formats/csv.ts";
import { type CardFields, CardWriter } from "./card-fields.ts";

/** A list takes a column for each item, and a face a column for each of its keys. */
function cellsOf(fields: CardFields): [header: string, text: string][] {
  return [...fields].flatMap(([key, value]): [string, string][] => {
    if (typeof value === "string") return [[key, value]];
    if (value instanceof Map) return cellsOf(value).map(([inner, text]) => [`${key}: ${inner}`, text]);
    return value.map((text, index) => [index === 0 ? key : `${key} ${index + 1}`, text]);
  });
}

/** The header, then a row for each card. With no language, sentences stay as they were typed. */
export function cardRows(pack: CheckedPack, cards: readonly CardDefinition[], language?: LanguageCode): string[][] {
  const writer = new CardWriter(pack, language ?? pack.definitions.language, language !== undefined);
  const [first, last] = [
    ["name", "id", "kind", "copies"],
    ["note", "art", "invented", "draft"],
  ].map((keys) => keys.map((key) => writer.ownKey(key))) as [string[], string[]];
  const rows = cards.map((card) => new Map([[writer.ownKey("copies"), "1"], ...cellsOf(writer.fieldsOf(card))]));
  const used = new Set([
    ...["name", "kind"].map((key) => writer.ownKey(key)),
    ...rows.flatMap((row) => [...row.keys()]),
  ]);
  const middle = [...used].filter((key) => !first.includes(key) && !last.includes(key));
  const header = [...first, ...middle, ...last].filter((key) => used.has(key));
  return [header, ...rows.map((row) => header.map((key) => row.get(key) ?? ""))];
}

/** With the byte order mark without which Excel garbles accents. */
export function csvOf(rows: readonly (readonly string[])[], delimiter: string): string {
  return `\ufeff${rows.map((row) => `${row.map((text) => csvCell(text, delimiter)).join(delimiter)}\r\n`).join("")}`;
}
