// Finds one replacement with which a refused sentence checks: a spelling, an inflection, a synonym or a translation.
import { distance } from "fastest-levenshtein";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { fingerprint } from "../../../grammar/nodes.ts";
import { lemmasOf, nearWords } from "../../../grammar/parser/faults.ts";
import { spanOf } from "../../../grammar/parser/relaxed-parse.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { type InEach, inEach } from "../../../grammar/vocabulary.ts";
import { keyOf, keysOf, type Lexeme, withoutAccents } from "../../../grammar/words.ts";
import type { Clauses } from "./clauses.ts";
import type { RefusedSentence } from "./refused-sentence.ts";
import { checkedWith, type RefusedText, type Substitution, substitution } from "./reread.ts";

const MOST_SPELLINGS = 5;
const MOST_OFFERED = 3;

const AUXILIARIES: ReadonlySet<string> = new Set("be have do can être avoir pouvoir devoir aller".split(" "));

/** The small words that people write for one another. */
const SYNONYMS: InEach<readonly (readonly [written: string, meant: string, opensState?: true])[]> = {
  en: [
    ["whenever", "as soon as", true],
    ["when", "as soon as", true],
    ["up to", "at most"],
    ["at", "to"],
    ["onto", "to"],
    ["inside", "in"],
  ],
  fr: [
    ["chaque fois que", "dès que", true],
    ["quand", "dès que", true],
    ["lorsque", "dès que", true],
    ["jusqu'à", "au plus"],
    ["sur", "à"],
  ],
};

const sorted = (word: string): string => [...word].sort().join("");

/** A slip of the hand seldom changes how a word begins: "tie" is no slip for "die", nor "mills" for "kills". */
function isLikelySlip(typed: string, meant: string): boolean {
  if (typed[0] === meant[0] || (typed[0] === meant[1] && typed[1] === meant[0])) return true;
  return typed.length > 3 && (meant.slice(1) === typed || typed.slice(1) === meant);
}

function spellingsFor({ key }: Lexeme, lexicon: Lexicon): string[] {
  const plain = withoutAccents(key);
  const likely = [...lexicon.words.keys()].filter((word) => word.length > 1 && isLikelySlip(plain, word));
  // Two changes in a short word make another word: "stall" is no slip for "steal".
  const isClose = (word: string): boolean =>
    plain.length > 6 || distance(plain, word) === 1 || sorted(plain) === sorted(word);
  return nearWords(plain, likely)
    .filter(isClose)
    .flatMap((word) => lexicon.words.get(word) ?? [])
    .slice(0, MOST_SPELLINGS);
}

export interface Spellings {
  readonly word: Lexeme;
  readonly near: readonly Substitution[];
  /** The sentence reads with the nearest spelling, and means nothing else with another. */
  readonly isSure: boolean;
}

/** For the first of a sentence's unknown words, if it reads once they are all spelt anew. */
export function spellingFixes(
  sentence: RefusedSentence,
  unknown: readonly Lexeme[],
  text: RefusedText,
): Spellings | undefined {
  const [word] = unknown;
  const all = new Map(unknown.map((each) => [each, spellingsFor(each, sentence.lexicon)]));
  if (!word || [...all.values()].some(({ length }) => length === 0) || !sentence.readsWith(all)) return undefined;
  const spellings = all.get(word) ?? [];
  const fitting = spellings.filter(
    (each) => spellings.length === 1 || sentence.readsWith(new Map(all).set(word, [each])),
  );
  const near = fitting.map((each) => substitution(text, word, each));
  if (unknown.length > 1) return { word, near: near.slice(0, MOST_OFFERED), isSure: false };
  const sound = near.flatMap((each) => {
    const block = checkedWith(text, sentence.span, [each]);
    return block ? { each, meaning: fingerprint(block) } : [];
  });
  const [best] = sound;
  if (!best) return undefined;
  // Spellings that read alike, such as a singular and its plural, are one fix.
  // A short word with one other letter is often a word of its own: "chucks" is no slip for "checks".
  const [typed, meant] = [withoutAccents(word.key), withoutAccents(keyOf(best.each.text))];
  const isSlip =
    typed.length > 6 || (typed.length > 3 && (typed.length !== meant.length || sorted(typed) === sorted(meant)));
  const isSure =
    isSlip && keyOf(best.each.text) === spellings[0] && sound.every(({ meaning }) => meaning === best.meaning);
  return { word, near: sound.slice(0, isSure ? 1 : MOST_OFFERED).map(({ each }) => each), isSure };
}

const formsOf = (lemma: string, lexicon: Lexicon): string[] => [...new Set(lexicon.conjugation(lemma).values())];

function inflected(
  sentence: RefusedSentence,
  word: Lexeme,
  lemma: string,
  text: RefusedText,
): Substitution | undefined {
  const forms = formsOf(lemma, sentence.lexicon).filter((form) => form !== word.key);
  const reads = (keys: string[]): boolean => sentence.readsWith(new Map([[word, keys]]));
  const form = reads(forms) ? forms.find((each) => reads([each])) : undefined;
  const found = form === undefined ? undefined : substitution(text, word, form);
  return found && checkedWith(text, sentence.span, [found]) && found;
}

