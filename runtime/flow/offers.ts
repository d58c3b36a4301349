// Moves: the offers that can be taken now, and the taking of one.

import { Context } from "../context/context.ts";
import { TextRun } from "../context/text-run.ts";
import type { Ask } from "../engine.ts";
import type { Prompt, Words } from "../pack.ts";
import { CHANNEL } from "../rules/channels.ts";
import { listenersOn } from "../rules/listeners.ts";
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
  /** The context that it runs in. The flow's offers share one. */
  readonly mover: Context;
}

function contextFor(c: Context, source: Thing | undefined): Context {
  return new Context(c.engine, new TextRun(0), c.you, c.doer, source, NONE, c.period);
}

function begin({ offer, self, mover }: Move): void {
  mover.run.id = mover.engine.tick();
  mover.run.happened = 0;
  offer.runs(mover, self);
}

function addIfLegal(moves: Move[], c: Context, mover: Context, offer: Offer, self: Thing, about?: Thing): void {
  const id = about === undefined ? offer.id : `${offer.id}@${about.id}`;
  const move: Move = { id, label: offer.text, says: offer.label?.(c, self), about, offer, self, mover };
  const legal = c.engine.testOnce("begin", begin, move);
  c.engine.onFinding?.({ type: "offer", label: offer.text, about, legal });
  if (legal) moves.push(move);
}

/** The flow's offers, then those of the things that a player controls and of those that nobody does. */
function legalMoves(c: Context, offers: readonly Offer[]): Move[] {
  const { engine } = c;
  const moves: Move[] = [];
  const mover = contextFor(c, c.source);
  for (const offer of offers) addIfLegal(moves, c, mover, offer, c.period ?? c.doer ?? engine.game);
  for (const { rule, self } of listenersOn(engine, CHANNEL.offer)) {
    const controller = playerBehind(engine, self);
    if (controller && controller !== c.you) continue;
    if (self.id > 0) addIfLegal(moves, c, contextFor(c, self), rule as Offer, self, self);
    else addIfLegal(moves, c, mover, rule as Offer, self);
  }
  return moves;
}

/** Asks for one move and plays it. Tells whether there was any. */
export function takeOffers(c: Context, offers: readonly Offer[]): boolean {
  const { engine } = c;
  const options = legalMoves(c, offers);
  if (options.length === 0) return false;
  const prompt = engine.pack.phrases.move;
  const sort = c.period ? "choice" : "move";
  const ask: Ask = { player: c.chooser(), prompt, from: c, about: undefined, options, min: 1, max: 1, sort };
  const move = options[engine.decider(ask)[0] ?? 0] as Move;
  const run = engine.state.clock + 1;
  if (!c.period) engine.scratch.move = run;
  engine.scratch.offerRuns.push(run);
  begin(move);
  settle(engine);
  return true;
}
