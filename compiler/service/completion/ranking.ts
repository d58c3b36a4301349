// Ranks the first words of a list, by finishing a sentence with each. The work is bounded, so the rest stay unchecked.
import { cached, memoize } from "../../../grammar/memo.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { keysOf } from "../../../grammar/words.ts";
import type { WordSort } from "./candidate-words.ts";
import type { Candidate } from "./candidates.ts";
import type { Context } from "./context.ts";
import { type Effort, EndingSearch, type Finished, NO_SEARCH, QUICK, THOROUGH } from "./ending-search.ts";
import type { Prefix, Spellings } from "./prefix.ts";

/**
 * From best to worst. A sentence was finished and checked with a `sure` word, and with a `rare` one, which the printer
 * would say another way. A thorough search found no ending for a `doubtful` word, or it seems not to agree.
 */
export const RANKS = ["sure", "rare", "unchecked", "doubtful"] as const;

export type Rank = (typeof RANKS)[number];

/** The candidates that make one line of the list: those with the same keys, or the forms of one of the pack's phrases. */
export type Entry = readonly [Candidate, ...Candidate[]];

export interface Ranked {
  readonly entry: Entry;
  /** The candidate that has the rank. */
  readonly best: Candidate;
  readonly rank: Rank;
}

/** A shell does other work in it, or throws to give the request up. */
export type Pause = () => Promise<void>;

/** About how many words an editor shows before any scrolling. */
export const PAGE = 20;

/** A sort of word waits for the others once its searches have failed so many more times than they succeeded. */
const MOST_FAILURES = 3;
/** How many of the endings that finished earlier words of its sort a word is tried with, before any search. */
const REUSED_ENDINGS = 2;

interface SearchResult {
  readonly effort: Effort;
  /** With the candidate that was searched. */
  readonly found: (Finished & { readonly candidate: Candidate }) | undefined;
}

/** A rare candidate counts only where the same words are no common one. */
const commonIn = (entry: Entry): readonly Candidate[] => (entry[0].rare ? entry : entry.filter(({ rare }) => !rare));

/** One search serves all the entries of the same families, such as the names of one kind. */
function searchKeyOf(entry: Entry): string {
  const families = commonIn(entry).map(({ family }) => family);
  return families.includes(undefined) ? `${entry[0].keys}` : `<${[...new Set(families)].sort()}>`;
}

const ownEndingOf = memoize((prefix: Prefix, at: Context) => new EndingSearch(at).find(prefix, THOROUGH)?.ending ?? []);

export class Ranking {
  private readonly search: EndingSearch;
  private readonly results = new Map<string, SearchResult>();
  private readonly recentEndings = new Map<WordSort, Spellings[]>();
  private readonly printed = new Map<Finished, string>();
  private readonly failures = new Map<WordSort, number>();
  private limit = 0;
  /** How many searches have found an ending. */
  private successes = 0;

  constructor(
    private readonly context: Context,
    private readonly prefix: Prefix,
    private readonly pause: Pause | undefined,
  ) {
    this.search = new EndingSearch(context);
  }

  private finish(keys: readonly string[], sort: WordSort, effort: Effort): Finished | undefined {
    const { prefix, search } = this;
    const longer = prefix.followedBy(keys);
    const recent = this.recentEndings.get(sort) ?? (effort === NO_SEARCH ? [[]] : []);
    let found: Finished | undefined;
    for (const ending of recent) found ??= search.tryEnding(longer, ending);
    if (effort !== NO_SEARCH) found ??= search.find(longer, effort);
    if (!found && effort === THOROUGH) {
      // The word that begins the prefix's own ending is finished by the rest of it, so a sure pick seldom leads nowhere.
      const own = ownEndingOf(prefix, this.context);
      if (keys.every((key, at) => own[at]?.includes(key))) found = search.tryEnding(longer, own.slice(keys.length));
    }
    if (found) this.recentEndings.set(sort, [...new Set([found.ending, ...recent])].slice(0, REUSED_ENDINGS));
    return found;
  }

  private finishAny(entry: Entry, effort: Effort): SearchResult["found"] {
    const tries = commonIn(entry).flatMap((candidate) =>
      (candidate.groups ?? [candidate.keys]).map((keys) => ({ keys, candidate })),
    );
    const distinct = tries.filter(({ keys }, at) => at === 0 || `${keys}` !== `${tries[0]?.keys}`);
    for (const { keys, candidate } of distinct.slice(0, effort.forms)) {
      const found = this.finish(keys, entry[0].sort, effort);
      if (found) return { ...found, candidate };
    }
    return undefined;
  }

