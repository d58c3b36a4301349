// The columns that give a card's name or note in another language. Each is read as a glossary.
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import { type Data, type Entry, folded, type Scalar } from "../data.ts";
import { foldedKeys, keyNamed } from "../keys.ts";
import { inAnyLanguage, NOTATIONS } from "../notation.ts";

export const NAME_HEADERS = [...foldedKeys("name"), ...inAnyLanguage(({ nameHeader }) => folded(nameHeader))];

export interface TranslatedColumn {
  readonly of: "name" | "note";
  readonly language: LanguageCode;
}

export function translatableKey(header: string): TranslatedColumn["of"] | undefined {
  if (NAME_HEADERS.includes(folded(header))) return "name";
  return foldedKeys("note").includes(folded(header)) ? "note" : undefined;
}

const patternsFor = (language: LanguageCode): RegExp[] => {
  const names = `(?:${language}|(?:${Object.values(NOTATIONS[language].name).map(folded).join("|")})e?)`;
  return [new RegExp(`^(.+?)[ :([-]+(?:(?:in|en) )?${names} ?[)\\]]?$`), new RegExp(`^${names} (.+)$`)];
};

const PATTERNS = LANGUAGE_CODES.flatMap((language) => patternsFor(language).map((pattern) => ({ language, pattern })));

/** "Name (fr)", "French name", "Nom anglais", "Note en anglais", "nom_en". */
export function translatedColumn(header: string): TranslatedColumn | undefined {
  for (const { language, pattern } of PATTERNS) {
    const of = translatableKey(pattern.exec(folded(header).replace(/ ?[:*]$/, ""))?.[1] ?? "");
    if (of) return { of, language };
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
