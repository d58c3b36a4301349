// Runs a scenario's game on to the next move.
import type { Engine } from "../engine.ts";
import { step } from "../flow/flow.ts";
import { IDLE_STEPS } from "../flow/match.ts";
import { NEXT_MOVE } from "./attempt.ts";
import { Failure } from "./failure.ts";

/** Runs the flow until the decider throws `NEXT_MOVE`. */
export function runToNextMove(engine: Engine, mostSteps: number = IDLE_STEPS): void {
  for (let idle = 0; !engine.state.result; idle++) {
    if (idle === mostSteps) throw new Failure("stalled");
    const { mark } = engine.journal;
    try {
      step(engine);
    } catch (signal) {
      if (signal !== NEXT_MOVE) throw signal;
      return engine.journal.rollBack(mark);
    }
  }
}
