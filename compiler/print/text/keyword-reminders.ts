// The reminder text of a keyword, with the numbers of one use filled in.
import { linesToText, plainText, printLines, printPhrase } from "../../../grammar/printer/text.ts";
import type { Block, KeywordUse } from "../../../grammar/tree.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import { piecesOf } from "../../load/patches/joined.ts";
import { freeWordsIn, isStandard, proseLines } from "./prose.ts";

/** Copies a tree, replacing each letter (N, X) by the amount given for it. */
function withAmounts(tree: unknown, amounts: ReadonlyMap<unknown, unknown>): unknown {
  if (Array.isArray(tree)) return tree.map((item) => withAmounts(item, amounts));
  if (typeof tree !== "object" || tree === null || !("type" in tree)) return tree;
  if (tree.type === "letter" && "letter" in tree && amounts.has(tree.letter)) return amounts.get(tree.letter);
  return Object.fromEntries(Object.entries(tree).map(([key, value]) => [key, withAmounts(value, amounts)]));
}

/** "1 card(s)" and "2 card(s)" in free words become "1 card" and "2 cards". */
function withPlurals(text: string, isPlural: (count: number) => boolean): string {
  let count = 2;
  return text.replace(/(\d+)|(?<=\p{L})\((\p{Ll}{1,3})\)/gu, (found, digits?: string, ending = "") => {
    count = Number(digits ?? count);
    return digits ? found : isPlural(count) ? ending : "";
  });
}

export function keywordReminder(pack: CheckedPack, use: KeywordUse, language: LanguageCode): string {
  const { means, slots = [] } = pack.definitions.keywords.get(use.keyword) ?? {};
  if (!means) return "";
  const lexicon = pack.lexicons[language];
  const amounts = new Map(slots.map(({ name }, index) => [name, use.args[index]]));
  const isFree = !isStandard(pack) && piecesOf(means.written).some((piece) => freeWordsIn(piece, language));
  // Printing the filled-in tree makes words agree with the numbers. Free words have no tree, so their text is edited.
  if (slots.length > 0 && !isFree) {
    const block = withAmounts(checked(pack, means).block, amounts) as Block;
    return linesToText(printLines(block, "rules", lexicon)).replace(/\s*\n\s*/g, " ");
  }
  const text = linesToText(proseLines(pack, means, language))
    .replace(/\s*\n\s*/g, " ")
    .replace(/(?<![\p{L}\p{N}])[B-Z](?![\p{L}\p{N}'’])/gu, (letter) => {
      const amount = amounts.get(letter);
      return amount ? plainText(printPhrase(amount, "amount", lexicon) ?? []) : letter;
    });
  return withPlurals(text, lexicon.language.isPlural);
}
