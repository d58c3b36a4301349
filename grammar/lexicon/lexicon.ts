// One language with one pack's words: all that the parser and the printer look up.
import type { Language, Mood } from "../language.ts";
import { LANGUAGES } from "../languages.ts";
import { type Category, NESTING } from "../phrases.ts";
import { type InEach, inEach, type NameWord, type Vocabulary } from "../vocabulary.ts";
import { keyOf, keysOf, withoutAccents } from "../words.ts";
import { type Form, formsOf, withClitics } from "./forms.ts";
import { costOf, type Entry, type Leaf, leavesOf, nameLeaf } from "./leaves.ts";
import { Branch, insert } from "./trie.ts";
import { givenForms, type Placed, vocabularyForms } from "./wordings.ts";

/** The forms that start a phrase, and those that carry on from a phrase of the same category. */
export interface Tries {
  readonly start: Branch;
  readonly suffix: Branch;
}

const coreForms = new WeakMap<Language, Placed[]>();

function placed(phrases: Language["phrases"], language: Language): Placed[] {
  return Object.entries(phrases).flatMap(([category, rows]) =>
    rows.flatMap((row) => formsOf(row, language)).map((form): Placed => [category as Category, form]),
  );
}

/** What does not depend on names, which a scenario adds to. */
class Grammar {
  readonly forms = new Map<string, Form[]>();
  readonly leaves: ReadonlyMap<string, Leaf>;
  readonly conjugations = new Map<string, ReadonlyMap<string, string>>();
  /** For each word, the lemmas that have it, by the name of the form. */
  readonly lemmas = new Map<string, Map<string, string[]>>();
  readonly tries = new Map<string, Tries>();
  readonly cost: string | undefined;

  constructor(vocabulary: Vocabulary, language: Language) {
    const core = coreForms.get(language) ?? placed(language.phrases, language);
    coreForms.set(language, core);
    const given = givenForms(vocabulary, language);
    for (const [category, form] of [...core, ...vocabularyForms(vocabulary, language), ...placed(NESTING, language)]) {
      const forms = this.forms.get(category) ?? [];
      this.forms.set(category, forms);
      forms.push(...withClitics(form, language));
      for (const part of form.parts) if (part.part === "verb") this.learn(part.lemma, language, given.get(part.lemma));
    }
    this.leaves = leavesOf(vocabulary, language);
    this.cost = costOf(vocabulary);
  }

  private learn(lemma: string, language: Language, given: readonly string[] | undefined): void {
    if (this.conjugations.has(lemma)) return;
    const forms = language.conjugate(lemma, given);
    this.conjugations.set(lemma, forms);
    for (const [name, word] of forms) {
      const byForm = this.lemmas.get(keyOf(word)) ?? new Map<string, string[]>();
      this.lemmas.set(keyOf(word), byForm.set(name, [...(byForm.get(name) ?? []), lemma]));
    }
  }
}

export class Lexicon {
  readonly vocabulary: Vocabulary;
  readonly language: Language;
  private readonly grammar: Grammar;
  private readonly names: readonly Leaf[];
  private spellings: Map<string, string[]> | undefined;

  constructor(vocabulary: Vocabulary, language: Language, base?: { lexicon: Lexicon; added: readonly NameWord[] }) {
    this.vocabulary = vocabulary;
    this.language = language;
    this.grammar = base?.lexicon.grammar ?? new Grammar(vocabulary, language);
    this.names = [nameLeaf(base?.added ?? vocabulary.names.values(), language), ...(base?.lexicon.names ?? [])];
  }

  formsOf(category: string): readonly Form[] | undefined {
    return this.grammar.forms.get(category);
  }

  get cost(): string | undefined {
    return this.grammar.cost;
  }

  /** The entries of a leaf that begin with a word. */
  entries(leaf: string, key: string): readonly Entry[] {
    if (leaf === "name") return this.names.flatMap((names) => names.get(key) ?? []);
    return this.grammar.leaves.get(leaf)?.get(key) ?? [];
  }

  conjugation(lemma: string): ReadonlyMap<string, string> {
    return this.grammar.conjugations.get(lemma) ?? this.language.conjugate(lemma);
  }

  lemmas(key: string, form: string): readonly string[] {
    return this.grammar.lemmas.get(key)?.get(form) ?? [];
  }

  triesOf(category: string, mood: Mood, gap: boolean): Tries {
    const name = `${category} ${mood} ${gap}`;
    const known = this.grammar.tries.get(name);
    if (known) return known;
    const tries = { start: new Branch(), suffix: new Branch() };
    for (const form of this.formsOf(category) ?? []) {
      const [first] = form.parts;
      const carriesOn = first?.part === "slot" && first.sort === category;
      if (form.row.only === "print" || form.row.moods?.includes(mood) === false) continue;
      if (category === "pattern" && !carriesOn && (form.gapped ?? false) !== (gap || mood === "passive")) continue;
      insert(carriesOn ? tries.suffix : tries.start, form, Number(carriesOn), mood, this.language);
    }
    this.grammar.tries.set(name, tries);
    return tries;
  }

  /** Every word of the lexicon, by its spelling without accents. */
  get words(): ReadonlyMap<string, readonly string[]> {
    if (this.spellings) return this.spellings;
    const { forms, leaves, lemmas } = this.grammar;
    const parts = [...forms.values()].flat().flatMap((form) => form.parts);
    const keys = new Set([
      ...[...new Set(parts.flatMap((part) => (part.part === "word" ? part.forms : [])))].flatMap((word) =>
        keysOf(word, this.language),
      ),
      ...[...leaves.values(), ...this.names].flatMap((leaf) =>
        [...leaf.values()].flat().flatMap((entry) => entry.keys),
      ),
      ...lemmas.keys(),
      ...this.language.numberWords.keys(),
      ...this.language.ordinals.flat(),
      ...this.language.fillers,
      ...this.language.verbWords,
    ]);
    this.spellings = new Map();
    for (const key of keys)
      this.spellings.set(withoutAccents(key), [...(this.spellings.get(withoutAccents(key)) ?? []), key]);
    return this.spellings;
  }
}

export type Lexicons = InEach<Lexicon>;

/** Each language's lexicon is built when it is first used. */
function lazily(make: (language: Language) => Lexicon): Lexicons {
  const made = new Map<string, Lexicon>();
  const properties = inEach((code) => ({
    enumerable: true,
    get: (): Lexicon | undefined => (made.has(code) ? made : made.set(code, make(LANGUAGES[code]))).get(code),
  }));
  return Object.defineProperties({}, properties) as Lexicons;
}

export function lexiconsOf(vocabulary: Vocabulary): Lexicons {
  return lazily((language) => new Lexicon(vocabulary, language));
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
    lexicons: lazily((language) => new Lexicon(vocabulary, language, { lexicon: lexicons[language.code], added })),
  };
}
