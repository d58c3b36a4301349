// The grammar's forms as a message shows them: with their slots named, or filled with an example.
import type { Mood, Piece, SlotName } from "../../../grammar/language.ts";
import type { Form } from "../../../grammar/lexicon/forms.ts";
import { subjectSlot, templateForms } from "../../../grammar/lexicon/layout.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { Branch } from "../../../grammar/lexicon/trie.ts";
import { lemmasOf, type Refusal } from "../../../grammar/parser/faults.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { isCountSlot, type Part, type SlotPart } from "../../../grammar/template.ts";
import type { Node } from "../../../grammar/tree.ts";
import { inEach, type VerbWord } from "../../../grammar/vocabulary.ts";

/** Some parts of a form, one after the other. */
export interface Stretch {
  readonly form: Form;
  readonly parts: readonly Part[];
  readonly mood: Mood;
}

const SLOT_NAMES: readonly (readonly [sorts: RegExp, name: SlotName])[] = [
  [/^(count|tally|allowance|integer|signed|digits|amount|product|operand|anything)$/, "number"],
  [/^(zone|zoneName|destination)$/, "zone"],
  [/^(unit|scalar|target|stored|\w+Property)$/, "property"],
  [/^(period|periodKind|moment|when|duration|ongoing)$/, "period"],
  [/^(condition|clause|test|conjunction|disjunction|predicate)$/, "condition"],
  [/^(event|heard|would|pattern)$/, "event"],
  [/^(flag|flagName|valueName|predicative|adjective)$/, "adjective"],
  [/^(rule|static|change|changes|keyword)$/, "rule"],
  [/^(body|block|whole|effect|priced|steps?|order|action|options|sentence)$/, "instruction"],
  [/^(per|each|apiece|possessive|handled|description|among|noun|recipe|list)$/, "thing"],
  [/^letter$/, "letter"],
];

const MOST_EXAMPLES = 3;

const slotName = ({ sort }: SlotPart): SlotName | undefined => SLOT_NAMES.find(([sorts]) => sorts.test(sort))?.[1];

const lemmaOf = ({ parts: [first] }: Pick<Form, "parts">): string => (first?.part === "verb" ? first.lemma : "");

function verbOf({ row: { node } }: Form, { vocabulary }: Lexicon): VerbWord | undefined {
  return node?.type === "action" ? vocabulary.verbs.get(node.verb ?? "") : undefined;
}

function kindIn({ field }: SlotPart, form: Form, lexicon: Lexicon): string | undefined {
  return verbOf(form, lexicon)?.slots[Number(field)]?.kind;
}

function nounOf(kind: string | undefined, { vocabulary, language }: Lexicon): string | undefined {
  return vocabulary.kinds.get(kind ?? "thing")?.noun[language.code].singular;
}

function worded({ parts, mood }: Stretch, lexicon: Lexicon, fill: (slot: SlotPart) => string): string {
  const { language } = lexicon;
  const pieces = parts.flatMap((part): Piece[] => {
    if (part.part === "slot") return [{ text: fill(part) }];
    if (part.part === "word") return [{ text: part.forms[part.agrees === "count" ? 1 : 0] }];
    const own = part.mood ?? mood;
    return language.printVerb({
      lemma: part.lemma,
      forms: lexicon.conjugation(part.lemma),
      mood: own,
      subject: { you: own === "imperative" },
      negated: part.negation === "always",
      denied: false,
    });
  });
  const realised = language.realise(pieces);
  const isGlued = ({ text, glue }: Piece, before: Piece | undefined): boolean =>
    !before || text === "," || ["left", "both"].includes(glue ?? "") || ["right", "both"].includes(before.glue ?? "");
  return realised.map((piece, index) => (isGlued(piece, realised[index - 1]) ? "" : " ") + piece.text).join("");
}

/** "to <unit>". */
export function withSlotNames(stretch: Stretch, lexicon: Lexicon): string {
  return worded(stretch, lexicon, (slot) => {
    const name = slotName(slot);
    return `<${name ? lexicon.language.messages.slotNames[name] : nounOf(kindIn(slot, stretch.form, lexicon), lexicon)}>`;
  });
}

function examplesFor(slot: SlotPart, form: Form, lexicon: Lexicon): string[] {
  const { vocabulary, language } = lexicon;
  const said = (node: Node, category: string): string => plainText(printPhrase(node, category, lexicon) ?? []);
  if (isCountSlot(slot)) return ["2"];
  if (slot.sort === "unit")
    return [...vocabulary.properties.values()]
      .filter(({ type, derived, owners }) => type.sort === "number" && !derived && !owners.includes("die"))
      .map(({ noun }) => language.unit(noun[language.code])[1])
      .slice(0, 2 * MOST_EXAMPLES);
  if (slotName(slot) === "zone")
    return [...vocabulary.zones.values()]
      .filter(({ per }) => per === "player")
      .toSorted((a, b) => Number(lexicon.isUsual("hand", b.id)) - Number(lexicon.isUsual("hand", a.id)))
      .slice(0, MOST_EXAMPLES)
      .map(({ id }) => said({ type: "zone", zone: id, owner: { type: "you" } }, "zone"));
  const kind = slot.sort === "things" && kindIn(slot, form, lexicon);
  if (!kind || kind === "thing") return [];
  return [
    said({ type: "selection", quantity: "one", description: { type: "description", kind, qualifiers: [] } }, "things"),
  ];
}

