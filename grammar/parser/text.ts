// A whole text: its lines, its sentences, the blocks under its colons, and the language of each sentence.
import type { Lexicon, Lexicons } from "../lexicon/lexicon.ts";
import { type Block, fingerprint, type Node, nodesOf, type Sentences, type Span, type TextSort } from "../tree.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../vocabulary.ts";
import { keyOf, type Lexeme, lex, withoutAccents } from "../words.ts";
import { continuations, type Fault, isKnown, nearWords } from "./faults.ts";
import { type Parsed, parseSentence } from "./parser.ts";
import { type Allowances, Sentence } from "./sentence.ts";

export const CATEGORY_OF: Readonly<Record<TextSort, string>> = {
  effect: "sentence",
  rules: "rules",
  event: "event",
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

class TextReader {
  readonly faults: Fault[] = [];
  private readonly text: string;
  private readonly lexicons: Lexicons;
  private readonly languages: readonly LanguageCode[];
  private readonly labels: Set<string>;
  private readonly lines: Line[] = [];

  constructor(text: string, lexicons: Lexicons, language: LanguageCode, labels: Set<string>) {
    this.text = text;
    this.lexicons = lexicons;
    this.languages = [language, ...LANGUAGE_CODES.filter((code) => code !== language)];
    this.labels = labels;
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

  private fault(lexemes: readonly Lexeme[], problem: "no block" | "stray block"): void {
    this.faults.push({ problem, span: spanOf(lexemes), language: this.languages[0] as LanguageCode });
  }

  /** Where the sentence that starts a list of words ends. A sign inside a name ends nothing. */
  private stopOf(lexemes: readonly Lexeme[]): number {
    const words = new Sentence(lexemes, this.lexicons[this.languages[0] as LanguageCode], this.labels);
    const isInName = (stop: number): boolean =>
      stop < lexemes.length - 1 &&
      lexemes.slice(0, stop).some((_, from) => words.leaf("name", from).some(({ end }) => end > stop + 1));
    const stop = lexemes.findIndex(({ key }, index) => (key === "." || key === ":" || key === ";") && !isInName(index));
    return stop < 0 ? lexemes.length : stop;
  }

  private line(all: readonly Lexeme[], indent: number, category: string): Node[] {
    const sentences: Node[] = [];
    for (let lexemes = all; lexemes.length > 0; ) {
      const stop = this.stopOf(lexemes);
      const opensBlock = lexemes[stop]?.key === ":";
      const own = lexemes.slice(0, stop + Number(opensBlock));
      const node = own.length > 0 ? this.sentence(own, category) : undefined;
      if (node) sentences.push(node);
      lexemes = lexemes.slice(stop + 1);
      if (!opensBlock) continue;
      const faults = this.faults.length;
      const lines = [this.line(lexemes, indent, "sentence"), ...this.block("sentence", indent)].filter(
        (line) => line.length > 0,
      );
      if (node && lines.length === 0 && this.faults.length === faults) this.fault(own, "no block");
      const block = node && nodesOf(node).find((each) => each.type === "block");
      if (block) Object.assign(block, { lines });
      break;
    }
    return sentences;
  }

  private parse(lexemes: readonly Lexeme[], lexicon: Lexicon, category: string, allowances?: Allowances): Parsed {
    return parseSentence(new Sentence(lexemes, lexicon, this.labels, allowances), category);
  }

  private sentence(typed: readonly Lexeme[], category: string): Node | undefined {
    const { start, end } = spanOf(typed);
    const tries: { lexicon: Lexicon; lexemes: readonly Lexeme[] }[] = [];
    for (const code of this.languages) {
      const lexicon = this.lexicons[code];
      const lexemes = tries.length === 0 ? typed : lex(this.text.slice(start, end), lexicon.language, start);
      const { node } = this.parse(lexemes, lexicon, category);
      if (node) return node;
      tries.push({ lexicon, lexemes });
    }
    const strangers = ({ lexemes, lexicon }: (typeof tries)[number]): number =>
      lexemes.filter((lexeme) => !isKnown(lexeme, lexicon)).length;
    const { lexemes, lexicon } = tries.reduce((best, next) => (strangers(next) < strangers(best) ? next : best));
    return this.forgive(lexemes, lexicon, category);
  }

  /** Reads a sentence again, allowing missing accents and slips of agreement, then kinds that do not fit. */
  private forgive(lexemes: readonly Lexeme[], lexicon: Lexicon, category: string): Node | undefined {
    const spellings = lexemes.map(({ key }) => [...new Set([key, ...(lexicon.words.get(withoutAccents(key)) ?? [])])]);
    let parsed: Parsed | undefined;
    for (const allowances of [{ spellings }, { spellings, slips: true }, { spellings, slips: true, misfits: true }]) {
      parsed = this.parse(lexemes, lexicon, category, allowances);
      if (!parsed.node) continue;
      const doubt = this.doubtfulAccents(lexemes, lexicon, category, allowances);
      if (!doubt) return parsed.node;
      this.faults.push(doubt);
      return undefined;
    }
    this.faults.push(this.explain(lexemes, lexicon, category, spellings, parsed as Parsed));
    return undefined;
  }

  private doubtfulAccents(
    lexemes: readonly Lexeme[],
    lexicon: Lexicon,
    category: string,
    allowances: Allowances,
  ): Fault | undefined {
    for (const [index, keys] of (allowances.spellings ?? []).entries()) {
      if (keys.length < 2) continue;
      const readings = keys.flatMap((key) => {
        const { node } = this.parse(lexemes, lexicon, category, {
          ...allowances,
          spellings: allowances.spellings?.with(index, [key]),
        });
        return node ? [{ key, print: fingerprint(node) }] : [];
      });
      const { typed, key, start, end } = lexemes[index] as Lexeme;
      if (readings[0]?.key === key || new Set(readings.map(({ print }) => print)).size < 2) continue;
      return {
        problem: "accents",
        word: typed,
        near: readings.map((reading) => reading.key),
        span: { start, end },
        language: lexicon.language.code,
      };
    }
    return undefined;
  }

  private explain(
    lexemes: readonly Lexeme[],
    lexicon: Lexicon,
    category: string,
    spellings: string[][],
    { frontier }: Parsed,
  ): Fault {
    const language = lexicon.language.code;
    const reach = (index: number, keys: string[]): number => {
      const { node, frontier } = this.parse(lexemes, lexicon, category, {
        spellings: spellings.with(index, keys),
        slips: true,
      });
      return node ? Infinity : frontier.position;
    };
    const stranger = lexemes.findIndex(
      (lexeme) => !isKnown(lexeme, lexicon) && !this.labels.has(lexeme.key) && !this.isName(lexeme, lexicon),
    );
    const lexeme = lexemes[stranger] ?? lexemes[frontier.position];
    if (!lexeme)
      return {
        problem: "unfinished",
        next: continuations(frontier, lexicon),
        span: spanOf(lexemes.slice(-1)),
        language,
      };
    const span = spanOf([lexeme]);
    if (stranger >= 0) {
      const ranked = nearWords(lexeme.key, [...lexicon.words.values()].flat())
        .slice(0, 12)
        .map((word) => ({ word, reach: reach(stranger, [word]) }));
      const best = Math.max(...ranked.map((each) => each.reach));
      return {
        problem: "unknown word",
        word: lexeme.typed,
        near: ranked
          .filter((each) => each.reach === best)
          .map(({ word }) => word)
          .slice(0, 3),
        span,
        language,
      };
    }
    const joiners = lexicon.language.joiners.map(keyOf);
    const mixed = joiners.includes(lexeme.key) && reach(frontier.position, joiners) > frontier.position + 1;
    if (mixed) return { problem: "mixed logic", span, language };
    return {
      problem: "unexpected word",
      word: this.text.slice(span.start, span.end),
      next: continuations(frontier, lexicon),
      span,
      language,
    };
  }

  private isName(lexeme: Lexeme, lexicon: Lexicon): boolean {
    return new Sentence([lexeme], lexicon, this.labels).leaf("name", 0).length > 0;
  }
}

function spanOf(lexemes: readonly Lexeme[]): Span {
  return { start: lexemes[0]?.start ?? 0, end: lexemes.at(-1)?.end ?? 0 };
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
