// The ways in which published French cards word things, amounts and clauses, beside those that are printed.

import { LOOSE, THE_CHOSEN } from "../common-rows.ts";
import * as effects from "../idioms/effects.ts";
import * as replacements from "../idioms/replacements.ts";
import * as things from "../idioms/things.ts";
import * as triggers from "../idioms/triggers.ts";
import { alias, idiom, type Phrases, via } from "../phrases.ts";

export const WHEN = "(chaque fois que|à chaque fois que|quand|lorsque)";

export const SUBJECT = "<subject:things subject>";

export const NOUN_IDIOMS: Phrases = {
  things: [
    alias({ type: "pronoun", stands: "itself" }, "(lui-même|elle-même|eux-mêmes|elles-mêmes)"),
    alias({ type: "pronoun", stands: "latter", feminine: false }, "(celui -ci|ce dernier)"),
    alias({ type: "pronoun", stands: "latter", feminine: true }, "(celle -ci|cette dernière)"),
    alias({ type: "pronoun", stands: "latter", plural: true }, "(ceux|celles) -ci"),
    alias({ type: "rest" }, "(les autres|le autre|les cartes restantes)"),
    alias(THE_CHOSEN, "(le|la) <kind> choisi(e)"),
    alias({ ...THE_CHOSEN, plural: true }, "les <kind> choisi(e)"),
    alias({ type: "selection", quantity: "one" }, "n'importe quel(le) <description>"),
    alias({ type: "that", plural: true, both: true }, "les deux <kind only-plural>"),
    alias({ type: "selection", quantity: "any" }, "autant de <description plural> que vous (|le) (voulez|souhaitez)"),
    alias({ type: "selection", quantity: "one" }, "(|le) un~ de entre <description:among>"),
    alias({ type: "selection", quantity: "exactly" }, "<count> de entre <description:among>"),
    alias({ type: "selection", quantity: "each" }, "chacun~ de entre <description:among>"),
    alias({ type: "selection", quantity: "bare" }, "de <description only-singular>", LOOSE),
    alias({ type: "edge", end: "top" }, "(|le~) [<count>] <kind> (du dessus|au-dessus|du sommet|au sommet) de <zone>"),
    alias({ type: "edge", end: "bottom" }, "le~ [<count>] dernier(ère) <kind counted> de <zone>"),
    alias({ type: "role", role: "source" }, "cette source"),
    alias(
      { type: "selection", quantity: "one", description: { type: "description", kind: "thing", qualifiers: [] } },
      "une source",
    ),
    idiom("<owner:possessive> <description only-plural>", things.theirs),
    idiom("les <description only-plural> de <owner:things>", things.ownerLast(things.theirs)),
    idiom("(|le) un~ de <owner:possessive> <description>", things.someOfTheirs("one")),
    idiom("un~ <description> de <owner:things>", things.ownerLast(things.someOfTheirs("one"))),
    idiom("un~ autre de <owner:possessive> <description>", things.anotherOfTheirs),
    idiom("<count> de <owner:possessive> <description>", things.someOfTheirs("exactly")),
    idiom("jusque à <count> de <owner:possessive> <description>", things.someOfTheirs("up to")),
    idiom("chacun~ de <owner:possessive> <description>", things.someOfTheirs("each")),
    idiom("chaque <description> de <owner:things>", things.ownerLast(things.someOfTheirs("each"))),
    idiom("tout~ <owner:possessive> <description>", things.someOfTheirs("all")),
    alias({ type: "selection", quantity: "at least" }, "<count> <description only-plural> ou plus", LOOSE),
    alias({ type: "selection", quantity: "at most" }, "<count> <description only-plural> ou moins", LOOSE),
    idiom("tout~ les <description> de <owner:things>", things.ownerLast(things.someOfTheirs("all"))),
    idiom("ce~ <description only-singular>", things.thatOne, LOOSE),
    idiom("<owner:possessive> <nth:ordinal> <description>", things.nthOne, LOOSE),
    idiom("<count>", things.elided("exactly"), LOOSE),
    idiom("jusque à <count>", things.elided("up to"), LOOSE),
  ],
  postfix: [
    alias({ type: "random" }, "((choisi(e)|pris(e)) au hasard|aléatoirement)"),
    alias({ type: "controlled", how: "control" }, "sous <subject:possessive> contrôle"),
    idiom("(de|de un~|ayant un~|avec un~) <property:scalar> (|de) <bound:threshold>", things.bounded),
    idiom("(coûtant|valant) <property:cost> <bound:threshold> (|<_:currency>)", things.bounded),
    idiom("coûtant <property:cost> <bound:priceBound>", things.bounded),
    idiom("coûtant <property:cost> moins (|cher) que <owner:things>", things.comparedWith("less than")),
    idiom("coûtant <property:cost> plus (|cher) que <owner:things>", things.comparedWith("more than")),
    idiom(
      "coûtant <property:cost> (jusque à|au plus) <count> (|<_:currency>) de plus que <owner:things>",
      things.comparedWithOffset("at most"),
    ),
    idiom(
      "coûtant <property:cost> exactement <count> (|<_:currency>) de plus que <owner:things>",
      things.comparedWithOffset("exactly"),
    ),
    idiom("(ayant|avec) <things>", things.holding),
    alias({ type: "adjacent" }, "adjacent(e) <to:implied>", LOOSE),
    idiom("(ayant|avec) moins (de|en) <property:unit> que <owner:things>", things.comparedWith("less than")),
    idiom("(ayant|avec) plus (de|en) <property:unit> que <owner:things>", things.comparedWith("more than")),
    idiom(
      "dont le~ <property:scalar> est inférieur(e) à (celui|celle) de <owner:things>",
      things.comparedWith("less than"),
    ),
    idiom(
      "dont le~ <property:scalar> est supérieur(e) à (celui|celle) de <owner:things>",
      things.comparedWith("more than"),
    ),
    idiom(
      "dont le~ <property:scalar> est inférieur(e) ou égal(e) à (celui|celle) de <owner:things>",
      things.comparedWith("at most"),
    ),
    idiom(
      "dont le~ <property:scalar> est supérieur(e) ou égal(e) à (celui|celle) de <owner:things>",
      things.comparedWith("at least"),
    ),
  ],
  complement: [via("(situé(e)|se trouvant|présent(e)) <it:complement>", LOOSE)],
  threshold: [
    alias({ type: "bound", comparison: "exactly" }, "(|égal(e) à|exactement) <count:operand>"),
    alias(
      { type: "bound", comparison: "at most" },
      "(<count:operand> ou moins|(au plus|jusque à|inférieur(e) ou égal(e) à) <count:operand>)",
    ),
    alias(
      { type: "bound", comparison: "at least" },
      "(<count:operand> ou plus|(au moins|supérieur(e) ou égal(e) à) <count:operand>)",
    ),
    alias({ type: "bound", comparison: "less than" }, "(inférieur(e) à|moins de) <count:operand>"),
    alias({ type: "bound", comparison: "more than" }, "(supérieur(e) à|plus de) <count:operand>"),
  ],
  priceBound: [
    alias({ type: "bound", comparison: "at most" }, "<count> <_:currency> ou moins"),
    alias({ type: "bound", comparison: "at least" }, "<count> <_:currency> ou plus"),
  ],
  count: [via("\\( <it:count> \\)", LOOSE), idiom("deux fois <count>", things.doubled, LOOSE)],
  operand: [
    alias(
      { type: "property" },
      "(le nombre|la quantité) de <property:unit> ((de|sur) <owner:things>|que <owner:things subject> {avoir:present})",
    ),
    alias({ type: "property" }, "<owner:possessive> (|nombre de) <property:unit> "),
    alias({ type: "property" }, "les <property:unit> (de|sur) <owner:things>"),
    alias({ type: "arithmetic", operator: "*", left: { type: "number", value: 2 } }, "deux fois <right:operand>"),
  ],
  per: [
    alias(
      { type: "property" },
      "chaque <property:unit> que <owner:things subject> ({avoir:present}|{posséder:present})",
    ),
  ],
  asMany: [
    idiom("(il y a de|de|le nombre de) <description plural>", things.countAll),
    idiom("<owner:things subject> ({contrôler:present}|{avoir:present}) de <description plural>", things.countHeld),
    alias({ type: "property" }, "<owner:things subject> {avoir:present} de <property:unit>"),
    via("<it:amount>"),
  ],
};

