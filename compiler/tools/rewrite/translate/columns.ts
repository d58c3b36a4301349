// A spreadsheet's column of names or notes in the new language becomes their column in the old one.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { SourceFile } from "../../../diagnostics/diagnostic.ts";
import { positionOf } from "../../../diagnostics/position.ts";
import { type Data, entriesOf, field, scalar } from "../../../load/data.ts";
import { translatedColumn } from "../../../load/formats/translated-columns.ts";
import type { Translating } from "./document.ts";

export interface TurnedColumn {
  readonly file: SourceFile;
  readonly column: number;
  /** The column whose texts it takes, and their language. */
  readonly original: number;
  readonly language: LanguageCode;
  /** The names or notes that it keeps, which then need no entry in a glossary. */
  readonly keys: readonly string[];
}

const headerOf = (glossary: Data): string => entriesOf(glossary)[0]?.key.text ?? "";

/** A column stays as it is if one of its texts was not taken up, or if its sheet has one in the old language already. */
export function turnedColumns({ pack, names, to }: Pick<Translating, "pack" | "names" | "to">): TurnedColumn[] {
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
    const isTakenUp = entries.every(({ name, value }) => names.id(name) === scalar(value, "word")?.text);
    if (origin.language !== to || language === to || !entries[0] || !isAlone || !isTakenUp) return [];
    const [column, original] = [positionOf(glossary).column, positionOf(entries[0].key).column];
    return [{ file, column, original, language, keys: entries.map(({ name }) => name) }];
  });
}
