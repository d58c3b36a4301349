// The small changes that may make a refused sentence readable, likeliest first. Nothing here knows whether they do.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { lemmasOf, type Refusal } from "../../../grammar/parser/faults.ts";
import { isWord, keyOf, keysOf } from "../../../grammar/words.ts";
import { continuations, type Stretch, verbsCalled, withExamples, wordingsOf } from "./phrasing.ts";

/** Puts one of some phrases in place of the words from `from` up to `to`. With no phrase, it drops them. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  /** Several are single words, which the parser tries all at once. */
  readonly phrases: readonly string[];
  /** The part of a form that it supplies. */
  readonly supplies?: Stretch;
}

/** How far before the word at which reading stopped the fault is looked for. */
const REACH = 8;
const MOST_CONTINUATIONS = 4;

export function formsOfVerbs(lemmas: readonly string[], lexicon: Lexicon): string[] {
  return [...new Set(lemmas.flatMap((lemma) => [...lexicon.conjugation(lemma).values()].map(keyOf)))];
}

/** The positions up to `at`, nearest first. */
function upTo(at: number): number[] {
  return Array.from({ length: Math.min(at + 1, REACH) }, (_, back) => at - back);
}

function* swaps({ lexemes, at }: Refusal, { language }: Lexicon): Generator<Edit> {
  for (const [written, meant] of language.messages.repairs.swaps) {
    const keys = keysOf(written, language);
    for (let from = 0; from <= at; from++)
      if (keys.every((key, offset) => lexemes[from + offset]?.key === key))
        yield { from, to: from + keys.length, phrases: [meant] };
  }
}

/** The wordings of each verb that the sentence uses up to its fault, nearest first. */
function* wordingsUsed({ lexemes, at }: Refusal, lexicon: Lexicon): Generator<readonly [position: number, Stretch]> {
  for (let position = Math.min(at, lexemes.length - 1); position >= 0; position--)
    for (const verb of verbsCalled(lexemes[position]?.key ?? "", lexicon))
      for (const wording of wordingsOf(verb, lexicon)) yield [position, wording];
}

/** Only those that a verb asks for: any other may read, and say the opposite. */
function* prepositions(refusal: Refusal, lexicon: Lexicon): Generator<Edit> {
  const isPreposition = (key = ""): boolean => lexicon.language.prepositions.has(key);
  const words = [...wordingsUsed(refusal, lexicon)].flatMap(([, { parts }]) =>
    parts.flatMap((part) => (part.part === "word" ? part.forms[0] : [])),
  );
  for (const from of upTo(refusal.at).filter((each) => isPreposition(refusal.lexemes[each]?.key)))
    for (const phrase of new Set(words.filter(isPreposition))) yield { from, to: from + 1, phrases: [phrase] };
}

function* endings(refusal: Refusal, lexicon: Lexicon): Generator<Edit> {
  const { at } = refusal;
  for (const supplies of continuations(refusal, lexicon).slice(0, MOST_CONTINUATIONS))
    for (const phrase of withExamples(supplies, lexicon)) yield { from: at, to: at, phrases: [phrase], supplies };
  const { endings, backward } = lexicon.language.messages.repairs;
  const followsOrder = refusal.category === "sentence" && refusal.lexemes[0]?.start !== 0;
  for (const phrase of followsOrder ? [backward, ...endings] : [...endings, backward])
    yield { from: at, to: at, phrases: [phrase] };
}

/** What a verb's wording has between the verb and one of its slots: "Heal [2 damage from] an ally". */
function* slots(refusal: Refusal, lexicon: Lexicon): Generator<Edit> {
  for (const [position, wording] of wordingsUsed(refusal, lexicon)) {
    const { parts } = wording;
    for (let end = 2; end <= parts.length; end++) {
      if (end < parts.length && parts[end]?.part !== "slot") continue;
      for (const phrase of withExamples({ ...wording, parts: parts.slice(1, end) }, lexicon))
        yield { from: position + 1, to: position + 1, phrases: [phrase] };
    }
  }
}

/** One word, then more and more, while a good part of the sentence is left. The word at fault goes, or the one before it. */
function* drops({ lexemes, at }: Refusal, { language }: Lexicon, isUnknown: boolean): Generator<Edit> {
  const last = Math.min(at, lexemes.length - 1);
  const isPause = (position: number): boolean => !isWord(lexemes[position]?.key ?? ",");
  // Dropping a negation or a number alone would say something else in almost the same words.
  const counts = (key: string): boolean => language.verbWords.includes(key) || /^\d+$/.test(key);
  // In "close to you", the words after an unknown one are its own, and would be read otherwise without it.
  const governs = language.prepositions.has(lexemes[last + 1]?.key ?? "");
  for (const from of isUnknown ? (governs ? [] : [last]) : upTo(last).slice(0, 2))
    if (!counts(lexemes[from]?.key ?? "")) yield { from, to: from + 1, phrases: [] };
  let to = last + 1;
  while (!isPause(to)) to++;
  for (const from of upTo(last))
    if (from < to - 1 && from >= 2 && to - from <= lexemes.length * 0.6) yield { from, to, phrases: [] };
}

export function* editsOfKnownWords(refusal: Refusal, lexicon: Lexicon): Generator<Edit> {
  const { lexemes, at } = refusal;
  const forms = formsOfVerbs(lemmasOf(lexemes[at]?.key ?? "", lexicon), lexicon);
  if (forms.length > 0) yield { from: at, to: at + 1, phrases: forms };
  yield* swaps(refusal, lexicon);
  yield* endings(refusal, lexicon);
  const { fillers } = lexicon.language.messages.repairs;
  for (const from of new Set([...upTo(at), 0])) yield { from, to: from, phrases: fillers };
  yield* prepositions(refusal, lexicon);
  yield* slots(refusal, lexicon);
  for (const from of upTo(at).slice(1, 3)) {
    const [one, other] = lexemes.slice(from, from + 2);
    if (one && other) yield { from, to: from + 2, phrases: [`${other.key} ${one.key}`] };
  }
  yield* drops(refusal, lexicon, false);
}

export function editsOfUnknownWord(refusal: Refusal, lexicon: Lexicon): Iterable<Edit> {
  return drops(refusal, lexicon, true);
}

export function editsOfSort({ category }: Refusal, { language }: Lexicon): Edit[] {
  const leads = category === "happening" ? language.messages.repairs.leads : [];
  return leads.map((lead) => ({ from: 0, to: 0, phrases: [lead] }));
}

/** Each of some words in place of the unknown one. A word is given with all its forms. */
export function replacements({ at }: Refusal, words: readonly (readonly string[])[]): Edit[] {
  return words.flatMap((forms) => {
    const choices = forms.some((form) => /[ ']/.test(form)) ? forms.map((form) => [form]) : [forms];
    return choices.map((phrases) => ({ from: at, to: at + 1, phrases }));
  });
}

/** The nouns of the game's own kinds, properties and zones, each in its two numbers. */
export function nounsOfGame({ vocabulary: { kinds, properties, zones }, language }: Lexicon): string[][] {
  return [...kinds.values(), ...properties.values(), ...zones.values()]
    .filter(({ id }) => !(id in language.coreNouns) || id === "player" || id === "card")
    .map(({ noun }) => [...new Set([noun[language.code].singular, noun[language.code].plural].map(keyOf))]);
}
