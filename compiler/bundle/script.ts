// A pack's generated code, run. It imports types alone, so that a worker need not load the compiler.
import type { Pack } from "../../runtime/pack.ts";
import type { Scenario } from "../../runtime/scenarios/scenario.ts";

export interface Playable {
  readonly pack: Pack;
  readonly scenarios: readonly Scenario[];
}

/** The code of a build with probes calls `probes` as `$probes`. */
export function runScript(script: string, probes?: object): Playable {
  const module = { exports: {} as { default: Pack; scenarios?: readonly Scenario[] } };
  new Function("module", "$probes", script)(module, probes);
  return { pack: module.exports.default, scenarios: module.exports.scenarios ?? [] };
}
