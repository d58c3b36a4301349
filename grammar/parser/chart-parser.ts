// The chart parser: reads one sentence by walking the lexicon's tries. docs/architecture.md has an example.
//
// Prose is ambiguous, so a goal gives every reading that starts at a position, longest first, and the chart memoizes them.
// The phrase around it takes the first reading that lets it go on, which is how the longest phrase that fits wins.
import type { Mood } from "../language.ts";
import type { Goal, Tries } from "../lexicon/lexicon.ts";
import type { SlotEdge, TrieNode } from "../lexicon/trie.ts";
import { nodesOf } from "../nodes.ts";
import type { Node } from "../parsed-tree.ts";
import { BRACKETED, type Category, MOODED } from "../phrases.ts";
import { mismatchOf } from "../typing.ts";
import { isClosed, standsAs } from "./holes.ts";
import { advanced, type Item, personOf, suits } from "./items.ts";
import { NOUN_PHRASES, NounPhraseParser } from "./noun-phrases.ts";
import { build, keep, type Reading, weightOf } from "./readings.ts";
import type { Sentence } from "./sentence.ts";

/** The furthest position that the parser reached, and the items that were under way there. */
export interface Frontier {
  position: number;
  items: Pick<Item, "trieNode" | "sort" | "start" | "goal">[];
}

const NONE: readonly never[] = [];

/** Other wordings are tried for so many steps, which is some tens of times what a long card takes. */
const MOST_STEPS = 300_000;
/** A phrase's meaning is parsed in the middle of its sentence, and its steps count towards that sentence's. */
let [steps, depth] = [0, 0];

class ChartParser {
  frontier: Frontier = { position: 0, items: [] };
  /** The readings found so far, by position and then by goal. */
  private readonly chart: Map<Goal, readonly Reading[]>[] = [];
  private readonly nounPhrases: NounPhraseParser;

  constructor(private readonly sentence: Sentence) {
    this.nounPhrases = new NounPhraseParser(sentence, (sort, at) => this.readingsAt(sentence.lexicon.goal(sort), at));
  }

  /** The readings of a goal at a position: from the chart, ruled out by the word there, or else parsed now. */
  private readingsAt(goal: Goal, position: number): readonly Reading[] {
    if (!goal.tries && !NOUN_PHRASES.has(goal.sort)) return this.sentence.leaf(goal.sort, position);
    return this.chart[position]?.get(goal) ?? (this.sentence.opens(goal, position) ? this.parse(goal, position) : NONE);
  }

  parse(goal: Goal, start: number): readonly Reading[] {
    this.chart[start] ??= new Map();
    const column = this.chart[start];
    // A left-recursive form finds nothing here. The suffix trie reads it.
    column.set(goal, NONE);
    const found = goal.tries ? this.category(goal, goal.tries, start) : this.nounPhrases.parse(goal.sort, start);
    column.set(goal, found.length > 1 ? found.sort((a, b) => b.end - a.end) : found);
    return found;
  }

  private category(goal: Goal, tries: Tries, start: number): Reading[] {
    const { sort, person: subject } = goal;
    const found: Reading[] = [];
    const begin = (trieNode: TrieNode, position: number, filled: readonly Reading[]): void =>
      this.step({ goal, sort, trieNode, start, position, filled, negated: false, clitics: NONE, subject, found });
    const hole = this.sentence.allowances.holes?.get(start);
    if (hole && standsAs(hole, sort)) found.push({ value: hole.value, end: start + 1, bracketed: isClosed(hole) });
    if (this.sentence.lexemes[start]?.token.image === "(") found.push(...this.inParentheses(goal, start));
    begin(tries.start, start, NONE);
    // `found` grows during the loop, so a suffix may follow a suffix.
    if (!tries.suffix.isEmpty) for (const reading of found) begin(tries.suffix, reading.end, [reading]);
    return found;
  }

  private inParentheses({ sort, mood, person, gap }: Goal, start: number): Reading[] {
    const inside = BRACKETED[sort as Category];
    return (inside ? this.readingsAt(this.sentence.lexicon.goal(inside, mood, person, gap), start + 1) : NONE)
      .filter(({ end }) => this.sentence.keysAt(end).includes(")"))
      .map((reading) => ({ ...reading, end: reading.end + 1, bracketed: true }));
  }

  /** Advances an item along each edge that the sentence allows, and completes the forms that end at its trie node. */
  private step(item: Item): void {
    const { words, verbs, slots, endings } = item.trieNode.edges;
    if (this.sentence.allowances.others && ++steps > MOST_STEPS) return;
    if (item.position > this.frontier.position) this.frontier = { position: item.position, items: [item] };
    else if (item.position === this.frontier.position) this.frontier.items.push(item);
    if (words.size > 0) this.scanWord(item, words);
    if (verbs.size > 0) this.scanVerb(item, verbs);
    if (slots.length > 0) for (const edge of slots) this.fillSlot(item, edge);
    if (endings.length > 0) this.complete(item);
  }

