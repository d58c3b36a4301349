// What goes with the message for a refused text: more lines to read, and edits to choose from.
import type { InEach, LanguageCode } from "../../grammar/vocabulary.ts";
import type { SourceFile } from "./diagnostic.ts";

/** Its offsets count from the start of its diagnostic, so it still holds after an edit higher in the file. */
export interface NearbyEdit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** An entry for a pack's `synonyms` or `phrases`, with which the game reads one more word. */
export interface NewWord {
  readonly word: string;
  readonly meant: string;
  readonly section: "synonyms" | "phrases";
  readonly key: string;
  readonly value: string;
  readonly language: LanguageCode;
  /** The YAML file to add it to, and which of its documents. With none in its language, it needs a new one. */
  readonly home: { readonly file: SourceFile; readonly document: number | undefined } | undefined;
}

export interface Advice {
  /** The language of the refused text. A hint quotes the words to type in it. */
  readonly language?: LanguageCode;
  /** These replace the catalogue's message and hint. */
  readonly message?: InEach<string> | undefined;
  readonly hint?: InEach<string> | undefined;
  readonly notes: readonly InEach<string>[];
  /** Other words with which the sentence reads. Each is plain text, which its file may need to escape. */
  readonly substitutions: readonly NearbyEdit[];
  readonly newWords: readonly NewWord[];
  /** Adds the text's `means`: with edits that are already YAML, or as the text of a spreadsheet's cell. */
  readonly means?:
    | { readonly key: string; readonly edits: readonly NearbyEdit[]; readonly cell: string | undefined }
    | undefined;
}
