// Writes an .xlsx workbook. Cells are formatted as text, so that none is taken for a date or a formula.
import { strToU8, zipSync } from "fflate";
import { cellName } from "../../diagnostics/position.ts";
import { guarded, LONE_DASH } from "../../load/formats/sheet.ts";

interface PlainSheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

const OFFICE = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${OFFICE}/spreadsheetml/2006/main"`;
const RELATION = `${OFFICE}/officeDocument/2006/relationships`;
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

function escaped(text: string): string {
  const hex = (sign: string): string => sign.charCodeAt(0).toString(16).padStart(4, "0");
  return text
    .replace(/_(?=x[\da-f]{4}_)|[^\P{Cc}\n\t]/giu, (sign) => `_x${hex(sign)}_`)
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function cellXml(text: string, name: string): string {
  if (text === "") return "";
  if (/^(0|-?[1-9]\d{0,8})$/.test(text)) return `<c r="${name}"><v>${text}</v></c>`;
  return `<c r="${name}" s="1" t="inlineStr"><is><t xml:space="preserve">${escaped(text.startsWith("'") || LONE_DASH.test(text) ? guarded(text) : text)}</t></is></c>`;
}

function sheetXml({ rows }: PlainSheet): string {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 6);
  const columns = (rows[0] ?? [""]).map(
    (_, at) => `<col min="${at + 1}" max="${at + 1}" width="${Math.min(60, widthOf(at) + 2)}" customWidth="1"/>`,
  );
  const lines = rows.map(
    (row, down) =>
      `<row r="${down + 1}">${row.map((text, across) => cellXml(text, cellName(down + 1, across + 1))).join("")}</row>`,
  );
  return `<worksheet ${MAIN}><cols>${columns.join("")}</cols><sheetData>${lines.join("")}</sheetData></worksheet>`;
}

const STYLES = `<styleSheet ${MAIN}><fonts count="1"><font><sz val="11"/></font></fonts><fills count="1"><fill><patternFill patternType="none"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf numFmtId="0"/></cellStyleXfs><cellXfs count="2"><xf numFmtId="0" xfId="0"/><xf numFmtId="49" xfId="0" applyNumberFormat="1" applyAlignment="1"><alignment wrapText="1"/></xf></cellXfs></styleSheet>`;

export function workbookOf(sheets: readonly PlainSheet[]): Uint8Array {
  const each = (xml: (number: number, sheet: PlainSheet) => string): string =>
    sheets.map((sheet, at) => xml(at + 1, sheet)).join("");
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const relations = (inside: string): string =>
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${inside}</Relationships>`;
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}.${type}+xml"/>`;
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    override("workbook", "sheet.main"),
    override("styles", "styles"),
    each((number) => override(`worksheets/sheet${number}`, "worksheet")),
  ];
  const names = each((number, { name }) => `<sheet name="${escaped(name)}" sheetId="${number}" r:id="s${number}"/>`);
  const parts = {
    "[Content_Types].xml": `<Types xmlns="${OFFICE}/package/2006/content-types">${types.join("")}</Types>`,
    "_rels/.rels": relations(relation("w", "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATION}"><sheets>${names}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      relation("styles", "styles", "styles.xml") +
        each((number) => relation(`s${number}`, "worksheet", `worksheets/sheet${number}.xml`)),
    ),
    "xl/styles.xml": STYLES,
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(sheet)])),
  };
  const prologue = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(prologue + xml)]));
  // A fixed date makes the same cards give the same bytes.
  return zipSync(files, { mtime: new Date(2000, 0, 1) });
}
