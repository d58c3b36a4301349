// Standing rules, and the rules that an effect sets up for a while.
import { isPlural, nodesOf } from "../../../grammar/nodes.ts";
import type { Block, Duration, Handled, NodeOf, Period, Rule, Step, Things } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { ownersOf } from "../infer/kind-defaults.ts";
import { correctExtra } from "../infer/one-more.ts";
import { changesOf, coreOf, heldBy, mayBePassed, type Paragraph, paragraphsOf, partsOfRule } from "../parts.ts";
import { become, type Scope } from "../scope.ts";
import { checkAmount, checkFactor, checkWhere, checkWritable } from "./amounts.ts";
import { checkCondition } from "./conditions.ts";
import { warnIfLikePrice } from "./cues.ts";
import {
  checkEvent,
  checkPattern,
  checkPeriod,
  checkSharedLimit,
  checkSingleEvent,
  checkStoppable,
  checkSubject,
  settleCount,
} from "./events.ts";
import { inOrder } from "./orders.ts";
import { checkArguments, checkDescription } from "./qualifiers.ts";
import { checkLater, checkSteps } from "./steps.ts";
import { checkOwner, checkThings, isAnyOfSeveralPlayers } from "./things.ts";
import { checkFit } from "./type-mismatches.ts";

function checkHandled(scope: Scope, node: Handled, isLasting: boolean): void {
  const { period, which } = node;
  if (period && period.type !== "period") return scope.misplaced(node, "duration");
  if (!isLasting && (which === "next" || (period && !which))) scope.misplaced(node, "future");
  checkThings(scope, node.subject, { mode: "test" });
  checkPattern(scope, node.action, checkDescription(scope, node.description).kind);
  if (period) checkPeriod(scope, period, which === "first" ? "present" : "awaited");
  checkFit(scope, node);
}

/** A standing rule applies to whatever fits it. One that an effect sets up applies to what is chosen then. */
function checkStatic(scope: Scope, node: Rule, mode: "pattern" | "order", isLasting = true): void {
  const amounts = mode === "order" ? mode : "fixed";
  const subject = (things: Things): void => {
    checkThings(scope, things, { mode, parent: node, plural: "definite" });
    if (mode === "pattern" && things.type === "selection" && things.count) scope.misplaced(things, "choice");
  };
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
          checkFactor(scope, change.things);
        }
      }
      break;
    case "pricing":
      if (node.subject.type === "handled") checkHandled(scope, node.subject, isLasting);
      else subject(node.subject);
      checkAmount(scope, node.count, amounts);
      checkFactor(scope, node.things);
      break;
    case "shield":
      checkAmount(scope, node.count, "fixed");
      if (node.count && node.action.args.some((arg) => arg?.type === "selection" && arg.quantity === "each"))
        scope.misplaced(node, "sharedShield");
      return checkPattern(scope, node.action, "thing");
    case "both": {
      checkStatic(scope, node.first, mode, isLasting);
      const [{ subject: shared }] = partsOfRule(node.first) as [NodeOf<"modifier">];
      return scope.within({ implied: kindOf(shared, scope.vocabulary) }, () =>
        checkStatic(scope, node.second, mode, isLasting),
      );
    }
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
        checkStoppable(scope, node);
        settleCount(scope, node.action, true);
        const ceiling = node.action.args.find((arg) => arg?.type === "bound" && arg.comparison === "more than");
        if (ceiling) scope.misplaced(ceiling, "ceiling");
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

function isCounted(rule: Rule): boolean {
  if (rule.type === "where" || rule.type === "while") return isCounted(rule.type === "where" ? rule.body : rule.rule);
  return rule.type === "limited" || (rule.type === "trigger" ? rule.nth !== undefined : "per" in rule);
}

function checkLimit(scope: Scope, node: NodeOf<"limited">, isLasting: boolean): void {
  const core = coreOf(node);
  if (!("body" in core)) scope.misplaced(node, "limit");
  else if (isCounted(node.rule)) scope.misplaced(node, "twoLimits");
  else if (isLasting && "event" in core) checkSingleEvent(scope, core.event);
  else if ("event" in core) checkSharedLimit(scope, core.event);
}

function checkNth(scope: Scope, { event, nth = 1 }: NodeOf<"trigger">): void {
  checkSingleEvent(scope, event);
  const deed = event.type === "circumstance" ? event.event : event;
  if (nth > 1 && deed.type === "deed" && isAnyOfSeveralPlayers(scope, deed.subject))
    scope.misplaced(deed.subject, "countedTogether");
}

