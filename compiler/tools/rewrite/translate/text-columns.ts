// Translates a spreadsheet's columns of sentences, and keeps the designer's own words in a column for the old language.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { companionKey, companionsNamed, type Role } from "../../../load/companions.ts";
import { folded, type Scalar } from "../../../load/data.ts";
import type { CellChange } from "../../../load/formats/csv.ts";
import type { Sentences } from "./sentences.ts";

export interface TextSheet {
  readonly from: LanguageCode;
  readonly to: LanguageCode;
  readonly headerRow: number;
  readonly cardRows: readonly number[];
  readonly width: number;
  cell(row: number, column: number): Scalar | undefined;
  /** The new header of a column that holds a text. */
  textHeader(header: string): string | undefined;
}

/** The columns of each text, by its new header. The plain one has no role. */
function columnsOf({ width, headerRow, cell, textHeader }: TextSheet): Map<string, Map<Role | undefined, number>> {
  const groups = new Map<string, Map<Role | undefined, number>>();
  for (let column = 1; column <= width; column++) {
    const typed = cell(headerRow, column)?.text ?? "";
    const named = [{ role: undefined, of: typed }, ...companionsNamed(typed)];
    const found = named.map(({ role, of }) => ({ role, key: textHeader(of) })).find(({ key }) => key !== undefined);
    const key = [...groups.keys()].find((known) => folded(known) === folded(found?.key ?? "")) ?? found?.key;
    if (found && key !== undefined) groups.set(key, (groups.get(key) ?? new Map()).set(found.role, column));
  }
  return groups;
}

/** The new text of every cell of those columns, and of the columns that are added after the sheet's last. */
export function textCells(sheet: TextSheet, sentences: Sentences): CellChange[] {
  const { from, to, headerRow, cardRows, cell } = sheet;
  let { width } = sheet;
  return [...columnsOf(sheet)].flatMap(([key, columns]) => {
    const rows = cardRows.map((row) => {
      const [plain, old, fresh, means] = [undefined, from, to, "means" as const].map((role) => {
        const found = cell(row, columns.get(role) ?? 0);
        return found?.text ? found : undefined;
      });
      const [before, after] =
        from === to ? [undefined, plain ?? fresh] : [old ?? plain, old ? (fresh ?? plain) : fresh];
      const isKept = before && (means || (after ? !sentences.isStandard(before) : sentences.isOwn(before)));
      const translated = (text: Scalar | undefined): string => (text ? (sentences.translated(text) ?? text.text) : "");
      return {
        row,
        plain: after?.text ?? (means ? "" : translated(before)),
        old: isKept ? before.text : "",
        means: translated(means),
      };
    });
    const spare = [undefined, to, from].flatMap((role) => (from === to && role ? [] : (columns.get(role) ?? [])));
    const [plain = columns.get(to), old = rows.some((each) => each.old) ? ++width : undefined, unused] = spare;
    const filled = (column: number | undefined, header: string, part?: "plain" | "old" | "means"): CellChange[] =>
      column === undefined
        ? []
        : [
            { row: headerRow, column, text: header },
            ...rows.map((each) => ({ row: each.row, column, text: part ? each[part] : "" })),
          ];
    const other = [...columns].find(([role]) => from === to && role !== undefined && role !== to && role !== "means");
    return [
      ...filled(plain, key, "plain"),
      ...filled(old, companionKey(key, from)[to], "old"),
      ...filled(unused, ""),
      ...filled(columns.get("means"), companionKey(key, "means")[to], "means"),
      ...(other?.[0] ? [{ row: headerRow, column: other[1], text: companionKey(key, other[0])[to] }] : []),
    ];
  });
}
