// What "this", "that", "it" and "another" point to. Where two things could be meant, nothing is guessed.

import { copyOf, fingerprint, nodesOf } from "../../../grammar/nodes.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Description, Node, NodeOf, Qualifier, Selection, That, Things, This } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { type InEach, inEach, overlaps } from "../../../grammar/vocabulary.ts";
import { listed } from "../../diagnostics/diagnostic.ts";
import { borneBy, RIVALS_OF_ONE_CLAUSE } from "../../diagnostics/reasons.ts";
import { lineageOf } from "../../load/definitions.ts";
import { roleInEvent } from "../pack/absent-roles.ts";
import { oneOfKind } from "../parse.ts";
import { become, type Mention, type Referent, referenceTo, type Scope } from "../scope.ts";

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

export function said(scope: Scope, things: Things): InEach<string> {
  return inEach((language) => plainText(printPhrase(things, "things", scope.words.lexicons[language]) ?? []));
}

export function resolveThis(scope: Scope, node: This): void {
  const { self } = scope.setting;
  if (!canBeThis(scope, node.kind)) {
    const bearer = self && oneOfKind(self.kind, scope.words);
    scope.report("not-this", node, { bearer: borneBy(bearer) });
  }
  if (scope.is(node.kind, "period")) node.period = true;
  if (mentionsOf(scope, node.kind, false).length > 0) node.contested = true;
  else delete node.contested;
}

/** "That enemy" is the latest unit only if that one was called an enemy, or if the text has no other. So with "the chosen". */
function checkSaid(scope: Scope, node: That, said: Qualifier): void {
  delete node.said;
  const isMeant = (each: Node): each is Selection => each.type === "selection" && each.variable === node.variable;
  const isSaid = (each: Node): boolean =>
    each.type === "choose"
      ? said.type === "targeted" && isMeant(each.things)
      : isMeant(each) && each.description.qualifiers.some((qualifier) => fingerprint(qualifier) === fingerprint(said));
  const units = scope.mentions.filter(
    ({ noun, variable }) => variable.plural === (node.plural === true) && scope.is(noun, node.kind),
  );
  if (units.length > 1 && !nodesOf(scope.text.block as Node).some(isSaid)) scope.misplaced(node, "otherNoun");
}

export function resolveThat(scope: Scope, node: That): void {
  const found = mentionsOf(scope, node.kind, node.plural === true);
  const [mention] = found;
  const isNamed = ({ things }: Referent): boolean =>
    things.type === "name" && !things.self && scope.is(kindOf(things, scope.vocabulary), node.kind);
  // "Move to the Tower. Each unit in that room …".
  const named = mention || node.plural || node.said ? undefined : scope.referents.findLast(isNamed);
  if (named) return void become(node, named.things);
  const isHeld = (each: Node): boolean =>
    each.type === "possession" &&
    each.owner?.type === "this" &&
    (each.span?.start ?? Infinity) < (node.span?.start ?? 0) &&
    scope.is(kindOf(each, scope.vocabulary), node.kind);
  // "Each unit in this card's area … those rooms".
  const held = !mention && node.plural ? nodesOf(scope.text.block as Node).findLast(isHeld) : undefined;
  if (held) return void become(node, copyOf(held));
  if (!mention)
    scope.report("not-mentioned", node, {
      suggestion: node.plural ? undefined : oneOfKind(node.kind, scope.words)[scope.text.written.origin.language],
    });
  else if (found.length > 1) scope.report("ambiguous-reference", node, { candidates: RIVALS_OF_ONE_CLAUSE });
  if (mention) node.variable = mention.variable;
  if (node.said) checkSaid(scope, node, node.said);
  if (!node.plural && canBeThis(scope, node.kind)) node.contested = true;
  else delete node.contested;
}

export function resolveDemonstrative(scope: Scope, node: NodeOf<"demonstrative">, wanted = "thing"): void {
  const { kind, said } = node;
  const isMentioned = mentionsOf(scope, kind, false).some(({ variable }) =>
    overlaps(scope.vocabulary, variable.kind, wanted),
  );
  // A trailing condition is checked first, but nothing in it can be meant by the words before it.
  const isBefore = (each: Node): boolean =>
    each.type === "selection" && each.variable !== undefined && (each.span?.start ?? 0) <= (node.span?.start ?? 0);
  if (
    isMentioned &&
    canBeThis(scope, kind) &&
    scope.sentence === 1 &&
    !scope.setting.slots &&
    !scope.setting.answers &&
    !nodesOf(scope.text.block as Node).some(isBefore)
  )
    return resolveThis(scope, become(node, { type: "this", kind }));
  if (isMentioned && canBeThis(scope, kind)) scope.report("this-or-that", node);
  if (isMentioned || !canBeThis(scope, kind))
    resolveThat(scope, become(node, { type: "that", kind, ...(said && { said }) }));
  else resolveThis(scope, become(node, { type: "this", kind }));
}

/**
 * A noun with no article is the one that the text has named, or the card itself if it is of that kind: "Pupil +1 health".
 * Tells whether it has become such a reference.
 */
