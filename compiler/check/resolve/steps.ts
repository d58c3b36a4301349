// Effects: instructions in order, and the blocks and choices around them.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { countedWords } from "../../../grammar/lexicon/layout.ts";
import { isBearer, isPlural, isThings, nodesOf, optionsOf, takesAll } from "../../../grammar/nodes.ts";
import type { Block, Loop, Node, NodeOf, Step, Things } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf, subjectMismatch } from "../../../grammar/typing.ts";
import { placeCards } from "../infer/card-zones.ts";
import { correctPlacing } from "../infer/destinations.ts";
import { correctEachOfYou } from "../infer/each-of-you.ts";
import { supplyHolder } from "../infer/order-arguments.ts";
import { heldBy, instructionsOf, openIf, repeats, soleDeed } from "../parts.ts";
import { become, type Scope } from "../scope.ts";
import { checkAmount, checkFactor, checkNumber, checkWhere } from "./amounts.ts";
import { checkCondition, checkOutcome } from "./conditions.ts";
import { lookBackIfAlready } from "./cues.ts";
import { earlyTargets } from "./early-targets.ts";
import { checkEvent, checkPattern, checkPeriod, checkSingleEvent } from "./events.ts";
import {
  checkDid,
  checkLookingBack,
  checkStandIn,
  checkTrailing,
  prepareInstead,
  warnIfBothRun,
} from "./follow-ups.ts";
import { checkOrder, inOrder } from "./orders.ts";
import { warnIfOfferedInPart } from "./partial-offers.ts";
import { checkRanking } from "./qualifiers.ts";
import { checkDuration, checkLasting } from "./rules.ts";
import { checkThings, checkZone } from "./things.ts";
import { checkFit, reportMismatch } from "./type-mismatches.ts";

function sentencesOf(step: Step): Step[] {
  return step.type === "block" ? step.lines.flat() : [step];
}

