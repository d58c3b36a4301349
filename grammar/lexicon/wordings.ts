// The forms that a pack's verbs, terms and keywords add to a language.
import type { Language } from "../language.ts";
import { LANGUAGES } from "../languages.ts";
import type { Category, Row } from "../phrases.ts";
import { expandTemplate, isCountSlot, type Part, type SlotPart } from "../template.ts";
import { type InEach, LANGUAGE_CODES, type Slot, type VerbWord, type Vocabulary, type Wording } from "../vocabulary.ts";
import { type Form, formsOf } from "./forms.ts";

export type Placed = readonly [Category, Form];

const SUBJECT = /^<(\d+)>\s*/;

/** The slot that a wording's subject fills: 1 in `<1> take <0> damage`. */
export function subjectSlot(wording: InEach<Wording> | undefined): number | undefined {
  const slot = SUBJECT.exec(wording?.en.template ?? "")?.[1];
  return slot === undefined ? undefined : Number(slot);
}

function withSorts(template: string, slots: readonly Slot[]): string {
  return template.replace(/<(\d+)>/g, (_, index: string, at: number) => {
    const sort = slots[Number(index)]?.sort ?? "things";
    const agreed =
      sort === "things" && (/\p{L}\(\p{L}+\)/u.test(template.slice(at)) || slots.some((slot) => slot.sort === "flag"));
    return `<${index}:${sort === "number" ? "count" : sort}${agreed ? " agreed" : ""}>`;
  });
}

/** A slot with the words that go when it goes: "to <unit>", "<N> damage". */
interface Group {
  readonly before: readonly Part[];
  readonly slot: SlotPart;
  readonly counted: readonly Part[];
}

interface Layout {
  readonly head: readonly Part[];
  readonly groups: readonly Group[];
  readonly tail: readonly Part[];
}

function layoutOf(parts: readonly Part[], language: Language): Layout {
  const runs: Part[][] = [[]];
  const slots: SlotPart[] = [];
  for (const part of parts) {
    if (part.part !== "slot") runs.at(-1)?.push(part);
    else {
      slots.push(part);
      runs.push([]);
    }
  }
  const isPreposition = (part: Part): boolean => part.part === "word" && language.prepositions.has(part.forms[0]);
  // What stays in a run once its last prepositions have gone to the next slot belongs to the verb or to the number.
  const befores = slots.map((_, index) => {
    const run = runs[index] ?? [];
    const shared = index === 0 || isCountSlot(slots[index - 1]);
    return run.splice(shared ? run.findLastIndex((part) => !isPreposition(part)) + 1 : 0);
  });
  const groups = slots.map((slot, index) => ({
    before: befores[index] ?? [],
    slot,
    counted: isCountSlot(slot) ? (runs[index + 1]?.splice(0) ?? []) : [],
  }));
  return { head: runs[0] ?? [], groups, tail: slots.length > 0 ? (runs.at(-1) ?? []) : [] };
}

function verbForms(verb: VerbWord, wording: number, language: Language): Form[] {
  const template = verb.wordings[wording]?.[language.code].template ?? "";
  const [lemma, rest] = language.splitVerb(template.replace(SUBJECT, ""));
  return formsOf(
    { node: { type: "action", verb: verb.id, wording }, template: `{${lemma}} ${withSorts(rest, verb.slots)}` },
    language,
  );
}

function directObject(verb: VerbWord, wording: number, language: Language): string | undefined {
  const [, object] = verbForms(verb, wording, language)[0]?.parts ?? [];
  return object?.part === "slot" && object.sort === "things" ? object.field : undefined;
}

const partsOf = ({ before, slot, counted }: Group): Part[] => [...before, slot, ...counted];

function withFields(form: Form, fields: Partial<NonNullable<Row["node"]>>): Row {
  return { ...form.row, node: { ...form.row.node, ...fields } as Row["node"] };
}

/** "deal damage equal to … to a unit", and "deal damage to a unit equal to …". */
function equalForms(form: Form, { head, groups, tail }: Layout, language: Language): Form[] {
  const at = groups.findIndex(({ counted }) => counted.length > 0);
  const group = groups[at];
  if (!group) return [];
  const before = [...head, ...groups.slice(0, at).flatMap(partsOf), ...group.before];
  const after = [...groups.slice(at + 1).flatMap(partsOf), ...tail];
  const [opening, closing] = language.counted.equal;
  return expandTemplate(opening, language).flatMap((first) =>
    expandTemplate(`${closing} <${group.slot.field}:amount>`, language).flatMap((last) => {
      const start = [...before, ...first.parts, ...group.counted];
      const printable = form.printable && first.printable && last.printable;
      return [
        { row: withFields(form, { equal: "before" }), parts: [...start, ...last.parts, ...after], printable },
        { row: withFields(form, { equal: "after" }), parts: [...start, ...after, ...last.parts], printable },
      ];
    }),
  );
}

