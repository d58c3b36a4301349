// Spells out, once for each lexicon, the words that can fill a part of a template:
// the forms of a verb, and the nouns, names and numbers of a slot.
import type { Features, Mood, Piece, VerbUse } from "../../../grammar/language.ts";
import type { Form } from "../../../grammar/lexicon/forms.ts";
import { type Leaf, leavesOf } from "../../../grammar/lexicon/leaves.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { cached, memoize } from "../../../grammar/memo.ts";
import type { Noun } from "../../../grammar/vocabulary.ts";
import { keysOf } from "../../../grammar/words.ts";

export type WordSort = "word" | "verb" | "keyword" | "noun" | "adjective" | "name" | "number" | "sign";

/** One or more words, as they are written and as the parser knows them. */
export interface Phrase {
  readonly pieces: readonly Piece[];
  readonly keys: readonly string[];
  readonly sort: WordSort;
  /** Phrases of one family can stand in the same places, so one search ranks them all. */
  readonly family?: string | undefined;
  /** It is read, but the printer would say it another way. */
  readonly rare?: boolean;
  readonly plural?: boolean;
  /** All the forms of its word, where that agrees with one before it. */
  readonly forms?: readonly string[];
}

const SUBJECTS: readonly Features[] = [{ you: true }, {}, { plural: true }];
const AGREEMENTS: readonly Features[] = [{ plural: true }, { feminine: true }, { feminine: true, plural: true }];
const RECEIVERS: readonly Features[] = [{}, { plural: true }, { you: true }];
const OBJECTS: readonly Features[] = [...RECEIVERS, { feminine: true }];
const LETTERS = ["X", "Z", "N"];
const COMMON_NUMBERS = 5;
const LISTED_NUMBERS = 20;
const LONGEST_CONTRACTED = "other".length;

function distinct(phrases: readonly Phrase[]): Phrase[] {
  const seen = new Set<string>();
  return phrases.filter(({ keys }) => !seen.has(`${keys}`) && seen.add(`${keys}`));
}

export class CandidateWords {
  private readonly leaves: ReadonlyMap<string, Leaf>;
  private readonly known = new Map<string, Phrase[]>();

  private constructor(readonly lexicon: Lexicon) {
    this.leaves = leavesOf(lexicon.vocabulary, lexicon.language);
  }

  static readonly of = memoize((lexicon: Lexicon): CandidateWords => new CandidateWords(lexicon));

  phrase(text: string, sort: WordSort, more: Partial<Phrase> = {}): Phrase {
    return { pieces: [{ text }], keys: keysOf(text, this.lexicon.language), sort, ...more };
  }

  private verbPhrase(use: Pick<VerbUse, "lemma" | "mood" | "subject"> & Partial<VerbUse>): Phrase {
    const { language } = this.lexicon;
    const forms = this.lexicon.conjugation(use.lemma);
    const pieces = language.printVerb({ forms, negated: false, denied: false, ...use });
    return { pieces, keys: pieces.flatMap(({ text }) => keysOf(text, language)), sort: "verb" };
  }

  private conjugated(lemma: string, mood: Mood, subject: Features, use: Partial<VerbUse>): Phrase[] {
    // A participle agrees with the subject, with a pronoun by the verb, or else with an earlier noun.
    const antecedents = use.direct ? [] : AGREEMENTS.map((antecedent) => ({ antecedent }));
    const feminine = subject.you ? [] : [{ subject: { ...subject, feminine: true } }];
    const agreements = mood === "passive" || mood === "perfect" ? [{}, ...feminine, ...antecedents] : [{}];
    return agreements.map((agreement) => this.verbPhrase({ lemma, mood, subject, ...use, ...agreement }));
  }

  /** A verb in each person, with no pronoun by it. */
  verb(lemma: string, mood: Mood, negated = false): Phrase[] {
    return cached(this.known, `verb ${lemma} ${mood} ${negated}`, () => {
      const phrases = distinct(SUBJECTS.flatMap((subject) => this.conjugated(lemma, mood, subject, { negated })));
      const forms = phrases.map(({ keys }) => keys.join(" "));
      return phrases.map((phrase) => ({ ...phrase, forms, family: `${lemma} ${mood}` }));
    });
  }

  /** Its other groups: negated, or with the pronouns that some of `forms` take. `isRead` tells which persons are wanted. */
  verbGroups(lemma: string, mood: Mood, forms: readonly Form[], isRead: (group: Phrase) => boolean): Phrase[] {
    const negatable =
      mood === "perfect" ||
      forms.some(({ parts }) => parts.some((part) => part.part === "verb" && part.negation !== "never"));
    const [direct, dative] = [forms.some((form) => form.direct), forms.some((form) => form.dative)];
    const [, first, ...others] = [{}, ...(negatable ? [{ negated: true }, { denied: true }] : [])].flatMap((negation) =>
      [undefined, ...(direct ? OBJECTS : [])].flatMap((object) =>
        [undefined, ...(dative ? RECEIVERS : [])].map((indirect) => ({ ...negation, direct: object, indirect })),
      ),
    );
    const plain = this.verb(lemma, mood);
    return SUBJECTS.flatMap((subject, person) => {
      if (!first || !isRead(this.verbPhrase({ lemma, mood, subject, ...first }))) return [];
      return cached(this.known, `groups ${lemma} ${mood} ${person} ${direct} ${dative} ${negatable}`, () => {
        const groups = [first, ...others].flatMap((use) => this.conjugated(lemma, mood, subject, use));
        return distinct([...plain, ...groups]).slice(plain.length);
      });
    });
  }

