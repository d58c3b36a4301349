// Which cards a game has used, and on whose behalf.
import type { Engine } from "../engine.ts";
import type { Card } from "../pack.ts";
import { CORE, NOTICES } from "../rules/core-verbs.ts";
import type { EventRecord } from "../rules/rules.ts";
import { playerBehind, playerOfPile } from "../state/control.ts";
import { truncate } from "../state/lists.ts";
import { Thing } from "../state/thing.ts";

export interface CardUse {
  /** Each copy counts at most once in one step. */
  uses: number;
  /** For each seat, how many different copies it has used. */
  readonly bySeat: number[];
}

const MOST_SEATS = 32;

const isThing = (arg: unknown): arg is Thing => arg instanceof Thing;

export class Usage {
  readonly cards = new Map<Card, CardUse>();
  /** How many times each of the pack's verbs has happened, and each period has begun, by id. */
  readonly events = new Map<string, number>();
  /** What the present step has used so far. It counts only once the step has ended without a fault. */
  private readonly used: { readonly id: number; readonly card: Card; readonly seat: number }[] = [];
  private readonly copies = new Set<number>();
  private readonly happened: string[] = [];

  constructor(private readonly engine: Engine) {
    engine.onEvent = (event) => this.count(event);
    engine.onReplacement = (bearer, you) => this.note(bearer, you);
  }

  /** A card is used when its text acts or is resolved, when it comes into play in the open, and when a move is made with it or gains it. */
  private count({ verb, args, source, you, run }: EventRecord): void {
    const { engine } = this;
    const [first] = args;
    if (!verb.core) this.happened.push(verb.id);
    if (verb === NOTICES.start || verb === NOTICES.close || verb === NOTICES.leave) {
      const period = first as Thing;
      if (verb === NOTICES.start && period.id < 0 && !period.happening) this.happened.push(period.template.kind.id);
      return;
    }
    if (source) this.note(source, you);
    if (verb === CORE.resolve) this.note(first as Thing, you);
    else if (verb === NOTICES.enter) {
      const thing = first as Thing;
      const isLaid = thing.inPlay && thing.template.foundIn && thing.pile?.zone.seenBy === "everyone";
      if (isLaid && engine.state.frames) this.note(thing, playerBehind(engine, thing));
    } else if (!verb.core && engine.scratch.inVerb === 0 && you && engine.state.frames) {
      const thing = args.find(isThing);
      if (!thing?.template.card || thing.site >= 0) return;
      if (playerBehind(engine, thing) !== you) this.noteGain(thing, you);
      else if (!source && engine.scratch.offerRuns.includes(run)) this.note(thing, you);
    }
  }

  /** A verb that takes a card into one of its doer's zones: buying it, say. */
  private noteGain({ id, successor }: Thing, user: Thing): void {
    const pile = successor && this.engine.state.things[id]?.pile;
    if (pile && playerOfPile(this.engine, pile) === user) this.note(successor, user);
  }

  private note({ id, template: { card } }: Thing, user: Thing | undefined): void {
    if (card && id >= 0 && !this.used.some((use) => use.id === id))
      this.used.push({ id, card, seat: user?.seat ?? -1 });
  }

  /** The cards that lie in a player's zones, and that this game has not used. */
  heldUnused(): Set<Card> {
    const held = new Set<Card>();
    for (const { template, pile } of this.engine.state.things) {
      const { card } = template;
      if (card && pile && !this.cards.has(card) && playerOfPile(this.engine, pile)) held.add(card);
    }
    return held;
  }

  countStep(): void {
    for (const { id, card, seat } of this.used) {
      const use = this.cards.get(card) ?? { uses: 0, bySeat: this.engine.state.seats.map(() => 0) };
      use.uses++;
      if (use.uses === 1) this.cards.set(card, use);
      const isFirst = seat >= 0 && !this.copies.has(id * MOST_SEATS + seat);
      if (!isFirst) continue;
      this.copies.add(id * MOST_SEATS + seat);
      use.bySeat[seat] = (use.bySeat[seat] ?? 0) + 1;
    }
    for (const id of this.happened) this.events.set(id, (this.events.get(id) ?? 0) + 1);
    truncate(this.used, 0);
    truncate(this.happened, 0);
  }
}
