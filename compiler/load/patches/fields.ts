// Sets, adds to and removes the fields of one definition, which may be spread over several packs.
import { nearWords } from "../../../grammar/parser/faults.ts";
import { quotedList, type Reporter } from "../../diagnostics/diagnostic.ts";
import { companionIn, withCompanion, withoutCompanion } from "../companions.ts";
import { type Data, type Entry, entriesOf, itemsOf, type Mapping, type Scalar, splitScalar, wordOf } from "../data.ts";
import type { Glossary } from "../glossary.ts";
import { knownSpelling, type Schema } from "../schema.ts";
import { validate } from "../validate.ts";
import type { Claims } from "./claims.ts";
import { joined } from "./joined.ts";
import { around, isSameData, isSameName } from "./matching.ts";
import { isYes, type Patch } from "./patch.ts";
import type { Removal } from "./removals.ts";

export interface Patching {
  readonly reporter: Reporter;
  readonly glossary: Glossary;
  readonly claims: Claims;
  readonly removals: Removal[];
}

/** A definition, or one of its fields that has fields of its own. */
export interface Fields {
  readonly parts: readonly Mapping[];
  readonly schema: Schema;
  readonly path: readonly string[];
}

export interface Target extends Fields {
  /** The same for every patch of one definition. */
  readonly identity: unknown;
  /** Fields that the parents' sentences are read with. */
  readonly fixed: readonly string[];
  /** Texts that `add` may lengthen. */
  readonly growing: readonly string[];
}

const USED = new WeakSet<Data>();

type Key = Pick<Entry, "key" | "name">;

/** The copy shares the original's scalars, unless `anew` is set. */
export function copyOf(data: Data, anew = false): Data {
  if (data.type === "scalar") return anew ? { ...data } : data;
  return data.type === "list"
    ? { ...data, items: data.items.map((item) => copyOf(item, anew)) }
    : { ...data, entries: data.entries.map((entry) => ({ ...entry, value: copyOf(entry.value, anew) })) };
}

/** The parent's companions stay with a text that a mod repeats, unless the mod gives its own. */
function isSameText(old: Data, item: Data): boolean {
  return (
    old.type === "scalar" && item.type === "scalar" && old.text === item.text && !item.printed && !item.translations
  );
}

export class FieldEditor {
  /** The paths of the fields that it has set or removed. */
  readonly changed: (readonly string[])[] = [];

  constructor(
    private readonly patching: Patching,
    private readonly patch: Patch,
    private readonly target: Target,
  ) {}

  /** The fields under `set` or `add`, once they are checked as the definition's own would be. */
  changesIn(data: Data | undefined, schema = this.target.schema): readonly Entry[] {
    const partial = schema.required?.length ? { ...schema, required: [] } : schema;
    if (!data) return [];
    // The checker tells texts apart by identity, so each further target of one patch gets texts of its own.
    const own = USED.has(data) ? copyOf(data, true) : data;
    USED.add(data);
    return entriesOf(validate(own, partial, this.patching.reporter, true));
  }

  apply(schema?: Schema, additions = this.changesIn(this.patch.add, schema)): void {
    const { target, patch } = this;
    if (patch.remove) this.remove(target, patch.remove);
    const wanted = { ...target, schema: schema ?? target.schema };
    for (const change of this.changesIn(patch.set, schema)) this.write(wanted, change, "set");
    for (const change of additions) this.write(wanted, change, "add");
  }

  take({ path }: Fields, { key, name }: Key): boolean {
    const { patch, target, patching } = this;
    if (path.length === 0 && target.fixed.includes(name)) {
      return patching.reporter.add("fixed-field", key, { key: key.text, name: wordOf(patch.name) }) ?? false;
    }
    const claim = { path: [...path, name], layer: patch.layer, place: key };
    return patching.claims.take(target.identity, wordOf(patch.name), claim);
  }

  private present({ parts, schema }: Fields, { key, name }: Key): Entry[] {
    return parts
      .flatMap(entriesOf)
      .filter((entry) =>
        schema.properties ? entry.name === name : isSameName(this.patching.glossary, key, entry.key),
      );
  }

  private inside({ schema, path }: Fields, name: string, present: readonly Entry[]): Fields {
    return {
      parts: present.flatMap(({ value }) => (value.type === "mapping" ? [value] : [])),
      schema: schema.properties?.[name] ?? (schema.additionalProperties || {}),
      path: [...path, name],
    };
  }

  private drop({ parts }: Fields, entries: readonly Entry[]): void {
    for (const part of parts) part.entries = part.entries.filter((entry) => !entries.includes(entry));
  }

