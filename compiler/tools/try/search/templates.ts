// Borrows starting points for `try` from existing scenarios, by putting the card under test in place of a similar card.
import { subjectSlot } from "../../../../grammar/lexicon/verb-layout.ts";
import { cached } from "../../../../grammar/memo.ts";
import { instructionsOf, isCondition, joinedIn, nodesOf } from "../../../../grammar/nodes.ts";
import type { Argument, Condition, Node, Step, Things } from "../../../../grammar/tree.ts";
import { factsOf, type Fact as StatedFact } from "../../../check/facts.ts";
import { Reporter } from "../../../diagnostics/diagnostic.ts";
import { CardReader, linkedName } from "../../../load/cards.ts";
import { folded } from "../../../load/data.ts";
import type { CardDefinition, Prose, ScenarioDefinition } from "../../../load/definitions.ts";
import { loadScenarios } from "../../../load/scenarios.ts";
import { cardTexts } from "../../../print/text/card-text.ts";
import { checkInScenario } from "../../scenarios/words.ts";
import {
  type CallArgument,
  type Fact,
  type Move,
  type Ref,
  type Replay,
  refsIn,
  type VerbCall,
  withRefs,
} from "../replay/replay.ts";
import type { PackProfile } from "./pack-profile.ts";

export interface Template extends Replay {
  readonly hints: ReadonlySet<string>;
}

const MOST_TEMPLATES = 6;

function refsOf(node: Things | undefined): Ref[] {
  const all = node ? joinedIn(node) : [];
  return all.flatMap((each) => (each.type === "name" ? { name: each.name, copy: each.copy ?? 1 } : []));
}

function argumentOf(node: Argument | undefined): CallArgument | undefined {
  if (node?.type === "number") return node.value;
  if (node?.type === "period") return { period: node.kind };
  if (node?.type === "zone") return { zone: node.zone, holder: refsOf(node.owner)[0] };
  return node?.type === "name" ? refsOf(node)[0] : undefined;
}

function stated(fact: StatedFact): Fact[] {
  const things = refsOf(fact.thing);
  if (fact.fact === "zone") {
    const pile = { zone: fact.zone.zone, holder: refsOf(fact.zone.owner)[0] };
    return things.map((thing) => ({ type: "zone", thing, pile }));
  }
  if (fact.fact === "place")
    return refsOf(fact.place).flatMap((place) => things.map((thing): Fact => ({ type: "place", thing, place })));
  if (fact.fact !== "value")
    return refsOf(fact.player).flatMap((player) => things.map((thing): Fact => ({ type: fact.fact, thing, player })));
  const { property, value: node } = fact;
  const value = typeof node === "boolean" ? node : "value" in node ? node.value : refsOf(node as Things)[0];
  if (value === undefined) return [];
  return (fact.thing ? things : [undefined]).map((thing) => ({ type: "value", thing, property, value }));
}

export class Templates {
  /** For each card, the scenarios whose `given` mentions it, with a score for how much each is about it. */
  private readonly mentioned = new Map<CardDefinition, (readonly [scenario: ScenarioDefinition, score: number])[]>();
  private readonly byScenario = new Map<ScenarioDefinition, Template>();

  /** Loads the parents' scenarios too. A scenario is parsed only when it is used. */
  constructor(private readonly profile: PackProfile) {
    const { definitions } = profile.pack;
    const all: ScenarioDefinition[] = [];
    loadScenarios(
      { definitions: { ...definitions, scenarios: all }, reporter: new Reporter() },
      new CardReader(definitions),
    );
    const textOf = (texts: readonly Prose[]): string => folded(texts.map(({ written }) => written.text).join(" "));
    const spellings = profile.cards.map((card) =>
      Object.values(profile.pack.vocabulary.names.get(card.id)?.noun ?? {}).map(({ singular }) => folded(singular)),
    );
    for (const scenario of all.filter(({ cards }) => cards.length === 0)) {
      const moves = scenario.steps.flatMap((step) => (step.type === "do" || step.type === "force" ? step.prose : []));
      const [title, given, steps] = [folded(scenario.written.text), textOf(scenario.given), textOf(moves)];
      for (const [index, card] of profile.cards.entries()) {
        const has = (text: string): number => Number(spellings[index]?.some((name) => text.includes(name)));
        if (has(given))
          cached(this.mentioned, card, () => []).push([scenario, has(title) + has(steps) - Number(scenario.setup) / 2]);
      }
    }
  }

