// All that the grammar lets follow a prefix, before anything is asked of its meaning.
import type { Branch } from "../../../grammar/lexicon/trie.ts";
import { BRACKETED } from "../../../grammar/phrases.ts";
import { isWord, keysOf } from "../../../grammar/words.ts";
import { memoized } from "../memoized.ts";
import type { CandidateWords, Phrase } from "./candidate-words.ts";
import { type Prefix, passingOf } from "./prefix.ts";

/** A pick, and the longer phrases that it begins when it is not whole by itself. */
export interface Candidate extends Phrase {
  readonly wholes?: (readonly string[])[];
}

/** The longest phrase of a leaf or a verb group that the cursor is looked for inside. */
const LONGEST_PHRASE = 8;
const NEW_LABEL = { en: "target", fr: "cible" };

const wordsOf = memoized((branch: Branch, sort: string, stock: CandidateWords): Phrase[] => {
  const printed = passingOf(branch).flatMap(([form, behind]) => {
    const part = form.parts[behind];
    if (part?.part !== "word") return [];
    // A determiner agrees with a noun that is yet to come.
    const follows = part.agrees === "subject" || part.agrees === "count";
    return part.forms.map((text) => [text, follows ? { forms: part.forms } : {}] as const);
  });
  const sortOf = (text: string): Phrase["sort"] =>
    !isWord(text) || /^['-]/.test(text) ? "sign" : sort === "keyword" ? "keyword" : "word";
  // Inside a word of several keys, such as « du », no form says that it passes.
  const isPrinted = (next: Branch): boolean =>
    passingOf(next).length > 0 || next.endings.some((form) => form.printable);
  const phrases = [...new Map(printed)].map(([text, more]) => stock.phrase(text, sortOf(text), more));
  const listed = new Set(phrases.map(({ keys }) => `${keys}`));
  const others = [...branch.words]
    .filter(([key]) => !listed.has(key))
    .map(
      ([key, next]): Phrase => ({
        pieces: [{ text: key }],
        keys: [key],
        sort: sortOf(key),
        rare: !next.some(isPrinted),
      }),
    );
  return [...phrases, ...others];
});

/** Phrases that are picked whole, then those that are picked word by word because there are so many. */
const phrasesAt = memoized((prefix: Prefix, stock: CandidateWords): [whole: Phrase[], stepwise: Phrase[]] => {
  // Many branches share one list of the stock.
  const whole = new Set<readonly Phrase[]>();
  const stepwise = new Set<readonly Phrase[]>();
  const leaves = new Set<string>();
  for (const { branch, sort, start } of new Map(prefix.walks.map((walk) => [walk.branch, walk])).values()) {
    whole.add(wordsOf(branch, sort, stock));
    for (const [mood, lemmas] of branch.verbs) {
      for (const [lemma, next] of lemmas) {
        whole.add(stock.verb(lemma, mood)).add(stock.rareVerbs(lemma));
        stepwise.add(stock.verbGroups(lemma, mood, [...next.endings, ...passingOf(next).map(([form]) => form)]));
      }
    }
    for (const { slot } of branch.slots) if (stock.isLeaf(slot.sort)) leaves.add(slot.sort);
    if (start === prefix.length && sort === "prefix") leaves.add("noun");
    if (start === prefix.length && sort in BRACKETED) whole.add([stock.phrase("(", "sign", { rare: true })]);
  }
  if (leaves.has("noun")) leaves.add("kind").add("name");
  if (leaves.has("newLabel")) whole.add([stock.phrase(NEW_LABEL[stock.lexicon.language.code], "noun")]);
  if (leaves.has("label"))
    whole.add([...prefix.reader.labels, ...newLabels(prefix)].map((label) => stock.phrase(label, "noun")));
  if (prefix.lexemes.some(({ key }) => key === "(")) whole.add([stock.phrase(")", "sign")]);
  for (const leaf of leaves) whole.add(stock.leaf(leaf));
  return [[...whole].flat(), [...stepwise].flat()];
});

/** The labels that the sentence itself has given. */
function newLabels(prefix: Prefix): string[] {
  return prefix.lexemes
    .filter((_, at) =>
      prefix.upTo(at).walks.some(({ branch }) => branch.slots.some(({ slot }) => slot.sort === "newLabel")),
    )
    .map(({ key }) => key);
}

/** What is left of a phrase once its first keys are typed. */
function remainderOf(phrase: Phrase, typed: number, stock: CandidateWords): Phrase {
  if (typed === 0) return phrase;
  const words = phrase.pieces.flatMap((piece) => piece.text.split(" ").map((text) => ({ ...piece, text })));
  const keysIn = (count: number): number =>
    words.slice(0, count).flatMap(({ text }) => keysOf(text, stock.lexicon.language)).length;
  const at = words.findIndex((_, count) => keysIn(count) === typed);
  const keys = phrase.keys.slice(typed);
  return {
    ...phrase,
    keys,
    pieces: at < 0 ? keys.map((text) => ({ text })) : words.slice(at),
    family: `${phrase.keys}`,
  };
}

export function candidatesAfter(prefix: Prefix, stock: CandidateWords): Candidate[] {
  const found: Candidate[] = [];
  const leads = new Map<string, Candidate>();
  for (let typed = 0; typed <= Math.min(LONGEST_PHRASE, prefix.length); typed++) {
    const behind = prefix.spellings.slice(prefix.length - typed);
    const begins = ({ keys }: Phrase): boolean =>
      keys.length > typed && behind.every((words, at) => words.includes(keys[at] ?? ""));
    const [whole, stepwise] = phrasesAt(prefix.upTo(prefix.length - typed), stock);
    found.push(...whole.filter(begins).map((phrase) => remainderOf(phrase, typed, stock)));
    for (const { keys, pieces } of stepwise.filter(begins).map((phrase) => remainderOf(phrase, typed, stock))) {
      const first = pieces[0]?.text ?? "";
      const lead = leads.get(first) ?? { ...stock.phrase(first, "word", { pieces: pieces.slice(0, 1) }), wholes: [] };
      leads.set(first, lead);
      lead.wholes?.push(keys);
    }
  }
  return [...found, ...leads.values()];
}
