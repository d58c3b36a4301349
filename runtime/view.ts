// What one player knows of the game, as plain data.
import { activeSubject, controllerOf, sees } from "./control.ts";
import type { Ask, Choice, Engine } from "./engine.ts";
import { labelOf, nameOf, nameOfPile } from "./names.ts";
import { inLanguage, type Value } from "./pack.ts";
import { type Pile, Thing } from "./thing.ts";
import { computedValue } from "./values.ts";

export type ShownValue = number | boolean | string | readonly string[];

export interface ThingView {
  readonly id: number;
  readonly name: string;
  readonly kind: string;
  readonly card?: string;
  readonly owner?: string;
  readonly controller?: string;
  /** The id of the place where it stands. */
  readonly place?: number;
  /** Its present values, by property id. Those that are 0, false or empty are left out. */
  readonly values: Readonly<Record<string, ShownValue>>;
}

export interface ZoneView {
  readonly zone: string;
  readonly name: string;
  /** The id of the thing that has this pile; 0 is the game. */
  readonly holder: number;
  /** Top first, with `null` for each hidden thing. */
  readonly things: readonly (ThingView | null)[];
}

export interface View {
  readonly game: ThingView;
  readonly players: readonly ThingView[];
  /** The board's places, with their coordinates and the ids of their neighbours. */
  readonly places: readonly (ThingView & {
    readonly at?: readonly [number, number];
    readonly neighbours: readonly number[];
  })[];
  readonly zones: readonly ZoneView[];
  /** The periods under way, outermost first. */
  readonly periods: readonly string[];
  readonly active?: string;
}

export interface Option {
  readonly id: string;
  readonly label: string;
}

export interface Question {
  readonly player: string;
  readonly text: string;
  readonly min: number;
  readonly max: number;
  readonly options: readonly Option[];
}

export function viewOf(engine: Engine, player: Thing, language: string): View {
  const { state, pack } = engine;
  const shown = (value: Value): ShownValue | undefined => {
    if (value instanceof Thing)
      return sees(engine, player, value) ? nameOf(value, language) : inLanguage(pack.phrases.hidden, language);
    if (typeof value !== "object") return value || undefined;
    return Array.isArray(value) && value.length > 0 ? value : undefined;
  };
  const thingView = (thing: Thing): ThingView => {
    const controller = controllerOf(engine, thing);
    const values = pack.properties.flatMap(({ id, index }) => {
      const value = shown(computedValue(engine, thing, index));
      return value === undefined ? [] : [[id, value] as const];
    });
    return {
      id: thing.id,
      name: nameOf(thing, language),
      kind: thing.mould.kind.id,
      ...(thing.mould.card && { card: thing.mould.card.id }),
      ...(thing.owner && { owner: nameOf(thing.owner, language) }),
      ...(controller && { controller: nameOf(controller, language) }),
      ...(thing.place && { place: thing.place.id }),
      values: Object.fromEntries(values),
    };
  };
  const zoneView = (pile: Pile): ZoneView => ({
    zone: pile.zone.id,
    name: nameOfPile(engine, pile, language),
    holder: pile.holder,
    things: pile.things.toReversed().map((thing) => (sees(engine, player, thing) ? thingView(thing) : null)),
  });
  const piles = state.things
    .filter((thing) => !thing.removed && sees(engine, player, thing))
    .flatMap((thing) =>
      thing.piles.flatMap((pile) =>
        pile && (pile.things.length > 0 || thing.id === 0 || thing.seat >= 0) ? [pile] : [],
      ),
    );
  const active = activeSubject(engine);
  return {
    game: thingView(engine.game),
    players: state.seats.map(thingView),
    places: state.places.map((place) => {
      const site = pack.board?.sites[place.site];
      const neighbours = site?.neighbours.flatMap((index) => state.places[index]?.id ?? []) ?? [];
      return { ...thingView(place), ...(site?.at && { at: site.at }), neighbours };
    }),
    zones: piles.map(zoneView),
    periods: state.periods.map((period) => nameOf(period, language)),
    ...(active && { active: nameOf(active, language) }),
  };
}

/** A hidden thing is known by its position alone, so that its id tells nothing. */
export function optionId(engine: Engine, ask: Ask, index: number): string {
  const option = ask.options[index] as Choice;
  if (!(option instanceof Thing)) return option.id;
  return option.id >= 0 && sees(engine, ask.player, option) ? `#${option.id}` : `?${index + 1}`;
}

export function optionLabel(engine: Engine, ask: Ask, option: Choice, language: string): string {
  if (!(option instanceof Thing)) {
    const label = inLanguage(option.label, language);
    return option.about ? `${nameOf(option.about, language)} — ${label}` : label;
  }
  return sees(engine, ask.player, option)
    ? labelOf(engine, option, language)
    : inLanguage(engine.pack.phrases.hidden, language);
}

export function questionOf(engine: Engine, ask: Ask, language: string): Question {
  const prompt = inLanguage(ask.prompt, language);
  const about = ask.about && sees(engine, ask.player, ask.about) ? `${nameOf(ask.about, language)} — ` : "";
  const labels = ask.options.map((option) => optionLabel(engine, ask, option, language));
  const options = ask.options.map((option, index) => {
    const label = labels[index] as string;
    const twin =
      option instanceof Thing &&
      labels.some((other, at) => other === label && (ask.options[at] as Thing).pile !== option.pile);
    const where = twin && option.pile ? ` (${nameOfPile(engine, option.pile, language)})` : "";
    return { id: optionId(engine, ask, index), label: label + where };
  });
  return { player: nameOf(ask.player, language), text: about + prompt, min: ask.min, max: ask.max, options };
}
