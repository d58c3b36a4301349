// The wordings that a language reads besides its standard ones. Each YAML file is parsed when it is first needed.
import { parse } from "yaml";
import type { Language } from "./language.ts";
import { cached, memoize } from "./memo.ts";

export interface CorePhrase {
  readonly pattern: string;
  /** In order of preference. One that begins with `=` names a builder. */
  readonly meanings: readonly string[];
  readonly weight: number;
}

/** The ways to say one thing that games share. The first frame is the sense's own wording. */
export interface Sense {
  readonly frames: readonly string[];
  /** Frames that leave out the thing that the verb is done to. */
  readonly aimed?: readonly string[];
  /** Orders with no verb to conjugate. */
  readonly fragments?: readonly string[];
}

export type Weight = "when" | "forGood" | "fromNowOn" | "exchange" | "free" | "regardless" | "together" | "top";

export interface OtherWordings {
  /** What some words may be read as. */
  readonly words: ReadonlyMap<string, readonly string[]>;
  /** Words that add nothing. */
  readonly idle: readonly string[];
  /** Words that add nothing in most places, by what they say in the others. */
  readonly weighty: Readonly<Record<Weight, readonly string[]>>;
  /** Words that make a number an addition to another. */
  readonly more: readonly string[];
  /** Words that make a test look back to before the last instruction. */
  readonly already: readonly string[];
  /** Words that ask for one and the same thing. */
  readonly single: readonly string[];
  /** The class nouns that may go with a card's kind, a place's name and a counted word, with `#` for it. */
  readonly classes: Readonly<Record<"card" | "unit" | "period", readonly string[]>>;
  /** Words that limit a rule, and so are suspect in a reminder. */
  readonly limiting: readonly string[];
  /** Words such as "whether or not", which open a reminder with no parentheses. */
  readonly concessions: readonly string[];
  readonly senses: ReadonlyMap<string, Sense>;
  /** By category, and the moods in which they stand. */
  readonly phrases: ReadonlyMap<string, readonly CorePhrase[]>;
}

type Entry = readonly [pattern: string, meaning: string | string[], weight?: number];

type Registers = Omit<OtherWordings, "words" | "senses" | "phrases"> & { words: Record<string, string[]> };

const data = <T>(text: string): T => parse(text, { uniqueKeys: false });

const patternsOf = memoize(({ sources }: Language): Pick<OtherWordings, "senses" | "phrases"> => {
  const { sets, ...senses } = data<Record<string, Sense> & { sets: Record<string, string> }>(sources.senses);
  const withSets = (pattern: string): string =>
    pattern.replace(/\$([A-Z]+)/g, (_, name: string) => withSets(sets[name] ?? ""));
  const phrases = new Map<string, CorePhrase[]>();
  for (const text of sources.phrases)
    for (const [section, entries] of Object.entries(data<Record<string, Entry[]>>(text)))
      for (const [pattern, meaning, weight = 1] of entries)
        cached(phrases, section, () => []).push({
          pattern: withSets(pattern),
          meanings: [meaning].flat(),
          weight,
        });
  const senseOf = ({ frames, aimed = [], fragments = [] }: Sense): Sense => ({
    frames: frames.map(withSets),
    aimed: aimed.map(withSets),
    fragments: fragments.map(withSets),
  });
  return { phrases, senses: new Map(Object.entries(senses).map(([id, sense]) => [id, senseOf(sense)])) };
});

export const otherWordingsOf = memoize((language: Language): OtherWordings => {
  const registers = data<Registers>(language.sources.registers);
  const words = new Map<string, string[]>();
  for (const [meant, written] of Object.entries(registers.words))
    for (const each of written) cached(words, each, () => []).push(meant);
  return {
    ...registers,
    words,
    idle: [...registers.idle, ...Object.values(registers.weighty).flat()],
    get senses(): OtherWordings["senses"] {
      return patternsOf(language).senses;
    },
    get phrases(): OtherWordings["phrases"] {
      return patternsOf(language).phrases;
    },
  };
});
