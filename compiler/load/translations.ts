// Translates a wording into every language, with the glossary entries whose keys match it.
import { SUBJECT } from "../../grammar/lexicon/verb-layout.ts";
import { cached } from "../../grammar/memo.ts";
import { type InEach, inEach, type Wording } from "../../grammar/vocabulary.ts";
import { type Entry, scalar, scalars, wordOf } from "./data.ts";
import type { SlotDefinition, WordingDefinition } from "./definitions.ts";
import type { Glossary } from "./glossary.ts";
import type { Loading } from "./loading.ts";
import { badWording, otherWording, outlineOf, skeletonOf, templateFor } from "./wordings.ts";

const SAME_SUBJECT = {
  en: "it must have the same subject in every language",
  fr: "elle doit avoir le même sujet dans toutes les langues",
};

export class Translator {
  private readonly bySkeleton = new Map<string, Entry[]>();

  constructor(
    private readonly loading: Loading,
    private readonly glossary: Glossary,
  ) {
    for (const entry of glossary.entries) cached(this.bySkeleton, skeletonOf(entry.name), () => []).push(entry);
  }

  entriesFor({ template }: WordingDefinition, slots: readonly SlotDefinition[]): InEach<Entry | undefined> {
    const matching = (this.bySkeleton.get(skeletonOf(template)) ?? []).filter(
      ({ key }) => outlineOf(templateFor(this.loading.definitions, key, slots) ?? "") === outlineOf(template),
    );
    return inEach((language) => {
      const candidates = matching.filter(({ key }) => key.origin.language === language);
      // A wording with no slot has the key that a noun would have, so its own letter case counts.
      const entry = candidates.findLast(({ name }) => name === template) ?? candidates.at(-1);
      if (entry) this.glossary.used.add(entry);
      return entry;
    });
  }

  /** Where a language has no entry, it borrows the wording as it was written. */
  wording(original: WordingDefinition, slots: readonly SlotDefinition[], isVerb = false): InEach<Wording> {
    const entries = this.entriesFor(original, slots);
    return inEach((language) => {
      const { value } = entries[language] ?? {};
      const word = scalar(value, "word");
      let template = (word && otherWording(this.loading, word, original.written, slots)?.template) ?? original.template;
      if (word && isVerb && SUBJECT.exec(template)?.[1] !== SUBJECT.exec(original.template)?.[1]) {
        badWording(this.loading, word, SAME_SUBJECT, wordOf(original.written));
        template = original.template;
      }
      const given = scalars(value, "forms").map(wordOf);
      const forms =
        given.length > 0 ? given : language === original.written.origin.language ? original.forms : undefined;
      return { template, ...(forms && { forms }) };
    });
  }
}
