// The parser. One Chevrotain grammar serves every pack and language: the lexicon's tries steer its rules.
//
// Prose is ambiguous, so a rule gives every reading that starts at its position, longest first, and remembers them.
// The phrase around it takes the first that lets it go on, which is how the longest phrase that fits wins.
import { EmbeddedActionsParser, type ILookaheadStrategy } from "chevrotain";
import type { Mood, Person } from "../language.ts";
import type { Goal, Tries } from "../lexicon/lexicon.ts";
import type { Branch, SlotEdge } from "../lexicon/trie.ts";
import { isThings, nodesOf } from "../nodes.ts";
import { BRACKETED, type Category, MOODED, type Row } from "../phrases.ts";
import type { Description, Node, Qualifier } from "../tree.ts";
import { kindOfDescription, mismatchOf, qualifierMismatch } from "../typing.ts";
import { overlaps } from "../vocabulary.ts";
import { TOKEN_TYPES, Token } from "../words.ts";
import { isGroup } from "./combining.ts";
import { isClosed, standsAs } from "./holes.ts";
import { build, inCanonicalOrder, keep, type Reading, weightOf } from "./readings.ts";
import type { Sentence } from "./sentence.ts";
import { moved, personOf, suits, type Walk } from "./walks.ts";

/** A noun phrase that is part read. Before its noun, it has no `noun`. */
interface Nominal {
  readonly start: number;
  readonly position: number;
  readonly noun?: Pick<Description, "kind" | "name" | "among" | "aimed"> & Pick<Reading, "singular" | "plural">;
  readonly qualifiers: readonly Qualifier[];
  readonly rows?: readonly Row[] | undefined;
  readonly found: Reading[];
}

/** Where reading stopped, and the phrases that were under way there. */
export interface Frontier {
  position: number;
  walks: {
    readonly branch: Branch;
    readonly sort: string;
    readonly start: number;
    readonly person: Person | undefined;
  }[];
}

// Any word may start any rule, so only gates decide.
const GATES_ALONE: ILookaheadStrategy = {
  validate: () => [],
  buildLookaheadForOptional: () => () => true,
  buildLookaheadForAlternation: () => (alternatives) => alternatives?.findIndex(({ GATE }) => GATE?.() ?? true),
};

const NOMINALS: ReadonlySet<string> = new Set(["description", "noun", "among"]);

const NONE: readonly never[] = [];

/** The readings of one goal at each position. */
type Chart = (readonly Reading[] | undefined)[][];

/** Other wordings are tried for so many steps, which is some tens of times what a long card takes. */
const MOST_STEPS = 300_000;
let steps = 0;

class SentenceParser extends EmbeddedActionsParser {
  frontier: Frontier = { position: 0, walks: [] };
  private sentence!: Sentence;
  private chart: Chart = [];
  declare private currIdx: number;

  constructor() {
    super(TOKEN_TYPES, { lookaheadStrategy: GATES_ALONE, skipValidations: true });
    this.performSelfAnalysis();
  }

  read(sentence: Sentence, sort: string, mood?: Mood): readonly Reading[] {
    this.input = sentence.lexemes.map(({ token }) => token);
    this.sentence = sentence;
    this.chart = [];
    this.frontier = { position: 0, walks: [] };
    return this.whole(sentence.lexicon.goal(sort, mood));
  }

  private get position(): number {
    return this.currIdx + 1;
  }

  private seek(position: number): void {
    this.currIdx = position - 1;
  }

  private readonly whole = this.RULE("whole", (goal: Goal): readonly Reading[] => {
    const readings = this.SUBRULE(this.phrase, { ARGS: [goal] });
    // Which reading is whole is for the caller to say, so no word counts as left over.
    this.ACTION(() => this.seek(this.sentence.lexemes.length));
    return readings;
  });

  /** The readings of a goal at a position: remembered, ruled out by the word there, or else read now. */
  private readingsOf(goal: Goal, position: number): readonly Reading[] {
    const known = this.chart[goal.id]?.[position];
    if (known) return known;
    if (!goal.tries && !NOMINALS.has(goal.sort)) return this.sentence.leaf(goal.sort, position);
    if (!this.sentence.opens(goal, position)) return NONE;
    this.seek(position);
    return this.SUBRULE(this.phrase, { ARGS: [goal] });
  }

