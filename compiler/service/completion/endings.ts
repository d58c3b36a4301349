// Lists the ways to finish a prefix, shortest first: an A* search through the grammar's tries, which ignores kinds.
import type { TrieNode } from "../../../grammar/lexicon/trie.ts";
import { cached, memoize } from "../../../grammar/memo.ts";
import { BRACKETED } from "../../../grammar/phrases.ts";
import { lastAtMost } from "../../diagnostics/position.ts";
import { type Placeholder, Placeholders } from "./placeholders.ts";
import { isPrinted, type Prefix, printableFormsThrough } from "./prefix.ts";

/** A phrase under way. With no trie node, it has just ended. */
interface OpenPhrase {
  readonly trieNode?: TrieNode | undefined;
  readonly sort: string;
  readonly start: number;
}

interface Edge {
  readonly words: Placeholder;
  readonly cost: number;
  readonly to: OpenPhrase;
}

/** An ending that is being built. */
interface Path {
  readonly words: Placeholder;
  /** The same words, as a key. */
  readonly name: string;
  readonly cost: number;
  /** It has already turned one thing into another, which an ending does once at most. */
  readonly hasConverted: boolean;
  /** Which of the prefix's open phrases it carries on. */
  readonly origin: number;
}

/** Wrapping one of these in another ("…, then win the game") fixes nothing, so no ending does it. */
const CLAUSAL =
  /^(action|order|steps?|priced|effect|whole|options|sentence|rule|clause|condition|conjunction|disjunction|test|heard|event|happening|would|changes?)$/;
const CONVERSION_COST = 2;
/** A noun could begin almost anywhere, so the phrases that have begun are carried on first. */
const NEW_NOUN_COST = 10;
/** An effect seldom stands among rules, so a rule is tried first. */
const EFFECT_IN_RULES_COST = 6;
/** Each other way to fill one slot is tried a little later. */
const VARIANT_COST = 0.3;

const placeholdersFor = ({ settings }: Prefix): Placeholders => Placeholders.of(settings.lexicon);

const free = (to: OpenPhrase): Edge => ({ words: [], cost: 0, to });

function variants<To>(all: readonly Placeholder[], cost: number, to: To): (Omit<Edge, "to"> & { to: To })[] {
  return all.map((words, index) => ({ words, cost: cost + index * VARIANT_COST, to }));
}

/** The sorts of the first slots of the forms that have just that slot behind them. */
const firstSlotsOf = memoize((trieNode: TrieNode): (string | undefined)[] =>
  printableFormsThrough(trieNode).map(([{ parts }, behind]) =>
    behind === 1 && parts[0]?.part === "slot" ? parts[0].sort : undefined,
  ),
);

const onlyWraps = memoize((trieNode: TrieNode, sort: string): boolean => {
  const firsts = firstSlotsOf(trieNode);
  const isWrapped = (first: string | undefined): boolean => first === sort || CLAUSAL.test(first ?? "");
  const mayWrap = CLAUSAL.test(sort) || /^(amount|product|things|pattern)$/.test(sort);
  return mayWrap && firsts.length > 0 && firsts.every(isWrapped);
});

const edgeTables = memoize((_: Placeholders) => new Map<TrieNode, (Omit<Edge, "to"> & { to: TrieNode })[]>());

function edgesFrom(trieNode: TrieNode, { sort, start }: OpenPhrase, placeholders: Placeholders): Edge[] {
  const edges = cached(edgeTables(placeholders), trieNode, () => {
    const keys = new Map<TrieNode, string>();
    for (const [key, trieNodes] of trieNode.words)
      for (const next of trieNodes) if (!keys.has(next)) keys.set(next, key);
    // Synonyms end the same rows, so only the words that the printer uses are followed, if there are any.
    const printed = [...keys].filter(([next]) => isPrinted(next));
    return [
      ...(printed.length > 0 ? printed : [...keys]).map(([to, key]) => ({ words: [[[key]]], cost: 1, to })),
      ...[...trieNode.verbs].flatMap(([mood, lemmas]) =>
        [...lemmas].flatMap(([lemma, next]) =>
          variants(
            [false, true].flatMap((negated) => placeholders.verb(lemma, [mood], negated)),
            1,
            next,
          ),
        ),
      ),
      ...trieNode.slots.flatMap(({ slot, next }) =>
        variants(placeholders.slot(slot), placeholders.slotCost(slot), next),
      ),
    ];
  });
  return edges.map(({ words, cost, to }) => ({ words, cost, to: { trieNode: to, sort, start } }));
}

