// From an order, whose slots may hold lists, counts or nothing, to single uses of its verb.

import type { Context } from "../context/context.ts";
import type { Argument, Some } from "../pack.ts";
import { replaced } from "../state/lists.ts";
import { listOf, Thing } from "../state/thing.ts";
import type { VerbPlan } from "./channels.ts";
import { perform } from "./events.ts";

/** Whether the order is one use of the verb, as most are. Its things are brought up to date on the way. */
function isSingle(c: Context, { slots, oneAtATime }: VerbPlan, args: Argument[]): boolean {
  if (args.length !== slots.length) return false;
  for (let slot = 0; slot < slots.length; slot++) {
    const mode = slots[slot];
    const arg = args[slot];
    if (mode === "each") {
      const present = arg instanceof Thing ? c.present(arg) : undefined;
      if (present === undefined) return false;
      args[slot] = present;
    } else if (mode === "count") {
      if (oneAtATime ? arg !== 1 : !((arg as number) > 0)) return false;
    } else if (mode === "list" || (mode === "whole" && arg === undefined)) return false;
  }
  return true;
}

/** Gives all that the verb produced. */
export function order(c: Context, plan: VerbPlan, args: Argument[]): readonly Thing[] {
  if (isSingle(c, plan, args)) return listOf(perform(c, plan, args));
  const produced: Thing[] = [];
  fill(c, plan, args, 0, produced);
  return produced;
}

function fill(c: Context, plan: VerbPlan, args: readonly Argument[], slot: number, produced: Thing[]): void {
  const { engine } = c;
  const { slots } = plan;
  if (c.stopped) return;
  if (slot === slots.length) return void produced.push(...listOf(perform(c, plan, args)));
  const arg = args[slot];
  const next = (value: Argument): void => fill(c, plan, replaced(args, slot, value), slot + 1, produced);
  if (slots[slot] === "count") {
    const count = arg as number;
    if (count > 0 && plan.oneAtATime) for (let done = 0; done < count && !c.stopped; done++) next(1);
    else if (count > 0) next(count);
    else if (slots.some((mode, other) => mode === "count" && (args[other] as number) > 0)) next(0);
    else if (engine.scratch.dryRun?.checks === "begin") engine.scratch.dryRun.verdict ??= true;
    else if (!plan.isCore && engine.scratch.inVerb > 0) engine.scratch.stops++;
  } else if (slots[slot] === "each") {
    const things = listOf(arg as Some<Thing>);
    // Inside a verb, doing something to all of no things does not make a price fall short.
    const leniency = Number(engine.scratch.inVerb > 0 && arg !== undefined);
    engine.scratch.lenient += leniency;
    if (things.length === 0) engine.missed();
    engine.scratch.lenient -= leniency;
    for (const thing of things) {
      const present = c.present(thing);
      if (present) next(present);
      else engine.missed();
    }
  } else if (slots[slot] === "list") {
    const things = listOf(arg as Some<Thing>)
      .map((thing) => c.present(thing))
      .filter((thing) => thing !== undefined);
    if (things.length > 0) next(things);
    else engine.missed();
  } else if (arg !== undefined || slots[slot] === "optional") next(arg);
  else engine.missed();
}
