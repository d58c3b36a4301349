// Lasting and delayed effects: rules that an effect sets up, and that outlive it.
import { Context } from "../context/context.ts";
import { newRun } from "../context/run.ts";
import type { Engine } from "../engine.ts";
import { isPeriodOf } from "../flow/periods.ts";
import { playerBehind } from "../state/control.ts";
import type { LastingEffect, Listener, Moment, Origin } from "../state/state.ts";
import { Thing } from "../state/thing.ts";
import { NOTICES } from "./core-verbs.ts";
import { announce } from "./events.ts";
import { addListener, contextOf, makeListener, removeListener } from "./listeners.ts";
import type { Kept, Rule } from "./rules.ts";

export function startLastingEffect(
  c: Context,
  rule: Rule,
  self: Thing,
  kept: Kept,
  until: Moment | undefined,
  once: boolean,
): void {
  const { engine } = c;
  const { state } = engine;
  const awaited = until && (until.ahead > 0 || until.edge === "start");
  const period =
    until && !awaited ? state.periods.findLast((open) => isPeriodOf(engine, open, until.kind, until.whose)) : undefined;
  const ahead = until && !period ? Math.max(1, until.ahead) : 0;
  const lease: LastingEffect = { you: c.you, source: c.source, origin: c.run.origin, once, until, ahead, period };
  const listener = makeListener(rule, self, kept, engine.tick(), lease);
  if (!listener) return;
  addListener(engine, listener);
  engine.journal.set(state, "leases", [...state.leases, listener]);
}

export function endLastingEffect(engine: Engine, listener: Listener): void {
  const { state } = engine;
  removeListener(engine, listener);
  engine.journal.set(
    state,
    "leases",
    state.leases.filter((other) => other !== listener),
  );
  // A trigger that has yet to run keeps its text pending; settling finishes it afterwards.
  const { rule } = listener;
  const willRun = rule.type === "delayed" || (rule.type === "reaction" && listener.timing !== "instead");
  if (!willRun || !listener.lease?.once) finishIfDone(engine, listener.lease?.origin);
}

function lapse(engine: Engine, listener: Listener): void {
  endLastingEffect(engine, listener);
  if (listener.lease?.once) finishIfDone(engine, listener.lease.origin);
}

/** Brings each lease that waits for a period of this kind one period nearer. */
export function countPeriod(engine: Engine, period: Thing): void {
  for (const { lease } of engine.state.leases) {
    if (!lease?.until || lease.ahead === 0 || !isPeriodOf(engine, period, lease.until.kind, lease.until.whose))
      continue;
    engine.journal.set(lease, "ahead", lease.ahead - 1);
    if (lease.ahead === 0) engine.journal.set(lease, "period", period);
  }
}

function dueAt(engine: Engine, period: Thing, edge: Moment["edge"]): readonly Listener[] {
  return engine.state.leases.filter(({ lease }) => lease?.period === period && lease.until?.edge === edge);
}

export function fireDelayed(engine: Engine, period: Thing, edge: Moment["edge"]): void {
  for (const listener of dueAt(engine, period, edge)) {
    const { rule } = listener;
    if (rule.type !== "delayed") continue;
    endLastingEffect(engine, listener);
    const c = contextOf(engine, listener);
    c.run.id = engine.tick();
    engine.scratch.pending.push({ listener, reaction: () => rule.runs(c, listener.self, listener.kept), you: c.you });
  }
}

export function expireLastingEffects(engine: Engine, period: Thing, edge: Moment["edge"]): void {
  for (const listener of dueAt(engine, period, edge)) lapse(engine, listener);
}

/** Ends the leases that wait for the turn of a thing that has gone, and the endless ones on such things. */
export function dropOrphanedEffects(engine: Engine): void {
  const isGone = (thing: unknown): boolean =>
    thing instanceof Thing && (thing.successor !== undefined || !thing.inPlay);
  for (const listener of engine.state.leases) {
    const { lease, rule, kept } = listener;
    const [subjects] = kept;
    const changesThings = rule.type === "modifier" || rule.type === "grant";
    const orphaned = lease?.until
      ? !lease.period && isGone(lease.until.whose)
      : changesThings &&
        Array.isArray(subjects) &&
        subjects.every((thing) => thing instanceof Thing && thing.successor);
    if (orphaned) lapse(engine, listener);
  }
}

export function isPending(engine: Engine, { thing, property }: Origin): boolean {
  const isSame = (origin: Origin | undefined): boolean => origin?.thing.id === thing.id && origin.property === property;
  return (
    engine.scratch.resolving.some(isSame) ||
    engine.state.leases.some(({ lease }) => isSame(lease?.origin)) ||
    engine.scratch.pending.some(({ listener }) => isSame(listener.lease?.origin))
  );
}

/** Announces that a stored text has finished, unless some of what it set up remains. */
export function finishIfDone(engine: Engine, origin: Origin | undefined): void {
  if (!origin || isPending(engine, origin)) return;
  const you = playerBehind(engine, origin.thing);
  const c = new Context(engine, newRun(0), you, you, origin.thing);
  announce(c, engine.rulebook.routine(NOTICES.finish), origin.thing, origin.property);
}
