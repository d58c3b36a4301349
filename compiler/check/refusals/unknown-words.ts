// Finds the game's words that fit in place of an unknown word, and the synonym or phrase that would add it to the game.
import type { Language } from "../../../grammar/language.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Block, Node, Span } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { type Forms, type InEach, isSubkind, type VerbWord } from "../../../grammar/vocabulary.ts";
import { isCapitalised, keyOf, type Lexeme } from "../../../grammar/words.ts";
import type { NewWord } from "../../diagnostics/advice.ts";
import { wordOf } from "../../load/data.ts";
import { lemmasOfVerb } from "../wording/verb-wordings.ts";
import { cardIndexSoFar } from "./model-cards.ts";
import type { RefusedSentence } from "./refused-sentence.ts";
import { checkedWith, type RefusedText, type Substitution, substitution } from "./reread.ts";

const MOST_CHOICES = 5;
/** Checking a sentence costs far more than reading it, so the search stops once so many words have failed, or more if some have passed. */
const MOST_FAILED = 4;

/** Adverbs and function words, which are never a synonym of a game's word. */
const GRAMMAR_WORDS: InEach<RegExp> = {
  en: /^(such|what|how|why|wh(at|ich|er|o)ever|else|even|very|too|enough|though|although|because|neither|nor|ever|yet|\w{3,}ly)$/,
  fr: /^(tel(le)?s?|quoi|quel(le)?s?|comment|trop|très|assez|car|parce|ainsi|\p{L}{3,}ment)$/u,
};

const POSSESSIVES = /^(your|their|his|her|its|votre|vos|ton|ta|tes|son|sa|ses|leurs?)$/;

type Entry = Pick<NewWord, "section" | "key" | "value">;

export interface Choice {
  readonly substitution: Substitution;
  readonly entry: Entry | undefined;
  readonly isNoun: boolean;
}

interface Candidate {
  /** Its forms that could stand for the unknown word, likeliest first. */
  readonly forms: readonly string[];
  readonly isNoun?: true;
  /** Whether it is plausible there, when reading and checking are not enough. */
  suits?(block: Block): boolean;
  entry(form: string, block: Block): Entry | undefined;
}

/** Each ending of a verb, and those that its infinitive may have in its place. */
const ENDINGS: InEach<readonly (readonly [RegExp, ...string[]])[]> = {
  en: [
    [/ie[sd]$/, "y"],
    [/(?<=ch|sh|ss|x|z)es$/, ""],
    [/(?<!s)s$/, ""],
    [/(?<=([^ls]))\1(ed|ing)$/, ""],
    [/(?<=[^aeiou][aeiou][^aeiouwxy]|[cgvz])(ed|ing)$/, "e", ""],
    [/(ed|ing)$/, "", "e"],
    [/$/, ""],
  ],
  fr: [
    [/(issez|issent|i[ts]?|ies?)$/, "ir"],
    [/(ez|ent|es?|ée?s?)$/, "er"],
    [/(?<=d)s?$/, "re"],
    [/(?<=er|ir|re)$/, ""],
  ],
};

/** Guesses the infinitive of an unknown verb, and which of its forms was typed. */
function asVerb(word: string, language: Language): { lemma: string; names: string[] } | undefined {
  for (const [ending, ...endings] of ENDINGS[language.code].filter(([each]) => each.test(word)))
    for (const lemma of endings.map((each) => word.replace(ending, each))) {
      const usual = language.conjugate(lemma);
      const names = [...usual, ...language.informalForms(usual)].flatMap(([name, form]) => (form === word ? name : []));
      if (names.length > 0) return { lemma, names };
    }
  return undefined;
}

const holds = ({ span }: Node, { start }: Lexeme): boolean =>
  span !== undefined && span.start <= start && start < span.end;

/** Whether a word was read as the noun or the adjective that it was tried for, and not as a verb that is spelt the same. */
function isReadAs(block: Block, word: Lexeme, id: string): boolean {
  const isVerb = (node: Node): boolean => node.type === "action" && node.span?.start === word.start;
  return !nodesOf(block).some(isVerb) && nodesOf(block).some((node) => Object.values(node).includes(id));
}

/** The game's verbs come before the core's. */
export function verbsOf({ vocabulary }: Lexicon): VerbWord[] {
  return [...vocabulary.verbs.values()].toSorted((a, b) => Number(a.core ?? false) - Number(b.core ?? false));
}

