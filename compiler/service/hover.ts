// What is written at a place in a text: a word of the game, a pack's phrase or a reminder.
import { nodesOf } from "../../grammar/nodes.ts";
import type { Block, Node, Span } from "../../grammar/tree.ts";
import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import { lex } from "../../grammar/words.ts";
import type { CheckedPack } from "../check/index.ts";
import type { Words } from "../check/parse.ts";
import type { CheckedText } from "../check/text.ts";
import type { PhraseDefinition } from "../load/definitions.ts";
import { NOT_PLAYED } from "../print/text/reminders.ts";
import { type Meaning, meaningOf, NO_TEXT, printedInEach } from "./meaning.ts";
import { endOf, matchingKeys, type WordRun, wordRunsOf } from "./phrase-words.ts";

export interface WordAt {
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

export function wordAt(pack: CheckedPack, words: Words, text: CheckedText, offset: number): WordAt | undefined {
  const reminder = text.reminders?.find((span) => holds(span, offset));
  if (reminder)
    return { span: reminder, meaning: { title: NOT_PLAYED, body: NO_TEXT, written: undefined }, sentence: undefined };
  const blocks = nodesOf(text.block as Block).filter((node) => node.type === "block");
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
