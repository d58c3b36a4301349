// Whether a sentence that has begun can be finished: some ending must be read by the parser and pass the checker.
import type { Node } from "../../../grammar/tree.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import type { Context, Mistake } from "./context.ts";
import { Endings } from "./endings.ts";
import type { Filling, Placeholders } from "./placeholders.ts";
import { Prefix, type Reader } from "./prefix.ts";

/** In each of the two rounds. */
const MOST_TRIES = 30;
/** Other wordings are far slower to read, and let far more words follow. They get one round. */
const MOST_OTHER_TRIES = 3;
/** How many endings of one phrase under way the parser may refuse, and how many the checker may. */
const MOST_UNREAD = 12;
const MOST_MISTAKEN = 4;
/** How many endings may be tried again with each of the nouns that they leave open. */
const MOST_SPLITS = 4;

/** A clause at the end of the sentence fixes these. */
const FIXED_LATER: ReadonlySet<Code> = new Set(["unknown-letter"]);

/** No other noun fixes these. */
const OF_FORM: ReadonlySet<Code> = new Set(["how-many", "one-thing", "effect-in-rules", "misplaced-phrase"]);

/** What each of some words may be. */
type Spellings = readonly (readonly string[])[];

/** Words that finish a prefix, and the sentence that they make. It has no mistake that begins in the prefix. */
export interface Witness {
  readonly ending: Spellings;
  readonly node: Node;
}

function spellingsOf(filling: Filling): Spellings {
  return filling.flatMap((blank) =>
    (blank[0] ?? []).map((_, index) => [...new Set(blank.map((keys) => keys[index] ?? ""))]),
  );
}

const nameOf = ({ lexemes }: Prefix): string => lexemes.map(({ key }) => key).join(" ");

/** What has been tried for one prefix. */
interface Trial {
  readonly tried: Set<string>;
  /** Beginnings at which the parser has stopped, so that no other ending with one of them is tried. */
  readonly stops: string[];
  /** The beginnings whose nouns have been tried one by one. */
  readonly split: Set<string>;
}

export class EndingSearch {
  /** The empty sentence, from which all that has been tried can be found again. */
  readonly root: Prefix;
  private readonly context: Context;
  private readonly endings: Endings;
  private readonly witnesses = new Map<string, Witness | undefined>();

  constructor(context: Context, placeholders: Placeholders, allowances: Reader["allowances"]) {
    const { category, labels, start } = context;
    this.root = new Prefix({ lexicon: placeholders.stock.lexicon, category, labels, offset: start, allowances });
    this.context = context;
    this.endings = new Endings(placeholders);
  }

  private get isStandard(): boolean {
    return !this.root.reader.allowances.others;
  }

  errorsWith(node: Node): Mistake[] {
    return this.context.errorsWith(node, this.isStandard);
  }

  /** The search is bounded, so a prefix with no witness may still have an ending. */
  witness(prefix: Prefix): Witness | undefined {
    const name = nameOf(prefix);
    if (!this.witnesses.has(name)) this.witnesses.set(name, prefix.isRead ? this.find(prefix) : undefined);
    return this.witnesses.get(name);
  }

  /** A word of the ending that finished a shorter prefix is finished by the rest of it. */
  inherited(prefix: Prefix, from: Prefix): Witness | undefined {
    const ending = this.witness(from)?.ending ?? [];
    const added = prefix.lexemes.slice(from.length);
    const found = added.every(({ key }, at) => ending[at]?.includes(key))
      ? this.passing(prefix, ending.slice(added.length))
      : undefined;
    return found && this.keep(prefix, found);
  }

  /** Gives a prefix the witness of one that can stand in the same places. */
  keep(prefix: Prefix, witness: Witness): Witness {
    this.witnesses.set(nameOf(prefix), witness);
    return witness;
  }

  private find(prefix: Prefix): Witness | undefined {
    const { node } = prefix;
    if (node && this.errorsWith(node).every(({ code }) => FIXED_LATER.has(code))) return { ending: [], node };
    const trial: Trial = { tried: new Set(), stops: [], split: new Set() };
    // Every phrase under way gets one try before any gets more, so that the unlikely ones cannot use them all up.
    const found = this.tryEndings(prefix, trial, 1);
    return found ?? (this.isStandard ? this.tryEndings(prefix, trial, MOST_UNREAD) : undefined);
  }

  /** `allowance` is how many endings of one phrase under way may fail. */
  private tryEndings(prefix: Prefix, { tried, stops, split }: Trial, allowance: number): Witness | undefined {
    const losses = new Map<number, number>();
    const abandoned = new Set<number>();
    let tries = 0;
    for (const { filling, origin } of this.endings.of(prefix, abandoned)) {
      const ending = spellingsOf(filling);
      const name = `${ending.join(" ")} `;
      if (ending.length === 0 || tried.has(name) || stops.some((stop) => name.startsWith(stop))) continue;
      tried.add(name);
      const { node, frontier } = prefix.read(ending);
      const mistake = node && this.mistakeIn(node, prefix);
      if (node && !mistake) return { ending, node };
      const opening = `${ending.slice(0, 2)}`;
      // The parser may keep only one reading of a blank, and find later that it does not fit.
      const isOpen = mistake
        ? mistake.end >= prefix.end && !OF_FORM.has(mistake.code)
        : tried.size === 1 && (filling[0]?.length ?? 0) > 1;
      if (isOpen && this.isStandard && !split.has(opening) && split.size < MOST_SPLITS) {
        split.add(opening);
        const found = this.oneByOne(prefix, filling);
        if (found) return found;
      }
      losses.set(origin, (losses.get(origin) ?? 0) + (mistake ? MOST_UNREAD / MOST_MISTAKEN : 1));
      if ((losses.get(origin) ?? 0) >= allowance) abandoned.add(origin);
      if (++tries === (this.isStandard ? MOST_TRIES : MOST_OTHER_TRIES)) break;
      // A verb or a name of several words may begin where the parser stopped.
      const read = frontier.position - prefix.length + 3;
      if (read <= ending.length) stops.push(`${ending.slice(0, read).join(" ")} `);
    }
    return undefined;
  }

  /** A mistake that lies wholly in the ending is that ending's, and another would not have it. */
  private mistakeIn(node: Node, prefix: Prefix): Mistake | undefined {
    // What makes a fact is the end of its sentence.
    const isTheEndings = ({ code, start, end }: Mistake): boolean =>
      (code === "not-a-fact" ? end : start + 1) > prefix.end;
    return this.errorsWith(node).find((mistake) => !isTheEndings(mistake) && !FIXED_LATER.has(mistake.code));
  }

  private passing(prefix: Prefix, ending: Spellings): Witness | undefined {
    const { node } = prefix.read(ending);
    return node && !this.mistakeIn(node, prefix) ? { ending, node } : undefined;
  }

  /** The parser takes the first phrase of a blank that fits its kinds, and the checker may want another. */
  private oneByOne(prefix: Prefix, filling: Filling): Witness | undefined {
    const at = filling.slice(0, 2).findIndex((blank) => blank.length > 1);
    for (const keys of filling[at] ?? []) {
      const found = this.passing(prefix, spellingsOf(filling.with(at, [keys])));
      if (found) return found;
    }
    return undefined;
  }
}
