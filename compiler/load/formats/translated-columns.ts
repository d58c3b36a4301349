// The columns, or keys, that give a card's name or note in another language. Each is read as a glossary.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import { companionsNamed } from "../companions.ts";
import { type Data, type Entry, folded, type Scalar } from "../data.ts";
import { foldedKeys, isKey, keyNamed } from "../keys.ts";
import { inAnyLanguage } from "../value-words.ts";

export const NAME_HEADERS = [...foldedKeys("name"), ...inAnyLanguage(({ nameHeader }) => folded(nameHeader))];

export interface TranslatedColumn {
  readonly of: "name" | "note";
  readonly language: LanguageCode;
}

export function translatableKey(header: string): TranslatedColumn["of"] | undefined {
  if (NAME_HEADERS.includes(folded(header))) return "name";
  return isKey(header, "note") ? "note" : undefined;
}

/** "Name (fr)", "French name", "Nom anglais", "Note en anglais", "nom_en". */
export function translatedColumn(header: string): TranslatedColumn | undefined {
  for (const { role, of: key } of companionsNamed(header)) {
    const of = translatableKey(key);
    if (of && role !== "means") return { of, language: role };
  }
  return undefined;
}

export function translatedHeader({ of, language }: TranslatedColumn, writtenIn: LanguageCode): string {
  return `${keyNamed(of)[writtenIn]} (${language})`;
}

/** `pairs` are the cells of each card: the one that is translated, if the sheet has its column, and its translation. */
export function glossaryOf(
  header: Scalar,
  { of, language }: TranslatedColumn,
  pairs: readonly (readonly [original: Scalar | undefined, translation: Scalar])[],
  reporter: Reporter,
): Data {
  const { file, start, end } = header;
  const place = { file, start, end, origin: { pack: "", language } };
  const own = (cell: Scalar): Scalar => ({ ...cell, origin: place.origin });
  const words = new Map<string, Entry>();
  for (const [original, translation] of pairs) {
    if (translation.text === "") continue;
    if (!original) reporter.add("missing-column", header, { key: keyNamed(of) });
    else if (original.text !== "") {
      const entry = { key: own(original), name: original.text, value: own(translation) };
      words.set(`${original.text}\0${translation.text}`, entry);
      // A blank name is reported with its card.
    } else if (of === "note") reporter.add("blank-value", original, { key: keyNamed(of), header: header.text });
  }
  return {
    ...place,
    type: "mapping",
    entries: [
      { key: own(header), name: "language", value: { ...own(header), text: language } },
      { key: own(header), name: "words", value: { ...place, type: "mapping", entries: [...words.values()] } },
    ],
  };
}

/** Takes the same keys out of the cards of a YAML document, and gives their glossaries. */
export function takeTranslatedKeys(cards: readonly Data[], reporter: Reporter): Data[] {
  return cards.flatMap((card) => {
    if (card.type !== "mapping") return [];
    const { entries } = card;
    const taken = entries.flatMap((entry) => {
      // A property may be called "French name".
      const column = entry.name.endsWith(")") ? translatedColumn(entry.name) : undefined;
      const original = column && entries.find(({ name }) => translatableKey(name) === column.of)?.value;
      if (!column || original?.type !== "scalar" || entry.value.type !== "scalar") return [];
      return { entry, glossary: glossaryOf(entry.key, column, [[original, entry.value]], reporter) };
    });
    card.entries = entries.filter((entry) => !taken.some((each) => each.entry === entry));
    return taken.map(({ glossary }) => glossary);
  });
}
