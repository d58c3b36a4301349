// What "this", "that", "it" and "another" point to. Where two things could be meant, nothing is guessed.
import { featuresOf } from "../../grammar/printer/agreement.ts";
import { plainText, printPhrase } from "../../grammar/printer/text.ts";
import { fingerprint, type NodeOf, type Pronoun, type That, type Things, type This } from "../../grammar/tree.ts";
import { isPlural, kindOf } from "../../grammar/typing.ts";
import { type InEach, inEach, overlaps } from "../../grammar/vocabulary.ts";
import { listed } from "../diagnostics/diagnostic.ts";
import { oneOfKind } from "./parse.ts";
import { become, type Mention, type Referent, referenceTo, type Scope } from "./scope.ts";

/** The latest things introduced with a noun, or else with a subkind's. More than one means that a clause has several. */
export function mentionsOf(scope: Scope, noun: string, plural: boolean): Mention[] {
  const numbered = scope.mentions.filter(({ variable }) => variable.plural === plural);
  const exact = numbered.filter((mention) => mention.noun === noun);
  const all = exact.length > 0 ? exact : numbered.filter((mention) => scope.is(mention.noun, noun));
  return all.filter(({ clause }) => clause === all.at(-1)?.clause);
}

function canBeThis(scope: Scope, kind: string): boolean {
  const { self } = scope.setting;
  if (scope.is(kind, "period")) return true;
  return (
    self !== undefined &&
    self.kind !== "game" &&
    (self.exact ? scope.is(self.kind, kind) : overlaps(scope.vocabulary, self.kind, kind))
  );
}

function said(scope: Scope, things: Things): InEach<string> {
  return inEach((language) => plainText(printPhrase(things, "things", scope.words.lexicons[language]) ?? []));
}

export function resolveThis(scope: Scope, node: This): void {
  const { self } = scope.setting;
  if (!canBeThis(scope, node.kind)) {
    const bearer = self && oneOfKind(self.kind, scope.words);
    scope.report("not-this", node, {
      bearer: bearer
        ? { en: `that is ${bearer.en}`, fr: `c'est ${bearer.fr}` }
        : { en: "nothing bears it", fr: "rien ne le porte" },
    });
  }
  if (scope.is(node.kind, "period")) node.period = true;
  if (mentionsOf(scope, node.kind, false).length > 0) node.contested = true;
  else delete node.contested;
}

export function resolveThat(scope: Scope, node: That): void {
  const found = mentionsOf(scope, node.kind, node.plural === true);
  const [mention] = found;
  if (!mention)
    scope.report("not-mentioned", node, {
      suggestion: node.plural ? undefined : oneOfKind(node.kind, scope.words)[scope.text.written.origin.language],
    });
  else if (found.length > 1)
    scope.report("ambiguous-reference", node, {
      candidates: { en: "either of two things of one clause", fr: "deux éléments d'une même proposition" },
    });
  if (mention) node.variable = mention.variable;
  if (!node.plural && canBeThis(scope, node.kind)) node.contested = true;
  else delete node.contested;
}

export function resolveDemonstrative(scope: Scope, node: NodeOf<"demonstrative">, wanted = "thing"): void {
  const { kind } = node;
  const isMentioned = mentionsOf(scope, kind, false).some(({ variable }) =>
    overlaps(scope.vocabulary, variable.kind, wanted),
  );
  if (isMentioned && canBeThis(scope, kind)) scope.report("this-or-that", node);
  if (isMentioned || !canBeThis(scope, kind)) resolveThat(scope, become(node, { type: "that", kind }));
  else resolveThis(scope, become(node, { type: "this", kind }));
}

export function resolveLabel(scope: Scope, node: NodeOf<"label">): void {
  const variable = scope.mentions.findLast(({ label }) => label === node.label)?.variable;
  const kind = scope.vocabulary.labels.get(node.label)?.kind;
  if (variable) node.variable = variable;
  else if (kind) node.kind = kind;
  else scope.report("not-mentioned", node);
}

