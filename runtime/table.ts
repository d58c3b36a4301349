// Laying the empty table: the game itself, its seats, its board and what is always present.
import { Engine } from "./engine.ts";
import { GameError } from "./errors.ts";
import { BUILT_IN, inLanguage, type Pack, type Property, type Value } from "./pack.ts";
import { seedFrom } from "./random.ts";
import type { Thing } from "./thing.ts";
import { writeValue } from "./values.ts";
import { createThing, linkToCards } from "./zones.ts";

export type OptionValue = string | number | boolean;

export interface TableSettings {
  readonly players: readonly string[];
  readonly seed?: number | string | undefined;
  readonly options?: Readonly<Record<string, OptionValue>> | undefined;
}

const TRUTHS = new Map([
  ["true", true],
  ["yes", true],
  ["oui", true],
  ["false", false],
  ["no", false],
  ["non", false],
]);

function isCalled(typed: string, id: string, names: Readonly<Record<string, string>>): boolean {
  return [id, ...Object.values(names)].some((name) => name.toLowerCase() === typed.toLowerCase());
}

function optionValue(engine: Engine, option: Property, given: OptionValue): Value {
  const typed = String(given);
  const refuse = (expected: string): never => {
    throw new GameError("option", `The option "${option.id}" cannot be "${typed}". It takes ${expected}.`);
  };
  if (option.choices) {
    return (
      option.choices.find(([id, name]) => isCalled(typed, id, name))?.[0] ??
      refuse(option.choices.map(([id]) => id).join(", "))
    );
  }
  if (typeof option.initial === "boolean") return TRUTHS.get(typed.toLowerCase()) ?? refuse("true or false");
  const [min, max] = engine.game.mould.bounds[option.index] ?? [-Infinity, Infinity];
  const number = /^-?\d+$/.test(typed) ? Number(typed) : refuse("a whole number");
  return number >= min && number <= max ? number : refuse(`a number from ${min} to ${max}`);
}

function setOptions(engine: Engine, options: Readonly<Record<string, OptionValue>>): void {
  const known = engine.pack.options;
  for (const [name, given] of Object.entries(options)) {
    const option = known.find((property) => isCalled(name, property.id, property.name));
    const offered = known.length > 0 ? `Its options are: ${known.map(({ id }) => id).join(", ")}.` : "It has none.";
    if (!option) throw new GameError("option", `This game has no option "${name}". ${offered}`);
    writeValue(engine, engine.game, option, optionValue(engine, option, given));
  }
}

export function checkPlayers({ players: { min, max }, title, language }: Pack, names: readonly string[]): void {
  const range = min === max ? `${min}` : `${min} to ${max}`;
  if (names.length < min || names.length > max) {
    throw new GameError("players", `${inLanguage(title, language)} is for ${range} players, not ${names.length}.`);
  }
  if (new Set(names).size < names.length) throw new GameError("players", "Each player needs a name of their own.");
}

export function layTable(pack: Pack, settings: TableSettings): Engine {
  const engine = new Engine(pack);
  const { state, rulebook } = engine;
  state.seed = seedFrom(settings.seed ?? 0);
  createThing(engine, rulebook.kind(BUILT_IN.game));
  const named = (thing: Thing, name: string): Thing => Object.assign(thing, { name });
  const people = settings.players.map((name) => named(createThing(engine, pack.players.kind), name));
  const isFixture = (index: number): boolean =>
    index === BUILT_IN.player || rulebook.kind(index).alwaysPresent === true;
  const laid = new Set(pack.board?.sites.filter((site) => site.card).map((site) => site.name));
  const fixtures = pack.cards
    .filter((card) => card.kind.lineage.some(isFixture) && !laid.has(card.id))
    .flatMap((card) => Array.from({ length: card.copies }, () => createThing(engine, card)));
  state.seats = [...people, ...fixtures.filter((thing) => thing.mould.kinds[BUILT_IN.player])];
  for (const [seat, player] of state.seats.entries()) player.seat = seat;
  state.places = (pack.board?.sites ?? []).map((site, index) => {
    const card = site.card ? rulebook.cards.get(site.name) : undefined;
    const place = card
      ? createThing(engine, card)
      : named(createThing(engine, pack.board?.places ?? rulebook.kind(BUILT_IN.place)), site.name);
    place.site = index;
    return place;
  });
  for (const thing of state.things) linkToCards(engine, thing);
  setOptions(engine, settings.options ?? {});
  engine.journal.forget();
  return engine;
}
