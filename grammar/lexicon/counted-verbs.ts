// Applies a language's phrasings to a verb that counts something: "deal damage equal to …", "damage dealt".
import { LOOSE } from "../common-rows.ts";
import { you } from "../idioms/builders.ts";
import type { Language, Mood, Phrasing } from "../language.ts";
import { LANGUAGES } from "../languages.ts";
import { cached, memoize } from "../memo.ts";
import { withArgument } from "../nodes.ts";
import type { Action, Amount, Things } from "../parsed-tree.ts";
import type { Category, Row } from "../phrases.ts";
import { expandTemplate, type Part, type SlotPart, type Variant } from "../template.ts";
import type { VerbWord } from "../vocabulary.ts";
import { deferred, type Form } from "./forms.ts";
import { type Group, type Layout, mainLayout, partsOf, propertyCounted, subjectSlot } from "./verb-layout.ts";

const MOODS: Readonly<Record<string, Mood | undefined>> = {
  VERB: undefined,
  BASE: "infinitive",
  DONE: "passive",
  PAST: "perfect",
  NOW: "present",
};
/** In these, the verb is no clause of its own, and is kept in its first wording. */
const NOMINAL: ReadonlySet<Category> = new Set<Category>([
  "measure",
  "justMeasured",
  "awaited",
  "threatened",
  "suffered",
  "undergone",
]);

export const isThingsSlot = (part: Part): boolean => part.part === "slot" && part.sort === "things";

const PLACEHOLDER = /^[A-Z]+$/;

/** Whether a word is a feminine noun of the pack. It is all that a verb's forms need of the rest of the vocabulary. */
export type IsFeminine = (word: string) => boolean;

/** The words and verbs that the phrasings add to a verb's own. */
export const phrasingParts = memoize((language: Language): readonly Part[] => {
  const variants = language.counted.phrasings.flatMap(({ template }) => expandTemplate(template, language));
  const parts = new Set(variants.flatMap((variant) => variant.parts));
  return [...parts].filter((part) => part.part !== "word" || !PLACEHOLDER.test(part.forms[0]));
});

function withAmount(node: Action, slot: number): NonNullable<Row["make"]> {
  return (
    { owner, count, args }: { owner?: Things; count?: Amount; args: Action["args"] },
    { vocabulary, language },
  ) => {
    const property = owner && propertyCounted(vocabulary.verbs.get(node.verb) as VerbWord, vocabulary, language);
    const amount: Amount | undefined = count
      ? { type: "arithmetic", operator: "+", left: { type: "that much" }, right: count }
      : property === undefined
        ? undefined
        : { type: "property", property, owner };
    return amount && withArgument({ ...node, equal: "before", args }, slot, amount);
  };
}

/** "Heal all your damage", « retirez 2 de vos dégâts ». */
function onYourself(node: Action, slot: number, target: number, isAll: boolean): NonNullable<Row["make"]> {
  return ({ args }: { args: Action["args"] }, lexicon) => {
    const action = withArgument({ ...node, args }, target, you());
    return isAll ? withAmount(node, slot)({ owner: you(), args: action.args } as never, lexicon) : action;
  };
}

function heals(verb: VerbWord): boolean {
  const saysSo = (language: Language): boolean => {
    const [head] = mainLayout(verb, 0, language).head;
    return head?.part === "verb" && language.usualWords.heal.includes(head.lemma);
  };
  return verb.senses?.includes("heal") ?? Object.values(LANGUAGES).some(saysSo);
}

function rowOf(phrasing: Phrasing, { row }: Form, slot: number, target: number): Row {
  const { category, fields, how, amount, only, loose, when, parts, ownHealing } = phrasing;
  const node = { ...row.node, ...fields, ...(NOMINAL.has(category) && { wording: 0 }) } as Action;
  if (parts) return { ...row, node, only: row.only ?? "print", parts };
  if (ownHealing) return { ...row, node: undefined, ...LOOSE, make: onYourself(node, slot, target, amount === "all") };
  if (amount) return { ...row, node: undefined, only: "read", make: withAmount(node, slot) };
  if (!how) return { ...row, node, ...(only && { only }), ...(loose && { loose }), ...(when && { when }) };
  const make = ({ count, args }: { count?: Amount; args: Action["args"] }): Action =>
    Object.assign({ ...node, args }, { adjustment: { type: "amend", how, ...(count && { count }) } });
  return { ...row, node: undefined, only: "read", make };
}

/** The Cartesian product of some choices. */
function combinations(choices: readonly (readonly (readonly Part[])[])[]): Part[][] {
  let all: Part[][] = [[]];
  for (const ways of choices) {
    const [only] = ways;
    if (only && ways.length === 1) for (const parts of all) parts.push(...only);
    else all = all.flatMap((parts) => ways.map((way) => parts.concat(way)));
  }
  return all;
}

/** The runs of variants that have the same part at some place. */
function runsOf(all: readonly Variant[], at: number): Variant[][] {
  const runs: Variant[][] = [];
  for (const variant of all) {
    const run = runs.at(-1);
    if (run && run[0]?.parts[at] === variant.parts[at]) run.push(variant);
    else runs.push([variant]);
  }
  return runs;
}

/** The phrasings of one form of a verb. */
export class CountedVerbForms {
  private readonly isFeminine: boolean;
  /** The group that has the counted words, and those after it. */
  private readonly group: Group | undefined;
  private readonly others: readonly Group[];
  /** What stands between the verb and its number. */
  private readonly lead: readonly Part[];
  private readonly subject: number | undefined;
  private readonly target: SlotPart | undefined;

