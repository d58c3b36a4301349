// The glossary: looks up how each language says a name that a pack defines.

import type { Language } from "../../grammar/language.ts";
import { LANGUAGES } from "../../grammar/languages.ts";
import { cached, memoize, memoizeByText } from "../../grammar/memo.ts";
import { type Forms, type InEach, inEach, type LanguageCode, type Noun } from "../../grammar/vocabulary.ts";
import { type Data, type Entry, isSet, type Scalar, scalar, wordOf } from "./data.ts";
import type { Named } from "./definitions.ts";

/** The vocabulary of each layer asks for the same nouns. */
export const parseNoun = memoizeByText(5000, (written, language: Language): Noun => language.noun(written));

function unitOf(written: string): readonly [string, string] {
  const [singular = "", plural = singular] = written.includes("/")
    ? written.split("/")
    : [written.replace(/\(\p{L}+\)/gu, ""), written.replace(/[()]/g, "")];
  return [singular.trim(), plural.trim()];
}

/** A noun, with what its glossary entry says of it besides its word. */
export function withDetails(noun: Noun, entry: Data | undefined): Noun {
  if (!entry) return { ...noun };
  const [plural, gender] = [scalar(entry, "plural"), scalar(entry, "gender")];
  const [unit, preposition] = [scalar(entry, "unit"), scalar(entry, "preposition")];
  return {
    ...noun,
    ...(plural && { plural: wordOf(plural) }),
    ...(gender && { feminine: gender.value === "f" }),
    ...(unit && { unit: unitOf(wordOf(unit)) }),
    ...(preposition && { preposition: wordOf(preposition) }),
    ...(isSet(entry, "aspirated") && { aspirated: true }),
    ...(isSet(entry, "article") && { article: true }),
  };
}

function asTyped(written: Scalar): Noun {
  const name = wordOf(written);
  const noun = parseNoun(name, LANGUAGES[written.origin.language]);
  return { singular: name, plural: noun.singular === name ? noun.plural : name };
}

/** The word of an entry. A spreadsheet's cell holds a card's name as it is printed, with no article to take off. */
export function nounOf(word: Scalar, language = word.origin.language): Noun {
  return word.file.sheet ? asTyped(word) : parseNoun(wordOf(word), LANGUAGES[language]);
}

const straightened = (key: string): string =>
  /’|[^\S ]| {2}/.test(key) ? key.replaceAll("’", "'").replace(/\s+/g, " ") : key;

export class Glossary {
  private readonly byKey = inEach(() => new Map<string, Entry[]>());

  constructor(
    readonly entries: readonly Entry[],
    /** The entries that something has looked up. */
    readonly used = new Set<Entry>(),
  ) {
    for (const entry of entries)
      cached(this.byKey[entry.key.origin.language], straightened(entry.name), () => []).push(entry);
  }

  /** The glossary as some packs know it. */
  readonly of = memoize((packs: ReadonlySet<string>): Glossary => {
    const entries = this.entries.filter(({ key }) => packs.has(key.origin.pack));
    return entries.length === this.entries.length ? this : new Glossary(entries, this.used);
  });

  /** Letter case counts: it tells a card called Guard from a property called guard. */
  entry(key: string, language: LanguageCode): Entry | undefined {
    return this.entriesFor(key, language).at(-1);
  }

  /** A mod's entry comes after the one that it replaces. */
  private entriesFor(key: string, language: LanguageCode): readonly Entry[] {
    const entries = this.byKey[language].get(straightened(key)) ?? [];
    for (const entry of entries) this.used.add(entry);
    return entries;
  }

  /** `fallback` is what each language says when the glossary has no entry. */
  noun(key: string, fallback: (language: LanguageCode) => Noun): InEach<Noun> {
    return inEach((language) => {
      const { value } = this.entry(key, language) ?? {};
      const word = scalar(value, "word");
      return withDetails(word ? nounOf(word, language) : fallback(language), value);
    });
  }

  commonNoun({ id, written }: Named): InEach<Noun> {
    const own = written?.origin.language ?? "en";
    const noun = parseNoun(written && idOf(written) === id ? wordOf(written) : id, LANGUAGES[own]);
    return this.noun(id, (language) => (language === own ? noun : { singular: noun.singular, plural: noun.plural }));
  }

  /** A name keeps every sign that it was typed with. */
  readonly properNoun = memoize((written: Scalar): InEach<Noun> => {
    const typed = asTyped(written);
    return this.noun(wordOf(written), () => typed);
  });

  adjective({ id, written }: Named): InEach<Forms> {
    return inEach((language) => {
      const word = scalar(this.entry(id, language)?.value, "word");
      if (word) return LANGUAGES[language].adjective(wordOf(word));
      return written?.origin.language === language ? LANGUAGES[language].adjective(wordOf(written)) : [id, id, id, id];
    });
  }

  /** A title or a note, which is printed and never read. */
  phrase(written: Scalar): InEach<string> {
    const text = written.text.trim();
    return inEach((language) => scalar(this.entry(text, language)?.value, "word")?.text.trim() ?? text);
  }

  /** What a property is called as a key or a section of a card, when that is not its noun. */
  heading(id: string, language: LanguageCode): string | undefined {
    return scalar(this.entry(id, language)?.value, "heading")?.text.trim();
  }

  /** Every way in which one language names a definition, the usual one first. */
  spellingsIn(id: string, code: LanguageCode): string[] {
    const language = LANGUAGES[code];
    // A parent's files still use the word that a mod has replaced.
    const all = this.entriesFor(id, code)
      .toReversed()
      .flatMap(({ value }) => {
        const [word, heading] = ["word", "heading"].map((key) => scalar(value, key)?.text.trim());
        const { singular, plural } = parseNoun(word ?? id, language);
        return [heading ?? [], word ? [singular, plural, ...language.adjective(word)] : []].flat();
      });
    return all.filter((spelling) => !/[(/]/.test(spelling));
  }
}

/** What a noun or an adjective is known by: its singular, without its article or its marks of agreement. */
export function idOf(written: Scalar): string {
  return parseNoun(wordOf(written), LANGUAGES[written.origin.language]).singular.replace(/(?<=\p{L})\(\p{L}+\)/gu, "");
}
