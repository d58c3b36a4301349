// Spreadsheets with what people leave in them.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, it } from "vitest";
import { wordDiagnostic } from "../../compiler/index.ts";
import { decode, encode } from "../../compiler/load/formats/encoding.ts";
import { workbookOf } from "../../compiler/tools/rewrite/workbook.ts";
import { compileFiles, type Files } from "./support.ts";

const ROWS = [
  ["name", "kind", "effect"],
  ["Zap", "spell", "Draw a card."],
];
const FAR_CELL = '<worksheet><sheetData><row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData></worksheet>';

async function outcomeOf(files: Files) {
  const { partial, diagnostics } = await compileFiles(files);
  const cards = [...(partial?.definitions.cards.values() ?? [])];
  return {
    cards,
    names: cards.map(({ written }) => written.text),
    told: diagnostics.map((each) => wordDiagnostic(each, "en")),
  };
}

/** A workbook of cards and a second tab, with some of its parts changed. */
function withTab(name: string, rows: string[][], changes: Record<string, (xml: string) => string> = {}) {
  const parts = unzipSync(
    workbookOf([
      { name: "Cards", rows: ROWS },
      { name, rows },
    ]),
  );
  for (const [part, change] of Object.entries(changes)) parts[part] = strToU8(change(strFromU8(parts[part])));
  return { "cards.xlsx": zipSync(parts) };
}

it("skips a chart's tab", async () => {
  const asChart = (xml) => xml.replace(/\/worksheet"( Target="[^"]*sheet2)/, '/chartsheet"$1');
  const files = withTab("Curve", [], {
    "xl/_rels/workbook.xml.rels": asChart,
    "xl/worksheets/sheet2.xml": () => "<chartsheet/>",
  });
  expect(await outcomeOf(files)).toMatchObject({ names: ["Zap"], told: [] });
});

it("leaves out a tab of notes that has names, and says how to silence that", async () => {
  const { names, told } = await outcomeOf(
    withTab("Playtests", [
      ["Name", "Score"],
      ["Ann", "3"],
    ]),
  );
  expect(names).toEqual(["Zap"]);
  expect(told).toMatchObject([
    { severity: "warning", message: expect.stringMatching(/Playtests.*“kind”/), hint: expect.stringContaining("“#”") },
  ]);
});

it("does not count a private tab towards the limits, and names a tab that is past them", async () => {
  const vast = (name: string) => outcomeOf(withTab(name, [], { "xl/worksheets/sheet2.xml": () => FAR_CELL }));
  expect(await vast("# Simulation")).toMatchObject({ names: ["Zap"], told: [] });
  expect(JSON.stringify((await vast("Simulation")).told)).toMatch(/over-limit.*Simulation|Simulation.*over-limit/);
});

it("makes no card of a private column that is filled down", async () => {
  expect(await outcomeOf({ "cards.csv": "name,kind,#n\nZap,spell,1\n,,2\n,,3\n" })).toMatchObject({
    names: ["Zap"],
    told: [],
  });
});

it.each([",", ";", "\t"])("reads a space after a closing quotation mark as nothing, with %j", async (sign) => {
  const text =
    'name|kind|effect|note\n"Zap" |spell|"Draw a card, then gain 1 mana."  |"Say ""hi"" " \n"Run" home|spell||\n';
  const { cards, names, told } = await outcomeOf({ "cards.csv": text.replaceAll("|", sign) });
  expect([names, cards[0].note.text, told.filter(({ severity }) => severity === "error")]).toEqual([
    ["Zap", '"Run" home'],
    'Say "hi"',
    [],
  ]);
});

it("takes a hyphen in a header for a dash", async () => {
  const kinds = "kinds:\n  spell: { has: { 2–3 mages: number } }\n";
  const { cards } = await outcomeOf({ "kinds.yaml": kinds, "cards.csv": "name,kind,2-3 mages\nZap,spell,4\n" });
  expect([...cards[0].values.values()]).toEqual([{ sort: "plain", value: 4 }]);
});

it("counts a sentence's words, and not its commas", async () => {
  const codes = async (count: number) => {
    const effect = `${Array(count).fill("gain 1 mana").join(", ")}.`;
    return (await outcomeOf({ "cards.csv": `name,kind,effect\nZap,spell,"${effect}"\n` })).told.map(({ code }) => code);
  };
  expect([await codes(66), await codes(67)]).toEqual([[], ["over-limit"]]);
});

it.each([
  ["windows-1252", "c96ee9649c7b80"],
  ["macintosh", "836e8e64cf7bdb"],
  ["ibm850", "906e82648a7b85"],
])("gives back the bytes of a file in %s", (encoding, hex) => {
  const decoded = decode(Buffer.from(hex, "hex"));
  expect([decoded.encoding, decoded.text.slice(0, 4), Buffer.from(encode(decoded)).toString("hex")]).toEqual([
    encoding,
    "Énéd",
    hex,
  ]);
});
