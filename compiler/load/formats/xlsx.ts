// Workbooks. read-excel-file reads the cells; what it would drop in silence is brought out first.
import { strFromU8, strToU8, unzipSync, type Zippable, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { Place, Reporter } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { overLimit } from "../../diagnostics/over-limit.ts";
import type { Data } from "../data.ts";
import { type CellValue, cellPlace, headerIndex, PRIVATE, readSheet, type Sheet } from "./sheet.ts";

/** Private-use characters, which start the text of a cell that has no value of its own. */
const BROKEN_FORMULA = "\ue0f0";
const MERGED = "\ue0f1";

const CELL = /<((?:\w+:)?c)\b([^<>]*?)(?:\/>|>((?:(?!<\1\b).)*?)<\/\1>)/gs;
const MERGE = /<(?:\w+:)?mergeCell\b[^<>]*\bref="([A-Z]+)(\d+):([A-Z]+)(\d+)"/g;

const columnOf = (letters: string): number => [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);

class OverLimit extends Error {
  readonly limit: "workbookSize" | "values";

  constructor(limit: OverLimit["limit"]) {
    super(limit);
    this.limit = limit;
  }
}

function unpacked(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  // Each part is inflated into a buffer of the size that it declares, so a false size cannot take more.
  return unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      size += originalSize;
      if (size > LIMITS.workbookSize) throw new OverLimit("workbookSize");
      return true;
    },
  });
}

/** Rewrites a sheet so that errors, formulas never worked out and merged ranges all reach us as text. */
function exposed(xml: string, count: (cells: number) => void): string {
  let [height, width] = [0, 0];
  const cells = xml.replace(CELL, (whole, tag: string, attributes: string, inside = "") => {
    const [, letters = "A", row = "1"] = /\br="([A-Z]+)(\d+)"/.exec(attributes) ?? [];
    const value = /<(?:\w+:)?v\b[^<>/]*>([^<]*)</.exec(inside)?.[1];
    const isFormula = /<(?:\w+:)?f\b/.test(inside);
    if (inside !== "") [height, width] = [Math.max(height, Number(row)), Math.max(width, columnOf(letters))];
    const isWorkedOut = Boolean(value) || /\bt="str"/.test(attributes);
    if (!/\bt="e"/.test(attributes) && (!isFormula || isWorkedOut)) return whole;
    const shown = value || `=${/<(?:\w+:)?f\b[^<>]*>([^<]*)/.exec(inside)?.[1] ?? ""}`;
    return `<${tag} r="${letters}${row}" t="str"><v>${BROKEN_FORMULA}${shown}</v></${tag}>`;
  });
  count(height * width);
  // The ranges travel in a last row of their own, since only the library knows which part is which sheet.
  const ranges = Array.from(xml.matchAll(MERGE), ([, left = "", top, right = "", bottom]) =>
    [top, columnOf(left), bottom, columnOf(right)].join(" "),
  );
  const last = `<row r="${height + 1}"><c r="A${height + 1}" t="str"><v>${MERGED}${ranges.join(",")}</v></c></row>`;
  const isPast = (row: string): boolean => Number(/\br="(\d+)"/.exec(row)?.[1]) > height;
  const past = Array.from(cells.matchAll(/<(?:\w+:)?row\b[^<>]*>/g)).find(([row]) => isPast(row))?.index;
  const end = cells.search(/<\/(?:\w+:)?sheetData>/);
  return end < 0 ? cells : cells.slice(0, past ?? end) + last + cells.slice(end);
}

function cellValue(value: unknown): CellValue {
  if (value instanceof Date)
    return { lost: "date", shown: Number.isNaN(value.getTime()) ? "?" : value.toISOString().slice(0, 10) };
  // Fifteen digits are what a spreadsheet shows of a computed number.
  const text = typeof value === "number" ? String(Number(value.toPrecision(15))) : String(value ?? "");
  return text.startsWith(BROKEN_FORMULA) ? { lost: "formula", shown: text.slice(1) } : text;
}

/** A cell merged over several rows gives its value to each. */
function rowsOf(data: readonly (readonly unknown[])[]): CellValue[][] {
  const rows = data.map((row) => row.map(cellValue));
  const ranges = rows.at(-1)?.[0];
  if (typeof ranges !== "string" || !ranges.startsWith(MERGED)) return rows;
  rows.pop();
  const header = headerIndex(rows) + 1;
  for (const range of ranges.slice(1).split(",")) {
    const [top = 0, left = 0, bottom = 0] = range.split(" ").map(Number);
    const value = rows[top - 1]?.[left - 1];
    if (value && top > header) for (const row of rows.slice(top, bottom)) row[left - 1] = value;
  }
  return rows;
}

async function sheetsOf(path: string, bytes: Uint8Array): Promise<Sheet[]> {
  let cells = 0;
  const count = (more: number): void => {
    cells += more;
    if (cells > LIMITS.values) throw new OverLimit("values");
  };
  const parts: Zippable = {};
  for (const [name, part] of Object.entries(unpacked(bytes)))
    parts[name] = /worksheets\/[^/]+\.xml$/.test(name) ? strToU8(exposed(strFromU8(part), count)) : part;
  const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer, { trim: false });
  return sheets.map(({ sheet, data }) => ({ path, name: sheet, rows: rowsOf(data) }));
}

export async function readXlsx(path: string, bytes: Uint8Array, reporter: Reporter): Promise<Data[] | undefined> {
  const whole: Place = { file: { path, text: "" }, start: 0, end: 0 };
  const all = await sheetsOf(path, bytes).catch((error: unknown) =>
    error instanceof OverLimit ? overLimit(reporter, error.limit, whole) : reporter.add("bad-workbook", whole),
  );
  if (!all) return undefined;
  const sheets = all.filter(({ name = "", rows }) => !PRIVATE.test(name) && rows.some((row) => row.some(Boolean)));
  const ofCards = sheets.filter(({ rows }) => headerIndex(rows) >= 0);
  if (ofCards.length > 0)
    for (const sheet of sheets.filter((each) => !ofCards.includes(each)))
      reporter.add("skipped-sheet", cellPlace(sheet, 1, 1), { name: sheet.name });
  const documents = (ofCards.length > 0 ? ofCards : sheets.slice(0, 1)).map((sheet) => readSheet(sheet, reporter));
  return documents.every((document) => document !== undefined) ? documents.flat() : undefined;
}
