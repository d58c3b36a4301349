// The ways to finish a sentence that has begun, shortest first. They follow the grammar; kinds are for the parser to judge.
import type { Branch } from "../../../grammar/lexicon/trie.ts";
import { BRACKETED } from "../../../grammar/phrases.ts";
import type { Filling, Placeholders } from "./placeholders.ts";
import { type Prefix, passingOf } from "./prefix.ts";

/** A phrase under way. With no branch, it has just ended. */
interface Point {
  readonly branch?: Branch | undefined;
  readonly sort: string;
  readonly start: number;
}

interface Link {
  readonly filling: Filling;
  readonly cost: number;
  readonly to: Point;
}

interface Path {
  readonly filling: Filling;
  readonly name: string;
  readonly spent: number;
  readonly estimate: number;
  readonly point: Point;
  readonly hasDetour: boolean;
  readonly origin: number;
}

export interface Ending {
  readonly filling: Filling;
  /** Which of the phrases under way it carries on. */
  readonly origin: number;
}

const NOMINALS = ["description", "among"];
/** Wrapping one of these in another ("…, then win the game") fixes nothing, so no ending does it. */
const CLAUSAL =
  /^(action|order|steps?|priced|effect|whole|options|sentence|rule|clause|condition|conjunction|disjunction|test|heard|event|happening|would|changes?)$/;
const MOST_PATHS = 4000;
const DETOUR_COST = 2;
/** A noun could begin almost anywhere, so the phrases that have begun are carried on first. */
const NEW_NOUN_DELAY = 10;
/** An effect seldom stands among rules, so a rule is tried first. */
const EFFECT_IN_RULES_COST = 6;
/** Each other way to fill one slot is tried a little later. */
const VARIANT_COST = 0.3;

/** For the phrases that start at the end of a prefix: where each leads once it has ended, and how far the end then is. */
interface Junction {
  readonly links: Map<string, Link[]>;
  readonly distances: Map<string, number>;
}

function wraps(branch: Branch, sort: string): boolean {
  const passing = passingOf(branch);
  const isWrapper = ([{ parts }, behind]: Branch["passing"][number]): boolean =>
    behind === 1 && parts[0]?.part === "slot" && (CLAUSAL.test(parts[0].sort) || parts[0].sort === sort);
  return (
    passing.length > 0 &&
    (CLAUSAL.test(sort) || /^(amount|product|things|pattern)$/.test(sort)) &&
    passing.every(isWrapper)
  );
}

export class Endings {
  private readonly placeholders: Placeholders;
  private readonly junctions = new WeakMap<Prefix, Junction>();
  private readonly ids = new Map<object, number>();

  constructor(placeholders: Placeholders) {
    this.placeholders = placeholders;
  }

  private idOf(thing: object | undefined): number {
    if (thing && !this.ids.has(thing)) this.ids.set(thing, this.ids.size);
    return thing ? (this.ids.get(thing) ?? -1) : -1;
  }

  private variants(fillings: readonly Filling[], cost: number, to: Point): Link[] {
    return fillings.map((filling, index) => ({ filling, cost: cost + index * VARIANT_COST, to }));
  }

  private opens(prefix: Prefix, sort: string): boolean {
    if (prefix.length === 0 && sort === prefix.reader.category) return true;
    return prefix.walks.some(({ branch }) => branch.slots.some(({ slot }) => slot.sort === sort));
  }

  /** The noun phrases that may hold the words at the end of a prefix. The frontier does not list them. */
  private nominals(prefix: Prefix, sorts: readonly string[], latest: number): Point[] {
    return Array.from({ length: latest + 1 }, (_, back) => latest - back).flatMap((start) =>
      sorts.filter((sort) => this.opens(prefix.upTo(start), sort)).map((sort) => ({ sort, start })),
    );
  }

  private nounThen(prefix: Prefix): Link[] {
    return this.nominals(prefix, ["description"], prefix.length)
      .slice(0, 2)
      .flatMap((to) => this.variants(this.placeholders.leaf("kind"), 1, to));
  }

  private linksAt(prefix: Prefix): Map<string, Link[]> {
    const links = new Map<string, Link[]>();
    const add = (sort: string, ...more: Link[]): void => void links.set(sort, [...(links.get(sort) ?? []), ...more]);
    const free = (to: Point): Link => ({ filling: [], cost: 0, to });
    const start = prefix.length;
    for (const walk of new Map(
      prefix.walks.map((each) => [`${this.idOf(each.branch)} ${each.start}`, each]),
    ).values()) {
      for (const { slot, next } of walk.branch.slots) {
        const cost = walk.sort === "rules" && slot.sort === "sentence" ? EFFECT_IN_RULES_COST : 0;
        add(slot.sort, { filling: [], cost, to: { branch: next, sort: walk.sort, start: walk.start } });
      }
    }
    add("prefix", ...this.nounThen(prefix));
    add("postfix", ...this.nominals(prefix, NOMINALS, start - 1).map(free));
    add("things", free({ sort: "among", start }));
    if (prefix.lexemes.at(-1)?.key !== "(") return links;
    for (const [outer, inner] of Object.entries(BRACKETED))
      add(inner, { filling: [[[")"]]], cost: 1, to: { sort: outer, start: start - 1 } });
    return links;
  }

  private junction(prefix: Prefix): Junction {
    const known = this.junctions.get(prefix);
    if (known) return known;
    const junction = { links: this.linksAt(prefix), distances: new Map<string, number>() };
    this.junctions.set(prefix, junction);
    if (prefix.length === 0) junction.distances.set(prefix.reader.category, 0);
    // A phrase may begin with another, so the distances at one position depend on each other.
    for (let changed = true; changed; ) {
      changed = false;
      for (const [sort, links] of junction.links) {
        const least = Math.min(...links.map(({ cost, to }) => cost + this.distance(prefix, to)));
        if (least >= (junction.distances.get(sort) ?? Infinity)) continue;
        junction.distances.set(sort, least);
        changed = true;
      }
    }
    return junction;
  }

