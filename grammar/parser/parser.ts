// The parser. One Chevrotain grammar serves every pack and language: the lexicon's tries steer its rules.
//
// Prose is ambiguous, so a rule gives every reading that starts at its position, longest first, and remembers them.
// The phrase around it takes the first that lets it go on, which is how the longest phrase that fits wins.
import { EmbeddedActionsParser, type ILookaheadStrategy } from "chevrotain";
import type { Person } from "../language.ts";
import type { Goal, Tries } from "../lexicon/lexicon.ts";
import type { Branch, SlotEdge } from "../lexicon/trie.ts";
import { isPlural, isThings, nodesOf } from "../nodes.ts";
import { BRACKETED, type Category, MOODED } from "../phrases.ts";
import type { Description, Node, Qualifier } from "../tree.ts";
import { kindOfDescription, misfitOf, qualifierMisfit } from "../typing.ts";
import { TOKEN_TYPES, Token } from "../words.ts";
import { isGroup } from "./combining.ts";
import { build, type Gathered, inCanonicalOrder, keep, type Reading } from "./readings.ts";
import type { Sentence } from "./sentence.ts";

/** A phrase that is part read. */
interface Walk extends Gathered {
  readonly goal: Goal;
  readonly branch: Branch;
  readonly start: number;
  readonly position: number;
  readonly person: Person | undefined;
  readonly found: Reading[];
}

/** A noun phrase that is part read. Before its noun, it has no `noun`. */
interface Nominal {
  readonly start: number;
  readonly position: number;
  readonly noun?: Pick<Description, "kind" | "name" | "among"> & Pick<Reading, "singular" | "plural">;
  readonly qualifiers: readonly Qualifier[];
  readonly found: Reading[];
}

/** Where reading stopped, and the phrases that were under way there. */
export interface Frontier {
  position: number;
  walks: { readonly branch: Branch; readonly sort: string; readonly start: number }[];
}

// Any word may start any rule, so only gates decide.
const GATES_ALONE: ILookaheadStrategy = {
  validate: () => [],
  buildLookaheadForOptional: () => () => true,
  buildLookaheadForAlternation: () => (alternatives) => alternatives?.findIndex(({ GATE }) => GATE?.() ?? true),
};

const NOMINALS: ReadonlySet<string> = new Set(["description", "noun", "among"]);

const NONE: readonly never[] = [];

function personOf(subject: Reading["value"]): Person | undefined {
  if (
    typeof subject !== "object" ||
    !isThings(subject) ||
    ["pronoun", "label", "pair", "implied"].includes(subject.type)
  )
    return undefined;
  return subject.type === "you" ? "you" : isPlural(subject) ? "many" : "one";
}

function suits(
  { marks }: SlotEdge["slot"],
  { value, negated, singular, plural, qualifier }: Reading,
  sort: string,
): boolean {
  if (qualifier?.type === "valued") return false;
  if (negated && sort !== "pattern" && !marks.includes("negatable")) return false;
  if (marks.includes("none")) return typeof value === "object" && value.type === "selection" && value.quantity === "no";
  return !(marks.includes("only-plural") && !plural) && !(marks.includes("only-singular") && !singular);
}

/** The readings of one goal at each position. */
type Chart = (readonly Reading[] | undefined)[][];

class SentenceParser extends EmbeddedActionsParser {
  frontier: Frontier = { position: 0, walks: [] };
  private sentence!: Sentence;
  private chart: Chart = [];
  declare private currIdx: number;

  constructor() {
    super(TOKEN_TYPES, { lookaheadStrategy: GATES_ALONE, skipValidations: true });
    this.performSelfAnalysis();
  }

