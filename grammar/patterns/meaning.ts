// Parses a phrase's meaning, with each hole standing for the tree that filled it, so kinds are checked as in any sentence.
import { anyTarget, doer, twoSentences } from "../idioms/gaps.ts";
import type { Language, Mood } from "../language.ts";
import { unitOf } from "../lexicon/leaves.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import { isThings, rewritten } from "../nodes.ts";
import type { Node } from "../parsed-tree.ts";
import { readingsOf } from "../parser/chart-parser.ts";
import type { Reading } from "../parser/readings.ts";
import { type Allowances, type Filler, NOWHERE, Sentence, type Substitute } from "../parser/sentence.ts";
import { mentionOf } from "../typing.ts";
import { keysOf, type Lexeme, lex, wordLexeme } from "../words.ts";

type Segment = { readonly needs: readonly string[] } & (
  | { readonly lexemes: readonly Lexeme[] }
  | { readonly hole: string; readonly again: boolean }
);

/** Its sentences, of which the first may be only a part of one. */
export type Meaning = readonly (readonly Segment[])[];

export type Fillers = Readonly<Record<string, Filler | undefined>>;

const HOLE = /<([^<>]+)>/g;
const AGAIN = / again$/;

/** The holes that no pattern fills: what is aimed at, the latest thing, anything, and whoever does the instruction. */
export const GIVEN_HOLES: Readonly<Record<string, () => Node>> = {
  target: () => anyTarget("latest"),
  cible: () => anyTarget("latest"),
  it: () => anyTarget("mentioned"),
  lui: () => anyTarget("mentioned"),
  any: () => anyTarget("anything"),
  quiconque: () => anyTarget("anything"),
  subject: doer,
  sujet: doer,
};

export function holesIn(meaning: string): string[] {
  return Array.from(meaning.matchAll(HOLE), ([, name = ""]) => name.trim());
}

export function meaningOf(text: string, language: Language): Meaning {
  return text.split(/\.\s+(?=\S)/).map((sentence) => segmentsOf(sentence, language));
}

/** A part in square brackets is left out if one of its holes is empty. */
function segmentsOf(text: string, language: Language): Segment[] {
  return text.split(/\[([^[\]]*)\]/).flatMap((segment, index) => {
    const needs = index % 2 === 1 ? holesIn(segment).map((name) => name.replace(AGAIN, "")) : [];
    return segment.split(HOLE).map((piece, at): Segment => {
      if (at % 2 === 1) return { needs, hole: piece.trim().replace(AGAIN, ""), again: AGAIN.test(piece) };
      const words = piece.replace(/\.\s*$/, "").replace(/['’]$/, "e");
      const ending = language.endings.exec(words.trim().split(" ")[0] ?? "")?.[0];
      const rest = lex(ending ? words.trim().slice(ending.length) : words, language);
      return { needs, lexemes: ending ? [wordLexeme(ending), ...rest] : rest };
    });
  });
}

function wordsOf(
  meaning: readonly Segment[],
  fillers: Fillers,
  lexicon: Lexicon,
): [Lexeme[], Map<number, Filler>] | undefined {
  const lexemes: Lexeme[] = [];
  const holes = new Map<number, Filler>();
  for (const segment of meaning) {
    if (segment.needs.some((name) => !fillers[name])) continue;
    if ("lexemes" in segment) {
      lexemes.push(...segment.lexemes);
      continue;
    }
    const given = Object.hasOwn(GIVEN_HOLES, segment.hole) ? GIVEN_HOLES[segment.hole]?.() : undefined;
    const filler = fillers[segment.hole] ?? (given && { sort: "things", value: given });
    if (!filler) return undefined;
    const { value } = filler;
    const isChosen = typeof value === "object" && isThings(value) && ["selection", "edge", "pair"].includes(value.type);
    holes.set(
      lexemes.length,
      segment.again && isChosen ? { ...filler, value: mentionOf(value, lexicon.vocabulary) } : filler,
    );
    lexemes.push(wordLexeme("<>"));
  }
  return [lexemes, holes];
}

export interface Goals {
  readonly sort: string;
  readonly moods: readonly Mood[];
  /** Kinds need not fit, so that a meaning whose kinds are wrong can be told from one that cannot be read. */
  readonly mismatches?: boolean | undefined;
}

export function readMeaning(
  [first, ...more]: Meaning,
  fillers: Fillers,
  goals: Goals,
  lexicon: Lexicon,
): Node | undefined {
  const node = first && readSentence(first, fillers, goals, lexicon);
  if (!node || more.length === 0) return node;
  const next = readMeaning(
    more,
    fillers,
    { ...goals, sort: goals.sort === "rule" ? "rules" : "sentence", moods: ["imperative"] },
    lexicon,
  );
  return next && twoSentences(node, next);
}

/** A property's or a kind's hole may stand where a verb has the words that count it. */
function unitWords({ sort, value }: Filler, end: number, { vocabulary, language }: Lexicon): Substitute[] {
  const kind = sort === "kind" ? vocabulary.kinds.get(String(value))?.noun[language.code] : undefined;
  if (kind) return [{ keys: keysOf(kind.plural, language), end }];
  const property = sort === "unit" ? vocabulary.properties.get(String(value)) : undefined;
  const noun = property?.noun[language.code];
  const words =
    property && noun
      ? [unitOf(property, language)[1], ...[noun, ...(noun.also ?? [])].map(({ plural }) => plural)]
      : [];
  return [...new Set(words)].map((each) => ({ keys: keysOf(each, language), end }));
}

/** The standard wording is tried first. What the meaning adds to its holes has no span of its own. */
function readSentence(meaning: readonly Segment[], fillers: Fillers, goals: Goals, lexicon: Lexicon): Node | undefined {
  const [lexemes, holes] = wordsOf(meaning, fillers, lexicon) ?? [];
  if (!lexemes) return undefined;
  const substitutes = lexemes.map((_, at) => {
    const hole = holes?.get(at);
    return hole ? unitWords(hole, at + 1, lexicon) : [];
  });
  const readWith = (words: Lexicon, allowances: Allowances): Reading | undefined => {
    const sentence = new Sentence(lexemes, words, new Set(), {
      ...allowances,
      holes,
      substitutes,
      anyAgreement: true,
      mismatches: goals.mismatches === true,
    });
    for (const mood of goals.moods) {
      const [best] = readingsOf(sentence, goals.sort, mood).readings;
      if (best) return best;
    }
    return undefined;
  };
  const { standard } = lexicon;
  const reading =
    readWith(standard, {}) ??
    readWith(standard, { loose: true }) ??
    readWith(lexicon.extended, { loose: true, others: true });
  const node = reading?.value;
  if (typeof node !== "object") return undefined;
  return rewritten(node, (each) => (each.span === NOWHERE ? { ...each, span: undefined } : undefined));
}
