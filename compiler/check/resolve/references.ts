// Resolves "this", "that", "another", names and labels. Where two things could be meant, nothing is guessed.

import type * as Any from "../../../grammar/any-tree.ts";
import { subjectSlot } from "../../../grammar/lexicon/verb-layout.ts";
import { fingerprint, inPlaceOf, isBearer, isThings, rewritten } from "../../../grammar/nodes.ts";
import type * as Parsed from "../../../grammar/parsed-tree.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Amount, Description, Selection, That, Things, This } from "../../../grammar/tree.ts";
import { kindOf } from "../../../grammar/typing.ts";
import { type InEach, inEach, overlaps } from "../../../grammar/vocabulary.ts";
import { listed } from "../../diagnostics/diagnostic.ts";
import { borneBy, RIVALS_OF_ONE_CLAUSE } from "../../diagnostics/reasons.ts";
import { hasOwnZone, verbsWith } from "../definition-bodies.ts";
import { oneOfKind } from "../parse.ts";
import { type Located, type Mention, type Referent, referenceTo, type Scope, UNKNOWN, unresolved } from "../scope.ts";
import { hasLemmaOf } from "./verbs.ts";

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

export function said(scope: Scope, things: Any.Things): InEach<string> {
  return inEach((language) => plainText(printPhrase(things, "things", scope.words.lexicons[language]) ?? []));
}

/** Reports a phrase that could be any of several things. */
export function reportAmbiguous(scope: Scope, node: Located, candidates: readonly Any.Things[]): undefined {
  return scope.report("ambiguous-reference", node, { candidates: listed(candidates.map((each) => said(scope, each))) });
}

export function resolveThis(scope: Scope, { contested: _, ...node }: Parsed.This): This {
  const { self } = scope.setting;
  if (!canBeThis(scope, node.kind))
    scope.report("not-this", node, { bearer: borneBy(self && oneOfKind(self.kind, scope.words)) });
  return {
    ...node,
    ...(scope.is(node.kind, "period") && { period: true }),
    ...(mentionsOf(scope, node.kind, false).length > 0 && { contested: true }),
  };
}

/** "That enemy" is the latest unit only if that one was called an enemy, or if the text has no other. So with "the chosen". */
function checkSaid(scope: Scope, node: That, said: Parsed.Qualifier): void {
  const isMeant = (each: Any.Node): each is Any.Selection =>
    each.type === "selection" && each.variable === node.variable;
  const isSaid = (each: Any.Node): boolean =>
    each.type === "choose"
      ? said.type === "targeted" && isMeant(each.things)
      : isMeant(each) && each.description.qualifiers.some((qualifier) => fingerprint(qualifier) === fingerprint(said));
  const units = scope.mentions.filter(
    ({ noun, variable }) => variable.plural === (node.plural === true) && scope.is(noun, node.kind),
  );
  if (units.length > 1 && !scope.nodes.some(isSaid)) scope.misplaced(node, "otherNoun");
}

/** What "that room" is where no room was introduced: one that was named, or those that a property of the card holds. */
function namedBefore(scope: Scope, node: Parsed.That): Things | undefined {
  const fits = (things: Any.Things): boolean => scope.is(kindOf(things, scope.vocabulary), node.kind);
  const isNamed = ({ things }: Referent): boolean => things.type === "name" && !things.self && fits(things);
  if (!node.plural) return node.said ? undefined : scope.referents.findLast(isNamed)?.things;
  const isBefore = ({ span }: Located): boolean => (span?.start ?? Infinity) < (node.span?.start ?? 0);
  for (const each of scope.nodes.toReversed())
    if (each.type === "possession" && each.owner?.type === "this" && isBefore(each) && fits(each))
      return { ...each, owner: resolveThis(scope, unresolved(each.owner)) };
  return undefined;
}

export function resolveThat(scope: Scope, written: Parsed.That): Things {
  const { said, both: _, contested: __, ...plain } = written;
  const [mention, rival] = mentionsOf(scope, written.kind, written.plural === true);
  const named = mention ? undefined : namedBefore(scope, written);
  if (named) return inPlaceOf(written, named);
  if (!mention)
    scope.report("not-mentioned", written, {
      suggestion: written.plural ? undefined : oneOfKind(written.kind, scope.words)[scope.text.written.origin.language],
    });
  else if (rival) scope.report("ambiguous-reference", written, { candidates: RIVALS_OF_ONE_CLAUSE });
  const node: That = { ...plain, variable: mention?.variable ?? UNKNOWN };
  if (said) checkSaid(scope, node, said);
  return !node.plural && canBeThis(scope, node.kind) ? { ...node, contested: true } : node;
}

