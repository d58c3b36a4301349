// Creating things, and moving them between piles.
import { playerOfPile, seenBy } from "./control.ts";
import type { Engine } from "./engine.ts";
import { startListening, stopListening } from "./listeners.ts";
import type { Card, Kind, Zone } from "./pack.ts";
import { shuffled } from "./random.ts";
import { type Mould, Pile, Thing } from "./thing.ts";
import { lastValuesOf, writeValue } from "./values.ts";

export type PileEnd = "top" | "bottom";

export function pileOf(holder: Thing, zone: Zone): Pile | undefined {
  return holder.piles[zone.index];
}

export function pilesFor(engine: Engine, mould: Mould, id: number): (Pile | undefined)[] {
  return engine.pack.zones.map((zone) => (mould.kinds[zone.per.index] ? new Pile(zone, id) : undefined));
}

function isInPlay(mould: Mould, pile: Pile | undefined): boolean {
  return mould.foundIn ? pile !== undefined && mould.foundIn.has(pile.zone.id) : true;
}

export function copiesOf(engine: Engine, card: Card): Thing[] {
  const { things, idsByKind } = engine.state;
  return (idsByKind[card.kind.index] ?? [])
    .map((id) => things[id] as Thing)
    .filter((thing) => thing.mould.card === card);
}

export function register(engine: Engine, thing: Thing): void {
  const { state, journal } = engine;
  journal.push(state.things, thing);
  for (const kind of thing.mould.kind.lineage) journal.push(state.idsByKind[kind] as number[], thing.id);
}

export function createThing(engine: Engine, origin: Card | Kind, pile?: Pile, end: PileEnd = "top"): Thing {
  const mould = engine.rulebook.mould(origin);
  const thing = new Thing(engine.state.things.length, engine.tick(), mould);
  if (mould.card) thing.copy = Math.max(0, ...copiesOf(engine, mould.card).map(({ copy }) => copy)) + 1;
  thing.piles = pilesFor(engine, mould, thing.id);
  thing.owner = pile && playerOfPile(engine, pile);
  register(engine, thing);
  linkToCards(engine, thing);
  enter(engine, thing, pile, end);
  return thing;
}

/** Points a thing's properties at the cards that its definition names, where those exist. */
export function linkToCards(engine: Engine, thing: Thing): void {
  for (const [property, id] of thing.mould.links) {
    const card = engine.rulebook.cards.get(id);
    const named = card ? copiesOf(engine, card)[0] : engine.state.places.find((place) => place.name === id);
    if (named) writeValue(engine, thing, property, named);
  }
}

function enter(engine: Engine, thing: Thing, pile: Pile | undefined, end: PileEnd): void {
  const { journal } = engine;
  if (pile) journal.set(pile, "things", end === "top" ? [...pile.things, thing] : [thing, ...pile.things]);
  journal.set(thing, "pile", pile);
  setInPlay(engine, thing, !thing.removed && isInPlay(thing.mould, pile));
}

function setInPlay(engine: Engine, thing: Thing, inPlay: boolean): void {
  if (inPlay === thing.inPlay) return;
  engine.journal.set(thing, "inPlay", inPlay);
  if (inPlay) startListening(engine, thing, engine.tick());
  else stopListening(engine, thing);
}

function takeOut(engine: Engine, thing: Thing): void {
  const { pile } = thing;
  if (pile) engine.journal.set(pile, "things", pile.things.toSpliced(pile.things.indexOf(thing), 1));
}

/** Ends a thing's stay and gives its successor, which is in no pile yet. */
function renew(engine: Engine, thing: Thing, run: number, mould: Mould): Thing {
  const { journal } = engine;
  const next = new Thing(thing.id, engine.tick(), mould);
  next.copy = thing.copy;
  next.owner = thing.owner;
  next.piles = thing.piles;
  if (thing.inPlay) {
    journal.set(thing, "lastValues", lastValuesOf(engine, thing));
    engine.scratch.departedThings.push({ what: thing, at: engine.state.clock });
    stopListening(engine, thing);
  }
  journal.set(thing, "successor", next);
  journal.set(thing, "movedBy", run);
  journal.set(engine.state.things, thing.id, next);
  linkToCards(engine, next);
  return next;
}

/** Puts a thing in a pile, or out of the game when there is none, and gives what it has become. */
export function relocate(engine: Engine, thing: Thing, pile: Pile | undefined, end: PileEnd, run: number): Thing {
  const { journal } = engine;
  const knownTo = seenBy(engine, thing);
  const samePile = pile !== undefined && thing.pile === pile;
  takeOut(engine, thing);
  const moved = samePile || thing.mould.remembers || engine.quiet ? thing : renew(engine, thing, run, thing.mould);
  if (moved === thing && !samePile) {
    journal.set(thing, "place", undefined);
    journal.set(thing, "takenBy", undefined);
    journal.set(thing, "shownTo", 0);
  }
  if (!pile) journal.set(moved, "removed", true);
  enter(engine, moved, pile, end);
  if ((seenBy(engine, moved) & ~knownTo) !== 0) engine.disclose();
  return moved;
}

/** Turns a thing into another card where it lies. It is new, as if it had changed zone. */
export function recast(engine: Engine, thing: Thing, origin: Card | Kind, run: number): Thing {
  const { state, journal } = engine;
  const mould = engine.rulebook.mould(origin);
  const next = renew(engine, thing, run, mould);
  next.copy = mould.card
    ? Math.max(0, ...copiesOf(engine, mould.card).map((other) => (other === next ? 0 : other.copy))) + 1
    : 0;
  next.piles = pilesFor(engine, mould, thing.id).map((pile, index) => thing.piles[index] ?? pile);
  next.pile = thing.pile;
  next.place = thing.place;
  next.takenBy = thing.takenBy;
  for (const [kind, ids] of state.idsByKind.entries()) {
    if (mould.kinds[kind] === thing.mould.kinds[kind]) continue;
    const others = ids.filter((id) => id !== thing.id);
    journal.set(state.idsByKind, kind, mould.kinds[kind] ? [...others, thing.id].sort((a, b) => a - b) : others);
  }
  if (thing.pile) journal.set(thing.pile, "things", thing.pile.things.with(thing.pile.things.indexOf(thing), next));
  setInPlay(engine, next, isInPlay(mould, next.pile));
  return next;
}

export function shuffle(engine: Engine, pile: Pile): void {
  for (const thing of pile.things) if (thing.shownTo !== 0) engine.journal.set(thing, "shownTo", 0);
  engine.journal.set(
    pile,
    "things",
    shuffled(pile.things, (bound) => engine.below(bound)),
  );
}

/** Shuffles the zone that a pile refills from, and slips it underneath. */
export function refill(engine: Engine, pile: Pile, run: number): void {
  const zone = pile.zone.refillFrom === undefined ? undefined : engine.rulebook.zones.get(pile.zone.refillFrom);
  const reserve = zone && (pileOf(engine.state.things[pile.holder] as Thing, zone) ?? pileOf(engine.game, zone));
  if (!reserve) return;
  for (const thing of shuffled(reserve.things, (bound) => engine.below(bound))) {
    relocate(engine, thing, pile, "bottom", -run);
  }
}
