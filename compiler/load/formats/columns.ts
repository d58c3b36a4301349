// Finds the column of a spreadsheet that holds a text, and the cells that give that text its meaning.
import type { Fix, Place } from "../../diagnostics/diagnostic.ts";
import { positionOf } from "../../diagnostics/position.ts";
import { companionsNamed } from "../companions.ts";
import { folded } from "../data.ts";
import { cellPlace, headerIndex, headerOf } from "./sheet.ts";

interface Column {
  readonly header: string;
  /** Those of all the columns, and their row, from 1. */
  readonly headers: readonly string[];
  readonly headerRow: number;
  /** The number of cells in the longest row. */
  readonly width: number;
}

export function columnOf(place: Place): Column {
  const { text, sheet } = place.file;
  const rows: string[][] = [];
  for (const [index, { start, row }] of sheet?.cells.entries() ?? []) {
    while (rows.length < row) rows.push([]);
    rows.at(-1)?.push(text.slice(start, sheet?.cells[index + 1]?.start).trim());
  }
  const at = headerIndex(rows);
  const headers = rows[at]?.map(headerOf) ?? [];
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return { header: headers[positionOf(place).column - 1] ?? "", headers, headerRow: at + 1, width };
}

/** Fills the empty cell for the meaning of the text at `place`, in a new column named `key` if it has none. */
export function meaningCells(place: Place, key: string, meaning: string): Fix[] {
  const { header, headers, headerRow, width } = columnOf(place);
  const { path, sheet } = place.file;
  const found = headers.findIndex((each) =>
    companionsNamed(each).some(({ role, of }) => role === "means" && of === folded(header)),
  );
  const fill = (row: number, text: string): Fix => ({
    ...cellPlace({ path, rows: [], ...(sheet?.name && { name: sheet.name }) }, row, (found < 0 ? width : found) + 1),
    text,
  });
  return [...(found < 0 ? [fill(headerRow, key)] : []), fill(positionOf(place).line, meaning)];
}
