// "Once per turn": how often a rule has been used in its period.
import type { Engine } from "../engine.ts";
import { innermost } from "../flow/periods.ts";
import type { Kind } from "../pack.ts";
import type { Listener } from "../state/state.ts";
import { endLastingEffect } from "./lasting-effects.ts";
import { recall, remember } from "./listeners.ts";
import type { Limit } from "./rules.ts";

export function periodSerial(engine: Engine, per: Kind): number | undefined {
  return per.index === engine.game.template.kind.index ? 0 : innermost(engine, per)?.serial;
}

export function hasUseLeft(engine: Engine, listener: Listener, limit: Limit | undefined): boolean {
  if (!limit) return true;
  const period = periodSerial(engine, limit.per);
  const memory = recall(engine, listener);
  return period !== undefined && (memory?.usedIn !== period || (memory.uses ?? 0) < limit.times);
}

export function use(engine: Engine, listener: Listener, limit: Limit | undefined): void {
  if (listener.lasting?.once) endLastingEffect(engine, listener);
  if (!limit) return;
  const usedIn = periodSerial(engine, limit.per) ?? 0;
  const memory = recall(engine, listener);
  remember(engine, listener, { usedIn, uses: (memory?.usedIn === usedIn ? (memory.uses ?? 0) : 0) + 1 });
}
