// A verb's wordings as a message shows them, with their slots named.
import type { Mood, Piece, SlotName } from "../../../grammar/language.ts";
import type { Form } from "../../../grammar/lexicon/forms.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { subjectSlot, templateForms } from "../../../grammar/lexicon/verb-layout.ts";
import { cached } from "../../../grammar/memo.ts";
import { lemmasOf } from "../../../grammar/parser/faults.ts";
import type { Part, SlotPart } from "../../../grammar/template.ts";
import { inEach, type VerbWord } from "../../../grammar/vocabulary.ts";

/** Some parts of a form, one after the other. */
interface Parts {
  readonly form: Form;
  readonly parts: readonly Part[];
  readonly mood: Mood;
  /** Its subject is "you", outside an order. */
  readonly isYours?: boolean;
}

/** A slot for things is named by their kind. */
const SLOT_NAMES: Partial<Record<string, SlotName>> = {
  ...{ count: "number", amount: "number", anything: "number", zone: "zone", destination: "zone" },
  ...{ target: "property", stored: "property", period: "period", flag: "adjective", recipe: "thing" },
};

const lemmaOf = ({ parts: [first] }: Pick<Form, "parts">): string => (first?.part === "verb" ? first.lemma : "");

function verbOf({ row: { node } }: Form, { vocabulary }: Lexicon): VerbWord | undefined {
  return node?.type === "action" ? vocabulary.verbs.get(node.verb ?? "") : undefined;
}

function nounOf(kind: string | undefined, { vocabulary, language }: Lexicon): string | undefined {
  return vocabulary.kinds.get(kind ?? "thing")?.noun[language.code].singular;
}

/** "to <unit>". */
function withSlotNames({ form, parts, mood, isYours = false }: Parts, lexicon: Lexicon): string {
  const { language } = lexicon;
  const fill = (slot: SlotPart): string => {
    const [name, kind] = [SLOT_NAMES[slot.sort], verbOf(form, lexicon)?.slots[Number(slot.field)]?.kind];
    return `<${name ? language.messages.slotNames[name] : nounOf(kind, lexicon)}>`;
  };
  const pieces = parts.flatMap((part): Piece[] => {
    if (part.part === "slot") return [{ text: fill(part) }];
    if (part.part === "word") return [{ text: part.forms[part.agrees === "count" ? 1 : 0] }];
    const own = part.mood ?? mood;
    return language.printVerb({
      lemma: part.lemma,
      forms: lexicon.conjugation(part.lemma),
      mood: own,
      subject: { you: own === "imperative" || (isYours && !part.mood) },
      negated: part.negation === "always",
      denied: false,
    });
  });
  const realised = language.realise(pieces);
  const isGlued = ({ text, glue }: Piece, before: Piece | undefined): boolean =>
    !before || text === "," || ["left", "both"].includes(glue ?? "") || ["right", "both"].includes(before.glue ?? "");
  return realised.map((piece, index) => (isGlued(piece, realised[index - 1]) ? "" : " ") + piece.text).join("");
}

/** A verb's wording without its subject, which is the index of a slot. */
interface VerbWording extends Parts {
  readonly subject: number | undefined;
}

const knownWordings = inEach(() => new WeakMap<VerbWord, VerbWording[]>());

function wordingsOf(verb: VerbWord, { language }: Lexicon): VerbWording[] {
  return cached(knownWordings[language.code], verb, () =>
    verb.wordings.flatMap((wording, index): VerbWording[] => {
      const subject = subjectSlot(wording);
      const [form] = templateForms(verb, index, wording[language.code].template, language);
      return form ? [{ form, parts: form.parts, mood: subject === undefined ? "imperative" : "present", subject }] : [];
    }),
  );
}

export function lemmasOfVerb(verb: VerbWord, lexicon: Lexicon): string[] {
  return wordingsOf(verb, lexicon).map(lemmaOf);
}

/** "deal <number> damage to <unit>", "<unit> takes <number> damage". */
export function shownWordings(verbs: readonly VerbWord[], lexicon: Lexicon): string[] {
  const shown = verbs.flatMap((verb) =>
    wordingsOf(verb, lexicon).map(({ subject, ...wording }) => {
      const lead = subject === undefined ? "" : `<${nounOf(verb.slots[subject]?.kind, lexicon)}> `;
      return lead + withSlotNames(wording, lexicon);
    }),
  );
  return [...new Set(shown)];
}

/** "you draw <number> cards", "<unit> takes <number> damage". */
export function eventWordings(verb: VerbWord, lexicon: Lexicon): string[] {
  const you = { en: "you", fr: "vous" }[lexicon.language.code];
  return wordingsOf(verb, lexicon).map(({ subject, ...wording }) => {
    const lead = subject === undefined ? you : `<${nounOf(verb.slots[subject]?.kind, lexicon)}>`;
    return `${lead} ${withSlotNames({ ...wording, mood: "present", isYours: subject === undefined }, lexicon)}`;
  });
}

const verbIndexes = new WeakMap<readonly Form[], Map<string, Set<string>>>();

/** The verbs that a word is a form of, or else a synonym for. The game's own hide the core's. */
export function verbsCalled(key: string, lexicon: Lexicon): VerbWord[] {
  const forms = lexicon.formsOf("pattern") ?? [];
  const index = verbIndexes.get(forms) ?? new Map<string, Set<string>>();
  for (const form of index.size === 0 ? forms : []) {
    const id = verbOf(form, lexicon)?.id;
    const [first] = form.parts;
    if (id === undefined || first?.part !== "verb") continue;
    for (const lemma of [first.lemma, ...(first.others ?? [])])
      index.set(lemma, (index.get(lemma) ?? new Set<string>()).add(id));
  }
  verbIndexes.set(forms, index);
  const lemmas = lemmasOf(key, lexicon);
  const ids = new Set(lemmas.flatMap((lemma) => [...(index.get(lemma) ?? [])]));
  const verbs = [...ids].flatMap((id) => lexicon.vocabulary.verbs.get(id) ?? []);
  const own = verbs.filter((verb) => lemmasOfVerb(verb, lexicon).some((lemma) => lemmas.includes(lemma)));
  return [own.filter(({ core }) => !core), own, verbs].find(({ length }) => length > 0) ?? [];
}
