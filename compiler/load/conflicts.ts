// Reports two unrelated packs that define the same name or replace the same value, since their order would silently
// decide. Cards, zones, verbs, terms and keywords are checked where they are defined.
import { Reporter } from "../diagnostics/diagnostic.ts";
import {
  type Data,
  type Entry,
  entriesOf,
  field,
  folded,
  itemsOf,
  type Scalar,
  scalar,
  splitScalar,
  wordOf,
} from "./data.ts";
import { idOf } from "./glossary.ts";
import { allEntries, type Loading, lookUp, partsOf } from "./loading.ts";
import { readType } from "./property-types.ts";

function phasesIn(holder: Data): Data[] {
  return itemsOf(field(holder, "phases")).flatMap((phase) => [phase, ...phasesIn(phase)]);
}

function plainText(data: Data): unknown {
  if (data.type === "scalar") return data.text.trim();
  return data.type === "list"
    ? data.items.map(plainText)
    : data.entries.map(({ name, value }) => [name, plainText(value)]);
}

class Rivalry {
  private readonly definers = new Map<string, Scalar[]>();
  private readonly setters = new Map<string, Data[]>();

  constructor(private readonly loading: Loading) {}

  private sees(one: Data, other: Data): boolean {
    return this.loading.definitions.layers.some(
      ({ id, sees }) => id === one.origin.pack && sees.has(other.origin.pack),
    );
  }

  /** A name that a parent already has extends the parent's definition. Any other is a new definition. */
  names(key: string, written: Scalar): void {
    const earlier = this.definers.get(key) ?? [];
    const [first] = earlier;
    if (first && !earlier.some((other) => this.sees(written, other) || this.sees(other, written)))
      this.loading.reporter.add("defined-twice", written, { name: wordOf(written), other: first });
    this.definers.set(key, [...earlier, written]);
  }

  sets(path: readonly string[], value: Data | undefined, mayAgree = false): void {
    if (!value) return;
    const what = path.join(" › ");
    const earlier = this.setters.get(what) ?? [];
    const agrees = (other: Data): boolean =>
      mayAgree && JSON.stringify(plainText(other)) === JSON.stringify(plainText(value));
    const rival = earlier.find((other) => !this.sees(value, other) && !this.sees(other, value) && !agrees(other));
    if (rival)
      this.loading.reporter.add("mods-conflict", value, {
        what,
        pack: value.origin.pack,
        rival: rival.origin.pack,
        other: rival,
      });
    this.notes(path, value);
  }

  /** A value that later ones may conflict with. */
  notes(path: readonly string[], value: Data): void {
    const what = path.join(" › ");
    this.setters.set(what, [...(this.setters.get(what) ?? []), value]);
  }

  /** The id of a kind or a property. */
  named(table: "kinds" | "properties", written: Scalar): string {
    const { definitions } = this.loading;
    const id = lookUp(definitions, table, written) ?? idOf(written);
    // What the core defines has no place, and anyone may add to it.
    if (definitions[table].get(id)?.written) this.names(`${table} ${id}`, written);
    return id;
  }

  property(kind: string, key: Scalar, type: Data | undefined): string {
    const { definitions, reporter } = this.loading;
    const faults = reporter.errors;
    const id = this.named("properties", key);
    if (type?.type !== "scalar" || reporter.errors > faults) return id;
    const declared = readType({ definitions, reporter: new Reporter() }, type);
    if (declared?.bounds) this.sets([kind, id, "type"], type, true);
    for (const value of declared && "values" in declared.type ? declared.type.values : []) {
      const written = splitScalar(type, /,/).find(({ text }) => folded(text).includes(folded(value)));
      this.names(`value ${value}`, { ...(written ?? type), text: value });
    }
    return id;
  }

  kind({ key, value }: Entry): void {
    const { definitions, reporter } = this.loading;
    const faults = reporter.errors;
    const kind = this.named("kinds", key);
    // One message is enough for a kind that is defined twice.
    if (reporter.errors > faults) return;
    for (const entry of entriesOf(field(value, "has"))) this.property(kind, entry.key, entry.value);
    for (const entry of entriesOf(field(value, "starts with")))
      this.sets([kind, lookUp(definitions, "properties", entry.key) ?? entry.name], entry.value);
    this.sets([kind, "rows"], field(value, "rows"));
  }
}

export function checkConflicts(loading: Loading): void {
  const { definitions, reporter } = loading;
  const { layers } = definitions;
  if (layers.every(({ sees }, index) => sees.size === index + 1)) return;
  const rivalry = new Rivalry(loading);
  for (const entry of [...allEntries(loading, "kinds"), ...allEntries(loading, "tables")]) rivalry.kind(entry);
  for (const { key, value } of allEntries(loading, "options")) {
    const faults = reporter.errors;
    const id = rivalry.property("game", key, field(value, "type"));
    if (reporter.errors === faults) rivalry.sets(["game", id], field(value, "default"));
  }
  for (const phase of partsOf(loading, "flow").flatMap(phasesIn)) {
    const [name, faults] = [scalar(phase, "name"), reporter.errors];
    const id = name && rivalry.named("kinds", name);
    if (id && reporter.errors === faults)
      for (const key of ["for", "skip if", "until"]) rivalry.sets([id, key], field(phase, key));
  }
  for (const { value } of allEntries(loading, "verbs"))
    for (const noun of [scalar(value, "noun") ?? []].flat()) rivalry.named("kinds", noun);
  for (const { manifest } of layers) {
    for (const key of ["players", "player kind"]) rivalry.sets([key], field(manifest, key), true);
    // A patch leaves its values in the board of the parent, which another mod's board would replace.
    const board = field(manifest, "board");
    rivalry.sets(["board"], board);
    for (const value of entriesOf(board).flatMap((entry) => [entry.value, ...itemsOf(entry.value)]))
      if (value.origin.pack !== board?.origin.pack) rivalry.notes(["board"], value);
  }
  for (const { key, name, value } of definitions.glossary.entries)
    rivalry.sets([name, key.origin.language], value, true);
}
