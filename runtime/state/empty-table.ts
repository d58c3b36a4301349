// Starts a game: checks its settings, then creates the game itself, its seats, its board and what is always present.
import { Engine } from "../engine.ts";
import { GameError, rangeOf } from "../errors.ts";
import { BUILT_IN, inLanguage, type Pack, type Property, type Value } from "../pack.ts";
import { writeValue } from "../rules/computed-values.ts";
import { inEach, type Message } from "../text/languages.ts";
import { seedFrom } from "./random.ts";
import type { Thing } from "./thing.ts";
import { createThing, linkToCards } from "./zones.ts";

export type OptionValue = string | number | boolean;

export interface TableSettings {
  /** The names of the people, in seat order. */
  readonly players: readonly string[];
  /** The same seed and the same answers give the same game. */
  readonly seed?: number | string | undefined;
  readonly options?: Readonly<Record<string, OptionValue>> | undefined;
  /** The language of questions, views, the log and refusals. It defaults to the pack's. */
  readonly lang?: string | undefined;
}

function isCalled(typed: string, id: string, names: Readonly<Record<string, string>>): boolean {
  return [id, ...Object.values(names)].some((name) => name.toLowerCase() === typed.toLowerCase());
}

function optionValue(engine: Engine, option: Property, given: OptionValue, language: string): Value {
  const typed = String(given);
  const refuse = (expected: Message): never => {
    const name = inEach((code) => inLanguage(option.name, code));
    const words = {
      en: `The option “${name.en}” cannot be “${typed}”. It takes ${expected.en}.`,
      fr: `L'option « ${name.fr} » ne peut pas valoir « ${typed} ». Elle accepte ${expected.fr}.`,
    };
    throw new GameError("option", words, language);
  };
  const { choices } = option;
  if (choices) {
    const names = inEach((code) => choices.map(([, name]) => inLanguage(name, code)).join(", "));
    return choices.find(([id, name]) => isCalled(typed, id, name))?.[0] ?? refuse(names);
  }
  if (typeof option.initial === "boolean") {
    const { yes, no } = engine.pack.phrases;
    return (
      isCalled(typed, "true", yes) || (!isCalled(typed, "false", no) && refuse({ en: "yes or no", fr: "oui ou non" }))
    );
  }
  const [min, max] = engine.game.template.bounds[option.index] ?? [-Infinity, Infinity];
  const number = /^-?\d{1,9}$/.test(typed) ? Number(typed) : refuse({ en: "a whole number", fr: "un nombre entier" });
  if (number < min) refuse({ en: `at least ${min}`, fr: `au moins ${min}` });
  return number > max ? refuse({ en: `at most ${max}`, fr: `au plus ${max}` }) : number;
}

function setOptions(engine: Engine, { options = {}, lang = engine.pack.language }: TableSettings): void {
  const known = engine.pack.options;
  for (const [name, given] of Object.entries(options)) {
    const option = known.find((property) => isCalled(name, property.id, property.name));
    if (!option) {
      const { en, fr } = inEach((code) => known.map((each) => inLanguage(each.name, code)).join(", "));
      const words = {
        en: `This game has no option “${name}”. ${en ? `Its options are: ${en}.` : "It has none."}`,
        fr: `Ce jeu n'a pas d'option « ${name} ». ${fr ? `Ses options sont : ${fr}.` : "Il n'en a aucune."}`,
      };
      throw new GameError("option", words, lang);
    }
    writeValue(engine, engine.game, option, optionValue(engine, option, given, lang));
  }
}

export function languageFor(pack: Pack, wanted: string = pack.language): string {
  if (Object.hasOwn(pack.title, wanted)) return wanted;
  const known = Object.keys(pack.title).join(", ");
  const words = {
    en: `This game does not speak “${wanted}”. Its languages are: ${known}.`,
    fr: `Ce jeu ne parle pas « ${wanted} ». Ses langues sont : ${known}.`,
  };
  throw new GameError("language", words, pack.language);
}

export function checkPlayers(pack: Pack, names: readonly string[], language: string = pack.language): void {
  const { min, max } = pack.players;
  const isNamed = Array.isArray(names) && [...names].every((name) => typeof name === "string" && name.trim() !== "");
  if (!isNamed || new Set(names).size < names.length) {
    const words = {
      en: "Give the players as a list of names, a different one for each.",
      fr: "Donnez les joueurs sous la forme d'une liste de noms, tous différents.",
    };
    throw new GameError("players", words, language);
  }
  if (names.length >= min && names.length <= max) return;
  const [range, plural] = [rangeOf(min, max), max > 1 ? "s" : ""];
  const words = {
    en: `${inLanguage(pack.title, "en")} is for ${range.en} player${plural}, not ${names.length}.`,
    fr: `${inLanguage(pack.title, "fr")} est prévu pour ${range.fr} joueur${plural}, et non ${names.length}.`,
  };
  throw new GameError("players", words, language);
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
  state.seats = [...people, ...fixtures.filter((thing) => thing.template.kinds[BUILT_IN.player])];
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
  setOptions(engine, settings);
  engine.journal.forget();
  return engine;
}
