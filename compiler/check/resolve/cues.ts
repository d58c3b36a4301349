// Words that leave no trace in the tree, and yet tell what a sentence means: "already", "a single", a price's colon.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { isThings } from "../../../grammar/nodes.ts";
import { otherWordingsOf } from "../../../grammar/other-wordings.ts";
import type { Condition, Deed, Node, NodeOf, Predicate, Step } from "../../../grammar/tree.ts";
import { soleDeed } from "../parts.ts";
import type { Scope } from "../scope.ts";

export function says(scope: Scope, node: Pick<Node, "span">, list: "more" | "already" | "single"): boolean {
  const words = ` ${scope
    .typed(node)
    .map(({ key }) => key)
    .join(" ")} `;
  return Object.values(LANGUAGES).some((language) =>
    otherWordingsOf(language)[list].some((each) => words.includes(` ${each} `)),
  );
}

/** A thing keeps its kind and its name, so "was a spell" is "is a spell". */
export function inPresent(predicate: Predicate): Predicate {
  if (predicate.type === "same") delete predicate.past;
  return predicate;
}

/** Who holds a property may have just changed. */
export function settleTense({ subject, predicate }: NodeOf<"holds">): void {
  const sides = predicate.type === "same" ? [subject, predicate.things] : [];
  if (!sides.some(({ type }) => type === "possession")) inPresent(predicate);
}

/** "Stun an enemy. If it is already stunned" asks how things were before that. */
export function lookBackIfAlready(scope: Scope, condition: Condition, previous: Step | undefined): void {
  if (condition.type !== "holds" || !soleDeed(previous) || !says(scope, condition, "already")) return;
  const { predicate } = condition;
  if (predicate.type === "is" || predicate.type === "same") predicate.past = true;
}

/** A sum takes in all its events, whichever thing each was about. */
export function warnIfSummedOverAll(scope: Scope, { action, within, total }: Deed): void {
  if (within === undefined && !total) return;
  const single = action.args.find((arg) => arg?.type === "selection" && says(scope, arg, "single"));
  if (single) scope.surprising(single, "summedOverAll");
}

const PRICES: ReadonlySet<string> = new Set(["pay", "discard", "exile", "exhaust", "lose"]);

/** Among rules, "Discard a card: gain 1 mana" is a trigger. A reader takes it for a price. */
export function warnIfLikePrice(scope: Scope, { event, body, span }: NodeOf<"trigger">): void {
  if (event.type !== "deed" || event.subject.type !== "you" || !span || event.span?.start !== span.start) return;
  const { action, subject } = event;
  const opensWithVerb = ![subject, ...action.args.filter(isThings)].some(
    (each) => each.span?.start === span.start && each.span.end !== event.span?.end,
  );
  const isPrice = scope.vocabulary.verbs.get(action.verb)?.senses?.some((sense) => PRICES.has(sense));
  const between = scope.text.written.text.slice(event.span.end, body.span?.start);
  if (opensWithVerb && isPrice && between.includes(":")) scope.surprising(event, "notAPrice");
}
