// The index of the rules at work, by what they listen to.
import { Context } from "./context/context.ts";
import { playerBehind } from "./control.ts";
import type { Engine } from "./engine.ts";
import type { Happening, Kept, Keyword, Rule, StoredEvent, Timing } from "./rules.ts";
import type { Lease, Listener, Memory } from "./state.ts";
import type { Thing } from "./thing.ts";

const NONE: readonly Listener[] = [];

// Verbs listen under their ids. No id starts with these signs, so the other channels cannot collide with them.
export const CHANNEL = { state: "!state", offer: "!offer", chooser: "!chooser", grant: "!grant", delayed: "!delayed" };

const propertyChannels: string[] = [];

export function propertyChannel(index: number): string {
  propertyChannels[index] ??= `#${index}`;
  return propertyChannels[index];
}

function tuning(rule: Rule, self: Thing): readonly [channel: string, timing?: Timing] | undefined {
  if (rule.type === "prohibition") return [rule.on];
  if (rule.type === "modifier") return [propertyChannel(rule.on.index)];
  if (rule.type !== "reaction") return [CHANNEL[rule.type]];
  if (typeof rule.on === "string") return [rule.on, rule.timing];
  const stored = self.values[rule.on.index] as StoredEvent | undefined;
  return stored && [stored.on, stored.timing];
}

export function makeListener(rule: Rule, self: Thing, kept: Kept, since: number, lease?: Lease): Listener | undefined {
  const tuned = tuning(rule, self);
  return tuned && { rule, self, kept, channel: tuned[0], timing: tuned[1], since, lease };
}

export function addListener(engine: Engine, listener: Listener): void {
  const { listeners } = engine.state;
  engine.journal.put(listeners, listener.channel, [...(listeners.get(listener.channel) ?? NONE), listener]);
}

export function removeListener(engine: Engine, listener: Listener): void {
  const { listeners, memory } = engine.state;
  const rest = (listeners.get(listener.channel) ?? NONE).filter((other) => other !== listener);
  engine.journal.put(listeners, listener.channel, rest.length > 0 ? rest : undefined);
  if (memory.size > 0) engine.journal.put(memory, memoryKey(listener), undefined);
}

export function startListening(engine: Engine, thing: Thing, since: number): void {
  for (const [rule, numbers] of thing.mould.rules) {
    const listener = makeListener(rule, thing, numbers, since);
    if (listener) addListener(engine, listener);
  }
}

export function stopListening(engine: Engine, thing: Thing): void {
  for (const [rule] of thing.mould.rules) {
    const channel = tuning(rule, thing)?.[0] ?? "";
    for (const listener of engine.state.listeners.get(channel) ?? NONE) {
      if (listener.self !== thing || listener.lease) continue;
      removeListener(engine, listener);
      engine.scratch.departedListeners.push({ what: listener, at: engine.state.clock });
    }
  }
}

/** The rules that listen to a channel, with those that have left since the clock showed `departedSince`. */
export function listenersOn(engine: Engine, channel: string, departedSince = Infinity): readonly Listener[] {
  let listeners = engine.state.listeners.get(channel) ?? NONE;
  if (departedSince !== Infinity) {
    for (const { what, at } of engine.scratch.departedListeners) {
      if (what.channel === channel && at >= departedSince) listeners = [...listeners, what];
    }
  }
  if (channel === CHANNEL.grant) return listeners;
  for (const grant of listenersOn(engine, CHANNEL.grant, departedSince)) {
    const granted = grantedListeners(engine, grant, channel, departedSince);
    if (granted.length > 0) listeners = [...listeners, ...granted];
  }
  return listeners;
}

function grantedListeners(
  engine: Engine,
  grant: Listener,
  channel: string,
  departedSince: number,
): readonly Listener[] {
  if (grant.rule.type !== "grant") return NONE;
  const rules = grant.rule.keyword.rules.filter((rule) => tuning(rule, grant.self)?.[0] === channel);
  if (rules.length === 0) return NONE;
  const departed = engine.scratch.departedThings.filter(({ at }) => at >= departedSince).map(({ what }) => what);
  return [...engine.state.things, ...departed].flatMap((thing) => {
    const numbers = thing.inPlay ? grantedNumbers(engine, grant, thing) : undefined;
    if (!numbers) return [];
    return rules.flatMap((rule) => makeListener(rule, thing, numbers, Math.max(grant.since, thing.serial)) ?? []);
  });
}

function grantedNumbers(engine: Engine, grant: Listener, thing: Thing): readonly number[] | undefined {
  const { computing } = engine.scratch;
  // A grant whose test depends on the keyword that it grants sees things without it.
  const key = -grant.since - 1;
  if (grant.rule.type !== "grant" || computing.includes(key)) return undefined;
  computing.push(key);
  const numbers = grant.rule.grants(contextOf(engine, grant), grant.self, thing, grant.kept);
  computing.pop();
  return numbers;
}

export function hasKeyword(engine: Engine, thing: Thing, keyword: Keyword): boolean {
  if (thing.mould.keywords.has(keyword)) return true;
  return listenersOn(engine, CHANNEL.grant).some(
    (grant) => grant.rule.type === "grant" && grant.rule.keyword === keyword && grantedNumbers(engine, grant, thing),
  );
}

/** The point of view from which a rule reads, and acts on, the game. */
export function contextOf(engine: Engine, listener: Listener, heard?: Happening): Context {
  const { lease, self } = listener;
  const you = lease ? lease.you : playerBehind(engine, self);
  const source = lease ? lease.source : self.id === 0 ? undefined : self;
  return new Context(engine, { id: 0, happened: 0, origin: lease?.origin, listener, heard }, you, you, source);
}

export function memoryKey({ rule, self, since, lease }: Listener): string {
  return `${lease ? since : self.serial}:${rule.id}`;
}

export function recall(engine: Engine, listener: Listener): Memory | undefined {
  const { memory } = engine.state;
  return memory.size === 0 ? undefined : memory.get(memoryKey(listener));
}

export function remember(engine: Engine, listener: Listener, change: Memory): void {
  const memory = { ...recall(engine, listener), ...change };
  const blank =
    !memory.latched?.length &&
    !memory.rows?.length &&
    !memory.sums?.length &&
    memory.uses === undefined &&
    !memory.absorbed;
  engine.journal.put(engine.state.memory, memoryKey(listener), blank ? undefined : memory);
}
