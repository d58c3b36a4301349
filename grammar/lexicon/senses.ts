// Builds the forms that a sense, such as "heal", adds to the verbs and terms that have it.
import { anyTarget, doer } from "../idioms/gaps.ts";
import type { Language } from "../language.ts";
import { memoize } from "../memo.ts";
import { parseKnownNotation, sequencesOf } from "../notation.ts";
import { otherWordingsOf, type Sense } from "../other-wordings.ts";
import type { Action, Argument, Step, Things } from "../parsed-tree.ts";
import type { Category, Row } from "../phrases.ts";
import type { Part, SlotPart } from "../template.ts";
import { literalPart } from "../template.ts";
import type { Slot, TermWord, VerbWord, Vocabulary } from "../vocabulary.ts";
import { type IsFeminine, isThingsSlot } from "./counted-verbs.ts";
import { FormSet, sharedForms } from "./form-sets.ts";
import { changed } from "./forms.ts";
import { formPlacements, type Placed } from "./pack-forms.ts";
import { countedParts, layoutOf, mainLayout, partsOf, SUBJECT, subjectSlot } from "./verb-layout.ts";

const SORTS: Readonly<Record<string, Slot["sort"]>> = { N: "number", thing: "things", property: "target" };

/** The field of a frame's `<thing>` that the verb has no slot for. It becomes the subject. */
const DOER = "doer";

/** Each frame as parts. Its holes are the word's slots of their sort in order: `<thing>`, then `<thing2>`. */
function framesOf(
  frames: readonly string[],
  slots: readonly Slot[],
  unit: readonly Part[],
  language: Language,
): Part[][] {
  const slotPart = (text: string): SlotPart => {
    const [name = "", ...marks] = text.split(" ");
    if (name.startsWith("_:")) return { part: "slot", field: "_", sort: name.slice(2), marks, mood: undefined };
    const [, base = "", nth = "1"] = /^(\D+)(\d)?$/.exec(name) ?? [];
    const sort = SORTS[base] ?? base;
    const index = [...slots.keys()].filter((at) => slots[at]?.sort === sort)[Number(nth) - 1];
    const field = index !== undefined ? String(index) : name === "thing" ? DOER : "";
    return { part: "slot", field, sort: sort === "number" ? (marks[0] ?? "count") : sort, marks: [], mood: undefined };
  };
  return frames
    .flatMap((frame) =>
      sequencesOf<Part>(parseKnownNotation(frame), (piece) => {
        if (piece.piece === "hole") return [slotPart(piece.text)];
        return piece.text !== "UNIT" ? [literalPart(piece, language)] : unit.length > 0 ? unit : [slotPart("none")];
      }),
    )
    .filter((parts) => parts.every((part) => part.part !== "slot" || part.field !== ""));
}

const fieldsOf = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => (part.part === "slot" ? part.field : []));

function doneBy(node: Action, field: string): NonNullable<Row["make"]> {
  return (fields: { args: (Argument | undefined)[]; doer?: Things }): Step | undefined => {
    const args = [...fields.args];
    const subject = field === DOER ? fields.doer : (args.splice(Number(field), 1, undefined)[0] as Things | undefined);
    return subject && { type: "by", subject, body: { ...node, args } };
  };
}

const isOrder = ([category, { row }]: Placed): boolean => ["action", "elided"].includes(category) && !!row.node;

function only(all: readonly Placed[], test: (placed: Placed) => boolean): Placed[] {
  return all.flatMap(([category, form]) =>
    changed(form, (each) => (test([category, each]) ? [each] : [])).map((each): Placed => [category, each]),
  );
}

const SPENDING = ["lose", "pay", "steal", "convert"];

const isCount = (part: Part): boolean => part.part === "slot" && ["count", "figure"].includes(part.sort);

/** For each sense, the verbs that its frames open with. */
const verbsOfSenses = memoize((language: Language) =>
  Array.from(
    otherWordingsOf(language).senses.values(),
    ({ frames }) => new Set(frames.flatMap((frame) => /\{([^}]*)\}/.exec(frame)?.[1]?.split("|") ?? [])),
  ),
);

function isOfSeveralSenses(part: Part | undefined, language: Language): boolean {
  return part?.part === "verb" && verbsOfSenses(language).filter((verbs) => verbs.has(part.lemma)).length > 1;
}

class VerbForms {
  private readonly base: Omit<Row, "node">;

  constructor(
    private readonly verb: VerbWord,
    sense: string,
    private readonly isFeminine: IsFeminine,
    private readonly language: Language,
  ) {
    this.base = { template: sense, only: "read", weight: 1 };
  }

  private action(wording: number): Action {
    return { type: "action", verb: this.verb.id, wording } as Action;
  }

  private wordingWith(subject: number | undefined): number {
    return this.verb.wordings.findIndex((each) => subjectSlot(each) === subject);
  }