export function resolveDemonstrative(scope: Scope, node: Parsed.NodeOf<"demonstrative">, wanted = "thing"): Things {
  const { kind, said, span } = node;
  const isMentioned = mentionsOf(scope, kind, false).some(({ variable }) =>
    overlaps(scope.vocabulary, variable.kind, wanted),
  );
  if (!canBeThis(scope, kind)) return resolveThat(scope, { type: "that", kind, said, span });
  // A trailing condition is checked first, but nothing in it can be meant by the words before it.
  const isBefore = (each: Any.Node): boolean =>
    each.type === "selection" && each.variable !== undefined && (each.span?.start ?? 0) <= (span?.start ?? 0);
  const isOpening = scope.sentence === 1 && !scope.setting.slots && !scope.setting.answers;
  if (!isMentioned || (isOpening && !scope.nodes.some(isBefore)))
    return resolveThis(scope, { type: "this", kind, span });
  scope.report("this-or-that", node);
  return resolveThat(scope, { type: "that", kind, said, span });
}

/** A noun with no article is the one that the text has named, or the card itself if it is of that kind: "Pupil +1 health". */
export function supplyArticle(scope: Scope, node: Parsed.Selection, isSubject: boolean): Parsed.Things {
  const { definitions, setting } = scope;
  const { kind = "thing", qualifiers } = node.description;
  const any = { ...node, description: { ...node.description, unarticled: undefined } };
  const stays = hasOwnZone(definitions, kind);
  // "Draw card, discard card" discards any.
  if (qualifiers.length > 0 || !(stays || scope.is(kind, "player"))) return any;
  const isMentioned = mentionsOf(scope, kind, false).length > 0;
  const isOwn = stays && setting.self !== undefined && scope.is(setting.self.kind, kind);
  if (isOwn && (isMentioned || !isSubject))
    return reportAmbiguous(scope, node, [{ type: "this", kind }, isMentioned ? { type: "that", kind } : any]) ?? any;
  return isOwn || isMentioned ? inPlaceOf(node, { type: isOwn ? "this" : "that", kind }) : any;
}

/** Under "Whenever a hero attacks …", the attacker is that hero, though the label is that of another verb "attack". */
function roleInEvent(scope: Scope, label: string): Parsed.NodeOf<"you" | "this" | "that"> | undefined {
  const { deed } = scope.answered ?? {};
  const labelled = verbsWith(scope.definitions, label);
  if (!deed || deed.action.passive !== undefined || labelled.some(({ id }) => id === deed.action.verb))
    return undefined;
  const verb = labelled.find(({ id }) => hasLemmaOf(id, deed.action, scope.words.lexicons.en));
  if (!verb) return undefined;
  const isSubject = verb.slots[subjectSlot(scope.vocabulary.verbs.get(verb.id)?.wordings[0]) ?? -1]?.name === label;
  const things = isSubject ? deed.subject : deed.action.args.find(isThings);
  if (things?.type === "you") return { type: "you" };
  if (things && isBearer(things)) return { type: "this", kind: kindOf(things, scope.vocabulary) };
  return things?.type === "selection" && things.variable ? { type: "that", kind: things.variable.kind } : undefined;
}

export function resolveLabel(scope: Scope, node: Parsed.NodeOf<"label">): Things {
  const variable = scope.mentions.findLast(({ label }) => label === node.label)?.variable;
  if (variable) return { ...node, variable };
  const role = roleInEvent(scope, node.label);
  if (role?.type === "that") return resolveThat(scope, inPlaceOf(node, role));
  if (role) return role.type === "this" ? resolveThis(scope, inPlaceOf(node, role)) : inPlaceOf(node, role);
  const kind = scope.vocabulary.labels.get(node.label)?.kind;
  return kind ? { ...node, kind } : (scope.report("not-mentioned", node) ?? node);
}

/** A name is the thing that the text has introduced by it, or else the card that bears the text, if it has that name. */
export function resolveName(scope: Scope, node: Parsed.NodeOf<"name">): Things {
  if (node.copy !== undefined) return node;
  const mention = scope.mentions.findLast(({ name, variable }) => name === node.name && !variable.plural);
  if (mention) return resolveThat(scope, inPlaceOf(node, { type: "that", kind: mention.noun }));
  return node.name === scope.setting.self?.card ? { ...node, self: true } : node;
}

/** Notes a reference, so that a pronoun after it may stand for the same thing. */
export function noteReference(scope: Scope, node: Things): void {
  if (node.type !== "this" && node.type !== "that" && node.type !== "label" && node.type !== "name") return;
  if (node.type === "this" ? node.period : node.type === "that" && node.pronoun && node.variable === UNKNOWN) return;
  const { span: _, pronoun: __, reflexive: ___, ...things } = { reflexive: undefined, ...node };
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
export function spellOutPronouns(scope: Scope, phrase: Amount): Amount {
  return rewritten(phrase, (node) => {
    if ((node.type !== "this" && node.type !== "that") || !node.pronoun) return undefined;
    const { pronoun: _, ...noun } = unresolved(node);
    if (noun.type === "this") return resolveThis(scope, noun);
    const [named, rival] = mentionsOf(scope, noun.kind, noun.plural === true);
    return !rival && node.type === "that" && named?.variable === node.variable ? resolveThat(scope, noun) : undefined;
  });
}
