// Reports a patch that removes something a parent still uses. The error is shown at the patch, not in the parent.
import type { Diagnostic, Place } from "../../diagnostics/diagnostic.ts";
import { field, folded, itemsOf, type Scalar, scalarsOf, wordOf } from "../data.ts";
import type { Layer } from "../layers.ts";
import type { Loading } from "../loading.ts";
import type { Patch } from "./patch.ts";

export interface Removal {
  readonly patch: Patch;
  readonly written: Scalar;
}

function stillNamed({ patch, written }: Removal, other: Place): Diagnostic {
  const { file, start, end } = patch.name;
  return { code: "still-named", place: { file, start, end }, fields: { name: wordOf(written), other } };
}

/** A board accepts an unknown name as a place with no card, so it would not notice a removed card. */
export function checkBoard({ definitions: { board, layers }, reporter }: Loading, removals: readonly Removal[]): void {
  const data = layers.flatMap(({ manifest }) => field(manifest, "board") ?? []).at(-1);
  const names = itemsOf(field(data, board?.shape ?? "")).flatMap(scalarsOf);
  for (const removal of removals.filter(({ patch }) => patch.sort === "card")) {
    const site = names.find((name) => folded(wordOf(name)) === folded(wordOf(removal.written)));
    if (!site || !board?.sites.some(({ name, card }) => !card && name === wordOf(site))) continue;
    const { code, place, fields } = stillNamed(removal, site);
    reporter.add(code, place, fields);
  }
}

const ABOUT_A_NAME = ["unknown-word", "unexpected-word", "unknown-name"];

function namesIt({ written, patch }: Removal, { file, start, end }: Place): boolean {
  if (["rule", "flow", "scenario"].includes(patch.sort)) return false;
  const [first = ""] = folded(wordOf(written).replace(/<[^<>]*>|\(\p{L}+\)/gu, "")).split(" ");
  const name = patch.sort === "card" ? folded(wordOf(written)) : first;
  // The fault may be a whole clause, and the name may start at any of its words.
  const starts = Array.from(file.text.slice(start, end).matchAll(/[\p{L}\p{N}]+/gu), ({ index }) => start + index);
  return [start, ...starts].some((at) => folded(file.text.slice(at, at + 200)).startsWith(name));
}

/** Gives one diagnostic at each such patch, in place of those in its parents' files. */
export function blameRemovals(
  diagnostics: readonly Diagnostic[],
  removals: readonly Removal[],
  layers: readonly Layer[],
): Diagnostic[] {
  const blamed = new Set<Removal>();
  return diagnostics.flatMap((diagnostic) => {
    const { code, place } = diagnostic;
    const layer = layers.find(({ documents }) => documents.some(({ file }) => file === place.file));
    const removal =
      ABOUT_A_NAME.includes(code) &&
      removals.find((each) => !layer?.sees.has(each.patch.layer.id) && namesIt(each, place));
    if (!removal) return diagnostic;
    return blamed.has(removal) ? [] : blamed.add(removal) && stillNamed(removal, place);
  });
}
