// Writes a print job's files, and removes the images that an earlier job left in the same folder.
import { readFile, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { CAPTIONS } from "../print/captions.ts";
import type { PrintedFile } from "../print/formats/files.ts";
import { refuseSources, sourcesAmong } from "./overwrite-guard.ts";
import { type Writing, writeOutputs } from "./writing.ts";

const CREDITS = "credits.txt";

/** Matches the picture names in `images.json` or a saved object. It rejects any name with a folder in it. */
const LISTED = /"(?:(?:front|back)": "|(?:Face|Back)URL": "[^"]*[/\\])([a-z\d-]+\.png)"/g;

const textOf = (path: string): Promise<string> => readFile(path, "utf8").catch(() => "");

async function writtenBefore(indexes: readonly string[]): Promise<string[]> {
  const paths = new Set<string>();
  for (const index of indexes) {
    for (const [, name = ""] of (await textOf(index)).matchAll(LISTED)) paths.add(join(dirname(index), name));
    const credits = join(dirname(index), CREDITS);
    if (paths.size > 0 && Object.values(CAPTIONS.credit).includes((await textOf(credits)).trim())) paths.add(credits);
  }
  return [...paths];
}

/** `paths` are where each of `files` goes. */
export async function writePrinted(
  files: readonly PrintedFile[],
  paths: readonly string[],
  { force, onFile }: Pick<Writing, "onFile"> & { readonly force: boolean },
): Promise<void> {
  const earlier = await writtenBefore(paths.filter((_, index) => files[index]?.name.endsWith(".json")));
  if (!force) await refuseSources(paths.filter((path) => !earlier.includes(path)));
  const stale = earlier.filter((path) => !paths.includes(path));
  // A designer may have used a printed image as a card's art, and then it must stay.
  const used = await sourcesAmong(stale.filter((path) => basename(path) !== CREDITS));
  const outputs = files.map((file, index) => ({ path: paths[index] ?? file.name, content: () => file.content() }));
  await writeOutputs(outputs, { onFile });
  for (const path of stale) if (!used.has(path)) await rm(path, { force: true });
}
