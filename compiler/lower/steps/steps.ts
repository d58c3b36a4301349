// Effects, as statements.

import { narrowed } from "../../../grammar/idioms/builders.ts";
import { nodesOf, optionsOf } from "../../../grammar/nodes.ts";
import type { NodeOf, Step, Things } from "../../../grammar/tree.ts";
import { verbsWithheld } from "../../check/pack/responses.ts";
import { didIn, instructionsOf, isDivisible, mayBePassed, pastClauses, soleDeed } from "../../check/parts.ts";
import { earlyTargets } from "../../check/resolve/early-targets.ts";
import { costsIn } from "../../check/resolve/partial-offers.ts";
import { array, arrow, block, literal, not, type Statements } from "../build.ts";
import { amount, timesOf } from "../expressions/amounts.ts";
import { witnessed } from "../expressions/condition-bindings.ts";
import { condition, withWhere } from "../expressions/conditions.ts";
import { one, pile, things } from "../expressions/things.ts";
import { says } from "../messages/prompt-text.ts";
import { asks, saysNaming } from "../messages/prompts.ts";
import { type Code, type Frame, usesIn } from "../scope.ts";
import { choosing, eachOf } from "./choices.ts";
import { withFollowUp } from "./follow-ups.ts";
import { later } from "./lasting.ts";
import { loop, times, until } from "./loops.ts";
import { order, slotsOf } from "./orders.ts";

export const SETTLE = "c.settle();";

/** "If you do not" after "If you do" still asks about what came before both. */
function isAskedAbout(step: Step, following: readonly Step[]): boolean {
  const next = didIn(following.find(({ type }) => type !== "otherwise" && type !== "instead"));
  const own = didIn(step);
  return next !== undefined && (!own || own.negated === next.negated);
}

export function steps(outer: Frame, written: readonly Step[], isWholeSentence = false): Statements {
  const all = written.flatMap((each) =>
    (each.type === "block" ? each.lines.flat() : [each]).flatMap((sentence) =>
      instructionsOf(sentence).map((step) => ({ step, isOwn: isWholeSentence || each.type === "block" })),
    ),
  );
  let frame = outer;
  const statements: string[] = [];
  for (const [index, { step, isOwn }] of all.entries()) {
    if (step.type === "otherwise" || step.type === "instead") continue;
    const following = all.slice(index + 1).map((next) => next.step);
    const otherwise = following.slice(
      0,
      (following.findIndex(({ type }) => type !== "otherwise") + 1 || following.length + 1) - 1,
    ) as NodeOf<"otherwise">[];
    const isAsked = isAskedAbout(step, following);
    const [mark, did] = isAsked ? [frame.locals.fresh("mark"), frame.locals.fresh("did")] : [];
    if (index > 0 && frame.settles) statements.push(SETTLE);
    if (mark) statements.push(`const ${mark} = c.mark();`);
    const own = frame.with({
      sentence: isOwn || !frame.sentence ? step : frame.sentence,
      isAsked: isAsked || (frame.isAsked && all.length === 1),
    });
    const plain = withFollowUp(own, step, following[0], otherwise);
    const isLookedBackOn = following[0]?.type === "if" && pastClauses(following[0].condition).length > 0;
    const deed = frame.ifAble.includes(step) && !isLookedBackOn ? [`c.ifAble(${arrow("", plain)});`] : plain;
    if (did && soleDeed(step)?.type === "action" && isDivisible(step) && !isLookedBackOn)
      statements.push(`const ${did} = c.inFull(${arrow("", deed)}) && c.happenedSince(${mark});`);
    else statements.push(...deed, ...(did ? [`const ${did} = c.happenedSince(${mark});`] : []));
    if (did) frame = frame.with({ did });
  }
  return statements;
}

function toll(frame: Frame, { body, subject, cost }: NodeOf<"unless pays">): Statements {
  const guard = (inner: Frame, deed: Statements): Statements => {
    const payer = actingAs(inner, one(inner, subject));
    const price = arrow("", steps(payer, [cost]));
    return [
      `if (!${payer.actor}.pay(${asks(payer, cost, { as: { type: "may", body: cost } })}, ${price}, () => c.chose([], true))) ${block(deed)}`,
    ];
  };
  return instruction(frame.with({ guard }), body);
}

function search(frame: Frame, node: NodeOf<"search">): Statements {
  const there = (things: Things): Things =>
    things.type === "selection"
      ? { ...things, description: narrowed(things.description, { type: "in", zone: node.zone }) }
      : things.type === "pair"
        ? { ...things, first: there(things.first), second: there(things.second) }
        : things;
  const found = there(node.things);
  return choosing(frame, [[node.zone]], node, (inner) => [
    `${inner.actor}.search(${pile(inner, node.zone)});`,
    ...choosing(inner, [[found]], node, (last) => [`${last.actor}.chose(${things(last, found).text}, true);`]),
  ]);
}

