// A lexicon is a grammar plus the names of cards: all that the parser and the printer look up in one language.
import type { Language, Mood, Person, UsualWord } from "../language.ts";
import { LANGUAGES } from "../languages.ts";
import { cached, memoize } from "../memo.ts";
import { MOODS } from "../template.ts";
import { type InEach, inEach, type NameWord, type Vocabulary } from "../vocabulary.ts";
import { withoutAccents } from "../words.ts";
import { type FirstSet, firstSetOf } from "./first-sets.ts";
import type { Form } from "./forms.ts";
import { type Grammar, grammarOf } from "./grammar.ts";
import { type Entry, type Leaf, nameLeaf } from "./leaves.ts";
import type { Substitutions } from "./substitutions.ts";
import { TrieNode } from "./trie.ts";

/** The forms of a category. The left-recursive ones are in `suffix`, without their first slot. */
export interface Tries {
  readonly start: TrieNode;
  readonly suffix: TrieNode;
}

/** A category to parse, in one mood and person. Goals are interned, so the chart can use them as keys. */
export interface Goal {
  readonly sort: string;
  readonly mood: Mood;
  readonly person: Person | undefined;
  readonly gap: boolean;
  /** Absent for a leaf and for a noun phrase. */
  readonly tries: Tries | undefined;
  readonly firstSet: FirstSet;
}

export const PERSONS: readonly (Person | undefined)[] = [undefined, "you", "one", "many"];

const NONE: readonly never[] = [];

const bySecondWord = memoize((entries: readonly Entry[]) => {
  const index = new Map<string | undefined, Entry[]>();
  for (const entry of entries) cached(index, entry.keys[1], () => []).push(entry);
  return index;
});

function narrowed(entries: readonly Entry[], next: readonly string[] | undefined): readonly Entry[] {
  if (!next || entries.length < 16) return entries;
  return [undefined, ...next].flatMap((second) => bySecondWord(entries).get(second) ?? []);
}

/** Its tables are built on first use, since many lexicons are only asked for their language or their vocabulary. */
export class Lexicon {
  private readonly added: readonly NameWord[] | undefined;
  private builtGrammar: Grammar | undefined;
  private builtNames: readonly Leaf[] | undefined;
  private punctuated: boolean | undefined;
  private numbered: boolean | undefined;
  private readonly base: Lexicon | undefined;
  private spellings: Map<string, string[]> | undefined;
  /** The lexicon of the standard wording, which is the one that prints. */
  readonly standard: Lexicon;
  private wider: Lexicon | undefined;
  private substituted: ReadonlySet<string> | undefined;

  constructor(
    readonly vocabulary: Vocabulary,
    readonly language: Language,
    base?: { lexicon: Lexicon; added: readonly NameWord[]; isExtended?: boolean },
  ) {
    this.base = base?.lexicon;
    this.added = base?.added;
    this.standard = base?.isExtended ? base.lexicon : this;
  }

  private get grammar(): Grammar {
    this.builtGrammar ??=
      this.standard === this
        ? (this.base?.grammar ?? grammarOf(this.vocabulary, this.language))
        : this.standard.grammar.extended;
    return this.builtGrammar;
  }

  private get names(): readonly Leaf[] {
    const { added, base, vocabulary, language } = this;
    this.builtNames ??= [nameLeaf(added ?? vocabulary.names.values(), language), ...(base?.names ?? [])];
    return this.builtNames;
  }

  /** The same words, with the other wordings: registers, senses, phrases and fragments. */
  get extended(): Lexicon {
    if (this.standard !== this) return this;
    this.wider ??= new Lexicon(this.vocabulary, this.language, { lexicon: this, added: [], isExtended: true });
    return this.wider;
  }

  get substitutions(): Substitutions {
    return this.grammar.substitutions;
  }

  /** The words, without accents, that are read only as a part of a substitution. */
  get otherWords(): ReadonlySet<string> {
    this.substituted ??= new Set([...this.substitutions.values()].flat().flatMap(({ written }) => written));
    return this.substituted;
  }

  formsOf(category: string): readonly Form[] | undefined {
    return this.grammar.formsOf(category);
  }

  get cost(): string | undefined {
    return this.grammar.cost;
  }

  /** Whether an id is a usual word such as "hand", in any language. */
  isUsual(word: UsualWord, id: string): boolean {
    return Object.values(LANGUAGES).some(({ usualWords }) => usualWords[word].includes(id));
  }

