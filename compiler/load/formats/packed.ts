// Serializes the data of a YAML file as JSON for the build cache, since JSON is many times faster to read.
import type { SourceFile } from "../../diagnostics/diagnostic.ts";
import type { Data, Origin, Scalar } from "../data.ts";

type PackedEntry = readonly [key: Packed, name: string, value: Packed];

export type Packed = readonly [start: number, end: number, content: string | Packed[] | { entries: PackedEntry[] }];

/** Loading changes data, so it must be packed just as it was read. */
export function packed(data: Data): Packed {
  const { start, end } = data;
  if (data.type === "scalar") return [start, end, data.text];
  if (data.type === "list") return [start, end, data.items.map(packed)];
  return [start, end, { entries: data.entries.map(({ key, name, value }) => [packed(key), name, packed(value)]) }];
}

export function unpacked(document: Packed, file: SourceFile): Data {
  const origin: Origin = { pack: "", language: "en" };
  const unpack = ([start, end, content]: Packed): Data => {
    if (typeof content === "string")
      return { type: "scalar", file, start, end, origin, text: content, value: undefined };
    if (Array.isArray(content)) return { type: "list", file, start, end, origin, items: content.map(unpack) };
    const entries = content.entries.map(([key, name, value]) => ({
      key: unpack(key) as Scalar,
      name,
      value: unpack(value),
    }));
    return { type: "mapping", file, start, end, origin, entries };
  };
  return unpack(document);
}
