// Moves: the offers that can be taken now, and the taking of one.

import { Context } from "../context/context.ts";
import { newTextRun } from "../context/text-run.ts";
import type { Prompt, Words } from "../pack.ts";
import { CHANNEL } from "../rules/channels.ts";
import { hasListeners, listenersOn } from "../rules/listeners.ts";
import type { Offer } from "../rules/rules.ts";
import { settle } from "../rules/settle.ts";
import { playerBehind } from "../state/control.ts";
import { NONE } from "../state/lists.ts";
import type { Thing } from "../state/thing.ts";

/** An offer as one option of a question. */
interface Move {
  readonly id: string;
  readonly label: Words;
  readonly says: Prompt | undefined;
  /** The card that makes the offer, when it is not the flow. */
  readonly about: Thing | undefined;
  readonly offer: Offer;
  readonly self: Thing;
  readonly from: Context;
}

function contextFor(c: Context, about: Thing | undefined): Context {
  return new Context(c.engine, newTextRun(c.engine.tick()), c.you, c.doer, about ?? c.source, NONE, c.period);
}

/** The flow's offers, then those of the things that a player controls and of those that nobody does. */
function legalMoves(c: Context, offers: readonly Offer[]): Move[] {
  const { engine } = c;
  const moves: Move[] = [];
  for (let at = 0; at < offers.length; at++)
    addIfLegal(moves, c, offers[at] as Offer, c.period ?? c.doer ?? engine.game, undefined);
  if (!hasListeners(engine, CHANNEL.offer)) return moves;
  for (const { rule, self } of listenersOn(engine, CHANNEL.offer)) {
    const controller = playerBehind(engine, self);
    if (!controller || controller === c.you) addIfLegal(moves, c, rule as Offer, self, self.id > 0 ? self : undefined);
  }
  return moves;
}

function attempt({ offer, self, about, from }: Move): void {
  offer.runs(contextFor(from, about), self);
}

function addIfLegal(moves: Move[], from: Context, offer: Offer, self: Thing, about: Thing | undefined): void {
  const { engine } = from;
  const id = about === undefined ? offer.id : `${offer.id}@${about.id}`;
  const move: Move = { id, label: offer.text, says: offer.label?.(from, self), about, offer, self, from };
  const legal = engine.testOnce("begin", attempt, move);
  engine.onFinding?.({ type: "offer", label: offer.text, about, legal });
  if (legal) moves.push(move);
}

/** Asks for one move and plays it. Tells whether there was any. */
export function takeOffers(c: Context, offers: readonly Offer[]): boolean {
  const { engine } = c;
  const options = legalMoves(c, offers);
  if (options.length === 0) return false;
  const prompt = engine.pack.phrases.move;
  const sort = c.period ? "choice" : "move";
  const picks = engine.decider({
    player: c.chooser(),
    prompt,
    from: c,
    about: undefined,
    options,
    min: 1,
    max: 1,
    sort,
  });
  const { offer, self, about } = options[picks[0] ?? 0] as Move;
  const mover = contextFor(c, about);
  if (!c.period) engine.scratch.move = mover.run.id;
  engine.scratch.offerRuns.push(mover.run.id);
  offer.runs(mover, self);
  settle(engine);
  return true;
}
