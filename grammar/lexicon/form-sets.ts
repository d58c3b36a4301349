// Sets of forms, indexed by category. A grammar is a list of them, so a pack and its mods share those of their common verbs.
import type { Language } from "../language.ts";
import { BoundedMap, cached, memoize } from "../memo.ts";
import type { Part } from "../template.ts";
import type { VerbWord, Vocabulary } from "../vocabulary.ts";
import type { IsFeminine } from "./counted-verbs.ts";
import { changed, type Form, withClitics } from "./forms.ts";
import type { Placed } from "./pack-forms.ts";

export class FormSet {
  readonly forms = new Map<string, Form[]>();
  /** Each distinct word and verb of its forms. */
  readonly parts: readonly Part[];

  constructor(placed: readonly Placed[], language: Language) {
    const parts = new Set<Part>();
    const addClitics = (form: Form): Form[] => withClitics(form, language);
    for (const { 0: category, 1: plain } of placed) {
      const forms = cached(this.forms, category, () => []);
      if (language.dative === undefined) forms.push(plain);
      else forms.push(...changed(plain, addClitics));
      for (const part of plain.parts) if (part.part !== "slot") parts.add(part);
    }
    this.parts = [...parts];
  }
}

/** Where a word was written, and the texts of its slots, do not affect its forms. */
const IGNORED: ReadonlySet<string> = new Set(["written", "limit", "limited", "fallback"]);

/** A text that is the same for two words, or two parts of a vocabulary, only if they have the same forms. */
export const contentKey = memoize((value: object): string =>
  JSON.stringify(value, (field, inner: unknown) =>
    IGNORED.has(field) ? undefined : inner instanceof Map ? [...inner.values()] : inner,
  ),
);

const feminineNouns = memoize(({ kinds, properties }: Vocabulary): ReadonlySet<string> => {
  const nouns = [...kinds.values(), ...properties.values()].flatMap(({ noun }) => Object.entries(noun));
  return new Set(nouns.flatMap(([code, { feminine, singular }]) => (feminine ? `${code} ${singular}` : [])));
});

const MOST_SHARED = 1000;
/** Each set comes with the genders that it was built with. */
const shared = new BoundedMap<{ readonly set: FormSet; readonly genders: ReadonlyMap<string, boolean> }>(MOST_SHARED);

/** The forms that `make` gives for a verb. They are built once for all vocabularies that have the same verb. */
export function sharedForms(
  name: string,
  verb: VerbWord,
  vocabulary: Vocabulary,
  language: Language,
  make: (isFeminine: IsFeminine) => readonly Placed[],
): FormSet {
  const isFeminine: IsFeminine = (word) => feminineNouns(vocabulary).has(`${language.code} ${word}`);
  const key = `${language.code} ${name} ${contentKey(verb)}`;
  const known = shared.get(key);
  if (known && [...known.genders].every(([word, was]) => isFeminine(word) === was)) return known.set;
  const genders = new Map<string, boolean>();
  const set = new FormSet(
    make((word) => cached(genders, word, isFeminine)),
    language,
  );
  shared.set(key, { set, genders });
  return set;
}
