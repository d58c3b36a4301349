// Checks what a scenario's `asked` step says of a question, while the game waits for the answer.
import type { Engine } from "../engine.ts";
import { nameOf } from "../text/names.ts";
import { plain } from "./answers.ts";
import type { Asking } from "./asking.ts";
import { absence, unmet } from "./expectations.ts";
import { Failure } from "./failure.ts";
import type { ExpectedQuestion } from "./scenario.ts";

function wrongOptions(asking: Asking, { offered, notOffered, onlyOffered }: ExpectedQuestion): Failure | undefined {
  const isOffered = (name: string): boolean => asking.optionsNamed(name).length > 0;
  const missing = [...offered, ...(onlyOffered ?? [])].find((name) => !isOffered(name));
  if (missing !== undefined)
    return new Failure("notOffered", ...asking.fields, missing).because(asking.whyNot(missing));
  const extra = notOffered.find(isOffered);
  if (extra !== undefined) return new Failure("offered", ...asking.fields, extra);
  // A misspelt name is never offered, and so would pass for the wrong reason.
  const stray = notOffered.find((name) => !asking.isCandidate(name));
  if (stray !== undefined) return new Failure("uncheckable", stray).because(asking.whyNot(stray));
  const named = new Set(onlyOffered?.flatMap((name) => asking.optionsNamed(name)));
  return onlyOffered && named.size < asking.ask.options.length
    ? new Failure("moreOffered", ...asking.fields)
    : undefined;
}

export function wrongQuestion(
  engine: Engine,
  asking: Asking,
  expected: ExpectedQuestion,
  language: string,
): Failure | undefined {
  if (plain(nameOf(asking.ask.player, language)) !== plain(expected.player))
    return new Failure("otherPlayer", ...asking.fields, expected.player).at(expected);
  const failure = wrongOptions(asking, expected);
  if (failure) return failure.at(expected);
  for (const each of expected.expect) {
    const untrue = absence(engine, each, language) ?? unmet(engine, each, language);
    if (untrue) return untrue.at(each);
  }
  return undefined;
}
