// Deals again all that one player cannot see, so that a search tells a bot nothing that a person would not know.
import type { Engine } from "../engine.ts";
import { step } from "../flow/flow.ts";
import type { Card, Pack, Value, Zone } from "../pack.ts";
import { CORE } from "../rules/core-verbs.ts";
import { startListening, stopListening } from "../rules/listeners.ts";
import { playerOfPile, sees } from "../state/control.ts";
import { layTable } from "../state/empty-table.ts";
import { forgetKindIndex } from "../state/kind-index.ts";
import { truncate } from "../state/lists.ts";
import { shuffled } from "../state/random.ts";
import type { Pile, Thing, ThingTemplate } from "../state/thing.ts";
import { isInPlay, linkToCards } from "../state/zones.ts";
import { Rng } from "./bot.ts";

/** The zone that the setup fills with each card. Cards are swapped only with those of the same back. */
type Backs = ReadonlyMap<Card, Zone>;

/** The fields of a hidden thing that a new deal changes. */
type Identity = Pick<Thing, "id" | "template" | "copy" | "piles" | "owner" | "values" | "inPlay">;

/** One hidden thing's part in a deal. */
interface Swap {
  readonly id: number;
  /** The index of the swap whose thing gives it its identity. */
  readonly from: number;
  /** The properties that texts have written on it. They stay where it lies, on whichever card is dealt there. */
  readonly written: readonly number[];
  /** Its values as that card. Each rollout is rolled back before the next, so they share the list. */
  readonly values: Value[];
}

const knownBacks = new WeakMap<Pack, Map<string, Backs>>();

/** Watches the setup of another table with the same seats and options. */
function watchSetup(pack: Pack, players: readonly string[], values: readonly Value[]): Backs {
  const backs = new Map<Card, Zone>();
  const table = layTable(pack, { players });
  for (const { index } of pack.options) table.game.values = table.game.values.with(index, values[index]);
  table.logging = false;
  table.onEvent = ({ verb, args }) => {
    if (verb !== CORE.fill) return;
    const [pile, definitions] = args as readonly [Pile, readonly Thing[]];
    for (const { template } of definitions)
      if (template.card && !backs.has(template.card)) backs.set(template.card, pile.zone);
  };
  step(table);
  return backs;
}

function backsOf({ pack, state, game }: Engine): Backs {
  const key = pack.options.reduce((text, { index }) => `${text}\n${game.values[index]}`, `${state.seats.length}`);
  const tables = knownBacks.get(pack) ?? new Map<string, Backs>();
  const backs =
    tables.get(key) ??
    watchSetup(
      pack,
      state.seats.flatMap((seat) => seat.name ?? []),
      game.values,
    );
  knownBacks.set(pack, tables.set(key, backs));
  return backs;
}

/** Things that could be mistaken for each other share a key: those of a common deck, or of one player's own. */
function poolKey(engine: Engine, backs: Backs, thing: Thing, pile: Pile): number {
  const { card, kind } = thing.template;
  const back = card && backs.get(card);
  const sort = (back?.index ?? engine.pack.zones.length + kind.index) * (engine.state.seats.length + 3);
  if (back?.seenBy === "nobody" && back.per === engine.game.template.kind) return sort;
  const holder = card && !back ? thing.owner : playerOfPile(engine, pile);
  return sort + (holder ? holder.seat + 3 : 1);
}

/** The things that a player cannot see, pool by pool, in the order of the table. */
function hiddenPools(engine: Engine, player: Thing): Iterable<Thing[]> {
  const backs = backsOf(engine);
  const pools = new Map<number, Thing[]>();
  for (const { piles } of engine.state.things) {
    for (let at = 0; at < piles.length; at++) {
      const pile = piles[at];
      if (pile === undefined || pile.zone.seenBy === "everyone") continue;
      for (const thing of pile.things) {
        if (sees(engine, player, thing)) continue;
        const key = poolKey(engine, backs, thing, pile);
        const pool = pools.get(key);
        if (pool) pool.push(thing);
        else pools.set(key, [thing]);
      }
    }
  }
  return pools.values();
}