  private scanWord(item: Item, words: TrieNode["words"]): void {
    for (const { keys, end } of this.sentence.substitutesAt(item.position)) {
      if (!words.has(keys[0] ?? "")) continue;
      let reached = [item.trieNode];
      for (const key of keys) reached = reached.flatMap((each) => each.words.get(key) ?? []);
      for (const trieNode of reached) this.step(advanced(item, trieNode, end));
    }
    for (const key of this.sentence.keysAt(item.position)) {
      const trieNodes = words.get(key);
      if (trieNodes) for (const trieNode of trieNodes) this.step(advanced(item, trieNode, item.position + 1));
    }
  }

  private scanVerb(item: Item, verbs: TrieNode["verbs"]): void {
    for (const [mood, lemmas] of verbs)
      for (const { lemma, length, negated, clitics } of this.sentence.verbsAt(item.position, mood, item.goal.person)) {
        const trieNode = lemmas.get(lemma);
        if (!trieNode) continue;
        const next = advanced(item, trieNode, item.position + length);
        next.negated ||= negated;
        next.clitics = item.clitics.concat(clitics);
        this.step(next);
      }
  }

  private fillSlot(item: Item, edge: SlotEdge): void {
    const readings = this.readingsAt(edge.goal ?? this.goalOf(edge, item), item.position);
    if (readings.length === 0) return;
    for (const reading of readings) {
      if (!suits(edge.slot, reading, item.sort)) continue;
      const next = advanced(item, edge.next, reading.end);
      next.filled = item.filled.concat(reading);
      if (edge.slot.marks.includes("subject")) next.subject = personOf(reading.value);
      this.step(next);
    }
  }

  private goalOf(edge: SlotEdge, { goal, subject }: Item): Goal {
    const { sort, mood = goal.mood, marks } = edge.slot;
    const { lexicon } = this.sentence;
    if (!MOODED.has(sort)) {
      edge.goal = lexicon.goal(sort);
      return edge.goal;
    }
    // Agreement tells "Each player draws, then discards" from "Each player draws, then discard".
    const agrees = mood === "present" && sort !== "pattern" && sort !== "predicate";
    return lexicon.goal(sort, mood, agrees ? subject : undefined, marks.includes("gap"));
  }

  private complete(item: Item): void {
    const { lexicon, allowances } = this.sentence;
    const { vocabulary } = lexicon;
    for (const form of item.trieNode.endings) {
      const { row } = form;
      if (row.loose && !allowances.loose) continue;
      const reading = build(form, item, this.sentence.span(item.start, item.position), lexicon);
      const node = reading?.value as Node;
      if (!reading || row.requires?.(node, lexicon) === false) continue;
      const made = allowances.mismatches ? NONE : row.make ? nodesOf(node) : row.node ? [node] : NONE;
      if (made.some((each) => mismatchOf(each, vocabulary))) continue;
      if (allowances.others) {
        reading.rows = row.weight || row.loose ? [row] : NONE;
        for (const { rows } of item.filled.toReversed()) if (rows?.length) reading.rows = rows.concat(reading.rows);
      }
      keep(item.found, reading, item.sort, vocabulary);
    }
  }
}

/** The readings of every beginning of a sentence, longest first. */
function parse(sentence: Sentence, sort: string, mood?: Mood): { readings: readonly Reading[]; frontier: Frontier } {
  if (depth++ === 0) steps = 0;
  try {
    const parser = new ChartParser(sentence);
    const readings = parser.parse(sentence.lexicon.goal(sort, mood), 0);
    const end = readings[0]?.end ?? 0;
    return { readings, frontier: end > parser.frontier.position ? { position: end, items: [] } : parser.frontier };
  } finally {
    depth--;
  }
}

/** The readings of a whole sentence, lightest first. A search that was cut short gives none. */
export function readingsOf(
  sentence: Sentence,
  sort: string,
  mood?: Mood,
): ReturnType<typeof parse> & { beginnings: readonly Reading[] } {
  const { readings, frontier } = parse(sentence, sort, mood);
  const whole = steps > MOST_STEPS ? [] : readings.filter(({ end }) => end === sentence.lexemes.length);
  return { readings: whole.sort((a, b) => weightOf(a.rows) - weightOf(b.rows)), frontier, beginnings: readings };
}

export interface Parsed {
  readonly node: Node | undefined;
  readonly frontier: Frontier;
}

/** Parses all of a sentence as one phrase of a category. */
export function parseSentence(sentence: Sentence, sort: string): Parsed {
  const { readings, frontier } = parse(sentence, sort);
  const [longest] = readings;
  return { node: longest?.end === sentence.lexemes.length ? (longest.value as Node) : undefined, frontier };
}
