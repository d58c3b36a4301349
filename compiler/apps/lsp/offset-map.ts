// Converts between the compiler's offsets and an editor's lines and columns. The compiler reads a file without its byte order
// mark, with plain line ends and composed accents, so only lines are sure to be the same on both sides.
import type { Position, Range, TextEdit } from "vscode-languageserver";
import type { Fix, Place } from "../../diagnostics/diagnostic.ts";
import { positionOf } from "../../diagnostics/position.ts";
import { parseCsv, withCells } from "../../load/formats/csv.ts";
import { normalised } from "../../load/formats/encoding.ts";

export class OffsetMap {
  /** As the compiler reads it. */
  readonly text: string;
  readonly lineEnd: string;
  private readonly lines: readonly string[];
  private rows: ReturnType<typeof parseCsv>["rows"] | undefined;

  constructor(private readonly typed: string) {
    this.text = normalised(typed);
    this.lineEnd = /\r\n?|\n/.exec(typed)?.[0] ?? "\n";
    this.lines = typed.split(/\r\n?|\n/);
  }

  offsetAt({ line, character }: Position): number {
    const before = [...this.lines.slice(0, line), this.lines[line]?.slice(0, character) ?? ""];
    return Math.min(normalised(before.join("\n")).length, this.text.length);
  }

  positionAt(offset: number): Position {
    const before = this.text.slice(0, offset).split("\n");
    const [line, column] = [before.length - 1, before.at(-1)?.length ?? 0];
    const typed = this.lines[line] ?? "";
    if (typed === normalised(typed)) return { line, character: column };
    let character = typed.length;
    while (character > 0 && normalised(typed.slice(0, character)).length > column) character--;
    return { line, character };
  }

  rangeOf(place: Place): Range {
    return place.file.sheet
      ? this.cellRange(place)
      : { start: this.positionAt(place.start), end: this.positionAt(place.end) };
  }

  /** Fills empty cells of a CSV file, which may lie past the end of their rows. */
  filled(cells: readonly Fix[]): TextEdit {
    const changes = cells.map((cell) => ({
      row: positionOf(cell).line,
      column: positionOf(cell).column,
      text: cell.text,
    }));
    const end = { line: this.lines.length - 1, character: this.lines.at(-1)?.length ?? 0 };
    return { range: { start: { line: 0, character: 0 }, end }, newText: withCells(this.typed, changes) };
  }

  /** The words themselves where the row holds them as they are, and else the whole row. */
  private cellRange(place: Place): Range {
    this.rows ??= parseCsv(this.typed).rows;
    const { line, column, source, before } = positionOf(place);
    const { start = 0, end = 0, record = [] } = this.rows[line - 1] ?? {};
    const row = this.typed.slice(start, end).trimEnd();
    const cell = source === "" ? -1 : row.indexOf(source, record.slice(0, column - 1).join(",").length);
    const [from, to] = cell < 0 ? [0, row.length] : [cell + before, cell + before + place.end - place.start];
    const at = (offset: number): Position => this.positionAt(normalised(this.typed.slice(0, start + offset)).length);
    return { start: at(from), end: at(Math.min(to, row.length)) };
  }
}
