// The files of recorded/. Only record.mjs writes them, and it only ever adds.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../support/packs.ts";

export const isRecording = process.env.CARTOUCHE_RECORD === "1";

export const BROKEN = "A released promise is broken: see docs/promises.md";

const pathOf = (name: string) => join(ROOT, "test/frozen/recorded", name);

/** The path of a file or a folder that is made once. */
export async function recordedPath(name: string, make: (path: string) => unknown) {
  const path = pathOf(name);
  if (existsSync(path)) return path;
  if (!isRecording) throw new Error(`${path} is not recorded. Run: node test/frozen/record.mjs`);
  mkdirSync(dirname(path), { recursive: true });
  await make(path);
  return path;
}

export async function recordedJson(name: string, make: () => unknown) {
  const path = await recordedPath(name, async (path) => writeFileSync(path, `${JSON.stringify(await make())}\n`));
  return JSON.parse(readFileSync(path, "utf8"));
}

/** A file of lines. While recording, it gains those of `additions` that it lacks. */
export async function recordedLines(name: string, additions: (known: string[]) => string[] | Promise<string[]>) {
  const path = await recordedPath(name, (path) => writeFileSync(path, ""));
  const known = readFileSync(path, "utf8").split(/\r?\n/).filter(Boolean);
  const lines = isRecording ? [...new Set([...known, ...(await additions(known))])] : known;
  if (lines.length > known.length) writeFileSync(path, `${lines.join("\n")}\n`);
  expect(lines, `${path} is empty`).not.toEqual([]);
  return lines;
}

/** Each fact that was recorded must still be among today's. */
export async function expectKept(name: string, facts: readonly string[], isRecorded = (_: string) => true) {
  const today = new Set(facts);
  const lost = (await recordedLines(name, () => facts.filter(isRecorded).sort())).filter((fact) => !today.has(fact));
  expect(lost, BROKEN).toEqual([]);
}
