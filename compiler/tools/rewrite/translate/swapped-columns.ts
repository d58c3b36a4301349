// Finds the spreadsheet columns to swap in a translation: going to French, "name (fr)" becomes "name (en)".
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { SourceFile } from "../../../diagnostics/diagnostic.ts";
import { positionOf } from "../../../diagnostics/position.ts";
import { type Data, entriesOf, field, scalar } from "../../../load/data.ts";
import { translatedColumn } from "../../../load/formats/translated-columns.ts";
import type { TranslationContext } from "./document.ts";

export interface SwappedColumn {
  readonly file: SourceFile;
  readonly column: number;
  /** The column whose texts it receives, and their language. */
  readonly original: number;
  readonly language: LanguageCode;
  /** The names or notes that it translates, which then need no glossary entry. */
  readonly keys: readonly string[];
}

const headerOf = (glossary: Data): string => entriesOf(glossary)[0]?.key.text ?? "";

/** A column is not swapped if one of its translations went unused, or if the sheet has one in the old language. */
export function swappedColumns({
  pack,
  names,
  to,
}: Pick<TranslationContext, "pack" | "names" | "to">): SwappedColumn[] {
  const { id, layers, language } = pack.definitions;
  const documents = layers.find((layer) => layer.id === id)?.documents ?? [];
  const glossaries = documents.filter((document) => document.file.sheet && field(document, "words"));
  return glossaries.flatMap((glossary) => {
    const { file, origin } = glossary;
    const entries = entriesOf(field(glossary, "words"));
    const of = translatedColumn(headerOf(glossary))?.of;
    const isAlone = glossaries.every(
      (other) => other === glossary || other.file !== file || translatedColumn(headerOf(other))?.of !== of,
    );
    const isUsed = entries.every(({ name, value }) => names.id(name) === scalar(value, "word")?.text);
    if (origin.language !== to || language === to || !entries[0] || !isAlone || !isUsed) return [];
    const [column, original] = [positionOf(glossary).column, positionOf(entries[0].key).column];
    return [{ file, column, original, language, keys: entries.map(({ name }) => name) }];
  });
}
