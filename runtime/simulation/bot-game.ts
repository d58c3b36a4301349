// One whole game between bots. They answer while the step runs, so no step is ever suspended.
import { type Bot, decisionPoint, type Picks } from "../bots/bot.ts";
import { type Ask, EndlessChain, type Engine } from "../engine.ts";
import { step } from "../flow/flow.ts";
import { IDLE_STEPS } from "../flow/match.ts";
import { truncate } from "../state/lists.ts";
import { Scratch } from "../state/scratch.ts";
import { nameOf } from "../text/names.ts";
import { Audit } from "./audit.ts";
import { type Fault, fault } from "./faults.ts";
import type { Usage } from "./usage.ts";

const OVERLONG = new Error("The game has gone on too long.");

export interface BotGameRules {
  /** One for each seat, except the players that are cards. */
  readonly bots: readonly Bot[];
  /** The number of decisions after which the game counts as stalled. */
  readonly limit: number;
  readonly audits: boolean;
  readonly usage?: Usage | undefined;
}

function faultOf(error: unknown, limit: number): Fault {
  if (error === OVERLONG) return fault("overlong", () => [String(limit)]);
  if (!(error instanceof EndlessChain))
    return fault("crash", () => [error instanceof Error ? error.message : `${error}`]);
  if (error.culprits.length === 0) return fault("endlessRules");
  return fault("endless", (language) => [
    [...new Set(error.culprits.map((thing) => nameOf(thing, language)))].join(", "),
  ]);
}

export class BotGame {
  decisions = 0;
  /** The answers of the present step. The journal goes back to its start, and no further. */
  readonly answers: Picks[] = [];
  /** Rollouts use it, so that the scratch of the real step stays as it is. */
  private spare: Scratch | undefined = undefined;

  constructor(
    readonly engine: Engine,
    private readonly rules: BotGameRules,
  ) {
    engine.journal.records = rules.bots.some((bot) => bot.search);
    engine.decider = (ask) => this.decide(ask);
  }

  /** Plays to the end, or to the first fault. */
  run(): Fault | undefined {
    const { engine, rules } = this;
    const audit = rules.audits ? new Audit(engine) : undefined;
    try {
      for (let idle = 0; !engine.state.result; idle = this.answers.length > 0 ? 0 : idle + 1) {
        truncate(this.answers, 0);
        engine.journal.forget();
        if (idle === IDLE_STEPS) return fault("idle");
        step(engine);
        rules.usage?.countStep();
        const found = audit?.check();
        if (found) return found;
      }
      return undefined;
    } catch (error) {
      return faultOf(error, rules.limit);
    }
  }

  private decide(ask: Ask): Picks {
    if (this.decisions === this.rules.limit) throw OVERLONG;
    this.decisions++;
    const bot = this.rules.bots[ask.player.seat] as Bot;
    const picks = bot.quickAnswer(ask, this.engine) ?? this.search(bot, ask);
    this.answers.push(picks);
    return picks;
  }

  private search(bot: Bot, ask: Ask): Picks {
    const { engine } = this;
    const { scratch } = engine;
    const point = decisionPoint(engine, 0, this.answers, ask);
    this.spare ??= new Scratch();
    engine.scratch = this.spare;
    try {
      return engine.journal.explore(() => bot.search?.(point) ?? []);
    } finally {
      engine.scratch = scratch;
    }
  }
}
