// The words that a phrase can begin with, so that the parser does not try it anywhere else.
import type { Mood } from "../language.ts";
import { BRACKETED, MOODED } from "../phrases.ts";
import { keyOf } from "../words.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Branch } from "./trie.ts";

export interface Openings {
  readonly words: Set<string>;
  /** The leaves whose words no table holds, such as numbers and names. */
  readonly leaves: Set<string>;
  /** It may have no word at all. */
  isAnywhere: boolean;
}

const NOMINAL: Readonly<Record<string, readonly string[]>> = {
  description: ["prefix", "kind", "name"],
  noun: ["kind", "name"],
  among: ["things"],
};
const UNSAID: ReadonlySet<string> = new Set(["implied", "cost", "one"]);

export function openingsOf(lexicon: Lexicon, sort: string, mood: Mood, gap: boolean): Openings {
  const openings: Openings = { words: new Set(), leaves: new Set(), isAnywhere: false };
  const seen = new Set<string>();
  const add = (words: Iterable<string>): void => {
    for (const word of words) openings.words.add(word);
  };
  const visit = ({ edges: { words, verbs, slots, endings } }: Branch, outer: Mood): void => {
    add(words.keys());
    if (verbs.size > 0) add(lexicon.language.verbWords);
    for (const lemmas of verbs.values())
      for (const lemma of lemmas.keys()) add([...lexicon.conjugation(lemma).values()].map(keyOf));
    for (const { slot, next } of slots) {
      if (UNSAID.has(slot.sort)) visit(next, outer);
      else phrase(slot.sort, MOODED.has(slot.sort) ? (slot.mood ?? outer) : "imperative", slot.marks.includes("gap"));
    }
    openings.isAnywhere ||= endings.length > 0;
  };
  const phrase = (name: string, own: Mood, gapped: boolean): void => {
    if (seen.has(`${name} ${own} ${gapped}`)) return;
    seen.add(`${name} ${own} ${gapped}`);
    const listed = lexicon.firstWords(name);
    if (name in BRACKETED) add(["("]);
    if (name in NOMINAL) for (const part of NOMINAL[name] ?? []) phrase(part, "imperative", false);
    else if (lexicon.formsOf(name)) visit(lexicon.triesOf(name, own, gapped).start, own);
    else if (listed) add(listed);
    else openings.leaves.add(name);
  };
  phrase(sort, mood, gap);
  return openings;
}
