// Standing rules, and the rules that an effect sets up for a while.
import {
  type Block,
  type Change,
  type Duration,
  isRule,
  type NodeOf,
  type Rule,
  type Step,
  type Things,
} from "../../grammar/tree.ts";
import { checkAmount, checkWhere, checkWritable } from "./amounts.ts";
import { checkCondition } from "./conditions.ts";
import { checkEvent, checkPattern, checkPeriod, checkSubject } from "./events.ts";
import { checkFit } from "./misfits.ts";
import { inOrder } from "./orders.ts";
import { become, type Scope } from "./scope.ts";
import { checkLater, checkSteps } from "./steps.ts";
import { checkArguments, checkOwner, checkThings } from "./things.ts";

/** A rule, and the sentences after it on its line that carry it on. */
export interface Paragraph {
  readonly rule: Rule;
  readonly sequel: Step[];
}

/** A rule without the conditions and limits around it. */
export function coreOf(rule: Rule): Rule {
  return rule.type === "where"
    ? coreOf(rule.body)
    : rule.type === "while" || rule.type === "within" || rule.type === "limited"
      ? coreOf(rule.rule)
      : rule;
}

export function paragraphsOf(block: Block<Rule | Step>, stray: (step: Step) => void = () => undefined): Paragraph[] {
  return block.lines.flatMap((line) => {
    const paragraphs: Paragraph[] = [];
    for (const sentence of line) {
      const last = paragraphs.at(-1);
      if (isRule(sentence)) paragraphs.push({ rule: sentence, sequel: [] });
      else if (last && "body" in coreOf(last.rule)) last.sequel.push(sentence);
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
  if (rule.type !== "prohibition" || rule.subject.type !== "selection") return undefined;
  return ["each", "all", "definite", "bare"].includes(rule.subject.quantity) ? undefined : rule.subject;
}

/** A standing rule applies to whatever fits it. One that an effect sets up applies to what is chosen then. */
function checkStatic(scope: Scope, node: Rule, mode: "pattern" | "order"): void {
  const amounts = mode === "order" ? mode : "fixed";
  const subject = (things: Things): void => checkThings(scope, things, { mode, parent: node, plural: "definite" });
  switch (node.type) {
    case "modifier":
      subject(node.subject);
      if (mode === "order") node.gets = true;
      else delete node.gets;
      for (const change of changesOf(node.change)) {
        if (change.type === "keyword") checkArguments(scope, change, amounts);
        else {
          checkWritable(scope, change);
          checkAmount(scope, change.count, amounts);
          scope.apart(() => checkThings(scope, change.things, { mode: "group" }));
        }
      }
      break;
    case "marking":
      subject(node.subject);
      break;
    case "setting":
      checkOwner(scope, node.target, mode, false);
      checkWritable(scope, node.target);
      checkAmount(scope, node.amount, amounts);
      break;
    case "prohibition": {
      const kind = checkSubject(scope, node, mode);
      return scope.apart(() => {
        checkPattern(scope, node.action, kind);
        checkThings(scope, node.except, { mode: "pattern", plural: "bare" });
      });
    }
    case "chooser":
      checkThings(scope, node.owner, { mode: "pattern", plural: "definite" });
      checkThings(scope, node.subject, { mode: "fixed", single: true });
      break;
    case "keyword":
      return checkArguments(scope, node, "fixed");
  }
  checkFit(scope, node);
}

function checkRule(scope: Scope, { rule, sequel }: Paragraph): void {
  const inner = (next: Rule): void => checkRule(scope, { rule: next, sequel });
  switch (rule.type) {
    case "trigger":
    case "replacement":
    case "state":
      if (rule.type === "state") checkCondition(scope, rule.condition);
      else checkEvent(scope, rule.event);
      return checkSteps(scope, [rule.body, ...sequel], undefined, 1);
    case "while":
      checkCondition(scope, rule.condition);
      return inner(rule.rule);
    case "within":
      scope.apart(() => checkPeriod(scope, rule.period, "present"));
      return inner(rule.rule);
    case "limited":
      if (!("body" in coreOf(rule))) scope.misplaced(rule, "limit");
      return inner(rule.rule);
    case "where":
      return checkWhere(scope, rule, "fixed", () => inner(rule.body));
    default:
      return scope.inClause(() => checkStatic(scope, rule, "pattern"));
  }
}

export function checkRules(scope: Scope, block: Block<Rule | Step>): void {
  const stray = (step: Step): void => {
    scope.sentence++;
    scope.report("effect-in-rules", step);
  };
  for (const paragraph of paragraphsOf(block, stray)) {
    scope.sentence++;
    scope.heard = undefined;
    scope.referents = [];
    checkLater(scope, () => checkRule(scope, paragraph));
  }
}

export function checkDuration(scope: Scope, node: Duration | undefined): void {
  if (node) checkPeriod(scope, node.type === "moment" ? node.period : node, "awaited");
  if (node?.type === "period" && (node.ahead ?? 1) > 1) scope.misplaced(node, "future");
}

export function checkLasting(scope: Scope, node: NodeOf<"lasting">, checkAgain: () => void): void {
  const { rule, duration } = node;
  if (rule.type === "where" && heldBy(coreOf(rule))) {
    // The letter is worked out once, when the effect is set up, wherever the duration was written.
    become(node, { type: "where", body: { ...node, rule: rule.body }, letter: rule.letter, amount: rule.amount });
    return checkAgain();
  }
  if (!duration && (rule.type === "marking" || rule.type === "setting")) scope.misplaced(node, "duration");
  if (!heldBy(rule)) {
    checkDuration(scope, duration);
    return checkLater(scope, () => checkRule(scope, { rule, sequel: [] }));
  }
  inOrder(scope, rule, () => {
    checkStatic(scope, rule, "order");
    checkDuration(scope, duration);
  });
}
