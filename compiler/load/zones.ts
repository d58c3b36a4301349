// Loads zones: who has one, who sees it, and what it is refilled from.
import { field, scalar, scalars, wordOf } from "./data.ts";
import type { ZoneDefinition } from "./definitions.ts";
import { idOf } from "./glossary.ts";
import { kindNamed } from "./kinds.ts";
import { allEntries, define, type Loading, resolve } from "./loading.ts";

export function loadZones(loading: Loading): void {
  const { zones, layers } = loading.definitions;
  const entries = allEntries(loading, "zones");
  for (const { key, value } of entries) {
    const seenBy = scalar(value, "seen by");
    const per = resolve(loading, "kinds", scalar(value, "per")) ?? "game";
    define(loading, zones, {
      id: idOf(key),
      written: key,
      per,
      seenBy: seenBy ? (wordOf(seenBy) as ZoneDefinition["seenBy"]) : "everyone",
    });
  }
  // A board's zone needs no entry of its own.
  for (const { manifest } of layers) {
    const written = scalar(field(manifest, "board"), "zone");
    if (written && !zones.has(idOf(written)))
      zones.set(idOf(written), { id: idOf(written), written, per: "game", seenBy: "everyone" });
  }
  for (const { key, value } of entries) {
    const zone = zones.get(idOf(key));
    if (zone?.written === key) zone.refillFrom = resolve(loading, "zones", scalar(value, "refill from"));
  }
  for (const { key, value } of allEntries(loading, "kinds")) {
    const found = scalars(value, "found in").flatMap((written) => resolve(loading, "zones", written) ?? []);
    const kind = kindNamed(loading, key);
    if (found.length > 0) kind.foundIn = [...(kind.foundIn ?? []), ...found];
  }
}
