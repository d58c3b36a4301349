// Reading one sentence: as it is written, then with more and more allowed; and why it could not be read.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { fingerprint, nodesOf } from "../nodes.ts";
import type { Node, Span } from "../tree.ts";
import { keyOf, type Lexeme, withoutAccents } from "../words.ts";
import { continuations, type Fault, isKnown, nearWords } from "./faults.ts";
import { type Parsed, parseSentence } from "./parser.ts";
import { type Allowances, Sentence } from "./sentence.ts";

export function spanOf(lexemes: readonly Lexeme[]): Span {
  return { start: lexemes[0]?.start ?? 0, end: lexemes.at(-1)?.end ?? 0 };
}

/** What the sentences before one have left for it. */
export interface Before {
  readonly labels: Set<string>;
  readonly sentences: Node[];
}

export class Attempt {
  readonly lexicon: Lexicon;
  private readonly lexemes: readonly Lexeme[];
  private readonly category: string;
  private readonly before: Before;

  constructor(lexemes: readonly Lexeme[], lexicon: Lexicon, category: string, before: Before) {
    this.lexemes = lexemes;
    this.lexicon = lexicon;
    this.category = category;
    this.before = before;
  }

  get strangers(): number {
    return this.lexemes.filter((lexeme) => !isKnown(lexeme, this.lexicon)).length;
  }

  parse(allowances?: Allowances): Parsed {
    return parseSentence(new Sentence(this.lexemes, this.lexicon, this.before.labels, allowances), this.category);
  }

  private get spellings(): string[][] {
    return this.lexemes.map(({ key }) => [...new Set([key, ...(this.lexicon.words.get(withoutAccents(key)) ?? [])])]);
  }

  /** An order may leave out a slot only where an earlier one has filled it. */
  private isWhole(node: Node): boolean {
    const verbs = new Set(
      this.before.sentences.flatMap(nodesOf).flatMap((each) => (each.type === "action" ? each.verb : [])),
    );
    return nodesOf(node).every(
      (each) => each.type !== "action" || (each.short === "partial" ? verbs.has(each.verb) : verbs.add(each.verb)),
    );
  }

  private allowing(more: Allowances): Node | Fault | undefined {
    const allowances = { spellings: this.spellings, ...more };
    const { node } = this.parse(allowances);
    return node && this.isWhole(node) ? (this.doubtfulAccents(allowances) ?? node) : undefined;
  }

  /** Allows missing accents, loose wordings, idle words and slips of agreement, then kinds that do not fit. */
  forgive(text: string): Node | Fault {
    const { fillers } = this.lexicon.language;
    const lean = this.lexemes.filter(({ key }) => !fillers.includes(key));
    const attempts =
      lean.length < this.lexemes.length && lean.length > 0
        ? [this, new Attempt(lean, this.lexicon, this.category, this.before)]
        : [this];
    const hasAccents = this.spellings.some(({ length }) => length > 1);
    const loose = { loose: true, slips: true };
    for (const more of [
      ...(hasAccents ? [{}] : []),
      { loose: true },
      loose,
      { ...loose, terse: true },
      { slips: true, misfits: true },
      { ...loose, misfits: true },
    ]) {
      for (const attempt of attempts) {
        const read = attempt.allowing(more);
        if (read) return read;
      }
    }
    return this.explain(text);
  }

  private doubtfulAccents(allowances: Allowances): Fault | undefined {
    for (const [index, keys] of (allowances.spellings ?? []).entries()) {
      if (keys.length < 2) continue;
      const readings = keys.flatMap((key) => {
        const { node } = this.parse({ ...allowances, spellings: allowances.spellings?.with(index, [key]) });
        return node ? [{ key, print: fingerprint(node) }] : [];
      });
      const { typed, key, start, end } = this.lexemes[index] as Lexeme;
      if (readings[0]?.key === key || new Set(readings.map(({ print }) => print)).size < 2) continue;
      return {
        problem: "accents",
        word: typed,
        near: readings.map((reading) => reading.key),
        span: { start, end },
        language: this.lexicon.language.code,
      };
    }
    return undefined;
  }

  /** How far the sentence reads with one of its words changed: for ever, if it reads whole. */
  private reach(index: number, keys: string[]): number {
    const { node, frontier } = this.parse({ spellings: this.spellings.with(index, keys), slips: true, loose: true });
    return node ? Infinity : frontier.position;
  }

  private unknownWord(index: number): Fault {
    const lexeme = this.lexemes[index] as Lexeme;
    const ranked = nearWords(lexeme.key, [...this.lexicon.words.values()].flat())
      .slice(0, 8)
      .map((word) => ({ word, reach: this.reach(index, [word]) }));
    const best = Math.max(index + 1, ...ranked.map(({ reach }) => reach));
    const near = ranked.filter(({ reach }) => reach === best).map(({ word }) => word);
    // Spellings that read alike, such as a singular and its plural, are one mend.
    const readings = new Set(
      near.map((word) =>
        fingerprint(
          this.parse({ spellings: this.spellings.with(index, [word]), slips: true, loose: true }).node ?? null,
        ),
      ),
    );
    const isSure = best === Infinity && readings.size === 1 && lexeme.key.length > 3 && near[0] === ranked[0]?.word;
    return {
      problem: "unknown word",
      word: lexeme.typed,
      near: near.slice(0, isSure ? 1 : 3),
      isSure,
      span: spanOf([lexeme]),
      language: this.lexicon.language.code,
    };
  }

  private explain(text: string): Fault {
    const { lexemes, lexicon, spellings, before } = this;
    const language = lexicon.language.code;
    const isName = (lexeme: Lexeme): boolean =>
      new Sentence([lexeme], lexicon, before.labels).leaf("name", 0).length > 0;
    const stranger = lexemes.findIndex(
      (lexeme) => !isKnown(lexeme, lexicon) && !before.labels.has(lexeme.key) && !isName(lexeme),
    );
    if (stranger >= 0) return this.unknownWord(stranger);
    if (
      this.category === "sentence" &&
      new Attempt(lexemes, lexicon, "rule", before).parse({ spellings, loose: true }).node
    )
      return { problem: "rule", span: spanOf(lexemes), language };
    const joiners = lexicon.language.joiners.map(keyOf);
    const joints = lexemes.flatMap(({ key }, index) => (joiners.includes(key) ? index : []));
    const mixed = joints.length > 1 ? joints.findLast((index) => this.reach(index, joiners) === Infinity) : undefined;
    if (mixed !== undefined) return { problem: "mixed logic", span: spanOf(lexemes.slice(mixed, mixed + 1)), language };
    const strict = this.parse({ spellings, slips: true, misfits: true }).frontier;
    const loose = this.parse({ spellings, slips: true, misfits: true, loose: true }).frontier;
    const frontier = loose.position > strict.position ? loose : strict;
    const lexeme = lexemes[frontier.position];
    const next = continuations(frontier, lexicon);
    if (!lexeme) return { problem: "unfinished", next, span: spanOf(lexemes.slice(-1)), language };
    const span = spanOf([lexeme]);
    return { problem: "unexpected word", word: text.slice(span.start, span.end), next, span, language };
  }
}
