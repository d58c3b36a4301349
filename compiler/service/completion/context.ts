// The sentence that is being written, with all that comes before it in its text.

import { nodesOf } from "../../../grammar/nodes.ts";
import { Sentence } from "../../../grammar/parser/sentence.ts";
import { CATEGORY_OF, readText } from "../../../grammar/parser/text.ts";
import type { Block, Node, TextSort } from "../../../grammar/tree.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import type { ParsedText, Words } from "../../check/parse.ts";
import type { Setting } from "../../check/passages.ts";
import { checkPassage } from "../../check/text.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import { isError, Reporter } from "../../diagnostics/diagnostic.ts";
import type { Scalar } from "../../load/data.ts";
import type { Definitions, Prose } from "../../load/definitions.ts";

/** Where a text stands: what it is read with, and what it may speak of. */
export interface Surroundings {
  readonly definitions: Definitions;
  readonly words: Words;
  readonly setting: Setting;
  readonly sort: TextSort;
  readonly language: LanguageCode;
  /** The texts of its passage that come before it. */
  readonly earlier?: readonly Prose[];
  /** The kind of the thing whose phase it belongs to. */
  readonly subject?: string | undefined;
}

export interface Mistake {
  readonly code: Code;
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
}

/** Room for the sentence, of which the checker needs only the offsets. */
const ROOM = "_".repeat(2000);

const lineStartOf = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf("\n") + 1;

function indentAt(text: string, offset: number): number {
  const [, spaces = "", bullet] = /^(\s*)([-•*—]\s)?/.exec(text.slice(lineStartOf(text, offset))) ?? [];
  return spaces.length + (bullet ? 0.5 : 0);
}

/** Where the last sentence of a text starts. */
export function sentenceStart(surroundings: Surroundings, text: string): number {
  const lexicon = surroundings.words.lexicons[surroundings.language];
  const from = lineStartOf(text, text.length);
  const start = from + (/^\s*([-•*—]\s+)?/.exec(text.slice(from))?.[0].length ?? 0);
  const lexemes = lex(text.slice(start), lexicon.language, start);
  const sentence = new Sentence(lexemes, lexicon, new Set());
  const isInName = (stop: number): boolean =>
    lexemes.slice(0, stop).some((_, at) => sentence.leaf("name", at).some(({ end }) => end > stop + 1));
  const stop = lexemes.findLast(({ key }, index) => [".", ":", ";"].includes(key) && !isInName(index))?.end ?? start;
  return stop + (/^\s*/.exec(text.slice(stop))?.[0].length ?? 0);
}

export class Context {
  readonly surroundings: Surroundings;
  readonly text: string;
  /** Where the sentence starts. */
  readonly start: number;
  readonly labels = new Set<string>();
  readonly category: string;
  private readonly texts: readonly ParsedText[];

  /** `text` is all that comes before the sentence. */
  constructor(surroundings: Surroundings, text: string) {
    const { words, sort, language, earlier = [] } = surroundings;
    this.surroundings = surroundings;
    this.text = text;
    this.start = text.length;
    // A space before the text keeps a quotation mark at its start from being taken for YAML's.
    const file = { path: "", text: ` ${text}${ROOM}` };
    const origin = { pack: surroundings.definitions.id, language };
    const written: Scalar = { type: "scalar", text: file.text.slice(1), file, start: 0, end: file.text.length, origin };
    this.texts = [...earlier, { sort, written }].map((prose) => {
      const read = prose.written === written ? text.replace(/[-•*—]\s+$/, "") : prose.written.text;
      const { block, faults } = readText(read, prose.sort, words.lexicons, language, this.labels);
      return { ...prose, block, partial: faults.some(({ problem }) => problem !== "no block") };
    });
    const outer = this.texts.at(-1)?.block as Block<Node>;
    this.category = this.innermost(outer) === outer ? CATEGORY_OF[sort] : "sentence";
  }

  private isOnLastLine(node: Node | undefined): boolean {
    return node?.span !== undefined && node.span.start >= lineStartOf(this.text, this.start);
  }

  /** The block that the last sentence belongs to. */
  private innermost(block: Block<Node>): Block<Node> {
    const opener = block.lines.at(-1)?.at(-1);
    const inner = opener && nodesOf(opener).find((node) => node.type === "block");
    const isDeeper = indentAt(this.text, this.start) > indentAt(this.text, opener?.span?.start ?? 0);
    return inner && (isDeeper || this.isOnLastLine(opener)) ? this.innermost(inner) : block;
  }

  /** The errors that the last sentence would have, were it this one. */
  errorsWith(sentence: Node): Mistake[] {
    const { definitions, words, setting, subject } = this.surroundings;
    // The checker writes into the trees that it is given.
    const texts = this.texts.map((text) => ({
      ...text,
      block: text.block.lines.length > 0 ? structuredClone(text.block) : { ...text.block, lines: [] },
    }));
    const { block, written } = texts.at(-1) as ParsedText;
    const { lines } = this.innermost(block);
    if (this.isOnLastLine(lines.at(-1)?.at(-1))) lines.at(-1)?.push(sentence);
    else lines.push([sentence]);
    // The lines under a colon are yet to be written.
    for (const node of nodesOf(sentence))
      if (node.type === "modes")
        node.body.lines = Array.from({ length: node.count + 1 }, () => [
          { type: "action", verb: "win", wording: 0, args: [] },
        ]);
    const reporter = new Reporter();
    checkPassage({ setting, texts, words }, definitions, reporter, subject);
    return reporter.diagnostics
      .filter((diagnostic) => isError(diagnostic) && diagnostic.place.file === written.file)
      .map(({ code, place }) => ({ code, start: place.start - 1, end: place.end - 1 }))
      .filter(({ start }) => start >= this.start);
  }
}
