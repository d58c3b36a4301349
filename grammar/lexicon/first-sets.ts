// FIRST sets: the words that a goal can begin with, so that the parser does not try it anywhere else.
import type { Mood } from "../language.ts";
import { BRACKETED, MOODED } from "../phrases.ts";
import type { Lexicon } from "./lexicon.ts";
import type { TrieNode } from "./trie.ts";

/** A goal has thousands of first words and is asked about a few, so each is looked up when it is met. */
class FirstWords {
  readonly tables: { has(key: string): boolean }[] = [];
  /** By lemma. */
  readonly verbs: ReadonlyMap<string, TrieNode>[] = [];
  private readonly known = new Map<string, boolean>();

  constructor(private readonly lexicon: Lexicon) {}

  has(key: string): boolean {
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const { lexicon, tables, verbs } = this;
    const lemmas = lexicon.lemmasInAnyForm(key);
    const isFirst =
      tables.some((table) => table.has(key)) ||
      verbs.some((table) => lemmas.some((lemma) => table.has(lemma))) ||
      (verbs.length > 0 && lexicon.language.verbWords.includes(key));
    this.known.set(key, isFirst);
    return isFirst;
  }
}

const BRACKET: ReadonlySet<string> = new Set(["("]);

export interface FirstSet {
  readonly words: FirstWords;
  /** The leaves whose words no table holds, such as numbers and names. */
  readonly leaves: Set<string>;
  /** It can match no word at all, and so may start anywhere. */
  isAnywhere: boolean;
}

const NOMINAL: Readonly<Record<string, readonly string[]>> = {
  description: ["prefix", "kind", "name", "head"],
  noun: ["kind", "name"],
  among: ["things"],
};
const UNSAID: ReadonlySet<string> = new Set(["implied", "cost", "one"]);

export function firstSetOf(lexicon: Lexicon, sort: string, mood: Mood, gap: boolean): FirstSet {
  const firstSet: FirstSet = { words: new FirstWords(lexicon), leaves: new Set(), isAnywhere: false };
  const seen = new Set<string>();
  const { tables, verbs: lemmas } = firstSet.words;
  const visit = ({ edges: { words, verbs, slots, endings } }: TrieNode, outer: Mood): void => {
    if (words.size > 0) tables.push(words);
    lemmas.push(...verbs.values());
    for (const { slot, next } of slots) {
      if (UNSAID.has(slot.sort)) visit(next, outer);
      else phrase(slot.sort, MOODED.has(slot.sort) ? (slot.mood ?? outer) : "imperative", slot.marks.includes("gap"));
    }
    firstSet.isAnywhere ||= endings.length > 0;
  };
  const phrase = (name: string, own: Mood, gapped: boolean): void => {
    if (seen.has(`${name} ${own} ${gapped}`)) return;
    seen.add(`${name} ${own} ${gapped}`);
    const listed = lexicon.firstWords(name);
    if (name in BRACKETED) tables.push(BRACKET);
    if (name in NOMINAL) for (const part of NOMINAL[name] ?? []) phrase(part, "imperative", false);
    else if (lexicon.formsOf(name)) visit(lexicon.triesOf(name, own, gapped).start, own);
    else if (listed) tables.push(listed);
    else if (name !== "head") firstSet.leaves.add(name);
  };
  phrase(sort, mood, gap);
  return firstSet;
}