/** "Stung" is a vowel away from "sting", whose pack has not given its irregular forms. */
export function regularForm(
  sentence: RefusedSentence,
  word: Lexeme,
  lemmas: readonly string[],
  text: RefusedText,
): { verb: string; form: Substitution } | undefined {
  const consonants = (each: string): string => each.replace(/[aeiouy]/g, "");
  const verb = nearWords(word.key, lemmas).find((lemma) => consonants(word.key) === consonants(lemma));
  const form = verb === undefined ? undefined : inflected(sentence, word, verb, text);
  return verb !== undefined && form && keyOf(form.text) !== verb ? { verb, form } : undefined;
}

/** For a sentence whose words are all known: another inflection or small word, where parsing stopped. */
export function smallWordFix(
  sentence: RefusedSentence,
  { reach, unclear }: Clauses,
  text: RefusedText,
): Substitution | undefined {
  const { words, lexicon } = sentence;
  // The halves of a contraction cannot be replaced apart.
  const isWhole = (at: number): boolean =>
    words[at - 1]?.start !== words[at]?.start && words[at + 1]?.start !== words[at]?.start;
  const word = isWhole(reach) ? words[reach] : undefined;
  // An auxiliary in another tense says something else: "were" is no slip for "are".
  const [lemma] = word ? lemmasOf(word.key, lexicon.standard).filter((each) => !AUXILIARIES.has(each)) : [];
  const form = word && lemma !== undefined ? inflected(sentence, word, lemma, text) : undefined;
  if (form) return form;
  for (const [written, meant, opensState] of SYNONYMS[lexicon.language.code]) {
    const keys = keysOf(written, lexicon.language);
    const matches = (from: number): boolean => keys.every((key, offset) => words[from + offset]?.key === key);
    const from = (
      opensState ? [0] : [reach, reach - 1, words.findIndex(({ start }) => start === unclear[0]?.start)]
    ).find((at) => matches(at) && isWhole(at + keys.length - 1));
    if (from === undefined) continue;
    const replaced = words.slice(from, from + keys.length);
    if (opensState && !sentence.isConditionAt(keys.length)) continue;
    const found = substitution(
      text,
      spanOf(replaced),
      /['’]$/.test(replaced.at(-1)?.typed ?? "") ? `${meant.slice(0, -1)}'` : meant,
    );
    if (checkedWith(text, sentence.span, [found])) return found;
  }
  return undefined;
}

/** The game's word in the text's language, for one that was typed in any language. */
function ownWord({ key }: Lexeme, { vocabulary, language }: Lexicon): string | undefined {
  const { kinds, zones, properties } = vocabulary;
  return [
    ...[...properties.values()].map(({ adjective }) => inEach((code) => adjective[code][0])),
    ...[...kinds.values(), ...zones.values(), ...properties.values()].map(({ noun }) =>
      inEach((code) => noun[code].singular),
    ),
  ].find((forms) => Object.values(forms).some((form) => form.toLowerCase() === key))?.[language.code];
}

/** "This creature", for the card that bears the text. */
export function selfReference({ passage }: RefusedText, lexicon: Lexicon): string | undefined {
  const kind = passage.setting.self?.kind;
  return kind && plainText(printPhrase({ type: "this", kind }, "things", lexicon.standard) ?? []);
}

/** For a word in the other language, or for an adjective that is a whole rule: "Tired" is "This creature is tired". */
export function translationFix(
  { words, lexicon, span }: RefusedSentence,
  unknown: readonly Lexeme[],
  text: RefusedText,
): Substitution | undefined {
  const isAlone = words.length === 1 && text.prose.sort === "rules";
  const [word, other] = isAlone ? words : unknown;
  const own = word && !other ? ownWord(word, lexicon) : undefined;
  if (!word || own === undefined) return undefined;
  const itself = isAlone && selfReference(text, lexicon);
  return [own, ...(itself ? [`${itself} ${{ en: "is", fr: "est" }[lexicon.language.code]} ${own}`] : [])]
    .map((each) => substitution(text, word, each))
    .find((each) => checkedWith(text, span, [each]));
}

/** "This little guy" is a nickname for the card itself. */
export function nicknameFix(
  { words, lexicon, span }: RefusedSentence,
  unknown: readonly Lexeme[],
  text: RefusedText,
): Substitution | undefined {
  const itself = selfReference(text, lexicon);
  const from = words.findIndex(
    ({ key }, at) => /^(this|ce|cet|cette)$/.test(key) && unknown.some((word) => word === words[at + 1]),
  );
  if (!itself || from < 0) return undefined;
  return [2, 3]
    .map((length) => words.slice(from, from + length))
    .filter((nickname) => unknown.every((word) => nickname.includes(word)))
    .map((nickname) => substitution(text, spanOf(nickname), itself))
    .find((each) => checkedWith(text, span, [each]));
}