  private missing(parts: readonly Part[]): number[] {
    const fields = fieldsOf(parts);
    return [...this.verb.slots.keys()].filter((at) => !this.verb.slots[at]?.optional && !fields.includes(String(at)));
  }

  private order(parts: readonly Part[], row: Row): Placed[] {
    const moods = parts[0]?.part === "verb" ? {} : { moods: ["imperative"] as const };
    return [["step", { row: { ...row, ...moods }, parts, printable: false }]];
  }

  /** Its object is the subject of the verb's own wording: "heal a unit", where a pack has only "a unit gains 1 health". */
  private caused(parts: readonly Part[], field: string, aimed: boolean): Placed[] {
    const wording = this.wordingWith(field === DOER ? undefined : Number(field));
    if (wording < 0) return [];
    const make = doneBy(this.action(wording), aimed ? DOER : field);
    const row = (fields: object, lexicon: never): ReturnType<typeof make> =>
      make((aimed ? Object.assign(fields, { doer: anyTarget("latest") }) : fields) as never, lexicon);
    return this.order(parts, { ...this.base, node: undefined, make: row as never });
  }

  frame(written: readonly Part[]): Placed[] {
    const [first] = written;
    const hasSubject = first?.part === "slot" && first.sort === "things";
    const parts = hasSubject ? written.slice(1) : written;
    const [missing, more] = this.missing(parts);
    const isCounted = missing === undefined || this.verb.slots[missing]?.sort !== "number";
    if (fieldsOf(parts).includes(DOER)) return missing === undefined ? this.caused(parts, DOER, false) : [];
    if (more !== undefined && isCounted) return [];
    const subject = hasSubject ? Number(first.field) : isCounted ? missing : undefined;
    const wording = this.wordingWith(subject);
    const object = fieldsOf(parts).find((field) => this.wordingWith(Number(field)) >= 0);
    if (wording < 0) return missing === undefined && object !== undefined ? this.caused(parts, object, false) : [];
    const row = { ...this.base, node: this.action(wording) };
    const own = this.verb.slots.findIndex(({ sort }) => sort === "things");
    // With no object, "heal 2" is done to whoever does it, who must then be one that the verb can take.
    const isReflexive = this.verb.slots[own]?.optional === true && !fieldsOf(parts).includes(String(own));
    const given = (args: Action["args"]): Action["args"] =>
      isReflexive ? Object.assign([...args], { [own]: doer() }) : args;
    const hasObject = missing === undefined && fieldsOf(parts).includes(String(own));
    const make = ({ args }: Pick<Action, "args">): Step =>
      hasObject ? { ...row.node, args } : { type: "by", subject: doer(), body: { ...row.node, args: given(args) } };
    if (parts[0]?.part !== "verb") return isCounted ? this.order(parts, { ...row, node: undefined, make }) : [];
    if (!isReflexive) return this.placed(row, parts);
    const reflexive = this.placed({ ...row, node: { ...row.node, args: given([]) } }, parts);
    return [...only(this.placed(row, parts), (each) => !isOrder(each)), ...only(reflexive, isOrder)];
  }

  private placed(row: Row, parts: readonly Part[]): Placed[] {
    const { wording } = row.node as Action;
    const { verb, isFeminine, language } = this;
    const forms = formPlacements(verb, wording, [{ row, parts, printable: false }], isFeminine, language, "deferred");
    // "Get 2 health back" is to heal, but "get" alone is not.
    const needsWords = isOfSeveralSenses(parts[0], language) && parts.some(isCount) && !parts.some(isThingsSlot);
    // "All your points" can be lost, but to regain them all is not to gain as many again.
    const takesAll = SPENDING.includes(row.template);
    return only(
      forms,
      ([, form]) => !(needsWords && form.parts.length === 1) && (takesAll || !fieldsOf(form.parts).includes("owner")),
    );
  }

  aimed(parts: readonly Part[]): Placed[] {
    const [missing, more] = this.missing(parts);
    if (missing === undefined || more !== undefined || this.verb.slots[missing]?.sort !== "things") return [];
    const wording = this.wordingWith(undefined);
    if (wording < 0) return this.caused(parts, String(missing), true);
    const args = Object.assign([], { [missing]: anyTarget("latest") });
    const row = { ...this.base, weight: 1.5, node: { ...this.action(wording), args } };
    if (parts[0]?.part !== "verb")
      return [["action", { row: { ...row, moods: ["imperative"] }, parts, printable: false }]];
    return only(this.placed(row, parts), isOrder);
  }
}