  private rankWith({ keys, forms, rare }: Candidate, finished: Finished): Rank {
    if (rare || !forms) return rare ? "rare" : "sure";
    // "A creatures" is read, and printed "a creature".
    const { lexicon, category } = this.prefix.settings;
    const printed = cached(this.printed, finished, () => {
      const runs = printPhrase(finished.node, category, lexicon.standard);
      return runs ? ` ${keysOf(plainText(runs), lexicon.language).join(" ")} ` : "";
    });
    const isPrinted = (words: readonly string[]): boolean => printed === "" || printed.includes(` ${words.join(" ")} `);
    if (isPrinted(keys)) return "sure";
    return forms.some((form) => isPrinted(keysOf(form, lexicon.language))) ? "doubtful" : "rare";
  }

  private ranked(entry: Entry): Ranked {
    const { found, effort } = this.results.get(searchKeyOf(entry)) ?? {};
    if (!found) return { entry, best: entry[0], rank: effort === THOROUGH ? "doubtful" : "unchecked" };
    const { candidate: searched } = found;
    const isOwn = entry.includes(searched);
    return commonIn(entry)
      .filter(({ keys, groups }) => !isOwn || (groups === searched.groups && `${keys}` === `${searched.keys}`))
      .map((best) => ({ entry, best, rank: this.rankWith(best, found) }))
      .reduce((one, other) => (RANKS.indexOf(other.rank) < RANKS.indexOf(one.rank) ? other : one));
  }

  /** Tells whether the entry has an ending. */
  private async check(entry: Entry, effort: Effort): Promise<boolean> {
    const key = searchKeyOf(entry);
    const known = this.results.get(key);
    if (known?.found || known?.effort === THOROUGH || (known && effort !== THOROUGH)) return known.found !== undefined;
    const found = this.finishAny(entry, effort);
    const failures = this.failures.get(entry[0].sort) ?? 0;
    this.results.set(key, { found, effort });
    // An ending that took a thorough search may well finish the other words of its sort.
    this.failures.set(entry[0].sort, found ? Math.min(failures - 1, effort === THOROUGH ? 0 : failures) : failures + 1);
    if (found) this.successes++;
    await this.pause?.();
    return found !== undefined;
  }

  private isPromising([{ sort }]: Entry): boolean {
    return (this.failures.get(sort) ?? 0) < MOST_FAILURES;
  }

  /**
   * Checks entries in their order, for about `budget` more words of parsing, and gives them all, best first. Quick searches
   * fill the first page, then thorough ones retry the entries that had no ending. The `reserve` is spent only on a page
   * that is less than half full.
   */
  async rank(entries: readonly Entry[], budget: number, reserve = 0): Promise<Ranked[]> {
    this.limit += budget;
    // A search in the other wordings is always short, so it is not made twice.
    const { others } = this.prefix.settings.allowances;
    const limit = (): number => this.limit + (this.successes < PAGE / 2 ? reserve : 0);
    const [waiting, failed]: [Entry[], Entry[]] = [[...entries], []];
    while (waiting.length + failed.length > 0 && this.search.spent < limit()) {
      const isPageFull = this.successes >= PAGE;
      const promising = waiting.findIndex((entry) => this.isPromising(entry));
      // Most nouns are of the wrong kind, and one parse with another noun's ending shows which are not.
      const noun =
        promising < 0 && !isPageFull ? waiting.findIndex(([{ sort, rare }]) => sort === "noun" && !rare) : -1;
      const isRetry = failed.length > 0 && (isPageFull || (promising < 0 && noun < 0));
      const [entry] = (isRetry ? failed.splice(0, 1) : waiting.splice(Math.max(0, promising, noun), 1)) as [Entry];
      const hasEnding = await this.check(entry, isRetry || others ? THOROUGH : noun < 0 ? QUICK : NO_SEARCH);
      if (!hasEnding && !isRetry) failed.push(entry);
    }
    const place = ({ entry, rank }: Ranked): number =>
      RANKS.indexOf(rank) + (rank === "unchecked" && !this.isPromising(entry) ? 0.5 : 0);
    return entries.map((entry) => this.ranked(entry)).sort((a, b) => place(a) - place(b));
  }
}