/** "The first time …" is "Once per turn, …" unless it can be passed up, or shares its count between two events. */
function settleFirstTime(node: Rule): void {
  if (node.type !== "replacement" || node.per === undefined) return;
  const hasTwo = nodesOf(node.event).some(({ type }) => type === "events" || type === "alternatives");
  const { per, ...rule } = node;
  if (hasTwo || !mayBePassed(node.body)) become(node, { type: "limited", times: 1, kind: per, rule });
}

function checkRule(scope: Scope, { rule, followUp }: Paragraph, isLasting = true): void {
  const inner = (next: Rule): void => checkRule(scope, { rule: next, followUp }, isLasting);
  settleFirstTime(rule);
  switch (rule.type) {
    case "trigger":
    case "replacement":
    case "state":
      if (rule.type === "state") checkCondition(scope, rule.condition);
      else checkEvent(scope, rule.event);
      if (rule.type === "trigger" && !isLasting) warnIfLikePrice(scope, rule);
      if (rule.type === "trigger" && rule.nth) checkNth(scope, rule);
      return checkSteps(scope, [rule.body, ...followUp], undefined, 1);
    case "while":
      checkCondition(scope, rule.condition);
      return inner(rule.rule);

    case "limited":
      checkLimit(scope, rule, isLasting);
      return inner(rule.rule);
    case "where":
      return checkWhere(scope, rule, "fixed", () => inner(rule.body));
    default:
      return scope.inClause(() => checkStatic(scope, rule, "pattern", isLasting));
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
    correctExtra(scope, paragraph);
    const [core] = partsOfRule(coreOf(paragraph.rule));
    const subject =
      core &&
      ("subject" in core
        ? core.subject
        : "event" in core && core.event.type === "deed"
          ? core.event.subject
          : undefined);
    const aboutItself =
      subject !== undefined &&
      (["this", "demonstrative", "implied", "pronoun"].includes(subject.type) ||
        (subject.type === "name" && subject.name === scope.setting.self?.card));
    scope.within({ aboutItself }, () => checkLater(scope, () => checkRule(scope, paragraph, false)));
  }
}

export function checkDuration(scope: Scope, node: Duration | undefined): void {
  if (node) checkPeriod(scope, node.type === "moment" ? node.period : node, "awaited");
  if (node?.type === "period" && (node.ahead ?? 1) > 1) scope.misplaced(node, "future");
}

/** In "an enemy gets -2 speed next turn", the turn is that enemy's. Tells whether it has given the period an owner. */
function supplyTurnOwner(scope: Scope, rule: Rule, period: Period): boolean {
  const owners = ownersOf(scope, period);
  if (owners.length === 0 || (rule.type !== "modifier" && rule.type !== "prohibition")) return false;
  const { subject } = rule;
  const kind = subject.type === "you" ? scope.definitions.players.kind : kindOf(subject, scope.vocabulary);
  // "You cannot be attacked next turn" may well mean an opponent's turn.
  const acts = rule.type === "modifier" || rule.action.passive === undefined;
  const isOne = !isPlural(subject) && (subject.type !== "selection" || heldBy(rule) !== undefined);
  if (!acts || !isOne || !owners.some((owner) => scope.is(kind, owner))) {
    scope.surprising(period, "anyonesTurn");
    return false;
  }
  const owner: Things = ["you", "this", "name", "label"].includes(subject.type) ? subject : { type: "that", kind };
  period.owner = subject.type === "implied" ? { type: "pronoun" } : { ...owner, span: period.span };
  if ("pronoun" in period.owner) delete period.owner.pronoun;
  return true;
}

export function checkLasting(scope: Scope, node: NodeOf<"lasting">, checkAgain: () => void): void {
  const { rule, duration } = node;
  if (rule.type === "where" && heldBy(coreOf(rule))) {
    // The letter is worked out once, when the effect is set up, wherever the duration was written.
    become(node, { type: "where", body: { ...node, rule: rule.body }, letter: rule.letter, amount: rule.amount });
    return checkAgain();
  }
  if (!duration && (rule.type === "marking" || (rule.type === "setting" && !rule.times)))
    scope.misplaced(node, "duration");
  const unowned = duration?.type === "period" && duration.bare ? duration : undefined;
  if (!heldBy(rule)) {
    checkDuration(scope, duration);
    correctExtra(scope, { rule, followUp: [] });
    checkLater(scope, () => checkRule(scope, { rule, followUp: [] }));
    return unowned && supplyTurnOwner(scope, rule, unowned) ? checkDuration(scope, duration) : undefined;
  }
  inOrder(scope, rule, () => {
    checkStatic(scope, rule, "order");
    if (unowned) supplyTurnOwner(scope, rule, unowned);
    checkDuration(scope, duration);
  });
}
