// Shrinks a replay to the fewest moves and facts that still show the card acting, so that its example is easy to read.
import { nodesOf } from "../../../../grammar/nodes.ts";
import type { Thing } from "../../../../runtime/state/thing.ts";
import type { CardDefinition } from "../../../load/definitions.ts";
import type { Part } from "../parts.ts";
import { type Evidence, prove } from "../replay/evidence.ts";
import { type ProbedBuild, play, type ReplayResult } from "../replay/play.ts";
import {
  type Fact,
  type Move,
  movesUpTo,
  type Ref,
  type Replay,
  refKey,
  refOf,
  refsIn,
  type StartPosition,
  thingOf,
} from "../replay/replay.ts";
import { amplified, sizeOf } from "./amplify.ts";
import { fastForwarded, renumbered } from "./fast-forward.ts";
import type { Discovery } from "./index.ts";

const laidBy = (fact: Fact): Ref | undefined =>
  fact.type === "zone" || fact.type === "place" ? fact.thing : undefined;
const isWritable = ({ moves }: ReplayResult): boolean => moves.every(({ call, deed }) => call || deed);

class Shrinker {
  private readonly card: CardDefinition;

  constructor(
    private readonly build: ProbedBuild,
    public replay: Replay,
    private played: ReplayResult,
    private goals: ReadonlyMap<Part, Evidence>,
  ) {
    this.card = played.trace.card;
  }

  /** Keeps a candidate that shows as much with no more events, or in which the `growing` part shows more. */
  accept(candidate: Replay, growing?: Part): boolean {
    const { goals } = this;
    const mostEvents = growing ? Infinity : this.played.events;
    const proof = prove(this.build, this.card, candidate, new Set(goals.keys()), mostEvents);
    if (!proof || (isWritable(this.played) && !isWritable(proof.played))) return false;
    const { played, found } = proof;
    const holds = [...goals].every(([part, { changes, isContrast }]) => {
      const now = found.get(part);
      return now && (isContrast || sizeOf(now.changes) >= sizeOf(changes) + Number(part === growing));
    });
    if (!holds) return false;
    const last = Math.max(...[...found.values()].map(({ move }) => move));
    this.replay = { position: candidate.position, moves: movesUpTo(played.moves, last) };
    this.played = played;
    if (growing) this.goals = found;
    return true;
  }

  amplify(): void {
    for (const [part, { changes, isContrast }] of this.goals) {
      const most = Math.max(1, ...nodesOf(part.sentence).map((node) => (node.type === "number" ? node.value : 0)));
      const positions = isContrast ? [] : amplified(this.played.trace.engine, this.replay.position, changes, most);
      positions.some((position) => this.accept({ ...this.replay, position }, part));
    }
  }

  /** Reduces repeated verb calls to one, and moves apart pieces that share a place. */
  simplify(): void {
    const once = (move: Move): Move =>
      move.call
        ? { ...move, call: { ...move.call, args: move.call.args.map((arg) => (typeof arg === "number" ? 1 : arg)) } }
        : move;
    const isRepeated = ({ call }: Move): boolean =>
      this.played.trace.engine.pack.verbs.some(({ id, oneAtATime }) => oneAtATime && id === call?.verb);
    if (this.replay.moves.some(isRepeated))
      this.accept({ ...this.replay, moves: this.replay.moves.map((move) => (isRepeated(move) ? once(move) : move)) });
    for (const [index, fact] of this.replay.position.facts.entries()) {
      const { position } = this.replay;
      const taken = position.facts.flatMap((each) =>
        each.type === "place" && each !== fact ? refKey(each.place) : [],
      );
      if (fact.type !== "place" || !taken.includes(refKey(fact.place))) continue;
      const { pack, state } = this.played.trace.engine;
      const site = pack.board?.sites[thingOf(this.played.trace.engine, fact.place)?.site ?? -1];
      const near = (site?.neighbours ?? []).flatMap((at) => refOf(state.places[at] as Thing) ?? []);
      const free = near.filter((place) => !taken.includes(refKey(place))).slice(0, 2);
      free.some((place) => this.change({ facts: position.facts.with(index, { ...fact, place }) }));
    }
  }

