// The words that can come next in one language. The parser alone rules a word out; the search only ranks those that remain.
import type { Language, Piece } from "../../../grammar/language.ts";
import { capitalised, plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { keyOf, keysOf, lex, withoutAccents } from "../../../grammar/words.ts";
import { memoized } from "../memoized.ts";
import { Bigrams } from "./bigrams.ts";
import { CandidateWords, type WordSort } from "./candidate-words.ts";
import { type Candidate, candidatesAfter } from "./candidates.ts";
import type { Context } from "./context.ts";
import type { EndingSearch, Witness } from "./ending-search.ts";
import { insertion, spelled } from "./insertion.ts";
import { phrasePicks } from "./pack-phrases.ts";
import type { Prefix } from "./prefix.ts";

/**
 * From best to worst. A sentence has been finished and checked with a `sure` word, and with a `rare` one, which the printer
 * would say another way. The parser takes a `doubtful` word, but no ending was found for it, or it seems not to agree.
 */
export const RANKS = ["sure", "rare", "doubtful"] as const;

export type Rank = (typeof RANKS)[number];

export interface NextWord {
  readonly label: string;
  readonly sort: WordSort;
  /** It replaces the text from `from` to the cursor. That takes in the words before it where they change: "a", "an". */
  readonly from: number;
  readonly text: string;
  readonly rank: Rank;
  /** How often the cards of the pack have it after the same word. */
  readonly uses: number;
}

export interface Request {
  /** Each word costs a search, so this spares those that the caller would throw away. */
  readonly wanted?: (label: string) => boolean;
  /** Only the words that the pack's cards have after the same word. */
  readonly usual?: boolean;
  /** False skips the searches, and leaves every word doubtful. */
  readonly ranked?: boolean;
}

/** One reads the sentence as it must be read to be finished, and the other as loosely as the compiler would. */
export interface Searches {
  readonly exact: EndingSearch;
  readonly loose: EndingSearch;
}

/** The sorts of text that are no sentence, and take no capital. */
const FRAGMENTS: ReadonlySet<string> = new Set(["amount", "things", "description", "slot", "loop"]);
const ORDER: readonly WordSort[] = ["sign", "verb", "keyword", "number", "noun", "adjective", "word", "name"];
/** How many of the verb groups that a word begins are searched. */
const MOST_GROUPS = 12;

const folded = (text: string): string => withoutAccents(keyOf(text));

const labelOf = memoized((pieces: readonly Piece[], language: Language): string => spelled(pieces, language).trim());

const isBetter = (one: Rank, other: Rank): boolean => RANKS.indexOf(one) < RANKS.indexOf(other);

export class Completer {
  readonly from: number;
  /** The whole words before the cursor, read loosely. */
  readonly prefix: Prefix;
  private readonly text: string;
  private readonly context: Context;
  private readonly stock: CandidateWords;
  private readonly bigrams: Bigrams;
  private readonly search: EndingSearch;
  /** The same words, as the search reads them. */
  private readonly searched: Prefix;
  /** The letters of the word that is being typed. */
  private readonly typed: string;
  private readonly families = new Map<string, Candidate>();

  /** `text` is all that comes before the cursor. */
  constructor(context: Context, { exact, loose }: Searches, text: string) {
    const { lexicon } = exact.root.reader;
    // One more letter shows whether a word has begun, even after an apostrophe.
    const lexemes = lex(`${text.slice(context.start)}x`, lexicon.language, context.start);
    this.text = text;
    this.from = lexemes.at(-1)?.start ?? text.length;
    this.typed = text.slice(this.from);
    this.context = context;
    this.stock = CandidateWords.of(lexicon);
    this.bigrams = Bigrams.of(context.surroundings.definitions, lexicon);
    const whole = lexemes.filter(({ end }) => end <= this.from);
    this.prefix = loose.root.typed(whole);
    this.search = this.prefix.isRead && !exact.root.typed(whole).isRead ? loose : exact;
    this.searched = this.search.root.typed(whole);
  }

  private get language(): Language {
    return this.stock.lexicon.language;
  }

  /** The first candidate of its family that was tried, which is read and searched for them all. */
  private standIn(candidate: Candidate): Candidate {
    const { keys, family, sort } = candidate;
    if (!family) return candidate;
    // Only the parser knows which of a verb's forms agree with its subject, and which are also another mood's.
    const name = sort === "verb" ? `${family} ${this.prefix.followedBy(keys).walks.length}` : family;
    if (!this.families.has(name)) this.families.set(name, candidate);
    return this.families.get(name) ?? candidate;
  }

  private isRead(candidate: Candidate): boolean {
    const { keys, wholes = [keys] } = this.standIn(candidate);
    return wholes.some((whole) => this.prefix.followedBy(whole).isRead);
  }

  private witnessOf(candidate: Candidate): Witness | undefined {
    const { search, searched } = this;
    const own = searched.followedBy(candidate.keys);
    const { keys, wholes = [keys] } = this.standIn(candidate);
    let tries = 0;
    for (const whole of wholes) {
      const longer = searched.followedBy(whole);
      if (!longer.isRead) continue;
      const found = search.witness(longer);
      const rest = whole.slice(keys.length).map((key) => [key]);
      if (found) return search.keep(own, { ...found, ending: [...rest, ...found.ending] });
      if (++tries === MOST_GROUPS) break;
    }
    return search.inherited(own, searched);
  }

  private rankOf(candidate: Candidate): Rank {
    const witness = this.witnessOf(candidate);
    if (!witness) return "doubtful";
    const { keys, forms, rare } = candidate;
    if (rare || !forms) return rare ? "rare" : "sure";
    // "A creatures" is read, and printed "a creature".
    const runs = printPhrase(witness.node, this.context.category, this.stock.lexicon.standard);
    const printed = runs && ` ${keysOf(plainText(runs), this.language).join(" ")} `;
    const isPrinted = (words: readonly string[]): boolean => printed?.includes(` ${words.join(" ")} `) ?? true;
    if (isPrinted(keys)) return "sure";
    return forms.some((form) => isPrinted(keysOf(form, this.language))) ? "doubtful" : "rare";
  }

  /** "As soon" can only go on with "as", so both are one pick. */
  private withForcedWords(candidate: Candidate): Candidate {
    if (candidate.wholes || (candidate.family && candidate.sort !== "verb")) return candidate;
    const next = this.prefix.followedBy(candidate.keys);
    if (
      next.node ||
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

  private wordOf({ keys, pieces, sort }: Candidate, rank: Rank): NextWord {
    const { prefix, context, from } = this;
    const isFirst = prefix.length === 0 && !FRAGMENTS.has(context.surroundings.sort);
    const label = labelOf(pieces, this.language);
    const shown = isFirst ? capitalised(label) : label;
    const edit =
      prefix.length === 0 ? { from, text: shown } : insertion(this.text, prefix.lexemes, from, pieces, this.language);
    return { label: shown, sort, rank, uses: this.usesOf(keys), ...edit };
  }

  private usesOf(keys: readonly string[]): number {
    return this.bigrams.uses(this.prefix.lexemes.at(-1)?.key ?? this.context.surroundings.sort, keys);
  }

  /** The core's other wordings are read, and never offered. */
  private inStandardWords(all: Candidate[]): Candidate[] {
    const { lexicon } = this.stock;
    if (lexicon === lexicon.standard) return all;
    // They let any noun follow a whole sentence, which is slow to search and seldom meant.
    const isWhole = this.typed === "" && this.prefix.node !== undefined;
    return all.filter(({ keys, sort, rare }) => {
      if (sort === "name" || sort === "number") return !isWhole;
      return !rare && !(isWhole && sort === "noun") && keys.every((key) => lexicon.standard.isGameWord(key));
    });
  }

  private candidates(): Candidate[] {
    const { prefix, stock, typed } = this;
    const all = this.inStandardWords(candidatesAfter(prefix, stock));
    const short = new Map(
      all
        .filter(({ sort, wholes, keys }) => sort === "word" && !wholes && keys.length === 1)
        .map((each) => [`${each.keys}`, each]),
    );
    const isNumber = /^\d+$/.test(typed) && all.some(({ sort }) => sort === "number");
    return [
      ...(isNumber ? [stock.phrase(typed, "number")] : []),
      ...all,
      ...[...short.values()].flatMap((each) => stock.contractions(each)),
    ];
  }

  /** A sentence that stops is whole, so the checker's word on it is final. */
  private mayStop(): boolean {
    const { prefix, typed } = this;
    const node = this.searched.node ?? prefix.node;
    if (!node || typed !== "" || prefix.length === 0 || prefix.lexemes.at(-1)?.key === ":") return false;
    return this.search.errorsWith(node).length === 0;
  }

  /** The pack's own phrases that can begin or go on here. It needs the searches of the other wordings. */
  *phrases({ wanted = () => true, usual = false, ranked = true }: Request): Generator<void, NextWord[]> {
    const { prefix, stock, typed, language } = this;
    const found: NextWord[] = [];
    const isWanted = ({ pieces, keys }: Candidate): boolean => {
      const label = labelOf(pieces, language);
      return folded(label).startsWith(folded(typed)) && wanted(label) && (!usual || this.usesOf(keys) > 0);
    };
    for (const forms of phrasePicks(prefix.lexemes, typed !== "", stock)) {
      const read = forms.filter((each) => isWanted(each) && this.isRead(each));
      const sound = ranked ? read.find((each) => this.witnessOf(each)) : undefined;
      // The parser takes almost any phrase after almost any word, so a doubtful one waits for its first letter.
      const pick = sound ?? (typed !== "" || !ranked ? read[0] : undefined);
      if (pick) found.push(this.wordOf(pick, sound ? "rare" : "doubtful"));
      yield;
    }
    return found.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  }

  /** It yields between two searches. */
  *words({ wanted = () => true, usual = false, ranked = true }: Request): Generator<void, NextWord[]> {
    const { stock, typed, language } = this;
    const [letters, typedKeys] = [folded(typed), `${keysOf(typed, language)}`];
    const found = new Map<string, NextWord>();
    for (const candidate of this.candidates().sort((a, b) => Number(a.rare ?? false) - Number(b.rare ?? false))) {
      const { keys, pieces, rare } = candidate;
      const label = labelOf(pieces, language);
      if (letters !== "" && !folded(label).startsWith(letters) && `${keys}` !== typedKeys) continue;
      if (!wanted(label) || (usual && this.usesOf(keys) === 0)) continue;
      const known = found.get(`${keys}`)?.rank;
      if (known && (known === "sure" || rare || !ranked)) continue;
      if (!this.isRead(candidate)) continue;
      const rank = ranked ? this.rankOf(candidate) : "doubtful";
      if (!known || isBetter(rank, known)) found.set(`${keys}`, this.wordOf(this.withForcedWords(candidate), rank));
      yield;
    }
    const collator = new Intl.Collator(language.code, { numeric: true });
    const words = [...found.values()].sort(
      (a, b) =>
        RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) ||
        b.uses - a.uses ||
        ORDER.indexOf(a.sort) - ORDER.indexOf(b.sort) ||
        collator.compare(a.label, b.label),
    );
    return wanted(".") && this.mayStop() ? [this.wordOf(stock.phrase(".", "sign"), "sure"), ...words] : words;
  }
}