function verbCandidates(word: Lexeme, lexicon: Lexicon, { surroundings }: RefusedText): Candidate[] {
  const typed = asVerb(word.key, lexicon.language);
  if (!typed) return [];
  const { vocabulary } = lexicon;
  // Anything can be chosen, so that verb would always be offered. Those that no card uses are the game's inner workings.
  const cards = cardIndexSoFar(surroundings);
  const verbs = verbsOf(lexicon)
    .filter(({ id }) => id !== "choose" && (cards.isSmall || cards.isUsed(`verb ${id}`)))
    .sort((a, b) => cards.uses(`verb ${b.id}`) - cards.uses(`verb ${a.id}`));
  const lemmas = new Set(verbs.flatMap((verb) => lemmasOfVerb(verb, lexicon)));
  return [...lemmas].map((lemma) => {
    const useIn = (block: Block): { action: Action; verb: VerbWord } | undefined =>
      nodesOf(block)
        .flatMap((action) => {
          const verb = action.type === "action" ? vocabulary.verbs.get(action.verb) : undefined;
          return verb && lemmasOfVerb(verb, lexicon).includes(lemma) ? { action: action as Action, verb } : [];
        })
        .at(-1);
    return {
      forms: [...new Set(typed.names.flatMap((name) => lexicon.conjugation(lemma).get(name) ?? []))],
      // Some cards are units, but nobody means "attacks 3 cards".
      suits: (block) => {
        const { action, verb } = useIn(block) ?? {};
        return (verb?.slots ?? []).every(({ sort, kind }, index) => {
          const things = action?.args[index];
          if (sort !== "things" || kind === undefined || things?.type !== "selection") return true;
          const found = kindOf(things, vocabulary);
          return isSubkind(vocabulary, found, kind) || (found !== "thing" && isSubkind(vocabulary, kind, found));
        });
      },
      entry: (_, block) => {
        const verb = useIn(block)?.verb;
        if (!verb) return undefined;
        const reflexive = /^(se |s')/.test(lemma) ? (/^[aeéiou]/.test(typed.lemma) ? "s'" : "se ") : "";
        const wording = surroundings.definitions.verbs.get(verb.id)?.wordings[
          lemmasOfVerb(verb, lexicon).indexOf(lemma)
        ];
        return { section: "synonyms", key: wording ? wordOf(wording.written) : lemma, value: reflexive + typed.lemma };
      },
    };
  });
}

/** "Your sheet" is a zone or a property, though any kind of thing would fit there. */
function nounCandidates(word: Lexeme, { vocabulary, language }: Lexicon, isOwned: boolean): Candidate[] {
  const singular = [word.key.replace(/ies$/, "y"), word.key.replace(/[sx]$/, ""), word.key.replace(/es$/, "")].find(
    (each) => each !== word.key && language.noun(each).plural === word.key,
  );
  const { kinds, zones, properties } = vocabulary;
  return [...(isOwned ? [] : kinds.values()), ...zones.values(), ...properties.values()]
    .filter(({ id }) => !(id in language.coreNouns) || id === "player" || id === "card")
    .map(({ id, noun: { [language.code]: noun } }) => ({
      suits: (block) => isReadAs(block, word, id),
      forms: [singular === undefined ? noun.singular : noun.plural],
      isNoun: true,
      entry: () => ({ section: "synonyms", key: noun.singular, value: singular ?? word.key }),
    }));
}

function adjectiveCandidates(word: Lexeme, { vocabulary, language }: Lexicon): Candidate[] {
  const { code } = language;
  const flags = [...vocabulary.properties.values()].filter(({ type }) => type.sort === "flag");
  const terms = [...vocabulary.terms.values()].flatMap(({ id, wording }) => {
    const [, before, after] = /^(?:([^\s<]+) <0>|<0> ([^\s<]+))$/.exec(wording[code].template) ?? [];
    const adjective = before ?? after;
    return adjective === undefined ? [] : [{ id, forms: language.adjective(adjective) }];
  });
  const listed = ({ id, adjective }: { id: string; adjective: InEach<Forms> }): { id: string; forms: Forms } => ({
    id,
    forms: adjective[code],
  });
  const agreement = code === "fr" ? 2 * Number(/es?$/.test(word.key)) + Number(word.key.endsWith("s")) : 0;
  return [...flags.map(listed), ...terms, ...[...vocabulary.values.values()].map(listed)].map(({ id, forms }) => ({
    suits: (block) => isReadAs(block, word, id),
    forms: [forms[agreement] ?? ""],
    entry: (form, block) => {
      const described = nodesOf(block).findLast((node) => node.type === "description" && holds(node, word));
      const kind = described?.type === "description" ? vocabulary.kinds.get(described.kind ?? "") : undefined;
      if (!kind) return undefined;
      const part = `<${kind.noun[code].singular}>`;
      const phrase = (adjective: string): string =>
        described?.span?.start === word.start ? `${adjective} ${part}` : `${part} ${adjective}`;
      return { section: "phrases", key: phrase(word.key), value: phrase(form) };
    },
  }));
}

const keysOf = (candidates: readonly Candidate[]): string[] => candidates.flatMap(({ forms }) => forms.map(keyOf));

/** The candidates with which the sentence parses. One parse tries many, so they are found by bisection. */
function* readable(all: readonly Candidate[], reads: (keys: string[]) => boolean): Generator<Candidate> {
  if (all.length === 0 || !reads(keysOf(all))) return;
  if (all.length === 1) return yield* all;
  const half = all.length >> 1;
  yield* readable(all.slice(0, half), reads);
  yield* readable(all.slice(half), reads);
}

function choicesAmong(candidates: Iterable<Candidate>, sentence: Span, word: Lexeme, text: RefusedText): Choice[] {
  const choices = new Map<string, Choice>();
  let checked = 0;
  for (const { forms, entry, suits, isNoun = false } of candidates) {
    const [form = ""] = forms;
    const found = substitution(text, word, form);
    const block = choices.has(form) ? undefined : checkedWith(text, sentence, [found]);
    if (block && suits?.(block) !== false)
      choices.set(form, { substitution: found, entry: entry(form, block), isNoun });
    if (++checked - choices.size === MOST_FAILED + 2 * choices.size || choices.size === MOST_CHOICES) break;
  }
  return [...choices.values()];
}

/** `unclear` is the stretch around the word that was not understood. */
export function choicesFor(sentence: RefusedSentence, word: Lexeme, unclear: Span, text: RefusedText): Choice[] {
  const { lexicon, words } = sentence;
  const at = words.indexOf(word);
  const before = words[at - 1];
  const isAbbreviation = word.key.length < 5 && text.prose.written.text[word.end] === "." && isCapitalised(word);
  if (isAbbreviation || GRAMMAR_WORDS[lexicon.language.code].test(word.key)) return [];
  // A French word that ends like a participle is more often an adjective, in whose place any participle fits.
  const isFrenchEpithet = lexicon.language.code === "fr" && /(ée?|ie)s?$/.test(word.key);
  const verbs = isFrenchEpithet ? [] : verbCandidates(word, lexicon, text);
  const isOwned = POSSESSIVES.test(before?.key ?? "");
  const [nouns, adjectives] = [nounCandidates(word, lexicon, isOwned), adjectiveCandidates(word, lexicon)];
  // No noun comes first without its article.
  const groups = before ? [[...nouns, ...adjectives], verbs] : [[...verbs, ...adjectives]];
  // The standard wording is far quicker to try. The others are needed only if it stops at words that they understand.
  const reach = sentence.reachWith(new Map([[word, keysOf(groups.flat())]]), lexicon.standard);
  const isStandard = reach === Infinity;
  const stop = words[reach];
  const isElsewhere =
    stop && (stop.start < unclear.start || stop.start >= unclear.end || !lexicon.standard.isGameWord(stop.key));
  if (!isStandard && (!isElsewhere || stop === word)) return [];
  const reads = (keys: string[]): boolean =>
    sentence.readsWith(new Map([[word, keys]]), isStandard ? lexicon.standard : lexicon);
  for (const group of groups) {
    const choices = choicesAmong(readable(group, reads), sentence.span, word, text);
    // Where any noun would do, a list of some tells nothing.
    const isAnyNoun = choices.length === MOST_CHOICES && choices.filter(({ isNoun }) => isNoun).length > 2;
    if (choices.length > 0) return isAnyNoun ? [] : choices;
  }
  return [];
}
