// Effects: instructions in order, and the blocks and choices around them.
import { type Block, isThings, type Loop, type NodeOf, type Step, type Things } from "../../grammar/tree.ts";
import { isPlural, kindOf, subjectMisfit } from "../../grammar/typing.ts";
import { checkAmount, checkNumber, checkWhere } from "./amounts.ts";
import { checkCondition } from "./conditions.ts";
import { checkEvent, checkPeriod } from "./events.ts";
import { checkFit } from "./misfits.ts";
import { checkOrder, inOrder } from "./orders.ts";
import { checkDuration, checkLasting } from "./rules.ts";
import type { Scope } from "./scope.ts";
import { checkRanking, checkThings } from "./things.ts";
import { slotsOf } from "./verbs.ts";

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

function sentencesOf(step: Step): Step[] {
  return step.type === "block" ? step.lines.flat() : [step];
}

/** Checks steps that follow each other. The first `continued` of them are in a sentence that has already begun. */
export function checkSteps(scope: Scope, steps: readonly Step[], subject?: string, continued = steps.length): void {
  const sentences = steps.flatMap((step, index) =>
    sentencesOf(step).map((sentence) => ({ sentence, isNew: step.type === "block" || index >= continued })),
  );
  const all = sentences.flatMap(({ sentence, isNew }) =>
    instructionsOf(sentence).map((step, index) => ({ step, isNew: isNew && index === 0 })),
  );
  for (const [index, { step, isNew }] of all.entries()) {
    if (isNew) scope.sentence++;
    const previous = all[index - 1]?.step;
    if (step.type === "otherwise" && !openIf(previous))
      scope.misplaced(
        { span: step.span && { start: step.span.start, end: step.body.span?.start ?? step.span.end } },
        "otherwise",
      );
    const check = (): void => checkStep(scope, step, subject, previous !== undefined);
    // Only one of two branches runs, so neither introduces anything for what follows.
    if (step.type === "otherwise" || all[index + 1]?.step.type === "otherwise") scope.apart(check);
    else check();
  }
}

export function checkLoop(scope: Scope, node: Loop, mode: "order" | "group"): void {
  const { things, order } = node;
  if (order?.type === "seat order") checkThings(scope, order.from, { mode: "fixed", single: true });
  if (order?.type === "ranking") checkRanking(scope, order);
  scope.inClause(() => checkThings(scope, things, { mode, plural: "definite" }));
  const kind = kindOf(things, scope.vocabulary);
  if (order?.type === "ranking")
    checkFit(scope, { type: "description", kind, qualifiers: [{ type: "best", ranking: order, span: order.span }] });
  const own = things.type === "selection" && !things.variable?.plural ? things.variable : undefined;
  node.variable = own ?? scope.introduce(scope.variable(kind, false));
}

function leadingVerbFits(scope: Scope, subject: Things, body: Step): boolean {
  const [first] = instructionsOf(body.type === "may" ? body.body : body);
  return first?.type !== "action" || !subjectMisfit(first, kindOf(subject, scope.vocabulary), first, scope.vocabulary);
}

function checkBy(scope: Scope, node: NodeOf<"by">): void {
  const { subject, body } = node;
  const since = scope.mentions.length;
  scope.inClause(() =>
    checkThings(scope, subject, {
      mode: "order",
      plural: "definite",
      fits: () => leadingVerbFits(scope, subject, body),
    }),
  );
  const kind = kindOf(subject, scope.vocabulary);
  const each = subject.type === "selection" && subject.quantity === "each" ? subject.variable : undefined;
  const inside = scope.mentions.length;
  // A subject is of the same clause as the first thing that it does.
  scope.clause--;
  checkSteps(scope, [body], kind);
  node.variable = each ?? (isPlural(subject) ? scope.variable(kind, false) : undefined);
  if (node.variable)
    scope.gather(
      node.variable,
      each ? scope.mentions.findIndex(({ variable }, index) => index >= since && variable === each) : inside,
    );
}

function checkModes(
  scope: Scope,
  modes: readonly (readonly Step[])[],
  subject: string | undefined,
  continued: number,
): void {
  for (const mode of modes) scope.apart(() => checkSteps(scope, mode, subject, continued));
}

