// The parser. One Chevrotain grammar serves every pack and language: the lexicon's tries steer its rules.
//
// Prose is ambiguous, so a rule gives every reading that starts at its position, longest first, and remembers them.
// The phrase around it takes the first that lets it go on, which is how the longest phrase that fits wins.
import { EmbeddedActionsParser, type ILookaheadStrategy } from "chevrotain";
import type { Mood, Person } from "../language.ts";
import type { Branch, SlotEdge } from "../lexicon/trie.ts";
import { BRACKETED, type Category, MOODED } from "../phrases.ts";
import { type Description, isThings, type Node, nodesOf, type Qualifier } from "../tree.ts";
import { isPlural, kindOfDescription, misfitOf, qualifierMisfit } from "../typing.ts";
import { TOKEN_TYPES, Token } from "../words.ts";
import { isGroup } from "./combining.ts";
import { build, type Gathered, inCanonicalOrder, keep, type Reading } from "./readings.ts";
import type { Sentence } from "./sentence.ts";

/** What is asked for at a position. */
export interface Goal {
  readonly sort: string;
  readonly mood: Mood;
  readonly person?: Person | undefined;
  readonly gap?: boolean;
}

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

const PLAIN = (sort: string): Goal => ({ sort, mood: "imperative" });
const [PREFIX, POSTFIX, JOINED, THINGS] = [PLAIN("prefix"), PLAIN("postfix"), PLAIN("joined"), PLAIN("things")];

function personOf(subject: Reading["value"]): Person | undefined {
  if (
    typeof subject !== "object" ||
    !isThings(subject) ||
    ["pronoun", "label", "pair", "implied"].includes(subject.type)
  )
    return undefined;
  return subject.type === "you" ? "you" : isPlural(subject) ? "many" : "one";
}

function suits({ marks }: SlotEdge["slot"], { value, negated, singular, plural }: Reading, sort: string): boolean {
  if (negated && sort !== "pattern" && !marks.includes("negatable")) return false;
  if (marks.includes("none")) return typeof value === "object" && value.type === "selection" && value.quantity === "no";
  return !(marks.includes("only-plural") && !plural) && !(marks.includes("only-singular") && !singular);
}

