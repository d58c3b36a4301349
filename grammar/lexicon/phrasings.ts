// The forms that a language's phrasings make of one verb that counts something.
import type { Language, Mood, Phrasing } from "../language.ts";
import { withArgument } from "../nodes.ts";
import type { Category, Row } from "../phrases.ts";
import { expandTemplate, type Part, type Variant } from "../template.ts";
import type { Action, Amount, Things } from "../tree.ts";
import type { VerbWord, Vocabulary } from "../vocabulary.ts";
import type { Form } from "./forms.ts";
import { type Layout, partsOf, propertyCounted, subjectSlot } from "./layout.ts";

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

const variants = new WeakMap<Phrasing, Variant[]>();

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

function rowOf({ category, fields, how, amount, only, loose, when }: Phrasing, { row }: Form, slot: number): Row {
  const node = { ...row.node, ...fields, ...(NOMINAL.has(category) && { wording: 0 }) } as Action;
  if (amount) return { ...row, node: undefined, only: "read", make: withAmount(node, slot) };
  if (!how) return { ...row, node, ...(only && { only }), ...(loose && { loose }), ...(when && { when }) };
  const make = ({ count, args }: { count?: Amount; args: Action["args"] }): Action =>
    Object.assign({ ...node, args }, { adjustment: { type: "amend", how, ...(count && { count }) } });
  return { ...row, node: undefined, only: "read", make };
}

/** Every sequence that takes one way from each choice. */
function combinations(choices: readonly (readonly (readonly Part[])[])[]): Part[][] {
  let all: Part[][] = [[]];
  for (const ways of choices) {
    const [only] = ways;
    if (only && ways.length === 1) for (const parts of all) parts.push(...only);
    else all = all.flatMap((parts) => ways.map((way) => parts.concat(way)));
  }
  return all;
}

export function phrasedForms(
  verb: VerbWord,
  form: Form,
  { head, groups, tail }: Layout,
  { kinds, properties }: Vocabulary,
  language: Language,
): [Category, Form][] {
  const at = groups.findIndex(({ counted }) => counted.length > 0);
  const group = groups[at];
  if (!group) return [];
  const others = groups.slice(at + 1);
  const subject = subjectSlot(verb.wordings[(form.row.node as Action).wording]);
  const target = others.findLast(({ slot }) => slot.sort === "things")?.slot;
  const lead = [...groups.slice(0, at).flatMap(partsOf), ...group.before];
  const [first] = group.counted;
  const counted = first?.part === "word" ? first.forms : [];
  const feminine = [...kinds.values(), ...properties.values()].some(
    ({ noun: { [language.code]: noun } }) => noun.feminine && counted.some((word) => word === noun.singular),
  );
  const ways = (part: Part): (readonly Part[])[] => {
    if (part.part === "slot") {
      if (part.field === "T") return target && others.length === 1 ? [[target]] : [];
      if (part.field === "S")
        return [[{ ...part, field: subject === undefined ? "source" : String(subject), sort: "things" }]];
      return [[part.field === "N" ? { ...part, field: group.slot.field } : part]];
    }
    const word = part.part === "word" ? part.forms[0] : "";
    if (word in MOODS)
      return [
        [
          ...head.map((each) => (each.part === "verb" ? { ...each, mood: MOODS[word] } : each)),
          ...(word === "VERB" ? lead : []),
        ],
      ];
    if (word === "UNIT") return [group.counted];
    if (word === "REST") return [[...others.flatMap(partsOf), ...tail]];
    if (word !== "SOME") return [[part]];
    return others.reduce<Part[][]>(
      (all, other) => all.flatMap((parts) => [[...parts, ...partsOf(other)], parts]),
      [[]],
    );
  };
  return language.counted.phrasings.flatMap((phrasing) => {
    // Beyond "equal to", a phrasing needs a verb whose number comes first.
    if (phrasing.category === "undergone" && (!target || verb.wordings.some((each) => subjectSlot(each) !== undefined)))
      return [];
    if (lead.length > 0 && (phrasing.category !== "action" || phrasing.fields?.divided)) return [];
    const expanded = variants.get(phrasing) ?? expandTemplate(phrasing.template, language);
    variants.set(phrasing, expanded);
    const row = rowOf(phrasing, form, Number(group.slot.field));
    const isNominal = NOMINAL.has(phrasing.category);
    return expanded.flatMap((variant) =>
      combinations(variant.parts.map(ways)).map((parts): [Category, Form] => [
        phrasing.category,
        {
          row,
          parts,
          printable: form.printable && variant.printable && !row.only && !(isNominal && subject !== undefined),
          ...(isNominal && { agreed: { feminine } }),
        },
      ]),
    );
  });
}
