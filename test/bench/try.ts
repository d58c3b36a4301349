// `try` on one card, against `test --filter` on one scenario of the same pack. Each figure is a whole process.
import assert from "node:assert/strict";
import { CLI, duration, median, ROUNDS, type Row, scratchFolder, timeNode } from "./support/measure.ts";

// The dud makes the search spend all that it may. The mod has no scenario that could serve as a model.
const MOD = `
pack: tried
format: 1
extends: inferno
cards:
  - { name: Ember, kind: spell, effect: Deal 2 damage to an enemy mage within range 2. Draw a spell., reverse: Gain 1 PP. }
  - { name: Dud, kind: spell, effect: "If you have at least 900 trophies, gain 1 PP." }
scenarios:
  - { name: baseline, steps: [expect: Ann has 0 PP.] }
`;

function compare(work: string, pack: string, card: string, filter: string, acts: boolean): Row {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const tried = timeNode([CLI, "try", pack, card, "--json"]);
    assert.equal(JSON.parse(tried.stdout).cards[0].acts, acts);
    return [tried.seconds, timeNode([CLI, "test", pack, "--filter", filter]).seconds];
  });
  const [time, base] = [0, 1].map((run) => median(rounds.map((times) => times[run])));
  const figures = `${duration(time)} against ${duration(base)}`;
  return { work: `\`try\` on ${work}, against \`test --filter\``, figures, value: time / base, atMost: 2 };
}

export function measure(): Row[] {
  const mod = scratchFolder({ "pack.yaml": MOD });
  return [
    compare("a card of the starter", "starter", "Crossroads", "thorns", true),
    compare("a new card in a mod of Inferno", mod, "Ember", "baseline", true),
    compare("a card of that mod that never acts", mod, "Dud", "baseline", false),
  ];
}