function swapFor({ id, values, template }: Thing, dealt: ThingTemplate, from: number): Swap {
  const written: number[] = [];
  if (values !== template.values)
    for (let index = 0; index < values.length; index++)
      if (values[index] !== template.values[index]) written.push(index);
  return { id, from, written, values: values === template.values ? (dealt.values as Value[]) : dealt.values.slice() };
}

function identityOf({ id, template, copy, piles, owner, values, inPlay }: Thing): Identity {
  return { id, template, copy, piles, owner, values, inPlay };
}

/** The object stays where it lies and takes another identity, because the running texts refer to the objects. */
function assignIdentity(things: Thing[], thing: Thing, { id, template, copy, piles }: Identity): void {
  things[id] = thing;
  thing.id = id;
  thing.template = template;
  thing.copy = copy;
  thing.piles = piles;
}

/** One guess at all that a player does not know at one question: the dice to come, and the hidden things. */
export class Deal {
  readonly seed: number;
  private swaps: readonly Swap[] | undefined = undefined;
  /** 1 at the index of each kind that a hidden thing is. */
  private kinds: number[] = [];

  constructor(seed: number) {
    this.seed = seed;
  }

  reseed({ journal, state }: Engine): void {
    journal.note(state, "seed", state.seed, 0);
    state.seed = this.seed;
  }

  /** What is dealt depends on which things are hidden and on the seed, and not on where each of them truly lies. */
  private shuffle(engine: Engine, player: Thing): Swap[] {
    const rng = new Rng(this.seed + 2);
    const swaps: Swap[] = [];
    this.kinds = engine.pack.kinds.map(() => 0);
    for (const pool of hiddenPools(engine, player)) {
      if (pool.length < 2) continue;
      const first = swaps.length;
      // Each number holds a thing's id and its index in the pool, since plain numbers sort fastest.
      const byId = new Float64Array(pool.map(({ id }, at) => id * pool.length + at)).sort();
      for (const rank of shuffled(
        pool.map((_, at) => at),
        rng,
      )) {
        const from = (byId[rank] as number) % pool.length;
        const thing = pool[swaps.length - first] as Thing;
        swaps.push(swapFor(thing, (pool[from] as Thing).template, first + from));
        for (const kind of thing.template.lineage) this.kinds[kind] = 1;
      }
    }
    return swaps;
  }

  redeal(engine: Engine, player: Thing): void {
    this.swaps ??= this.shuffle(engine, player);
    const { swaps } = this;
    const { things } = engine.state;
    const hidden = swaps.map(({ id }) => things[id] as Thing);
    const departures = engine.scratch.departedListeners.length;
    for (const thing of hidden) if (thing.inPlay) stopListening(engine, thing);
    truncate(engine.scratch.departedListeners, departures);
    const before = hidden.map(identityOf);
    engine.journal.noteUndo(() => restore(things, hidden, before));
    for (let at = 0; at < hidden.length; at++) {
      const thing = hidden[at] as Thing;
      const was = before[at] as Identity;
      const { from, written, values } = swaps[at] as Swap;
      const is = before[from] as Identity;
      assignIdentity(things, thing, is);
      if (!is.template.card) thing.owner = is.owner;
      if (is.template === was.template) continue;
      for (const index of written) values[index] = was.values[index];
      thing.values = values;
      thing.inPlay = isInPlay(is.template, thing.pile);
    }
    forgetKindIndex(engine, this.kinds);
    for (const thing of hidden) {
      linkToCards(engine, thing);
      if (thing.inPlay) startListening(engine, thing, thing.serial);
    }
  }
}

function restore(things: Thing[], hidden: readonly Thing[], before: readonly Identity[]): void {
  for (let at = 0; at < hidden.length; at++) {
    const thing = hidden[at] as Thing;
    const was = before[at] as Identity;
    assignIdentity(things, thing, was);
    thing.owner = was.owner;
    thing.values = was.values;
    thing.inPlay = was.inPlay;
  }
}
