// What an editor shows for a place in a YAML file: a word of the game, a pack's phrase, a reminder or a key.
import { nodesOf } from "../../grammar/nodes.ts";
import type { Node, Span } from "../../grammar/tree.ts";
import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import { lex } from "../../grammar/words.ts";
import type { CheckedPack } from "../check/index.ts";
import type { Words } from "../check/parse.ts";
import type { CheckedText } from "../check/text.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { placeIn } from "../load/data.ts";
import type { PhraseDefinition } from "../load/definitions.ts";
import { NOT_PLAYED } from "../print/text/reminders.ts";
import type { Analysis } from "./analysis.ts";
import { freeWordsAt, textAt } from "./cursor.ts";
import { type Meaning, meaningOf, meaningOfKind, meaningOfProperty, NO_TEXT, printedInEach } from "./meaning.ts";
import { endOf, matchingKeys, type WordRun, wordRunsOf } from "./phrase-words.ts";
import { lineStartOf } from "./sections.ts";
import { keyAt, kindNamed } from "./yaml-keys.ts";

interface WordAt {
  readonly span: Span;
  readonly meaning: Meaning | undefined;
  /** The sentence that the word is in. A reminder is in none. */
  readonly sentence: InEach<string> | undefined;
}

const holds = (span: Span | undefined, offset: number): span is Span =>
  span !== undefined && span.start <= offset && offset < span.end;

/** Narrowest first. What a wording leaves unsaid has the span of the whole, and comes after the node that holds it. */
function nodesAt(sentences: readonly Node[], offset: number): { node: Node; span: Span }[] {
  return sentences
    .flatMap(nodesOf)
    .flatMap((node) => (holds(node.span, offset) ? { node, span: node.span } : []))
    .sort((a, b) => a.span.end - a.span.start - (b.span.end - b.span.start));
}

/** The pack's phrase that a span was read with, if the offset is on its own words and not in a hole. */
function phraseAt(
  { definitions }: CheckedPack,
  { lexicons }: Words,
  { written, wordings = [] }: CheckedText,
  { start, end }: Span,
  offset: number,
): PhraseDefinition | undefined {
  return definitions.phrases.find((phrase) => {
    if (!wordings.includes(phrase.pattern)) return false;
    const lexicon = lexicons[phrase.language];
    const lexemes = lex(written.text.slice(start, end), lexicon.language, start);
    const keys = matchingKeys(lexemes, lexicon);
    const spansOf = (words: WordRun): Span[] =>
      lexemes.flatMap((first, from) => {
        const last = lexemes[(endOf(words, keys, from) ?? 0) - 1];
        return last ? { start: first.start, end: last.end } : [];
      });
    return wordRunsOf(phrase, lexicon)
      .map((runs) => runs.map(spansOf))
      .some((found) => found.every(({ length }) => length > 0) && found.flat().some((span) => holds(span, offset)));
  });
}

function wordAt(pack: CheckedPack, words: Words, text: CheckedText, offset: number): WordAt | undefined {
  const reminder = text.reminders?.find((span) => holds(span, offset));
  if (reminder)
    return { span: reminder, meaning: { title: NOT_PLAYED, body: NO_TEXT, written: undefined }, sentence: undefined };
  const blocks = nodesOf(text.block).filter((node) => node.type === "block");
  const block = blocks.find(({ lines }) => lines.flat().some(({ span }) => holds(span, offset)));
  // A phrase may stand for several sentences.
  const sentences = block?.lines.flat().filter(({ span }) => holds(span, offset)) ?? [];
  const [whole, around] = [sentences[0]?.span, nodesAt(sentences, offset)];
  if (!whole) return undefined;
  const alone = {
    ...text,
    sort: block === blocks[0] ? text.sort : "effect",
    block: { type: "block", lines: [sentences], span: whole },
  } as CheckedText;
  const sentence = printedInEach(alone, words);
  for (const { node, span } of around) {
    const phrase = phraseAt(pack, words, text, span, offset);
    const meaning = phrase
      ? { title: inEach(() => phrase.pattern), body: inEach(() => phrase.meaning), written: phrase.written }
      : meaningOf(pack, words, node);
    if (meaning) return { span, meaning, sentence };
  }
  return { span: whole, meaning: undefined, sentence };
}

export interface HoverInfo extends Omit<Partial<WordAt>, "span"> {
  /** The words under the cursor, and where they are defined. */
  readonly place: Place | undefined;
  readonly definition: Place | undefined;
}

function meaningOfKey(analysis: Analysis, path: string, text: string, offset: number): WordAt["meaning"] {
  const { pack } = analysis;
  const language = analysis.languageOf(path);
  const lineEnd = `${text}\n`.indexOf("\n", offset);
  const at = pack && keyAt(pack.definitions, language, text, lineEnd);
  if (!pack || at?.key === undefined) return undefined;
  const isOnKey = !text.slice(lineStartOf(text, offset), offset).includes(":");
  if (isOnKey)
    return at.schema.kind && pack.definitions.properties.has(at.key) ? meaningOfProperty(pack, at.key) : undefined;
  const kind = ["kind", "is", "per"].includes(at.key) ? kindNamed(pack.definitions, at.value, language) : undefined;
  return kind === undefined ? undefined : meaningOfKind(pack, kind);
}

const FREE_WORDS = { en: "Free words, printed as typed", fr: "Mots libres, imprimés tels quels" };

export function hoverAt(analysis: Analysis, path: string, text: string, offset: number): HoverInfo | undefined {
  const original = analysis.originalPlace(path, offset);
  const free = original && freeWordsAt(analysis, original);
  if (free && analysis.pack) {
    const { written } = free.text;
    return {
      meaning: { title: FREE_WORDS, body: NO_TEXT, written },
      sentence: printedInEach(free.text, analysis.pack),
      place: analysis.locate(free.words),
      definition: analysis.locate(written),
    };
  }
  const inText = textAt(analysis, path, offset);
  const reading =
    inText && analysis.pack && wordAt(analysis.pack, inText.surroundings.words, inText.text, inText.offset);
  const meaning = inText ? reading?.meaning : meaningOfKey(analysis, path, text, offset);
  if (!reading && !meaning) return undefined;
  return {
    ...reading,
    meaning,
    place: inText && reading && analysis.locate(placeIn(inText.text.written, reading.span)),
    definition: meaning?.written && analysis.locate(meaning.written),
  };
}