function verbForms(verb: VerbWord, id: string, sense: Sense, isFeminine: IsFeminine, language: Language): Placed[] {
  const unit = countedParts(verb, language) ?? [];
  const subject = subjectSlot(verb.wordings[0]);
  const hasObject = verb.slots.some(({ sort }, at) => sort === "things" && at !== subject);
  // A frame with no subject names the objects of a verb that has both.
  const objects = verb.slots.map((slot, at): Slot => (at === subject && hasObject ? { sort: "flag" } : slot));
  const frames = (written: readonly string[] = []): Part[][] =>
    written.flatMap((frame) => framesOf([frame], frame.startsWith("<thing>") ? verb.slots : objects, unit, language));
  const forms = new VerbForms(verb, id, isFeminine, language);
  return [
    ...[...frames(sense.frames), ...frames(sense.fragments)].flatMap((parts) => forms.frame(parts)),
    ...frames(sense.aimed).flatMap((parts) => forms.aimed(parts)),
  ];
}

function termForms({ id, slots }: TermWord, name: string, sense: Sense, language: Language): Placed[] {
  const row: Row = { node: { type: "term", term: id }, template: name, only: "read", weight: 1 };
  return framesOf(sense.frames, slots, [], language).flatMap((parts) => {
    const fields = fieldsOf(parts).filter((field) => field !== "_");
    if (fields.length !== slots.length || fields.includes(DOER)) return [];
    const at = parts.findIndex((part) => part.part === "slot" && part.field === "0");
    const categories: Category[] = at === 0 ? ["complement"] : ["prefix", "predicative"];
    return categories.map((category): Placed => [category, { row, parts: parts.toSpliced(at, 1), printable: false }]);
  });
}

/** A wording with its counted words and the names of its slots left out, to compare. */
function outlineOf(parts: readonly Part[], language: Language): string {
  const counted = layoutOf(parts, language).groups.flatMap((group) => group.counted);
  const said = (part: Part): string =>
    part.part === "word" ? part.forms[0] : part.part === "verb" ? part.lemma : "<>";
  return parts.flatMap((part) => (counted.includes(part) ? [] : said(part))).join(" ");
}

/** Whether a verb's first wording is the sense's own, whatever it counts where the sense leaves that open. */
function isOwnWording(verb: VerbWord, { frames: [own = ""] }: Sense, language: Language): boolean {
  const { head, groups, tail } = mainLayout(verb, 0, language);
  if (head[0]?.part === "verb" && !own.includes(head[0].lemma)) return false;
  const [frame] = framesOf([own.replace(/^<thing> /, "")], verb.slots, countedParts(verb, language) ?? [], language);
  const parts = [...head, ...groups.flatMap(partsOf), ...tail];
  const first = (all: readonly Part[]): string =>
    layoutOf(all, language)
      .groups.flatMap(({ counted }) => counted.map((part) => (part.part === "word" ? part.forms[0] : "")))
      .join(" ");
  const hasSubject = SUBJECT.test(verb.wordings[0]?.[language.code].template ?? "");
  return (
    frame !== undefined &&
    (hasSubject || !own.startsWith("<")) &&
    outlineOf(frame, language) === outlineOf(parts, language) &&
    first(frame) === first(parts)
  );
}

/** The senses of a verb: those that its pack names, or else those whose own wording it has. */
function sensesOf(verb: VerbWord, language: Language): readonly string[] {
  const inferred = (): string[] =>
    [...otherWordingsOf(language).senses].flatMap(([id, sense]) => (isOwnWording(verb, sense, language) ? id : []));
  return verb.core ? [`core ${verb.id}`] : (verb.senses ?? inferred());
}

export function senseForms(vocabulary: Vocabulary, language: Language): FormSet[] {
  const verbs = [...vocabulary.verbs.values()].map((verb) => ({ verb, senses: sensesOf(verb, language) }));
  return [...otherWordingsOf(language).senses].flatMap(([id, sense]) => {
    const terms = [...vocabulary.terms.values()].filter((term) => term.senses?.includes(id));
    const formsOf = (verb: VerbWord): FormSet =>
      sharedForms(`sense ${id}`, verb, vocabulary, language, (isFeminine) =>
        verbForms(verb, id, sense, isFeminine, language),
      );
    return [
      ...verbs.flatMap(({ verb, senses }) => (senses.includes(id) ? formsOf(verb) : [])),
      ...terms.map((term) => new FormSet(termForms(term, id, sense, language), language)),
    ];
  });
}

/** Whether a sense has any wording for the verb or the term of some id. */
export function hasSenseForms(word: string, id: string, vocabulary: Vocabulary, language: Language): boolean {
  const sense = otherWordingsOf(language).senses.get(id);
  const [verb, term] = [vocabulary.verbs.get(word), vocabulary.terms.get(word)];
  if (!sense) return false;
  return (
    (verb ? verbForms(verb, id, sense, () => false, language) : term ? termForms(term, id, sense, language) : [])
      .length > 0
  );
}