export const CLAUSE_IDIOMS: Phrases = {
  duration: [idiom("jusque à <period>", effects.atNext), idiom("(à|lors de) <period>", effects.during)],
  happening: [
    via(`${WHEN} <it:event>`, LOOSE),
    via("à <it:moment>", LOOSE),
    alias({ type: "moment", edge: "start" }, "(|le) début de <period>", LOOSE),
    alias({ type: "moment", edge: "end" }, "(|la) fin de <period>", LOOSE),
    alias({ type: "circumstance" }, "à <event:moment> (|,) (si|alors que) <condition>", LOOSE),
    idiom("<action:pattern> [(|,) puis <followers>] (à la suite|de affilée|de suite)", triggers.yourRow, LOOSE),
    idiom("<action:pattern>", triggers.yourDeed, LOOSE),
    idiom("<action:pattern> en un~ (|seul(e)) <within:periodKind>", triggers.yourDeed, LOOSE),
    idiom("<action:pattern> à le total", triggers.yourTotal, LOOSE),
    alias({ type: "onset" }, "(|quand|lorsque|si) <condition>", LOOSE),
    idiom("<predicate>", triggers.yourOnset, LOOSE),
  ],
  period: [alias({ type: "period", which: "next" }, "le~ <kind:periodKind> suivant(e)")],
  heard: [
    idiom("<event:heard> sous votre contrôle", triggers.enteringYours),
    idiom("vous (commencez|débutez) votre <kind:periodKind>", triggers.yourStart, LOOSE),
    idiom(`${SUBJECT} ({entrer:present}|{arriver:present}) (dans|sur) <place:things>`, triggers.steppingIn, LOOSE),
    idiom("<action:suffered>", replacements.suffering),
    idiom(`${SUBJECT} {être:present} <action:undergone>`, triggers.undergone),
  ],
  event: [
    idiom("<event:heard> (pendant|durant|lors de) <period>", triggers.inPeriod("whose")),
    idiom("<event:heard> (pendant|durant) <period>", triggers.inPeriod("the"), LOOSE),
  ],
  would: [idiom("<action:threatened>", replacements.awaiting)],
  predicate: [
    idiom("{survivre?}", things.survives),
    idiom("<action:pattern present negatable> (ainsi|de cette façon|de cette manière)", things.justDid, LOOSE),
    idiom(
      "({coûter?}|coûtait) <property:cost> (<bound:threshold> (|<_:currency>)|<bound:priceBound>)",
      things.hasBound,
    ),
    idiom("{avoir?} un~ <property:scalar> (|de) <bound:threshold>", things.hasBound),
    alias({ type: "is" }, "{être} (encore|toujours) <qualifier:predicative>"),
    alias({ type: "is", past: true }, "{était?} déjà <qualifier:predicative>"),
    alias({ type: "relates", how: "have" }, "{avoir} (encore|toujours) <things>"),
    alias({ type: "relates", how: "control" }, "{contrôler} (encore|toujours) <things>"),
    alias({ type: "has", comparison: "at least" }, "{avoir?} <count> <property:unit> ou plus"),
    alias({ type: "has", comparison: "at most" }, "{avoir?} <count> <property:unit> ou moins"),
    alias({ type: "has", comparison: "exactly", count: { type: "number", value: 0 } }, "{avoir!} de <property:unit>"),
    alias({ type: "has keyword" }, "{être?} <keyword>"),
  ],
  clause: [
    alias({ type: "did", negated: true, unable: true }, "vous ne (|le) pouvez pas"),
    alias({ type: "did", negated: true, unable: true, they: true }, "(il|elle) ne (|le) peut pas"),
    alias({ type: "did" }, "(vous faites ainsi|ce est le cas)"),
    alias({ type: "holds" }, "<subject:it> <predicate present>"),
    idiom(
      `${SUBJECT} ({contrôler?:present}|{avoir?:present}) plus de <description plural> que <other:things>`,
      things.compareOwners("more than"),
    ),
    idiom(
      `${SUBJECT} ({contrôler?:present}|{avoir?:present}) moins de <description plural> que <other:things>`,
      things.compareOwners("less than"),
    ),
    idiom(`${SUBJECT} {avoir?:present} plus de <property:unit> que <other:things>`, things.compareOwners("more than")),
    idiom(`${SUBJECT} {avoir?:present} moins de <property:unit> que <other:things>`, things.compareOwners("less than")),
    idiom("il se agit de <things>", things.itIsOne),
    idiom("il ne y a pas de <description>", things.thereIsNo),
    idiom("il vous reste <things>", things.youHave),
    idiom("il vous reste <bound:threshold> <property:unit>", things.youHaveSoMany),
  ],
  it: [alias({ type: "pronoun", plural: false, person: false }, "ce")],
};
