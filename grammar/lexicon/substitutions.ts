// Builds the table of word substitutions: spellings, abbreviations, class nouns and a pack's synonyms.

import type { Language } from "../language.ts";
import { cached } from "../memo.ts";
import { otherWordingsOf } from "../other-wordings.ts";
import type { Noun, Vocabulary } from "../vocabulary.ts";
import { keysOf, withoutAccents } from "../words.ts";
import { unitOf } from "./leaves.ts";
import { countedWords } from "./verb-layout.ts";

/** Some words that may be read as some others. Those that are written have no accents. */
export interface Substitution {
  readonly written: readonly string[];
  readonly meant: readonly string[];
}

/** By their first written word. */
export type Substitutions = ReadonlyMap<string, readonly Substitution[]>;

type Pair = readonly [written: string, meant: string];

const numbersOf = ({ singular, plural }: Noun): [string, string] => [singular, plural];

/** « Cartes Sort » is « sorts », whichever number its second word has. */
function classPairs(patterns: readonly string[], [singular, plural]: readonly [string, string]): Pair[] {
  return patterns.flatMap((pattern) =>
    [pattern.replace(/\(s\)/g, ""), pattern.replace(/\(s\)/g, "s")].flatMap((words, index) =>
      [singular, plural].map((noun): Pair => [words.replace("#", () => noun), index === 0 ? singular : plural]),
    ),
  );
}

function vocabularyPairs(vocabulary: Vocabulary, language: Language): Pair[] {
  const { code } = language;
  const { classes } = otherWordingsOf(language);
  const kinds = [...vocabulary.kinds.values()];
  const numbers = [...vocabulary.properties.values()].filter(({ type }) => type.sort === "number");
  const counted = [...vocabulary.verbs.values()].flatMap((verb) => {
    const words = countedWords(verb, language);
    return words ? [words] : [];
  });
  const synonyms = (noun: Noun, meant: readonly (readonly [string, string])[]): Pair[] =>
    (noun.also ?? []).flatMap((other) =>
      meant.flatMap((own) =>
        numbersOf(other).flatMap((words, index): Pair[] => [
          [words, own[index] ?? ""],
          [`${words} ( ${own[0]} )`, own[index] ?? ""],
        ]),
      ),
    );
  const isCard = ({ id, lineage }: (typeof kinds)[number]): boolean => id !== "card" && lineage.includes("card");
  return [
    ...kinds.flatMap(({ noun }) => synonyms(noun[code], [numbersOf(noun[code])])),
    ...kinds.filter(isCard).flatMap(({ noun }) => classPairs(classes.card, numbersOf(noun[code]))),
    ...kinds
      .filter(({ lineage }) => lineage.includes("period"))
      .flatMap(({ noun }) => classPairs(classes.period, numbersOf(noun[code]))),
    ...numbers.flatMap((property) => {
      const noun = property.noun[code];
      const own = numbersOf(noun);
      const unit = unitOf(property, language);
      const names = [own, ...(noun.also ?? []).map(numbersOf)];
      // A verb counts a property under its noun, its unit or one of its synonyms.
      const isOwn = ([word]: readonly string[]): boolean => [unit, ...names].some(([first]) => first === word);
      const meant = [own, unit, ...counted.filter(isOwn)];
      return meant.flatMap((words) => [
        ...synonyms(noun, [words]),
        ...[unit, ...names].flat().flatMap((name): Pair[] => [[name, words[1]]]),
        ...names.flatMap((name) => classPairs(classes.unit, name)).map(([written]): Pair => [written, words[1]]),
      ]);
    }),
    ...counted.flatMap((words) => classPairs(classes.unit, words)),
  ];
}

export function substitutionsOf(vocabulary: Vocabulary, language: Language): Substitutions {
  const core = [...otherWordingsOf(language).words].flatMap(([written, meant]) =>
    meant.map((each): Pair => [written, each]),
  );
  const all = new Map<string, Substitution[]>();
  const seen = new Set<string>();
  for (const [from, to] of [...core, ...vocabularyPairs(vocabulary, language)]) {
    if (from === to || seen.has(`${from}\n${to}`)) continue;
    seen.add(`${from}\n${to}`);
    const written = keysOf(from, language).map(withoutAccents);
    cached(all, written[0] ?? "", () => []).push({ written, meant: keysOf(to, language) });
  }
  return all;
}