  change(changes: Partial<StartPosition>): boolean {
    return this.accept({ ...this.replay, position: { ...this.replay.position, ...changes } });
  }

  /** Starts as late as it can: at the last move, or at the one in which the card is first reached. */
  startLater(): void {
    const { replay, build, card } = this;
    const first = Math.min(...[...this.goals.keys()].map((part) => this.played.trace.reached.get(part) ?? 0));
    const starts = new Set([replay.moves.length - 1, first, first - 1, 0].map((done) => Math.max(0, done)));
    for (const done of [...starts].filter((each) => each > 0 || replay.position.setup)) {
      const engine = play(build, card, { ...replay, moves: replay.moves.slice(0, done) }, {})?.trace.engine;
      if (engine && this.accept(fastForwarded(engine, replay, done))) return;
    }
  }

  dropMoves(): void {
    for (let size = Math.max(1, this.replay.moves.length >> 1); size > 0; size >>= 1)
      for (let at = this.replay.moves.length - size - 1; at >= 0; at -= size)
        this.accept({ ...this.replay, moves: this.replay.moves.toSpliced(at, size) });
  }

  /** Facts that are never dropped: where each player stands, and where the card is if it has only one copy. */
  private isFixed(fact: Fact, { facts, players }: StartPosition): boolean {
    const thing = laidBy(fact);
    const last = thing && facts.findLast((each) => laidBy(each)?.name === thing.name);
    const isAlone = facts.filter((each) => laidBy(each)?.name === this.card.id).length === 1;
    return (
      thing !== undefined && (thing.name === this.card.id ? isAlone : players.includes(thing.name) && last === fact)
    );
  }

  /** Tries without some facts. A card that is then nowhere loses its other facts too: no real game has one. */
  private without(dropped: readonly Fact[]): boolean {
    const { position, moves } = this.replay;
    const left = position.facts.filter((fact) => !dropped.includes(fact));
    const laid = new Set(left.flatMap((fact) => laidBy(fact) ?? []).map(refKey));
    const gone = new Set(dropped.flatMap((fact) => laidBy(fact) ?? []).map(refKey));
    const isDangling = (value: unknown): boolean =>
      refsIn(value).some((ref) => gone.has(refKey(ref)) && !laid.has(refKey(ref)));
    const hasCard = (facts: readonly Fact[]): boolean => facts.some((fact) => laidBy(fact)?.name === this.card.id);
    if (left.length === position.facts.length) return true;
    if (hasCard(position.facts) && !hasCard(left)) return false;
    return !isDangling(moves) && this.change({ facts: left.filter((fact) => !isDangling(fact)) });
  }

  dropFacts(): void {
    const drop = (facts: readonly Fact[]): void => {
      if (this.without(facts) || facts.length === 1) return;
      drop(facts.slice(facts.length >> 1));
      drop(facts.slice(0, facts.length >> 1));
    };
    const { position } = this.replay;
    drop(position.facts.filter((fact) => !this.isFixed(fact, position)));
  }

  dropSettings(empty: StartPosition): void {
    const { phase, seed, options, players } = this.replay.position;
    if (phase !== undefined) this.change({ phase: undefined });
    if (seed !== "") this.change({ seed: "" });
    if (Object.keys(options).length > 0) this.change({ options: {} });
    const others = players.slice(empty.players.length);
    const facts = this.replay.position.facts.filter((fact) => !refsIn(fact).some(({ name }) => others.includes(name)));
    if (others.length > 0) this.change({ players: players.slice(0, empty.players.length), facts });
  }
}

export function shrink(
  build: ProbedBuild,
  card: CardDefinition,
  { replay, parts }: Discovery,
  empty: StartPosition,
): Replay {
  const proof = prove(build, card, replay, new Set(parts));
  if (!proof || proof.found.size === 0) return replay;
  const shrinker = new Shrinker(build, replay, proof.played, proof.found);
  shrinker.startLater();
  shrinker.dropMoves();
  shrinker.amplify();
  shrinker.dropFacts();
  shrinker.dropSettings(empty);
  shrinker.simplify();
  const { position } = shrinker.replay;
  if (!position.setup && refsIn(position.facts).some(({ copy }) => copy > 1))
    shrinker.accept(renumbered(shrinker.replay));
  return shrinker.replay;
}
