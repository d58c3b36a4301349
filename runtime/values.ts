// Computed values: set, add, multiply, then bound. Nothing here is ever written back.
import type { Engine } from "./engine.ts";
import { contextOf, listenersOn, makeListener, propertyChannel } from "./listeners.ts";
import type { Property, Value } from "./pack.ts";
import type { Listener } from "./state.ts";
import type { Thing } from "./thing.ts";

export function bounded(thing: Thing, index: number, value: number): number {
  const bounds = thing.mould.bounds[index];
  return bounds ? Math.min(bounds[1], Math.max(bounds[0], value)) : value;
}

export function computedValue(engine: Engine, thing: Thing, index: number, departedSince = Infinity): Value {
  if (thing.lastValues) return thing.lastValues[index];
  let value = thing.values[index];
  let modifiers = listenersOn(engine, propertyChannel(index), departedSince);
  for (const rule of thing.mould.own)
    if (rule.on.index === index) modifiers = [...modifiers, makeListener(rule, thing, [], 0) as Listener];
  if (modifiers.length === 0) return value;
  const { computing } = engine.scratch;
  const key = thing.serial * thing.values.length + index;
  if (computing.includes(key)) return value;
  computing.push(key);
  let isSet = false;
  let added = 0;
  let factor = 1;
  for (const listener of modifiers) {
    const { rule } = listener;
    if (rule.type !== "modifier") continue;
    const change = rule.changes(contextOf(engine, listener), listener.self, thing, listener.kept);
    if (change === undefined) continue;
    if (rule.layer === "set" || (rule.layer === "face" && !isSet)) value = change;
    if (rule.layer === "set") isSet = true;
    else if (rule.layer === "add") added += change as number;
    else if (rule.layer === "multiply") factor *= change as number;
  }
  computing.pop();
  return typeof value === "number" ? bounded(thing, index, (value + added) * factor) : value;
}

/** A thing's values as it leaves. What left with it in the same batch still counts. */
export function lastValuesOf(engine: Engine, thing: Thing): readonly Value[] {
  return thing.values.map((_, index) => computedValue(engine, thing, index, engine.scratch.batchStart));
}

/** Writes a base value, and tells whether it changed. */
export function writeValue(engine: Engine, thing: Thing, property: Property, wanted: Value): boolean {
  const value = typeof wanted === "number" ? bounded(thing, property.index, wanted) : wanted;
  if (value === thing.values[property.index]) return false;
  engine.journal.set(thing, "values", thing.values.with(property.index, value));
  return true;
}
