// `export`: turns cards into the rows of a spreadsheet that loads back as the same cards.
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { companionsNamed } from "../../load/companions.ts";
import { folded, scalar } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { csvCell } from "../../load/formats/csv.ts";
import { type TranslatedColumn, translatedHeader } from "../../load/formats/translated-columns.ts";
import { type CardFields, CardWriter } from "./card-fields.ts";

/** A list takes a column for each item, and a face a column for each of its keys. */
function cellsOf(fields: CardFields): [header: string, text: string][] {
  return [...fields].flatMap(([key, value]): [string, string][] => {
    if (typeof value === "string") return [[key, value]];
    if (value instanceof Map) return cellsOf(value).map(([inner, text]) => [`${key}: ${inner}`, text]);
    // The number goes after the first word: "rules 2 means".
    return value.map((text, index) => [index === 0 ? key : key.replace(/^\S+/, `$& ${index + 1}`), text]);
  });
}

const TRANSLATED = (["name", "note"] as const).flatMap((of) => LANGUAGE_CODES.map((language) => ({ of, language })));

/** The glossary's translation of a card's name or note. Empty if it is the same as the original. */
function translationOf({ definitions }: CheckedPack, card: CardDefinition, { of, language }: TranslatedColumn): string {
  const { glossary } = definitions;
  const written = of === "name" ? card.written : card.note;
  if (!written || !scalar(glossary.entry(written.text.trim(), language)?.value, "word")) return "";
  const text = of === "name" ? glossary.properNoun(written)[language].singular : glossary.phrase(written)[language];
  return language === written.origin.language && text === written.text.trim() ? "" : text;
}

/** The header, then a row for each card. With no language, sentences stay as they were typed. */
export function cardRows(pack: CheckedPack, cards: readonly CardDefinition[], language?: LanguageCode): string[][] {
  const writtenIn = language ?? pack.definitions.language;
  const writer = new CardWriter(pack, writtenIn, language ? "own" : "typed");
  const headersOf = (key: string): string[] => [
    writer.ownKey(key),
    ...TRANSLATED.filter(({ of }) => of === key).map((column) => translatedHeader(column, writtenIn)),
  ];
  const first = ["name", "id", "kind", "copies"].flatMap(headersOf);
  const last = ["note", "art", "invented", "draft"].flatMap(headersOf);
  const translations = (card: CardDefinition): [string, string][] =>
    TRANSLATED.flatMap((column) => {
      const text = translationOf(pack, card, column);
      return text === "" ? [] : [[translatedHeader(column, writtenIn), text]];
    });
  const rows = cards.map(
    (card) => new Map([[writer.ownKey("copies"), "1"], ...cellsOf(writer.fieldsOf(card)), ...translations(card)]),
  );
  const used = new Set([
    ...["name", "kind"].map((key) => writer.ownKey(key)),
    ...rows.flatMap((row) => [...row.keys()]),
  ]);
  const others = [...used].filter((key) => !first.includes(key) && !last.includes(key));
  const textOf = (key: string): string => companionsNamed(key)[0]?.of ?? folded(key);
  const rank = (key: string): number =>
    others.findIndex((other) => textOf(other) === textOf(key)) + Number(textOf(key) !== folded(key)) / 2;
  const middle = others.toSorted((a, b) => rank(a) - rank(b));
  const header = [...first, ...middle, ...last].filter((key) => used.has(key));
  return [header, ...rows.map((row) => header.map((key) => row.get(key) ?? ""))];
}

/** With the byte order mark without which Excel garbles accents. */
export function csvOf(rows: readonly (readonly string[])[], delimiter: string): string {
  return `\ufeff${rows.map((row) => `${row.map((text) => csvCell(text, delimiter)).join(delimiter)}\r\n`).join("")}`;
}
