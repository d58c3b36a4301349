// What a pack's verbs and terms mean. A text may be checked before theirs are, so these trees are only parsed.

import { nodesOf } from "../../../grammar/nodes.ts";
import { readText } from "../../../grammar/parser/text.ts";
import type { Block, Node } from "../../../grammar/tree.ts";
import { lineageOf, type Prose, type SlotDefinition } from "../../load/definitions.ts";
import type { Scope } from "../scope.ts";

export function sentencesOf(scope: Scope, prose: Prose | undefined, slots: readonly SlotDefinition[] = []): Node[] {
  if (!prose) return [];
  const { text, origin } = prose.written;
  const labels = new Set(slots.flatMap(({ sort, name }) => (sort === "things" && name) || []));
  return (readText(text, prose.sort, scope.words.lexicons, origin.language, labels).block as Block<Node>).lines.flat();
}

/** Some nodes, those under them, and those of the terms that they use. */
export function unfolded(scope: Scope, nodes: readonly Node[], seen = new Set<string>()): Node[] {
  return nodes.flatMap(nodesOf).flatMap((node) => {
    if (node.type !== "term" || seen.has(node.term)) return node;
    const term = scope.definitions.terms.get(node.term);
    return [node, ...unfolded(scope, sentencesOf(scope, term?.meaning, term?.slots), seen.add(node.term))];
  });
}

export function foundIn({ definitions }: Scope, kind: string): string[] {
  return lineageOf(definitions, kind).flatMap((id) => definitions.kinds.get(id)?.foundIn ?? []);
}
