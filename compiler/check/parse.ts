// Texts to trees, with a diagnostic for each sentence that cannot be read.

import type { SlotName } from "../../grammar/language.ts";
import { LANGUAGES } from "../../grammar/languages.ts";
import type { Lexicons } from "../../grammar/lexicon/lexicon.ts";
import type { Expected, Fault } from "../../grammar/parser/faults.ts";
import { type ReadText, readText } from "../../grammar/parser/text.ts";
import { capitalised, plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Block, Node, TextSort, Things } from "../../grammar/tree.ts";
import { type InEach, inEach, type LanguageCode, type Vocabulary } from "../../grammar/vocabulary.ts";
import { listed, quotedList, type Reporter } from "../diagnostics/diagnostic.ts";
import { LONG_SENTENCE } from "../diagnostics/reasons.ts";
import { placeIn, type Scalar } from "../load/data.ts";
import type { Prose } from "../load/definitions.ts";
import { piecesOf } from "../load/patches/joined.ts";
import type { Passage } from "./passages.ts";

/** A vocabulary, and the lexicons made of it. */
export interface Words {
  readonly vocabulary: Vocabulary;
  readonly lexicons: Lexicons;
}

export interface ParsedText extends Prose {
  readonly block: Block<Node>;
  /** Some of its sentences could not be read, so what the others point back to may be missing. */
  readonly partial: boolean;
}

export interface ParsedPassage extends Passage {
  readonly texts: readonly ParsedText[];
  readonly words: Words;
}

/** "a creature", in each language. */
export function oneOfKind(kind: string, { lexicons }: Words): InEach<string> {
  const things: Things =
    kind === "game"
      ? { type: "role", role: "game" }
      : { type: "selection", quantity: "one", description: { type: "description", kind, qualifiers: [] } };
  return inEach((language) => plainText(printPhrase(things, "things", lexicons[language]) ?? []));
}

const SLOT_NAMES: readonly (readonly [sorts: RegExp, name: SlotName])[] = [
  [/^(count|tally|integer|signed|digits|amount|product|operand|anything)$/, "number"],
  [/^(zone|zoneName|destination)$/, "zone"],
  [/^(unit|scalar|target|stored|\w+Property)$/, "property"],
  [/^(period|periodKind|moment|when|duration|ongoing)$/, "period"],
  [/^(condition|clause|test|conjunction|disjunction|predicate)$/, "condition"],
  [/^(event|heard|would|pattern)$/, "event"],
  [/^(flag|flagName|valueName|predicative|adjective)$/, "adjective"],
  [/^(rule|static|change|changes|keyword)$/, "rule"],
  [/^(body|block|whole|effect|priced|steps?|order|action|options|sentence)$/, "instruction"],
  [/^(per|each|apiece|possessive|handled|description|among|noun|recipe|list)$/, "thing"],
  [/^letter$/, "letter"],
];

function phraseOf(
  parts: readonly Expected[],
  language: LanguageCode,
  fill: (slot: Exclude<Expected, string>) => string,
): string {
  const pieces = LANGUAGES[language].realise(
    parts.map((part) => ({ text: typeof part === "string" ? part : fill(part) })),
  );
  return pieces
    .map(({ text, glue }) => (glue === "right" ? text : `${text} `))
    .join("")
    .replace(/ ([,:])/g, "$1")
    .trim();
}

function nextFields(
  next: readonly (readonly Expected[])[],
  language: LanguageCode,
  { vocabulary }: Words,
): InEach<string> | undefined {
  const nameOf = ({ sort, kind = "thing" }: Exclude<Expected, string>): string => {
    const name = SLOT_NAMES.find(([sorts]) => sorts.test(sort))?.[1];
    return `<${name ? LANGUAGES[language].messages.slotNames[name] : vocabulary.kinds.get(kind)?.noun[language].singular}>`;
  };
  const phrases = [...new Set(next.map((parts) => phraseOf(parts, language, nameOf)))];
  return phrases.length > 6
    ? listed([...phrases.slice(0, 6).map((phrase) => quotedList([phrase]) ?? ""), "…"])
    : quotedList(phrases);
}

function exampleOf(fault: Fault & { problem: "unfinished" }, written: Scalar, words: Words): string | undefined {
  const [parts = []] = fault.next;
  if (parts.length === 0 || parts.some((part) => typeof part !== "string" && !part.kind && part.sort !== "count"))
    return undefined;
  const ending = phraseOf(parts, fault.language, ({ kind }) => (kind ? oneOfKind(kind, words)[fault.language] : "2"));
  return `${written.text
    .slice(0, fault.span.end)
    .split(/[.\n]\s*/)
    .at(-1)} ${ending}.`;
}

function reportFault(fault: Fault, written: Scalar, words: Words, reporter: Reporter): void {
  const place = placeIn(written, fault.span);
  switch (fault.problem) {
    case "unknown word": {
      const [word = ""] = fault.near;
      const fix = fault.isSure ? { ...place, text: /^\p{Lu}/u.test(fault.word) ? capitalised(word) : word } : undefined;
      return reporter.add("unknown-word", place, { word: fault.word, near: quotedList(fault.near) }, fix);
    }
    case "accents":
      return reporter.add("missing-accents", place, { word: fault.word, near: quotedList(fault.near) });
    case "too long":
      return reporter.add("over-limit", place, LONG_SENTENCE);
    case "unexpected word":
      return reporter.add("unexpected-word", place, {
        word: fault.word,
        next: nextFields(fault.next, fault.language, words),
      });
    case "unfinished":
      return reporter.add("unfinished-sentence", place, {
        next: nextFields(fault.next, fault.language, words),
        example: exampleOf(fault, written, words),
      });
    default:
      return reporter.add(
        (
          {
            "mixed logic": "mixed-logic",
            "no block": "empty-block",
            "stray block": "stray-indent",
            rule: "rule-in-effect",
          } as const
        )[fault.problem],
        place,
      );
  }
}

/** A patch may add to a parent's text. Each piece is read where it stands in the whole, with its own pack's words. */
function readPieces(
  { sort, written }: Prose,
  wordsFor: (piece: Scalar) => Words,
  labels: Set<string>,
): ReadText<TextSort> {
  const pieces = piecesOf(written);
  if (pieces.length === 1)
    return readText(written.text, sort, wordsFor(written).lexicons, written.origin.language, labels);
  let offset = 0;
  const read = pieces.map((piece) => {
    const text = "\n".repeat(offset) + piece.text;
    offset = text.length + 1;
    return readText(text, sort, wordsFor(piece).lexicons, piece.origin.language, labels);
  });
  const lines = read.flatMap(({ block }) => block.lines);
  return {
    block: { type: "block", lines, span: { start: 0, end: written.text.length } },
    faults: read.flatMap(({ faults }) => faults),
  };
}

export function parsePassage(
  passage: Passage,
  words: Words,
  reporter: Reporter,
  wordsFor = (_: Scalar): Words => words,
): ParsedPassage {
  const labels = new Set<string>();
  const texts = passage.texts.map(({ sort, written }): ParsedText => {
    const { block, faults } = readPieces({ sort, written }, wordsFor, labels);
    for (const fault of faults) reportFault(fault, written, words, reporter);
    return { sort, written, block, partial: faults.length > 0 };
  });
  return { setting: passage.setting, texts, words };
}