  private distance(prefix: Prefix, { branch, sort, start }: Point): number {
    const after = this.junction(prefix.upTo(start)).distances.get(sort) ?? Infinity;
    return branch && after < Infinity ? after + this.placeholders.rest(branch) : after;
  }

  private linksFrom(branch: Branch, { sort, start }: Point, onlyEnd = false): Link[] {
    const { placeholders } = this;
    const at = (next: Branch | undefined): Point => ({ branch: next, sort, start });
    const end = { filling: [], cost: placeholders.endCost(branch), to: at(undefined) };
    if (onlyEnd) return [end];
    const words = new Map<Branch, string>();
    for (const [key, branches] of branch.words) for (const next of branches) if (!words.has(next)) words.set(next, key);
    // Synonyms end the same rows, so only those that the printer uses are followed, if there are any.
    const isPrinted = (next: Branch): boolean =>
      passingOf(next).length > 0 || next.endings.some((form) => form.printable);
    const hasPrinted = [...words.keys()].some(isPrinted);
    return [
      end,
      ...[...words]
        .filter(([next]) => !hasPrinted || isPrinted(next))
        .map(([next, key]) => ({ filling: [[[key]]], cost: 1, to: at(next) })),
      ...[...branch.verbs].flatMap(([mood, lemmas]) =>
        [...lemmas].flatMap(([lemma, next]) =>
          this.variants(
            [false, true].flatMap((negated) => placeholders.verb(lemma, [mood], negated)),
            1,
            at(next),
          ),
        ),
      ),
      ...branch.slots.flatMap(({ slot, next }) =>
        this.variants(placeholders.slot(slot), placeholders.slotCost(slot), at(next)),
      ),
    ];
  }

  /** "A card" is no player, but "a card's owner" is: these turn things into others. */
  private detours({ sort, start }: Point): Link[] {
    const { stock } = this.placeholders;
    if (sort !== "things") return [];
    const { suffix } = stock.lexicon.triesOf(sort, "imperative", false);
    return this.linksFrom(suffix, { sort, start })
      .filter(({ to }) => to.branch?.slots.some(({ slot }) => stock.isLeaf(slot.sort)))
      .map((link) => ({ ...link, cost: link.cost + DETOUR_COST }));
  }

  private firstLinks(prefix: Prefix): Link[] {
    const begun = prefix.walks.filter(({ start }) => start < prefix.length);
    // A phrase that has just ended shows only as the branch that would carry it on.
    const ended = begun.filter(({ branch, sort }) =>
      passingOf(branch).some(
        ([{ parts }, behind]) => behind === 1 && parts[0]?.part === "slot" && parts[0].sort === sort,
      ),
    );
    const links: Link[] = [...begun, ...ended.map(({ sort, start }) => ({ sort, start }))].map((to) => ({
      filling: [],
      cost: 0,
      to,
    }));
    if (prefix.walks.some(({ sort, start }) => sort === "prefix" && start === prefix.length))
      links.push(...this.nounThen(prefix));
    if (prefix.lexemes.at(-1)?.key !== "(") return links;
    const inside = Object.values(BRACKETED).flatMap((sort) => {
      const fillings = this.placeholders.slot({ part: "slot", field: "it", sort, marks: [], mood: undefined });
      return this.variants(fillings, 1, { sort, start: prefix.length });
    });
    return [...links, ...inside];
  }

  /** The caller may give up on an origin at any time, by adding it to `abandoned`. */
  *of(prefix: Prefix, abandoned: ReadonlySet<number>): Generator<Ending> {
    const queue: Path[] = [];
    const seen = new Set<string>();
    const follow = (from: Omit<Path, "point" | "estimate">, links: readonly Link[]): void => {
      for (const { filling, cost, to } of links) {
        const estimate = from.spent + cost + this.distance(prefix, to);
        if (estimate === Infinity) continue;
        const name = from.name + filling.map((blank) => ` ${blank[0]}/${blank.length}`).join("");
        const key = `${name}|${this.idOf(to.branch)} ${to.sort} ${to.start}`;
        if (seen.has(key)) continue;
        seen.add(key);
        const path = {
          ...from,
          filling: [...from.filling, ...filling],
          name,
          spent: from.spent + cost,
          estimate,
          point: to,
        };
        // The queue is kept with its best path last.
        queue.splice(queue.findLastIndex((other) => other.estimate >= estimate) + 1, 0, path);
      }
    };
    const first = this.firstLinks(prefix);
    const handicapOf = (origin: number): number => (first[origin]?.filling.length ? NEW_NOUN_DELAY : 0);
    for (const [origin, link] of first.entries())
      follow({ filling: [], name: "", spent: handicapOf(origin), hasDetour: false, origin }, [link]);
    for (let path = queue.pop(), count = 0; path && count < MOST_PATHS; path = queue.pop(), count++) {
      const { point, origin } = path;
      if (abandoned.has(origin)) continue;
      if (point.branch) follow(path, this.linksFrom(point.branch, point, wraps(point.branch, point.sort)));
      else if (point.start === 0 && point.sort === prefix.reader.category) yield { filling: path.filling, origin };
      else follow(path, this.junction(prefix.upTo(point.start)).links.get(point.sort) ?? []);
      if (!point.branch && !path.hasDetour) follow({ ...path, hasDetour: true }, this.detours(point));
    }
  }
}
