// Sets aside a parent's scenarios that a mod has made unreadable, by removing a card that they name. `test` reports them.

import { type Diagnostic, isError } from "../../diagnostics/diagnostic.ts";
import { field, itemsOf, scalar } from "../../load/data.ts";
import type { ScenarioDefinition } from "../../load/definitions.ts";
import type { CheckedPack } from "../index.ts";

export interface BrokenScenario {
  readonly scenario: ScenarioDefinition;
  readonly diagnostics: readonly Diagnostic[];
}

export function setAsideBroken(
  pack: CheckedPack,
  diagnostics: readonly Diagnostic[],
): { pack: CheckedPack; broken: BrokenScenario[]; others: readonly Diagnostic[] } {
  const { layers } = pack.definitions;
  const errors = diagnostics.filter(isError);
  const underMods = errors.length === 0 ? [] : layers.filter(({ sees }) => sees.size < layers.length);
  const broken = underMods
    .flatMap(({ documents }) => documents.flatMap((document) => itemsOf(field(document, "scenarios"))))
    .flatMap((data) => {
      const scenario = pack.scenarios.find(({ written }) => written === scalar(data, "name"));
      const inside = errors.filter(
        ({ place }) => place.file === data.file && place.start >= data.start && place.start < data.end,
      );
      return scenario && inside.length > 0 ? [{ scenario, diagnostics: inside }] : [];
    });
  const scenarios = pack.scenarios.filter((each) => !broken.some(({ scenario }) => scenario === each));
  const others = diagnostics.filter((each) => !broken.some((scenario) => scenario.diagnostics.includes(each)));
  return { pack: { ...pack, scenarios }, broken, others };
}
