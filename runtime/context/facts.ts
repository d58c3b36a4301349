// What a handler can read. Nothing in this layer changes the game.
import { distance, inLine, OUT_OF_REACH, pathLength, placeOf } from "../board.ts";
import { membersInPlay, membersOf } from "../census.ts";
import { activePlayer, controllerOf, holderOf, playerBehind, sees } from "../control.ts";
import type { Engine } from "../engine.ts";
import { TOPIC } from "../journal.ts";
import { isPending } from "../leases.ts";
import { hasKeyword } from "../listeners.ts";
import { NONE } from "../lists.ts";
import type { Argument, Card, Kind, Property, Some, Value, Zone } from "../pack.ts";
import { innermost, periodsOf } from "../periods.ts";
import type { Happening, Keyword } from "../rules.ts";
import type { Listener, Origin } from "../state.ts";
import { isOfKind, isPlayer, listOf, Pile, Thing } from "../thing.ts";
import { computedValue } from "../values.ts";
import { copiesOf, pileOf } from "../zones.ts";

/** One run of one text. The verbs that it orders share it. */
export interface Run {
  /** 0 for a text that only reads. */
  id: number;
  /** How many of its orders have really happened. */
  happened: number;
  readonly origin: Origin | undefined;
  readonly listener: Listener | undefined;
  /** The event that it answers. */
  readonly heard: Happening | undefined;
  /** It has taken that event into a row. */
  inRow: boolean;
}

export function newRun(id: number, origin?: Origin, listener?: Listener, heard?: Happening): Run {
  return { id, happened: 0, origin, listener, heard, inRow: false };
}

function formAfter(event: Happening, thing: Thing): Thing {
  return thing.successor && thing.successor.serial <= event.end ? formAfter(event, thing.successor) : thing;
}

export class Facts<You extends Thing> {
  readonly engine: Engine;
  readonly run: Run;
  readonly you: You | undefined;
  readonly doer: Thing | undefined;
  source: Thing | undefined;

  constructor(engine: Engine, run: Run, you: You | undefined, doer: Thing | undefined, source: Thing | undefined) {
    this.engine = engine;
    this.run = run;
    this.you = you;
    this.doer = doer;
    this.source = source;
  }

  get game(): Thing {
    return this.engine.game;
  }

  get activePlayer(): You | undefined {
    return activePlayer(this.engine) as You | undefined;
  }

  /** The latest form of a thing that this text can follow: through its own moves, and those of the event that it heard. */
  private follow(thing: Thing, whileInPlay = false): Thing {
    const { id, heard } = this.run;
    let form = thing;
    for (let next = form.successor; next; next = form.successor) {
      const ownMove = id !== 0 && form.movedBy === id;
      if (!ownMove && !(heard && next.serial >= heard.start && next.serial <= heard.end)) break;
      if (whileInPlay && form.inPlay && !next.inPlay && !next.successor && next.values === next.mould.values) break;
      form = next;
    }
    return form;
  }

  /** The thing as it is now, or nothing if this text has lost track of it. */
  present<T extends Thing>(thing: T | undefined): T | undefined {
    if (thing === undefined) return undefined;
    const form = thing.successor === undefined ? thing : this.follow(thing);
    return form.successor === undefined && form.removed === false ? (form as T) : undefined;
  }

  /** The thing to read values from: one that has left play is read as it last was there. */
  protected known(thing: Thing): Thing {
    return thing.successor === undefined ? thing : this.follow(thing, true);
  }

  list<T extends Thing>(...parts: readonly Some<T>[]): readonly T[] {
    return parts.length === 1 ? listOf(parts[0]) : parts.flatMap((part) => listOf(part));
  }

  anywhere<T extends Thing>(kind: Kind<T>): readonly T[] {
    return membersOf(this.engine, kind.index) as readonly T[];
  }

  /** The things of a kind that are in play. */
  all<T extends Thing>(kind: Kind<T>): readonly T[] {
    return membersInPlay(this.engine, kind.index) as readonly T[];
  }

