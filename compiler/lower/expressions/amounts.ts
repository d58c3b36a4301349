// Amounts, as expressions.

import { act } from "../../../grammar/idioms/builders.ts";
import { isThings } from "../../../grammar/nodes.ts";
import type { Amount, Things } from "../../../grammar/tree.ts";
import { literal } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { fits } from "./candidates.ts";
import { numberSlotOf } from "./events.ts";
import { measureOf, thisWay } from "./history.ts";
import { isWished, many, one, ownerOf, read, termCall, wishesIn } from "./things.ts";

function operand(frame: Frame, node: Amount): string {
  const text = amount(frame, node);
  return / [-+*] |^-/.test(text) ? `(${text})` : text;
}

/** What follows "for each". */
export type Factor = Things | Amount;

export function timesOf(frame: Frame, factor: Factor): string {
  return isThings(factor) ? `${many(frame, factor).text}.length` : operand(frame, factor);
}

export function product(frame: Frame, node: Amount, factor: Factor | undefined): string {
  return factor ? `${operand(frame, node)} * ${timesOf(frame, factor)}` : amount(frame, node);
}

function resultOf(frame: Frame, dice: Code): string {
  if (!dice.plural) return read(frame, dice, "value");
  const each = frame.local(dice.kind);
  return `c.total(${dice.text}, (${each.text}) => ${read(frame, each, "value")})`;
}

export function amount(frame: Frame, node: Amount): string {
  const frozen = frame.frozen.get(node);
  if (frozen) return frozen;
  switch (node.type) {
    case "number":
    case "value":
      return literal(node.value);
    case "letter":
      return frame.letters.get(node.letter)?.(frame) ?? "0";
    case "that much":
      if (node.variable && node.rolled) return resultOf(frame, frame.lookUp(node.variable));
      if (node.variable) return `${frame.lookUp(node.variable).text}.length`;
      if (node.after === undefined) return frame.thatMuch;
      if (node.summed)
        return measureOf(frame, { type: "measure", action: act(node.after), when: { type: "this way", own: true } });
      return `c.numberIn(${thisWay(frame, node.after, true)}.at(-1), ${numberSlotOf(frame, node.after)})`;
    case "property":
      return read(frame, ownerOf(frame, node.owner), node.property, node.printed);
    case "count":
      return `${many(frame, node.things).text}.length`;
    case "measure":
      return measureOf(frame, node);
    case "size":
      return isWished(frame, node.things) ? `c.total(${wishesIn(frame, node.things)}, ({ count = 1 }) => count)` : "0";
    case "extreme":
      return `Math.${node.order === "lowest" ? "min" : "max"}(${amount(frame, node.left)}, ${amount(frame, node.right)})`;
    case "total": {
      const group = many(frame, node.things);
      const each = frame.local(group.kind);
      return `c.total(${group.text}, (${each.text}) => ${read(frame, each, node.property)})`;
    }
    case "distance": {
      const ends = [node.from, node.to].map((end) => one(frame, end).text).join(", ");
      const place = node.through && frame.local("thing");
      return node.through && place
        ? `c.pathLength(${ends}, (${place.text}) => ${fits(frame, node.through, place)})`
        : `c.distance(${ends})`;
    }
    case "formula":
      return termCall(frame, node);
    case "arithmetic": {
      const [left, right] = [operand(frame, node.left), operand(frame, node.right)];
      return node.operator === "/"
        ? `c.divide(${left}, ${right}, "${node.rounding}")`
        : `${left} ${node.operator} ${right}`;
    }
    case "bound":
      return amount(frame, node.count);
  }
}
