// What to tell the writer of a refused sentence: a repair that checks, or else how its verb is written.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { type Fault, nearWords, type Refusal } from "../../../grammar/parser/faults.ts";
import { spanOf } from "../../../grammar/parser/forgiving.ts";
import type { VerbWord } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { type Fields, quotedList } from "../../diagnostics/diagnostic.ts";
import type { Prose } from "../../load/definitions.ts";
import type { Passage } from "../passages.ts";
import {
  type Edit,
  editsOfKnownWords,
  editsOfSort,
  editsOfUnknownWord,
  formsOfVerbs,
  nounsOfGame,
  replacements,
} from "./edits.ts";
import { continuations, lemmasOfVerb, shownWordings, verbsCalled, withSlotNames } from "./phrasing.ts";
import { type Repair, Repairer } from "./repairer.ts";
import type { Advice } from "./report.ts";
import { sampleOf, verbsByUse } from "./samples.ts";
import type { Surroundings } from "./trial.ts";

const MOST_SHOWN = 4;
const NOUN_LEAVES = ["kind", "unit", "zoneName", "valueName"];

/** Before a colon that opens no block, as in "Pay 1 coin: draw a card", the sentence runs on to its full stop. */
function pastColon(refusal: Refusal, text: string, { language }: Lexicon): Refusal {
  const colon = refusal.lexemes[refusal.at];
  if (colon?.key !== ":") return refusal;
  const rest = /^[^.:;\n]{0,200}/.exec(text.slice(colon.end))?.[0] ?? "";
  return { ...refusal, lexemes: [...refusal.lexemes, ...lex(rest, language, colon.end)] };
}

export class Adviser {
  private readonly refusal: Refusal;
  private readonly lexicon: Lexicon;
  private readonly prose: Prose;
  private readonly surroundings: Surroundings;
  private readonly repairer: Repairer;

  constructor(refusal: Refusal, lexicon: Lexicon, prose: Prose, passage: Passage, surroundings: Surroundings) {
    this.refusal = pastColon(refusal, prose.written.text, lexicon);
    this.lexicon = lexicon;
    this.prose = prose;
    this.surroundings = surroundings;
    this.repairer = new Repairer(this.refusal, lexicon, prose, passage, surroundings);
  }

  /** What can be said with no search. */
  brief(): Advice {
    return { fields: { wordings: this.wordings(this.verbs) } };
  }

  full(fault: Fault): Advice {
    if (fault.problem === "unknown word") return { fields: fault.near.length > 0 ? {} : this.ofUnknownWord() };
    if (fault.problem !== "wrong sort") return this.ofKnownWords();
    const repair = this.repairer.first(editsOfSort(this.refusal, this.lexicon));
    return { fields: repair ? this.fieldsOf(repair) : this.sample([]) };
  }

  private typed(from: number, to?: number): string {
    const { start, end } = spanOf(this.refusal.lexemes.slice(from, to));
    return this.prose.written.text.slice(start, end);
  }

  private fieldsOf({ edit: { from, to, phrases, supplies }, text }: Repair): Fields {
    return {
      sentence: this.typed(0),
      repaired: text,
      dropped: phrases.length === 0 ? this.typed(from, to) : undefined,
      next:
        supplies && from === this.refusal.lexemes.length
          ? quotedList([withSlotNames(supplies, this.lexicon)])
          : undefined,
    };
  }

  /** The last verb that the sentence uses up to the word at fault, or else one that comes just after it. */
  private get verbs(): VerbWord[] {
    const { lexicon } = this;
    const { lexemes, at } = this.refusal;
    const isNoun = (key: string): boolean =>
      NOUN_LEAVES.some((leaf) => lexicon.entries(leaf, key).some(({ keys }) => keys.length === 1));
    const used = lexemes
      .slice(0, at + 2)
      .map(({ key }, position) => ({ key, position, verbs: verbsCalled(key, lexicon) }))
      .filter(({ verbs }) => verbs.length > 0);
    return (used.findLast(({ key, position }) => position <= at && !isNoun(key)) ?? used[0])?.verbs ?? [];
  }

