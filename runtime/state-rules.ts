// "As soon as" rules. Each fires when a case of it becomes true, and stays latched on that case while it holds.
import { CHANNEL } from "./channels.ts";
import type { Context } from "./context/context.ts";
import type { Engine } from "./engine.ts";
import { hasUseLeft, use } from "./events.ts";
import { TOPIC } from "./journal.ts";
import { contextOf, listenersOn, recall, remember } from "./listeners.ts";
import { NONE } from "./lists.ts";
import type { Reaction, StateRule } from "./rules.ts";
import type { Listener } from "./state.ts";
import type { Thing } from "./thing.ts";

interface Firing {
  readonly listener: Listener;
  readonly key: string;
  readonly reaction: Reaction;
  readonly c: Context;
  readonly cause: Thing | undefined;
}

/** What the game's own rule does about a change comes from whatever made that change. */
function causeOf({ scratch }: Engine, about: readonly (Thing | undefined)[]): Thing | undefined {
  return about.find((thing) => thing?.causedIn === scratch.lull)?.cause;
}

/** Gives the cases of one rule that have just become true. */
function watch(engine: Engine, listener: Listener): readonly Firing[] {
  const rule = listener.rule as StateRule;
  const latched = recall(engine, listener)?.latched ?? NONE;
  const c = contextOf(engine, listener);
  let holding: readonly string[] = NONE;
  let due: readonly Firing[] = NONE;
  const fire = (about: readonly (Thing | undefined)[], reaction: Reaction): void => {
    const key = about.length === 1 ? String(about[0]?.serial ?? "") : about.map((thing) => thing?.serial).join();
    holding = [...holding, key];
    if ((latched as readonly string[]).includes(key) || !hasUseLeft(engine, listener, rule.limit)) return;
    use(engine, listener, rule.limit);
    c.run.id = engine.tick();
    due = [...due, { listener, key, reaction, c, cause: listener.self.id === 0 ? causeOf(engine, about) : c.source }];
  };
  engine.reads = TOPIC.table;
  rule.watches(c, listener.self, fire, listener.kept);
  listener.reads = engine.reads;
  if (holding.length !== latched.length || holding.some((key, at) => key !== latched[at]))
    remember(engine, listener, { latched: holding });
  return due;
}

/** A rule is left alone if nothing that it read has been written since it last ran. */
function dueRules(engine: Engine): readonly Firing[] {
  const { journal } = engine;
  const touched = journal.touched | TOPIC.always;
  let due: readonly Firing[] = NONE;
  journal.touched = 0;
  for (const listener of listenersOn(engine, CHANNEL.state)) {
    if ((listener.reads & touched) === 0) continue;
    const more = watch(engine, listener);
    if (more.length > 0) due = [...due, ...more];
  }
  engine.scratch.lull++;
  return due;
}

/** Fires, a batch at a time, every rule that has become true. One that was stopped fires again at the next settling. */
export function runStateRules(engine: Engine): void {
  const { scratch } = engine;
  let due = dueRules(engine);
  if (due.length === 0) return;
  const stopped: Firing[] = [];
  for (; due.length > 0; due = engine.halted ? NONE : dueRules(engine)) {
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
