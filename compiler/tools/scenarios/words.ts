// The vocabulary for a scenario: the pack's words plus the names of its players.
import { withNames } from "../../../grammar/lexicon/lexicon.ts";
import type { CheckedPack } from "../../check/index.ts";
import type { Words } from "../../check/parse.ts";
import { plainName } from "../../load/vocabulary.ts";

const known = new WeakMap<CheckedPack["lexicons"], Map<string, Words>>();

export function wordsWith({ lexicons, vocabulary, definitions }: CheckedPack, players: readonly string[]): Words {
  const byPlayers = known.get(lexicons) ?? new Map<string, Words>();
  const words =
    byPlayers.get(`${players}`) ??
    withNames(
      lexicons,
      vocabulary,
      players.map((name) => plainName(name, definitions.players.kind)),
    );
  known.set(lexicons, byPlayers.set(`${players}`, words));
  return words;
}
