// One whole game between bots. They answer while the step runs, and suspend it only to look ahead.
import type { Bot, Picks } from "../bots/bot.ts";
import { type Ask, EndlessChain, type Engine } from "../engine.ts";
import { step } from "../flow/flow.ts";
import { IDLE_STEPS } from "../game.ts";
import { truncate } from "../state/lists.ts";
import { nameOf } from "../text/names.ts";
import { Audit } from "./audit.ts";
import { type Fault, fault } from "./faults.ts";
import type { Usage } from "./usage.ts";

// Preallocated, because a stack trace at every question would cost more than the move itself.
const SUSPEND = new Error("A bot needs to look ahead.");
const OVERLONG = new Error("The game has gone on too long.");

export interface BotGameRules {
  /** One for each seat that has a person's place. */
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
  readonly engine: Engine;
  decisions = 0;
  /** The answers of the present step. The journal goes back to its start, and no further. */
  readonly answers: Picks[] = [];
  private readonly rules: BotGameRules;
  private asked = 0;
  private pending: Ask | undefined = undefined;

  constructor(engine: Engine, rules: BotGameRules) {
    this.engine = engine;
    this.rules = rules;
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
        this.runStep();
        rules.usage?.countStep();
        const found = audit?.check();
        if (found) return found;
      }
      return undefined;
    } catch (error) {
      return faultOf(error, rules.limit);
    }
  }

  private runStep(): void {
    const { engine, answers } = this;
    for (;;) {
      this.asked = 0;
      try {
        return step(engine);
      } catch (error) {
        if (error !== SUSPEND) throw error;
      }
      const ask = this.pending as Ask;
      answers.push(this.botOf(ask).search?.({ engine, mark: 0, answers, ask }) ?? []);
      engine.journal.rollBack(0);
      this.rules.usage?.forgetStep();
    }
  }

  private botOf({ player }: Ask): Bot {
    return this.rules.bots[player.seat] as Bot;
  }

  private decide(ask: Ask): Picks {
    const { answers } = this;
    if (this.asked < answers.length) return answers[this.asked++] as Picks;
    if (this.decisions === this.rules.limit) throw OVERLONG;
    this.decisions++;
    const picks = this.botOf(ask).quickAnswer(ask, this.engine);
    if (!picks) {
      this.pending = ask;
      throw SUSPEND;
    }
    this.asked++;
    answers.push(picks);
    return picks;
  }
}