  private readonly phrase = this.RULE("phrase", (goal: Goal): readonly Reading[] => {
    if (this.RECORDING_PHASE) return NONE;
    const start = this.position;
    const found: Reading[] = [];
    const readings = this.chart[goal.id] ?? [];
    this.chart[goal.id] = readings;
    // A phrase that begins with itself finds nothing here; its suffix trie carries it on.
    readings[start] = NONE;
    if (goal.tries) this.SUBRULE(this.category, { ARGS: [goal, goal.tries, found] });
    else this.SUBRULE(this.nominal, { ARGS: [{ start, position: start, qualifiers: [], found }, goal] });
    readings[start] = found.length > 1 ? found.sort((a, b) => b.end - a.end) : found;
    return found;
  });

  private readonly category = this.RULE("category", (goal: Goal, tries: Tries, found: Reading[]): void => {
    if (this.RECORDING_PHASE) return;
    const { start: first, suffix } = tries;
    const start = this.position;
    const begin = (branch: Branch, position: number, filled: readonly Reading[]): void =>
      this.rest({ goal, branch, start, position, filled, negated: false, clitics: NONE, person: goal.person, found });
    const hole = this.sentence.allowances.holes?.get(start);
    if (hole && standsAs(hole, goal.sort)) found.push({ value: hole.value, end: start + 1, bracketed: isClosed(hole) });
    if (this.LA(1).image === "(" && goal.sort in BRACKETED) this.SUBRULE(this.bracketed, { ARGS: [goal, found] });
    begin(first, start, NONE);
    // `found` grows as it is walked, so a suffix may follow a suffix.
    if (!suffix.isEmpty) for (const reading of found) begin(suffix, reading.end, [reading]);
  });

  private readonly bracketed = this.RULE("bracketed", (goal: Goal, found: Reading[]): void => {
    this.CONSUME(Token);
    if (this.RECORDING_PHASE) return;
    const inside = this.sentence.lexicon.goal(
      BRACKETED[goal.sort as Category] as string,
      goal.mood,
      goal.person,
      goal.gap,
    );
    for (const reading of this.readingsOf(inside, this.position))
      if (this.sentence.keysAt(reading.end).includes(")"))
        found.push({ ...reading, end: reading.end + 1, bracketed: true });
  });

  /** Adjectives, a noun, then qualifiers. Each qualifier is tried on the nearest noun first. */
  private readonly nominal = this.RULE("nominal", (nominal: Nominal, goal: Goal): void => {
    if (this.RECORDING_PHASE) return;
    const { noun, qualifiers, position } = nominal;
    const sides =
      goal.sort === "noun"
        ? NONE
        : !noun
          ? [goal.sort === "among" ? "things" : "prefix"]
          : qualifiers.length > 0
            ? ["postfix", "joined"]
            : ["postfix"];
    for (const longer of this.afterNoun(nominal, goal)) this.SUBRULE(this.nominal, { ARGS: [longer, goal] });
    for (const side of sides) {
      for (const longer of this.afterQualifier(
        nominal,
        side,
        this.readingsOf(this.sentence.lexicon.goal(side), position),
      ))
        this.SUBRULE2(this.nominal, { ARGS: [longer, goal] });
    }
    this.finishNominal(nominal);
  });

  /** The rest of a phrase: a word, a verb or a slot, and so on; or nothing, if a form ends here. */
  private rest(walk: Walk): void {
    const { words, verbs, slots, endings } = walk.branch.edges;
    if (this.sentence.allowances.others && ++steps > MOST_STEPS) return;
    this.reach(walk);
    if (words.size > 0) this.afterWord(walk, words);
    if (verbs.size > 0) this.afterVerb(walk, verbs);
    for (const edge of slots) this.afterSlot(walk, edge);
    if (endings.length > 0) this.finish(walk);
  }

