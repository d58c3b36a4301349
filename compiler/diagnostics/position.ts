// Where a place is, as a person counts: a line and a column, or the row and the column of a spreadsheet.
import { memoize } from "../../grammar/memo.ts";
import type { Place, SourceFile } from "./diagnostic.ts";

export interface Position {
  readonly line: number;
  readonly column: number;
  /** The line that it is on, and how many of its characters come before it. */
  readonly source: string;
  readonly before: number;
}

/** The index of the last of some rising numbers that is at most `value`, or -1. */
export function lastAtMost(rising: readonly number[], value: number): number {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((rising[middle] ?? 0) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const indexOf = memoize((file: SourceFile): { lines: number[]; cells: number[] } => ({
  lines: [0, ...Array.from(file.text.matchAll(/\n/g), ({ index }) => index + 1)],
  cells: file.sheet?.cells.map(({ start }) => start) ?? [],
}));

/** Which of a spreadsheet's cells holds a place. */
export function cellIndexOf({ file, start }: Place): number {
  return lastAtMost(indexOf(file).cells, start);
}

export function positionOf(place: Place): Position {
  const { file, start } = place;
  const { lines } = indexOf(file);
  const index = Math.max(0, lastAtMost(lines, start));
  const from = lines[index] ?? 0;
  const source = file.text.slice(from, (lines[index + 1] ?? Infinity) - 1);
  const lead = file.text.slice(from, start);
  const before = lead.length - (lead.match(/[\udc00-\udfff]/g)?.length ?? 0);
  const cell = file.sheet?.cells[cellIndexOf(place)];
  return { line: cell?.row ?? index + 1, column: cell?.column ?? before + 1, source, before };
}

/** "C5". */
export function cellName(row: number, column: number): string {
  const letters = (count: number): string =>
    count === 0 ? "" : letters(Math.floor((count - 1) / 26)) + String.fromCharCode(65 + ((count - 1) % 26));
  return `${letters(column)}${row}`;
}
