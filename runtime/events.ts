// The one pipeline that every change goes through: forbid, replace, do, record, trigger.
import { Context } from "./context/context.ts";
import type { Engine } from "./engine.ts";
import { endLease } from "./leases.ts";
import { contextOf, listenersOn, recall, remember } from "./listeners.ts";
import { closeLogEntry, openLogEntry } from "./log.ts";
import type { Argument, Kind, Some, Verb } from "./pack.ts";
import { closePeriod, innermost, openPeriod } from "./periods.ts";
import type { Happening, Limit, ReactionRule, Timing } from "./rules.ts";
import { outsideBatches, settle } from "./settle.ts";
import type { Listener } from "./state.ts";
import { listOf, Thing } from "./thing.ts";

export function happening(c: Context, verb: Verb, args: readonly Argument[]): Happening {
  const start = c.engine.state.clock + 1;
  return { verb, args, you: c.you, doer: c.doer, source: c.source, run: c.run.id, start, end: Infinity };
}

export function isForbidden(engine: Engine, event: Happening): boolean {
  if (engine.quiet) return false;
  for (const listener of listenersOn(engine, event.verb.id)) {
    const { rule } = listener;
    if (rule.type !== "prohibition") continue;
    if (rule.forbids(contextOf(engine, listener), listener.self, event, listener.kept)) return true;
  }
  return false;
}

/** Orders one use of a verb, and gives what it produced. */
export function perform(c: Context, verb: Verb, args: readonly Argument[]): Some<Thing> {
  const { engine } = c;
  const { scratch } = engine;
  const { trial } = scratch;
  engine.spend(c.run.listener?.self ?? c.source);
  if (!engine.quiet && verb.allows && !verb.allows(c, ...args)) return void engine.missed();
  const event = happening(c, verb, args);
  if (isForbidden(engine, event)) {
    if (!verb.core) scratch.stops++;
    return void engine.missed();
  }
  if (trial?.asks === "begin") {
    trial.verdict ??= true;
    return undefined;
  }
  engine.tick();
  if (!trial && c.run.id === scratch.move && scratch.paying + scratch.inVerb === 0 && !c.period)
    engine.director?.ordered(event);
  // A period can hold a whole fight, so a trial takes it on trust.
  if (trial && verb.period) return void engine.changed();
  const period = verb.period && openPeriod(c, verb.period, c.doer, event);
  if (warn(c, event) && !replace(c, event)) carryOut(c, event, period);
  if (period) closePeriod(c, period);
  const { heard } = c.run;
  if (event.given && !trial && heard?.verb === verb && heard.end === Infinity)
    heard.given = [...listOf(heard.given), ...listOf(event.given)];
  return event.given;
}

/** Runs what listens for an event that is about to happen, and tells whether it still can. */
function warn(c: Context, event: Happening): boolean {
  const { engine } = c;
  const { scratch } = engine;
  if (engine.quiet || scratch.trial) return true;
  if (listenersOn(engine, event.verb.id).some(({ timing }) => timing === "before")) {
    const waiting = scratch.pending;
    scratch.pending = [];
    gather(engine, event, "before");
    if (scratch.pending.length > 0) outsideBatches(engine, () => settle(engine));
    scratch.pending = waiting;
  } else if (!event.verb.period) return true;
  const present = event.args.every((arg) => !(arg instanceof Thing) || arg.successor === undefined);
  if (present && !c.stopped && !isForbidden(engine, event)) return true;
  scratch.stops++;
  engine.missed();
  return false;
}

function replace(c: Context, event: Happening): boolean {
  const { engine } = c;
  const { scratch } = engine;
  if (engine.quiet) return false;
  for (const listener of listenersOn(engine, event.verb.id)) {
    const { rule } = listener;
    if (rule.type !== "reaction" || listener.timing !== "instead") continue;
    if (c.replaced.some((used) => used.rule === rule && used.self === listener.self && used.since === listener.since))
      continue;
    if ((scratch.trial && rule.optional) || !hasUseLeft(engine, listener, rule.limit)) continue;
    const own = contextOf(engine, listener, event);
    own.run.id = c.run.id;
    const instead = new Context(engine, own.run, own.you, own.doer, event.source, [...c.replaced, listener]);
    const reaction = rule.hears(instead, listener.self, event, listener.kept);
    if (!reaction) continue;
    if (scratch.trial) {
      engine.changed();
      return true;
    }
    scratch.batches++;
    scratch.depth++;
    const accepted = reaction() !== false;
    if (accepted) use(engine, listener, rule.limit);
    if (accepted && event.prevented !== undefined) performRest(c, event, instead.replaced);
    scratch.depth--;
    scratch.batches--;
    if (!accepted) continue;
    scratch.stops++;
    return true;
  }
  return false;
}

/** Orders again what a replacement has left of an event's number. */
function performRest(c: Context, event: Happening, replaced: readonly Listener[]): void {
  const slot = event.verb.slots.indexOf("count");
  const left = (event.args[slot] as number) - (event.prevented ?? 0);
  if (slot < 0 || !(left > 0)) return;
  event.given = perform(
    new Context(c.engine, c.run, c.you, c.doer, c.source, replaced, c.period),
    event.verb,
    event.args.with(slot, left),
  );
}

