// The ways in which published English cards word things, amounts and clauses, beside those that are printed.

import { LOOSE, THE_CHOSEN } from "../common-rows.ts";
import * as effects from "../idioms/effects.ts";
import * as replacements from "../idioms/replacements.ts";
import * as things from "../idioms/things.ts";
import * as triggers from "../idioms/triggers.ts";
import { alias, idiom, type Phrases, via } from "../phrases.ts";

const OWNER = "(<owner:possessive>|<owner:things> 's)";
export const WHEN = "(whenever|when|after|each time|every time)";

export const SUBJECT = "<subject:things subject>";

const ZERO = { type: "number", value: 0 } as const;

export const NOUN_IDIOMS: Phrases = {
  things: [
    alias({ type: "pronoun", stands: "itself" }, "(itself|himself|herself|themselves|themself)"),
    alias({ type: "pronoun", stands: "latter" }, "the latter"),
    alias({ type: "rest" }, "the (other|others|rest of them|rest of the cards|remaining cards)"),
    alias({ type: "that" }, "the same <kind only-singular>"),
    alias(THE_CHOSEN, "the chosen <kind only-singular>"),
    alias({ ...THE_CHOSEN, plural: true }, "the chosen <kind only-plural>"),
    alias({ type: "selection", quantity: "one" }, "any <description only-singular>"),
    alias({ type: "selection", quantity: "all" }, "all of the <description plural>"),
    alias({ type: "that", plural: true, both: true }, "both <kind only-plural>"),
    alias({ type: "selection", quantity: "each" }, "all (|of) <description:among>"),
    alias({ type: "pronoun", plural: true }, "both of them"),
    alias({ type: "edge", end: "top" }, "[<count>] <kind> from the top of <zone>"),
    alias({ type: "edge", end: "top" }, "the top [<count>] <kind> (from|in) <zone>"),
    alias({ type: "role", role: "source" }, "that source"),
    alias(
      { type: "selection", quantity: "one", description: { type: "description", kind: "thing", qualifiers: [] } },
      "(a|any) source",
    ),
    idiom(`${OWNER} <description only-plural>`, things.theirs),
    idiom(`one of ${OWNER} <description>`, things.someOfTheirs("one")),
    idiom(`<count> of ${OWNER} <description>`, things.someOfTheirs("exactly")),
    idiom(`up to <count> of ${OWNER} <description>`, things.someOfTheirs("up to")),
    idiom(`(each|every one) of ${OWNER} <description>`, things.someOfTheirs("each")),
    idiom(`all (|of) ${OWNER} <description>`, things.someOfTheirs("all")),
    alias({ type: "selection", quantity: "at least" }, "<count> <description only-plural> or more", LOOSE),
    alias({ type: "selection", quantity: "at most" }, "<count> <description only-plural> or (less|fewer)", LOOSE),
    idiom(`a other (|one) of ${OWNER} <description>`, things.anotherOfTheirs),
    idiom("each of up to <count> <description>", things.upTo),
    idiom("that <description only-singular>", things.thatOne, LOOSE),
    idiom("<owner:possessive> <nth:ordinal> <description>", things.nthOne, LOOSE),
    idiom("<count:figure>", things.elided("exactly"), LOOSE),
    idiom("up to <count:figure>", things.elided("up to"), LOOSE),
  ],
  prefix: [alias({ type: "random" }, "randomly chosen"), alias({ type: "adjacent" }, "adjacent <to:implied>", LOOSE)],
  postfix: [
    alias({ type: "random" }, "chosen at random"),
    alias(
      { type: "controlled", how: "control" },
      "(controlled by <subject:things>|under <subject:possessive> control)",
    ),
    alias({ type: "namesake" }, "that (has|have|shares|share) (the same name as|a name with) <owner:things>"),
    idiom("with (|a) <property:scalar> (|of) <bound:threshold>", things.bounded),
    idiom("costing <property:cost> <bound:threshold> (|<_:currency>)", things.bounded),
    idiom("with (less|lower|fewer) <property:unit> than <owner:things>", things.comparedWith("less than")),
    idiom("with (more|greater|higher) <property:unit> than <owner:things>", things.comparedWith("more than")),
    idiom("costing <property:cost> less than <owner:things>", things.comparedWith("less than")),
    idiom("costing <property:cost> more than <owner:things>", things.comparedWith("more than")),
    idiom(
      "costing <property:cost> up to <count:figure> (|<_:currency>) more than <owner:things>",
      things.comparedWithOffset("at most"),
    ),
    idiom(
      "costing <property:cost> exactly <count:figure> (|<_:currency>) more than <owner:things>",
      things.comparedWithOffset("exactly"),
    ),
    idiom("with <things>", things.holding),
    via("left <it:complement>", { only: "read", requires: ({ type }) => type === "in" }),
    alias({ type: "has", comparison: "exactly", count: ZERO }, "with no <property:unit>"),
  ],
  threshold: [
    alias({ type: "bound", comparison: "exactly" }, "(|equal to|exactly) <count:operand>"),
    alias(
      { type: "bound", comparison: "at most" },
      "(<count:operand> or (less|lower|fewer)|(at most|up to|less than or equal to|equal to or less than) <count:operand>)",
    ),
    alias(
      { type: "bound", comparison: "at least" },
      "(<count:operand> or (more|greater|higher)|(at least|greater than or equal to|equal to or greater than) <count:operand>)",
    ),
    alias({ type: "bound", comparison: "less than" }, "(less|lower) than <count:operand>"),
    alias({ type: "bound", comparison: "more than" }, "(more|greater|higher) than <count:operand>"),
  ],
  count: [via("\\( <it:count> \\)", LOOSE), idiom("(twice|double) <count>", things.doubled, LOOSE)],
  operand: [
    alias({ type: "that much" }, "that amount"),
    alias(
      { type: "property" },
      "the (amount|number) of <property:unit> (on <owner:things>|<owner:things subject> {have:present})",
    ),
    alias({ type: "property" }, "the <property:unit> (on <owner:things>|<owner:things subject> {have:present})"),
    alias({ type: "property" }, `${OWNER} unspent <property:scalar>`),
    alias({ type: "property" }, `${OWNER} (number|amount) of <property:unit>`),
    idiom("the size of <zone>", things.sizeOfZone),
  ],
  per: [
    alias({ type: "property" }, "(each|every) (|1|point of) <property:unit> <owner:things subject> {have:present}"),
  ],
  asMany: [
    idiom("(there (is|are)|the number of|) <things>", things.countOf),
    idiom("<owner:things subject> ({control:present}|{have:present}) <description plural>", things.countHeld),
    alias({ type: "property" }, "<owner:things subject> {have:present} <property:unit>"),
    via("<it:amount>"),
  ],
};

