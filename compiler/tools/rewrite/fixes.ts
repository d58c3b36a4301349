// `check --fix`: applies the safe fixes of diagnostics to files, and keeps their comments, line ends and encoding.

import { groupBy } from "../../../grammar/memo.ts";
import type { Compilation } from "../../compile.ts";
import type { Diagnostic, Fix, SourceFile } from "../../diagnostics/diagnostic.ts";
import { FILE_ENTRIES } from "../../diagnostics/files.ts";
import { cellIndexOf, lastAtMost } from "../../diagnostics/position.ts";
import { isFixable } from "../../diagnostics/render.ts";
import { withCells } from "../../load/formats/csv.ts";
import { compatible, type Edit, edited, unedited } from "../../load/formats/edits.ts";
import { decode, encode } from "../../load/formats/encoding.ts";
import type { PackHost } from "../../load/layers.ts";
import { escaped } from "../../service/yaml-edits.ts";

/** Applies edits to a part of a text, which starts at offset `from` of the whole. */
export function withEdits(part: string, edits: readonly Edit[], from = 0): string {
  const shifted = edits.map(({ start, end, text }) => ({ start: start - from, end: end - from, text }));
  return edited(unedited(part), shifted).text;
}

/** Applies edits of the normalised text to the file as it is saved. Untouched lines stay byte for byte. */
export function editSaved(saved: string, { text }: SourceFile, edits: readonly Edit[]): string {
  const startsOf = (whole: string, from: number): number[] => [
    from,
    ...Array.from(whole.matchAll(/\r\n?|\n/g), ({ index, 0: end }) => index + end.length),
  ];
  const [starts, savedStarts] = [startsOf(text, 0), startsOf(saved, Number(saved.startsWith("\ufeff")))];
  const lineEnd = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  const groups: { first: number; last: number; edits: Edit[] }[] = [];
  for (const edit of compatible(edits)) {
    const [first, last] = [lastAtMost(starts, edit.start), lastAtMost(starts, edit.end)];
    if (groups.at(-1)?.last !== first) groups.push({ first, last, edits: [] });
    const group = groups.at(-1) as (typeof groups)[number];
    group.last = last;
    group.edits.push(edit);
  }
  const whole = groups.map(({ first, last, edits: own }): Edit => {
    const from = starts[first] ?? 0;
    const lines = withEdits(text.slice(from, starts[last + 1]), own, from);
    return {
      start: savedStarts[first] ?? 0,
      end: savedStarts[last + 1] ?? saved.length,
      text: lines.replaceAll("\n", lineEnd),
    };
  });
  return withEdits(saved, whole);
}

function fixCsv(saved: string, { text, sheet }: SourceFile, fixes: readonly Fix[]): string {
  const changes = [...groupBy(fixes, cellIndexOf)].flatMap(([index, own]) => {
    const cell = sheet?.cells[index];
    if (!cell) return [];
    const typed = text.slice(cell.start, (sheet.cells[index + 1]?.start ?? text.length) - 1);
    return { ...cell, text: withEdits(typed, own, cell.start) };
  });
  return withCells(saved, changes);
}

/** One round of fixes to one file. Fixes of its syntax go first, and those of sentences wait for a later round. */
export function fixFile(
  content: string | Uint8Array,
  diagnostics: readonly Diagnostic[],
): { content: Uint8Array; fixed: Diagnostic[] } {
  const fixable = diagnostics.flatMap((diagnostic) =>
    diagnostic.fix && isFixable(diagnostic) ? [{ ...diagnostic.fix, diagnostic }] : [],
  );
  const ofFile = fixable.filter(({ diagnostic }) => diagnostic.code in FILE_ENTRIES);
  const fixes = compatible(ofFile.length > 0 ? ofFile : fixable);
  const saved = decode(content);
  const file = fixes[0]?.file;
  const text = !file
    ? saved.text
    : file.sheet
      ? fixCsv(saved.text, file, fixes)
      : editSaved(saved.text, file, ofFile.length > 0 ? fixes : fixes.map(escaped));
  return { content: encode({ ...saved, text }), fixed: fixes.map(({ diagnostic }) => diagnostic) };
}

interface Fixed {
  /** The compilation of the fixed pack, with the diagnostics that remain. */
  readonly compilation: Compilation;
  /** The new content of each file that changes, by its path. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly fixed: readonly Diagnostic[];
}

/** One fix may uncover another mistake, or overlap its fix. */
const MOST_ROUNDS = 8;

/** Fixes the files of some folders in memory, until nothing more can be fixed. */
export async function fixFolders(
  folders: readonly string[],
  host: PackHost,
  compileWith: (host: PackHost) => Promise<Compilation>,
): Promise<Fixed> {
  const files = new Map<string, Uint8Array>();
  const own = new Map<string, string | Uint8Array>();
  const fixing: PackHost = {
    locate: (reference, from) => host.locate(reference, from),
    isShipped: (folder) => host.isShipped?.(folder) ?? false,
    files: async (folder) =>
      (await host.files(folder)).map((file) => {
        const content = files.get(file.path) ?? file.content;
        if (folders.includes(folder)) own.set(file.path, content);
        return { ...file, content };
      }),
  };
  const fixed: Diagnostic[] = [];
  for (let round = 0; ; round++) {
    const compilation = await compileWith(fixing);
    const count = fixed.length;
    for (const [path, content] of round < MOST_ROUNDS ? own : []) {
      const fixable = compilation.diagnostics.filter((each) => isFixable(each) && each.fix?.file.path === path);
      if (fixable.length === 0) continue;
      const result = fixFile(content, fixable);
      files.set(path, result.content);
      for (const diagnostic of result.fixed) fixed.push(diagnostic);
    }
    if (fixed.length === count) return { compilation, files, fixed };
  }
}
