// The disk host's cache: entries in memory, over the read-only ones that the build puts in dist/cache/.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { deserialize, serialize } from "node:v8";
import { BoundedMap } from "../../grammar/memo.ts";
import type { Cache, CacheKey } from "../load/cache.ts";

const MOST_IN_MEMORY = 48;

export function digestOf(...contents: CacheKey): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(`${content.length} `).update(content);
  return hash.digest("hex");
}

/** Tells one Cartouche from another by its code, which may change while its version number does not. */
export function digestOfScripts(folder: string): string {
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  return digestOf(...scripts.sort().map((name) => readFileSync(join(folder, name))));
}

/** A cache file starts with a digest of its name and of the rest, so one that is damaged counts as missing. */
export function withDigest(name: string, bytes: Uint8Array): Uint8Array {
  return Buffer.concat([Buffer.from(digestOf(name, bytes)), bytes]);
}

export function readIfIntact(folder: string, name: string): Buffer | undefined {
  try {
    const file = readFileSync(join(folder, name));
    const bytes = file.subarray(name.length);
    return file.toString("utf8", 0, name.length) === digestOf(name, bytes) ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export class HostCache implements Cache {
  readonly folder: string;
  private readonly memory = new BoundedMap<Uint8Array>(MOST_IN_MEMORY);
  private code: string | undefined;

  /** A file's name includes a hash of the compiler's code, so another version never finds it. */
  constructor(scripts = dirname(fileURLToPath(import.meta.url))) {
    this.folder = join(scripts, "cache");
  }

  nameOf(key: CacheKey): string {
    this.code ??= existsSync(this.folder) ? digestOfScripts(dirname(this.folder)) : "";
    return digestOf(this.code, ...key);
  }

  read(key: CacheKey): unknown {
    const name = this.nameOf(key);
    const bytes = this.memory.get(name) ?? readIfIntact(this.folder, name);
    try {
      return bytes && deserialize(bytes);
    } catch {
      // A later Node may have written it in a format that this one does not know.
      return undefined;
    }
  }

  write(key: CacheKey, value: unknown): void {
    this.store(this.nameOf(key), serialize(value));
  }

  protected store(name: string, bytes: Uint8Array): void {
    this.memory.set(name, bytes);
  }
}