export function resolveUnarticled(scope: Scope, node: Selection, isSubject: boolean): boolean {
  const { definitions, setting } = scope;
  const { kind = "thing", qualifiers } = node.description;
  delete node.description.unarticled;
  const stays = lineageOf(definitions, kind).some((each) => definitions.kinds.get(each)?.foundIn !== undefined);
  // "Draw card, discard card" discards any.
  if (qualifiers.length > 0 || !(stays || scope.is(kind, "player"))) return false;
  const isMentioned = mentionsOf(scope, kind, false).length > 0;
  const isOwn = stays && setting.self !== undefined && scope.is(setting.self.kind, kind);
  if (isOwn && (isMentioned || !isSubject)) {
    const rivals: Things[] = [{ type: "this", kind }, isMentioned ? { type: "that", kind } : node];
    return (
      scope.report("ambiguous-reference", node, { candidates: listed(rivals.map((each) => said(scope, each))) }) ??
      false
    );
  }
  if (isOwn || isMentioned) become(node, isOwn ? { type: "this", kind } : { type: "that", kind });
  return isOwn || isMentioned;
}

export function resolveLabel(scope: Scope, node: NodeOf<"label">): void {
  const variable = scope.mentions.findLast(({ label }) => label === node.label)?.variable;
  const kind = scope.vocabulary.labels.get(node.label)?.kind;
  const played = variable ? undefined : roleInEvent(scope, node.label);
  if (variable) node.variable = variable;
  else if (played?.type === "that") resolveThat(scope, become(node, played));
  else if (played?.type === "this") resolveThis(scope, become(node, played));
  else if (played) become(node, played);
  else if (kind) node.kind = kind;
  else scope.report("not-mentioned", node);
}

/** A name is the thing that the text has introduced by it, or else the card that bears the text, if it has that name. */
export function resolveName(scope: Scope, node: NodeOf<"name">): void {
  const mention =
    node.copy === undefined
      ? scope.mentions.findLast(({ name, variable }) => name === node.name && !variable.plural)
      : undefined;
  if (mention) resolveThat(scope, become(node, { type: "that", kind: mention.noun }));
  else if (node.copy === undefined && node.name === scope.setting.self?.card) node.self = true;
}

/** Notes a reference, so that a pronoun after it may stand for the same thing. */
export function noteReference(scope: Scope, node: Things): void {
  if (node.type !== "this" && node.type !== "that" && node.type !== "label" && node.type !== "name") return;
  const { span: _, pronoun: __, ...things } = node;
  if ("reflexive" in things) delete things.reflexive;
  if (things.type !== "this" || !things.period)
    scope.refer(things, scope.part === "condition" ? { part: undefined } : {});
}

export function narrowingOf({ qualifiers }: Description): string | undefined {
  const narrowing = qualifiers.filter(
    ({ type }) => !["other", "targeted", "random", "called", "chosen by"].includes(type),
  );
  return narrowing.length > 0 ? fingerprint(narrowing) : undefined;
}

/** After "an enemy creature" or "another creature", a creature's "other creatures you control" may well leave out itself. */
export function checkOtherThan(scope: Scope, node: Selection, than: Things): void {
  const { self } = scope.setting;
  const mention = scope.mentions.findLast(({ variable }) => "variable" in than && variable === than.variable);
  if (!mention || !self || mention.clause === scope.clause || !scope.is(self.kind, node.variable?.kind ?? "thing"))
    return;
  const narrowing = narrowingOf(node.description);
  const isYours = node.description.qualifiers.some(
    (each) => each.type === "controlled" && each.subject.type === "you" && !each.negated,
  );
  const isOfOtherSort =
    narrowing !== undefined && narrowing !== mention.narrowing && (isYours || mention.narrowing !== undefined);
  if (mention.apartFrom?.things.type === "this" || isOfOtherSort) scope.misplaced(node, "otherThanWhich");
}

/** What "another creature" is other than: the latest such thing, or else the card itself, or else you. */
export function otherThan(scope: Scope, kind: string): Things | undefined {
  const { self, you } = scope.setting;
  const mention = scope.mentions.findLast(
    ({ noun, clause }) => scope.is(noun, kind) || (clause === scope.clause && scope.is(kind, noun)),
  );
  const { things: earlier, isAll } = mention?.apartFrom ?? {};
  // "Each other creature", said twice, is the same creatures. A third "another" is neither of the first two.
  if (earlier && isAll && mention?.variable.plural) return earlier;
  if (mention && earlier && earlier.type !== "this" && earlier.type !== "you")
    return { type: "pair", joiner: "and", first: earlier, second: referenceTo(mention) };
  if (mention) return referenceTo(mention);
  if (self && self.kind !== "game" && overlaps(scope.vocabulary, self.kind, kind))
    return { type: "this", kind: self.kind };
  return you && overlaps(scope.vocabulary, "player", kind) ? { type: "you" } : undefined;
}

/** Has each pronoun of a checked phrase printed as its noun, where that noun means the same thing. */
export function spellOutPronouns(scope: Scope, phrase: Node): void {
  for (const node of nodesOf(phrase)) {
    if ((node.type !== "this" && node.type !== "that") || !node.pronoun) continue;
    const named = node.type === "that" ? mentionsOf(scope, node.kind, node.plural === true) : [];
    if (node.type === "that" && (named.length !== 1 || named[0]?.variable !== node.variable)) continue;
    delete node.pronoun;
    if (node.type === "this") resolveThis(scope, node);
    else resolveThat(scope, node);
  }
}
