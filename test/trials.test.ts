// A game and two mods, model-written in a newcomer's own words, kept so that those words go on being read.
import { describeScenarios } from "./support/packs.ts";

// Each mod compiles its large game again.
for (const name of ["deck-builder", "inferno-mod", "equipment-sheet"])
  await describeScenarios(`test/packs/trials/${name}`);
