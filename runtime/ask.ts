// Putting a question to the right person, and only when there is something to decide.
import { activePlayer, playerBehind, seenBy } from "./control.ts";
import type { Ask, Choice, Engine } from "./engine.ts";
import { CHANNEL, contextOf, listenersOn } from "./listeners.ts";
import { EVERY_SEAT } from "./state.ts";
import { Thing } from "./thing.ts";

function delegateOf(engine: Engine, thing: Thing | undefined): Thing | undefined {
  if (!thing) return undefined;
  for (const listener of listenersOn(engine, CHANNEL.chooser).toReversed()) {
    const { rule } = listener;
    if (rule.type !== "chooser") continue;
    const chooser = rule.choosesFor(contextOf(engine, listener), listener.self, thing, listener.kept);
    if (chooser) return playerBehind(engine, chooser);
  }
  return undefined;
}

/** The person who decides for a doer: a delegate, the player behind it, the active player, or the first seat. */
export function chooserFor(engine: Engine, doer: Thing | undefined, you: Thing | undefined): Thing {
  const player = (doer === you ? undefined : delegateOf(engine, doer)) ?? you ?? activePlayer(engine);
  const chooser = delegateOf(engine, player) ?? player;
  if (chooser && !chooser.mould.card) return chooser;
  return engine.state.seats.find((seat) => !engine.state.lost.includes(seat)) ?? (engine.state.seats[0] as Thing);
}

/** Whether nothing in the game could tell two things apart, except their copy numbers. */
export function areAlike(engine: Engine, one: Thing, other: Thing): boolean {
  const isOnTable = one.inPlay && (one.mould.foundIn !== undefined || one.mould.remembers);
  const isInDeck = one.pile?.zone.seenBy === "nobody";
  return (
    !isOnTable &&
    !isInDeck &&
    one.pile !== undefined &&
    one.mould === other.mould &&
    one.pile === other.pile &&
    one.place === other.place &&
    one.owner === other.owner &&
    one.shownTo === other.shownTo &&
    one.values.every((value, index) => value === other.values[index]) &&
    !engine.state.leases.some(({ kept }) => kept.flat().some((held) => held === one || held === other))
  );
}

/** Whether skipping the question would tell others something about a hidden pile. */
function wouldTell(engine: Engine, options: readonly Choice[], min: number): boolean {
  return options.some(
    (option) =>
      option instanceof Thing && seenBy(engine, option) !== EVERY_SEAT && (option.pile?.things.length ?? 0) > min,
  );
}

export function ask(engine: Engine, question: Omit<Ask, "sort">, ordered = false): readonly number[] {
  const { options, min, max, player } = question;
  const [first] = options;
  const sees = first instanceof Thing && (seenBy(engine, first) & (1 << player.seat)) !== 0;
  const allAlike = sees && options.every((option) => option instanceof Thing && areAlike(engine, first, option));
  const forced = min === max && (allAlike || options.length <= (ordered ? 1 : min));
  if (!forced) return engine.decider({ ...question, sort: "choice" });
  const only = options.map((_, index) => index);
  if (allAlike) only.sort((a, b) => (options[a] as Thing).copy - (options[b] as Thing).copy);
  if (!engine.director && !wouldTell(engine, options, min)) return only.slice(0, min);
  return engine
    .decider({ ...question, options: only.map((index) => options[index] as Choice), sort: "forced" })
    .map((index) => only[index] as number);
}
