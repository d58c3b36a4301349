// Dealing again all that one player cannot see, so that looking ahead tells a bot nothing that a person would not know.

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

/** The zone that the setup fills with each card. It stands for the card's back: a quest is never taken for a spell. */
type Backs = ReadonlyMap<Card, Zone>;

type Identity = Pick<Thing, "id" | "template" | "copy" | "piles" | "owner">;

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
  const players = state.seats.flatMap((seat) => seat.name ?? []);
  const key = JSON.stringify([players.length, ...pack.options.map(({ index }) => game.values[index])]);
  const tables = knownBacks.get(pack) ?? new Map<string, Backs>();
  const backs = tables.get(key) ?? watchSetup(pack, players, game.values);
  knownBacks.set(pack, tables.set(key, backs));
  return backs;
}

/** Things that could be mistaken for each other share a key: those of a common deck, or of one player's own. */
function poolKey(engine: Engine, backs: Backs, thing: Thing, pile: Pile): string {
  const { card, kind } = thing.template;
  const back = card && backs.get(card);
  if (back?.seenBy === "nobody" && back.per === engine.game.template.kind) return back.id;
  const holder = card && !back ? thing.owner : playerOfPile(engine, pile);
  return `${back?.id ?? kind.id}/${holder?.seat}`;
}

/** The ids of the things that a player cannot see, pool by pool, in the order of the table. */
function hiddenPools(engine: Engine, player: Thing): Iterable<number[]> {
  const backs = backsOf(engine);
  const pools = new Map<string, number[]>();
  for (const { piles } of engine.state.things) {
    for (const pile of piles) {
      if (!pile || pile.zone.seenBy === "everyone") continue;
      for (const thing of pile.things) {
        if (sees(engine, player, thing)) continue;
        const key = poolKey(engine, backs, thing, pile);
        const pool = pools.get(key);
        if (pool) pool.push(thing.id);
        else pools.set(key, [thing.id]);
      }
    }
  }
  return pools.values();
}

/** What texts have written on a hidden thing stays where it lies, on whichever card is dealt there. */
function valuesAs(thing: Thing, template: ThingTemplate): readonly Value[] {
  const printed = thing.template.values;
  if (thing.values === printed) return template.values;
  return thing.values.map((value, index) => (value === printed[index] ? template.values[index] : value));
}

/** The object keeps its place and takes another identity, since the suspended texts hold objects and mean places. */
function assignIdentity(engine: Engine, thing: Thing, { id, template, copy, piles, owner }: Identity): void {
  const { journal, state } = engine;
  journal.note(state.things, id, state.things[id] as Thing);
  journal.note(thing, "id", thing.id);
  journal.note(thing, "copy", thing.copy);
  state.things[id] = Object.assign(thing, { id, copy });
  if (thing.piles !== piles) journal.set(thing, "piles", piles);
  if (!template.card) journal.set(thing, "owner", owner);
  if (thing.template === template) return;
  journal.note(thing, "values", thing.values);
  journal.note(thing, "template", thing.template);
  thing.values = valuesAs(thing, template);
  thing.template = template;
  if (thing.inPlay !== isInPlay(template, thing.pile)) journal.set(thing, "inPlay", !thing.inPlay);
}

/** One way in which all that a player does not know at one question might be: the dice to come, and the hidden things. */
export class Deal {
  readonly seed: number;
  /** The ids of the hidden things, and the id of what each is taken for. */
  private swaps: { readonly places: readonly number[]; readonly dealt: readonly number[] } | undefined = undefined;

  constructor(seed: number) {
    this.seed = seed;
  }

  reseed({ journal, state }: Engine): void {
    journal.note(state, "seed", state.seed, 0);
    state.seed = this.seed;
  }

  /** What is dealt depends on which things are hidden and on the seed, and not on where each of them truly lies. */
  private shuffle(engine: Engine, player: Thing): NonNullable<Deal["swaps"]> {
    const rng = new Rng(this.seed + 2);
    const pools = [...hiddenPools(engine, player)].filter((pool) => pool.length > 1);
    const dealt = pools.flatMap((pool) =>
      shuffled(
        pool.toSorted((a, b) => a - b),
        (bound) => rng.below(bound),
      ),
    );
    return { places: pools.flat(), dealt };
  }

  redeal(engine: Engine, player: Thing): void {
    this.swaps ??= this.shuffle(engine, player);
    const { things } = engine.state;
    const hidden = this.swaps.places.map((id) => things[id] as Thing);
    const identities = this.swaps.dealt.map((id): Identity => {
      const { template, copy, piles, owner } = things[id] as Thing;
      return { id, template, copy, piles, owner };
    });
    const departures = engine.scratch.departedListeners.length;
    for (const thing of hidden) if (thing.inPlay) stopListening(engine, thing);
    truncate(engine.scratch.departedListeners, departures);
    for (const [index, thing] of hidden.entries()) assignIdentity(engine, thing, identities[index] as Identity);
    forgetKindIndex(engine);
    for (const thing of hidden) {
      linkToCards(engine, thing);
      if (thing.inPlay) startListening(engine, thing, thing.serial);
    }
  }
}
