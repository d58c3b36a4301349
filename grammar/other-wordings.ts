// The wordings that a language reads beside its standard ones. They are data, which is parsed when a sentence first needs it.
import { parse } from "yaml";
import type { Language } from "./language.ts";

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

interface Registers {
  readonly words: Readonly<Record<string, readonly string[]>>;
  readonly idle: readonly string[];
  readonly weighty: OtherWordings["weighty"];
  readonly more: readonly string[];
  readonly already: readonly string[];
  readonly single: readonly string[];
  readonly classes: OtherWordings["classes"];
  readonly limiting: readonly string[];
  readonly concessions: readonly string[];
}

function read({ sources }: Language): OtherWordings {
  const data = <T>(text: string): T => parse(text, { uniqueKeys: false });
  const { words, ...registers } = data<Registers>(sources.registers);
  const { sets, ...senses } = data<Record<string, Sense> & { sets: Record<string, string> }>(sources.senses);
  const spelt = (pattern: string): string =>
    pattern.replace(/\$([A-Z]+)/g, (_, name: string) => spelt(sets[name] ?? ""));
  const phrases = new Map<string, CorePhrase[]>();
  for (const [section, entries] of sources.phrases.flatMap((text) =>
    Object.entries(data<Record<string, Entry[]>>(text)),
  ))
    phrases.set(section, [
      ...(phrases.get(section) ?? []),
      ...entries.map(([pattern, meaning, weight = 1]) => ({
        pattern: spelt(pattern),
        meanings: [meaning].flat(),
        weight,
      })),
    ]);
  const byWritten = new Map<string, string[]>();
  for (const [meant, written] of Object.entries(words))
    for (const each of written) byWritten.set(each, [...(byWritten.get(each) ?? []), meant]);
  const withSets = ({ frames, aimed = [], fragments = [] }: Sense): Sense => ({
    frames: frames.map(spelt),
    aimed: aimed.map(spelt),
    fragments: fragments.map(spelt),
  });
  return {
    ...registers,
    idle: [...registers.idle, ...Object.values(registers.weighty).flat()],
    words: byWritten,
    senses: new Map(Object.entries(senses).map(([id, sense]) => [id, withSets(sense)])),
    phrases,
  };
}

const known = new WeakMap<Language, OtherWordings>();

export function otherWordingsOf(language: Language): OtherWordings {
  const wordings = known.get(language) ?? read(language);
  known.set(language, wordings);
  return wordings;
}
