// Adds a pack's synonyms to its vocabulary. A synonym is only read, and the word that it stands for is printed.

import { LANGUAGES } from "../../grammar/languages.ts";
import { SIGNED, SUBJECT } from "../../grammar/lexicon/verb-layout.ts";
import { memoize } from "../../grammar/memo.ts";
import { nearWords } from "../../grammar/parser/faults.ts";
import type { InEach, LanguageCode, Noun, Vocabulary, Wording } from "../../grammar/vocabulary.ts";
import { quotedList } from "../diagnostics/diagnostic.ts";
import { type Scalar, scalarsOf, wordOf } from "./data.ts";
import type { Named, SlotDefinition } from "./definitions.ts";
import { allEntries, type Loading, lookUp } from "./loading.ts";
import { badWording, isWellFormed, outlineOf, skeletonOf, slotNames, templateFor } from "./wordings.ts";

const shapeOf = (word: string | Noun): string =>
  outlineOf(typeof word === "string" ? word.replace(/<\d*>/g, "<>") : word.singular);

function withVerb(template: string, verb: string, language: LanguageCode): string {
  const [subject = ""] = SUBJECT.exec(template) ?? [];
  return `${subject}${verb} ${LANGUAGES[language].splitVerb(template.slice(subject.length))[1]}`.trim();
}

class SynonymLoader {
  private readonly taken = memoize((origin: Scalar["origin"]) => this.laterWords(origin));

  constructor(
    private readonly loading: Loading,
    private readonly vocabulary: Vocabulary,
  ) {}

  /** The words that mods of a pack define, in one language. Each outranks a synonym of that pack which is spelt the same. */
  private laterWords({ pack, language }: Scalar["origin"]): Set<string> {
    const { vocabulary } = this;
    const { definitions } = this.loading;
    const sees = definitions.layers.find(({ id }) => id === pack)?.sees;
    const later = <T>(words: ReadonlyMap<string, T>, table: ReadonlyMap<string, Named>): T[] =>
      [...words].flatMap(([id, word]) => (sees?.has(table.get(id)?.written?.origin.pack ?? pack) ? [] : [word]));
    const nouns = (["kinds", "zones", "properties"] as const).flatMap((table) =>
      later<{ noun: InEach<Noun> }>(vocabulary[table], definitions[table]).map(({ noun }) => noun[language]),
    );
    const wordings = [
      ...later(vocabulary.verbs, definitions.verbs).flatMap((verb) => verb.wordings),
      ...later(vocabulary.terms, definitions.terms).map(({ wording }) => wording),
      ...later(vocabulary.keywords, definitions.keywords).map(({ wording }) => wording),
    ];
    return new Set([...nouns, ...wordings.map((wording) => wording[language].template)].map(shapeOf));
  }

  /** The vocabulary is still being made, so its words may yet be added to. */
  private extend<T extends string | Noun>(
    words: InEach<{ readonly also?: readonly T[] }>,
    { origin }: Scalar,
    synonyms: readonly T[],
  ): void {
    const { language } = origin;
    const taken = this.taken(origin);
    const also = [...(words[language].also ?? []), ...synonyms.filter((each) => !taken.has(shapeOf(each)))];
    Object.assign(words, { [language]: { ...words[language], also } });
  }

  private isNamed(key: Scalar, wording: InEach<Wording>, slots: readonly SlotDefinition[]): boolean {
    // Matching the slots is slow, and most wordings differ in their other words.
    const skeleton = skeletonOf(wordOf(key));
    if (!Object.values(wording).some(({ template }) => skeletonOf(template) === skeleton)) return false;
    const template = templateFor(this.loading.definitions, key, slots);
    return (
      template !== undefined && Object.values(wording).some((each) => outlineOf(each.template) === outlineOf(template))
    );
  }

  /** A synonym may leave out a number. */
  private template(written: Scalar, key: Scalar, slots: readonly SlotDefinition[]): string[] {
    const loose = slots.map((slot) => (slot.sort === "number" ? { ...slot, optional: true } : slot));
    const template = templateFor(this.loading.definitions, written, loose);
    const names = slotNames(slots) ?? "<>";
    return template === undefined
      ? (this.loading.reporter.add("slots-differ", written, { wording: wordOf(key), slots: names }) ?? [])
      : [template];
  }

  /** A synonym with no verb is an order to you, with a sign before its number. */
  private signed(written: Scalar, slots: readonly SlotDefinition[], own: string): string[] {
    const template = templateFor(this.loading.definitions, written, slots) ?? "";
    const first = slots[Number(/<(\d+)>/.exec(template)?.[1])];
    if (SIGNED.test(template) && first?.sort === "number" && !SUBJECT.test(own)) return [template];
    const reason = {
      en: "it must start with a verb or, for a verb that has no subject, with a sign and its number",
      fr: "elle doit commencer par un verbe ou, pour un verbe sans sujet, par un signe et son nombre",
    };
    return badWording(this.loading, written, reason, "+<N> coin(s)") ?? [];
  }