type Fragment = Pick<Form, "parts" | "printable" | "negative">;

function patternFragments(group: Group, dropsUnit: boolean, language: Language): Fragment[] {
  const whole = {
    parts: partsOf(isCountSlot(group.slot) ? { ...group, slot: { ...group.slot, sort: "tally" } } : group),
    printable: true,
  };
  if (group.counted.length === 0 || group.before.length > 0) return [whole, { parts: [], printable: true }];
  const unnumbered = (template: string, negative: boolean): Fragment[] =>
    expandTemplate(template, language).map(({ parts, printable }) => ({
      parts: [...parts, ...group.counted],
      printable,
      negative,
    }));
  return [
    whole,
    ...(dropsUnit ? [{ parts: [], printable: true }] : []),
    ...unnumbered(language.counted.unnumberedNegative, true),
    ...unnumbered(language.counted.unnumbered, false),
  ];
}

/** In an event, a number and any slot may be left out, and the direct object may become the subject. */
function patternForms(
  form: Form,
  layout: Layout,
  passive: string | undefined,
  dropsUnit: boolean,
  language: Language,
): Form[] {
  const combine = (groups: readonly Group[], base: Form): Form[] =>
    groups
      .reduce<Form[]>(
        (forms, group) =>
          forms.flatMap((start) =>
            patternFragments(group, dropsUnit, language).map(({ parts, printable, negative = false }) => ({
              ...start,
              parts: [...start.parts, ...parts],
              printable: start.printable && printable,
              negative: start.negative || negative,
            })),
          ),
        [{ ...base, parts: layout.head }],
      )
      .map((each) => ({ ...each, parts: [...each.parts, ...layout.tail] }));
  const active = combine(layout.groups, form);
  if (passive === undefined) return active;
  const others = layout.groups.filter(({ slot }) => slot.field !== passive);
  return [
    ...active,
    ...combine(others, { ...form, row: withFields(form, { passive: Number(passive) }), gapped: true }),
  ];
}

function verbPlacements(verb: VerbWord, language: Language): Placed[] {
  return verb.wordings.flatMap((words, wording) => {
    // A passive must be printable in every language, so each must have the same direct object.
    const objects = new Set(LANGUAGE_CODES.map((code) => directObject(verb, wording, LANGUAGES[code])));
    const passive = objects.size === 1 ? [...objects][0] : undefined;
    // « Se déplacer de 2 cases » loses its unit with its number, so "move 2 squares" does too.
    const dropsUnit = Object.values(LANGUAGES).some((each) =>
      layoutOf(verbForms(verb, wording, each)[0]?.parts ?? [], each).groups.some(
        ({ before, counted }) => counted.length > 0 && before.length > 0,
      ),
    );
    const hasSubject = subjectSlot(words) !== undefined;
    return verbForms(verb, wording, language).flatMap((form) => {
      const layout = layoutOf(form.parts, language);
      const orders = verb.notice ? [] : [form, ...equalForms(form, layout, language)];
      const patterns = patternForms(form, layout, hasSubject && verb.core ? undefined : passive, dropsUnit, language);
      return [...orders.map((each): Placed => ["action", each]), ...patterns.map((each): Placed => ["pattern", each])];
    });
  });
}

export function vocabularyForms({ verbs, terms, keywords }: Vocabulary, language: Language): Placed[] {
  const place = (category: Category, node: Row["node"], template: string, slots: readonly Slot[]): Placed[] =>
    formsOf({ node, template: withSorts(template, slots) }, language).map((form) => [category, form]);
  // A pack's wording comes before the core's, and so shadows it.
  const ordered = [...verbs.values()].sort((a, b) => Number(a.core ?? false) - Number(b.core ?? false));
  return [
    ...ordered.flatMap((verb) => verbPlacements(verb, language)),
    ...[...terms.values()].flatMap(({ id, sort, slots, wording }) => {
      const { template } = wording[language.code];
      if (sort === "formula") return place("operand", { type: "formula", term: id }, template, slots);
      const categories: Category[] = template.startsWith("<0>") ? ["complement"] : ["prefix", "predicative"];
      return categories.flatMap((category) =>
        place(category, { type: "term", term: id }, template.replace("<0>", ""), slots),
      );
    }),
    ...[...keywords.values()].flatMap(({ id, slots, wording }) =>
      place("keyword", { type: "keyword", keyword: id }, wording[language.code].template, slots),
    ),
  ];
}

/** The irregular forms that a pack gives, by lemma. */
export function givenForms({ verbs }: Vocabulary, language: Language): Map<string, readonly string[]> {
  const wordings = [...verbs.values()].flatMap((verb) => verb.wordings.map((wording) => wording[language.code]));
  return new Map(
    wordings.flatMap(({ template, forms }) =>
      forms ? [[language.splitVerb(template.replace(SUBJECT, ""))[0], forms]] : [],
    ),
  );
}
