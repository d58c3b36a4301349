// The interface of a host's cache, and the keys that values are stored under.
import type { Data } from "./data.ts";
import { piecesOf } from "./patches/joined.ts";

/** All that a value was computed from, so that no entry can be stale. */
export type CacheKey = readonly (string | Uint8Array)[];

/** Keeps plain data between compilations. It stores and returns copies, and may forget any entry. */
export interface Cache {
  read(key: CacheKey): unknown;
  write(key: CacheKey, value: unknown): void;
}

const isData = (value: object): value is Data => "origin" in value && "file" in value;

/** A value as text, without its places in files. It walks every field, so it cannot miss a new one. */
export function contentOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "";
  if (isData(value)) {
    const origin = `${value.origin.language}${JSON.stringify(value.origin.pack)}`;
    if (value.type === "list") return origin + contentOf(value.items);
    if (value.type === "mapping") return `${origin}{${contentOf(value.entries)}${contentOf(value.blanks)}}`;
    const pieces = piecesOf(value);
    const more =
      pieces.length > 1 ? pieces : (value.printed ?? value.translations) && [value.printed, value.translations];
    return origin + JSON.stringify(value.text) + contentOf(value.value) + contentOf(more);
  }
  let content = "[";
  if (Symbol.iterator in value) for (const item of value as Iterable<unknown>) content += `${contentOf(item)},`;
  else for (const key in value) content += `${key}:${contentOf(Reflect.get(value, key))},`;
  return `${content}]`;
}
