// What a verb or a term is defined with. A text may be checked before they are, so they are read apart.

import { memoize } from "../../grammar/memo.ts";
import { nodesOf } from "../../grammar/nodes.ts";
import { readText } from "../../grammar/parser/text.ts";
import type { Action, Node, NodeOf } from "../../grammar/tree.ts";
import type { Vocabulary } from "../../grammar/vocabulary.ts";
import type { Prose, VerbDefinition } from "../load/definitions.ts";
import type { Words } from "./parse.ts";
import type { Scope } from "./scope.ts";

/** For each layer's words, so that a reading does not depend on which text asked for it first. */
const knownWith = memoize((_: Vocabulary["verbs"]) => new WeakMap<Prose, readonly Node[]>());

function nodesRead({ lexicons, vocabulary }: Words, prose: Prose | undefined): readonly Node[] {
  if (!prose) return [];
  const { text, origin } = prose.written;
  const known = knownWith(vocabulary.verbs);
  const nodes = known.get(prose) ?? nodesOf(readText(text, prose.sort, lexicons, origin.language).block as Node);
  known.set(prose, nodes);
  return nodes;
}

/** The nodes of a phrase, and those of the terms that it is defined with, however deep. */
export function throughTerms({ definitions, words }: Scope, phrase: Node): Node[] {
  const nodes = new Set(nodesOf(phrase));
  for (const node of nodes)
    if (node.type === "term")
      for (const inner of nodesRead(words, definitions.terms.get(node.term)?.meaning)) nodes.add(inner);
  return [...nodes];
}

/** The nodes of a term's own definition. */
export function meaningOfTerm({ definitions, words }: Scope, term: string): readonly Node[] {
  return nodesRead(words, definitions.terms.get(term)?.meaning);
}

/** A verb, and those that its body may order, however deep. */
export function verbsUnder({ definitions, words }: Scope, verb: string): Set<string> {
  const reached = new Set([verb]);
  for (const each of reached) {
    const nodes = nodesRead(words, definitions.verbs.get(each)?.does);
    const spoken = nodes.flatMap((node) => ("action" in node ? node.action : []));
    for (const node of nodes) if (node.type === "action" && !spoken.includes(node)) reached.add(node.verb);
  }
  return reached;
}

/** Whether an order, or a verb under it, sets or clears a flag. */
export function mayWrite(scope: Scope, order: Action, flag: string): boolean {
  const bodies = [...verbsUnder(scope, order.verb)].flatMap((verb) =>
    nodesRead(scope.words, scope.definitions.verbs.get(verb)?.does),
  );
  return [order, ...bodies].some(
    (node) => node.type === "action" && node.args.some((arg) => arg?.type === "flag" && arg.flag === flag),
  );
}

/** The pack's verb that does nothing but set a flag on its one thing. */
export function verbThatSets({ definitions, words }: Scope, flag: NodeOf<"flag">): string | undefined {
  const sets = ({ slots, does, requires }: VerbDefinition): boolean => {
    const [, order, , written, more] = slots.length === 1 && !requires ? nodesRead(words, does) : [];
    const isMake = order?.type === "action" && order.verb === "make" && !more;
    return isMake && written?.type === "flag" && written.flag === flag.flag && written.negated === flag.negated;
  };
  return [...definitions.verbs.values()].find(sets)?.id;
}