  private sentences({ players }: ScenarioDefinition, text: Prose): Node[] {
    const { pack } = this.profile;
    const read = pack.texts.get(text.written) ?? checkInScenario(pack, players, text);
    return (read?.block.lines.flat() ?? []) as Node[];
  }

  /** Only calls whose arguments are all names or numbers can be borrowed. */
  private callsIn(step: Step): VerbCall[] {
    return instructionsOf(step).flatMap((node) => {
      const [action, doer] = node.type === "by" ? [node.body, refsOf(node.subject)[0]] : [node, undefined];
      if (action.type !== "action" || (node.type === "by" && !doer) || action.source) return [];
      const word = this.profile.pack.vocabulary.verbs.get(action.verb);
      const slot = subjectSlot(word?.wordings[action.wording]);
      const args = (word?.slots ?? []).map(({ sort }, index) =>
        index === slot ? doer : !action.args[index] && sort === "number" ? 1 : argumentOf(action.args[index]),
      );
      const first = subjectSlot(word?.wordings[0]);
      const actor = first !== undefined ? (args[first] as Ref) : slot === undefined ? doer : undefined;
      return args.includes(undefined) ? [] : { verb: action.verb, doer: actor, args };
    });
  }

  private replayOf(scenario: ScenarioDefinition): Template {
    const { players, seed = "", setup, phase, options } = scenario;
    const facts = scenario.given
      .flatMap((text) => this.sentences(scenario, text) as (Condition | Step)[])
      .flatMap((sentence): Fact[] =>
        isCondition(sentence)
          ? (factsOf(sentence) ?? []).flatMap(stated)
          : this.callsIn(sentence).map((call) => ({ type: "call", call })),
      );
    const hints = new Set<string>();
    const moves = scenario.steps.flatMap((step): Move[] => {
      if (step.type !== "do" && step.type !== "force") return [];
      const sentences = this.sentences(scenario, step.prose);
      for (const node of sentences.flatMap(nodesOf))
        if (node.type === "name" || node.type === "action") hints.add(node.type === "name" ? node.name : node.verb);
      const calls = step.type === "do" ? [undefined] : sentences.flatMap((each) => this.callsIn(each as Step));
      return calls.map((call) => ({ call, answers: [], rolls: [] }));
    });
    return { position: { players, options: Object.fromEntries(options), seed, setup, phase, facts }, moves, hints };
  }

  /** The names that a card mentions, by property, so that the original's can be swapped for the new card's. */
  private mentions(card: CardDefinition): Map<string, string[]> {
    const { profile } = this;
    const names = [...card.values].map(([property, given]): [string, string[]] => {
      if (given.sort === "link") return [property, [linkedName(profile.pack.definitions, given.written) ?? []].flat()];
      const nodes = given.sort === "description" || given.sort === "event" ? profile.nodesIn(given) : [];
      return [property, nodes.flatMap((node) => ("name" in node ? (node.name ?? []) : []))];
    });
    return new Map(names);
  }

