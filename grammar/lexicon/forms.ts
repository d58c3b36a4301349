// Forms: a form is one plain sequence of parts that a row's template expands to, with no choice left in it.
import type { Features, Language } from "../language.ts";
import type { Row } from "../phrases.ts";
import { expandTemplate, type Part, type SlotPart } from "../template.ts";

export interface Form {
  readonly row: Row;
  readonly parts: readonly Part[];
  readonly printable: boolean;
  /** The fields that clitic pronouns fill, in place of their slots. */
  readonly direct?: string;
  readonly dative?: string;
  /** Its object is missing, because the noun before the verb stands for it. */
  readonly gapped?: boolean;
  /** It is printed only after a negation. */
  readonly negative?: boolean;
  /** What its participle agrees with, when that is the words that its verb counts. */
  readonly agreed?: Features;
  /** Set on a deferred form: a stub for these forms, which begin with its parts and are built when a parse gets that far. */
  readonly longer?: () => readonly Form[];
}

export function deferred(row: Row, parts: readonly Part[], make: () => readonly Form[]): Form {
  let forms: readonly Form[] | undefined;
  const longer = (): readonly Form[] => {
    forms ??= make();
    return forms;
  };
  return { row, parts, printable: false, longer };
}

/** Applies `change` to a form, or lazily to each form of a deferred one. */
export function changed(form: Form, change: (form: Form) => readonly Form[]): readonly Form[] {
  const { row, parts, longer } = form;
  return longer
    ? [{ ...form, ...deferred(row, parts, () => longer().flatMap((each) => changed(each, change))) }]
    : change(form);
}

export function formsOf(row: Row, language: Language): Form[] {
  return expandTemplate(row.template, language).map(({ parts, printable }) => ({
    row,
    parts,
    printable: printable && row.only !== "read",
  }));
}

function takesPronoun(part: Part | undefined): part is SlotPart {
  return part?.part === "slot" && part.sort === "things" && !part.marks.includes("tonic");
}

/** A form, preceded by those in which its objects are clitic pronouns, where the language has them. */
export function withClitics(form: Form, { dative }: Language): Form[] {
  const verb = form.parts.findIndex(({ part }) => part === "verb");
  const group = form.parts[verb];
  if (group?.part !== "verb" || group.mood === "passive" || dative === undefined) return [form];
  const object = form.parts[verb + 1];
  const direct =
    takesPronoun(object) && !object.marks.includes("subject")
      ? [{ ...form, parts: form.parts.toSpliced(verb + 1, 1), direct: object.field }]
      : [];
  return [...direct, form].flatMap((each) => {
    const { parts } = each;
    const at = parts.findIndex(
      (part, index) =>
        index > verb && part.part === "word" && part.forms[0] === dative && takesPronoun(parts[index + 1]),
    );
    const slot = parts[at + 1];
    return at >= 0 && takesPronoun(slot)
      ? [{ ...each, parts: parts.toSpliced(at, 2), dative: slot.field }, each]
      : [each];
  });
}
