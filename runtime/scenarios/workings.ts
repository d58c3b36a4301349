// For a failed `expect`: the values that its condition read, and the rules that changed them.
import type { Context } from "../context/context.ts";
import type { Engine } from "../engine.ts";
import { freshContext } from "../flow/flow.ts";
import { inLanguage, type Property, type Value } from "../pack.ts";
import { faceChannel, modifierChannel } from "../rules/channels.ts";
import { listenersOn, makeListener, readerOf } from "../rules/listeners.ts";
import type { ModifierRule } from "../rules/rules.ts";
import { Thing } from "../state/thing.ts";
import { valueName } from "../text/names.ts";
import { optionName } from "./answers.ts";
import { say } from "./failure.ts";

interface Read {
  readonly thing: Thing;
  readonly property: Property;
  readonly value: Value;
}

/** The order in which modifiers apply. */
const LAYERS = ["face", "set", "add", "multiply"] as const;

function readsOf(engine: Engine, condition: (c: Context) => unknown): Read[] {
  const reads = new Map<string, Read>();
  const c = freshContext(engine);
  const get = c.get.bind(c);
  // Only this context is watched, so that reading a value costs nothing more in a real game.
  c.get = (thing, property) => {
    const value = get(thing, property);
    if (thing) reads.set(`${thing.serial} ${property.index}`, { thing, property: property as Property, value });
    return value;
  };
  condition(c);
  return [...reads.values()];
}

function valueText(engine: Engine, property: Property, value: Value, language: string): string {
  if (value instanceof Thing) return optionName(engine, value, language);
  if (typeof value === "boolean") return say(value ? "yes" : "no", language);
  return value === undefined || typeof value === "object"
    ? say("nothing", language)
    : valueName(property, value, language);
}

/** What each modifier does to a value, and whose it is. */
function changesTo(engine: Engine, { thing, property }: Read, language: string): string[] {
  if (thing.lastValues) return [];
  const { index } = property;
  const own = (thing.template.own as readonly ModifierRule[]).filter(({ on }) => on.index === index);
  const listeners = [
    ...listenersOn(engine, modifierChannel(index)),
    ...listenersOn(engine, faceChannel(index)).filter(({ self }) => self === thing),
    ...own.flatMap((rule) => makeListener(rule, thing, [], 0) ?? []),
  ];
  return LAYERS.flatMap((layer) =>
    listeners.flatMap((listener) => {
      const rule = listener.rule as ModifierRule;
      if (rule.layer !== layer) return [];
      const change = rule.changes(readerOf(engine, listener), listener.self, thing, listener.kept);
      if (change === undefined) return [];
      const bearer = listener.lasting?.source ?? listener.self;
      const source = bearer.id === 0 ? say("gameRule", language) : optionName(engine, bearer, language);
      const sign = layer === "add" && Number(change) >= 0 ? "+" : "";
      return say(layer, language, [sign + valueText(engine, property, change, language), source]);
    }),
  );
}

/** A line for each value that a rule changes. If `found` is a number, also one for each other number that was read. */
export function workings(
  engine: Engine,
  condition: (c: Context) => unknown,
  found: unknown,
  language: string,
): string[] {
  const reads = readsOf(engine, condition);
  const isComputed = typeof found === "number" && (reads.length > 1 || reads[0]?.value !== found);
  return reads.flatMap((read) => {
    const { thing, property, value } = read;
    const changes = changesTo(engine, read, language);
    const text = (shown: Value): string => valueText(engine, property, shown, language);
    const fields = [optionName(engine, thing, language), inLanguage(property.name, language), text(value)];
    if (changes.length === 0) return isComputed && typeof value === "number" ? say("value", language, fields) : [];
    return say("changedValue", language, [...fields, text(thing.values[property.index]), changes.join(", ")]);
  });
}
