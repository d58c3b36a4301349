// Lists the words with which a pack's own phrases begin, or go on from what is typed.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { cached, memoize } from "../../../grammar/memo.ts";
import { endOf, matchingKeys, type WordRun, wordRunsOf } from "../phrase-words.ts";
import { CandidateWords, type Phrase } from "./candidate-words.ts";
import { WORDLESS } from "./placeholders.ts";
import type { FrontierItem, Prefix } from "./prefix.ts";

/** The items that wait for a verb, and the leaves that may come next. */
const awaitedAt = memoize(({ items, settings }: Prefix) => {
  const slots = items.flatMap(({ trieNode, sort }) =>
    sort === "prefix" ? ["kind", "name"] : trieNode.slots.map(({ slot }) => slot.sort),
  );
  const leaves = [...new Set(slots)].filter(
    (sort) => CandidateWords.of(settings.lexicon).isLeaf(sort) && !WORDLESS.includes(sort),
  );
  return { verbs: items.filter(({ trieNode }) => trieNode.verbs.size > 0), leaves };
});

/** Whether the frontier takes the start of some words. Only a parse would tell about the rest. */
function mayFollow(prefix: Prefix, keys: readonly string[]): boolean {
  if (prefix.items.some(({ trieNode }) => trieNode.words.has(keys[0] ?? ""))) return true;
  const [sentence, { verbs, leaves }] = [prefix.sentenceWith(keys), awaitedAt(prefix)];
  const takesVerb = ({ trieNode, goal }: FrontierItem): boolean =>
    [...trieNode.verbs].some(([mood, lemmas]) =>
      sentence.verbsAt(prefix.length, mood, goal.person).some(({ lemma }) => lemmas.has(lemma)),
    );
  const hasVerb = keys.some((key) => sentence.lexicon.lemmasInAnyForm(key).length > 0);
  return leaves.some((leaf) => sentence.leaf(leaf, prefix.length).length > 0) || (hasVerb && verbs.some(takesVerb));
}

/** A pack's phrases in one language, indexed so that a request looks at few of their thousands of wordings. */
class PhraseIndex {
  /** The runs of each wording, by the key that it begins with. */
  readonly byFirstKey = new Map<string, WordRun[][]>();
  /** The forms of each first run. `isMain` is for a phrase's first wording, and `isLed` for one that begins with a hole. */
  readonly openings = new Map<Phrase[], { isMain: boolean; isLed: boolean }>();
  private readonly forms = new Map<string, Phrase[]>();
  private readonly words: CandidateWords;

  constructor(lexicon: Lexicon) {
    this.words = CandidateWords.of(lexicon);
    for (const phrase of lexicon.vocabulary.phrases ?? []) {
      if (phrase.language !== lexicon.language.code) continue;
      for (const [wording, runs] of wordRunsOf(phrase, lexicon).entries()) {
        const [run] = runs;
        if (!run) continue;
        for (const [key = ""] of run[0]?.keys ?? []) cached(this.byFirstKey, key, (): WordRun[][] => []).push(runs);
        const opening = cached(this.openings, this.formsOf(run), () => ({ isMain: false, isLed: true }));
        opening.isMain ||= wording === 0;
        opening.isLed &&= /^\W*</.test(phrase.pattern);
      }
    }
  }

  /** A run of words with its first as a verb in each person, then as it is written. */
  formsOf(run: WordRun): Phrase[] {
    const { words } = this;
    const [first = "", ...rest] = run.map(({ forms }) => forms[0] ?? "");
    return cached(this.forms, [first, ...rest].join(" "), () => {
      const tail = rest.map((text) => words.phrase(text, "word"));
      const isVerb = words.lexicon.lemmasInAnyForm(first).includes(first);
      const verbs = isVerb ? [...words.verb(first, "imperative"), ...words.verb(first, "present")] : [];
      return [...verbs, words.phrase(first, "word")].map((head) => ({
        sort: head.sort,
        pieces: [head, ...tail].flatMap(({ pieces }) => pieces),
        keys: [head, ...tail].flatMap(({ keys }) => keys),
      }));
    });
  }
}

const indexOf = memoize((lexicon: Lexicon): PhraseIndex => new PhraseIndex(lexicon));

/** The forms of each phrase that are wanted. Until a letter is typed, a phrase is offered in its first wording alone. */
export function phraseCandidates(prefix: Prefix, hasLetters: boolean, isWanted: (form: Phrase) => boolean): Phrase[][] {
  const { lexicon } = prefix.settings;
  const index = indexOf(lexicon);
  const text = matchingKeys(prefix.lexemes, lexicon);
  const isInText = (run: WordRun): boolean => text.some((_, from) => endOf(run, text, from) !== undefined);
  const endsText = (run: WordRun): boolean => text.some((_, from) => endOf(run, text, from) === text.length);
  const found = new Set<Phrase[]>();
  for (const runs of new Set(text.flat().flatMap((key) => index.byFirstKey.get(key) ?? []))) {
    for (const [at, run] of runs.entries()) {
      const typed = run.findLastIndex((_, count) => count > 0 && endsText(run.slice(0, count)));
      if (typed > 0) found.add(index.formsOf(run.slice(typed)));
      if (at > 0) found.add(index.formsOf(run));
      if (!isInText(run)) break;
    }
  }
  for (const [forms, { isMain, isLed }] of index.openings)
    if ((isMain || hasLetters) && (!isLed || prefix.length > 0)) found.add(forms);
  const follows = (form: Phrase): boolean => isWanted(form) && mayFollow(prefix, form.keys);
  return [...found].map((forms) => forms.filter(follows)).filter(({ length }) => length > 0);
}
