// Who holds, controls and sees a thing.
import type { Engine } from "../engine.ts";
import { TOPIC } from "./journal.ts";
import { NONE } from "./lists.ts";
import { EVERY_SEAT } from "./state.ts";
import { isPlayer, type Pile, type Thing } from "./thing.ts";

export function holderOf(engine: Engine, pile: Pile): Thing {
  return engine.state.things[pile.holder] as Thing;
}

export function controllerOf(engine: Engine, thing: Thing): Thing | undefined {
  if (isPlayer(thing)) return undefined;
  const { takenBy, pile } = thing;
  if (takenBy !== undefined) return takenBy;
  const player = pile === undefined ? undefined : playerOfPile(engine, pile);
  return player === undefined ? thing.owner : player;
}

export function playerOfPile(engine: Engine, pile: Pile): Thing | undefined {
  if (pile.player !== undefined || pile.holder === 0) return pile.player;
  const holder = holderOf(engine, pile);
  if (!isPlayer(holder)) return controllerOf(engine, holder);
  pile.player = holder;
  return holder;
}

export function playerBehind(engine: Engine, thing: Thing): Thing | undefined {
  return isPlayer(thing) ? thing : controllerOf(engine, thing);
}

/** The thing whose turn it is, in the innermost phase that is taken in turns. */
export function activeSubject(engine: Engine): Thing | undefined {
  const { frames = NONE } = engine.state;
  engine.reads |= TOPIC.time;
  let at = frames.length - 1;
  while (at > 0 && !frames[at]?.subject) at--;
  return at < 0 ? undefined : frames[at]?.subject;
}

export function activePlayer(engine: Engine): Thing | undefined {
  const subject = activeSubject(engine);
  return subject && playerBehind(engine, subject);
}

export function seatBit(player: Thing | undefined): number {
  return player && player.seat >= 0 ? 1 << player.seat : 0;
}

/** One bit for each seat that knows what the thing is. */
export function seenBy(engine: Engine, thing: Thing): number {
  const { pile } = thing;
  if (pile === undefined || pile.zone.seenBy === "everyone") return EVERY_SEAT;
  return thing.shownTo | (pile.zone.seenBy === "owner" ? seatBit(playerOfPile(engine, pile)) : 0);
}

export function sees(engine: Engine, player: Thing, thing: Thing): boolean {
  return (seenBy(engine, thing) & seatBit(player)) !== 0;
}
