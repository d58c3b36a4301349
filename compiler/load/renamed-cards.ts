// Updates the card names in a phrase's meaning, since it is parsed with the words of a mod that may have renamed them.
import type { Definitions, PhraseDefinition } from "./definitions.ts";
import type { Glossary } from "./glossary.ts";
import { literal } from "./value-words.ts";

export function withPresentNames(
  { meaning, language, written }: PhraseDefinition,
  { layers, cards, patchers }: Definitions,
  present: Glossary,
): string {
  const sees = layers.find(({ id }) => id === written.origin.pack)?.sees;
  // Only a name has a capital inside a sentence, and only a later pack can have changed it.
  const isLater = (packs: ReadonlySet<string>): boolean => [...packs].some((pack) => !sees?.has(pack));
  if (!sees || !/\p{Lu}\p{Ll}/u.test(meaning) || ![...patchers.values()].some(isLater)) return meaning;
  const own = present.of(sees);
  const names = new Map<string, string>();
  // Cards that keep their names are listed too, so that "Wolf Den" is not taken for a renamed "Wolf".
  const named = [...cards.values()].filter((card) => sees.has(card.written.origin.pack));
  for (const card of named) {
    const [before, after] = [own.properNoun(card.written)[language], present.properNoun(card.written)[language]];
    for (const number of ["plural", "singular"] as const)
      if (meaning.includes(before[number])) names.set(before[number], after[number]);
  }
  if (names.size === 0) return meaning;
  const any = [...names.keys()].sort((a, b) => b.length - a.length).map(literal);
  const whole = new RegExp(String.raw`(?<![\p{L}\p{N}<])(?:${any.join("|")})(?![\p{L}\p{N}>])`, "gu");
  return meaning.replace(whole, (name) => names.get(name) ?? name);
}
