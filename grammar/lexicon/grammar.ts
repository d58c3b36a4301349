// The grammar of one language with one pack's words: its forms, conjugations and tries. Card names are kept apart, in the
// lexicon, so that a mod or a scenario that only adds names shares its parent's grammar.
import type { Language } from "../language.ts";
import { cached, memoize } from "../memo.ts";
import { corePhraseForms } from "../patterns/core-phrases.ts";
import { packPhraseForms } from "../patterns/pack-phrases.ts";
import { type Category, NESTING } from "../phrases.ts";
import type { Part } from "../template.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { keyOf, keysOf } from "../words.ts";
import { phrasingParts } from "./counted-verbs.ts";
import { contentKey, FormSet } from "./form-sets.ts";
import { type Form, formsOf } from "./forms.ts";
import { costOf, type Leaf, leavesOf } from "./leaves.ts";
import type { Goal, Tries } from "./lexicon.ts";
import { irregularForms, type Placed, vocabularyForms } from "./pack-forms.ts";
import { senseForms } from "./senses.ts";
import { type Substitutions, substitutionsOf } from "./substitutions.ts";

function rowForms(phrases: Language["phrases"], language: Language): FormSet {
  const placed = Object.entries(phrases).flatMap(([category, rows]) =>
    rows.flatMap((row) => formsOf(row, language)).map((form): Placed => [category as Category, form]),
  );
  return new FormSet(placed, language);
}

const coreForms = memoize((language: Language) => rowForms(language.phrases, language));
const nestingForms = memoize((language: Language) => rowForms(NESTING, language));
const otherCoreForms = memoize((language: Language) => new FormSet(corePhraseForms(language), language));

function otherForms(vocabulary: Vocabulary, language: Language): FormSet[] {
  const phrases = (vocabulary.phrases ?? []).filter((phrase) => phrase.language === language.code);
  const placed = phrases.flatMap((phrase) => packPhraseForms(phrase, language));
  return [new FormSet(placed, language), ...senseForms(vocabulary, language), otherCoreForms(language)];
}

export class Grammar {
  readonly leaves: ReadonlyMap<string, Leaf>;
  readonly conjugations = new Map<string, ReadonlyMap<string, string>>();
  /** For each word, the lemmas that have it, by the name of the form. */
  readonly lemmas = new Map<string, Map<string, string[]>>();
  readonly tries = new Map<string, Tries>();
  readonly goals = new Map<string, Goal[]>();
  readonly cost: string | undefined;
  readonly substitutions: Substitutions;
  private readonly sets: readonly FormSet[];
  private readonly forms = new Map<string, readonly Form[]>();
  private readonly parts: readonly Part[];
  private keys: ReadonlySet<string> | undefined;
  private wider: Grammar | undefined;

  /** Given the standard grammar, it is that with all the other wordings. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly language: Language,
    standard?: Grammar,
  ) {
    this.sets = standard
      ? [...standard.sets, ...otherForms(vocabulary, language)]
      : [coreForms(language), ...vocabularyForms(vocabulary, language), nestingForms(language)];
    this.leaves = standard?.leaves ?? leavesOf(vocabulary, language);
    this.cost = costOf(vocabulary);
    this.substitutions = standard ? substitutionsOf(vocabulary, language) : new Map();
    const given = irregularForms(vocabulary, language);
    // Deferred forms will have the phrasings' parts too.
    this.parts = ([] as Part[]).concat(...this.sets.map(({ parts }) => parts), standard ? phrasingParts(language) : []);
    for (const part of this.parts)
      if (part.part === "verb")
        for (const lemma of [part.lemma, ...(part.others ?? [])]) this.learn(lemma, given, standard !== undefined);
  }

  /** Nothing for a leaf or a noun phrase. */
  formsOf(category: string): readonly Form[] | undefined {
    const merge = (): Form[] => ([] as Form[]).concat(...this.sets.map(({ forms }) => forms.get(category) ?? []));
    const forms = cached(this.forms, category, merge);
    return forms.length > 0 ? forms : undefined;
  }

  /** It is built when a sentence first needs it. */
  get extended(): Grammar {
    this.wider ??= new Grammar(this.vocabulary, this.language, this);
    return this.wider;
  }

  /** Every word that it has. */
  get words(): ReadonlySet<string> {
    if (this.keys) return this.keys;
    const { language } = this;
    const written = new Set<string>();
    for (const part of this.parts) if (part.part === "word") for (const word of part.forms) written.add(word);
    this.keys = new Set([
      ...[...written].flatMap((word) => keysOf(word, language)),
      ...[...this.leaves.values()].flatMap((leaf) => [...leaf.values()].flat().flatMap((entry) => entry.keys)),
      ...this.lemmas.keys(),
      ...language.numberWords.keys(),
      ...language.ordinals.flat(),
      ...language.fillers,
      ...language.verbWords,
    ]);
    return this.keys;
  }

  private learn(lemma: string, given: ReadonlyMap<string, readonly string[]>, informal: boolean): void {
    if (this.conjugations.has(lemma)) return;
    const usual = this.language.conjugate(lemma, given.get(lemma));
    const forms = informal ? new Map([...usual, ...this.language.informalForms(usual)]) : usual;
    this.conjugations.set(lemma, forms);
    for (const [name, word] of forms) {
      const byForm = cached(this.lemmas, keyOf(word), () => new Map<string, string[]>());
      cached(byForm, name, () => []).push(lemma);
    }
  }
}

const KEPT_GRAMMARS = 12;
const grammars = new Map<string, Grammar>();

const grammarKeyOf = memoize(({ names: _, verbs, ...others }: Vocabulary) =>
  [others, ...verbs.values()].map(contentKey).join(),
);

/** A pack's mods, and the pack itself after an edit to a card, mostly have the words that it had. */
export function grammarOf(vocabulary: Vocabulary, language: Language): Grammar {
  const key = language.code + grammarKeyOf(vocabulary);
  const grammar = grammars.get(key) ?? new Grammar(vocabulary, language);
  grammars.delete(key);
  grammars.set(key, grammar);
  for (const old of [...grammars.keys()].slice(0, -KEPT_GRAMMARS)) grammars.delete(old);
  return grammar;
}
