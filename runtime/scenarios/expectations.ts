// Checks a scenario's `expect` against the table as it stands.
import type { Engine } from "../engine.ts";
import { freshContext } from "../flow/flow.ts";
import { inLanguage } from "../pack.ts";
import { copiesOf } from "../state/zones.ts";
import { describeValue } from "./answers.ts";
import { Failure } from "./failure.ts";
import type { ExpectStep, Sentence } from "./scenario.ts";
import { workings } from "./workings.ts";

/** Fails on a name that is not on the table, since a negative sentence about it would pass for the wrong reason. */
export function absence(engine: Engine, { names }: Sentence, language: string): Failure | undefined {
  for (const [id, copy] of names) {
    const card = engine.rulebook.cards.get(id);
    if (card && !copiesOf(engine, card).some((thing) => thing.copy === copy))
      return new Failure("absent", inLanguage(card.name, language) + (copy > 1 ? ` ${copy}` : ""));
  }
  return undefined;
}

export function unmet(engine: Engine, expected: ExpectStep, language: string): Failure | undefined {
  const c = freshContext(engine);
  if (expected.holds(c)) return undefined;
  const found = expected.found?.(c);
  const failure = expected.found
    ? new Failure("found", describeValue(engine, found, language, expected.link))
    : new Failure("untrue");
  return failure.because(workings(engine, (watched) => expected.holds(watched), found, language));
}
