// Two model-written mods and a game, in a newcomer's own words, kept so that those words go on being read.
import { describeScenarios } from "./support/packs.ts";

await describeScenarios("test/packs/trials/inferno-mod");
await describeScenarios("test/packs/trials/equipment-sheet");
await describeScenarios("test/packs/trials/deck-builder");