  constructor(
    private readonly verb: VerbWord,
    private readonly form: Form,
    private readonly layout: Layout,
    isFeminine: IsFeminine,
    private readonly language: Language,
  ) {
    const { groups } = layout;
    const at = groups.findIndex(({ counted }) => counted.length > 0);
    this.group = groups[at];
    const counted = this.group?.counted[0];
    this.isFeminine = counted?.part === "word" && counted.forms.some(isFeminine);
    this.others = groups.slice(at + 1);
    this.lead = [...groups.slice(0, at).flatMap(partsOf), ...(this.group?.before ?? [])];
    this.subject = subjectSlot(verb.wordings[(form.row.node as Action).wording]);
    this.target = this.others.findLast(({ slot }) => slot.sort === "things")?.slot;
  }

  private get phrasings(): Phrasing[] {
    const isUndergone = this.target && this.verb.wordings.every((each) => subjectSlot(each) === undefined);
    // Beyond "equal to", a phrasing needs a verb whose number comes first.
    const healsOne = this.target && this.others.length === 1 && this.lead.length === 0 && heals(this.verb);
    return (this.group ? this.language.counted.phrasings : [])
      .filter(({ ownHealing, parts }) => (!ownHealing || healsOne) && (!parts || this.form.printable))
      .filter(({ category, fields }) =>
        this.lead.length > 0 ? category === "action" && !fields?.divided : category !== "undergone" || isUndergone,
      );
  }

  private ways(part: Part): (readonly Part[])[] {
    const { group, others, subject, target, layout } = this;
    if (part.part === "slot") {
      if (part.field === "T") return target && others.length === 1 ? [[target]] : [];
      if (part.field === "S")
        return [[{ ...part, field: subject === undefined ? "source" : String(subject), sort: "things" }]];
      return [[part.field === "N" && group ? { ...part, field: group.slot.field } : part]];
    }
    const word = part.part === "word" ? part.forms[0] : "";
    if (word in MOODS) {
      const head = layout.head.map((each) => (each.part === "verb" ? { ...each, mood: MOODS[word] } : each));
      return [word === "VERB" ? [...head, ...this.lead] : head];
    }
    if (word === "UNIT") return [group?.counted ?? []];
    if (word === "NOUN") {
      const noun = { plural: true, feminine: this.isFeminine };
      return [group?.counted.map((each, index) => (index === 0 ? { ...each, noun } : each)) ?? []];
    }
    if (word === "REST") return [[...others.flatMap(partsOf), ...layout.tail]];
    if (word !== "SOME") return [[part]];
    return others.reduce<Part[][]>(
      (all, other) => all.flatMap((parts) => [[...parts, ...partsOf(other)], parts]),
      [[]],
    );
  }

  private readonly known = new Map<Part, (readonly Part[])[]>();

  private readonly waysOf = (part: Part): (readonly Part[])[] =>
    this.known.get(part) ?? cached(this.known, part, () => this.ways(part));

  private rowOf(phrasing: Phrasing): Row {
    return rowOf(phrasing, this.form, Number(this.group?.slot.field), Number(this.target?.field));
  }

  get all(): [Category, Form][] {
    const { form, subject, language, phrasings } = this;
    const agreed = { feminine: this.isFeminine };
    return phrasings.flatMap((phrasing) => {
      const row = this.rowOf(phrasing);
      const isNominal = NOMINAL.has(phrasing.category);
      const prints = form.printable && row.only !== "read" && !(isNominal && subject !== undefined);
      return expandTemplate(phrasing.template, language).flatMap((variant) =>
        combinations(variant.parts.map(this.waysOf)).map((parts): [Category, Form] => [
          phrasing.category,
          { row, parts, printable: prints && variant.printable, ...(isNominal && { agreed }) },
        ]),
      );
    });
  }

  /** A clitic pronoun replaces later parts, so a form that may have one is not deferred past its verb. */
  private takesPronoun({ template }: Phrasing): boolean {
    return this.language.dative !== undefined && (template.includes("<S>") || this.form.parts.some(isThingsSlot));
  }

  /** The forms of some variants whose first `at` parts have given `parts`, each made as far as its next part. */
  private deferredFrom(
    row: Row,
    all: readonly Variant[],
    at: number,
    parts: readonly Part[],
    isWhole: boolean,
  ): Form[] {
    return runsOf(all, at).flatMap((run) => {
      const part = run[0]?.parts[at];
      if (!part) return [{ row, parts, printable: false }];
      return this.waysOf(part).flatMap((way) => {
        const longer = [...parts, ...way];
        const make = (): Form[] => this.deferredFrom(row, run, at + 1, longer, isWhole);
        return isWhole && longer.some((each) => each.part === "verb") ? make() : [deferred(row, longer, make)];
      });
    });
  }

  /** The same forms, deferred and never printed. A game's senses have tens of thousands, of which its cards need a few. */
  get deferred(): [Category, Form][] {
    const { form, language, phrasings } = this;
    return [...new Set(phrasings.map(({ category }) => category))].map((category) => {
      const own = phrasings.filter((each) => each.category === category);
      const isOrder = own.every(({ template }) => /^\(?VERB /.test(template));
      const verb = this.layout.head.slice(0, 1).map((each) => ({ ...each, mood: undefined }));
      const make = (): Form[] =>
        own.flatMap((each) =>
          this.deferredFrom(this.rowOf(each), expandTemplate(each.template, language), 0, [], this.takesPronoun(each)),
        );
      return [category, deferred(form.row, isOrder ? verb : [], make)];
    });
  }
}
