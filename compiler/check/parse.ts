// Parses the texts of a passage, with a diagnostic for each sentence that cannot be read.

import type { Lexicons } from "../../grammar/lexicon/lexicon.ts";
import type * as Parsed from "../../grammar/parsed-tree.ts";
import type { SentenceChoices } from "../../grammar/parser/choices.ts";
import type { Fault } from "../../grammar/parser/faults.ts";
import { type ReadText, readText } from "../../grammar/parser/text.ts";
import { plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Block, TextSort, Things } from "../../grammar/tree.ts";
import { type InEach, inEach, type Vocabulary } from "../../grammar/vocabulary.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import type { Scalar } from "../load/data.ts";
import type { Prose } from "../load/definitions.ts";
import { piecesOf } from "../load/patches/joined.ts";
import type { Passage } from "./passages.ts";
import type { Finding } from "./refusals/findings.ts";
import { reportFault } from "./refusals/parser-faults.ts";

/** A vocabulary, and the lexicons made of it. */
export interface Words {
  readonly vocabulary: Vocabulary;
  readonly lexicons: Lexicons;
}

export interface ParsedText extends Prose {
  readonly block: Block<Parsed.Node>;
  /** Some of its sentences could not be read, so what the others point back to may be missing. */
  readonly partial: boolean;
  readonly foreign?: ReadText<TextSort>["foreign"] | undefined;
}

export interface ParsedPassage extends Passage {
  readonly texts: readonly ParsedText[];
  readonly words: Words;
  /** The event of `setting.answers`. Its own passage reports its faults. */
  readonly answered?: ReadText<TextSort> | undefined;
}

/** "a creature", in each language. */
export function oneOfKind(kind: string, { lexicons }: Words): InEach<string> {
  const things: Things =
    kind === "game"
      ? { type: "role", role: "game" }
      : { type: "selection", quantity: "one", description: { type: "description", kind, qualifiers: [] } };
  return inEach((language) => plainText(printPhrase(things, "things", lexicons[language]) ?? []));
}

/** A patch may add to a parent's text. Each piece is read where it stands in the whole, with its own pack's words. */
function readPieces(
  { sort, written }: Prose,
  wordsFor: (piece: Scalar) => Words,
  labels: Set<string>,
  choices: SentenceChoices | undefined,
): ReadText<TextSort> {
  const pieces = piecesOf(written);
  if (pieces.length === 1)
    return readText(written.text, sort, wordsFor(written).lexicons, written.origin.language, labels, choices);
  let offset = 0;
  const read = pieces.map((piece) => {
    const text = "\n".repeat(offset) + piece.text;
    offset = text.length + 1;
    return readText(text, sort, wordsFor(piece).lexicons, piece.origin.language, labels, choices);
  });
  const lines = read.flatMap(({ block }) => block.lines);
  return {
    block: { type: "block", lines, span: { start: 0, end: written.text.length } },
    faults: read.flatMap(({ faults }) => faults),
    foreign: read.flatMap(({ foreign }) => foreign),
  };
}

/** Without `advise`, a sentence that cannot be read is reported with no fix. Without `choices`, only the standard wording is read. */
export function parsePassage(
  passage: Passage,
  words: Words,
  reporter: Reporter,
  wordsFor = (_: Scalar): Words => words,
  advise?: (fault: Fault, prose: Prose) => Finding | undefined,
  choices: readonly SentenceChoices[] = [],
): ParsedPassage {
  const labels = new Set<string>();
  const event = passage.setting.answers?.event;
  const answered = event && readPieces(event, wordsFor, labels, choices[passage.texts.length]);
  const texts = passage.texts.map((prose, index): ParsedText => {
    const { sort, written, heading } = prose;
    const { block, faults, foreign } = readPieces(prose, wordsFor, labels, choices[index]);
    for (const fault of faults) reportFault(fault, written, reporter, advise?.(fault, prose));
    return { sort, written, heading, block, partial: faults.length > 0, foreign };
  });
  return { setting: passage.setting, texts, words, answered };
}
