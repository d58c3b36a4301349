// A whole text: its lines, its sentences, the blocks under its colons, and the language of each sentence.
import type { Lexicons } from "../lexicon/lexicon.ts";
import { SENTENCE_NESTING, SENTENCE_WORDS } from "../limits.ts";
import { isRule, nodesOf, optionsOf } from "../nodes.ts";
import type { Block, Node, Rule, Sentences, Step, TextSort } from "../tree.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../vocabulary.ts";
import { type Lexeme, lex } from "../words.ts";
import type { Fault } from "./faults.ts";
import { Attempt, type Before, spanOf } from "./forgiving.ts";
import { Sentence } from "./sentence.ts";
import { keepShape, recallShape } from "./shapes.ts";

export const CATEGORY_OF: Readonly<Record<TextSort, string>> = {
  effect: "sentence",
  rules: "rules",
  event: "happening",
  condition: "test",
  facts: "facts",
  amount: "amount",
  things: "things",
  description: "things",
  slot: "description",
  loop: "loop",
};

export interface ReadText<Sort extends TextSort> {
  /** The sentences that could be read. */
  readonly block: Block<Sentences[Sort]>;
  readonly faults: readonly Fault[];
}

interface Line {
  readonly indent: number;
  readonly lexemes: readonly Lexeme[];
}

const BULLETS: ReadonlySet<string> = new Set(["-", "•", "*", "—"]);

const STOPS: ReadonlySet<string> = new Set([".", ":", ";", "•"]);
/** "Choose one —" has at most so many words before its dash. */
const MODES_HEAD = 6;

