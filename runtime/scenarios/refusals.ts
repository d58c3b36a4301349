// For a scenario's `refuse`: tells an answer that a choice rightly leaves out from one that is misspelt or out of place.

import type { Ask, Choice, Engine } from "../engine.ts";
import { Thing } from "../state/thing.ts";
import { namesOf, plain } from "./answers.ts";
import type { Answers } from "./scenario.ts";

export const YES_OR_NO = ["yes", "no", "oui", "non"];

const isNumber = (name: string): boolean => /^-?\d+$/.test(name);

function spellingsOf(engine: Engine, options: readonly Choice[]): string[] {
  return options.flatMap((option) => namesOf(engine, option).flat()).map(plain);
}

function valueNames({ pack }: Engine): string[] {
  const choices = pack.properties.flatMap((property) => property.choices ?? []);
  return choices.flatMap(([id, name]) => [id, ...Object.values(name)]).map(plain);
}

function cardNames({ pack }: Engine): string[] {
  return pack.cards.flatMap(({ id, name }) => [id, ...Object.values(name)]).map(plain);
}

/** Whether an answer is of the sort that a question takes, so that the question could have offered it. */
export function couldAnswer(engine: Engine, { options }: Ask, answer: readonly string[]): boolean {
  const offered = spellingsOf(engine, options);
  const things = options.filter((option) => option instanceof Thing);
  const isOfSort = (name: string): boolean => {
    if (offered.includes(name)) return true;
    if (things.length === 0 && options.length > 0) {
      const values = valueNames(engine);
      if (offered.some((each) => values.includes(each)) && values.includes(name)) return true;
      return isNumber(name) && offered.some(isNumber) && !offered.includes("yes");
    }
    // Dice, and cards that are yet to be made, are not on the table.
    if (things.some(({ id }) => id < 0) && (isNumber(name) || cardNames(engine).includes(name))) return true;
    return spellingsOf(engine, engine.state.things).includes(name);
  };
  return answer.map(plain).every(isOfSort);
}

/** Whether a name is a number, a yes or a no, or that of a thing, a card or a value. */
export function isKnownName(engine: Engine, name: string): boolean {
  const known = [
    ...YES_OR_NO,
    ...valueNames(engine),
    ...cardNames(engine),
    ...spellingsOf(engine, engine.state.things),
  ];
  return isNumber(name) || [plain(name), plain(name).replace(/ \d+$/, "")].some((each) => known.includes(each));
}

/** The first name that is nothing in the game. `offered` are the options of the questions that came up. */
export function misspelt(engine: Engine, { choose }: Answers, offered: ReadonlySet<string>): string | undefined {
  return choose.flat().find((name) => !offered.has(name) && !isKnownName(engine, name));
}
