// Which verb an action is, when several have its words.

import { LANGUAGES } from "../../../grammar/languages.ts";
import { countedWords } from "../../../grammar/lexicon/layout.ts";
import { lemmaOf } from "../../../grammar/lexicon/lemmas.ts";
import { isThings, nodesOf } from "../../../grammar/nodes.ts";
import type { Action, Node } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf, mismatchOf, subjectMismatch } from "../../../grammar/typing.ts";
import type { Slot } from "../../../grammar/vocabulary.ts";
import { countSlot, overlaps } from "../../../grammar/vocabulary.ts";
import { quotedList } from "../../diagnostics/diagnostic.ts";
import type { Scope } from "../scope.ts";
import { checkFit, reportMismatch } from "./type-mismatches.ts";

export function slotsOf(scope: Scope, action: Action): readonly Slot[] {
  return scope.vocabulary.verbs.get(action.verb)?.slots ?? [];
}

function readingsOf({ rivals = [], ...action }: Action): Action[] {
  return [action, ...rivals.map((rival) => ({ ...action, ...rival }))];
}

export function fitsSomeVerb(scope: Scope, action: Action): boolean {
  return readingsOf(action).some((reading) => !mismatchOf(reading, scope.vocabulary));
}

/** A number with no noun counts what was last spoken of: "Discard up to 3 spells, then draw as many". */
function countsLatest({ vocabulary, text }: Scope, { verb, span }: Action): boolean {
  const nouns = nodesOf(text.block as Node).flatMap((node) => {
    const word =
      node.type === "description"
        ? vocabulary.kinds.get(node.kind ?? "")
        : "property" in node
          ? vocabulary.properties.get(node.property ?? "")
          : undefined;
    const isBefore = (node.span?.end ?? 0) <= (span?.start ?? 0) && node.span !== undefined;
    return word && isBefore ? [{ noun: word.noun.en, at: node.span?.start ?? 0 }] : [];
  });
  const [latest] = nouns.sort((a, b) => b.at - a.at);
  const word = vocabulary.verbs.get(verb);
  return latest !== undefined && word !== undefined && countedWords(word, LANGUAGES.en)?.[1] === latest.noun.plural;
}

/** The kind that the text last named before some words, by its noun or as what a verb counts. */
export function latestKind({ vocabulary, text }: Scope, { span }: Node, wanted: string): string | undefined {
  const counted = ({ verb }: Action): string | undefined => {
    const word = vocabulary.verbs.get(verb);
    const plural = word && countedWords(word, LANGUAGES.en)?.[1];
    return [...vocabulary.kinds.values()].find(({ noun }) => noun.en.plural === plural)?.id;
  };
  return nodesOf(text.block as Node)
    .filter((node) => node.span !== undefined && node.span.end <= (span?.start ?? 0))
    .sort((a, b) => (a.span?.end ?? 0) - (b.span?.end ?? 0))
    .map((node) => (node.type === "description" ? node.kind : node.type === "action" ? counted(node) : undefined))
    .findLast(
      (kind) => kind !== undefined && overlaps(vocabulary, kind, wanted) && !overlaps(vocabulary, kind, "player"),
    );
}

/** "Discard a card" is from the hand. */
function picksInHand({ vocabulary, words }: Scope, { verb }: Action): boolean {
  const zones = vocabulary.verbs.get(verb)?.slots.flatMap(({ limited }) => limited?.qualifiers ?? []) ?? [];
  return zones.some((each) => each.type === "in" && words.lexicons.en.isUsual("hand", each.zone.zone));
}