  /** Cards to swap too: two of different kinds are a pair if they alone share a number, like a riddle and its key. */
  private partners(
    { position }: Template,
    original: CardDefinition,
    card: CardDefinition,
  ): (readonly [ours: CardDefinition, theirs: CardDefinition])[] {
    const { profile } = this;
    const plain = ({ values }: CardDefinition, property: string): unknown => {
      const given = values.get(property);
      return given?.sort === "plain" ? given.value : undefined;
    };
    const alone = (kind: string, property: string, like: CardDefinition): CardDefinition | undefined => {
      const [first, second] = profile
        .cardsOf(kind)
        .filter((each) => each.kind === kind && plain(each, property) === plain(like, property));
      return second || typeof plain(like, property) !== "number" ? undefined : first;
    };
    const others = refsIn(position.facts).flatMap(({ name }) => profile.pack.definitions.cards.get(name) ?? []);
    return others.flatMap((theirs) =>
      [...theirs.values.keys()].flatMap((property) => {
        const isPartner = theirs.kind !== original.kind && alone(theirs.kind, property, original) === theirs;
        const ours = isPartner && alone(theirs.kind, property, card);
        return ours ? [[ours, theirs] as const] : [];
      }),
    );
  }

  private inPlaceOf(replay: Template, original: CardDefinition, card: CardDefinition): Template {
    const { cards, board } = this.profile.pack.definitions;
    const swaps = new Map<string, string>();
    for (const [ours, theirs] of [[card, original] as const, ...this.partners(replay, original, card)]) {
      const own = this.mentions(ours);
      const pairs = [...this.mentions(theirs)].flatMap(([property, names]) =>
        names.map((name, index) => [name, own.get(property)?.[index]]),
      );
      for (const [name, other] of [[theirs.id, ours.id], ...pairs])
        if (name && other && !swaps.has(name) && !swaps.has(other)) swaps.set(name, other).set(other, name);
    }
    const swap = ({ name, copy }: Ref): Ref => ({
      name: swaps.get(name) ?? name,
      copy: swaps.has(name) && this.profile.is(cards.get(name)?.kind ?? "place", "place") ? 1 : copy,
    });
    const { position, moves } = withRefs({ position: replay.position, moves: replay.moves }, swap);
    const isOnBoard = (id: string): boolean => board?.sites.some(({ name }) => name === id) === true;
    const laying = [...swaps]
      .filter(([old, id]) => !position.setup && isOnBoard(old) && !isOnBoard(id))
      .map(
        (pair): Fact => ({
          type: "call",
          call: { verb: "exchange", args: pair.toReversed().map((name) => ({ name, copy: 1 })) },
        }),
      );
    return {
      position: { ...position, facts: [...laying, ...position.facts] },
      moves,
      hints: new Set([...replay.hints].map((hint) => swaps.get(hint) ?? hint)),
    };
  }

  private likeness(original: CardDefinition, card: CardDefinition): number {
    const { profile } = this;
    if (!profile.is(card.kind, original.kind) && !profile.is(original.kind, card.kind)) return 0;
    const traits = (each: CardDefinition): Set<string> =>
      new Set([
        ...profile.wordsOf(each),
        ...cardTexts(each).map(({ sort }) => `a text of ${sort}`),
        ...[...each.values].map(([id, given]) =>
          given.sort === "plain" && typeof given.value === "string" ? given.value : id,
        ),
      ]);
    const [ours, theirs] = [traits(card), traits(original)];
    const shared = [...ours].filter((trait) => theirs.has(trait)).length;
    return (original.kind === card.kind ? 1 : 0.5) + (3 * shared) / (ours.size + theirs.size - shared || 1);
  }

  /** The best templates for a card: those from scenarios that are about the most similar cards. */
  of(card: CardDefinition): Template[] {
    const pairs = [...this.mentioned].flatMap(([original, scenarios]) => {
      const likeness = this.likeness(original, card);
      return likeness > 0
        ? scenarios.map(([scenario, score]) => ({ scenario, original, score: score + likeness }))
        : [];
    });
    const found = new Map<ScenarioDefinition, Template>();
    for (const { scenario, original } of pairs.sort((a, b) => b.score - a.score)) {
      if (found.size === MOST_TEMPLATES) break;
      const replay = cached(this.byScenario, scenario, () => this.replayOf(scenario));
      if (!found.has(scenario) && refsIn(replay.position.facts).some(({ name }) => name === original.id))
        found.set(scenario, this.inPlaceOf(replay, original, card));
    }
    return [...found.values()];
  }
}
