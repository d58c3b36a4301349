// The reminder text of a keyword, with the numbers of one use filled in.
import { mapChildren } from "../../../grammar/nodes.ts";
import { linesToText, plainText, printLines, printPhrase } from "../../../grammar/printer/text.ts";
import type { Block, KeywordUse, Node } from "../../../grammar/tree.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import { piecesOf } from "../../load/patches/joined.ts";
import { freeWordsIn, isStandard, proseLines } from "./prose.ts";

/** A tree with each letter (N, X) replaced by the amount given for it. */
function withAmounts(node: Node, amounts: ReadonlyMap<unknown, unknown>): Node {
  if (node.type === "letter" && amounts.has(node.letter)) return amounts.get(node.letter) as Node;
  return mapChildren(node, (child) => withAmounts(child, amounts));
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
    const block = withAmounts(checked(pack, means).block as Block, amounts) as Block;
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