function amendment(frame: Frame, { how, count }: NodeOf<"amend">): string {
  const value = count ? amount(frame, count) : "";
  const [number, whole] = [/^\d*$/.test(value) ? value : `Math.max(0, ${value})`, frame.amended];
  return {
    prevent: number,
    increase: `-${number}`,
    double: `-${whole}`,
    set: `${whole} - ${number}`,
    cap: `Math.max(0, ${whole} - ${number})`,
  }[how];
}

/** Writes what may be declined. What it would have introduced is forgotten if it is, since trying it has set it. */
function optional(frame: Frame, write: () => string): Statements {
  const before = frame.hoists.length;
  const call = write();
  const resets = frame.hoists.slice(before).map(({ reset }) => reset);
  if (frame.taken) return [`if (${call}) ${frame.taken} = true;${resets.length > 0 ? ` else ${block(resets)}` : ""}`];
  return [resets.length > 0 ? `if (!${call}) ${block(resets)}` : `${call};`];
}

function offered(frame: Frame, node: NodeOf<"may" | "price">): Statements {
  const price = node.type === "price" ? node : node.body.type === "price" ? node.body : undefined;
  const prompt = node.type === "may" ? asks(frame, node, { instead: frame.isInstead }) : "undefined";
  const costs = node.type === "may" ? costsIn(node, frame.module.pack.vocabulary) : [];
  const isWhole = frame.isAsked && isDivisible(node.body);
  const ifAble = isWhole || costs.length === 0 ? [] : instructionsOf(node.body).filter((step) => !costs.includes(step));
  const inner = frame.with({ taken: undefined, isAsked: false, isInstead: false, ifAble });
  const run = (step: Step, first: Statements = []): string => arrow("", [...first, ...steps(inner, [step])]);
  const write = (): string =>
    price
      ? `${frame.actor}.pay(${prompt}, ${run(price.cost)}, ${run(price.body, frame.settles ? [SETTLE] : [])})`
      : `${frame.actor}.may(${prompt}, ${run(node.body)}${isWhole || costs.length > 0 ? ", true" : ""})`;
  return optional(frame, write);
}

function actingAs(frame: Frame, subject: Code, borrowed = false): Frame {
  const isText = subject.text === `${frame.c}.you` && frame.begun === undefined;
  return frame.with({
    subject,
    doer: isText ? undefined : subject,
    actor: isText ? frame.c : `${frame.c}.${borrowed ? "borrowing" : "by"}(${subject.text})`,
  });
}

function by(frame: Frame, node: NodeOf<"by">): Statements {
  const { subject } = node;
  const body = (inner: Frame, code: Code): Statements => steps(actingAs(inner, code, node.borrowed), [node.body]);
  return choosing(frame, [[subject]], node, (inner) => {
    const code = things(inner, subject);
    if (code.plural) return eachOf(inner, code, node.variable, body);
    if (subject.type === "you" || subject.type === "selection" || code.text === "self") return body(inner, code);
    const present = inner.local(code.kind);
    return [`c.with(${code.text}, ${arrow(present.text, body(inner, present))});`];
  });
}

function branch(frame: Frame, node: NodeOf<"if">, [otherwise, ...more]: readonly NodeOf<"otherwise">[]): Statements {
  const orElse = (): string => {
    const chained = otherwise && more.length > 0 ? instructionsOf(otherwise.body)[0] : undefined;
    return otherwise
      ? ` else ${block(chained ? instruction(frame.with({ sentence: chained }), chained, more) : steps(frame.with({ sentence: otherwise }), [otherwise.body]))}`
      : "";
  };
  const body = (): Statements =>
    frame.taken && !mayBePassed(node.body)
      ? [`${frame.taken} = true;`, ...steps(frame.with({ taken: undefined, isInstead: false }), [node.body])]
      : steps(frame, [node.body]);
  const then = (test: string): Statements => [`if (${test}) ${block(body())}${orElse()}`];
  if (node.wording === "unless") return then(not(condition(frame, node.condition)));
  return witnessed(
    frame,
    node.condition,
    (name, list, rest) => [`const ${name} = ${frame.actor}.among(${asks(frame, node)}, ${list});`, ...rest],
    then,
  );
}