  private noun(key: Scalar): InEach<Noun> | undefined {
    const tables = ["kinds", "zones", "properties"] as const;
    return tables.flatMap(
      (table) => this.vocabulary[table].get(lookUp(this.loading.definitions, table, key) ?? "")?.noun ?? [],
    )[0];
  }

  private addToVerb(key: Scalar, synonyms: readonly Scalar[], language: LanguageCode): boolean {
    const verbs = [...this.vocabulary.verbs.values()];
    for (const { id, core, wordings } of [
      ...verbs.filter((verb) => !verb.core),
      ...verbs.filter((verb) => verb.core),
    ]) {
      const slots = this.loading.definitions.verbs.get(id)?.slots ?? [];
      // A core verb is named by its verb alone.
      const wording = wordings.find((each) =>
        core
          ? Object.entries(each).some(
              ([code, { template }]) =>
                LANGUAGES[code as LanguageCode].splitVerb(template.replace(SUBJECT, ""))[0] === wordOf(key),
            )
          : this.isNamed(key, each, slots),
      );
      if (!wording) continue;
      const own = wording[language].template;
      const templates = synonyms.flatMap((written) => {
        if (wordOf(written).endsWith(",") && SUBJECT.test(own)) return wordOf(written);
        if (!/^[\p{L}(<]/u.test(wordOf(written))) return this.signed(written, slots, own);
        if (!written.text.includes("<"))
          return own.includes("<") ? withVerb(own, wordOf(written), language) : wordOf(written);
        const found = this.template(written, key, slots);
        const reason = {
          en: "it must have the subject of the wording that it stands for",
          fr: "elle doit avoir le sujet de la formulation qu'elle remplace",
        };
        return found.every((each) => SUBJECT.exec(each)?.[1] === SUBJECT.exec(own)?.[1])
          ? found
          : (badWording(this.loading, written, reason, wordOf(key)) ?? []);
      });
      this.extend(wording, key, templates);
      return true;
    }
    return false;
  }

  private addToTerm(key: Scalar, synonyms: readonly Scalar[]): boolean {
    for (const { id, wording } of this.vocabulary.terms.values()) {
      const slots = this.loading.definitions.terms.get(id)?.slots ?? [];
      if (!this.isNamed(key, wording, slots)) continue;
      const isNoun = (written: Scalar): boolean => slots.length === 1 && !written.text.includes("<");
      this.extend(
        wording,
        key,
        synonyms.flatMap((written) => (isNoun(written) ? wordOf(written) : this.template(written, key, slots))),
      );
      return true;
    }
    return false;
  }

  private addToKeyword(key: Scalar, synonyms: readonly Scalar[]): boolean {
    for (const { id, wording } of this.vocabulary.keywords.values()) {
      const slots = this.loading.definitions.keywords.get(id)?.slots ?? [];
      if (!this.isNamed(key, wording, slots)) continue;
      const indexOf = (name: string): number => slots.findIndex((slot) => slot.name === name);
      const slotOf = (name: string): string => (/^[A-Z]$/.test(name) ? String(Math.max(0, indexOf(name))) : "");
      const reason = { en: "it lacks a number of its keyword", fr: "il lui manque un nombre de son mot-clé" };
      const isWhole = (written: Scalar): boolean => slots.every(({ name }) => written.text.includes(`<${name}>`));
      const templates = synonyms.flatMap((written) =>
        isWhole(written)
          ? wordOf(written).replace(/<([^<>]*)>/g, (_, name: string) => `<${slotOf(name)}>`)
          : (badWording(this.loading, written, reason, wordOf(key)) ?? []),
      );
      this.extend(wording, key, templates);
      return true;
    }
    return false;
  }

  private reportUnknown(key: Scalar): void {
    const { kinds, zones, properties, verbs, terms, keywords } = this.vocabulary;
    const known = [kinds, zones, properties, verbs, terms, keywords].flatMap((table) => [...table.keys()]);
    const near = quotedList(nearWords(wordOf(key), known).slice(0, 1));
    this.loading.reporter.add("unknown-name", key, { sort: { en: "word", fr: "mot" }, name: wordOf(key), near });
  }

  add(key: Scalar, written: readonly Scalar[]): void {
    const { language } = key.origin;
    const synonyms = written.filter((each) =>
      isWellFormed(this.loading, { ...each, text: each.text.replace(/,\s*$/, "") }),
    );
    const noun = key.text.includes("<") ? undefined : this.noun(key);
    const nouns = (): Noun[] => synonyms.map((each) => LANGUAGES[language].noun(wordOf(each)));
    if (noun) this.extend(noun, key, nouns());
    else if (
      !this.addToKeyword(key, synonyms) &&
      !this.addToTerm(key, synonyms) &&
      !this.addToVerb(key, synonyms, language)
    )
      this.reportUnknown(key);
  }
}

export function addSynonyms(loading: Loading, vocabulary: Vocabulary, packs: ReadonlySet<string> | undefined): void {
  const loader = new SynonymLoader(loading, vocabulary);
  for (const { key, value } of allEntries(loading, "synonyms"))
    if (!packs || packs.has(key.origin.pack)) loader.add(key, scalarsOf(value));
}
