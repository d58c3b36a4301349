// The bot of `try`. It plays at random, but favours the card under test and the events that its text waits for.

import type { Rng } from "../../../../runtime/bots/bot.ts";
import type { Ask, Choice, Engine } from "../../../../runtime/engine.ts";
import type { Words } from "../../../../runtime/pack.ts";
import type { Finding } from "../../../../runtime/questions/exclusions.ts";
import { Failure } from "../../../../runtime/scenarios/failure.ts";
import { distance, OUT_OF_REACH, placeOf } from "../../../../runtime/state/board.ts";
import { isPlace, Thing } from "../../../../runtime/state/thing.ts";
import { copiesOf } from "../../../../runtime/state/zones.ts";
import { runCall } from "../replay/engines.ts";
import type { Explorer } from "../replay/play.ts";
import type { Fact, VerbCall } from "../replay/replay.ts";
import { PositionGenerator } from "./generator.ts";
import type { Needs } from "./needs.ts";
import type { PackProfile } from "./pack-profile.ts";
import { chance, drawBy } from "./random.ts";

export interface Plan {
  readonly extraMoves: number;
  /** The probability that each extra move is a forced verb call. */
  readonly forcing: number;
  /** The verbs and names that the borrowed scenario's steps use. */
  readonly hints: ReadonlySet<string>;
}

const CARD_WEIGHT = 15;
const HINT_WEIGHT = 5;
/** How many verb calls are drawn, to find one that is legal or that a rule forbids. */
const MOST_CALLS = 5;
const MOST_EMPTY_CHOICES = 500;

export class GuidedBot implements Explorer {
  readonly extraMoves: number;
  /** How close each offered move came to the card in its dry run. `promise` is the score of the one being tested. */
  private readonly offers = new Map<Words, number>();
  private readonly approaches: boolean;
  private promise = 0;
  private hasForbidden = false;
  private clock = 0;
  private emptyChoices = 0;

  constructor(
    private readonly profile: PackProfile,
    private readonly needs: Needs,
    readonly rng: Rng,
    private readonly plan: Plan,
    private readonly facts: readonly Fact[],
  ) {
    this.approaches = chance(rng, 0.7);
    this.extraMoves = plan.extraMoves;
  }

  begin(engine: Engine): void {
    engine.onFinding = (finding) => this.onFinding(finding, engine);
  }

  private onFinding(finding: Finding, { state }: Engine): void {
    // In an unreachable position, a loop may keep making empty choices, and the engine is slow to give up.
    this.emptyChoices = state.clock === this.clock ? this.emptyChoices + Number(finding.type === "nothing") : 0;
    this.clock = state.clock;
    if (this.emptyChoices > MOST_EMPTY_CHOICES) throw new Failure("stalled");
    if (finding.type === "forbidden") this.hasForbidden = true;
    if (finding.type === "offer") {
      this.offers.set(finding.label, this.promise);
      this.promise = 0;
    }
    if (finding.type !== "possible") return;
    const { verb, args } = finding.event;
    const things = args.map((arg) => (arg instanceof Thing ? this.interestOf(arg) : 0));
    const own = (this.needs.causes.get(verb.id) ?? 0) + (this.plan.hints.has(verb.id) ? HINT_WEIGHT : 0);
    this.promise = Math.max(this.promise, own + Math.max(0, ...things));
  }

  private interestOf({ template, name }: Thing): number {
    const id = template.card?.id ?? name ?? "";
    if (id === this.needs.part.card.id) return CARD_WEIGHT;
    return (this.plan.hints.has(id) ? HINT_WEIGHT / 2 : 0) + (this.needs.names.get(id) ?? 0) / 2;
  }

  private weightOf(option: Choice): number {
    if (option instanceof Thing) return 1 + this.interestOf(option);
    if (option.offer)
      return 1 + (this.offers.get(option.label) ?? 0) + (option.about ? this.interestOf(option.about) : 0);
    return option.id === "yes" ? 4 : option.id === "0" ? 0.3 : 1;
  }

  force(engine: Engine): VerbCall | undefined {
    const { profile, needs, rng } = this;
    if (!chance(rng, this.plan.forcing)) return undefined;
    const verbs = new Map([["end", 2], ...needs.causes]);
    const generator = new PositionGenerator(profile, needs, rng, engine, this.facts);
    for (let tries = 0; tries < MOST_CALLS; tries++) {
      const call = generator.call(verbs);
      this.hasForbidden = false;
      if (call && (engine.test("begin", () => runCall(engine, call)) || this.hasForbidden)) return call;
    }
    return undefined;
  }

  /** For each option, whether it is one of the places nearest to the card. */
  private nearest(engine: Engine, options: readonly Choice[]): boolean[] {
    const card = engine.rulebook.cards.get(this.needs.part.card.id);
    const copies = card && this.approaches ? copiesOf(engine, card).filter(placeOf) : [];
    const distances = options.map((option) =>
      option instanceof Thing && isPlace(option)
        ? Math.min(...copies.map((copy) => distance(engine, copy, option)))
        : Infinity,
    );
    const least = Math.min(...distances, OUT_OF_REACH - 1);
    return distances.map((each) => each === least);
  }

  answer(engine: Engine, { player, options, min, max }: Ask): readonly number[] {
    const { rng } = this;
    const size = chance(rng, 0.6) ? max : min + rng.below(max - min + 1);
    const nearest = this.nearest(engine, options);
    // An example is clearer when a player aims at somebody else.
    const weights = options.map(
      (option, index) => this.weightOf(option) * (option === player ? 0.1 : nearest[index] ? CARD_WEIGHT : 1),
    );
    const picks: number[] = [];
    while (picks.length < Math.min(size, options.length)) {
      const pick = drawBy(rng, [...options.keys()], (index) => weights[index] ?? 0) ?? weights.findIndex(Boolean);
      weights[pick] = 0;
      picks.push(pick);
    }
    return picks;
  }
}
