// What comes before the sentence that is being written, so that the checker can judge any version of that sentence.

import { act } from "../../../grammar/idioms/builders.ts";
import { cached } from "../../../grammar/memo.ts";
import { nodesOf, replaced, rewritten } from "../../../grammar/nodes.ts";
import type { Block, Node, TextSort } from "../../../grammar/parsed-tree.ts";
import { type SentenceChoice, SentenceChoices } from "../../../grammar/parser/choices.ts";
import { bracketsIn } from "../../../grammar/parser/other-readings.ts";
import { Sentence } from "../../../grammar/parser/sentence.ts";
import { CATEGORY_OF, type ReadText, readText } from "../../../grammar/parser/text.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { type Lexeme, lex } from "../../../grammar/words.ts";
import { completed } from "../../check/infer/ellipsis.ts";
import type { ParsedText, Words } from "../../check/parse.ts";
import type { Setting } from "../../check/passages.ts";
import { resolvePassage } from "../../check/text.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import { type Diagnostic, isError, Reporter } from "../../diagnostics/diagnostic.ts";
import { placeIn, type Scalar } from "../../load/data.ts";
import type { Definitions, Prose } from "../../load/definitions.ts";
import { lineStartOf } from "../sections.ts";
import { type ParseSettings, Prefix } from "./prefix.ts";

/** Where a text stands: what it is read with, and what it may refer to. */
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

export interface SentenceError {
  readonly code: Code;
  /** Offsets in the text. */
  readonly start: number;
  readonly end: number;
}

interface Source {
  readonly prose: Prose;
  readonly choices: SentenceChoices;
}

/** How many times the earlier sentences are read at most. */
const MOST_READS = 20;

/** Stands for the sentence, of which the checker needs only the offsets. */
const PADDING = "_".repeat(2000);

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
  const brackets = bracketsIn(lexemes);
  // A reminder that is a sentence of its own has its full stop inside.
  const isStop = ({ key }: Lexeme, index: number): boolean =>
    key === ")"
      ? lexemes[index - 1]?.key === "." &&
        brackets.some(
          ([first, last]) => last === index && (first === 0 || isStop(lexemes[first - 1] as Lexeme, first - 1)),
        )
      : [".", ":", ";"].includes(key) &&
        !isInName(index) &&
        brackets.every(([first, last]) => index < first || index > last);
  const stop = lexemes.findLast(isStop)?.end ?? start;
  return stop + (/^\s*/.exec(text.slice(stop))?.[0].length ?? 0);
}

export class Context {
  /** Where the sentence starts. */
  readonly start: number;
  private readonly labels = new Set<string>();
  private readonly category: string;
  private readonly emptyPrefixes = new Map<string, Prefix>();
  private texts: readonly ParsedText[] = [];
  private answered: ReadText<"event"> | undefined;

  /** `text` is all that comes before the sentence. */
  constructor(
    readonly surroundings: Surroundings,
    private readonly text: string,
  ) {
    const { setting, sort, language, earlier = [] } = surroundings;
    this.start = text.length;
    // A space before the text keeps a quotation mark at its start from being taken for YAML's.
    const file = { path: "", text: ` ${text}${PADDING}` };
    const origin = { pack: surroundings.definitions.id, language };
    const written: Scalar = { type: "scalar", text: file.text.slice(1), file, start: 0, end: file.text.length, origin };
    const sources = [...earlier, { sort, written }].map((prose) => ({
      prose,
      choices: new SentenceChoices(setting.self?.card, completed),
    }));
    this.pickReadings(sources);
    const outer = this.texts.at(-1)?.block as Block<Node>;
    this.category = this.innermost(outer) === outer ? CATEGORY_OF[sort] : "sentence";
  }

