// Builds the list of next words in one language: filters the candidates, has them ranked, and spells each pick.
import type { Language, Piece } from "../../../grammar/language.ts";
import { groupBy, memoize } from "../../../grammar/memo.ts";
import { capitalised } from "../../../grammar/printer/text.ts";
import { keyOf, keysOf, lex, withoutAccents } from "../../../grammar/words.ts";
import { bigramsOf } from "./bigrams.ts";
import { CandidateWords, type WordSort } from "./candidate-words.ts";
import { type Candidate, candidatesAfter, forcedAfter } from "./candidates.ts";
import type { Context } from "./context.ts";
import { insertionAt, spelled } from "./insertion.ts";
import { phraseCandidates } from "./pack-phrases.ts";
import type { ParseSettings, Prefix } from "./prefix.ts";
import { type Entry, PAGE, type Pause, RANKS, type Rank, type Ranked, Ranking } from "./ranking.ts";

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
  /** The words that it refuses are left out before any is ranked. It sees a word with no capital or forced words added. */
  readonly wanted?: (label: string) => boolean;
  /** Only the words that the pack's cards have after the same word. */
  readonly usual?: boolean;
  /** False leaves every word unchecked. */
  readonly ranked?: boolean;
  readonly pause?: Pause | undefined;
}

/**
 * The work that ranking may take, in words parsed. The usual words have a budget of their own, so that they get the same
 * ranks whether or not the others are asked for.
 */
const BUDGETS = {
  words: { usual: 1000, others: 1100, reserve: 1500 },
  phrases: { usual: 300, others: 700, reserve: 0 },
};
/** The phrases come last, so they are ranked only when they are on the first page or this few. */
const FEW_PHRASES = 6;

/** The sorts of text that are no sentence, and take no capital. */
const FRAGMENTS: ReadonlySet<string> = new Set(["amount", "things", "description", "slot", "loop"]);
const ORDER: readonly WordSort[] = ["sign", "verb", "keyword", "number", "noun", "adjective", "word", "name"];

const folded = (text: string): string => withoutAccents(keyOf(text));

const isSame = (one: readonly string[], other: readonly string[]): boolean =>
  one[0] === other[0] && `${one}` === `${other}`;

const labelOf = memoize((pieces: readonly Piece[], language: Language): string => spelled(pieces, language).trim());

const collatorOf = memoize(({ code }: Language) => new Intl.Collator(code, { numeric: true }));

export class Completer {
  /** Where the word that is being typed starts. */
  readonly from: number;
  /** The whole words before it, read as loosely as the compiler would read them. */
  readonly prefix: Prefix;
  private readonly words: CandidateWords;
  private readonly language: Language;
  private readonly insertion: ReturnType<typeof insertionAt>;
  /** The letters of the word that is being typed. */
  private readonly typed: string;

  /** `text` is all that comes before the cursor. */
  constructor(
    private readonly context: Context,
    code: Language["code"],
    allowances: ParseSettings["allowances"],
    text: string,
    private readonly request: Request,
  ) {
    const root = context.emptyPrefix(code, allowances);
    this.words = CandidateWords.of(root.settings.lexicon);
    this.language = root.settings.lexicon.language;
    // One more letter shows whether a word has begun, even after an apostrophe.
    const lexemes = lex(`${text.slice(context.start)}x`, this.language, context.start);
    this.from = lexemes.at(-1)?.start ?? text.length;
    this.prefix = root.typed(lexemes.filter(({ end }) => end <= this.from));
    this.typed = text.slice(this.from);
    this.insertion = insertionAt(text, this.prefix.lexemes, this.from, this.language);
  }

  /** Endings are tried on the strict reading, where the words so far have one. */
  private get strictPrefix(): Prefix {
    const { prefix } = this;
    const { anyAgreement = false, others } = prefix.settings.allowances;
    const strict = others
      ? prefix
      : this.context.emptyPrefix(this.language.code, { anyAgreement }).typed(prefix.lexemes);
    return strict.isRead || !prefix.isRead ? strict : prefix;
  }

  private usesOf({ keys }: Candidate): number {
    const { definitions, sort } = this.context.surroundings;
    const before = this.prefix.lexemes.at(-1)?.key ?? sort;
    return bigramsOf(definitions, this.language).get(`${before} ${keys.slice(0, 2).join(" ")}`) ?? 0;
  }

  private nextWord(candidate: Candidate, rank: Rank, forced: readonly Candidate[] = []): NextWord {
    const { prefix, from, language } = this;
    const pieces = forced.length > 0 ? [candidate, ...forced].flatMap(({ pieces }) => pieces) : candidate.pieces;
    const isFirst = prefix.length === 0 && !FRAGMENTS.has(this.context.surroundings.sort);
    const label = isFirst ? capitalised(labelOf(pieces, language)) : labelOf(pieces, language);
    const edit = prefix.length === 0 ? { from, text: label } : this.insertion(pieces);
    return { label, sort: candidate.sort, rank, uses: this.usesOf(candidate), ...edit };
  }