/** "A card" is no player, but "a card's owner" is. */
function conversions(phrase: OpenPhrase, placeholders: Placeholders): Edge[] {
  const { words } = placeholders;
  return edgesFrom(words.lexicon.triesOf("things", "imperative", false).suffix, phrase, placeholders)
    .filter(({ to }) => to.trieNode?.slots.some(({ slot }) => words.isLeaf(slot.sort)))
    .map((edge) => ({ ...edge, cost: edge.cost + CONVERSION_COST }));
}

/** By sort, where each slot that opens at the end of a prefix leads once it is filled. */
const slotsAt = memoize((prefix: Prefix): Map<string, Edge[]> => {
  const slots = new Map<string, Edge[]>();
  const seen = new Map<TrieNode, number[]>();
  for (const { trieNode, sort, start } of prefix.items) {
    if (trieNode.slots.length === 0 || seen.get(trieNode)?.includes(start)) continue;
    cached(seen, trieNode, () => []).push(start);
    for (const { slot, next } of trieNode.slots) {
      const cost = sort === "rules" && slot.sort === "sentence" ? EFFECT_IN_RULES_COST : 0;
      cached(slots, slot.sort, () => []).push({ words: [], cost, to: { trieNode: next, sort, start } });
    }
  }
  return slots;
});

/** The noun phrases that may hold the last words of a prefix, latest first. The frontier does not list them. */
function nounPhrases(prefix: Prefix | undefined, sorts: readonly string[]): OpenPhrase[] {
  if (!prefix) return [];
  const start = prefix.length;
  const open = sorts.filter((sort) => slotsAt(prefix).has(sort) || (start === 0 && sort === prefix.settings.category));
  return [...open.map((sort) => ({ sort, start })), ...nounPhrases(prefix.parent, sorts)];
}

function nouns(prefix: Prefix): Edge[] {
  const kinds = placeholdersFor(prefix).leaf("kind");
  return nounPhrases(prefix, ["description"])
    .slice(0, 2)
    .flatMap((to) => variants(kinds, 1, to));
}

/** By sort, where a phrase that starts at the end of a prefix leads once it has ended. */
const exitsAt = memoize((prefix: Prefix): Map<string, readonly Edge[]> => {
  const exits = new Map<string, readonly Edge[]>(slotsAt(prefix));
  const add = (sort: string, more: readonly Edge[]): unknown => exits.set(sort, [...(exits.get(sort) ?? []), ...more]);
  add("prefix", nouns(prefix));
  add("postfix", nounPhrases(prefix.parent, ["description", "among"]).map(free));
  add("things", [free({ sort: "among", start: prefix.length })]);
  for (const [sort, inner] of prefix.lexemes.at(-1)?.key === "(" ? Object.entries(BRACKETED) : [])
    add(inner, [{ words: [[[")"]]], cost: 1, to: { sort, start: prefix.length - 1 } }]);
  return exits;
});

/** By sort, the least cost from the end of such a phrase to the end of the sentence. */
const distancesAt = memoize((prefix: Prefix): Map<string, number> => {
  const distances = new Map(prefix.length === 0 ? [[prefix.settings.category, 0]] : []);
  const placeholders = placeholdersFor(prefix);
  // A phrase may begin with another, so the distances at one position depend on each other.
  const inner: [sort: string, outer: string, cost: number][] = [];
  const shorten = (sort: string, cost: number): boolean =>
    cost < (distances.get(sort) ?? Infinity) && distances.set(sort, cost).has(sort);
  for (const [sort, edges] of exitsAt(prefix)) {
    for (const { cost, to } of edges) {
      if (to.start < prefix.length) shorten(sort, cost + distance(prefix, to, placeholders));
      else inner.push([sort, to.sort, cost + (to.trieNode ? placeholders.rest(to.trieNode) : 0)]);
    }
  }
  for (let changed = true; changed; ) {
    changed = false;
    for (const [sort, outer, cost] of inner)
      if (shorten(sort, cost + (distances.get(outer) ?? Infinity))) changed = true;
  }
  return distances;
});

