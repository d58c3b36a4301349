// Reading one sentence: as it is written, then with more and more allowed; and why it could not be read.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { fingerprint, nodesOf } from "../nodes.ts";
import type { Node, Span } from "../tree.ts";
import { keyOf, type Lexeme, withoutAccents } from "../words.ts";
import { type Fault, isKnown, isLikelySlip, lemmasOf, nearWords, type Refusal, type SentenceSort } from "./faults.ts";
import { type Parsed, parseSentence } from "./parser.ts";
import { type Allowances, Sentence } from "./sentence.ts";

export function spanOf(lexemes: readonly Lexeme[]): Span {
  return { start: lexemes[0]?.start ?? 0, end: lexemes.at(-1)?.end ?? 0 };
}

/** What the sentences before one have left for it. */
export interface Before {
  readonly labels: Set<string>;
  readonly sentences: Node[];
  /** The card that bears the text. */
  readonly self?: string | undefined;
}

const SORTS: ReadonlyMap<string, SentenceSort> = new Map([
  ["test", "condition"],
  ["things", "thing"],
  ["happening", "event"],
  ["sentence", "instruction"],
]);

export class Attempt {
  readonly lexicon: Lexicon;
  /** The words that `forgive` left out to read it. */
  dropped: readonly Lexeme[] = [];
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
  isWhole(node: Node): boolean {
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
  forgive(): Node | Fault | undefined {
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
        if (read) this.dropped = this.lexemes.filter((each) => !attempt.lexemes.includes(each));
        if (read) return read;
      }
    }
    return undefined;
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

  private refusal(at: number, walks: Refusal["walks"] = []): Refusal {
    return { lexemes: this.lexemes, category: this.category, labels: new Set(this.before.labels), at, walks };
  }

  private readsAs(category: string, from = 0): boolean {
    const attempt = new Attempt(this.lexemes.slice(from), this.lexicon, category, this.before);
    const { node } = attempt.parse({ spellings: attempt.spellings, loose: true });
    return node !== undefined && this.isWhole(node);
  }

  private otherSort(wanted: SentenceSort): SentenceSort | undefined {
    // An order that lacks a slot reads as an event, which its writer did not mean.
    const others = [...SORTS].filter(([, sort]) => sort !== wanted && !(wanted === "instruction" && sort === "event"));
    return others.find(([category]) => this.readsAs(category))?.[1];
  }

  /**
   * In "Whenever a mage enters this room, that mage takes…", the parser goes past the comma in search of a zone.
   * What follows the comma is sound, so the fault is the verb before it.
   */
  private verbBeforeComma(stop: number): number | undefined {
    const { lexemes, lexicon } = this;
    const comma = lexemes.findLastIndex(({ key }, index) => key === "," && index < stop - 1);
    if (comma < 0 || !this.readsAs("sentence", comma + 1)) return undefined;
    const verb = lexemes.findLastIndex(({ key }, index) => index < comma && lemmasOf(key, lexicon).length > 0);
    return verb < 0 ? undefined : verb;
  }

  private unknownWord(index: number): Fault {
    const lexeme = this.lexemes[index] as Lexeme;
    const ranked = nearWords(lexeme.key, [...this.lexicon.words.values()].flat())
      .filter((word) => isLikelySlip(lexeme.key, word))
      .slice(0, 8)
      .map((word) => ({ word, reach: this.reach(index, [word]) }));
    const best = Math.max(index + 1, ...ranked.map(({ reach }) => reach));
    // A spelling that does not make the sentence read is offered only if it gets as far as a second unknown word.
    const next = this.lexemes[best];
    const helps = best === Infinity || (next !== undefined && !isKnown(next, this.lexicon));
    const near = ranked.filter(({ reach }) => helps && reach === best).map(({ word }) => word);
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
      refusal: this.refusal(index),
      word: lexeme.typed,
      near: near.slice(0, isSure ? 1 : 3),
      isSure,
      span: spanOf([lexeme]),
      language: this.lexicon.language.code,
    };
  }

  private unexpected(at: number): Fault {
    const span = spanOf(this.lexemes.slice(at, at + 1));
    return { problem: "unexpected word", refusal: this.refusal(at), span, language: this.lexicon.language.code };
  }

  /** A word that only other wordings know is not at fault, so `others` says which is. */
  explain(others?: { isKnown(lexeme: Lexeme): boolean; readonly stop: Lexeme | undefined }): Fault {
    const { lexemes, lexicon, spellings, before } = this;
    const language = lexicon.language.code;
    const isName = (lexeme: Lexeme): boolean =>
      new Sentence([lexeme], lexicon, before.labels).leaf("name", 0).length > 0;
    const unknown = lexemes.filter(
      (lexeme) => !isKnown(lexeme, lexicon) && !before.labels.has(lexeme.key) && !isName(lexeme),
    );
    const [first] = unknown;
    const stop = others?.stop?.start ?? 0;
    const culprit =
      unknown.find((lexeme) => !others?.isKnown(lexeme)) ?? (first && first.start >= stop ? first : undefined);
    if (culprit) return this.unknownWord(lexemes.indexOf(culprit));
    if (first) return this.unexpected(lexemes.findLastIndex(({ start }) => start <= stop));
    if (this.category === "sentence" && this.readsAs("rule"))
      return { problem: "rule", span: spanOf(lexemes), language };
    const joiners = lexicon.language.joiners.map(keyOf);
    const joints = lexemes.flatMap(({ key }, index) => (joiners.includes(key) ? index : []));
    const mixed = joints.length > 1 ? joints.findLast((index) => this.reach(index, joiners) === Infinity) : undefined;
    if (mixed !== undefined) return { problem: "mixed logic", span: spanOf(lexemes.slice(mixed, mixed + 1)), language };
    const strict = this.parse({ spellings, slips: true, misfits: true }).frontier;
    const loose = this.parse({ spellings, slips: true, misfits: true, loose: true }).frontier;
    const frontier = loose.position > strict.position ? loose : strict;
    const further = lexemes.findLastIndex(({ start }) => start <= stop);
    if (further > frontier.position + 2) return this.unexpected(further);
    const wanted = this.category === "things" ? undefined : SORTS.get(this.category);
    const found = wanted && this.otherSort(wanted);
    if (wanted && found)
      return { problem: "wrong sort", found, wanted, refusal: this.refusal(0), span: spanOf(lexemes), language };
    const verb = this.verbBeforeComma(frontier.position);
    const refusal = verb === undefined ? this.refusal(frontier.position, frontier.walks) : this.refusal(verb);
    const lexeme = lexemes[refusal.at];
    const problem = lexeme ? "unexpected word" : "unfinished";
    return { problem, refusal, span: spanOf(lexeme ? [lexeme] : lexemes.slice(-1)), language };
  }
}
