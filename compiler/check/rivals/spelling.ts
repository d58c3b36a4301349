// Words a reading as a sentence that can be pasted: it is printed, put in its text, and read back.

import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { copyOf, instructionsOf, nodesOf, replaced, rewritten } from "../../../grammar/nodes.ts";
import { inCanonicalOrder } from "../../../grammar/parser/readings.ts";
import { CATEGORY_OF } from "../../../grammar/parser/text.ts";
import { printPhrase, printText } from "../../../grammar/printer/text.ts";
import type { Block, Node, Step, Variable } from "../../../grammar/tree.ts";
import type { Scalar } from "../../load/data.ts";
import type { Prose } from "../../load/definitions.ts";
import { joinedBy } from "../parts.ts";
import type { Scope } from "../scope.ts";
import type { CheckedSentence } from "../surroundings.ts";
import { type Doubt, originOf, referencesIn } from "./doubt.ts";
import { doubtsIn, sentencesIn, withDoubtsMarked } from "./finding.ts";
import { typedSurface } from "./surfaces.ts";

/** Reads and checks another text in place of one. It gives nothing if that has an error. */
export type Reread = (written: Scalar) => Block<Node> | undefined;

/** A sentence in its checked text. */
export interface Reading extends Prose {
  readonly block: Block<Node>;
  readonly sentence: CheckedSentence;
}

/** Each doubt of a sentence has its own rewordings to try, so their combinations must be bounded. */
const MOST_READINGS = 100;

/** These follow from the rest of a tree, or only say how it is worded. */
const DERIVED: ReadonlySet<string> = new Set([
  "span",
  "apart",
  "contested",
  "pronoun",
  "reflexive",
  "early",
  "own",
  "whole",
  "taken",
  "they",
]);

/** A text's meaning, to compare. Only the things that it speaks of again are numbered. */
function meaningOf(block: Block<Node>, { vocabulary }: Scope): string {
  const used = new Set(referencesIn(block as Block));
  const numbered: Variable[] = [];
  const numberOf = (variable: Variable): number | undefined => {
    if (!used.has(variable)) return undefined;
    return numbered.includes(variable) ? numbered.indexOf(variable) : numbered.push(variable) - 1;
  };
  return JSON.stringify(block, (key, value: unknown) => {
    if (DERIVED.has(key)) return undefined;
    if (typeof value !== "object" || value === null) return value;
    if (key === "variable" || key === "gives") return numberOf(originOf(value as Variable));
    if (Array.isArray(value)) {
      const items = value.slice(0, value.findLastIndex((item) => item !== undefined) + 1);
      return key === "qualifiers" ? inCanonicalOrder(items, vocabulary) : items;
    }
    const node = value as Node;
    if (node.type === "sequence") return instructionsOf(node);
    const isReference = node.type === "this" || node.type === "that";
    const fields = Object.entries(node).filter(([field]) => !(isReference && field === "kind"));
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

/** "And" cannot join what "then" has joined without parentheses, and the two run alike. */
function untangled(sentence: Node): Node {
  const isThen = (node: Node): boolean => node.type === "sequence" && node.joiner === "then";
  const tangled = nodesOf(sentence).find(
    (node) => node.type === "sequence" && (isThen(node.first) || (!isThen(node) && isThen(node.second))),
  );
  if (!tangled) return sentence;
  return untangled(replaced(sentence, tangled, joinedBy("then", instructionsOf(tangled as Step))));
}

/** A pronoun that has been moved may no longer find its noun, and that noun may have to say « -ci » or « -là ». */
function withNouns(sentence: Node, isContested: boolean): Node {
  return rewritten(sentence, (node) => {
    const isTold = isContested && (node.type === "this" || (node.type === "that" && !node.plural));
    return { ...node, ...("pronoun" in node && { pronoun: undefined }), ...(isTold && { contested: true }) } as Node;
  });
}

export class Speller {
  private budget = MOST_READINGS;

  constructor(
    private readonly scope: Scope,
    private readonly reread: Reread,
    private readonly lexicon: Lexicon,
  ) {}

  /** The reading that is played, in parentheses if no rewording has it. */
  taken(reading: Reading, doubt: Doubt): string | undefined {
    const { node } = reading.sentence;
    const most = this.doubtsOf(reading).length - 1;
    const trees = doubt.taken.map((rewrite) => replaced(node, ...rewrite));
    return this.first(reading, doubt.bracket ? [...trees, node] : trees, most);
  }

  other(reading: Reading, doubt: Doubt): string | undefined {
    const trees = doubt.other.map((rewrite) => replaced(reading.sentence.node, ...rewrite));
    return this.first(reading, trees, Infinity);
  }

  private doubtsOf({ written, sentence }: Reading): Doubt[] {
    return doubtsIn(sentence, this.scope, typedSurface(written, sentence.node, this.scope.words));
  }

  /** The first tree that reads back with at most so many doubts, each of which is then settled as it is played. */
  private first(reading: Reading, trees: readonly Node[], most: number): string | undefined {
    for (const [tree, text] of this.spellings(reading, trees)) {
      if (this.budget-- <= 0) break;
      const next = this.readBack(reading, tree, text);
      const doubts = next ? this.doubtsOf(next) : [];
      const [doubt] = doubts;
      const settled = !next || doubts.length > most ? undefined : doubt ? this.taken(next, doubt) : text;
      if (settled !== undefined) return settled;
    }
    return undefined;
  }

  /** First with no parentheses, then with those that it needs. The lines under a colon are left out. */
  private *spellings({ sentence: { sort } }: Reading, trees: readonly Node[]): Generator<[Node, string]> {
    const drafts = trees
      .map((tree) => untangled(copyOf(tree)))
      .flatMap((tree) => [tree, withNouns(tree, false), withNouns(tree, true)]);
    const seen = new Set<string>();
    for (const unchecked of [true, false]) {
      for (const node of drafts) {
        if (!printPhrase(node, CATEGORY_OF[sort], this.lexicon)) continue;
        const marked = unchecked ? node : withDoubtsMarked(node, [{ node, sort }], this.scope);
        const [text = ""] = printText({ type: "block", lines: [[marked]] }, sort, this.lexicon, { unchecked }).split(
          "\n",
        );
        if (seen.has(text) || (unchecked && text.includes("("))) continue;
        seen.add(text);
        yield [node, text];
      }
    }
  }

  private readBack(reading: Reading, tree: Node, spelling: string): Reading | undefined {
    const { sort, block, sentence } = reading;
    const { text: old, origin } = reading.written;
    const { start = 0, end = old.length } = sentence.node.span ?? {};
    const text = old.slice(0, start) + spelling.replace(/\.$/, "") + old.slice(end);
    const written: Scalar = { type: "scalar", text, origin, file: { path: "", text }, start: 0, end: text.length };
    const read = this.reread(written);
    const meant = meaningOf(replaced(block, sentence.node, tree), this.scope);
    if (!read || meaningOf(read, this.scope) !== meant) return undefined;
    const index = sentencesIn(block, sort).findIndex(({ node }) => node === sentence.node);
    return { sort, written, block: read, sentence: sentencesIn(read, sort)[index] as CheckedSentence };
  }
}