export function optionsOf(node: NodeOf<"either">): Step[] {
  return [node.first, ...(node.second.type === "either" ? optionsOf(node.second) : [node.second])];
}

function checkCounted(scope: Scope, node: NodeOf<"scaled" | "divided">, subject: string | undefined): void {
  if (node.type === "scaled") scope.apart(() => checkThings(scope, node.things, { mode: "group" }));
  checkSteps(scope, [node.body], subject);
  if (node.type !== "divided") return;
  const hasNumber = slotsOf(scope, node.body).some(({ sort }) => sort === "number");
  if (!hasNumber || node.body.args.filter((arg) => isThings(arg) && isPlural(arg)).length !== 1)
    scope.misplaced(node, "unscaled");
}

/** A text that runs later knows nothing of the event or the orders before it. */
export function checkLater(scope: Scope, check: () => void): void {
  const { heard, counted } = scope;
  scope.counted = undefined;
  scope.heard = heard && { ...heard, replaced: false };
  scope.apart(check);
  Object.assign(scope, { heard, counted });
}

function checkStep(scope: Scope, node: Step, subject: string | undefined, afterStep: boolean): void {
  const body = (step: Step): void => checkSteps(scope, [step], subject);
  switch (node.type) {
    case "action":
      return checkOrder(scope, node, subject);
    case "by":
      return checkBy(scope, node);
    case "may":
      return body(node.body);
    case "otherwise":
      return openIf(node) && node.body.type === "if"
        ? checkStep(scope, node.body, subject, afterStep)
        : body(node.body);
    case "price":
      body(node.cost);
      return body(node.body);
    case "either":
      return checkModes(
        scope,
        optionsOf(node).map((step) => [step]),
        subject,
        1,
      );
    case "modes":
      if (node.body.lines.length <= node.count && !scope.text.partial) scope.misplaced(node, "modes");
      return checkModes(scope, node.body.lines, subject, 0);
    case "if": {
      const since = scope.mentions.length;
      const test = (): void => checkCondition(scope, node.condition, afterStep);
      if (node.wording === "unless") scope.apart(test);
      else test();
      const found = scope.mentions.slice(since);
      body(node.body);
      scope.mentions = scope.mentions.filter((mention) => !found.includes(mention));
      return;
    }
    case "for": {
      checkLoop(scope, node.loop, "order");
      const since = scope.mentions.findIndex(({ variable }) => variable === node.loop.variable);
      const letters = new Map(scope.letters);
      body(node.body);
      scope.letters = letters;
      return node.loop.variable && since >= 0 ? scope.gather(node.loop.variable, since) : undefined;
    }
    case "scaled":
    case "divided":
      return checkCounted(scope, node, subject);
    case "repeat":
      checkAmount(scope, node.count, "fixed");
      return scope.apart(() => body(node.body));
    case "until":
      scope.apart(() => checkCondition(scope, node.condition));
      return scope.apart(() => body(node.body));
    case "where":
      return checkWhere(scope, node, "order", () => checkStep(scope, node.body, subject, afterStep));
    case "let":
    case "choose number":
      scope.inClause(() => {
        for (const amount of node.type === "let" ? [node.amount] : [node.from, node.to])
          checkNumber(scope, amount, "fixed");
      });
      return void scope.letters.set(node.letter, { used: false });
    case "choose":
      return inOrder(scope, node, () => checkThings(scope, node.things, { mode: "order", together: true }));
    case "prevent":
      if (!scope.heard?.replaced) scope.misplaced(node, "prevent");
      return scope.inClause(() => checkAmount(scope, node.count, "fixed"));
    case "lasting":
      return checkLasting(scope, node, () => checkStep(scope, node as Step, subject, afterStep));
    case "delayed":
      if (node.moment.period.kind === "game") scope.misplaced(node.moment, "gameEnd");
      checkPeriod(scope, node.moment.period, "awaited");
      return checkLater(scope, () => body(node.body));
    case "next time":
      checkDuration(scope, node.duration);
      return checkLater(scope, () => {
        checkEvent(scope, node.event);
        body(node.body);
      });
    default:
      return body(node);
  }
}

export function checkEffect(scope: Scope, block: Block): void {
  checkSteps(scope, [block]);
}