function distance(prefix: Prefix, { trieNode, sort, start }: OpenPhrase, placeholders: Placeholders): number {
  const after = distancesAt(prefix.upTo(start)).get(sort) ?? Infinity;
  return trieNode && after < Infinity ? after + placeholders.rest(trieNode) : after;
}

function firstEdges(prefix: Prefix): Edge[] {
  const begun = prefix.items.filter(({ start }) => start < prefix.length);
  // A phrase that has just ended shows only as the trie node that would carry it on.
  const ended = begun.filter(({ trieNode, sort }) => firstSlotsOf(trieNode).includes(sort));
  const mayBeNoun = prefix.items.some(({ sort, start }) => sort === "prefix" && start === prefix.length);
  const inBrackets = (prefix.lexemes.at(-1)?.key === "(" ? Object.values(BRACKETED) : []).flatMap((sort) => {
    const all = placeholdersFor(prefix).slot({ part: "slot", field: "it", sort, marks: [], mood: undefined });
    return variants(all, 1, { sort, start: prefix.length });
  });
  return [
    ...[...begun, ...ended.map(({ sort, start }) => ({ sort, start }))].map(free),
    ...[...(mayBeNoun ? nouns(prefix) : []), ...inBrackets].map((edge) => ({
      ...edge,
      cost: edge.cost + NEW_NOUN_COST,
    })),
  ];
}

const nameOf = memoize((words: Placeholder): string =>
  words.map((phrases) => ` ${phrases[0]}/${phrases.length}`).join(""),
);

/** It yields at each step, so that the caller can count them. A step that ends the sentence has its `placeholder`. */
export function* endingsOf(
  prefix: Prefix,
  isAbandoned: (origin: number) => boolean,
): Generator<{ readonly origin: number; readonly placeholder: Placeholder | undefined }> {
  const placeholders = placeholdersFor(prefix);
  // A sorted queue, with the best last.
  const priorities: number[] = [];
  const queue: { readonly from: Path; readonly edge: Edge; readonly name: string }[] = [];
  const seen = new Map<TrieNode | string, Set<string>[]>();
  const follow = (from: Path, edges: readonly Edge[]): void => {
    for (const edge of edges) {
      const { words, cost, to } = edge;
      const estimate = from.cost + cost + distance(prefix, to, placeholders);
      if (estimate === Infinity) continue;
      const name = words.length > 0 ? from.name + nameOf(words) : from.name;
      const byStart = cached(seen, to.trieNode ?? to.sort, (): Set<string>[] => []);
      if (byStart[to.start]?.has(name)) continue;
      byStart[to.start] = (byStart[to.start] ?? new Set<string>()).add(name);
      const at = lastAtMost(priorities, -estimate) + 1;
      priorities.splice(at, 0, -estimate);
      queue.splice(at, 0, { from, edge, name });
    }
  };
  for (const [origin, edge] of firstEdges(prefix).entries())
    follow({ words: [], name: "", cost: 0, hasConverted: false, origin }, [edge]);
  for (let best = queue.pop(); best; best = queue.pop()) {
    priorities.pop();
    const { from, edge, name } = best;
    const { origin, hasConverted } = from;
    const { trieNode, sort, start } = edge.to;
    if (isAbandoned(origin)) continue;
    const path = { words: from.words.concat(edge.words), name, cost: from.cost + edge.cost, hasConverted, origin };
    const isWhole = !trieNode && start === 0 && sort === prefix.settings.category;
    yield { origin, placeholder: isWhole ? path.words : undefined };
    if (trieNode) follow(path, [{ words: [], cost: placeholders.endCost(trieNode), to: { sort, start } }]);
    if (trieNode && !onlyWraps(trieNode, sort)) follow(path, edgesFrom(trieNode, edge.to, placeholders));
    if (!trieNode && !isWhole) follow(path, exitsAt(prefix.upTo(start)).get(sort) ?? []);
    if (!trieNode && sort === "things" && !hasConverted)
      follow({ ...path, hasConverted: true }, conversions(edge.to, placeholders));
  }
}