function chooseAmongRivals(scope: Scope, action: Action, subject: string): void {
  const { vocabulary } = scope;
  const kindsFor = (reading: Action): (string | undefined)[] =>
    slotsOf(scope, reading).map((_, index) => {
      const arg = reading.args[index];
      return index === filledBySubject(reading, vocabulary)
        ? subject
        : isThings(arg)
          ? kindOf(arg, vocabulary)
          : undefined;
    });
  const takes = (reading: Action, kinds: readonly (string | undefined)[]): boolean =>
    slotsOf(scope, reading).every(({ kind = "thing" }, index) => scope.is(kinds[index] ?? kind, kind));
  const narrowed = (readings: Action[], test: (reading: Action) => boolean): Action[] =>
    readings.some(test) ? readings.filter(test) : readings;
  let readings = readingsOf(action);
  readings = narrowed(
    readings,
    (reading) => !mismatchOf(reading, vocabulary) && !subjectMismatch(reading, subject, reading, vocabulary),
  );
  // Inside its own definition, a verb that has another's words means that other.
  readings = narrowed(readings, ({ verb }) => verb !== scope.setting.verb);
  readings = narrowed(readings, (reading) => takes(reading, kindsFor(reading)));
  const exact = readings.every((reading) => takes(reading, kindsFor(reading))) ? readings : [];
  readings = narrowed(
    readings,
    (reading) =>
      exact.length > 0 &&
      exact.every((other) =>
        takes(
          other,
          slotsOf(scope, reading).map(({ kind }) => kind),
        ),
      ),
  );
  readings = narrowed(readings, (reading) => countsLatest(scope, reading));
  if (action.args.some((arg) => arg?.type === "selection" && arg.description.kind === "card"))
    readings = narrowed(readings, (reading) => picksInHand(scope, reading));
  readings = narrowed(readings, ({ verb }) => !vocabulary.verbs.get(verb)?.core);
  // "Is summoned" is "summon <enemy>", and not "summon <enemy> on <square>" with its square left out.
  const kinds = readings.map((reading) => slotsOf(scope, reading).map(({ kind }) => kind));
  const begins = (own: (typeof kinds)[number], other: (typeof kinds)[number]): boolean =>
    own === other || (own.length > 0 && own.length < other.length && own.every((kind, at) => kind === other[at]));
  const shortest = readings.filter((_, index) => kinds.every((other) => begins(kinds[index] ?? [], other)));
  if (shortest.length > 0) readings = shortest;
  const [chosen = action] = readings;
  if (readings.length > 1 && !vocabulary.verbs.get(chosen.verb)?.core)
    scope.report("ambiguous-verb", action, { verbs: quotedList(readings.map(({ verb }) => verb)) });
  Object.assign(action, { verb: chosen.verb, wording: chosen.wording });
}

/** « Gagnez 2 vies. L'adversaire en perd 1 » counts what the last order counted, where a verb of that word can. */
function countAsBefore({ vocabulary, text, words }: Scope, action: Action): void {
  const unitOf = (verb: string): string | undefined => {
    const word = vocabulary.verbs.get(verb);
    return word && !word.core ? countedWords(word, LANGUAGES.en)?.[1] : undefined;
  };
  const [count, other] = action.args.filter(Boolean);
  const start = action.span?.start ?? 0;
  if (count?.type !== "number" || other || !count.span || count.span.end !== action.span?.end || !unitOf(action.verb))
    return;
  if (action.short !== "bare" && !/\ben\b/.test(text.written.text.slice(start, count.span.start))) return;
  const last = nodesOf(text.block as Node).findLast(
    (node): node is Action => node.type === "action" && (node.span?.end ?? Infinity) <= start && !!unitOf(node.verb),
  );
  const lemma = lemmaOf(action, words.lexicons.en);
  const verb = [...vocabulary.verbs.keys()].find(
    (id) =>
      last &&
      unitOf(id) === unitOf(last.verb) &&
      lemmaOf({ ...action, verb: id, wording: 0 }, words.lexicons.en) === lemma,
  );
  if (!verb || verb === action.verb) return;
  const args = Object.assign([], { [countSlot(vocabulary, verb)]: count });
  Object.assign(action, { verb, wording: 0, args, rivals: undefined });
}

/** Settles the verb, and checks that its slots and its subject fit. */
export function settleVerb(scope: Scope, action: Action, subject: string): void {
  countAsBefore(scope, action);
  if (action.rivals?.length) chooseAmongRivals(scope, action, subject);
  delete action.rivals;
  // Nobody writes "decrease it by -2" for an increase.
  const amount = action.verb === "decrease" ? action.args[1] : undefined;
  if (amount?.type === "number") amount.value = Math.abs(amount.value);
  checkFit(scope, action);
  reportMismatch(scope, action, subjectMismatch(action, subject, action, scope.vocabulary));
}
