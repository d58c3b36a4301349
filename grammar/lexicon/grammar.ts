// The forms of one language with one pack's words. They do not depend on names, which a scenario adds to.
import type { Language } from "../language.ts";
import { corePhraseForms } from "../patterns/core-phrases.ts";
import { packPhraseForms } from "../patterns/pack-phrases.ts";
import { type Category, NESTING } from "../phrases.ts";
import type { Part } from "../template.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { keyOf, keysOf } from "../words.ts";
import { changed, type Form, formsOf, withClitics } from "./forms.ts";
import { costOf, type Leaf, leavesOf } from "./leaves.ts";
import type { Goal, Tries } from "./lexicon.ts";
import { phrasingParts } from "./phrasings.ts";
import { type Substitutions, substitutionsOf } from "./registers.ts";
import { senseForms } from "./senses.ts";
import { givenForms, type Placed, vocabularyForms } from "./wordings.ts";

function placed(phrases: Language["phrases"], language: Language): Placed[] {
  return Object.entries(phrases).flatMap(([category, rows]) =>
    rows.flatMap((row) => formsOf(row, language)).map((form): Placed => [category as Category, form]),
  );
}

function withPronouns(all: readonly Placed[], language: Language): Placed[] {
  if (language.dative === undefined) return [...all];
  const change = (form: Form): Form[] => withClitics(form, language);
  return all.flatMap(([category, form]) => changed(form, change).map((each): Placed => [category, each]));
}

/** Makes forms that every pack shares once for each language. */
function shared(make: (language: Language) => Placed[]): (language: Language) => Placed[] {
  const known = new WeakMap<Language, Placed[]>();
  return (language) => {
    const forms = known.get(language) ?? withPronouns(make(language), language);
    known.set(language, forms);
    return forms;
  };
}

const coreForms = shared((language) => placed(language.phrases, language));
const otherCoreForms = shared((language) => corePhraseForms(language));

export class Grammar {
  readonly forms = new Map<string, Form[]>();
  readonly leaves: ReadonlyMap<string, Leaf>;
  readonly conjugations = new Map<string, ReadonlyMap<string, string>>();
  /** For each word, the lemmas that have it, by the name of the form. */
  readonly lemmas = new Map<string, Map<string, string[]>>();
  readonly tries = new Map<string, Tries>();
  readonly goals = new Map<string, Goal[]>();
  goalCount = 0;
  readonly cost: string | undefined;
  readonly substitutions: Substitutions;
  private readonly vocabulary: Vocabulary;
  private readonly language: Language;
  private readonly placed: readonly Placed[];
  private readonly parts = new Set<Part>();
  private keys: ReadonlySet<string> | undefined;
  private wider: Grammar | undefined;

  /** Given the standard grammar, it is that with all the other wordings. */
  constructor(vocabulary: Vocabulary, language: Language, standard?: Grammar) {
    this.vocabulary = vocabulary;
    this.language = language;
    this.placed = standard ? [...standard.placed, ...this.otherForms()] : this.standardForms();
    this.leaves = standard?.leaves ?? leavesOf(vocabulary, language);
    this.cost = costOf(vocabulary);
    this.substitutions = standard ? substitutionsOf(vocabulary, language) : new Map();
    const given = givenForms(vocabulary, language);
    for (const [category, form] of this.placed) {
      const forms = this.forms.get(category) ?? [];
      this.forms.set(category, forms);
      forms.push(form);
      for (const part of form.parts) this.parts.add(part);
    }
    // The forms that are made later have these too.
    for (const part of standard ? phrasingParts(language) : []) this.parts.add(part);
    for (const part of this.parts)
      if (part.part === "verb")
        for (const lemma of [part.lemma, ...(part.others ?? [])]) this.learn(lemma, given, standard !== undefined);
  }

  private standardForms(): Placed[] {
    const { vocabulary, language } = this;
    const own = withPronouns(vocabularyForms(vocabulary, language), language);
    return [...coreForms(language), ...own, ...placed(NESTING, language)];
  }

  private otherForms(): Placed[] {
    const { vocabulary, language } = this;
    const phrases = (vocabulary.phrases ?? []).filter((phrase) => phrase.language === language.code);
    const own = [
      ...phrases.flatMap((phrase) => packPhraseForms(phrase, language)),
      ...senseForms(vocabulary, language),
    ];
    return [...withPronouns(own, language), ...otherCoreForms(language)];
  }

  /** It is made when a sentence first needs it, which those of the shipped games never do. */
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
      const byForm = this.lemmas.get(keyOf(word)) ?? new Map<string, string[]>();
      this.lemmas.set(keyOf(word), byForm.set(name, [...(byForm.get(name) ?? []), lemma]));
    }
  }
}

const KEPT_GRAMMARS = 12;
const grammars = new Map<string, Grammar>();
/** Where a word was written, and the texts of its slots, are no part of how it is read. */
const UNREAD: ReadonlySet<string> = new Set(["names", "written", "limit", "limited", "fallback"]);

/** A pack's mods, and the pack itself after an edit to a card, mostly have the words that it had. */
export function grammarOf(vocabulary: Vocabulary, language: Language): Grammar {
  const key =
    language.code +
    JSON.stringify(vocabulary, (field, value: unknown) =>
      UNREAD.has(field) ? undefined : value instanceof Map ? [...value.values()] : value,
    );
  const grammar = grammars.get(key) ?? new Grammar(vocabulary, language);
  grammars.delete(key);
  grammars.set(key, grammar);
  for (const old of [...grammars.keys()].slice(0, -KEPT_GRAMMARS)) grammars.delete(old);
  return grammar;
}
