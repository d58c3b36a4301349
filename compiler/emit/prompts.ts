// The words of questions: the least of an instruction that says what is asked, with slots for what it refers to.

import { childrenOf, nodesOf } from "../../grammar/nodes.ts";
import type { Block, Node, NodeOf, Qualifier, Selection, Step, Things } from "../../grammar/tree.ts";
import { namesIn, promptOf, rewritten, says } from "./drafts.ts";
import type { Frame } from "./frame.ts";
import { messagesOf } from "./log.ts";
import { variableOf } from "./references.ts";

const YOU: Things = { type: "you" };

/** By the time that a part of one of these asks, what is around that part has been settled. */
const WRAPPERS: ReadonlySet<string> = new Set<Step["type"]>([
  "block",
  "by",
  "may",
  "price",
  "sequence",
  "either",
  "if",
  "otherwise",
  "for",
  "repeat",
  "until",
  "instead",
  "toll",
  "where",
]);

/** The options show what the others would say at length. */
const BRIEF: ReadonlySet<string> = new Set<Qualifier["type"]>([
  "other",
  "targeted",
  "opposing",
  "among",
  "flag",
  "valued",
  "in",
  "controlled",
]);

/** The instructions from a sentence down to the smallest that holds a node. */
function pathTo(step: Node, isWanted: (node: Node) => boolean): Node[] {
  if (isWanted(step) || !WRAPPERS.has(step.type)) return [step];
  const others: unknown[] = Object.entries(step).flatMap(([field, part]) =>
    ["body", "cost", "first", "second", "lines"].includes(field) ? [] : part,
  );
  const inner = childrenOf(step).find((child) => !others.includes(child) && nodesOf(child).some(isWanted));
  return inner ? [step, ...pathTo(inner, isWanted)] : [step];
}

function shortened(node: Selection): Selection {
  const told = node.description.qualifiers.filter(({ type }) => type !== "chosen by" && type !== "called");
  const isBrief = (each: Qualifier): boolean =>
    BRIEF.has(each.type) || (each.type === "term" && each.args.every((arg) => !arg));
  return { ...node, description: { ...node.description, qualifiers: told.length > 1 ? told.filter(isBrief) : told } };
}

/** Some steps with what they refer to named; or nothing, if that changes nothing. */
export function saysNaming(frame: Frame, steps: readonly Step[]): string | undefined {
  const named = namesIn(frame, steps);
  return named.size > 0 ? promptOf(frame, steps, { steps, named }) : undefined;
}

/** An offer is listed only when it can be taken, so the condition that it begins with is known to hold. */
export function offerLabel(frame: Frame, { lines }: Block): string | undefined {
  const steps = lines.flat();
  const [only, more] = steps;
  if (
    more ||
    only?.type !== "if" ||
    nodesOf(only.condition).some(
      (node) => node.type === "selection" && frame.isUsedOutside(node.variable, only.condition),
    )
  )
    return saysNaming(frame, steps);
  const body = only.body.type === "block" ? only.body.lines.flat() : [only.body];
  return saysNaming(frame, body) ?? says(frame, body);
}

interface Asking {
  /** What is being picked. */
  readonly pick?: Node;
  /** What it would do is done in the place of the event that it answers. */
  readonly instead?: boolean;
  /** What to say for the instruction. */
  readonly as?: Step;
}

/** The prompt of a question that an instruction of the present sentence asks. */
export function asks(frame: Frame, instruction: Node, { pick, instead, as }: Asking = {}): string {
  const sentence = frame.sentence ?? instruction;
  const isPick = (node: Node): boolean => node.type === pick?.type && variableOf(node) === variableOf(pick);
  const isWanted = nodesOf(sentence).some(isPick) ? isPick : (node: Node): boolean => node === instruction;
  const path = nodesOf(sentence).some(isWanted) ? pathTo(sentence, isWanted) : [instruction];
  const written = as ?? (path.at(-1) as Step);
  const around = path.slice(0, -1);
  const by = around.findLast((node) => node.type === "by");
  const nodes = nodesOf(written);
  const at = nodes.findIndex(isPick);
  const settled = nodes.filter(
    (node, index) => at >= 0 && node.type === "selection" && (index < at || node.quantity === "each"),
  );
  const named = namesIn(frame, [written], settled);
  const shorten = (node: Node): Node | undefined => {
    if (named.has(node)) return node;
    const isShortened =
      pick && node.type === "selection" && !["each", "all", "definite", "bare", "the"].includes(node.quantity);
    return isShortened
      ? { ...shortened(node), description: rewritten(shortened(node).description, shorten) }
      : undefined;
  };
  const body = rewritten(written, shorten);

  // Whoever is asked is spoken to, if the deed is theirs. If it is another's, that one is named.
  const isDelegated = pick !== undefined && nodesOf(pick).some(({ type }) => type === "chosen by");
  const subject = frame.subject?.text === `${frame.c}.you` ? undefined : frame.subject;
  const doer: Things | undefined = subject
    ? { type: "that", kind: subject.kind }
    : by && by.subject.type !== "you"
      ? by.subject
      : isDelegated
        ? { type: "that", kind: "player" }
        : undefined;
  const isAddressed =
    !doer ||
    (subject !== undefined && frame.is(subject.kind, "player") && !isDelegated && !frame.actor.includes("borrowing("));
  const doneBy = (who: Things | undefined, step: Step): Step =>
    step.type === "by" || !(who || step.type === "may") ? step : { type: "by", subject: who ?? YOU, body: step };
  const isSubject = (node: Node): boolean => {
    const variable = variableOf(node);
    return (
      named.get(node)?.code === subject?.text ||
      (variable !== undefined && [by?.variable, variableOf(by?.subject)].includes(variable))
    );
  };
  if (doer && doer !== by?.subject) named.set(doer, { code: subject?.text ?? `${frame.c}.you`, sort: "thing" });
  const spoken = rewritten(body, (node) => {
    if (subject && isAddressed && named.has(node) && isSubject(node)) return YOU;
    if (node.type === "you" && (subject || isDelegated)) named.set(node, { code: `${frame.c}.you`, sort: "thing" });
    return named.has(node) ? node : undefined;
  });
  const withLetters = (step: Step, isKnown: (node: Node) => boolean): Step =>
    around
      .filter((node): node is Extract<NodeOf<"where">, Step> => node.type === "where")
      .reduceRight<Step>((inner, where) => {
        const isNeeded = nodesOf(inner).some(
          (node) => node.type === "letter" && node.letter === where.letter && !isKnown(node),
        );
        return isNeeded ? { ...where, body: inner } : inner;
      }, step);
  const step = withLetters(doneBy(isAddressed ? undefined : doer, spoken), (node) => named.has(node));
  const kept = new Set(nodesOf(step));
  const draft = { steps: [step], named: new Map([...named].filter(([node]) => kept.has(node))) };
  const ending = instead ? new Map(messagesOf("phrases")).get("instead") : undefined;
  return promptOf(frame, [withLetters(doneBy(doer, body), () => false)], draft, ending);
}