  /** The entries of a leaf that begin with a word. Thousands of names may share one, so `next` narrows them by their second. */
  entries(leaf: string, key: string, next?: readonly string[]): readonly Entry[] {
    if (leaf === "name")
      return this.names.some((names) => names.has(key))
        ? this.names.flatMap((names) => narrowed(names.get(key) ?? NONE, next))
        : NONE;
    return this.grammar.leaves.get(leaf)?.get(key) ?? NONE;
  }

  conjugation(lemma: string): ReadonlyMap<string, string> {
    return this.grammar.conjugations.get(lemma) ?? this.language.conjugate(lemma);
  }

  lemmas(key: string, form: string): readonly string[] {
    return this.grammar.lemmas.get(key)?.get(form) ?? NONE;
  }

  lemmasInAnyForm(key: string): string[] {
    return [...(this.grammar.lemmas.get(key)?.values() ?? [])].flat();
  }

  /** The first words of a leaf that is a plain list of the pack's words. */
  firstWords(leaf: string): Leaf | undefined {
    return leaf === "label" ? undefined : this.grammar.leaves.get(leaf);
  }

  goal(sort: string, mood: Mood = "imperative", person?: Person, gap = false): Goal {
    const { goals } = this.grammar;
    const known = goals.get(sort) ?? cached(goals, sort, () => []);
    const index = (MOODS.indexOf(mood) * PERSONS.length + PERSONS.indexOf(person)) * 2 + Number(gap);
    known[index] ??= {
      sort,
      mood,
      person,
      gap,
      tries: this.formsOf(sort) && this.triesOf(sort, mood, gap),
      firstSet: person ? this.goal(sort, mood, undefined, gap).firstSet : firstSetOf(this, sort, mood, gap),
    };
    return known[index];
  }

  /** Whether some name has a sign that would otherwise end a sentence. */
  get hasPunctuatedName(): boolean {
    this.punctuated ??= this.hasNameWith(/^[.:;•]$/) || this.base?.hasPunctuatedName === true;
    return this.punctuated;
  }

  get hasNumberedName(): boolean {
    this.numbered ??= this.hasNameWith(/^\d+$/) || this.base?.hasNumberedName === true;
    return this.numbered;
  }

  private hasNameWith(word: RegExp): boolean {
    return [...(this.names[0]?.values() ?? [])].some((entries) =>
      entries.some(({ keys }) => keys.some((key) => word.test(key))),
    );
  }

  triesOf(category: string, mood: Mood, gap: boolean): Tries {
    const name = `${category} ${mood} ${gap}`;
    const known = this.grammar.tries.get(name);
    if (known) return known;
    const tries = { start: new TrieNode(mood, this.language), suffix: new TrieNode(mood, this.language) };
    for (const form of this.formsOf(category) ?? []) {
      const first = form.parts[0];
      const carriesOn = first?.part === "slot" && first.sort === category;
      if (form.row.only === "print" || form.row.moods?.includes(mood) === false) continue;
      if (category === "pattern" && !carriesOn && (form.gapped ?? false) !== (gap || mood === "passive")) continue;
      (carriesOn ? tries.suffix : tries.start).add(form, Number(carriesOn));
    }
    this.grammar.tries.set(name, tries);
    return tries;
  }

  /** Whether a word is one of the language or of the pack, and not only of a name. */
  isGameWord(key: string): boolean {
    return this.grammar.words.has(key);
  }

  /** Every word of the lexicon, by its spelling without accents. */
  get words(): ReadonlyMap<string, readonly string[]> {
    if (this.spellings) return this.spellings;
    const names = this.names.flatMap((leaf) => [...leaf.values()].flat().flatMap((entry) => entry.keys));
    const keys = new Set([...this.grammar.words, ...names]);
    this.spellings = new Map();
    for (const key of keys) cached(this.spellings, withoutAccents(key), () => []).push(key);
    return this.spellings;
  }
}

export type Lexicons = InEach<Lexicon>;

export function lexiconsOf(vocabulary: Vocabulary): Lexicons {
  return inEach((code) => new Lexicon(vocabulary, LANGUAGES[code]));
}

/** The same words, and some more names. */
export function withNames(
  lexicons: Lexicons,
  base: Vocabulary,
  added: readonly NameWord[],
): { lexicons: Lexicons; vocabulary: Vocabulary } {
  const vocabulary = { ...base, names: new Map([...base.names, ...added.map((name) => [name.id, name] as const)]) };
  return {
    vocabulary,
    lexicons: inEach((code) => new Lexicon(vocabulary, LANGUAGES[code], { lexicon: lexicons[code], added })),
  };
}