/** "to a unit"; or nothing, if a slot has no plain example. */
export function withExamples(stretch: Stretch, lexicon: Lexicon): string[] {
  const slots = stretch.parts.filter((part) => part.part === "slot");
  const examples = new Map(slots.map((slot) => [slot, examplesFor(slot, stretch.form, lexicon)]));
  const counts = [...examples.values()].map(({ length }) => length);
  return Array.from({ length: counts.includes(0) ? 0 : Math.max(1, ...counts) }, (_, index) =>
    worded(stretch, lexicon, (slot) => examples.get(slot)?.[index] ?? examples.get(slot)?.[0] ?? ""),
  );
}

/** A verb's wording without its subject, which is the index of a slot. */
interface VerbWording extends Stretch {
  readonly subject: number | undefined;
}

const knownWordings = inEach(() => new WeakMap<VerbWord, VerbWording[]>());

export function wordingsOf(verb: VerbWord, { language }: Lexicon): VerbWording[] {
  const wordings =
    knownWordings[language.code].get(verb) ??
    verb.wordings.flatMap((wording, index): VerbWording[] => {
      const subject = subjectSlot(wording);
      const [form] = templateForms(verb, index, wording[language.code].template, language);
      return form ? [{ form, parts: form.parts, mood: subject === undefined ? "imperative" : "present", subject }] : [];
    });
  knownWordings[language.code].set(verb, wordings);
  return wordings;
}

export function lemmasOfVerb(verb: VerbWord, lexicon: Lexicon): string[] {
  return wordingsOf(verb, lexicon).map(lemmaOf);
}

/** "deal <number> damage to <unit>", "<unit> takes <number> damage". */
export function shownWordings(verbs: readonly VerbWord[], lexicon: Lexicon): string[] {
  const shown = verbs.flatMap((verb) =>
    wordingsOf(verb, lexicon).map(({ subject, ...stretch }) => {
      const lead = subject === undefined ? "" : `<${nounOf(verb.slots[subject]?.kind, lexicon)}> `;
      return lead + withSlotNames(stretch, lexicon);
    }),
  );
  return [...new Set(shown)];
}

const verbIndexes = new WeakMap<readonly Form[], Map<string, Set<string>>>();

/** The verbs that a word is a form of, or else a synonym for. The game's own hide the core's. */
export function verbsCalled(key: string, lexicon: Lexicon): VerbWord[] {
  const forms = lexicon.formsOf("pattern") ?? [];
  const index = verbIndexes.get(forms) ?? new Map<string, Set<string>>();
  for (const form of index.size === 0 ? forms : []) {
    const id = verbOf(form, lexicon)?.id;
    if (id !== undefined) index.set(lemmaOf(form), (index.get(lemmaOf(form)) ?? new Set<string>()).add(id));
  }
  verbIndexes.set(forms, index);
  const lemmas = lemmasOf(key, lexicon);
  const ids = new Set(lemmas.flatMap((lemma) => [...(index.get(lemma) ?? [])]));
  const verbs = [...ids].flatMap((id) => lexicon.vocabulary.verbs.get(id) ?? []);
  const own = verbs.filter((verb) => lemmasOfVerb(verb, lexicon).some((lemma) => lemmas.includes(lemma)));
  return [own.filter(({ core }) => !core), own, verbs].find(({ length }) => length > 0) ?? [];
}

/** The phrases that were begun where reading stopped, and what each still needs. A verb's come first. */
export function continuations({ at, walks }: Refusal, lexicon: Lexicon): Stretch[] {
  const { joiners, endings } = lexicon.language;
  const isNoise = ({ form, parts: [first] }: Stretch): boolean => {
    const word = first?.part === "word" ? first.forms[0] : undefined;
    if (word !== undefined && (!/^\p{L}/u.test(word) || joiners.includes(word) || endings.test(word))) return true;
    return form.direct !== undefined || form.dative !== undefined || "equal" in (form.row.node ?? {});
  };
  // Any phrase might be the start of a longer one. One has begun only with a word of its own, or a number that lacks its unit.
  const hasBegun = ([{ parts }, behind]: Branch["passing"][number]): boolean =>
    parts.slice(0, behind).some((part) => part.part !== "slot") ||
    (parts[behind]?.part === "slot" && parts[behind].sort === "unit");
  const stretches = walks
    .filter(
      ({ start, branch }) =>
        start < at && branch.endings.every(({ row, direct, dative }) => row.loose || direct || dative),
    )
    .toSorted((a, b) => Number(b.sort === "action") - Number(a.sort === "action"))
    .flatMap(({ branch: { passing, mood } }) =>
      passing.filter(hasBegun).map(([form, behind]): Stretch => ({ form, parts: form.parts.slice(behind), mood })),
    );
  const distinct = new Map<string, Stretch>();
  for (const stretch of stretches.filter((each) => !isNoise(each))) {
    const shown = withSlotNames(stretch, lexicon);
    if (!distinct.has(shown)) distinct.set(shown, stretch);
  }
  return [...distinct.values()];
}
