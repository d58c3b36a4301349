// Reads and checks a passage apart from its pack, to know whether a sentence may be shown as an example.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import { CATEGORY_OF } from "../../../grammar/parser/text.ts";
import { printPhrase, printText } from "../../../grammar/printer/text.ts";
import type { Block, Node, TextSort } from "../../../grammar/tree.ts";
import { type Diagnostic, Reporter } from "../../diagnostics/diagnostic.ts";
import type { Scalar } from "../../load/data.ts";
import type { Definitions } from "../../load/definitions.ts";
import { parsePassage, type Words } from "../parse.ts";
import type { Passage } from "../passages.ts";
import { checkPassage } from "../text.ts";

/** All that reading and checking a passage needs, besides the passage. */
export interface Surroundings {
  readonly definitions: Definitions;
  readonly words: Words;
  /** The words of each piece of a text, where patches have added to it. */
  readonly wordsFor?: (piece: Scalar) => Words;
  /** The kind of the thing whose phase it belongs to. */
  readonly subjectKind?: string | undefined;
}

export interface CheckedSentence {
  readonly node: Node;
  readonly sort: TextSort;
}

export interface Trial {
  /** Those of its last text, with those under its colons. */
  readonly sentences: readonly CheckedSentence[];
  readonly diagnostics: readonly Diagnostic[];
}

export function tryPassage(passage: Passage, { definitions, words, wordsFor, subjectKind }: Surroundings): Trial {
  const reporter = new Reporter();
  const parsed = parsePassage(passage, words, reporter, wordsFor);
  // After a sentence that cannot be read the checker lets some mistakes pass, which an example must not have.
  const texts = parsed.texts.map((text) => ({ ...text, partial: false }));
  const last = checkPassage({ ...parsed, texts }, definitions, reporter, subjectKind).at(-1);
  const blocks = last ? nodesOf(last.block as Block).filter((node) => node.type === "block") : [];
  const sentences = blocks.flatMap((block) =>
    block.lines.flat().map((node) => ({ node, sort: last && block === last.block ? last.sort : "effect" })),
  );
  return { sentences, diagnostics: reporter.diagnostics };
}

/** Without the lines under its colon. The limit of a slot is never printed, and gives nothing. */
export function printed({ node, sort }: CheckedSentence, lexicon: Lexicon): string | undefined {
  if (!printPhrase(node, CATEGORY_OF[sort], lexicon)) return undefined;
  return printText({ type: "block", lines: [[node]] }, sort, lexicon).split("\n")[0];
}