function depthOf(lexemes: readonly Lexeme[]): number {
  let [depth, deepest] = [0, 0];
  for (const { key } of lexemes) {
    depth += Number(key === "(") - Number(key === ")");
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

/** After a trigger on its line, "It gets +1 attack" carries the trigger on, and is no standing rule. */
function carriesOn(rule: Rule): boolean {
  if (rule.type === "both") return carriesOn(rule.first);
  if (rule.type === "modifier" && rule.gets) return true;
  const subject = "subject" in rule ? rule.subject : rule.type === "setting" ? rule.target.owner : undefined;
  return subject !== undefined && ["pronoun", "that", "label"].includes(subject.type);
}

class TextReader {
  readonly faults: Fault[] = [];
  private readonly text: string;
  private readonly lexicons: Lexicons;
  private readonly language: LanguageCode;
  private readonly before: Before;
  private readonly lines: Line[] = [];
  private depth = 0;

  constructor(text: string, lexicons: Lexicons, language: LanguageCode, labels: Set<string>) {
    this.text = text;
    this.lexicons = lexicons;
    this.language = language;
    this.before = { labels, sentences: [] };
    let offset = 0;
    for (const line of text.split("\n")) {
      const lexemes = lex(line, lexicons[language].language, offset);
      const [first, second] = lexemes;
      const isBullet = first && second && BULLETS.has(first.key) && second.start > first.end;
      // A bullet indents its line, so that modes need no spaces before theirs.
      if (first)
        this.lines.push({
          indent: first.start - offset + (isBullet ? 0.5 : 0),
          lexemes: isBullet ? lexemes.slice(1) : lexemes,
        });
      offset += line.length + 1;
    }
  }

  block(category: string, deeperThan: number): Node[][] {
    const lines: Node[][] = [];
    const indent = this.lines[0]?.indent ?? 0;
    for (let line = this.lines[0]; line && line.indent > deeperThan; line = this.lines[0]) {
      this.lines.shift();
      if (line.indent > indent && deeperThan >= 0) this.fault(line.lexemes, "stray block");
      lines.push(this.line(line.lexemes, line.indent, category));
    }
    return lines.filter((line) => line.length > 0);
  }

  private fault(lexemes: readonly Lexeme[], problem: "no block" | "stray block" | "too long"): undefined {
    this.faults.push({ problem, span: spanOf(lexemes), language: this.language });
    return undefined;
  }

  /** Where the sentence that starts a list of words ends. A sign inside a name ends nothing. */
  private stopOf(lexemes: readonly Lexeme[]): number {
    const isInName = (stop: number): boolean => {
      if (stop >= lexemes.length - 1 || stop > SENTENCE_WORDS || !this.lexicons[this.language].hasPunctuatedName)
        return false;
      const words = new Sentence(
        lexemes.slice(0, stop + SENTENCE_WORDS),
        this.lexicons[this.language],
        this.before.labels,
      );
      return lexemes.slice(0, stop).some((_, from) => words.names(from).some(({ end }) => end > stop + 1));
    };
    const stop = lexemes.findIndex(({ key }, index) => STOPS.has(key) && !isInName(index));
    return stop < 0 ? lexemes.length : stop;
  }

  /** Reads the dash of "Choose one —" as a colon. */
  private withColon(lexemes: readonly Lexeme[]): readonly Lexeme[] {
    const at = lexemes.findIndex(({ key }, index) => index > 0 && index <= MODES_HEAD && (key === "—" || key === "-"));
    if (at < 0) return lexemes;
    const changed = lexemes.with(at, { ...(lexemes[at] as Lexeme), key: ":" });
    const isModes = this.attempts(changed.slice(0, at + 1), "sentence").some(
      (attempt) => attempt().parse().node?.type === "modes",
    );
    return isModes ? changed : lexemes;
  }

  private line(all: readonly Lexeme[], indent: number, category: string): Node[] {
    const sentences: Node[] = [];
    for (let rest = all; rest.length > 0; ) {
      const lexemes = this.withColon(rest);
      const stop = this.stopOf(lexemes);
      const opensBlock = lexemes[stop]?.key === ":";
      const own = lexemes.slice(0, stop + Number(opensBlock));
      const node = own.length > 0 ? this.sentence(own, category) : undefined;
      const isSequel =
        category === "rules" &&
        node &&
        isRule(node as Rule) &&
        carriesOn(node as Rule) &&
        sentences.some((other) => nodesOf(other).some((each) => "body" in each));
      if (node) sentences.push(isSequel ? { type: "lasting", rule: node as Rule, span: node.span } : node);
      rest = lexemes.slice(stop + 1);
      if (opensBlock) return this.under(node, own, rest, indent) ?? sentences;
    }
    return sentences;
  }

  /** Fills a sentence's block with the rest of its line and the lines under it. */
  private under(node: Node | undefined, own: readonly Lexeme[], rest: readonly Lexeme[], indent: number): undefined {
    if (this.depth === SENTENCE_NESTING) {
      this.lines.length = 0;
      return this.fault(own, "too long");
    }
    const faults = this.faults.length;
    const isModes = node?.type === "modes";
    const or = LANGUAGE_CODES.map((code) => this.lexicons[code].language.joiners[1]);
    // "Choose one: A; or B".
    const inline = isModes
      ? rest.filter(({ key }, index) => !(or.includes(key) && STOPS.has(rest[index - 1]?.key ?? "")))
      : rest;
    this.depth++;
    const first = this.line(inline, indent, "sentence");
    const below = this.block("sentence", indent);
    this.depth--;
    const lines =
      isModes && below.length === 0
        ? first.flatMap((step) => optionsOf(step as Step)).map((mode) => [mode])
        : [first, ...below].filter((line) => line.length > 0);
    if (node && lines.length === 0 && this.faults.length === faults) this.fault(own, "no block");
    const block = node && nodesOf(node).find((each) => each.type === "block");
    if (block) Object.assign(block, { lines });
    return undefined;
  }

  /** One for each language, the text's own first. Each is made only when it is needed. */
  private attempts(typed: readonly Lexeme[], category: string): (() => Attempt)[] {
    const { start, end } = spanOf(typed);
    return [this.language, ...LANGUAGE_CODES.filter((code) => code !== this.language)].map((code) => () => {
      const lexicon = this.lexicons[code];
      const lexemes = code === this.language ? typed : lex(this.text.slice(start, end), lexicon.language, start);
      const last = typed.at(-1);
      return new Attempt(last?.key === ":" ? lexemes.with(-1, last) : lexemes, lexicon, category, this.before);
    });
  }

  private sentence(typed: readonly Lexeme[], category: string): Node | undefined {
    if (typed.length > SENTENCE_WORDS || depthOf(typed) > SENTENCE_NESTING) return this.fault(typed, "too long");
    const read =
      (this.before.labels.size === 0 && recallShape(typed, category, this.lexicons[this.language])) ||
      this.read(typed, category);
    if ("problem" in read) return void this.faults.push(read);
    this.before.sentences.push(read);
    return read;
  }

  private read(typed: readonly Lexeme[], category: string): Node | Fault {
    const failed: Attempt[] = [];
    for (const make of this.attempts(typed, category)) {
      const attempt = make();
      const { node } = attempt.parse();
      if (node && failed.length === 0 && this.before.labels.size === 0)
        keepShape(node, typed, category, attempt.lexicon);
      if (node) return node;
      failed.push(attempt);
      // A sentence whose words all belong to its text's language is in that language.
      if (typed.length > 3 && attempt.strangers === 0) break;
    }
    return failed.reduce((best, next) => (next.strangers < best.strangers ? next : best)).forgive();
  }
}

/** Reads a text. Each sentence is tried in `language` first, then in the others. The labels that it gives are added to `labels`. */
export function readText<Sort extends TextSort>(
  text: string,
  sort: Sort,
  lexicons: Lexicons,
  language: LanguageCode,
  labels = new Set<string>(),
): ReadText<Sort> {
  const reader = new TextReader(text, lexicons, language, labels);
  const lines = reader.block(CATEGORY_OF[sort], -1) as Sentences[Sort][][];
  return { block: { type: "block", lines, span: { start: 0, end: text.length } }, faults: reader.faults };
}
