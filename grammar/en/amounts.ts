// English amounts.

import { batches } from "../common-rows.ts";
import { alias, type Phrases, printed, row, via } from "../phrases.ts";
import { compared, owned } from "./things.ts";

export const AMOUNTS: Phrases = {
  count: [
    printed({ type: "number", value: 1 }, "a", (_, around) => around.beforeNoun),
    row({ type: "number" }, "<value:integer>"),
    alias({ type: "number", value: 1 }, "a"),
    row({ type: "letter" }, "<letter>"),
    printed({ type: "that much" }, "that many", (_, around) => around.beforeNoun),
    row({ type: "that much" }, "that (much|many)"),
  ],
  // "A" is a number only before a noun.
  figure: [
    alias({ type: "number" }, "<value:integer>"),
    alias({ type: "letter" }, "<letter>"),
    alias({ type: "that much" }, "that (much|many)"),
  ],
  allowance: [row({ type: "bound", comparison: "at most" }, "up to <count>")],
  tally: compared((comparison, count) =>
    row({ type: "bound", comparison }, comparison === "exactly" ? "exactly <count>" : count),
  ),
  batched: [
    row({ type: "count" }, "<things:several>"),
    row({ type: "property" }, "<property:unit plural> (on|of) <owner:things>"),
    alias({ type: "property" }, "<property:unit> <owner:things subject> {have:present}"),
  ],
  per: [
    batches("every <right:count> <left:batched> (|, rounded down|rounded down)"),
    row({ type: "property" }, "(each|every) (|1|point of) <property:unit> (on|of) <owner:things>"),
    row({ type: "measure" }, "(each|every) (|1|point of) <action:measure singular> <when>"),
  ],
  value: [row({ type: "value" }, "<value:valueName>")],
  operand: [
    row({ type: "number" }, "<value:signed>"),
    row({ type: "letter" }, "<letter>"),
    row({ type: "that much" }, "that (much|many|number)"),
    row({ type: "count" }, "the number of <things>"),
    row({ type: "measure" }, "the (|total|amount of) <action:measure> <when>"),
    row({ type: "size" }, "the size of <things>"),
    row({ type: "extreme", order: "lowest" }, "the (lesser|lower|minimum) of <left:amount> and <right:operand>"),
    row({ type: "extreme", order: "highest" }, "the (greater|higher|maximum) of <left:amount> and <right:operand>"),
    row({ type: "total" }, "the total <property:scalar> of <things>"),
    row(
      { type: "distance" },
      "the distance (from <from:things> to|between <from:things> and) <to:things> [through <through:things>]",
    ),
    ...owned({ type: "property" }, "<property:scalar>"),
    ...owned({ type: "property", printed: true }, "printed <property:scalar>"),
    row({ type: "property" }, "the <property:scalar>"),
    via("<it:value>"),
    alias({ type: "arithmetic", operator: "*", left: { type: "number", value: 2 } }, "(twice|double) <right:operand>"),
    alias(
      { type: "arithmetic", operator: "/", rounding: "up", right: { type: "number", value: 2 } },
      "half (|of) <left:operand> (,|) rounded up",
    ),
    alias(
      { type: "arithmetic", operator: "/", rounding: "down", right: { type: "number", value: 2 } },
      "half (|of) <left:operand> (,|) rounded down",
    ),
  ],
  product: [
    row({ type: "arithmetic", operator: "*" }, "<left:product> (times|*|multiplied by) <right:operand>"),
    row(
      { type: "arithmetic", operator: "/", rounding: "up" },
      "<left:product> (divided by|/) <right:operand> (,|) rounded up",
    ),
    row(
      { type: "arithmetic", operator: "/", rounding: "down" },
      "<left:product> (divided by|/) <right:operand> (,|) rounded down",
    ),
  ],
  amount: [
    row({ type: "arithmetic", operator: "+" }, "<left:amount> (plus|+) <right:product>"),
    row({ type: "arithmetic", operator: "-" }, "<left:amount> (minus|-) <right:product>"),
  ],
};