function identityOf(things: Things): unknown {
  if (things.type === "this") return things.period ? `this ${things.kind}` : "this";
  return ("variable" in things && things.variable) || fingerprint(things);
}

/** Notes a reference, so that a pronoun after it may stand for the same thing. */
export function noteReference(scope: Scope, node: Things): void {
  if (node.type !== "this" && node.type !== "that" && node.type !== "label" && node.type !== "name") return;
  const { span: _, pronoun: __, ...things } = node;
  if (things.type !== "this" || !things.period) scope.referents.push({ things, sentence: scope.sentence });
}

function agrees(scope: Scope, pronoun: Pronoun, things: Things): boolean {
  const plural = isPlural(things);
  const kind = kindOf(things, scope.vocabulary);
  if (pronoun.person === true) return plural || overlaps(scope.vocabulary, kind, "player");
  if (
    (pronoun.plural ?? false) !== plural ||
    (pronoun.person === false && scope.is(kind, "player") && things.type !== "name")
  )
    return false;
  return pronoun.feminine !== true || featuresOf(things, scope.words.lexicons.fr).feminine === true;
}

/** `fits` tells whether the phrase around the pronoun makes sense with what the pronoun has become. */
export function resolvePronoun(scope: Scope, node: Pronoun, fits: () => boolean): void {
  const pronoun = { ...node };
  const isInSight = ({ things, described }: Referent): boolean =>
    described === true ||
    !("variable" in things) ||
    !things.variable ||
    scope.mentions.some(({ variable }) => variable === things.variable);
  const fitting = scope.referents.filter((referent) => isInSight(referent) && become(node, referent.things) && fits());
  const distinct = (referents: readonly Referent[]): Referent[] => [
    ...new Map(referents.map((each) => [identityOf(each.things), each])).values(),
  ];
  const near = fitting.filter(({ sentence }) => sentence === scope.sentence);
  const isNearEnough =
    near.some(({ things }) => agrees(scope, pronoun, things)) && !near.some(({ described }) => described);
  const tier = distinct(isNearEnough ? near : fitting);
  const meant = tier.filter(({ things }) => agrees(scope, pronoun, things));
  const [referent] = meant;
  become(node, pronoun);
  if (!referent) return scope.report("not-mentioned", node);
  // Number or gender may settle in one language what they would not in another, so the noun is then printed.
  const isSafe = tier.length === 1 && (isNearEnough || near.length === 0 || referent.described === true);
  const things = { ...referent.things } as Things;
  const isNameable =
    things.type !== "that" ||
    (!referent.described &&
      mentionsOf(scope, things.kind, things.plural === true).every(({ variable }) => variable === things.variable));
  if (meant.length > 1 || (!isSafe && !isNameable))
    scope.report("ambiguous-reference", node, { candidates: listed(tier.map((each) => said(scope, each.things))) });
  if (things.type === "this" || things.type === "that") delete things.contested;
  const resolved = become(node, isSafe ? ({ ...things, pronoun: true } as Things) : things);
  if (!isSafe && resolved.type === "this") resolveThis(scope, resolved);
  if (!isSafe && resolved.type === "that") resolveThat(scope, resolved);
}

/** What "another creature" is other than: the latest such thing, or else the card itself, or else you. */
export function otherThan(scope: Scope, kind: string): Things | undefined {
  const { self, you } = scope.setting;
  const mention = scope.mentions.findLast(
    ({ noun, clause }) => scope.is(noun, kind) || (clause === scope.clause && scope.is(kind, noun)),
  );
  if (mention) return referenceTo(mention);
  if (self && self.kind !== "game" && overlaps(scope.vocabulary, self.kind, kind))
    return { type: "this", kind: self.kind };
  return you && overlaps(scope.vocabulary, "player", kind) ? { type: "you" } : undefined;
}