  /** The sentence before its first word. It keeps what is parsed of the words that are typed after it. */
  emptyPrefix(language: LanguageCode, allowances: ParseSettings["allowances"]): Prefix {
    return cached(this.emptyPrefixes, JSON.stringify([language, allowances]), () => {
      const lexicon = this.surroundings.words.lexicons[language];
      const { category, labels, start: offset } = this;
      return new Prefix({
        lexicon: allowances.others ? lexicon.extended : lexicon,
        category,
        labels,
        offset,
        allowances,
      });
    });
  }

  private read(sources: readonly Source[], eventPicks: SentenceChoices): void {
    const { words, setting, language } = this.surroundings;
    const event = setting.answers?.event.written;
    this.answered =
      event && readText(event.text, "event", words.lexicons, event.origin.language, this.labels, eventPicks);
    this.texts = sources.map(({ prose, choices }, index) => {
      const read = index === sources.length - 1 ? this.text.replace(/[-•*—]\s+$/, "") : prose.written.text;
      choices.taken.clear();
      const { block, faults } = readText(read, prose.sort, words.lexicons, language, this.labels, choices);
      return { ...prose, block, partial: faults.some(({ problem }) => problem !== "no block") };
    });
  }

  /** Each earlier sentence takes its first reading that makes sense, as it will once the text is whole. */
  private pickReadings(sources: readonly Source[]): void {
    const eventPicks = new SentenceChoices(this.surroundings.setting.self?.card, completed);
    const settled = new Set<SentenceChoice>();
    for (let reads = 0; reads < MOST_READS; reads++) {
      this.read(sources, eventPicks);
      const errors = sources.some(({ choices }) => choices.taken.size > 0) ? this.errorsIn(this.texts) : [];
      const [faulty] = sources.flatMap(({ prose, choices }) =>
        [...choices.taken].filter((choice) => {
          const { file, start, end } = placeIn(prose.written, choice.span);
          const isIn = ({ place }: Diagnostic): boolean =>
            place.file === file && start <= place.start && place.start < end;
          // The lines under the last colon are yet to be written.
          return !settled.has(choice) && !choice.option?.opensBlock && errors.some(isIn);
        }),
      );
      if (!faulty) return;
      faulty.index = (faulty.index + 1) % faulty.options.length;
      if (faulty.index === 0) settled.add(faulty);
    }
  }

  private errorsIn(texts: readonly ParsedText[]): Diagnostic[] {
    const { definitions, words, setting, subject } = this.surroundings;
    const reporter = new Reporter();
    resolvePassage({ setting, texts, words, answered: this.answered }, definitions, reporter, subject);
    return reporter.diagnostics.filter(isError);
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

  /** The errors that the last sentence would have, were it this one. In another wording, it may stand for several. */
  errorsWith(sentence: Node, isStandard: boolean): SentenceError[] {
    const last = this.texts.at(-1) as ParsedText;
    const { written } = last;
    const inner = this.innermost(last.block);
    const read = isStandard ? [sentence] : completed(sentence, inner.lines.flat(), this.surroundings.words.vocabulary);
    if (!read) return [{ code: "not-mentioned", start: this.start, end: sentence.span?.end ?? this.start }];
    const whole = (node: Node): Node => {
      const span = isStandard ? node.span : (node.span ?? sentence.span);
      if (node.type !== "modes") return { ...node, span };
      // The lines under a colon are yet to be written.
      return {
        ...node,
        span,
        body: { ...node.body, lines: Array.from({ length: node.count + 1 }, () => [act("win")]) },
      };
    };
    const sentences = read.map((each) => rewritten(each, whole));
    const line = inner.lines.at(-1) ?? [];
    const lines = this.isOnLastLine(line.at(-1))
      ? inner.lines.with(-1, [...line, ...sentences])
      : [...inner.lines, sentences];
    const block = replaced(last.block, inner as Block, { ...inner, lines } as Block);
    return this.errorsIn(this.texts.with(-1, { ...last, block }))
      .filter(({ place }) => place.file === written.file)
      .map(({ code, place }) => ({ code, start: place.start - 1, end: place.end - 1 }))
      .filter(({ start }) => start >= this.start);
  }
}
