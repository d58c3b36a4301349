// Finds the verb that a cost pays for and the property that it is paid in. Only with those does "costs 1 mana less to
// play" mean the same as "costs 1 less".
import { LANGUAGES } from "../../grammar/languages.ts";
import { costOf, unitOf } from "../../grammar/lexicon/leaves.ts";
import type { PropertyWord, Vocabulary } from "../../grammar/vocabulary.ts";
import { keysOf } from "../../grammar/words.ts";
import type { VerbDefinition } from "./definitions.ts";

function names(sentence: string, property: PropertyWord): boolean {
  return Object.values(LANGUAGES).some((language) => {
    const spaced = (text: string): string => ` ${keysOf(text, language).join(" ")} `;
    const { singular, plural } = property.noun[language.code];
    return [singular, plural, ...unitOf(property, language)].some((word) => spaced(sentence).includes(spaced(word)));
  });
}

const onlyOf = ([only, more]: readonly { id: string }[]): string | undefined => (more ? undefined : only?.id);

/** A verb pays a cost when its `requires` names it. The currency is the number that such verbs always name with it. */
export function priceOf(verbs: readonly VerbDefinition[], vocabulary: Vocabulary): Vocabulary["price"] {
  const cost = vocabulary.properties.get(costOf(vocabulary) ?? "");
  const paying = verbs.filter(({ requires }) => cost && requires && names(requires.written.text, cost));
  if (!cost || paying.length === 0) return undefined;
  const sentences = paying
    .flatMap(({ requires, does }) => [requires, does].flatMap((text) => text?.written.text.split(/[.\n]/) ?? []))
    .filter((sentence) => names(sentence, cost));
  const currencies = [...vocabulary.properties.values()].filter(
    (each) => each !== cost && each.type.sort === "number" && sentences.every((sentence) => names(sentence, each)),
  );
  return { verb: onlyOf(paying), currency: onlyOf(currencies) };
}
