// Finds what refused words are about: the game's nouns and verbs in them, and the sentence patterns that they hint at.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { lemmasOf } from "../../../grammar/parser/faults.ts";
import { Sentence } from "../../../grammar/parser/sentence.ts";
import { spellingsOf, splitShorthand } from "../../../grammar/parser/shorthand.ts";
import type { TextSort } from "../../../grammar/tree.ts";
import type { InEach, VerbWord } from "../../../grammar/vocabulary.ts";
import { isWord, lex, withoutAccents } from "../../../grammar/words.ts";
import { verbsCalled } from "../wording/verb-wordings.ts";
import { PATTERNS, type Pattern } from "./patterns/index.ts";

const SMALL_WORDS: InEach<RegExp> = {
  en: /^(an?|the|you|your|yourself|it|its|they|their|them|he|his|him|her|this|that|these|those|and|or|be|is|are|have|has|do|does|not|no|if|each|all|any|one|as|than|then|can|may|out|when|whenever|other|another|there|'s)$/,
  fr: /^(une?|le|la|les|des|vous|tu|te|toi|votre|vos|ton|ta|tes|il|elle|ils|se|son|sa|ses|ce|cet|cette|ces|et|ou|etre|est|sont|avoir|a|ne|pas|si|chaque|tous|toutes|que|qui|lui|y|fois|quand|autre|pouvoir|plus|moins)$/,
};

/** For each parser leaf, the field in which a node stores the word that it reads. */
const LEAVES = {
  name: "name",
  kind: "kind",
  unit: "property",
  anyProperty: "property",
  heldProperty: "property",
  zoneName: "zone",
  flagName: "flag",
  valueName: "value",
  label: "label",
};

/** A word's stem, or nothing for an article, a pronoun or a short preposition. */
export function stemOf(word: string, { language }: Lexicon): string | undefined {
  const plain = withoutAccents(word.toLowerCase());
  if (
    !/^\p{L}{2}/u.test(plain) ||
    SMALL_WORDS[language.code].test(plain) ||
    (word.length < 5 && word !== "vers" && word !== "sous" && language.prepositions.has(word))
  )
    return undefined;
  return plain.replace(/(?<=...)(ee?s?|es|er|ez|ed|[sx])$/, "").slice(0, 7);
}

const hasPlaces = ({ vocabulary: { kinds } }: Lexicon): boolean =>
  [...kinds.values()].some(({ id, lineage }) => id !== "place" && lineage.includes("place"));

/** The patterns that a sort of text can use in this game. */
export function patternsFor(sort: TextSort, lexicon: Lexicon): Pattern[] {
  return PATTERNS.filter(
    ({ sorts = ["effect", "rules"], needs }) => sorts.includes(sort) && (!needs || hasPlaces(lexicon)),
  );
}

export interface Topics {
  /** Its words without accents, one space apart. */
  readonly plain: string;
  readonly stems: ReadonlySet<string>;
  /** The stems that can point to a verb without naming it: counted nouns ("2 damage"), and words that are not nouns of the game. */
  readonly distinctive: ReadonlySet<string>;
  /** Such as "kind creature". */
  readonly nouns: ReadonlySet<string>;
  /** For each of its words that is a verb, the game's verbs that it may be. */
  readonly verbs: readonly (readonly VerbWord[])[];
  readonly patterns: readonly Pattern[];
}

/** `lexicon` has the other wordings, so that an abbreviation or a synonym counts as its word. */
export function topicsOf(text: string, sort: TextSort, lexicon: Lexicon): Topics {
  const words = splitShorthand(lex(text, lexicon.language), lexicon);
  const allowances = spellingsOf(words, lexicon);
  const sentence = new Sentence(words, lexicon, new Set(), allowances);
  const [stems, nouns, verbs] = [new Set<string>(), new Set<string>(), [] as VerbWord[][]];
  const distinctive = new Set<string>();
  let nounEnd = 0;
  for (const [at, { key }] of words.entries()) {
    // « de » is no « dé » without its accent.
    const isLink = /^des?$/.test(key);
    const keys = isLink
      ? []
      : [...sentence.keysAt(at), ...sentence.substitutesAt(at).flatMap((substitute) => substitute.keys)];
    const found = Object.entries(LEAVES)
      .flatMap(([leaf, field]) =>
        sentence.leaf(leaf, at).map(({ value, end }) => ({ noun: `${field} ${String(value)}`, end })),
      )
      .filter(({ end }) => end > at + 1 || !isLink);
    const end = Math.max(0, ...found.map((each) => each.end));
    // "Attack" is no word of its own in "attack dice".
    for (const each of at < nounEnd ? [] : found) if (each.end === end) nouns.add(each.noun);
    const before = words[at - 1]?.key ?? "";
    const isNoun =
      at < nounEnd ||
      end > at + 1 ||
      (end > 0 && /^(\d+|an?|the|this|per|your|une?|de|en|le|la|ce|votre)$/.test(before));
    nounEnd = Math.max(nounEnd, end);
    const lemmas = isNoun ? [] : lemmasOf(key, lexicon);
    const isCounted =
      words.slice(Math.max(0, at - 3), at).some((word) => /^(\d+|x|\+)$/.test(word.key)) || words[at + 1]?.key === "+";
    const isKind = at < nounEnd && found.every(({ noun }) => !noun.startsWith("property"));
    for (const stem of [...keys, ...lemmas].flatMap((word) => stemOf(word, lexicon) ?? [])) {
      stems.add(stem);
      if (isKind ? isCounted && verbs.length === 0 : key.length > 1) distinctive.add(stem);
    }
    if (lemmas.some((lemma) => stemOf(lemma, lexicon)) && isWord(key)) verbs.push(verbsCalled(key, lexicon));
  }
  const plain = withoutAccents(words.map(({ key }) => key).join(" ")).replace(/ \.$/, "");
  const patterns = patternsFor(sort, lexicon).filter((each) => each[lexicon.language.code][0].test(plain));
  return { plain, stems, distinctive, nouns, verbs: verbs.filter(({ length }) => length > 0), patterns };
}
