// "As soon as" rules. Each fires when its condition becomes true of some things, and not again while it stays true.
import type { Context } from "../context/context.ts";
import type { Engine } from "../engine.ts";
import { TOPIC } from "../state/journal.ts";
import { appended, NONE, truncate } from "../state/lists.ts";
import type { Listener } from "../state/state.ts";
import type { Thing } from "../state/thing.ts";
import { CHANNEL } from "./channels.ts";
import { dropLapsedTotals } from "./counted-events.ts";
import { contextOf, listenersOn, recall, remember } from "./listeners.ts";
import type { Fire, Reaction, ReactionRule, StateRule } from "./rules.ts";
import { awaitedBy, placeholderEvent, stateHolds } from "./stored-events.ts";
import { hasUseLeft, use } from "./usage-limits.ts";

interface Firing {
  readonly listener: Listener;
  readonly key: string;
  readonly reaction: Reaction;
  readonly c: Context;
  readonly cause: Thing | undefined;
}

/** The source of what one of the game's own rules does: that of the last change to a thing that it is about. */
function causeOf({ scratch: { causes } }: Engine, about: readonly (Thing | undefined)[]): Thing | undefined {
  for (const thing of about)
    for (let at = causes.length - 2; at >= 0; at -= 2) if (causes[at] === thing) return causes[at + 1];
  return undefined;
}

/** One run of a rule's condition, with the cases that it finds true. */
export class StateCheck {
  holding: readonly string[] = NONE;
  due: readonly Firing[] = NONE;
  latched: readonly string[] = NONE;
  readonly c: Context;

  constructor(
    engine: Engine,
    private readonly listener: Listener,
  ) {
    this.c = contextOf(engine, listener);
  }

  readonly fire: Fire = (about, reaction) => {
    const { c, listener } = this;
    const { engine } = c;
    const { limit } = listener.rule as StateRule;
    const key = about.length === 1 ? String(about[0]?.serial ?? "") : about.map((thing) => thing?.serial).join();
    this.holding = appended(this.holding, key);
    if (this.latched.includes(key) || !hasUseLeft(engine, listener, limit)) return;
    use(engine, listener, limit);
    c.run.id = engine.tick();
    const cause = listener.self.id === 0 ? causeOf(engine, about) : c.source;
    this.due = appended(this.due, { listener, key, reaction, c, cause });
  };
}

/** Gives the cases of one rule that have just become true. */
function watch(engine: Engine, listener: Listener): readonly Firing[] {
  const check = listener.check ?? new StateCheck(engine, listener);
  const latched = recall(engine, listener)?.latched ?? NONE;
  listener.check = undefined;
  check.latched = latched;
  engine.reads = TOPIC.table;
  (listener.rule as StateRule).watches(check.c, listener.self, check.fire, listener.kept);
  listener.reads = engine.reads;
  const { holding } = check;
  // Nearly every check finds nothing. The game's own rules then reuse it, since their context never changes.
  if (holding === NONE && listener.self.id === 0 && listener.lasting === undefined) listener.check = check;
  if (holding !== latched && (holding.length !== latched.length || holding.some((key, at) => key !== latched[at])))
    remember(engine, listener, { latched: holding });
  return check.due;
}

/** A stored state triggers when it becomes true. If the rule's other conditions fail then, that occasion is lost. */
function watchStored(engine: Engine, listener: Listener, rule: ReactionRule): void {
  const { self, kept } = listener;
  const c = contextOf(engine, listener);
  const holds = stateHolds(c, awaitedBy(rule, self), self);
  if (holds === Boolean(recall(engine, listener)?.latched?.length)) return;
  remember(engine, listener, { latched: holds ? [""] : NONE });
  const reaction = holds && hasUseLeft(engine, listener, rule.limit) && rule.hears(c, self, placeholderEvent(c), kept);
  if (!reaction) return;
  use(engine, listener, rule.limit);
  c.run.id = engine.tick();
  engine.scratch.pending.push({ listener, reaction, you: c.you });
}

/** A rule is left alone if nothing that it read has been written since it last ran. */
function dueRules(engine: Engine): readonly Firing[] {
  const { journal } = engine;
  const touched = journal.touched | TOPIC.always;
  let due: readonly Firing[] = NONE;
  journal.touchedBefore |= journal.touched;
  journal.touched = 0;
  for (const listener of listenersOn(engine, CHANNEL.state)) {
    if ((listener.reads & touched) === 0) continue;
    if (listener.rule.type === "reaction") {
      dropLapsedTotals(engine, listener, listener.rule);
      watchStored(engine, listener, listener.rule);
      continue;
    }
    const more = watch(engine, listener);
    if (more.length > 0) due = [...due, ...more];
  }
  truncate(engine.scratch.causes, 0);
  return due;
}

/** Fires, a batch at a time, every rule that has become true. One that was stopped fires again at the next settling. */
export function runStateRules(engine: Engine): void {
  const { scratch, journal, knownOutcomes } = engine;
  const isReplayed = knownOutcomes.length > 0;
  if (isReplayed && knownOutcomes.pop() === false) return truncate(scratch.causes, 0);
  const due = dueRules(engine);
  if (!isReplayed && journal.records) scratch.outcomes.push(journal.touched !== 0 || due.length > 0);
  if (due.length > 0) fireAll(engine, due);
}

function fireAll(engine: Engine, first: readonly Firing[]): void {
  const { scratch } = engine;
  const stopped: Firing[] = [];
  for (let due = first; due.length > 0; due = engine.halted ? NONE : dueRules(engine)) {
    scratch.batchStart = engine.state.clock + 1;
    scratch.batches++;
    for (const firing of due) {
      const { stops } = scratch;
      engine.spend(firing.listener.self);
      firing.c.source = firing.cause;
      firing.reaction();
      if (scratch.stops > stops) stopped.push(firing);
    }
    scratch.batches--;
  }
  for (const { listener, key } of stopped)
    remember(engine, listener, { latched: recall(engine, listener)?.latched?.filter((other) => other !== key) ?? [] });
}
