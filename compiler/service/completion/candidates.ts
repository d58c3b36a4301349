// Lists what the grammar lets follow a prefix. It reads the parser's frontier, and parses no candidate.
import type { TrieNode } from "../../../grammar/lexicon/trie.ts";
import { cached, groupBy, memoize } from "../../../grammar/memo.ts";
import { BRACKETED } from "../../../grammar/phrases.ts";
import { isWord, keysOf } from "../../../grammar/words.ts";
import { CandidateWords, type Phrase } from "./candidate-words.ts";
import { type FrontierItem, isPrinted, type Prefix, printableFormsThrough } from "./prefix.ts";

export interface Candidate extends Phrase {
  /** The trie nodes that it leads to, when it is a template's own word or verb. */
  readonly next?: readonly TrieNode[];
  /** For the first word of some verb groups, such as « ne »: the keys of each group. */
  readonly groups?: readonly (readonly string[])[];
  /** The frontier does not show whether the parser takes it. */
  readonly needsParsing?: true;
}

/** Verb groups are so many that they are picked word by word. Any other phrase is picked whole. */
interface PhraseList {
  readonly phrases: readonly Candidate[];
  readonly areGroups?: true;
}

const NEW_LABEL = { en: "target", fr: "cible" };

/** The words of templates that leave a trie node, as they are printed, then their synonyms. */
function wordsFrom(trieNode: TrieNode, words: CandidateWords, isKeyword = false): Candidate[] {
  const sortOf = (text: string): Phrase["sort"] =>
    !isWord(text) || /^['-]/.test(text) ? "sign" : isKeyword ? "keyword" : "word";
  const printed = printableFormsThrough(trieNode).flatMap(([form, behind]) => {
    const part = form.parts[behind];
    if (part?.part !== "word") return [];
    // A determiner agrees with a noun that is yet to come.
    const follows = part.agrees === "subject" || part.agrees === "count";
    return part.forms.map((text) => [text, follows ? { forms: part.forms } : {}] as const);
  });
  const phrases = [...new Map(printed)].map(([text, more]) => words.phrase(text, sortOf(text), more));
  const listed = new Set(phrases.map(({ keys }) => `${keys}`));
  for (const [key, next] of trieNode.words)
    if (!listed.has(key))
      phrases.push({ pieces: [{ text: key }], keys: [key], sort: sortOf(key), rare: !next.some(isPrinted) });
  return phrases.map((phrase) => ({
    ...phrase,
    next: phrase.keys.reduce((trieNodes, key) => trieNodes.flatMap((each) => each.words.get(key) ?? []), [trieNode]),
  }));
}

function listsFrom(
  { trieNode, sort, goal: { person } }: FrontierItem,
  root: Prefix,
  words: CandidateWords,
): PhraseList[] {
  const [whole, groups]: [Candidate[], Candidate[]] = [wordsFrom(trieNode, words, sort === "keyword"), []];
  const mustAgree = person !== undefined && !root.settings.allowances.anyAgreement;
  for (const [mood, lemmas] of trieNode.verbs) {
    for (const [lemma, next] of lemmas) {
      // What the printer writes for this mood is read, unless it is in the wrong person.
      const isRead = ({ keys, rare }: Phrase): boolean => {
        if (!rare && !mustAgree) return true;
        const read = root.sentenceWith(keys).verbsAt(0, mood, person);
        return read.some((group) => group.lemma === lemma && group.length === keys.length);
      };
      const forms = [...next.endings, ...printableFormsThrough(next).map(([form]) => form)];
      for (const phrase of words.verbForms(lemma, mood)) if (isRead(phrase)) whole.push({ ...phrase, next: [next] });
      groups.push(...words.verbGroups(lemma, mood, forms, isRead));
    }
  }
  const leaves = trieNode.slots.flatMap(({ slot: { sort } }) => (sort === "noun" ? ["kind", "name"] : sort));
  const lists = leaves.filter((leaf) => words.isLeaf(leaf)).map((leaf) => listOf(words.leaf(leaf)));
  lists.unshift({ phrases: whole }, { phrases: groups, areGroups: true });
  return lists.filter(({ phrases }) => phrases.length > 0);
}

const listOf = memoize((phrases: readonly Phrase[]): PhraseList => ({ phrases }));

const trieNodeLists = memoize((_: CandidateWords) => new Map<TrieNode, Map<string, PhraseList[]>>());

const hasSlot = ({ items }: Prefix, sort: string): boolean =>
  items.some(({ trieNode }) => trieNode.slots.some(({ slot }) => slot.sort === sort));

/** The phrases that can start at the end of a prefix. */
const listsAfter = memoize((prefix: Prefix): PhraseList[] => {
  const { lexicon, labels, allowances } = prefix.settings;
  const words = CandidateWords.of(lexicon);
  const known = trieNodeLists(words);
  const lists = new Set<PhraseList>();
  for (const item of prefix.items) {
    const byAgreement = cached(known, item.trieNode, () => new Map<string, PhraseList[]>());
    const agreement = allowances.anyAgreement ? "anyAgreement" : (item.goal.person ?? "");
    for (const list of cached(byAgreement, agreement, () => listsFrom(item, prefix.upTo(0), words))) lists.add(list);
  }
  const starting = prefix.items.filter(({ start }) => start === prefix.length);
  // The frontier has no item for a noun, but it has one for the adjectives before it.
  if (starting.some(({ sort }) => sort === "prefix"))
    lists.add(listOf(words.leaf("kind"))).add(listOf(words.leaf("name")));
  const phrases: Candidate[] = [];
  if (starting.some(({ sort }) => sort in BRACKETED)) phrases.push(words.phrase("(", "sign", { rare: true }));
  if (prefix.lexemes.some(({ key }) => key === "(")) phrases.push({ ...words.phrase(")", "sign"), needsParsing: true });
  if (hasSlot(prefix, "newLabel")) phrases.push(words.phrase(NEW_LABEL[lexicon.language.code], "noun"));
  if (hasSlot(prefix, "label"))
    phrases.push(...[...labels, ...labelsGivenBy(prefix)].map((label) => words.phrase(label, "noun")));
  return [...lists, { phrases }];
});

const labelsGivenBy = memoize(({ parent, lexemes }: Prefix): string[] =>
  parent ? [...labelsGivenBy(parent), ...(hasSlot(parent, "newLabel") ? [lexemes.at(-1)?.key ?? ""] : [])] : [],
);

const byFirstKey = memoize(({ phrases }: PhraseList) => groupBy(phrases, ({ keys }) => keys.length > 1 && keys[0]));

/** The phrases whose first `typed` keys are the last words of a prefix, and that have more. */
const begunIn = memoize((prefix: Prefix): (PhraseList & { readonly typed: number })[] => {
  const { parent } = prefix;
  const last = prefix.spellings.at(-1) ?? [];
  if (!parent) return [];
  const started = listsAfter(parent).flatMap((list) =>
    last.flatMap((key) => {
      const phrases = byFirstKey(list).get(key);
      return phrases ? { ...list, phrases, typed: 1 } : [];
    }),
  );
  const continued = begunIn(parent).map(({ phrases, typed, ...list }) => ({
    ...list,
    phrases: phrases.filter(({ keys }) => keys.length > typed + 1 && last.includes(keys[typed] ?? "")),
    typed: typed + 1,
  }));
  return [...started, ...continued.filter(({ phrases }) => phrases.length > 0)];
});

/** What is left of a phrase once its first keys are typed. */
function remainderOf(phrase: Candidate, typed: number, { lexicon }: CandidateWords): Candidate {
  const pieces = phrase.pieces.flatMap((piece) => piece.text.split(" ").map((text) => ({ ...piece, text })));
  const keysIn = (count: number): number =>
    pieces.slice(0, count).flatMap(({ text }) => keysOf(text, lexicon.language)).length;
  const at = pieces.findIndex((_, count) => keysIn(count) === typed);
  const keys = phrase.keys.slice(typed);
  return { ...phrase, keys, pieces: at < 0 ? keys.map((text) => ({ text })) : pieces.slice(at), family: undefined };
}

const picksOf = memoize(({ phrases, areGroups }: PhraseList, words: CandidateWords): readonly Candidate[] => {
  if (!areGroups) return phrases;
  return [...groupBy(phrases, ({ pieces }) => pieces[0]?.text ?? "")].map(([first, groups]) => ({
    ...words.phrase(first, "word", { pieces: groups[0]?.pieces.slice(0, 1) ?? [] }),
    groups: groups.map(({ keys }) => keys),
  }));
});

export function candidatesAfter(prefix: Prefix): Candidate[] {
  const words = CandidateWords.of(prefix.settings.lexicon);
  const remainders = begunIn(prefix).map(({ phrases, typed, ...list }) => ({
    ...list,
    phrases: phrases.map((phrase) => remainderOf(phrase, typed, words)),
  }));
  return ([] as Candidate[]).concat(...[...listsAfter(prefix), ...remainders].map((list) => picksOf(list, words)));
}

/** The words that must follow some candidates with the same keys: "as soon" can only go on with "as". */
export function forcedAfter(candidates: readonly Candidate[], words: CandidateWords): Candidate[] {
  const trieNodes = candidates.flatMap(({ next }) => next ?? []);
  const hasChoice = (trieNode: TrieNode): boolean =>
    trieNode.words.size !== 1 || trieNode.slots.length + trieNode.verbs.size + trieNode.endings.length > 0;
  if (candidates.some(({ next }) => !next) || trieNodes.some(hasChoice)) return [];
  const following = trieNodes.flatMap((trieNode) => wordsFrom(trieNode, words));
  const [first] = following;
  const isForced = first?.sort === "word" && following.every(({ keys }) => `${keys}` === `${first.keys}`);
  return isForced ? [first, ...forcedAfter(following, words)] : [];
}
