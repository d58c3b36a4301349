// Putting a question to the right person, and only when there is something to decide.
import type { Ask, Choice, Engine } from "../engine.ts";
import { CHANNEL } from "../rules/channels.ts";
import { hasListeners, listenersOn, readerOf } from "../rules/listeners.ts";
import { activePlayer, playerBehind, seenBy, sees } from "../state/control.ts";
import { EVERY_SEAT, type Listener } from "../state/state.ts";
import { Thing } from "../state/thing.ts";
import { areAlike } from "./identical-copies.ts";

export const FIRST: readonly number[] = [0];

function delegateOf(engine: Engine, thing: Thing | undefined): Thing | undefined {
  if (!thing || !hasListeners(engine, CHANNEL.chooser)) return undefined;
  const listeners = listenersOn(engine, CHANNEL.chooser);
  for (let at = listeners.length - 1; at >= 0; at--) {
    const listener = listeners[at] as Listener;
    const { rule } = listener;
    if (rule.type !== "chooser") continue;
    const chooser = rule.choosesFor(readerOf(engine, listener), listener.self, thing, listener.kept);
    if (chooser) return playerBehind(engine, chooser);
  }
  return undefined;
}

/** The person who decides for a doer: a delegate, the player behind it, the active player, or the first seat. */
export function chooserFor(engine: Engine, doer: Thing | undefined, you: Thing | undefined): Thing {
  const player = (doer === you ? undefined : delegateOf(engine, doer)) ?? you ?? activePlayer(engine);
  const chooser = delegateOf(engine, player) ?? player;
  if (chooser && !chooser.template.card) return chooser;
  return engine.state.seats.find((seat) => !engine.state.lost.includes(seat)) ?? (engine.state.seats[0] as Thing);
}

/** Whether skipping the question would tell others something about a hidden pile. */
function wouldTell(engine: Engine, options: readonly Choice[], min: number): boolean {
  const isSecret = (thing: Thing): boolean => seenBy(engine, thing) !== EVERY_SEAT;
  return options.some((each) => each instanceof Thing && isSecret(each) && (each.pile?.things.length ?? 0) > min);
}

function areAllAlike(engine: Engine, { options, player }: Ask): boolean {
  const first = options[0];
  const last = options[options.length - 1];
  if (!(first instanceof Thing && last instanceof Thing) || first.template !== last.template) return false;
  const isAlike = (option: Choice): boolean => option instanceof Thing && areAlike(engine, first, option);
  return sees(engine, player, first) && options.every(isAlike);
}

export function ask(engine: Engine, question: Ask, ordered = false): readonly number[] {
  const { options, min, max } = question;
  if (min !== max) return engine.decider(question);
  const allAlike = options.length > 1 && areAllAlike(engine, question);
  if (!allAlike && options.length > (ordered ? 1 : min)) return engine.decider(question);
  const isAsked = engine.driver !== undefined || wouldTell(engine, options, min);
  if (!isAsked && options.length === 1 && min === 1) return FIRST;
  const only = options.map((_, index) => index);
  if (allAlike) only.sort((a, b) => (options[a] as Thing).copy - (options[b] as Thing).copy);
  if (!isAsked) return only.slice(0, min);
  const { player, prompt, from, about } = question;
  const sorted = only.map((index) => options[index] as Choice);
  const picks = engine.decider({ player, prompt, from, about, options: sorted, min, max, sort: "forced" });
  return picks.map((index) => only[index] as number);
}
