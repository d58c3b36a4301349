// The events that properties hold: one or several verbs to listen to, or a state.
import type { Context } from "../context/context.ts";
import type { Verb } from "../pack.ts";
import { NEVER } from "../state/state.ts";
import type { Thing } from "../state/thing.ts";
import { newEvent } from "./events.ts";
import type { EventRecord, Rule, StoredEvent } from "./rules.ts";

/** No rule can name it, and it is never published. */
const PLACEHOLDER: Verb = { id: "", slots: [], core: "silent" };

/** A placeholder for the event, where the stored event is a state. */
export function placeholderEvent(c: Context): EventRecord {
  return newEvent(c, PLACEHOLDER, []);
}

export function awaitedBy(rule: Rule, self: Thing): StoredEvent | undefined {
  if (rule.type !== "reaction" || typeof rule.on === "string") return undefined;
  return self.values[rule.on.index] as StoredEvent | undefined;
}

export function alternativesOf(stored: StoredEvent | undefined): StoredEvent[] {
  return stored ? [stored, ...alternativesOf(stored.or)] : [];
}

export function stateHolds(c: Context, stored: StoredEvent | undefined, self: Thing): boolean {
  return stored !== undefined && stored.on === undefined && stored.matches(c, self, placeholderEvent(c));
}

/** Every alternative is tried, since each keeps its own count. */
export function matchesStored(c: Context, stored: StoredEvent, self: Thing, event: EventRecord): boolean {
  if (!stored.or) return stored.matches(c, self, event);
  const timing = event.end === NEVER ? "before" : "after";
  let matches = false;
  for (const [part, each] of alternativesOf(stored).entries()) {
    c.run.part = part;
    if (each.on === event.verb.id && each.timing === timing && each.matches(c, self, event)) matches = true;
  }
  c.run.part = 0;
  return matches;
}
