// Which words follow which in a pack's own texts. Those come first in a list that may hold a hundred.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { lex } from "../../../grammar/words.ts";
import { cardPassages, passagesOf } from "../../check/passages.ts";
import type { Definitions } from "../../load/definitions.ts";

const MOST_TEXTS = 400;

/** By the kinds of a pack, which no edit of a card changes. */
const known = new WeakMap<Definitions["kinds"], Map<string, Bigrams>>();

export class Bigrams {
  private readonly counts = new Map<string, number>();

  private constructor(definitions: Definitions, { language }: Lexicon) {
    const inLanguage = (passages: ReturnType<typeof passagesOf>): (typeof passages)[number]["texts"] =>
      passages.flatMap(({ texts }) => texts).filter(({ written }) => written.origin.language === language.code);
    const ofCards = inLanguage([...definitions.cards.values()].flatMap(cardPassages));
    for (const { sort, written } of (ofCards.length > 0 ? ofCards : inLanguage(passagesOf(definitions))).slice(
      -MOST_TEXTS,
    )) {
      const keys = lex(written.text, language).map(({ key }) => key);
      for (const [at, key] of keys.entries()) {
        const before = at === 0 || keys[at - 1] === "." ? sort : keys[at - 1];
        for (const run of [key, `${key} ${keys[at + 1]}`])
          this.counts.set(`${before} ${run}`, (this.counts.get(`${before} ${run}`) ?? 0) + 1);
      }
    }
  }

  static of(definitions: Definitions, lexicon: Lexicon): Bigrams {
    const byLanguage = known.get(definitions.kinds) ?? new Map<string, Bigrams>();
    const bigrams = byLanguage.get(lexicon.language.code) ?? new Bigrams(definitions, lexicon);
    known.set(definitions.kinds, byLanguage.set(lexicon.language.code, bigrams));
    return bigrams;
  }

  /** `before` is the key of the last word, or the sort of the text at the start of a sentence. */
  uses(before: string, keys: readonly string[]): number {
    return this.counts.get(`${before} ${keys.slice(0, 2).join(" ")}`) ?? 0;
  }
}