  private write(fields: Fields, change: Entry, how: "set" | "add"): void {
    const { key, value } = change;
    const present = this.present(fields, change);
    const [first] = present;
    const name = first?.name ?? change.name;
    if (change.companions) return this.accompany(fields, change, first);
    if (value.type === "mapping" && (!first || first.value.type === "mapping")) {
      const created: Entry = { key, name, value: { ...value, entries: [] } };
      if (!first) fields.parts.at(-1)?.entries.push(created);
      for (const inner of value.entries) this.write(this.inside(fields, name, first ? present : [created]), inner, how);
      return;
    }
    if (!this.take(fields, { key, name })) return;
    if (how === "set") this.changed.push([...fields.path, name]);
    const last = present.at(-1)?.value;
    if (!first) fields.parts.at(-1)?.entries.push({ ...change, value: copyOf(value) });
    else if (how === "set") {
      // What stays as it was is still the parent's, and is still read with the parent's words.
      const kept = (item: Data): Data =>
        present.flatMap((old) => itemsOf(old.value)).find((old) => isSameText(old, item)) ?? item;
      first.value = value.type === "list" ? { ...value, items: value.items.map(kept) } : value;
      this.drop(fields, present.slice(1));
    } else if (last?.type === "list") last.items = [...last.items, ...(value.type === "list" ? value.items : [value])];
    else if (last?.type === "scalar" && value.type === "scalar" && this.target.growing.includes(name))
      first.value = joined(last, value);
    else this.patching.reporter.add("cannot-add", key, { key: key.text, other: first.key });
  }

  /** A text keeps its words, and gets a new meaning or a translation. */
  private accompany(fields: Fields, { key, name, companions = [] }: Entry, text: Entry | undefined): void {
    const { reporter } = this.patching;
    if (!text) return reporter.add("means-alone", key, { key: key.text });
    const changesMeaning = companions.some(({ role }) => role === "means");
    if (changesMeaning && !this.take(fields, { key, name })) return;
    if (changesMeaning) this.changed.push([...fields.path, name]);
    for (const companion of companions) text.value = withCompanion(text.value, companion, reporter);
  }

  private remove(fields: Fields, data: Data): void {
    if (data.type === "list") for (const item of data.items) this.remove(fields, item);
    else if (data.type === "scalar") for (const key of splitScalar(data, /,/)) this.removeFrom(fields, key, undefined);
    else for (const { key, value } of data.entries) this.removeFrom(fields, key, isYes(value) ? undefined : value);
  }

  /** Removes a field, or only `some` of its items or fields. */
  private removeFrom(fields: Fields, key: Scalar, some: Data | undefined): void {
    const companion = fields.schema.properties && companionIn(fields.schema, key.text.trim());
    const known = companion?.of ?? knownSpelling(fields.schema, key.text.trim());
    const present = this.present(fields, { key, name: known ?? "" });
    const [first] = present;
    if (companion && first) {
      if (companion.role !== "means" || this.take(fields, { key, name: first.name }))
        for (const entry of present) entry.value = withoutCompanion(entry.value, companion.role);
      return;
    }
    if (some && first?.value.type === "mapping") return this.remove(this.inside(fields, first.name, present), some);
    const name = first?.name ?? knownSpelling(fields.schema, key.text.trim()) ?? key.text.trim();
    if (!this.take(fields, { key, name })) return;
    if (!first)
      return this.reportAbsent(
        key,
        fields.parts.flatMap(entriesOf).map((entry) => entry.key),
      );
    const items = this.inside(fields, name, present).schema;
    if (!some) {
      this.changed.push([...fields.path, name]);
      this.drop(fields, present);
    } else if (some.type === "list") for (const item of some.items) this.removeItem(fields, present, item, items);
    else if (some.type === "scalar" && items.commas)
      for (const item of splitScalar(some, /,/)) this.removeItem(fields, present, item, items);
    else this.removeItem(fields, present, some, items);
  }

  private removeItem(fields: Fields, present: readonly Entry[], typed: Data, schema: Schema): void {
    const known = typed.type === "scalar" && schema.items?.enum && knownSpelling(schema.items, typed.text.trim());
    const isIt = (item: Data): boolean =>
      known ? item.type === "scalar" && item.value === known : isSameData(typed, item);
    for (const entry of present) {
      const { value } = entry;
      if (value.type !== "list" && isIt(value)) return this.drop(fields, [entry]);
      for (const [index, item] of itemsOf(value).entries()) {
        const isCut = entry.name === "rules" && item.type === "scalar" && typed.type === "scalar";
        const rest = isIt(item) ? [] : isCut ? around(typed.text, item)?.flat() : undefined;
        if (!rest || value.type !== "list") continue;
        value.items = value.items.toSpliced(index, 1, ...rest);
        return;
      }
    }
    this.reportAbsent(
      typed,
      present.flatMap(({ value }) => (value.type === "list" ? value.items : [value])),
    );
  }

  private reportAbsent(typed: Data, candidates: readonly Data[]): void {
    const known = candidates.flatMap((each) => (each.type === "scalar" ? [each.text.trim()] : []));
    const item = typed.type === "scalar" ? typed.text.trim() : typed.file.text.slice(typed.start, typed.end).trim();
    this.patching.reporter.add("nothing-to-remove", typed, {
      name: wordOf(this.patch.name),
      item,
      near: quotedList(nearWords(item, known).slice(0, 1)),
      known: known.length <= 8 ? quotedList(known, "and") : undefined,
    });
  }
}