/** Checks steps that follow each other. The first `continued` of them are in a sentence that has already begun. */
export function checkSteps(scope: Scope, steps: readonly Step[], subject?: string, continued = steps.length): void {
  const sentences = steps.flatMap((step, index) =>
    sentencesOf(step).map((sentence) => ({ sentence, isNew: step.type === "block" || index >= continued })),
  );
  const all = sentences.flatMap(({ sentence, isNew }) =>
    instructionsOf(sentence).map((step, index) => ({ step, sentence, isNew: isNew && index === 0 })),
  );
  for (const [index, { step, isNew }] of all.entries()) {
    if (isNew) scope.sentence++;
    const previous = all[index - 1]?.step;
    if (step.type === "otherwise" && !openIf(previous))
      scope.misplaced(
        { span: step.span && { start: step.span.start, end: step.body.span?.start ?? step.span.end } },
        "otherwise",
      );
    if (step.type === "if") checkOutcome(scope, step.condition, previous);
    if (step.type === "if" && !step.wording) lookBackIfAlready(scope, step.condition, previous);
    if (step.type === "instead") prepareInstead(scope, step, all.slice(0, index));
    if (previous) checkDid(scope, step, all[index + 1]?.step, all.slice(0, index));
    const check = (): void => checkStep(scope, step, subject, previous !== undefined);
    const { counted } = scope;
    // Only one of two branches runs, so neither introduces anything for what follows.
    if (step.type === "otherwise" || all[index + 1]?.step.type === "otherwise") scope.apart(check);
    else check();
    if (scope.counted && scope.counted !== counted && repeats(step))
      scope.counted = { ...scope.counted, isRepeated: true };
    warnIfOfferedInPart(scope, step, all[index + 1]?.step);
    if (step.type === "if" && previous) checkLookingBack(scope, step.condition, previous);
    if (step.type === "if" && previous?.type === "if") warnIfBothRun(scope, step, previous);
    if (step.type === "instead" && previous) checkStandIn(scope, step, previous);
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
  if (first?.type !== "action") return true;
  const kind = kindOf(subject, scope.vocabulary);
  // In "Roll a die. On a 6, she heals 1", the die does nothing, though the verb would take any subject.
  if (kind === "die" && filledBySubject(first, scope.vocabulary) === undefined && first.verb !== "make") return false;
  return !subjectMismatch(first, kind, first, scope.vocabulary);
}

function checkBy(scope: Scope, node: NodeOf<"by">, pays = false): void {
  const { subject, body } = node;
  const since = scope.mentions.length;
  supplyHolder(body, subject);
  scope.inClause(() =>
    checkThings(scope, subject, {
      mode: pays ? "fixed" : "order",
      single: pays,
      acts: true,
      plural: "definite",
      fits: () => leadingVerbFits(scope, subject, body),
      besides: nodesOf(instructionsOf(body)[0] ?? body).filter(isThings),
    }),
  );
  const [first] = instructionsOf(body.type === "may" ? body.body : body);
  if (subject.type === "pair" && first?.type === "action")
    reportMismatch(scope, node, subjectMismatch(subject, "thing", first, scope.vocabulary));
  const kind = kindOf(subject, scope.vocabulary);
  const each = subject.type === "selection" && subject.quantity === "each" ? subject.variable : undefined;
  const inside = scope.mentions.length;
  // A subject is of the same clause as the first thing that it does.
  scope.clause--;
  const isAnother = subject.type !== "you" && !isBearer(subject) && !node.borrowed;
  scope.within({ implied: kind, anotherActs: isAnother }, () => checkSteps(scope, [body], kind));
  node.variable = each ?? (isPlural(subject) ? scope.variable(kind, false) : undefined);
  if (node.variable) warnOfSharedLetters(scope, node);
  if (node.variable)
    scope.gather(
      node.variable,
      each ? scope.mentions.findIndex(({ variable }, index) => index >= since && variable === each) : inside,
    );
}

/** A letter holds one number, so after "Each player chooses a number X" it is the last player's. */
function warnOfSharedLetters(scope: Scope, node: NodeOf<"by">): void {
  const own = nodesOf(node);
  const letters = own.flatMap((each) => (each.type === "choose number" ? each.letter : []));
  const isLater = (each: Node): boolean =>
    each.type === "letter" && letters.includes(each.letter) && !own.includes(each);
  const use = letters.length > 0 ? nodesOf(scope.text.block as Node).find(isLater) : undefined;
  if (use) scope.surprising(use, "lastNumber");
}

/** "Each opponent discards a card at the end of the turn" is "At the end of the turn, each opponent discards a card". */
function putDelayFirst(node: NodeOf<"by">): Step | undefined {
  const { subject, body } = node;
  if (body.type !== "delayed" || subject.type === "you" || (subject.type === "selection" && !takesAll(subject)))
    return undefined;
  return become(node, { ...body, body: { ...node, body: body.body } });
}

/** "Play a card twice" may be one card or two. What chance picks is picked anew, as everyone expects. */
function picksItsObject(step: Step): boolean {
  const deed = soleDeed(step);
  const objects = deed?.type === "action" ? deed.args : deed ? [heldBy(deed.rule)] : [];
  return objects.some(
    (each) =>
      each?.type === "selection" &&
      each.variable !== undefined &&
      !takesAll(each) &&
      each.quantity !== "the" &&
      !each.description.qualifiers.some(({ type }) => type === "random"),
  );
}

function checkModes(
  scope: Scope,
  modes: readonly (readonly Step[])[],
  subject: string | undefined,
  continued: number,
): void {
  const before = new Map(scope.picks);
  const picked = new Map(before);
  for (const mode of modes) {
    scope.enclosed(() => checkSteps(scope, mode, subject, continued));
    // One mode's picks are no part of another's "the rest".
    for (const [whole, picks] of scope.picks) if (picks !== before.get(whole)) picked.set(whole, picks);
    scope.picks = new Map(before);
  }
  scope.picks = picked;
}

function checkAmendment(scope: Scope, node: NodeOf<"amend">): void {
  const { heard, vocabulary } = scope;
  // Before an attack, which has no number, "that damage" is what the attack will deal.
  if (heard?.replaced && heard.isAwaited && !heard.hasNumber && node.how === "prevent" && node.verb !== undefined)
    return scope.inClause(() => checkAmount(scope, node.count, "fixed"));
  if (!heard?.replaced || (!heard.hasNumber && (node.count || node.how !== "prevent")))
    scope.misplaced(node, "prevent");
  if (scope.definitions.verbs.get(heard?.verb ?? "")?.oneAtATime && (node.count || node.how !== "prevent"))
    scope.misplaced(node, "oneAtATime");
  scope.inClause(() => checkAmount(scope, node.count, "fixed"));
  if (heard && node.count) scope.heard = { ...heard, isAmended: true };
  const wordsOf = (id: string | undefined): readonly string[] => {
    const verb = vocabulary.verbs.get(id ?? "");
    return (verb && countedWords(verb, LANGUAGES.en)) ?? [];
  };
  const [one, many] = wordsOf(heard?.verb);
  if (node.verb !== undefined && wordsOf(node.verb)[0] !== one) scope.misplaced(node, "prevent");
  // "That damage" can be said, and "that cards" cannot.
  if (node.verb !== undefined && one !== undefined && one === many) node.verb = heard?.verb;
  else delete node.verb;
}

/** A text that runs later knows nothing of the event or the orders before it. */
export function checkLater(scope: Scope, check: () => void): void {
  const { heard, counted } = scope;
  scope.counted = undefined;
  scope.heard = heard && { ...heard, replaced: false };
  scope.within({ implied: undefined, anotherActs: false }, () => scope.apart(check));
  Object.assign(scope, { heard, counted });
}

function checkStep(scope: Scope, node: Step, subject: string | undefined, afterStep: boolean): void {
  const body = (step: Step): void => checkSteps(scope, [step], subject);
  if (subject === undefined) correctEachOfYou(scope, node);
  if (node.type === "action") correctPlacing(scope, node);
  for (const target of earlyTargets(node)) {
    scope.inClause(() => checkThings(scope, target, { mode: "order", single: true }));
    target.early = true;
  }
  switch (node.type) {
    case "action":
      return checkOrder(scope, node, subject);
    case "by":
      return putDelayFirst(node) ? checkStep(scope, node as Step, subject, afterStep) : checkBy(scope, node);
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
      const pronouns = node.wording ? nodesOf(node.condition).filter(({ type }) => type === "pronoun") : [];
      const test = (): void => checkCondition(scope, node.condition, afterStep);
      if (node.wording === "unless") scope.apart(test);
      else test();
      const found = scope.mentions.slice(since);
      body(node.body);
      if (node.wording) checkTrailing(scope, node, pronouns, since + found.length);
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
      checkFactor(scope, node.things);
      body(node.body);
      return node.body.type === "lasting" && picksItsObject(node.body)
        ? scope.misplaced(node, "sameOrAnew")
        : undefined;
    case "instead":
      scope.apart(() => checkCondition(scope, node.condition));
      return scope.apart(() => body(node.body));
    case "unless pays":
      if (!soleDeed(node.body)) scope.misplaced(node, "unlessPays");
      body(node.body);
      return scope.apart(() => checkBy(scope, { type: "by", subject: node.subject, body: node.cost }, true));
    case "surcharge": {
      scope.apart(() => scope.inClause(() => checkPattern(scope, node.action, "player")));
      if (
        !node.action.args.some((arg) => isThings(arg) && isBearer(arg)) ||
        scope.orders.length > 0 ||
        scope.text.sort !== "effect"
      )
        scope.misplaced(node, "surcharge");
      return body(node.cost);
    }
    case "search":
      checkZone(scope, node.zone, "order", true);
      scope.searched = isThings(node.zone.owner) && node.zone.owner.type === "selection" ? undefined : node.zone;
      return inOrder(scope, node, () => checkThings(scope, node.things, { mode: "order", together: true }));
    case "repeat":
      checkAmount(scope, node.count, "fixed");
      scope.enclosed(() => body(node.body));
      return node.wording === "after" && picksItsObject(node.body) ? scope.misplaced(node, "sameOrAnew") : undefined;
    case "until":
      supplyHolder(node, { type: "you" });
      scope.apart(() => checkCondition(scope, node.condition));
      return scope.enclosed(() => body(node.body));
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
      placeCards(scope, node.things);
      return inOrder(scope, node, () => checkThings(scope, node.things, { mode: "order", together: true }));
    case "amend":
      return checkAmendment(scope, node);
    case "lasting":
      return checkLasting(scope, node, () => checkStep(scope, node as Step, subject, afterStep));
    case "delayed":
      if (scope.anotherActs) scope.misplaced(node.moment, "whoLater");
      if (node.moment.period.kind === "game") scope.misplaced(node.moment, "gameEnd");
      checkPeriod(scope, node.moment.period, "awaited");
      return checkLater(scope, () => body(node.body));
    case "next time":
      if (scope.anotherActs) scope.misplaced(node.event, "whoLater");
      checkSingleEvent(scope, node.event);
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