  catalogue<T extends Thing>(kind: Kind<T>): readonly T[] {
    return this.engine.rulebook.catalogue(kind) as readonly T[];
  }

  card(id: string): Card {
    const card = this.engine.rulebook.cards.get(id);
    if (!card) throw new Error(`The pack has no card with the id ${JSON.stringify(id)}.`);
    return card;
  }

  /** The thing with this name: the given copy, or else the first. */
  named<T extends Thing>(kind: Kind<T>, id: string, copy?: number): T | undefined {
    const { state, rulebook, director } = this.engine;
    const card = rulebook.cards.get(id);
    const copies = card
      ? copiesOf(this.engine, card)
      : [...state.seats, ...state.places].filter(({ name }) => name === id);
    if (copy !== undefined)
      return this.as(
        copies.find((thing) => thing.copy === copy),
        kind,
      );
    const inPlay = director && !this.source ? undefined : copies.find((thing) => thing.inPlay);
    return this.as(inPlay ?? copies[0], kind);
  }

  isNamed(thing: Thing | undefined, id: string): boolean {
    return thing !== undefined && (thing.mould.card?.id ?? thing.name) === id;
  }

  shareName(thing: Thing | undefined, other: Thing | undefined): boolean {
    return thing?.mould.card !== undefined && thing.mould.card === other?.mould.card;
  }

  isA(thing: Argument, kind: Kind): boolean {
    return thing instanceof Thing && isOfKind(thing, kind);
  }

  as<T extends Thing>(thing: Argument, kind: Kind<T>): T | undefined {
    return thing instanceof Thing && isOfKind(thing, kind) ? thing : undefined;
  }

  only<T extends Thing>(things: Some<Thing>, kind: Kind<T>): readonly T[] {
    const list = listOf(things);
    let fitting = 0;
    while (fitting < list.length && isOfKind(list[fitting] as Thing, kind)) fitting++;
    return fitting === list.length ? (list as readonly T[]) : list.filter((thing) => isOfKind(thing, kind));
  }

  /** Whether a thing is the other, or is among the others. */
  is(thing: Thing | undefined, others: Some<Thing>): boolean {
    if (thing === undefined || others === undefined) return false;
    if (thing === others) return true;
    if (!(others instanceof Thing)) return this.isAmong(thing, others);
    return thing.id === others.id && thing.id >= 0 && this.follow(thing) === this.follow(others);
  }

  private isAmong(thing: Thing, others: readonly Thing[]): boolean {
    for (const other of others) if (this.is(thing, other)) return true;
    return false;
  }

  /** Whether a thing that a past event was about is the other, as the event found it or as it left it. */
  was(event: Happening, thing: Thing | undefined, others: Some<Thing>): boolean {
    return thing !== undefined && (this.is(thing, others) || this.is(formAfter(event, thing), others));
  }

  /** Where a value stands in a list, or -1. */
  rank(values: readonly string[], value: string | undefined): number {
    return value === undefined ? -1 : values.indexOf(value);
  }

  /** Dividing by 0 gives 0. */
  divide(dividend: number, divisor: number, rounding: "up" | "down"): number {
    return divisor === 0 ? 0 : (rounding === "up" ? Math.ceil : Math.floor)(dividend / divisor) + 0;
  }

  /** Whether every value of the second list is in the first. */
  covers(values: readonly string[], others: readonly string[]): boolean {
    return others.every((value) => values.includes(value));
  }

  isInPlay(thing: Thing | undefined): boolean {
    return this.present(thing)?.inPlay === true;
  }

  get<Owner extends Thing, V extends Value>(thing: NoInfer<Owner> | undefined, property: Property<Owner, V>): V {
    if (thing === undefined) return property.initial;
    return computedValue(this.engine, this.known(thing), property.index) as V;
  }

  printed<Owner extends Thing, V extends Value>(thing: NoInfer<Owner> | undefined, property: Property<Owner, V>): V {
    return thing ? (thing.mould.values[property.index] as V) : property.initial;
  }