  private afterWord(walk: Walk, words: Branch["words"]): void {
    for (const { keys, end } of this.sentence.detoursAt(walk.position)) {
      if (!words.has(keys[0] ?? "")) continue;
      let reached = [walk.branch];
      for (const key of keys) reached = reached.flatMap((each) => each.words.get(key) ?? []);
      for (const branch of reached) this.rest(moved(walk, branch, end));
    }
    for (const key of this.sentence.keysAt(walk.position))
      for (const branch of words.get(key) ?? NONE) this.rest(moved(walk, branch, walk.position + 1));
  }

  private afterVerb(walk: Walk, verbs: Branch["verbs"]): void {
    const { position, goal, start, filled, person, found } = walk;
    for (const [mood, lemmas] of verbs)
      for (const group of this.sentence.verbsAt(position, mood, goal.person)) {
        const branch = lemmas.get(group.lemma);
        if (!branch) continue;
        const [negated, clitics] = [walk.negated || group.negated, [...walk.clitics, ...group.clitics]];
        this.rest({ goal, branch, start, position: position + group.length, filled, negated, clitics, person, found });
      }
  }

  private afterSlot(walk: Walk, edge: SlotEdge): void {
    const { slot, next } = edge;
    for (const reading of this.readingsOf(edge.goal ?? this.goalOf(edge, walk), walk.position)) {
      if (!suits(slot, reading, walk.goal.sort)) continue;
      const person = slot.marks.includes("subject") ? personOf(reading.value) : walk.person;
      const { goal, start, negated, clitics, found } = walk;
      const filled = [...walk.filled, reading];
      this.rest({ goal, branch: next, start, position: reading.end, filled, negated, clitics, person, found });
    }
  }

  private reach({ position, branch, goal, start }: Walk): void {
    if (position > this.frontier.position) this.frontier = { position, walks: [] };
    if (position === this.frontier.position)
      this.frontier.walks.push({ branch, sort: goal.sort, start, person: goal.person });
  }

  private goalOf(edge: SlotEdge, { goal, person }: Walk): Goal {
    const { sort, mood: own, marks } = edge.slot;
    const { lexicon } = this.sentence;
    if (!MOODED.has(sort)) {
      edge.goal = lexicon.goal(sort);
      return edge.goal;
    }
    const mood = own ?? goal.mood;
    // Agreement tells "Each player draws, then discards" from "Each player draws, then discard".
    const agrees = mood === "present" && sort !== "pattern" && sort !== "predicate";
    return lexicon.goal(sort, mood, agrees ? person : undefined, marks.includes("gap"));
  }

  private finish(walk: Walk): void {
    const { lexicon, allowances } = this.sentence;
    const { vocabulary } = lexicon;
    for (const form of walk.branch.endings) {
      const { row } = form;
      if (row.loose && !allowances.loose) continue;
      const built = build(
        form,
        walk.goal.sort,
        walk,
        this.sentence.span(walk.start, walk.position),
        walk.position,
        lexicon,
      );
      const own = row.weight || row.loose ? [row] : NONE;
      const reading =
        built && allowances.others
          ? { ...built, rows: [...walk.filled.flatMap(({ rows }) => rows ?? NONE), ...own] }
          : built;
      const node = reading?.value as Node;
      if (!reading || row.requires?.(node, lexicon) === false) continue;
      const made = allowances.mismatches ? [] : row.make ? nodesOf(node) : row.node ? [node] : [];
      if (!made.some((each) => mismatchOf(each, vocabulary))) keep(walk.found, reading, walk.goal.sort, vocabulary);
    }
  }

