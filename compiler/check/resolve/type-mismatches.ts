// Reports type mismatches, in the game's own words.

import type * as Any from "../../../grammar/any-tree.ts";
import { mismatchOf, type TypeMismatch } from "../../../grammar/typing.ts";
import { inEach } from "../../../grammar/vocabulary.ts";
import { listed } from "../../diagnostics/diagnostic.ts";
import { oneOfKind } from "../parse.ts";
import type { Scope } from "../scope.ts";

/** The first word of a phrase that is not in the part at fault: the verb, for an order. */
function headOf(scope: Scope, whole: Any.Node, part: Any.Node): string {
  const before = whole.span && part.span && scope.phrase({ span: { start: whole.span.start, end: part.span.start } });
  const after = whole.span && part.span && scope.phrase({ span: { start: part.span.end, end: whole.span.end } });
  return (before || after || scope.phrase(whole)).replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

export function reportMismatch(scope: Scope, whole: Any.Node, mismatch: TypeMismatch | undefined): void {
  if (!mismatch) return;
  const { words, vocabulary } = scope;
  const node = mismatch.node.span ? mismatch.node : whole;
  const found = "found" in mismatch ? oneOfKind(mismatch.found, words) : undefined;
  if (mismatch.problem === "slot")
    scope.report("wrong-target", node, {
      phrase: headOf(scope, whole, node),
      wanted: oneOfKind(mismatch.wanted, words),
      found,
    });
  else if (mismatch.problem === "property") {
    const property = vocabulary.properties.get(mismatch.property);
    const owners = listed(property?.owners.map((owner) => oneOfKind(owner, words)) ?? []);
    scope.report("no-such-property", node, {
      found,
      property: inEach((language) => property?.noun[language].singular ?? ""),
      owners,
    });
  } else
    scope.report(
      mismatch.problem === "qualifier"
        ? "cannot-describe"
        : mismatch.problem === "number"
          ? "not-a-number"
          : "wrong-value",
      node,
      { found },
    );
}

/** Reports a node whose parts do not fit each other, and gives it back. */
export function checkFit<const N extends Any.Node>(scope: Scope, node: N): N {
  reportMismatch(scope, node, mismatchOf(node, scope.vocabulary));
  return node;
}
