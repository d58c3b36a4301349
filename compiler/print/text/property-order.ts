// The order in which a card shows its properties.

import { cached } from "../../../grammar/memo.ts";
import { type Definitions, lineageOf, type PropertyDefinition, propertiesOf } from "../../load/definitions.ts";

const orders = new WeakMap<Definitions, Map<string, PropertyDefinition[]>>();

/** A kind's properties: those of its ancestors first, and each kind's as its `has` lists them. */
export function listedProperties(definitions: Definitions, kind: string): PropertyDefinition[] {
  const known = cached(orders, definitions, () => new Map());
  return cached(known, kind, () => {
    const lineage = lineageOf(definitions, kind);
    const ranked = propertiesOf(definitions, kind).map((property) => {
      const { id = "", written } = property.owners.find((owner) => lineage.includes(owner.id)) ?? {};
      const layer = definitions.layers.findIndex((each) => each.id === written?.origin.pack);
      return { property, owner: lineage.indexOf(id), layer, start: written?.start ?? 0 };
    });
    ranked.sort((a, b) => a.owner - b.owner || a.layer - b.layer || a.start - b.start);
    return ranked.map(({ property }) => property);
  });
}