export const CLAUSE_IDIOMS: Phrases = {
  duration: [idiom("until <period>", effects.atNext), idiom("(|on|for) <period>", effects.during)],
  happening: [
    via(`${WHEN} <it:event>`, LOOSE),
    via("at <it:moment>", LOOSE),
    via("<it:moment>", LOOSE),
    alias({ type: "circumstance" }, "at <event:moment> (|,) (if|while) <condition>", LOOSE),
    idiom("<action:pattern> [(|,) then <followers>] in a row", triggers.yourRow, LOOSE),
    idiom("<action:pattern>", triggers.yourDeed, LOOSE),
    idiom("<action:pattern> in (one|a single|the same|a) <within:periodKind>", triggers.yourDeed, LOOSE),
    idiom("<action:pattern> in total", triggers.yourTotal, LOOSE),
    alias({ type: "onset" }, "(|when|if) <condition>", LOOSE),
    idiom("<predicate>", triggers.yourOnset, LOOSE),
  ],
  period: [alias({ type: "period", which: "next", bare: true }, "next <kind:periodKind>")],
  when: [alias({ type: "this way" }, "(in this way|by this effect)")],
  heard: [
    idiom("<event:heard> under your control", triggers.enteringYours),
    idiom("you (start|begin) your <kind:periodKind>", triggers.yourStart, LOOSE),
    idiom(`${SUBJECT} {enter:present} <place:things>`, triggers.steppingIn, LOOSE),
    idiom("<action:suffered>", replacements.suffering),
    idiom(`${SUBJECT} {be:present} <action:undergone>`, triggers.undergone),
  ],
  event: [
    idiom("<event:heard> (during|on) <period>", triggers.inPeriod("whose")),
    idiom("<event:heard> during <period>", triggers.inPeriod("the"), LOOSE),
    alias({ type: "circumstance" }, "<event:heard> , (while|as long as) <condition>", LOOSE),
  ],
  would: [idiom("<action:threatened>", replacements.awaiting)],
  predicate: [
    idiom("{survive?}", things.survives),
    alias({ type: "has", comparison: "at least" }, "{have?} <count> <property:unit> or more"),
    alias({ type: "has", comparison: "at most" }, "{have?} <count> <property:unit> or (less|fewer)"),
    via("<it:predicate> left", { only: "read", requires: ({ type }) => type === "has" || type === "relates" }),
    idiom("<action:pattern present negatable> this way", things.justDid, LOOSE),
    idiom("({cost?}|{cost?:perfect}) <property:cost> <bound:threshold> (|<_:currency>)", things.hasBound),
    idiom("{have?} (|a) <property:scalar> (|of) <bound:threshold>", things.hasBound),
    alias({ type: "is" }, "{be} still <qualifier:predicative>"),
    alias({ type: "is", past: true }, "{be?:perfect} already <qualifier:predicative>"),
    via("still <it:predicate>", { only: "read", requires: ({ type }) => type === "has" || type === "relates" }),
    alias({ type: "has keyword" }, "{be?} <keyword>"),
  ],
  clause: [
    alias({ type: "did", negated: true, unable: true }, "you can not"),
    alias({ type: "did", negated: true, unable: true, they: true }, "(they|it) can not"),
    alias({ type: "did" }, "(you did|so|you do so)"),
    alias({ type: "did", negated: true }, "you did not"),
    idiom(
      `${SUBJECT} ({control?:present}|{have?:present}) more <description plural> than <other:things> (|do|does)`,
      things.compareOwners("more than"),
    ),
    idiom(
      `${SUBJECT} ({control?:present}|{have?:present}) (fewer|less) <description plural> than <other:things> (|do|does)`,
      things.compareOwners("less than"),
    ),
    idiom(
      `${SUBJECT} {have?:present} more <property:unit> than <other:things> (|do|does)`,
      things.compareOwners("more than"),
    ),
    idiom(
      `${SUBJECT} {have?:present} (less|fewer) <property:unit> than <other:things> (|do|does)`,
      things.compareOwners("less than"),
    ),
    idiom("<qualifier:predicative>", things.itIs, LOOSE),
    idiom("this {be?:present} <qualifier:complement>", things.thisIs, LOOSE),
  ],
};
