// Steps and rules taken apart, in the same way for the checker and the emitter.

import { isBearer, isRule, nodesOf, takesAll } from "../../grammar/nodes.ts";
import type {
  Block,
  Change,
  Condition,
  Duration,
  Node,
  NodeOf,
  Rule,
  Step,
  Things,
  Variable,
} from "../../grammar/tree.ts";
import { kindOf } from "../../grammar/typing.ts";
import { isSubkind, type Vocabulary } from "../../grammar/vocabulary.ts";

/** A rule, and the sentences after it on its line that carry it on. */
export interface Paragraph {
  readonly rule: Rule;
  readonly followUp: Step[];
}

/** A rule without the conditions and limits around it. */
export function coreOf(rule: Rule): Rule {
  return rule.type === "where"
    ? coreOf(rule.body)
    : rule.type === "while" || rule.type === "limited"
      ? coreOf(rule.rule)
      : rule;
}

export function paragraphsOf(block: Block<Rule | Step>, stray: (step: Step) => void = () => undefined): Paragraph[] {
  return block.lines.flatMap((line) => {
    const paragraphs: Paragraph[] = [];
    for (const sentence of line) {
      const last = paragraphs.at(-1);
      if (isRule(sentence)) paragraphs.push({ rule: sentence, followUp: [] });
      else if (last && "body" in coreOf(last.rule)) last.followUp.push(sentence);
      else stray(sentence);
    }
    return paragraphs;
  });
}

export function changesOf(change: Change): Exclude<Change, { type: "changes" }>[] {
  return change.type === "changes" ? [change.first, change.second].flatMap(changesOf) : [change];
}

/** The things that a lasting rule takes hold of when it is set up. A prohibition on a whole kind binds those that come later too. */
export function heldBy(rule: Rule): Things | undefined {
  if (rule.type === "modifier" || rule.type === "marking") return rule.subject;
  if (rule.type === "setting") return rule.target.owner;
  if (rule.type === "both") return heldBy(rule.first);
  if (rule.type === "pricing") {
    const { subject } = rule;
    const isAnywhere =
      subject.type === "selection" &&
      takesAll(subject) &&
      !subject.description.qualifiers.some(({ type }) => type === "in");
    return subject.type === "handled" || isAnywhere ? undefined : subject;
  }
  if (rule.type === "prohibition" && rule.subject.type === "implied") return rule.subject;
  if (rule.type !== "prohibition" || rule.subject.type !== "selection") return undefined;
  return takesAll(rule.subject) ? undefined : rule.subject;
}

/** A player never changes zone, so a bonus of theirs with no duration is a change to the value itself. */
export function isPayment({ rule, duration }: NodeOf<"lasting">, vocabulary: Vocabulary): boolean {
  if (duration || rule.type !== "modifier" || changesOf(rule.change).some(({ type }) => type !== "bonus")) return false;
  return ["player", "game"].some((kind) => isSubkind(vocabulary, kindOf(rule.subject, vocabulary), kind));
}

/** The rules that a rule comes to, each with the subject that they share. */
export function partsOfRule(rule: Rule): Rule[] {
  if (rule.type !== "both") return [rule];
  const first = partsOfRule(rule.first);
  return [...first, { ...rule.second, subject: (first[0] as NodeOf<"modifier">).subject } as Rule];
}

/** In a card's effect, "This card costs 1 less" is a standing rule, since the price is paid before the effect runs. */
export function standingIn(step: Step): Rule | undefined {
  if (step.type === "lasting")
    return step.rule.type === "pricing" && isBearer(step.rule.subject) && !step.duration ? step.rule : undefined;
  const rule = step.type === "if" || step.type === "where" ? standingIn(step.body) : undefined;
  if (!rule || (step.type !== "if" && step.type !== "where")) return undefined;
  if (step.type === "where") return { ...step, body: rule };
  return {
    type: "while",
    rule,
    condition: step.wording === "unless" ? { type: "not", condition: step.condition } : step.condition,
  };
}

/** How long an effect lasts. "The spells you play this turn" says so too. */
export function durationOf({ rule, duration }: NodeOf<"lasting">): Duration | undefined {
  const handled = rule.type === "pricing" && rule.subject.type === "handled" ? rule.subject : undefined;
  return duration ?? (handled?.which === "first" ? undefined : handled?.period);
}

/** The instructions of a step, with its blocks and its "then"s taken apart. */
export function instructionsOf(step: Step): Step[] {
  if (step.type === "block") return step.lines.flat().flatMap(instructionsOf);
  return step.type === "sequence" ? [step.first, step.second].flatMap(instructionsOf) : [step];
}

/** The "if" that an "otherwise" after this step would answer. */
export function openIf(step: Step | undefined): NodeOf<"if"> | undefined {
  const [only, more] = step?.type === "otherwise" ? instructionsOf(step.body) : [step];
  if (step?.type === "where") return openIf(step.body);
  return only?.type === "if" && !more ? only : undefined;
}

/** The "you do" or "you do not" that a step asks about. */
export function didIn(step: Step | undefined): NodeOf<"did"> | undefined {
  const test = openIf(step)?.condition;
  return test && nodesOf(test).find((each) => each.type === "did");
}

/** Whether a step could be done in part: it has several instructions, or a number other than 1. */
export function isDivisible(step: Step): boolean {
  const isSeveral = (node: Node | undefined): boolean =>
    node?.type === "selection" || node?.type === "edge"
      ? isSeveral(node.count)
      : node?.type === "pair"
        ? node.joiner === "and"
        : node?.type === "number"
          ? node.value !== 1
          : node !== undefined && ["letter", "that much", "count", "arithmetic"].includes(node.type);
  return nodesOf(step).some(
    (node) =>
      node.type === "sequence" ||
      (node.type === "action" && node.verb !== "set" && (node.equal !== undefined || node.args.some(isSeveral))) ||
      (node.type === "choose" && isSeveral(node.things)),
  );
}

/** Whether a step comes to nothing when it is declined, or when its price or its condition is not met. */
export function mayBePassed(step: Step): boolean {
  if (step.type === "by" || step.type === "where") return mayBePassed(step.body);
  return step.type === "may" || step.type === "price" || step.type === "if";
}

/** The one order, or the one lasting effect, that an instruction comes to. */
export function soleDeed(step: Step | undefined): NodeOf<"action" | "lasting"> | undefined {
  if (step?.type === "action" || step?.type === "lasting") return step;
  return step?.type === "by" || step?.type === "scaled" || step?.type === "where" ? soleDeed(step.body) : undefined;
}

/** The clauses of a condition that say "was". */
export function pastClauses(node: Condition): Condition[] {
  if (node.type === "logic") return [node.left, node.right].flatMap(pastClauses);
  if (node.type === "not") return pastClauses(node.condition);
  return nodesOf(node).some((each) => (each.type === "is" || each.type === "same") && each.past) ? [node] : [];
}

/** The things that a node introduces. */
export function variablesOf(node: Node): Variable[] {
  return nodesOf(node).flatMap((each) =>
    each.type === "selection" || each.type === "edge" || each.type === "pair" ? (each.variable ?? []) : [],
  );
}

/** Whether a step runs its body several times. "For each" after a plain order multiplies its number instead. */
export function repeats(step: Node): boolean {
  return step.type === "scaled" ? step.body.type !== "action" : ["for", "repeat", "until"].includes(step.type);
}