  read(sentence: Sentence, sort: string): readonly Reading[] {
    this.input = sentence.lexemes.map(({ token }) => token);
    this.sentence = sentence;
    this.chart = [];
    this.frontier = { position: 0, walks: [] };
    return this.whole(sentence.lexicon.goal(sort));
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
    const { sentence } = this;
    const { position, goal, start, filled, negated, clitics, person, found } = walk;
    const { words, verbs, slots, endings } = walk.branch.edges;
    this.reach(walk);
    for (const key of sentence.keysAt(position)) {
      for (const branch of words.get(key) ?? NONE)
        this.rest({ goal, branch, start, position: position + 1, filled, negated, clitics, person, found });
    }
    for (const [mood, lemmas] of verbs) {
      for (const group of sentence.verbsAt(position, mood, goal.person)) {
        const branch = lemmas.get(group.lemma);
        if (branch)
          this.rest({
            goal,
            branch,
            start,
            position: position + group.length,
            filled,
            negated: negated || group.negated,
            clitics: [...clitics, ...group.clitics],
            person,
            found,
          });
      }
    }
    for (const { slot, next: branch } of slots) {
      for (const reading of this.readingsOf(this.goalOf(slot, walk), position)) {
        if (!suits(slot, reading, goal.sort)) continue;
        const agreed = slot.marks.includes("subject") ? personOf(reading.value) : person;
        this.rest({
          goal,
          branch,
          start,
          position: reading.end,
          filled: [...filled, reading],
          negated,
          clitics,
          person: agreed,
          found,
        });
      }
    }
    if (endings.length > 0) this.finish(walk);
  }

  private reach({ position, branch, goal, start }: Walk): void {
    if (position > this.frontier.position) this.frontier = { position, walks: [] };
    if (position === this.frontier.position) this.frontier.walks.push({ branch, sort: goal.sort, start });
  }

  private goalOf({ sort, mood: own, marks }: SlotEdge["slot"], { goal, person }: Walk): Goal {
    const { lexicon } = this.sentence;
    if (!MOODED.has(sort)) return lexicon.goal(sort);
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
      const reading = build(
        form,
        walk.goal.sort,
        walk,
        this.sentence.span(walk.start, walk.position),
        walk.position,
        lexicon,
      );
      const node = reading?.value as Node;
      if (!reading || row.requires?.(node, lexicon) === false) continue;
      const made = allowances.misfits ? [] : row.make ? nodesOf(node) : row.node ? [node] : [];
      if (!made.some((each) => misfitOf(each, vocabulary))) keep(walk.found, reading, walk.goal.sort, vocabulary);
    }
  }

  private afterNoun(nominal: Nominal, goal: Goal): Nominal[] {
    if (nominal.noun || goal.sort === "among") return [];
    const { loose } = this.sentence.allowances;
    return (["kind", "name"] as const).flatMap((leaf) =>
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
  }

  private afterQualifier(nominal: Nominal, side: string, readings: readonly Reading[]): Nominal[] {
    const { lexicon, allowances } = this.sentence;
    return readings.flatMap(({ value, end }): Nominal[] => {
      const node = value as Node;
      if (side === "things") {
        return isGroup(node) && isThings(node) ? [{ ...nominal, position: end, noun: { among: node } }] : [];
      }
      const kind =
        nominal.noun && kindOfDescription({ type: "description", qualifiers: [], ...nominal.noun }, lexicon.vocabulary);
      if (kind && !allowances.misfits && qualifierMisfit(node as Qualifier, kind, lexicon.vocabulary)) return [];
      // An earlier way to this word has already tried all that can follow it.
      if (
        nominal.noun &&
        nominal.found.some(
          (other) => other.end === end && kindOfDescription(other.value as Description, lexicon.vocabulary) === kind,
        )
      )
        return [];
      return [{ ...nominal, position: end, qualifiers: [...nominal.qualifiers, node as Qualifier] }];
    });
  }

  private finishNominal({ noun, qualifiers, start, position, found }: Nominal): void {
    if (!noun) return;
    const { vocabulary } = this.sentence.lexicon;
    const { singular = true, plural = true, ...head } = noun;
    const value: Description = {
      type: "description",
      ...head,
      qualifiers: inCanonicalOrder(qualifiers, vocabulary),
      span: this.sentence.span(start, position),
    };
    if (this.sentence.allowances.misfits || !misfitOf(value, vocabulary))
      keep(found, { value, end: position, singular, plural }, "description", vocabulary);
  }
}

let parser: SentenceParser | undefined;

export interface Parsed {
  readonly node: Node | undefined;
  readonly frontier: Frontier;
}

/** Reads all of a sentence as one phrase of a category. */
export function parseSentence(sentence: Sentence, sort: string): Parsed {
  parser ??= new SentenceParser();
  const [longest] = parser.read(sentence, sort);
  const { frontier } = parser;
  if (longest && longest.end > frontier.position) Object.assign(frontier, { position: longest.end, walks: [] });
  return { node: longest?.end === sentence.lexemes.length ? (longest.value as Node) : undefined, frontier };
}
