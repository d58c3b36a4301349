// Counts which words follow which in a pack's own texts, so that the usual ones come first in a list.
import type { Language } from "../../../grammar/language.ts";
import { cached, memoize } from "../../../grammar/memo.ts";
import { lex } from "../../../grammar/words.ts";
import { cardPassages, type Passage, passagesOf } from "../../check/passages.ts";
import type { Definitions, Prose } from "../../load/definitions.ts";

const MOST_TEXTS = 400;

/** By the kinds of a pack, which no edit of a card changes. */
const tables = memoize((_: Definitions["kinds"]) => new Map<Language, Map<string, number>>());

/** The counts of each two and three keys, joined by spaces. The sort of a text stands before each of its sentences. */
export function bigramsOf(definitions: Definitions, language: Language): ReadonlyMap<string, number> {
  return cached(tables(definitions.kinds), language, () => {
    const inLanguage = (passages: readonly Passage[]): Prose[] =>
      passages.flatMap(({ texts }) => texts).filter(({ written }) => written.origin.language === language.code);
    const ofCards = inLanguage([...definitions.cards.values()].flatMap(cardPassages));
    const texts = ofCards.length > 0 ? ofCards : inLanguage(passagesOf(definitions));
    const counts = new Map<string, number>();
    for (const { sort, written } of texts.slice(-MOST_TEXTS)) {
      const keys = lex(written.text, language).map(({ key }) => key);
      for (const [at, key] of keys.entries()) {
        const pair = `${at === 0 || keys[at - 1] === "." ? sort : keys[at - 1]} ${key}`;
        for (const run of [pair, `${pair} ${keys[at + 1]}`]) counts.set(run, (counts.get(run) ?? 0) + 1);
      }
    }
    return counts;
  });
}
