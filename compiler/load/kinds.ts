// Loads kinds, their properties and the game's options. A later layer may add to an earlier layer's kind.
import { CORE_KINDS, CORE_PROPERTIES, type CoreKind } from "../../grammar/core.ts";
import { LANGUAGES } from "../../grammar/languages.ts";
import { type InEach, inEach } from "../../grammar/vocabulary.ts";
import {
  type Data,
  entriesOf,
  field,
  isSet,
  itemsOf,
  type Scalar,
  scalar,
  scalars,
  scalarsOf,
  wordOf,
} from "./data.ts";
import { type KindDefinition, lineageOf, type Named, prose } from "./definitions.ts";
import { idOf } from "./glossary.ts";
import { allEntries, type Loading, lookUp, partsOf, resolve } from "./loading.ts";
import { readType } from "./property-types.ts";

function addKind({ definitions }: Loading, named: Named): KindDefinition {
  const kind: KindDefinition = {
    ...named,
    parents: [],
    bounds: new Map(),
    required: new Set(),
    values: new Map(),
    rules: [],
    offers: [],
    faces: [],
    subjects: [],
    targets: [],
  };
  definitions.kinds.set(kind.id, kind);
  return kind;
}

export function kindNamed(loading: Loading, written: Scalar): KindDefinition {
  const { definitions } = loading;
  return (
    definitions.kinds.get(lookUp(definitions, "kinds", written) ?? "") ??
    addKind(loading, { id: idOf(written), written })
  );
}

function addParent({ definitions, reporter }: Loading, kind: KindDefinition, id: string, written: Scalar): void {
  if (lineageOf(definitions, id).includes(kind.id)) reporter.add("kind-cycle", written, { name: kind.id });
  else kind.parents.push({ id, written });
}

function phaseNames(data: Data | undefined): Scalar[] {
  return itemsOf(field(data, "phases")).flatMap((phase) => [scalar(phase, "name") ?? [], phaseNames(phase)].flat());
}

function addProperty(loading: Loading, kind: KindDefinition, key: Scalar, written: Scalar): string | undefined {
  const { definitions, reporter } = loading;
  const declared = readType(loading, written);
  if (!declared) return undefined;
  const { type } = declared;
  const id = lookUp(definitions, "properties", key) ?? idOf(key);
  const property = definitions.properties.get(id) ?? { id, written: key, type, owners: [] };
  const known = property.type;
  if (property.derived || known.sort !== type.sort || ("kind" in known && "kind" in type && known.kind !== type.kind)) {
    return reporter.add("type-clash", written, { name: id, other: property.written });
  }
  if ("values" in known && "values" in type)
    property.type = { sort: known.sort, values: [...new Set([...known.values, ...type.values])] };
  property.owners.push({ id: kind.id, written: key });
  definitions.properties.set(id, property);
  if (declared.answers) property.answers = { id: idOf(declared.answers), written: declared.answers };
  if (declared.required) kind.required.add(id);
  if (declared.bounds && (declared.bounds.min ?? declared.bounds.max) !== undefined)
    kind.bounds.set(id, declared.bounds);
  return id;
}

/** The event may be declared after the effect that responds to it. */
function resolveResponses(loading: Loading): void {
  const { definitions, reporter } = loading;
  for (const property of definitions.properties.values()) {
    const written = property.answers?.written;
    if (!written) continue;
    const event = definitions.properties.get(lookUp(definitions, "properties", written) ?? "");
    if (event?.type.sort === "event") property.answers = { id: event.id, written };
    else reporter.add("not-an-event", written, { name: wordOf(written) });
  }
}

function loadOptions(loading: Loading, game: KindDefinition): void {
  for (const { key, value } of allEntries(loading, "options")) {
    const type = scalar(value, "type");
    const property = loading.definitions.properties.get((type && addProperty(loading, game, key, type)) ?? "");
    if (!type || !property) continue;
    if (["number", "flag", "one of"].includes(property.type.sort)) property.option = true;
    else loading.reporter.add("bad-type", type, { type: wordOf(type) });
    const [first] = property.type.sort === "one of" ? property.type.values : [];
    if (first !== undefined) game.values.set(property.id, { sort: "plain", value: first });
  }
}

export function loadKinds(loading: Loading): void {
  const { definitions } = loading;
  for (const id of CORE_KINDS) addKind(loading, { id });
  for (const [id, { type, owners, ...rest }] of Object.entries(CORE_PROPERTIES))
    definitions.properties.set(id, { id, type, owners: owners.map((owner) => ({ id: owner })), ...rest });
  definitions.kinds.get("die")?.bounds.set("value", { min: 1, max: 6 });
  const entries = [...allEntries(loading, "kinds"), ...allEntries(loading, "tables")].map(({ key, value }) => ({
    kind: kindNamed(loading, key),
    value,
  }));
  const verbNouns = allEntries(loading, "verbs").flatMap(({ value }) => scalar(value, "noun") ?? []);
  for (const written of [...partsOf(loading, "flow").flatMap(phaseNames), ...verbNouns])
    addParent(loading, kindNamed(loading, written), "period", written);
  for (const { kind, value } of entries) {
    for (const written of scalars(value, "is")) {
      const parent = resolve(loading, "kinds", written);
      if (parent !== undefined) addParent(loading, kind, parent, written);
    }
    for (const { key, value: type } of entriesOf(field(value, "has")))
      if (type.type === "scalar") addProperty(loading, kind, key, type);
    kind.rules.push(...scalars(value, "rules").map((written) => prose("rules", written)));
    kind.offers.push(...scalars(value, "offers").map((written) => prose("effect", written)));
    kind.faces.push(...scalars(value, "faces").map((written) => ({ id: idOf(written), written })));
    kind.subjects.unshift(...scalars(value, "subject").map((written) => prose("things", written)));
    kind.targets.unshift(...scalars(value, "target").map((written) => prose("things", written)));
    kind.remembers ||= isSet(value, "remembers");
    kind.numbered ||= isSet(value, "numbered");
    kind.alwaysPresent ||= isSet(value, "always present");
  }
  resolveResponses(loading);
  const game = definitions.kinds.get("game") as KindDefinition;
  game.rules.push(
    ...partsOf(loading, "rules")
      .flatMap(scalarsOf)
      .map((written) => prose("rules", written)),
  );
  loadOptions(loading, game);
}

export function coreNoun(kind: string): InEach<string> {
  return inEach((code) => LANGUAGES[code].noun(LANGUAGES[code].coreNouns[kind as CoreKind]).singular);
}

/** The kind that a name stands for, if it is a kind of `ancestor`. */
export function resolveKindOf(loading: Loading, ancestor: string, written: Scalar | undefined): string | undefined {
  const id = resolve(loading, "kinds", written);
  if (!written || id === undefined || lineageOf(loading.definitions, id).includes(ancestor)) return id;
  return loading.reporter.add("wrong-kind", written, { name: wordOf(written), wanted: coreNoun(ancestor) });
}
