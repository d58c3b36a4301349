// Records which pack patched which field. If two packs patch the same one, one must extend the other.
import type { Place, Reporter } from "../../diagnostics/diagnostic.ts";
import type { Layer } from "../layers.ts";

interface Claim {
  readonly path: readonly string[];
  readonly layer: Layer;
  readonly place: Place;
}

const overlap = (a: readonly string[], b: readonly string[]): boolean =>
  a.every((step, index) => index >= b.length || step === b[index]);

export class Claims {
  private readonly byTarget = new Map<unknown, Claim[]>();

  constructor(private readonly reporter: Reporter) {}

  /** Claims a field of a target, or with no path all of it. Tells whether it was free, and reports it if not. */
  take(target: unknown, name: string, claim: Claim): boolean {
    const { layer, path, place } = claim;
    const earlier = this.byTarget.get(target) ?? [];
    const rival = earlier.find((other) => !layer.sees.has(other.layer.id) && overlap(other.path, path));
    if (!rival) this.byTarget.set(target, [...earlier, claim]);
    else
      this.reporter.add("mods-conflict", place, {
        what: [name, ...path].join(" › "),
        pack: layer.id,
        rival: rival.layer.id,
        other: rival.place,
      });
    return !rival;
  }
}
