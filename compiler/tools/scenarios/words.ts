// The vocabulary for a scenario: the pack's words plus the names of its players.
import { withNames } from "../../../grammar/lexicon/lexicon.ts";
import { cached } from "../../../grammar/memo.ts";
import type { CheckedPack } from "../../check/index.ts";
import type { Words } from "../../check/parse.ts";
import type { CheckedText } from "../../check/text.ts";
import { Reporter } from "../../diagnostics/diagnostic.ts";
import type { Prose } from "../../load/definitions.ts";
import { plainName } from "../../load/vocabulary.ts";
import { recheckPassage } from "../../service/recheck.ts";

const known = new WeakMap<CheckedPack["lexicons"], Map<string, Words>>();

export function wordsWith({ lexicons, vocabulary, definitions }: CheckedPack, players: readonly string[]): Words {
  const byPlayers = cached(known, lexicons, () => new Map());
  const nameOf = (name: string): ReturnType<typeof plainName> => plainName(name, definitions.players.kind);
  return cached(byPlayers, `${players}`, () => withNames(lexicons, vocabulary, players.map(nameOf)));
}

/** Checks a text that is in no file, as a scenario with these players would. Undefined if it has an error. */
export function checkInScenario(pack: CheckedPack, players: readonly string[], text: Prose): CheckedText | undefined {
  const reporter = new Reporter();
  const [read] = recheckPassage(pack, { setting: { you: true }, texts: [text] }, wordsWith(pack, players), reporter);
  return reporter.errors === 0 ? read : undefined;
}