function modes(frame: Frame, node: Step, count: number, options: readonly (readonly Step[])[]): Statements {
  const mode = (line: readonly Step[]): string => {
    const [text, [only, more]] = [says(frame, line), line];
    const label = only && !more ? asks(frame, node, { as: only }) : saysNaming(frame, line);
    const named = label === text ? undefined : label;
    const run = arrow(
      "",
      frame.body((inner) => steps(inner, line, true)),
    );
    return `[${[text, run, named ?? []].flat().join(", ")}]`;
  };
  const prompt = says(frame, [{ type: "modes", count, body: { type: "block", lines: [] } }]);
  return [`${frame.actor}.modes(${prompt}, ${count}, ${array(options.map(mode))});`];
}

/** A letter is worked out before its sentence runs, unless it depends on what the sentence introduces. */
function where(
  frame: Frame,
  node: Extract<Step, { type: "where" }>,
  otherwise: readonly NodeOf<"otherwise">[],
): Statements {
  const isKnown = usesIn(node.amount).every(
    (variable) =>
      frame.names.has(variable) ||
      frame.aliases.has(variable) ||
      nodesOf(node.amount).some((each) => each.type === "description" && each.variable === variable),
  );
  return choosing(frame, [[node.amount]], node, (inner) => {
    if (!isKnown) return instruction(withWhere(inner, node), node.body, otherwise);
    const name = inner.locals.fresh(node.letter);
    return [
      `const ${name}: number = ${amount(inner, node.amount)};`,
      ...instruction(
        inner.withLetter(node.letter, () => name),
        node.body,
        otherwise,
      ),
    ];
  });
}

function letter(frame: Frame, node: NodeOf<"let" | "choose number">): Statements {
  const value =
    node.type === "let"
      ? amount(frame, node.amount)
      : `${frame.actor}.pickNumber(${asks(frame, node)}, ${amount(frame, node.from)}, ${amount(frame, node.to)})`;
  const name = frame.locals.fresh(node.letter);
  frame.hoists.push({ declaration: `let ${name}: number = 0;`, reset: `${name} = 0;` });
  frame.letters.set(node.letter, () => name);
  return [`${name} = ${value};`];
}

function isDraw(frame: Frame, { things, secretly }: NodeOf<"choose">): boolean {
  if (secretly || things.type !== "selection" || !frame.isUsedOutside(things.variable, things)) return false;
  return things.description.qualifiers.some(({ type }) => type === "random");
}

export function instruction(frame: Frame, node: Step, otherwise: readonly NodeOf<"otherwise">[] = []): Statements {
  const targets = earlyTargets(node).map((target) => [target] as const);
  const code = choosing(frame, targets, { type: "block", lines: [[node]] }, (inner) => aimed(inner, node, otherwise));
  return frame.module.probes?.instruction(node, code) ?? code;
}

/** An instruction whose targets have been chosen. */
function aimed(frame: Frame, node: Step, otherwise: readonly NodeOf<"otherwise">[]): Statements {
  switch (node.type) {
    case "action":
      return order(frame, node);
    case "by":
      return by(frame, node);
    case "may":
    case "price":
      return offered(frame, node);
    case "either":
      return modes(
        frame,
        node,
        1,
        optionsOf(node).map((option) => [option]),
      );
    case "modes":
      return modes(frame, node, node.count, node.body.lines);
    case "if":
      return branch(frame, node, otherwise);
    case "for":
      return loop(frame, node);
    case "scaled": {
      const { body } = node;
      const isScalable =
        body.type === "action" &&
        slotsOf(frame, body).some(
          ({ sort }, index) =>
            sort === "number" ||
            sort === "amount" ||
            (sort === "anything" && body.args[index]?.type === "number") ||
            (sort === "recipe" && body.verb === "create"),
        );
      return isScalable ? order(frame, body, node.things) : times(frame, timesOf(frame, node.things), body);
    }
    case "unless pays":
      return toll(frame, node);
    case "surcharge":
      return steps(frame, [node.cost]);
    case "search":
      return search(frame, node);
    case "repeat":
      return times(frame, amount(frame, node.count), node.body);
    case "until":
      return until(frame, node);
    case "where":
      return where(frame, node, otherwise);
    case "let":
    case "choose number":
      return letter(frame, node);
    case "choose":
      return choosing(frame, [[node.things]], node, (inner) => [
        `${inner.actor}.${isDraw(frame, node) ? "drew" : "chose"}(${things(inner, node.things).text}${node.secretly ? ", true" : ""});`,
      ]);
    case "amend": {
      const inside = verbsWithheld(frame.module.pack, frame.answered, node);
      const number = amendment(frame, node);
      return [inside ? `c.withhold(${literal(inside)}${number && `, ${number}`});` : `c.prevent(${number});`];
    }
    case "lasting":
    case "delayed":
    case "next time":
      return later(frame, node);
    default:
      return node.type === "otherwise" ? [] : steps(frame, [node]);
  }
}
