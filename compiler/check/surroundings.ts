// The context in which a passage is read and checked, and the standard wording of one checked sentence.
import type { Lexicon } from "../../grammar/lexicon/lexicon.ts";
import { CATEGORY_OF } from "../../grammar/parser/text.ts";
import { printPhrase, printText } from "../../grammar/printer/text.ts";
import type { Node, TextSort } from "../../grammar/tree.ts";
import type { Scalar } from "../load/data.ts";
import type { Definitions } from "../load/definitions.ts";
import type { Words } from "./parse.ts";
import type { CheckedText } from "./text.ts";

/** All that reading and checking a passage needs, besides the passage. */
export interface Surroundings {
  readonly definitions: Definitions;
  readonly words: Words;
  /** The words of each piece of a text, where patches have added to it. */
  readonly wordsFor?: (piece: Scalar) => Words;
  /** The kind of the thing whose phase it belongs to. */
  readonly subjectKind?: string | undefined;
  /** The pack's texts, which the advice for a refused one quotes. */
  readonly texts?: ReadonlyMap<Scalar, CheckedText>;
}

export interface CheckedSentence {
  readonly node: Node;
  readonly sort: TextSort;
}

/** Without the lines under its colon. The limit of a slot is never printed, and gives nothing. */
export function printed({ node, sort }: CheckedSentence, lexicon: Lexicon): string | undefined {
  if (!printPhrase(node, CATEGORY_OF[sort], lexicon)) return undefined;
  return printText({ type: "block", lines: [[node]] }, sort, lexicon).split("\n")[0];
}
