// "You each draw a card" is done by several players, and not by you alone.

import { select } from "../../grammar/idioms/builders.ts";
import { copyOf, isPlural, isThings, nodesOf } from "../../grammar/nodes.ts";
import type { Node, Step, Things } from "../../grammar/tree.ts";
import type { Lexeme } from "../../grammar/words.ts";
import { instructionsOf } from "./parts.ts";
import { joinedBy } from "./rivals/doubt.ts";
import { become, referenceTo, type Scope } from "./scope.ts";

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

/** They are you and the player that the text has named, or else all the players. */
export function correctEachOfYou(scope: Scope, node: Step): void {
  const isYours = node.type === "action" || (node.type === "by" && node.subject.type === "you" && !node.borrowed);
  const word = isYours && !corrected.has(node) ? sharingWord(scope, node) : undefined;
  if (!word) return;
  const { kind, max } = scope.definitions.players;
  const other = scope.mentions.findLast(({ noun }) => scope.is(noun, "player"));
  // An offer or a price is one player's, and cannot hold another subject.
  const holdsIt = (each: Node): boolean =>
    ["may", "price", "toll", "either"].includes(each.type) && nodesOf(each).includes(node);
  if (nodesOf(scope.text.block as Node).some(holdsIt) || (!other && word.key === "both" && max > 2))
    return scope.surprising(node, "youAlone");
  const span = { start: node.span?.start ?? word.start, end: word.end };
  const subject: Things = other
    ? { type: "pair", joiner: "and", first: { type: "you" }, second: referenceTo(other), span }
    : { ...select("each", { type: "description", kind, qualifiers: [] }), span };
  const body: Step = node.type === "by" ? node.body : { ...node };
  // "Your hand" is each one's own, so two players who are named apart each get the instruction.
  const isTwice = other !== undefined && nodesOf(body).some(({ type }) => type === "you");
  const theirs = isTwice ? copyOf(body) : body;
  for (const each of nodesOf(theirs))
    if (each.type === "you") become(each, { type: "that", kind: other?.noun ?? kind });
  if (!isTwice) return void become(node, { type: "by", subject, body: theirs });
  for (const each of nodesOf(body)) corrected.add(each);
  const second: Step = { type: "by", subject: { ...referenceTo(other), span }, body: theirs, span: node.span };
  become(node, joinedBy("then", [...instructionsOf(body), second]));
}