class SentenceParser extends EmbeddedActionsParser {
  frontier: Frontier = { position: 0, walks: [] };
  private sentence!: Sentence;
  private chart: Map<string, readonly Reading[]>[] = [];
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
    return this.phrase(PLAIN(sort));
  }

  private get position(): number {
    return this.currIdx + 1;
  }

  /** Tries each of several ways to go on, from the position that `from` gives it. */
  private fork<Way>(ways: () => readonly Way[], from: (way: Way) => number, follow: (way: Way) => void): void {
    if (this.RECORDING_PHASE) return follow(undefined as Way);
    for (const way of ways()) {
      this.currIdx = from(way) - 1;
      follow(way);
    }
  }

  private readonly phrase = this.RULE("phrase", (goal: Goal): readonly Reading[] => {
    const start = this.position;
    const name = this.ACTION(() => `${goal.sort} ${goal.mood} ${goal.person} ${goal.gap}`);
    const known = this.ACTION(() => this.chart[start]?.get(name));
    if (!this.RECORDING_PHASE && known) return known;
    const found: Reading[] = [];
    // A phrase that begins with itself finds nothing here; its suffix trie carries it on.
    this.ACTION(() => {
      this.chart[start] = (this.chart[start] ?? new Map()).set(name, []);
    });
    this.OR([
      {
        GATE: () => NOMINALS.has(goal.sort),
        ALT: () => this.SUBRULE(this.nominal, { ARGS: [{ start, position: start, qualifiers: [], found }, goal] }),
      },
      {
        GATE: () => this.sentence.lexicon.formsOf(goal.sort) !== undefined,
        ALT: () => this.SUBRULE(this.category, { ARGS: [goal, found] }),
      },
      { ALT: () => this.ACTION(() => found.push(...this.sentence.leaf(goal.sort, start))) },
    ]);
    this.ACTION(() =>
      this.chart[start]?.set(
        name,
        found.sort((a, b) => b.end - a.end),
      ),
    );
    return found;
  });

  private readonly category = this.RULE("category", (goal: Goal, found: Reading[]): void => {
    const start = this.position;
    const tries = this.ACTION(() => this.sentence.lexicon.triesOf(goal.sort, goal.mood, goal.gap ?? false));
    const walk = (branch: Branch, position: number, filled: Reading[]): Walk => ({
      goal,
      branch,
      start,
      position,
      filled,
      negated: false,
      clitics: [],
      person: goal?.person,
      found,
    });
    this.OPTION({
      GATE: () => goal.sort in BRACKETED && this.LA(1).image === "(",
      DEF: () => this.SUBRULE(this.bracketed, { ARGS: [goal, found] }),
    });
    this.fork(
      () => [walk(tries.start, start, [])],
      () => start,
      (first) => this.SUBRULE(this.rest, { ARGS: [first] }),
    );
    // `found` grows as it is walked, so a suffix may follow a suffix.
    this.fork(
      () => (tries.suffix.isEmpty ? [] : found),
      ({ end }) => end,
      (first) => this.SUBRULE2(this.rest, { ARGS: [this.ACTION(() => walk(tries.suffix, first.end, [first]))] }),
    );
  });

  private readonly bracketed = this.RULE("bracketed", (goal: Goal, found: Reading[]): void => {
    this.CONSUME(Token);
    const inside = this.SUBRULE(this.phrase, {
      ARGS: [this.ACTION(() => ({ ...goal, sort: BRACKETED[goal.sort as Category] as string }))],
    });
    this.fork(
      () => inside.filter(({ end }) => this.sentence.keysAt(end).includes(")")),
      ({ end }) => end,
      (reading) => {
        this.CONSUME2(Token);
        this.ACTION(() => found.push({ ...reading, end: this.position, bracketed: true }));
      },
    );
  });

  /** The rest of a phrase: a word, a verb or a slot, and so on; or nothing, if a form ends here. */
  private readonly rest = this.RULE("rest", (walk: Walk): void => {
    const here = (): number => walk.position;
    this.ACTION(() => this.reach(walk));
    this.fork(
      () => this.afterWord(walk),
      here,
      (next) => {
        this.CONSUME(Token);
        this.SUBRULE(this.rest, { ARGS: [next] });
      },
    );
    this.fork(
      () => this.afterVerb(walk),
      ({ position }) => position,
      (next) => this.SUBRULE2(this.rest, { ARGS: [next] }),
    );
    this.fork(
      () => walk.branch.slots,
      here,
      (edge) => {
        const readings = this.SUBRULE(this.phrase, { ARGS: [this.ACTION(() => this.goalOf(edge, walk))] });
        this.fork(
          () => this.afterSlot(walk, edge, readings),
          ({ position }) => position,
          (next) => this.SUBRULE3(this.rest, { ARGS: [next] }),
        );
      },
    );
    this.ACTION(() => this.finish(walk));
  });

  /** Adjectives, a noun, then qualifiers. Each qualifier is tried on the nearest noun first. */
  private readonly nominal = this.RULE("nominal", (nominal: Nominal, goal: Goal): void => {
    const side = (): Goal[] =>
      goal.sort === "noun"
        ? []
        : nominal.noun
          ? nominal.qualifiers.length > 0
            ? [POSTFIX, JOINED]
            : [POSTFIX]
          : [goal.sort === "among" ? THINGS : PREFIX];
    const next = ({ position }: Nominal): number => position;
    this.fork(
      () => this.afterNoun(nominal, goal),
      next,
      (longer) => this.SUBRULE(this.nominal, { ARGS: [longer, goal] }),
    );
    this.fork(
      side,
      () => nominal.position,
      (wanted) => {
        const readings = this.SUBRULE(this.phrase, { ARGS: [wanted] });
        this.fork(
          () => this.afterQualifier(nominal, wanted, readings),
          next,
          (longer) => this.SUBRULE2(this.nominal, { ARGS: [longer, goal] }),
        );
      },
    );
    this.ACTION(() => this.finishNominal(nominal));
  });

  private reach({ position, branch, goal, start }: Walk): void {
    if (position > this.frontier.position) this.frontier = { position, walks: [] };
    if (position === this.frontier.position) this.frontier.walks.push({ branch, sort: goal.sort, start });
  }

  private afterWord(walk: Walk): Walk[] {
    const branches = this.sentence.keysAt(walk.position).flatMap((key) => walk.branch.words.get(key) ?? []);
    return branches.map((branch) => ({ ...walk, branch, position: walk.position + 1 }));
  }

  private afterVerb(walk: Walk): Walk[] {
    const walks: Walk[] = [];
    for (const [mood, lemmas] of walk.branch.verbs) {
      for (const { lemma, length, negated, clitics } of this.sentence.verbsAt(walk.position, mood, walk.goal.person)) {
        const branch = lemmas.get(lemma);
        if (branch)
          walks.push({
            ...walk,
            branch,
            position: walk.position + length,
            negated: negated || walk.negated,
            clitics: [...walk.clitics, ...clitics],
          });
      }
    }
    return walks;
  }

  private goalOf({ slot }: SlotEdge, { goal, person }: Walk): Goal {
    if (!MOODED.has(slot.sort)) return PLAIN(slot.sort);
    const mood = slot.mood ?? goal.mood;
    // Agreement tells "Each player draws, then discards" from "Each player draws, then discard".
    const agrees = mood === "present" && slot.sort !== "pattern" && slot.sort !== "predicate";
    return { sort: slot.sort, mood, person: agrees ? person : undefined, gap: slot.marks.includes("gap") };
  }

  private afterSlot(walk: Walk, { slot, next }: SlotEdge, readings: readonly Reading[]): Walk[] {
    return readings
      .filter((reading) => suits(slot, reading, walk.goal.sort))
      .map((reading) => {
        const person = slot.marks.includes("subject") ? personOf(reading.value) : walk.person;
        return { ...walk, branch: next, position: reading.end, filled: [...walk.filled, reading], person };
      });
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
      if (!reading || row.requires?.(node) === false) continue;
      const made = allowances.misfits ? [] : row.make ? nodesOf(node) : row.node ? [node] : [];
      if (!made.some((each) => misfitOf(each, vocabulary))) keep(walk.found, reading, walk.goal.sort, vocabulary);
    }
  }

  private afterNoun(nominal: Nominal, goal: Goal): Nominal[] {
    if (nominal.noun || goal.sort === "among") return [];
    return (["kind", "name"] as const).flatMap((leaf) =>
      this.sentence.leaf(leaf, nominal.position).map(({ value, end, singular = true, plural = true, qualifier }) => ({
        ...nominal,
        qualifiers: qualifier ? [...nominal.qualifiers, { ...qualifier }] : nominal.qualifiers,
        position: end,
        noun: { [leaf]: value, singular, plural },
      })),
    );
  }

  private afterQualifier(nominal: Nominal, wanted: Goal, readings: readonly Reading[]): Nominal[] {
    const { lexicon, allowances } = this.sentence;
    return readings.flatMap(({ value, end }): Nominal[] => {
      const node = value as Node;
      if (wanted === THINGS) {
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
