// Parts that do not fit each other, in the game's words.
import type { Node } from "../../grammar/tree.ts";
import { type Misfit, misfitOf } from "../../grammar/typing.ts";
import { inEach } from "../../grammar/vocabulary.ts";
import { listed } from "../diagnostics/diagnostic.ts";
import { oneOfKind } from "./parse.ts";
import type { Scope } from "./scope.ts";

/** The first word of a phrase that is not in the part at fault: the verb, for an order. */
function headOf(scope: Scope, whole: Node, part: Node): string {
  const before = whole.span && part.span && scope.phrase({ span: { start: whole.span.start, end: part.span.start } });
  const after = whole.span && part.span && scope.phrase({ span: { start: part.span.end, end: whole.span.end } });
  return (before || after || scope.phrase(whole)).replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
}

export function reportMisfit(scope: Scope, whole: Node, misfit: Misfit | undefined): void {
  if (!misfit) return;
  const { words, vocabulary } = scope;
  const node = misfit.node.span ? misfit.node : whole;
  const found = "found" in misfit ? oneOfKind(misfit.found, words) : undefined;
  if (misfit.problem === "slot")
    scope.report("wrong-target", node, {
      phrase: headOf(scope, whole, node),
      wanted: oneOfKind(misfit.wanted, words),
      found,
    });
  else if (misfit.problem === "property") {
    const property = vocabulary.properties.get(misfit.property);
    const owners = listed(property?.owners.map((owner) => oneOfKind(owner, words)) ?? []);
    scope.report("no-such-property", node, {
      found,
      property: inEach((language) => property?.noun[language].singular ?? ""),
      owners,
    });
  } else
    scope.report(
      misfit.problem === "qualifier" ? "cannot-describe" : misfit.problem === "number" ? "not-a-number" : "wrong-value",
      node,
      { found },
    );
}

export function checkFit(scope: Scope, node: Node): void {
  reportMisfit(scope, node, misfitOf(node, scope.vocabulary));
}
