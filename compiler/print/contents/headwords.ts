// The heading of a glossary entry: "Deal N damage to a unit", "Damaged unit", "Within range N".
import type { Language } from "../../../grammar/language.ts";
import { SUBJECT, withSorts } from "../../../grammar/lexicon/verb-layout.ts";
import { formFor } from "../../../grammar/printer/agreement.ts";
import { capitalised, plainText, printPhrase, runsOf } from "../../../grammar/printer/text.ts";
import { expandTemplate } from "../../../grammar/template.ts";
import type { InEach, LanguageCode, Wording } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import type { SlotDefinition } from "../../load/definitions.ts";
import { slotPhrase } from "../text/verb-text.ts";

export interface Word {
  readonly sort: "verb" | "qualifier" | "formula" | "keyword";
  readonly wording: InEach<Wording>;
  readonly slots: readonly SlotDefinition[];
}

/** The labels that an entry's text uses, which its heading must introduce. Undefined for an entry in free words. */
export type UsedLabels = ReadonlySet<string> | undefined;

const SAID_OF: InEach<string> = { en: "said of", fr: "se dit de" };

/** Applies the language's elisions and contractions: "de le" becomes "du". */
export function withElisions(words: string, language: Language): string {
  const pieces = words.split(" ").map((text) => ({ text }));
  return plainText(runsOf(pieces, { language }));
}

function labelOf(pack: CheckedPack, slot: SlotDefinition, code: LanguageCode, labels?: UsedLabels): string | undefined {
  const { name } = slot;
  if (name === undefined || !labels?.has(name)) return undefined;
  return plainText(printPhrase({ type: "label", label: name }, "things", pack.lexicons[code]) ?? []);
}

/** " (said of a unit)", for a heading that leaves its subject out. */
export function saidOf(pack: CheckedPack, slot: SlotDefinition, code: LanguageCode, labels?: UsedLabels): string {
  const label = labelOf(pack, slot, code, labels);
  const isAnything = (slot.kind ?? "thing") === "thing" && !slot.limit;
  const subject = [isAnything ? [] : slotPhrase(pack, slot, code), label ?? []].flat().join(", ");
  return subject && ` (${withElisions(`${SAID_OF[code]} ${subject}`, pack.lexicons[code].language)})`;
}

export function headword(pack: CheckedPack, word: Word, code: LanguageCode, labels?: UsedLabels): string {
  const { sort, wording, slots } = word;
  const { language } = pack.lexicons[code];
  const { template } = wording[code];
  // "Damaged unit" keeps its noun. A wording that follows its noun in every language, like "within range 2", drops it.
  const standsAlone = Object.values(wording).every((each) => SUBJECT.test(each.template));
  const subject = sort !== "formula" && standsAlone ? slots[Number(SUBJECT.exec(template)?.[1])] : undefined;
  const noun =
    sort === "qualifier" && !subject ? pack.vocabulary.kinds.get(slots[0]?.kind ?? "")?.noun[code] : undefined;
  const variants = expandTemplate(withSorts(subject ? template.replace(SUBJECT, "") : template, slots), language);
  const printable = variants.filter((each) => each.printable);
  const words = (labels ? printable[0] : printable.at(-1))?.parts.map((part): string => {
    if (part.part === "verb") return part.lemma;
    if (part.part === "word") return formFor(part.forms, { plural: part.agrees === "count", feminine: noun?.feminine });
    const slot = slots[Number(part.field)];
    if (!slot || slot.sort === "number") return slot?.name ?? "N";
    const limit = labels && slot.limit;
    const thing = noun && slot === slots[0] ? noun.singular : slotPhrase(pack, { ...slot, limit }, code);
    const label = labelOf(pack, slot, code, labels);
    return label ? `${thing} (${label})` : thing;
  });
  const text = withElisions(words?.join(" ") ?? "", language);
  // Free words call a verb's only thing "it", so the heading must say what that is.
  const isOnly = sort === "verb" && slots.every((slot) => slot === subject || slot.sort === "number");
  const aside = subject && (labels || isOnly) ? saidOf(pack, subject, code, labels) : "";
  return capitalised(sort === "formula" ? language.noun(text).singular : text) + aside;
}
