// Moves: the offers that can be taken now, and the taking of one.
import { Context } from "./context/context.ts";
import { playerBehind } from "./control.ts";
import { CHANNEL, listenersOn } from "./listeners.ts";
import type { Offer } from "./rules.ts";
import { settle } from "./settle.ts";
import type { Thing } from "./thing.ts";

interface Move {
  readonly offer: Offer;
  readonly self: Thing;
  /** The card that makes the offer, when it is not the flow. */
  readonly about: Thing | undefined;
}

function contextFor(c: Context, { about }: Move): Context {
  return new Context(c.engine, { id: c.engine.tick(), happened: 0 }, c.you, c.doer, about ?? c.source, [], c.period);
}

/** The offers of the things that a player controls, and of those that nobody does. */
function offersOfThings(c: Context): Move[] {
  return listenersOn(c.engine, CHANNEL.offer).flatMap(({ rule, self }) => {
    const controller = playerBehind(c.engine, self);
    if (rule.type !== "offer" || (controller && controller !== c.you)) return [];
    return [{ offer: rule, self, about: self.id > 0 ? self : undefined }];
  });
}

/** Asks for one move and plays it. Tells whether there was any. */
export function takeOffers(c: Context, offers: readonly Offer[]): boolean {
  const { engine } = c;
  const self = c.period ?? c.doer ?? engine.game;
  const moves = [...offers.map((offer): Move => ({ offer, self, about: undefined })), ...offersOfThings(c)];
  const legal = moves.filter((move) => engine.test("begin", () => move.offer.runs(contextFor(c, move), move.self)));
  if (legal.length === 0) return false;
  const options = legal.map(({ offer, about }) => ({
    id: about ? `${offer.id}@${about.id}` : offer.id,
    label: offer.text,
    about,
  }));
  const prompt = engine.pack.phrases.move;
  const [index = 0] = engine.decider({
    player: c.chooser(),
    prompt,
    about: undefined,
    options,
    min: 1,
    max: 1,
    sort: c.period ? "choice" : "move",
  });
  const move = legal[index] as Move;
  const mover = contextFor(c, move);
  if (!c.period) engine.scratch.move = mover.run.id;
  engine.scratch.offerRuns.push(mover.run.id);
  move.offer.runs(mover, move.self);
  settle(engine);
  return true;
}
