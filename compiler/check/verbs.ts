// Which verb an action is, when several have its words.

import { isThings } from "../../grammar/nodes.ts";
import type { Action } from "../../grammar/tree.ts";
import { filledBySubject, kindOf, misfitOf, subjectMisfit } from "../../grammar/typing.ts";
import type { Slot } from "../../grammar/vocabulary.ts";
import { quotedList } from "../diagnostics/diagnostic.ts";
import { checkFit, reportMisfit } from "./misfits.ts";
import type { Scope } from "./scope.ts";

export function slotsOf(scope: Scope, action: Action): readonly Slot[] {
  return scope.vocabulary.verbs.get(action.verb)?.slots ?? [];
}

function readingsOf({ rivals = [], ...action }: Action): Action[] {
  return [action, ...rivals.map((rival) => ({ ...action, ...rival }))];
}

export function fitsSomeVerb(scope: Scope, action: Action): boolean {
  return readingsOf(action).some((reading) => !misfitOf(reading, scope.vocabulary));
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
    (reading) => !misfitOf(reading, vocabulary) && !subjectMisfit(reading, subject, reading, vocabulary),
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
  readings = narrowed(readings, ({ verb }) => !vocabulary.verbs.get(verb)?.core);
  const [chosen = action] = readings;
  if (readings.length > 1 && !vocabulary.verbs.get(chosen.verb)?.core)
    scope.report("ambiguous-verb", action, { verbs: quotedList(readings.map(({ verb }) => verb)) });
  Object.assign(action, { verb: chosen.verb, wording: chosen.wording });
}

/** Settles the verb, and checks that its slots and its subject fit. */
export function settleVerb(scope: Scope, action: Action, subject: string): void {
  if (action.rivals?.length) chooseAmongRivals(scope, action, subject);
  delete action.rivals;
  checkFit(scope, action);
  reportMisfit(scope, action, subjectMisfit(action, subject, action, scope.vocabulary));
}
