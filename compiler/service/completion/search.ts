// Whether a sentence that has begun can be finished: some ending must be read by the parser and pass the checker.
import type { Node } from "../../../grammar/tree.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import type { Context, Mistake } from "./context.ts";
import { Endings } from "./endings.ts";
import type { Fillers, Filling } from "./fillers.ts";
import { Prefix } from "./prefix.ts";

/** In each of the two rounds. */
const MOST_TRIES = 30;
/** How many endings of one phrase under way the parser may refuse, and how many the checker may. */
const MOST_UNREAD = 12;
const MOST_MISTAKEN = 4;
/** How many endings may be tried again with each of the nouns that they leave open. */
const MOST_SPLITS = 4;
/** The words of ", where X is 1". */
const WHERE_CLAUSE = 5;

/** A clause at the end of the sentence mends these. */
const MENDED_LATER: ReadonlySet<Code> = new Set(["unknown-letter"]);

/** No other noun mends these. */
const OF_FORM: ReadonlySet<Code> = new Set(["how-many", "one-thing", "effect-in-rules", "misplaced-phrase"]);

function spellingsOf(filling: Filling): string[][] {
  return filling.flatMap((blank) =>
    (blank[0] ?? []).map((_, index) => [...new Set(blank.map((keys) => keys[index] ?? ""))]),
  );
}

/** What has been tried for one prefix. */
interface Trial {
  readonly tried: Set<string>;
  /** Beginnings at which the parser has stopped, so that no other ending with one of them is tried. */
  readonly stops: string[];
  /** The beginnings whose nouns have been tried one by one. */
  readonly split: Set<string>;
}

export class Search {
  /** The empty sentence, from which all that has been tried can be found again. */
  readonly root: Prefix;
  private readonly context: Context;
  private readonly endings: Endings;
  private readonly distances = new Map<Prefix, number>();
  private readonly witnesses = new Map<Prefix, Node>();

  constructor(context: Context, fillers: Fillers, slips: boolean) {
    const { category, labels, start } = context;
    this.root = new Prefix({ lexicon: fillers.stock.lexicon, category, labels, offset: start, slips });
    this.context = context;
    this.endings = new Endings(fillers);
  }

  /** About how many words it still takes to finish the sentence: 0 where it may stop, and infinite at a dead end. */
  distance(prefix: Prefix): number {
    const distance = this.distances.get(prefix) ?? this.measure(prefix);
    this.distances.set(prefix, distance);
    return distance;
  }

  /** The whole sentence that showed a prefix to be no dead end. */
  witness(prefix: Prefix): Node | undefined {
    return this.distance(prefix) < Infinity ? this.witnesses.get(prefix) : undefined;
  }

  private measure(prefix: Prefix): number {
    if (prefix.node) this.witnesses.set(prefix, prefix.node);
    const errors = prefix.node && this.context.errorsWith(prefix.node);
    if (errors?.every(({ code }) => MENDED_LATER.has(code))) return errors.length > 0 ? WHERE_CLAUSE : 0;
    const trial: Trial = { tried: new Set(), stops: [], split: new Set() };
    // Every phrase under way gets one try before any gets more, so that the unlikely ones cannot use them all up.
    const first = this.tryEndings(prefix, trial, 1);
    return first < Infinity ? first : this.tryEndings(prefix, trial, MOST_UNREAD);
  }

  /** `allowance` is how many endings of one phrase under way may fail. */
  private tryEndings(prefix: Prefix, { tried, stops, split }: Trial, allowance: number): number {
    const losses = new Map<number, number>();
    const abandoned = new Set<number>();
    let tries = 0;
    for (const { filling, cost, origin } of this.endings.of(prefix, abandoned)) {
      const spellings = spellingsOf(filling);
      const name = `${spellings.join(" ")} `;
      if (spellings.length === 0 || tried.has(name) || stops.some((stop) => name.startsWith(stop))) continue;
      tried.add(name);
      const { node, frontier } = prefix.read(spellings);
      const mistake = node && this.mistakeIn(node, prefix);
      if (node && !mistake) return cost;
      const opening = `${spellings.slice(0, 2)}`;
      // The parser may keep only one reading of a blank, and find later that it does not fit.
      const isOpen = mistake
        ? mistake.end >= prefix.end && !OF_FORM.has(mistake.code)
        : tried.size === 1 && (filling[0]?.length ?? 0) > 1;
      if (isOpen && !split.has(opening) && split.size < MOST_SPLITS) {
        split.add(opening);
        if (this.passesOneByOne(prefix, filling)) return cost;
      }
      losses.set(origin, (losses.get(origin) ?? 0) + (mistake ? MOST_UNREAD / MOST_MISTAKEN : 1));
      if ((losses.get(origin) ?? 0) >= allowance) abandoned.add(origin);
      if (++tries === MOST_TRIES) break;
      // A verb or a name of several words may begin where the parser stopped.
      const read = frontier.position - prefix.length + 3;
      if (read <= spellings.length) stops.push(`${spellings.slice(0, read).join(" ")} `);
    }
    return Infinity;
  }

  /** A mistake that lies wholly in the ending is that ending's, and another would not have it. */
  private mistakeIn(node: Node, prefix: Prefix): Mistake | undefined {
    this.witnesses.set(prefix, node);
    // What makes a fact is the end of its sentence.
    const isTheEndings = ({ code, start, end }: Mistake): boolean =>
      (code === "not-a-fact" ? end : start + 1) > prefix.end;
    return this.context.errorsWith(node).find((mistake) => !isTheEndings(mistake) && !MENDED_LATER.has(mistake.code));
  }

  /** The parser takes the first phrase of a blank that fits its kinds, and the checker may want another. */
  private passesOneByOne(prefix: Prefix, filling: Filling): boolean {
    const at = filling.slice(0, 2).findIndex((blank) => blank.length > 1);
    return (filling[at] ?? []).some((keys) => {
      const { node } = prefix.read(spellingsOf(filling.with(at, [keys])));
      return node !== undefined && !this.mistakeIn(node, prefix);
    });
  }
}