  hasKeyword(thing: Thing | undefined, keyword: Keyword): boolean {
    return thing !== undefined && hasKeyword(this.engine, this.known(thing), keyword);
  }

  copyNumber(thing: Thing | undefined): number {
    return thing?.copy ?? 0;
  }

  owner(thing: Thing | undefined): You | undefined {
    return (thing && (isPlayer(thing) ? thing : this.known(thing).owner)) as You | undefined;
  }

  controller(thing: Thing | undefined): You | undefined {
    return (thing && playerBehind(this.engine, this.known(thing))) as You | undefined;
  }

  controls(player: Thing | undefined, thing: Thing | undefined): boolean {
    return player !== undefined && thing !== undefined && controllerOf(this.engine, this.known(thing)) === player;
  }

  owns(player: Thing | undefined, thing: Thing | undefined): boolean {
    return player !== undefined && thing !== undefined && this.known(thing).owner === player;
  }

  sees(player: Thing | undefined, thing: Thing | undefined): boolean {
    const present = this.present(thing);
    return player !== undefined && present !== undefined && sees(this.engine, player, present);
  }

  pile<Holder extends Thing>(zone: Zone<Holder>, holder: NoInfer<Holder> | undefined): Pile | undefined {
    return holder && pileOf(holder, zone);
  }

  sharedPile(zone: Zone): Pile | undefined {
    return pileOf(this.game, zone);
  }

  /** The holder of a pile, if it is a pile of that zone. */
  holderIn<Holder extends Thing>(pile: Argument, zone: Zone<Holder>): Holder | undefined {
    return pile instanceof Pile && pile.zone === zone ? (holderOf(this.engine, pile) as Holder) : undefined;
  }

  inside<T extends Thing>(pile: Pile | undefined, kind: Kind<T>): readonly T[] {
    return this.only(pile?.things, kind);
  }

  isIn(thing: Thing | undefined, pile: Pile | undefined): boolean {
    return pile !== undefined && this.present(thing)?.pile === pile;
  }

  isInZone(thing: Thing | undefined, zone: Zone): boolean {
    return this.present(thing)?.pile?.zone === zone;
  }

  /** So many things from one end of a pile, outermost first. */
  peek<T extends Thing>(pile: Pile | undefined, end: "top" | "bottom", count: number, kind: Kind<T>): T[] {
    const things = pile?.things ?? NONE;
    const found: T[] = [];
    for (let at = 0; at < things.length && found.length < count; at++) {
      const thing = things[end === "top" ? things.length - 1 - at : at] as Thing;
      if (isOfKind(thing, kind)) found.push(thing);
    }
    return found;
  }

  placeOf<T extends Thing>(thing: Thing | undefined, kind: Kind<T>): T | undefined {
    return this.as(thing && placeOf(this.known(thing)), kind);
  }

  isAt(thing: Thing | undefined, place: Thing | undefined): boolean {
    return thing !== undefined && place !== undefined && this.known(thing).place === place;
  }

  distance(from: Thing | undefined, to: Thing | undefined): number {
    return distance(this.engine, from && this.known(from), to && this.known(to));
  }

  pathLength(from: Thing | undefined, to: Thing | undefined, open: (place: Thing) => boolean): number {
    return pathLength(this.engine, from && this.known(from), to && this.known(to), open);
  }

  hasPath(
    from: Thing | undefined,
    to: Thing | undefined,
    open: (place: Thing) => boolean,
    longest = Infinity,
  ): boolean {
    return this.pathLength(from, to, open) <= Math.min(longest, OUT_OF_REACH - 1);
  }

  inLine(from: Thing | undefined, to: Thing | undefined, open: (place: Thing) => boolean): boolean {
    return inLine(this.engine, from && this.known(from), to && this.known(to), open);
  }

  total<T>(things: readonly T[], measure: (thing: T) => number): number {
    return things.reduce((sum, thing) => sum + measure(thing), 0);
  }

  /** All that tie for the highest measure. */
  highest<T extends Thing>(things: readonly T[], measure: (thing: T) => number): T[] {
    const measures = things.map(measure);
    const best = measures.reduce((most, value) => Math.max(most, value), -Infinity);
    return things.filter((_, index) => measures[index] === best);
  }

