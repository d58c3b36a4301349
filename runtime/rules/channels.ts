// The numbers under which rules listen: these first, then one for each property, then four for each verb.
import type { Context } from "../context/context.ts";
import type { Argument, Kind, SlotMode, Some, Verb } from "../pack.ts";
import type { Thing } from "../state/thing.ts";

export const CHANNEL = { state: 0, offer: 1, chooser: 2, grant: 3, delayed: 4, firstProperty: 5 } as const;

/** What is added to a verb's first channel. */
export const STAGE = { prohibition: 0, before: 1, instead: 2, after: 3 } as const;

export const STAGES = 4;

/** A verb as one pack runs it. Verbs come in many shapes, which makes their fields slow to read; routines in one. */
export interface VerbPlan {
  readonly verb: Verb;
  readonly channel: number;
  readonly slots: readonly SlotMode[];
  readonly oneAtATime: boolean;
  readonly period: Kind | undefined;
  readonly isCore: boolean;
  /** Some text asks about its past. */
  readonly remembered: boolean;
  /** It does what a replacement has left of an event. */
  readonly isRest: boolean;
  readonly allows: ((c: Context, ...args: readonly Argument[]) => boolean) | undefined;
  readonly does: ((c: Context, ...args: readonly Argument[]) => Some<Thing> | void) | undefined;
}

export function planVerb(verb: Verb, channel: number, remembered: boolean): VerbPlan {
  const { slots, oneAtATime = false, period, allows, does } = verb;
  return {
    verb,
    channel,
    slots,
    oneAtATime,
    period,
    isCore: verb.core !== undefined,
    remembered,
    isRest: false,
    allows,
    does,
  };
}