function carryOut(c: Context, event: Happening, period: Thing | undefined): void {
  const { engine } = c;
  const { scratch } = engine;
  const { verb } = event;
  const { changes, misses, stops } = scratch;
  const entry = openLogEntry(c, event);
  let given: Some<Thing> | void;
  scratch.depth++;
  if (period) {
    const inside = new Context(engine, c.run, c.you, c.doer, c.source, c.replaced, period);
    outsideBatches(engine, () => {
      given = verb.does?.(inside, ...event.args);
      settle(engine);
    });
  } else {
    scratch.batches++;
    if (!verb.core) scratch.inVerb++;
    given = verb.does?.(c, ...event.args);
    if (!verb.core) scratch.inVerb--;
    scratch.batches--;
  }
  scratch.depth--;
  // A verb came to nothing only if some of its body fell short, and none of it changed the game or met a rule.
  const happened =
    period !== undefined || scratch.changes > changes || scratch.stops > stops || scratch.misses === misses;
  if (entry) closeLogEntry(c, entry, event, happened);
  if (!happened) return;
  event.given = given ?? undefined;
  engine.changed();
  c.run.happened++;
  publish(engine, event);
}

/** Records an event that has happened, and gathers what it triggers. */
export function publish(engine: Engine, event: Happening): void {
  if (engine.quiet) return;
  event.end = engine.state.clock;
  if (event.source && event.args[0] instanceof Thing && !engine.scratch.trial)
    engine.scratch.causes.set(event.args[0], event.source);
  if (engine.director || engine.rulebook.remembered.has(event.verb.id))
    engine.journal.push(engine.state.history, event);
  if (engine.scratch.trial) return;
  engine.witness?.(event);
  gather(engine, event, "after");
}

function gather(engine: Engine, event: Happening, timing: Timing): void {
  const { scratch } = engine;
  const before = timing === "before" ? Infinity : Math.min(event.start, scratch.batchStart);
  for (const listener of listenersOn(engine, event.verb.id, before)) {
    const { rule, self } = listener;
    if (rule.type !== "reaction" || listener.timing !== timing) continue;
    if (listener.since >= before && !isOwnArrival(listener, event)) continue;
    // A thing that moved while in play anywhere listens from both zones; only its present form hears.
    if (self.successor?.inPlay && !listener.lease) continue;
    if (!hasUseLeft(engine, listener, rule.limit)) continue;
    const c = contextOf(engine, listener, event);
    const reaction = rule.hears(c, self, event, listener.kept);
    if (!c.run.inRow) breakRow(engine, listener, event);
    if (!reaction || (rule.limit?.nth && rankOf(engine, listener, rule, event) !== rule.limit.times)) continue;
    use(engine, listener, rule.limit);
    c.run.id = engine.tick();
    scratch.pending.push({ listener, reaction, you: c.you });
  }
}

/** An event's place among those of the period that a rule would have answered. */
function rankOf(engine: Engine, listener: Listener, rule: ReactionRule, event: Happening): number {
  const since = (rule.limit && periodSerial(engine, rule.limit.per)) ?? 0;
  const isAnswered = (past: Happening): boolean =>
    past !== event &&
    past.verb === event.verb &&
    past.start > since &&
    rule.hears(contextOf(engine, listener, past), listener.self, past, listener.kept) !== undefined;
  return engine.state.history.filter(isAnswered).length + 1;
}

/** An event that a rule's conditions kept from its row still comes between two steps of it. */
function breakRow(engine: Engine, listener: Listener, { doer }: Happening): void {
  const rows = recall(engine, listener)?.rows;
  if (rows?.length) remember(engine, listener, { rows: rows.filter(([id]) => id !== (doer?.id ?? 0)) });
}

function isOwnArrival({ self, lease }: Listener, event: Happening): boolean {
  return !lease && event.args.some((arg) => arg instanceof Thing && arg.id === self.id);
}

function periodSerial(engine: Engine, per: Kind): number | undefined {
  return per.index === engine.game.mould.kind.index ? 0 : innermost(engine, per)?.serial;
}

export function hasUseLeft(engine: Engine, listener: Listener, limit: Limit | undefined): boolean {
  if (!limit) return true;
  const period = periodSerial(engine, limit.per);
  const memory = recall(engine, listener);
  return period !== undefined && (memory?.usedIn !== period || (memory.uses ?? 0) < limit.times);
}

export function use(engine: Engine, listener: Listener, limit: Limit | undefined): void {
  if (listener.lease?.once) endLease(engine, listener);
  if (!limit) return;
  const usedIn = periodSerial(engine, limit.per) ?? 0;
  const memory = recall(engine, listener);
  remember(engine, listener, { usedIn, uses: (memory?.usedIn === usedIn ? (memory.uses ?? 0) : 0) + 1 });
}
