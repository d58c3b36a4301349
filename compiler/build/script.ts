// A pack's generated code, run. It imports types alone, so that a worker need not load the compiler.
import type { Pack } from "../../runtime/pack.ts";
import type { Scenario } from "../../runtime/scenarios/scenario.ts";

export interface Playable {
  readonly pack: Pack;
  readonly scenarios: readonly Scenario[];
}

export function runScript(script: string): Playable {
  const module = { exports: {} as { default: Pack; scenarios?: readonly Scenario[] } };
  new Function("module", script)(module);
  return { pack: module.exports.default, scenarios: module.exports.scenarios ?? [] };
}
