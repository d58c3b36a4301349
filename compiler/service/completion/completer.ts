// The words that can come next in one language. A word is offered once the sentence has been finished with it, and checked.
import type { Language } from "../../../grammar/language.ts";
import { capitalised, plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { keyOf, keysOf, lex, withoutAccents } from "../../../grammar/words.ts";
import { type Candidate, candidatesAfter } from "./candidates.ts";
import type { Context } from "./context.ts";
import { Habits } from "./habits.ts";
import { insertion, spelled } from "./insertion.ts";
import type { Prefix } from "./prefix.ts";
import type { Search } from "./search.ts";
import { Stock, type WordSort } from "./stock.ts";

export interface NextWord {
  readonly label: string;
  readonly sort: WordSort;
  /** It replaces the text from `from` to the cursor. That takes in the words before it where they change: "a", "an". */
  readonly from: number;
  readonly text: string;
  /** It is read, but the printer would say it another way. */
  readonly rare: boolean;
  /** How often the cards of the pack have it after the same word. */
  readonly uses: number;
  /** About how many words the sentence then needs. */
  readonly distance: number;
}

/** Each word costs a search, so this spares those that the caller would throw away. */
export type Wanted = (label: string, uses: number) => boolean;

/** The sorts of text that are no sentence, and take no capital. */
const FRAGMENTS: ReadonlySet<string> = new Set(["amount", "things", "description", "slot", "loop"]);
const ORDER: readonly WordSort[] = ["sign", "verb", "keyword", "number", "noun", "adjective", "word", "name"];
/** How many of the verb groups that a word begins are tried. */
const MOST_GROUPS = 12;

const folded = (text: string): string => withoutAccents(keyOf(text));

export class Completer {
  readonly from: number;
  private readonly text: string;
  private readonly context: Context;
  private readonly stock: Stock;
  private readonly search: Search;
  private readonly habits: Habits;
  private readonly prefix: Prefix;
  /** The letters of the word that is being typed. */
  private readonly typed: string;
  private readonly families = new Map<string, Prefix>();

  /** `text` is all that comes before the cursor. */
  constructor(context: Context, search: Search, text: string) {
    const { lexicon } = search.root.reader;
    // One more letter shows whether a word has begun, even after an apostrophe.
    const lexemes = lex(`${text.slice(context.start)}x`, lexicon.language, context.start);
    this.text = text;
    this.from = lexemes.at(-1)?.start ?? text.length;
    this.typed = text.slice(this.from);
    this.context = context;
    this.stock = Stock.of(lexicon);
    this.habits = Habits.of(context.surroundings.definitions, lexicon);
    this.search = search;
    this.prefix = search.root.typed(lexemes.filter(({ end }) => end <= this.from));
  }

  private get language(): Language {
    return this.stock.lexicon.language;
  }

  /** The sentence with a candidate, or with the first of its family that was tried. */
  private standIn({ keys, family, sort }: Candidate): Prefix {
    const own = this.prefix.followedBy(keys);
    if (!family) return own;
    // Only the parser knows which of a verb's forms agree with its subject, and which are also another mood's.
    const name = sort === "verb" ? `${family} ${own.walks.length}` : family;
    if (!this.families.has(name)) this.families.set(name, own);
    return this.families.get(name) ?? own;
  }

  private distanceOf(candidate: Candidate): number {
    const { keys, wholes } = candidate;
    const { prefix, search } = this;
    if (wholes) {
      const read = wholes.map((whole) => prefix.followedBy(whole));
      let tries = 0;
      const open = read.find(
        (each) => tries < MOST_GROUPS && each.walks.length > 0 && ++tries && search.distance(each) < Infinity,
      );
      return open ? search.distance(open) + open.length - prefix.length - keys.length : Infinity;
    }
    return search.distance(this.standIn(candidate));
  }

  /** "A creatures" is read, and printed "a creature". */
  private disagrees(candidate: Candidate): boolean {
    const { keys, sort, rare } = candidate;
    if (rare || !["noun", "adjective", "verb"].includes(sort)) return false;
    const witness = this.search.witness(this.standIn(candidate));
    const runs = witness && printPhrase(witness, this.context.category, this.stock.lexicon);
    const printed = runs && lex(plainText(runs), this.language).map(({ key }) => key);
    return printed !== undefined && !` ${printed.join(" ")} `.includes(` ${keys.join(" ")} `);
  }

  /** "As soon" can only go on with "as", so both are one pick. */
  private withForcedWords(candidate: Candidate): Candidate {
    const next = this.prefix.followedBy(candidate.keys);
    if (
      candidate.wholes ||
      (candidate.family && candidate.sort !== "verb") ||
      next.walks.some(({ branch }) => branch.slots.length + branch.verbs.size + branch.endings.length > 0)
    )
      return candidate;
    const [only, ...others] = candidatesAfter(next, this.stock);
    if (only?.sort !== "word" || others.some(({ keys }) => `${keys}` !== `${only.keys}`)) return candidate;
    return this.withForcedWords({
      ...candidate,
      keys: [...candidate.keys, ...only.keys],
      pieces: [...candidate.pieces, ...only.pieces],
    });
  }

  private wordOf({ keys, pieces, sort, rare = false }: Candidate, distance: number): NextWord {
    const { prefix, context, from } = this;
    const isFirst = prefix.length === 0 && !FRAGMENTS.has(context.surroundings.sort);
    const label = spelled(pieces, this.language).trim();
    const shown = isFirst ? capitalised(label) : label;
    const edit =
      prefix.length === 0 ? { from, text: shown } : insertion(this.text, prefix.lexemes, from, pieces, this.language);
    return { label: shown, sort, rare, distance, uses: this.usesOf(keys), ...edit };
  }

  private usesOf(keys: readonly string[]): number {
    return this.habits.uses(this.prefix.lexemes.at(-1)?.key ?? this.context.surroundings.sort, keys);
  }

  /** It yields between two searches. */
  *words(wanted: Wanted): Generator<void, NextWord[]> {
    const { prefix, stock, typed, language } = this;
    const all = candidatesAfter(prefix, stock);
    const plain = new Map(
      all.filter(({ sort, wholes }) => sort === "word" && !wholes).map((each) => [`${each.keys}`, each]),
    );
    const number =
      /^\d+$/.test(typed) && all.some(({ sort }) => sort === "number") ? [stock.phrase(typed, "number")] : [];
    const [letters, typedKeys] = [folded(typed), `${keysOf(typed, language)}`];
    const found = new Map<string, NextWord>();
    for (const candidate of [
      ...number,
      ...all,
      ...[...plain.values()].filter(({ keys }) => keys.length === 1).flatMap((each) => stock.contractions(each)),
    ]) {
      const { keys, pieces } = candidate;
      const known = found.get(`${keys}`);
      if (known && (!known.rare || candidate.rare)) continue;
      const label = spelled(pieces, language).trim();
      const matches = letters === "" || folded(label).startsWith(letters) || `${keys}` === typedKeys;
      if (!matches || !wanted(label, this.usesOf(keys))) continue;
      const distance = this.distanceOf(candidate);
      yield;
      if (distance === Infinity) continue;
      const rare = candidate.rare || this.disagrees(candidate);
      found.set(`${keys}`, this.wordOf({ ...this.withForcedWords(candidate), rare }, distance));
    }
    const mayStop = typed === "" && prefix.length > 0 && prefix.lexemes.at(-1)?.key !== ":" && wanted(".", Infinity);
    const stop =
      mayStop && prefix.node && this.search.distance(prefix) === 0 ? [this.wordOf(stock.phrase(".", "sign"), 0)] : [];
    const rank = ({ rare, sort }: NextWord): number => Number(rare) * ORDER.length + ORDER.indexOf(sort);
    const collator = new Intl.Collator(language.code, { numeric: true });
    const words = [...found.values()].sort(
      (a, b) => b.uses - a.uses || rank(a) - rank(b) || collator.compare(a.label, b.label),
    );
    return [...stop, ...words];
  }

  /** Whether the parser follows the words before the cursor. */
  get isRead(): boolean {
    return this.prefix.length > 0 && this.prefix.walks.length > 0;
  }
}