  private afterNoun(nominal: Nominal, goal: Goal): Nominal[] {
    if (nominal.noun || goal.sort === "among") return [];
    const { loose, others, holes } = this.sentence.allowances;
    const hole = holes?.get(nominal.position);
    const heads: readonly Reading[] = [
      ...(hole ? [{ value: hole.value, end: nominal.position + 1 }] : NONE),
      ...(others ? this.readingsOf(this.sentence.lexicon.goal("head"), nominal.position) : NONE),
    ];
    const described = heads.flatMap(({ value, end, rows = NONE }): Nominal[] => {
      if (typeof value !== "object" || value.type !== "description") return [];
      const { type: _, span: __, qualifiers, ...noun } = value;
      const all = { qualifiers: [...nominal.qualifiers, ...qualifiers], rows: [...(nominal.rows ?? NONE), ...rows] };
      // A phrase for a noun is in the plural if it ends as one does.
      const plural = /[sx]$/.test(this.sentence.lexemes[end - 1]?.key ?? "");
      return [{ ...nominal, ...all, position: end, noun: hole ? noun : { ...noun, plural, singular: !plural } }];
    });
    const nouns = (["kind", "name"] as const).flatMap((leaf) =>
      this.sentence
        .leaf(leaf, nominal.position)
        .filter(({ qualifier }) => loose || qualifier?.type !== "valued")
        .map(({ value, end, singular = true, plural = true, qualifier }) => ({
          ...nominal,
          qualifiers: qualifier ? [...nominal.qualifiers, { ...qualifier }] : nominal.qualifiers,
          position: end,
          noun: { [leaf]: value, singular, plural },
        })),
    );
    return [...nouns, ...described];
  }

  private afterQualifier(nominal: Nominal, side: string, readings: readonly Reading[]): Nominal[] {
    const { lexicon, allowances } = this.sentence;
    return readings.flatMap(({ value, end, rows: own }): Nominal[] => {
      const node = value as Node;
      const rows = own && [...(nominal.rows ?? NONE), ...own];
      if (side === "things") {
        return isGroup(node) && isThings(node) ? [{ ...nominal, rows, position: end, noun: { among: node } }] : [];
      }
      const kind =
        nominal.noun && kindOfDescription({ type: "description", qualifiers: [], ...nominal.noun }, lexicon.vocabulary);
      // A phrase gives the qualifiers of its meaning, with the kind that they are for.
      const added = node.type === "description" ? node.qualifiers : [node as Qualifier];
      if (kind && node.type === "description" && !overlaps(lexicon.vocabulary, kind, node.kind ?? "thing")) return [];
      if (kind && !allowances.mismatches && added.some((each) => qualifierMismatch(each, kind, lexicon.vocabulary)))
        return [];
      // An earlier way to this word has already tried all that can follow it.
      if (
        nominal.noun &&
        nominal.found.some(
          (other) =>
            other.end === end &&
            kindOfDescription(other.value as Description, lexicon.vocabulary) === kind &&
            weightOf(other.rows) <= weightOf(rows),
        )
      )
        return [];
      return [{ ...nominal, rows, position: end, qualifiers: [...nominal.qualifiers, ...added] }];
    });
  }

  private finishNominal({ noun, qualifiers, rows, start, position, found }: Nominal): void {
    if (!noun) return;
    const { vocabulary } = this.sentence.lexicon;
    const { singular = true, plural = true, ...head } = noun;
    const value: Description = {
      type: "description",
      ...head,
      qualifiers: inCanonicalOrder(qualifiers, vocabulary),
      span: this.sentence.span(start, position),
    };
    if (this.sentence.allowances.mismatches || !mismatchOf(value, vocabulary))
      keep(
        found,
        { value, end: position, singular, plural, rows: this.sentence.allowances.others && (rows ?? NONE) },
        "description",
        vocabulary,
      );
  }
}

/** A phrase's meaning is read while its sentence is, so each depth has a parser. */
const parsers: SentenceParser[] = [];
let depth = 0;

function parse(sentence: Sentence, sort: string, mood?: Mood): { readings: readonly Reading[]; frontier: Frontier } {
  if (depth === 0) steps = 0;
  parsers[depth] ??= new SentenceParser();
  const parser = parsers[depth++] as SentenceParser;
  try {
    const readings = parser.read(sentence, sort, mood);
    const [longest] = readings;
    const { frontier } = parser;
    if (longest && longest.end > frontier.position) Object.assign(frontier, { position: longest.end, walks: [] });
    return { readings, frontier };
  } finally {
    depth--;
  }
}

/** Every reading that is kept of all of a sentence, lightest first. A search that was cut short gives none. */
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

/** Reads all of a sentence as one phrase of a category. */
export function parseSentence(sentence: Sentence, sort: string): Parsed {
  const { readings, frontier } = parse(sentence, sort);
  const [longest] = readings;
  return { node: longest?.end === sentence.lexemes.length ? (longest.value as Node) : undefined, frontier };
}