  /** A verb in each person, then its forms that are only read, such as a simple past, or an infinitive given as an order. */
  verbForms(lemma: string, mood: Mood): Phrase[] {
    const rare = cached(this.known, `rare ${lemma}`, () =>
      distinct([...this.lexicon.conjugation(lemma).values()].map((text) => this.phrase(text, "verb", { rare: true }))),
    );
    return [...this.verb(lemma, mood), ...rare];
  }

  /** The words in which a short word and another are written as one: « de le », "a other". */
  contractions({ keys: [key = ""], rare = false }: Phrase): Phrase[] {
    if (key.length > 2) return [];
    const { language, words } = this.lexicon;
    return cached(this.known, `contractions ${key} ${rare}`, () =>
      [...words.values()].flat().flatMap((text) => {
        const [merged, other] = text.length > LONGEST_CONTRACTED ? [] : language.realise([{ text: key }, { text }]);
        const phrase = merged && !other ? this.phrase(merged.text, "word", { rare }) : undefined;
        return `${phrase?.keys}` === `${key},${text}` && phrase ? [phrase] : [];
      }),
    );
  }

  isLeaf(sort: string): boolean {
    return this.lexicon.formsOf(sort) === undefined;
  }

  /** All that a slot with no phrase of its own can hold. */
  leaf(sort: string): Phrase[] {
    return cached(this.known, `leaf ${sort}`, () => this.listLeaf(sort));
  }

  private listLeaf(sort: string): Phrase[] {
    const { language } = this.lexicon;
    const number = (value: number, text = String(value)): Phrase =>
      this.phrase(text, "number", {
        family: `${sort} ${Math.min(value, 3)}`,
        rare: value === 0 || value > COMMON_NUMBERS || text !== String(value),
      });
    const digits = Array.from({ length: LISTED_NUMBERS + 1 }, (_, index) => number((index + 1) % (LISTED_NUMBERS + 1)));
    const integers = [...digits, ...[...language.numberWords].map(([word, value]) => number(value, word))];
    const negative = (text: string): Phrase => this.phrase(text, "number", { rare: true, family: "negative" });
    switch (sort) {
      case "digits":
        return digits.slice(0, -1).map((phrase) => ({ ...phrase, rare: true }));
      case "integer":
        return integers;
      case "signed":
        return [...integers, ...digits.slice(0, COMMON_NUMBERS).map(({ keys }) => negative(`-${keys[0]}`))];
      case "letter":
        return LETTERS.map((letter, index) => this.phrase(letter, "number", { rare: index > 0 }));
      case "ordinal":
        return distinct(language.ordinals.flat().map((word) => this.phrase(word, "word")));
      case "name":
        return this.names();
      case "articledName":
        return this.names().map((name) => ({ ...name, rare: true }));
      default:
        return this.entries(sort === "newLabel" ? "label" : sort);
    }
  }

  private nounPhrases(noun: Noun, sort: WordSort, family?: string): Phrase[] {
    return [noun.singular, noun.plural].map((text, plural) => ({
      pieces: [{ text, aspirated: noun.aspirated, apart: sort === "name" }],
      keys: keysOf(text, this.lexicon.language),
      sort,
      ...(sort !== "name" && { forms: [noun.singular, noun.plural] }),
      ...(family && { family: `${family} ${plural} ${noun.singular === noun.plural}`, rare: plural === 1 }),
    }));
  }

  private names(): Phrase[] {
    const { vocabulary, language } = this.lexicon;
    return [...vocabulary.names.values()].flatMap(({ noun, kind }) =>
      distinct([
        ...this.nounPhrases(noun[language.code], "name", kind),
        ...Object.values(noun).flatMap((other) =>
          this.nounPhrases(other, "name", kind).map((phrase) => ({ ...phrase, rare: true })),
        ),
      ]),
    );
  }

  private entries(leaf: string): Phrase[] {
    const { vocabulary, language } = this.lexicon;
    const { kinds, properties, zones, labels, values } = vocabulary;
    const sort = leaf === "flagName" || leaf === "valueName" ? "adjective" : "noun";
    return [...(this.leaves.get(leaf)?.values() ?? [])]
      .flat()
      .filter(({ keys }) => keys.length > 0)
      .map(({ id, keys, singular, plural, qualifier }) => {
        // An entry keeps only its keys, so its capitals are found again in the vocabulary.
        const written = [
          ...[kinds, properties, zones, labels].flatMap((words) => {
            const noun = words.get(id)?.noun[language.code];
            return noun ? this.nounPhrases(noun, sort) : [];
          }),
          ...[properties, values].flatMap((words) =>
            (words.get(id)?.adjective[language.code] ?? []).map((text, _, forms) => this.phrase(text, sort, { forms })),
          ),
        ].find((phrase) => phrase.keys.join(" ") === keys.join(" "));
        const number = leaf === "kind" ? `${singular} ${plural} ${JSON.stringify(qualifier)}` : "";
        return {
          pieces: written?.pieces ?? keys.map((text) => ({ text })),
          keys,
          sort,
          forms: written?.forms ?? [],
          family: `${leaf} ${id} ${number}`,
          plural: !singular,
          rare: leaf === "kind" && !written && !qualifier,
        };
      });
  }
}