  private readonly isWanted = (candidate: Candidate): boolean => {
    const { typed, language } = this;
    const { wanted, usual } = this.request;
    const label = labelOf(candidate.pieces, language);
    if (typed !== "" && !folded(label).startsWith(folded(typed)) && !isSame(candidate.keys, keysOf(typed, language)))
      return false;
    if (wanted?.(label) === false || (usual && this.usesOf(candidate) === 0)) return false;
    return !candidate.needsParsing || this.prefix.followedBy(candidate.keys).isRead;
  };

  /** `entries` are in the order in which they are shown within a rank, the usual ones first. */
  private async ranked(entries: readonly Entry[], budgets?: (typeof BUDGETS)["words"]): Promise<Ranked[]> {
    const { ranked = true, pause } = this.request;
    if (!ranked || !budgets || entries.length === 0)
      return entries.map((entry) => ({ entry, best: entry[0], rank: "unchecked" }));
    const ranking = new Ranking(this.context, this.strictPrefix, pause);
    const usual = entries.filter(([first]) => this.usesOf(first) > 0);
    const all = [
      ...(await ranking.rank(usual, budgets.usual)),
      ...(await ranking.rank(entries.slice(usual.length), budgets.others, budgets.reserve)),
    ];
    return all.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  }

  private candidates(): Candidate[] {
    const { prefix, words, typed } = this;
    const { standard } = words.lexicon;
    let all = candidatesAfter(prefix);
    // The core's other wordings are read, and never offered.
    if (words.lexicon !== standard) {
      // They let any noun follow a whole sentence, which is seldom meant.
      const isWhole = typed === "" && prefix.node !== undefined;
      all = all.filter(({ keys, sort, rare }) => {
        if (sort === "name" || sort === "number") return !isWhole;
        return !rare && !(isWhole && sort === "noun") && keys.every((key) => standard.isGameWord(key));
      });
    }
    if (/^\d+$/.test(typed) && all.some(({ sort }) => sort === "number")) all.unshift(words.phrase(typed, "number"));
    const short = all.filter(({ sort, groups, keys }) => sort === "word" && !groups && keys.length === 1);
    const contractions = [...new Set(short.flatMap((each) => words.contractions(each)))];
    return all.concat(contractions.map((each): Candidate => ({ ...each, needsParsing: true })));
  }

  /** A sentence that stops is whole, so the checker's verdict on it is final. */
  private mayStop(): boolean {
    const { prefix, typed } = this;
    if (typed !== "" || prefix.length === 0 || prefix.lexemes.at(-1)?.key === ":") return false;
    const node = this.strictPrefix.node ?? prefix.node;
    return node !== undefined && this.context.errorsWith(node, !prefix.settings.allowances.others).length === 0;
  }

  async nextWords(): Promise<NextWord[]> {
    const { words, language } = this;
    const lateness = ({ rare, groups }: Candidate): number => (rare ? 2 : groups ? 1 : 0);
    const wanted = this.candidates().filter(this.isWanted);
    wanted.sort((a, b) => lateness(a) - lateness(b));
    const sorted = [...groupBy(wanted, ({ keys }) => `${keys}`).values()].map((same) => {
      const [first] = same as [Candidate];
      const order = ORDER.indexOf(first.sort) + (first.rare ? ORDER.length : 0);
      return { entry: same as [Candidate], uses: this.usesOf(first), order, label: labelOf(first.pieces, language) };
    });
    sorted.sort((a, b) => b.uses - a.uses || a.order - b.order || collatorOf(language).compare(a.label, b.label));
    const entries = sorted.map(({ entry }) => entry);
    const ranked = await this.ranked(entries, BUDGETS.words);
    const list = ranked.map(({ entry, best, rank }) => this.nextWord(best, rank, forcedAfter(entry, words)));
    const stops = this.request.wanted?.(".") !== false && this.mayStop();
    return stops ? [this.nextWord(words.phrase(".", "sign"), "sure"), ...list] : list;
  }

  /** Adds the pack's own phrases that can begin or go on here. The completer must read the other wordings. */
  async withPhrases(words: readonly NextWord[]): Promise<NextWord[]> {
    const hasLetters = this.typed !== "";
    const isUsual = ([first]: Entry): number => Number(this.usesOf(first) > 0);
    const all = phraseCandidates(this.prefix, hasLetters, this.isWanted);
    const isWorthRanking = words.length < PAGE || all.length <= FEW_PHRASES;
    const read = all.map((forms) => forms.filter(({ keys }) => !isWorthRanking || this.prefix.followedBy(keys).isRead));
    const entries = read
      .filter((forms): forms is [Candidate] => forms.length > 0)
      .sort((a, b) => isUsual(b) - isUsual(a));
    const ranked = await this.ranked(entries, isWorthRanking ? BUDGETS.phrases : undefined);
    const phrases = ranked.flatMap(({ entry, best, rank }) => {
      if (rank === "unchecked") return entry.map((form) => this.nextWord(form, rank));
      // The parser takes almost any phrase after almost any word, so a doubtful one waits for its first letter.
      return rank !== "doubtful" || hasLetters ? this.nextWord(best, rank === "sure" ? "rare" : rank) : [];
    });
    const labels = new Set(words.map(({ label }) => label));
    return [...words, ...phrases.filter(({ label }) => !labels.has(label) && labels.add(label))];
  }
}