  /** Highest first, by each measure in turn. */
  sorted<T extends Thing>(things: readonly T[], ...measures: ((thing: T) => number)[]): T[] {
    return things.toSorted((a, b) => measures.map((measure) => measure(b) - measure(a)).find((gap) => gap !== 0) ?? 0);
  }

  inSeatOrder<T extends Thing>(things: readonly T[], first: Thing | undefined, direction = 1): T[] {
    const { seats } = this.engine.state;
    const seatOf = (thing: Thing | undefined): number => this.controller(thing)?.seat ?? 0;
    return this.sorted(
      things,
      (thing) => -((direction * (seatOf(thing) - seatOf(first)) + seats.length) % seats.length),
    );
  }

  /** The player so many seats after another, among those still in the game. */
  neighbour(player: Thing | undefined, step: number): You | undefined {
    const { seats, lost } = this.engine.state;
    const ring = seats.filter((seat) => seat === player || !lost.includes(seat));
    return player && (ring.at((ring.indexOf(player) + step) % ring.length) as You | undefined);
  }

  /** The innermost period of a kind that is under way. */
  current<T extends Thing>(kind: Kind<T>): T | undefined {
    return innermost(this.engine, kind);
  }

  periods<T extends Thing>(kind: Kind<T>): readonly T[] {
    const periods = this.only(periodsOf(this.engine), kind);
    return periods.length > 1 ? periods.toReversed() : periods;
  }

  /** Whether a period that began after the clock showed `since` is under way. */
  isUnderWay(kind: Kind, since: number, whose: Thing | undefined): boolean {
    return this.periods(kind).some((period) => period.serial > since && (!whose || period.takenBy === whose));
  }

  whose(period: Thing | undefined): Thing | undefined {
    return period?.takenBy;
  }

  /** What fills the slot with this label in the innermost running verb that has one. */
  role<T extends Thing>(label: string, kind: Kind<T>): T | undefined {
    const event = periodsOf(this.engine).findLast((period) =>
      period.happening?.verb.labels?.includes(label),
    )?.happening;
    return this.as(event?.args[event.verb.labels?.indexOf(label) ?? -1], kind);
  }

  isPending(thing: Thing | undefined, property: Property): boolean {
    // What is pending is no part of the state, so no write tells when it changes.
    this.engine.reads |= TOPIC.always;
    return thing !== undefined && isPending(this.engine, { thing, property });
  }

  /** The uses of a verb since a period began, or since the game did. */
  history(verb: string, since: Thing | undefined): readonly Happening[] {
    return since ? this.thisWay(verb, since.serial) : [];
  }

  /** The uses of a verb that this text has ordered, or that followed from them. */
  thisWay(verb: string, begun = this.run.id): readonly Happening[] {
    return this.engine.state.history.filter((event) => event.verb.id === verb && event.start > begun);
  }

  get clock(): number {
    return this.engine.state.clock;
  }

  /** What some events had in one of their slots, as they left it. */
  affected<T extends Thing>(events: readonly Happening[], slot: number, kind: Kind<T>): readonly T[] {
    return this.only(
      [...new Set(events.flatMap((event) => this.thingsIn(event, slot).map((thing) => formAfter(event, thing))))],
      kind,
    );
  }

  thingsIn(event: Happening | undefined, slot: number): Thing[] {
    return [event?.args[slot]].flat().filter((arg) => arg instanceof Thing);
  }

  numberIn(event: Happening | undefined, slot: number): number {
    const arg = event?.args[slot];
    return typeof arg === "number" ? arg : 0;
  }

  /** Whether an event's doer or its source passes a test. */
  isBy(event: Happening, test: (thing: Thing) => boolean): boolean {
    return this.agent(event, test) !== undefined;
  }

  agent(event: Happening, test: (thing: Thing) => boolean): Thing | undefined {
    const { doer, source } = event;
    return doer && test(doer) ? doer : source && test(source) ? source : undefined;
  }
}
