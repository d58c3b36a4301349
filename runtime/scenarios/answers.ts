// Matching what a scenario writes in `choose` to the options of a question.
import type { Ask, Choice, Engine } from "../engine.ts";
import { inLanguage, type Value } from "../pack.ts";
import { computedValue } from "../rules/computed-values.ts";
import { controllerOf } from "../state/control.ts";
import { Thing } from "../state/thing.ts";
import { labelOf, nameOf, nameOfPile, placeOf } from "../text/names.ts";
import { say } from "./failure.ts";

export function plain(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{M}|\.$/gu, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** The ways to write an option, exact ones first. A bare name is the first copy, or else any. */
export function namesOf(engine: Engine, option: Choice): readonly [exact: string[], loose: string[]] {
  const languages = Object.keys(engine.pack.title);
  if (!(option instanceof Thing))
    return [
      [option.id, ...Object.values(option.label)],
      [option.offer ? String(option.offer.number) : [], option.about ? namesOf(engine, option.about)[1] : []].flat(),
    ];
  const { card, kind } = option.template;
  const names =
    option.name !== undefined
      ? [option.name, ...Object.values(placeOf(option)?.name ?? {})]
      : card
        ? [card.id, ...Object.values(card.name)]
        : Object.values(kind.name);
  const owned = languages.map((language) => labelOf(engine, option, language));
  const value = option.id < 0 && !card ? [String(option.values[0])] : [];
  return [
    card ? names.flatMap((name) => [`${name} ${option.copy}`, ...(option.copy <= 1 ? [name] : [])]) : owned,
    [...names, ...value, ...(card || !option.owner ? [] : [nameOf(option.owner, "")])],
  ];
}

/** The indexes that an answer names, if it is an answer to the question. */
export function indexesFor(engine: Engine, ask: Ask, answer: readonly string[]): number[] | undefined {
  const { options, min, max } = ask;
  const names = options.map((option) => namesOf(engine, option).map((some) => some.map(plain)));
  const indexes: number[] = [];
  for (const name of answer.map(plain)) {
    const find = (tier: number): number =>
      names.findIndex((tiers, index) => !indexes.includes(index) && tiers[tier]?.includes(name));
    indexes.push(find(0) >= 0 ? find(0) : find(1));
  }
  return indexes.includes(-1) || indexes.length < min || indexes.length > max ? undefined : indexes;
}

export function optionName(engine: Engine, option: Choice, language: string): string {
  if (!(option instanceof Thing)) {
    const about = option.about ? ` (${optionName(engine, option.about, language)})` : "";
    return inLanguage(option.label, language) + about;
  }
  const { card } = option.template;
  if (card) return inLanguage(card.name, language) + (option.copy > 1 ? ` ${option.copy}` : "");
  return option.id < 0 && option.values[0] ? String(option.values[0]) : labelOf(engine, option, language);
}

/** What `choose` says to pick an option. */
export function answerName(engine: Engine, { options }: Ask, option: Choice, language: string): string {
  if (option instanceof Thing) return optionName(engine, option, language);
  const label = inLanguage(option.label, language);
  const isSame = (other: Choice): boolean => !(other instanceof Thing) && inLanguage(other.label, language) === label;
  return options.some((other) => other !== option && isSame(other)) ? option.id : label;
}

type Link = "own" | "control";

function describeThing(engine: Engine, thing: Thing, language: string, link: Link | undefined): string {
  const where = thing.place ? nameOf(thing.place, language) : thing.pile && nameOfPile(engine, thing.pile, language);
  const flags = engine.pack.properties
    .filter(({ index }) => computedValue(engine, thing, index) === true)
    .map(({ name }) => inLanguage(name, language));
  const player = link === "own" ? thing.owner : controllerOf(engine, thing);
  const whose = link && say(link, language, [player ? nameOf(player, language) : say("nobody", language)]);
  const details = [where ?? [], flags, whose ?? []].flat();
  return optionName(engine, thing, language) + (details.length > 0 ? ` (${details.join(", ")})` : "");
}

export function describeValue(engine: Engine, found: Value | readonly Thing[], language: string, link?: Link): string {
  const parts = [found ?? []]
    .flat()
    .map((each) => (each instanceof Thing ? describeThing(engine, each, language, link) : String(each)));
  return parts.join("; ") || say("nothing", language);
}