  private wordings(verbs: readonly VerbWord[]): Fields[string] {
    return quotedList(shownWordings(verbs, this.lexicon).slice(0, MOST_SHOWN));
  }

  private sample(verbs: readonly VerbWord[]): Fields {
    return sampleOf(this.prose.sort, verbs, this.lexicon, this.surroundings);
  }

  private ofKnownWords(): Advice {
    const { refusal, lexicon } = this;
    const repair = this.repairer.first(editsOfKnownWords(refusal, lexicon));
    if (repair) {
      const { from, to, phrases } = repair.edit;
      // A preposition that the verb does not take is the commonest thing to drop.
      const isSlot = phrases.length === 0 && lexicon.language.prepositions.has(refusal.lexemes[from]?.key ?? "");
      return {
        fields: { ...this.fieldsOf(repair), wordings: isSlot ? this.wordings(this.verbs) : undefined },
        span: to > from ? spanOf(refusal.lexemes.slice(from, to)) : undefined,
      };
    }
    const { at } = refusal;
    const isClause = verbsCalled(refusal.lexemes[at]?.key ?? "", lexicon).length > 0;
    if (isClause && this.repairer.advances({ from: at, to: at, phrases: [","] }))
      return { fields: { next: { en: "a comma", fr: "une virgule" } } };
    // A sentence that cannot even begin has not misused its verb.
    const verbs = at === 0 && !isClause ? [] : this.verbs;
    if (verbs.length > 0) return { fields: { wordings: this.wordings(verbs), ...this.sample(verbs) } };
    const next =
      refusal.at === 0 && refusal.category === "sentence"
        ? shownWordings(verbsByUse(this.surroundings).slice(0, MOST_SHOWN), lexicon)
        : continuations(refusal, lexicon).map((stretch) => withSlotNames(stretch, lexicon));
    return { fields: { next: quotedList(next.slice(0, MOST_SHOWN)), ...this.sample([]) } };
  }

  private ofUnknownWord(): Fields {
    const { refusal, lexicon, repairer } = this;
    const { at, lexemes } = refusal;
    const word = lexemes[at]?.key ?? "";
    const inPlace = (lemma: string): Edit[] => replacements(refusal, [formsOfVerbs([lemma], lexicon)]);
    const lemmas = [...new Set(verbsByUse(this.surroundings).flatMap((verb) => lemmasOfVerb(verb, lexicon)))];
    // "Stung" is a vowel away from "sting", and fits only where the participle does.
    const consonants = (text: string): string => text.replace(/[aeiouy]/g, "");
    const kin = nearWords(word, lemmas).find((lemma) => consonants(word).startsWith(consonants(lemma)));
    const form = kin === undefined ? undefined : repairer.first(inPlace(kin))?.phrase;
    if (form !== undefined && form !== kin) return { verb: kin, form };
    const withoutIt = (): Fields | undefined => {
      const repair = repairer.first(editsOfUnknownWord(refusal, lexicon));
      return repair && this.fieldsOf(repair);
    };
    const withOneOf = (edits: readonly Edit[]): Fields | undefined => {
      const fitting = new Set<string>();
      for (const { phrase } of repairer.mayRead(edits) ? repairer.repairs(edits) : [])
        if (fitting.add(phrase).size === MOST_SHOWN) break;
      return fitting.size > 0 ? { fitting: quotedList(fitting, "and") } : undefined;
    };
    const withVerb = (): Fields | undefined => withOneOf(lemmas.flatMap(inPlace));
    const withNoun = (): Fields | undefined => withOneOf(replacements(refusal, nounsOfGame(lexicon)));
    // The first word is most often the verb, which no sentence can do without.
    return (at === 0 ? (withVerb() ?? withoutIt()) : (withoutIt() ?? withNoun() ?? withVerb())) ?? {};
  }
}
