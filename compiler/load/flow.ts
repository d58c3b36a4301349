// Loads the setup and the phases. A later layer adds to a phase by naming it, or inserts a new one before or after another.

import { type Data, field, itemsOf, scalar, scalars } from "./data.ts";
import { type PhaseDefinition, prose } from "./definitions.ts";
import { kindNamed } from "./kinds.ts";
import { type Loading, lookUp, partsOf, reportUnknown } from "./loading.ts";
import { quotedKeys } from "./pack-schema.ts";

export function allPhases(phases: readonly PhaseDefinition[]): PhaseDefinition[] {
  return phases.flatMap((phase) => [phase, ...allPhases(phase.phases)]);
}

function positionFor({ definitions, reporter }: Loading, data: Data, siblings: readonly PhaseDefinition[]): number {
  const after = scalar(data, "after");
  const anchor = after ?? scalar(data, "before");
  const index = anchor ? siblings.findIndex(({ kind }) => kind === lookUp(definitions, "kinds", anchor)) : -1;
  if (anchor && index < 0)
    reportUnknown(
      reporter,
      "phases",
      anchor,
      siblings.map(({ kind }) => kind),
    );
  return index < 0 ? siblings.length : index + Number(after !== undefined);
}

function addPhases(loading: Loading, holder: Data, siblings: PhaseDefinition[]): void {
  const inherited = [...siblings];
  for (const data of itemsOf(field(holder, "phases"))) {
    const name = scalar(data, "name");
    if (!name) continue;
    const kind = kindNamed(loading, name).id;
    const phase: PhaseDefinition = inherited.find((each) => each.kind === kind) ?? {
      kind,
      start: [],
      end: [],
      offers: [],
      phases: [],
    };
    if (!siblings.includes(phase)) siblings.splice(positionFor(loading, data, siblings), 0, phase);
    phase.subjects = prose("loop", scalar(data, "for")) ?? phase.subjects;
    phase.skip = prose("condition", scalar(data, "skip if")) ?? phase.skip;
    phase.until = prose("condition", scalar(data, "until")) ?? phase.until;
    for (const edge of ["start", "end"] as const)
      phase[edge].push(...[prose("effect", scalar(data, edge)) ?? []].flat());
    phase.offers.push(...scalars(data, "offers").map((written) => prose("effect", written)));
    addPhases(loading, data, phase.phases);
    if (phase.offers.length > 0 && phase.phases.length > 0)
      loading.reporter.add("one-key-of", name, { keys: quotedKeys("offers", "phases") });
  }
}

export function loadFlow(loading: Loading): void {
  for (const flow of partsOf(loading, "flow")) {
    loading.definitions.setup.push(...[prose("effect", scalar(flow, "setup")) ?? []].flat());
    addPhases(loading, flow, loading.definitions.phases);
  }
}
