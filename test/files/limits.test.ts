import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { LIMITS } from "../../compiler/diagnostics/limits.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { readDocuments } from "../../compiler/load/documents.ts";
import { workbookOf } from "../../compiler/tools/rewrite/workbook.ts";
import { ROOT } from "../support/packs.ts";
import { type Files, messagesOf } from "./support.ts";

function withSheet(xml: string | Uint8Array) {
  const parts = unzipSync(workbookOf([{ name: "Cards", rows: [] }]));
  return zipSync({ ...parts, "xl/worksheets/sheet1.xml": typeof xml === "string" ? strToU8(xml) : xml }, { level: 1 });
}

/** A small archive that declares a vast sheet. */
function vastWorkbook() {
  const bytes = Buffer.from(withSheet(Array.from({ length: 30_000 }, (_, index) => index * 7919).join(" ")));
  bytes.writeUInt32LE(LIMITS.workbookSize + 1, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

const laughs = Array.from({ length: 9 }, (_, level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`);
const comment = `#${"x".repeat(LIMITS.fileSize - 2)}`;
const farCell = '<worksheet><sheetData><row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData></worksheet>';

it.each<[keyof typeof LIMITS, string, () => Files]>([
  ["fileSize", "bytes in one file", () => ({ "a.yaml": new Uint8Array(LIMITS.fileSize + 1) })],
  ["packSize", "bytes in the files", () => ({ "a.yaml": comment, "b.yaml": comment, "c.yaml": comment })],
  ["workbookSize", "bytes in a workbook", () => ({ "a.xlsx": vastWorkbook() })],
  ["values", "keys, values or cells", () => ({ "a.csv": ",".repeat(LIMITS.values + 1) })],
  ["values", "keys, values or cells", () => ({ "a.xlsx": withSheet(farCell) })],
  ["aliases", "values repeated", () => ({ "a.yaml": ["a0: &a0 x", ...laughs].join("\n") })],
  ["yamlNesting", "lists or sets", () => ({ "a.yaml": "[".repeat(1_000_000) })],
  ["yamlNesting", "lists or sets", () => ({ "a.yaml": "- ".repeat(100_000) })],
  ["cards", "cards in one pack", () => ({ "a.csv": `name,kind\n${"a,b\n".repeat(LIMITS.cards + 1)}` })],
  ["textLength", "characters", () => ({ "a.yaml": `title: ${"x".repeat(LIMITS.textLength + 1)}` })],
])("refuses a file past %s, and says so", async (limit, words, files) => {
  const reporter = new Reporter();
  const raw = Object.entries(files()).map(([path, content]) => ({ path, content }));
  expect((await readDocuments(raw, reporter)).whole).toBe(false);
  expect(reporter.diagnostics.map((each) => wordDiagnostic(each, "en").message)).toEqual([
    expect.stringContaining(`limit of ${LIMITS[limit].toLocaleString("en")} ${words}`),
  ]);
});

it("takes as many copies as the limit, and no more", async () => {
  const cards = `name,kind,copies\nA,spell,${LIMITS.copies}\nB,spell,${LIMITS.copies + 1}\nC,spell,99999999999999999999\n`;
  expect(await messagesOf({ "a.csv": cards })).toEqual(["out-of-range 3:3", "wrong-shape 4:3"]);
});

it("is stated in the manual", () => {
  const [, table] = readFileSync(join(ROOT, "docs/files.md"), "utf8").split("## Limits");
  const stated = Array.from(table.matchAll(/\| ([\d,]+)[^|]*\|$/gm), ([, figure]) =>
    Number(figure.replaceAll(",", "")),
  );
  expect(stated).toEqual(Object.values(LIMITS));
});
