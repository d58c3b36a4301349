// Control that is taken for a time. When a loan ends, the latest control that is still in force applies.
import type { Context } from "../context/context.ts";
import type { Engine } from "../engine.ts";
import { controllerOf, playerOfPile } from "../state/control.ts";
import type { Loan } from "../state/state.ts";
import type { Thing } from "../state/thing.ts";

/** Oldest first. */
function loansOf({ state }: Engine, id: number): Loan[] {
  return state.lastingEffects.flatMap(({ lasting }) => (lasting?.loan?.id === id ? lasting.loan : []));
}

function cover(engine: Engine, id: number, change: number): void {
  for (const loan of loansOf(engine, id)) engine.journal.set(loan, "covered", loan.covered + change);
}

/** Gives a thing to a player, and tells whether that changes anything. It does for a thing that they have on loan. */
export function takeControl({ engine, run }: Context, thing: Thing, player: Thing): boolean {
  const controller = controllerOf(engine, thing);
  if (controller === player && loansOf(engine, thing.id).every(({ covered }) => covered > 0)) return false;
  if (!engine.scratch.dryRun) {
    // A text that gives back what it has taken leaves the loans as they were.
    const isReturn = run.taken?.thing === thing && run.taken.controller === player && controller !== player;
    cover(engine, thing.id, isReturn ? -1 : 1);
    run.taken = isReturn ? undefined : { thing, controller, from: thing.takenBy };
  }
  engine.journal.set(thing, "takenBy", player);
  return true;
}

/** Turns the control that a text has just taken into a loan. There is none if it failed to take the thing. */
export function startLoan({ engine, run }: Context, thing: Thing): Loan | undefined {
  const { taken } = run;
  if (taken?.thing.id !== thing.id) return undefined;
  run.taken = undefined;
  cover(engine, thing.id, -1);
  return { id: thing.id, from: taken.from, covered: 0 };
}

/** To be called while the loan is still among the lasting effects. */
export function endLoan(c: Context, loan: Loan): void {
  const { engine } = c;
  const thing = engine.state.things[loan.id] as Thing;
  // A thing that has changed zone since is no longer the one that was lent.
  if (loan.covered > 0 || thing.takenBy === undefined) return;
  const loans = loansOf(engine, loan.id);
  const later = loans[loans.indexOf(loan) + 1];
  if (later) {
    if (later.from) engine.journal.set(later, "from", loan.from);
    return;
  }
  const next = loan.from ?? (thing.pile && playerOfPile(engine, thing.pile)) ?? thing.owner;
  // The order is for the log and the triggers. The loan ends even if a rule forbids it.
  if (next && next !== thing.takenBy) {
    c.by(next).do(c.core.takeControl, thing);
    startLoan(c, thing);
  }
  engine.journal.set(thing, "takenBy", loan.from);
}
