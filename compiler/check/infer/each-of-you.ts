// "You each draw a card" is done by several players, and not by you alone.

import { select } from "../../../grammar/idioms/builders.ts";
import { copyOf, isPlural, isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Node, NodeOf, Step, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import type { Lexeme } from "../../../grammar/words.ts";
import { become, referenceTo, type Scope } from "../scope.ts";

const AFTER_YOU = ["each", "all", "both"];
const MODALS = ["may", "can", "must"];
const FLOATING = ["chacun", "chacune"];
const CLAUSE_ENDS = [undefined, ".", ",", ";", "and", "then", "et", "puis"];

/** Your half of an instruction that has been given twice still has its words. */
const corrected = new WeakSet<Node>();

/** The word that shares an instruction out among those whom it addresses. */
function sharingWord(scope: Scope, node: Step): Lexeme | undefined {
  const { span } = node;
  const { text } = scope.text.written;
  if (!span || !/each|all|both|chacun/i.test(text)) return undefined;
  const words = scope.typed({ span: { start: span.start, end: Math.min(text.length, span.end + 20) } });
  const objects = nodesOf(node.type === "by" ? node.body : node).filter(isThings);
  return words.find(({ key, start }, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    if (before && before.start >= span.end) return false;
    const opens =
      node.type === "by" &&
      (before?.end === node.subject.span?.end || (at === 2 && MODALS.includes(before?.key ?? "")));
    if (opens) return AFTER_YOU.includes(key);
    // In "deal 1 damage to 2 creatures each", it is the creatures.
    const isOfObject = node.type !== "by" && objects.some((each) => isPlural(each) && (each.span?.end ?? 0) <= start);
    const isFloating = FLOATING.includes(key)
      ? !/^d(e|es|u|')?$/.test(after?.key ?? "")
      : key === "each" && CLAUSE_ENDS.includes(after?.key);
    return isFloating && !isOfObject;
  });
}

/** An offer or a price is one player's, and cannot hold another subject. */
function isOffered(scope: Scope, node: Step): boolean {
  const holdsIt = (each: Node): boolean =>
    ["may", "price", "unless pays", "either"].includes(each.type) && nodesOf(each).includes(node);
  return nodesOf(scope.text.block as Node).some(holdsIt);
}

/** Makes "your hand" that of a player who is the subject. */
function asTheirs(step: Step, kind: string): Step {
  for (const each of nodesOf(step)) if (each.type === "you") become(each, { type: "that", kind });
  return step;
}

/** In "You and your opponent discard your hands", each has a hand of their own, so each gets the instruction. */
function giveToBoth(scope: Scope, node: NodeOf<"by">): void {
  const { subject, body } = node;
  if (subject.type !== "pair" || subject.joiner !== "and" || subject.first.type !== "you") return;
  const kind = kindOf(subject.second, scope.vocabulary);
  const isYours = (each: Node): boolean => each.type === "zone" && each.owner?.type === "you";
  if (!scope.is(kind, "player") || isPlural(subject.second) || !nodesOf(body).some(isYours) || isOffered(scope, node))
    return;
  const theirs: Step = { ...node, subject: subject.second, body: asTheirs(copyOf(body), kind) };
  const yours: Step = body.type === "action" ? body : { ...node, subject: subject.first, body };
  corrected.add(yours);
  become(node, { type: "sequence", joiner: "then", first: yours, second: theirs });
}

/** They are you and the player that the text has named, or else all the players. */
export function correctEachOfYou(scope: Scope, node: Step): void {
  const isYours = node.type === "action" || (node.type === "by" && node.subject.type === "you" && !node.borrowed);
  const word = isYours && !corrected.has(node) ? sharingWord(scope, node) : undefined;
  if (word) {
    const { kind, max } = scope.definitions.players;
    const other = scope.mentions.findLast(({ noun }) => scope.is(noun, "player"));
    if (isOffered(scope, node) || (!other && word.key === "both" && max > 2)) return scope.surprising(node, "youAlone");
    const span = { start: node.span?.start ?? word.start, end: word.end };
    const subject: Things = other
      ? { type: "pair", joiner: "and", first: { type: "you" }, second: { ...referenceTo(other), span }, span }
      : { ...select("each", { type: "description", kind, qualifiers: [] }), span };
    const body: Step = node.type === "by" ? node.body : { ...node };
    become(node, { type: "by", subject, body: other ? body : asTheirs(body, kind) });
  }
  if (node.type === "by") giveToBoth(scope, node);
}
