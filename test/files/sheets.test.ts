import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { cardRecords, renderDiagnostic, wordDiagnostic } from "../../compiler/index.ts";
import { withCells } from "../../compiler/load/formats/csv.ts";
import { packOf } from "../support/packs.ts";
import { briefly, cardsOf, compileFiles, messagesOf } from "./support.ts";

const csv = (content: string | Uint8Array) => ({ "cards.csv": content });
const workbook = (name: string) => ({ [name]: readFileSync(join(import.meta.dirname, "workbooks", name)) });

const CLEAN = `name,kind,cost,copies,effect,attack
Épée,spell,2,3,"Draw 2 cards, then gain 1 mana.",
Été,creature,1,,,4
`;
const separated = (sign: string) => CLEAN.replace(/,(?! )/g, sign);
const [HEADER, SPELL, CREATURE] = CLEAN.split("\n");

describe("a CSV file", () => {
  it.each([
    ["plain", CLEAN],
    ["as Excel saves it in France", `\ufeff${separated(";").replaceAll('"', "").replaceAll("\n", "\r\n")}`],
    ["with Excel's line that names the separator", `sep=|\r\n${separated("|")}`],
    ["in Windows-1252", Buffer.from(CLEAN, "latin1")],
    ["in code page 850", Uint8Array.from(CLEAN, (sign) => ({ É: 0x90, é: 0x82 })[sign] ?? sign.charCodeAt(0))],
    ["in UTF-16 with tabs", Buffer.from(`\ufeff${separated("\t")}`, "utf16le")],
    ["with spaces after its commas", separated(", ")],
    ["with French headers", CLEAN.replace(HEADER, "Nom,Type,COÛT,Quantité, Effet ,Attaque")],
    ["with other headers", CLEAN.replace(HEADER, 'Card Name,Kind:,Cost,Qty,"Effect\n",ATTACK')],
    ["with a title, empty rows and empty columns", `My cards; v2,,\n,,\n\n${CLEAN.replaceAll("\n", ",,\n")},,,\n\n`],
    ["with short rows", CLEAN.replace('.",', '."')],
    [
      "with a comment, its header again and a total",
      `${HEADER}\n# Spells, then the rest\n${SPELL}\n${HEADER}\n${CREATURE}\nTotal,,3,4,,\n`,
    ],
    [
      "with decimals, and a dash where a column does not apply",
      CLEAN.replace(",2,3,", ',2.0,"3,00",').replace('.",', '.",-'),
    ],
    ["with a column of the designer's own", CLEAN.replace(/^(?=.)/gm, "#x,")],
  ])("gives the same cards %s", async (_, content) => {
    const compilation = await compileFiles(csv(content));
    expect(compilation.diagnostics.map(briefly)).toEqual([]);
    expect(cardRecords(packOf(compilation), "en")).toMatchObject([
      { name: "Épée", kind: "spell", copies: 3, properties: { cost: 2 }, text: "Draw 2 cards, then gain 1 mana." },
      { name: "Été", kind: "creature", copies: 1, properties: { cost: 1, attack: 4 } },
    ]);
  });

  it("counts copies", async () => {
    const rows = "name,kind,copies\nA,spell,3\nB,spell,0\nC,spell,\nD,spell,two\n";
    expect((await cardsOf(csv(rows))).map(({ copies }) => copies)).toEqual([3, 0, 1, 2]);
    expect(await messagesOf(csv(`${rows}E,spell,lots\n`))).toEqual(["wrong-shape 6:3"]);
  });

  it("reads line breaks, ticks, lists, a stray inch mark and guarded names", async () => {
    const rows = `name,kind,effect,flying,tribes\n'=1+1,spell,"If your mana is 0:\r\n  Draw a card.",FALSE,\n12" Blade,creature,,x,elf; wolf\n'Tis I,creature,,,\n,,,FALSE,\n`;
    expect(await cardsOf(csv(rows))).toMatchObject([
      { name: "=1+1", text: "If your mana is 0:\n  Draw a card." },
      { name: '12" Blade', properties: { flying: true, tribes: ["elf", "wolf"] } },
      { name: "'Tis I" },
    ]);
  });

  it("gives the row and the column of each mistake, and shows its cell", async () => {
    const rows = `Title\nname,kind,effect,attack\nA,spell,"Draw a card.\nDraw a crad.",\nB,spell,,3\nC,,,\n,spell,,\nA,creature,,\n`;
    const { diagnostics } = await compileFiles(csv(rows));
    expect(diagnostics.map(briefly)).toEqual([
      "unknown-word 3:3",
      "other-kind-key 4:4",
      "blank-value 5:2",
      "blank-value 6:1",
      "defined-twice 7:1",
    ]);
    expect(renderDiagnostic(diagnostics[0], "en")).toContain("C3 | Draw a crad.\n     |        ^^^^");
  });

  it("warns once of a column that no kind has, with the nearest name", async () => {
    const { pack, diagnostics } = await compileFiles(csv("name,kind,atack\nA,spell,1\nB,creature,2\n"));
    expect(pack).toBeDefined();
    expect(diagnostics.map((each) => wordDiagnostic(each, "en"))).toMatchObject([
      { code: "unknown-column", line: 1, column: 3, hint: "Did you mean “attack”?" },
    ]);
  });

  it.each([
    ["name,kind,effect\nA,spell,Draw 2 cards, then gain 1 mana.\n", "extra-cells 2:4"],
    ["name,kind,effect,note\nA,spell,Draw 2 cards, then gain 1 mana.,\n", "extra-cells 2:5"],
    ['name,kind,note\nA,spell,"Open\nB,spell,"Shut"\n', "unclosed-cell 2:3"],
    ['name,kind,note\nA,spell,x\nB,spell,"Open\nC,spell,y\n', "unclosed-cell 3:3"],
    ["A,spell,2\nB,spell,3\n", "missing-column 1:1"],
    ["name,cost\nA,2\nB,3\n", "missing-column 1:1"],
    ["name,kind,qty,copies\nA,spell,1,2\nB,spell,1,2\n", "duplicate-key 1:4"],
    ["name,kind,\nA,spell,Draw a card.\n", "unnamed-column 1:3"],
    ["name,kind\n#NAME?,spell\n", "cell-error 2:1"],
  ])("never misreads %j", async (rows, message) => {
    expect(await messagesOf(csv(rows))).toEqual([message]);
  });

  it("has cells changed with every other character left as it is", () => {
    const rows = '\ufeffname;kind;note\r\n"A;1";"spell";"x\r\n""y"""\r\nB;;z\r\nC\r\n';
    const changes = [
      { row: 2, column: 3, text: "a;b" },
      { row: 3, column: 2, text: "spell" },
      { row: 4, column: 3, text: "=1" },
    ];
    expect(withCells(rows, changes)).toBe(`\ufeffname;kind;note\r\n"A;1";"spell";"a;b"\r\nB;spell;z\r\nC;;'=1\r\n`);
  });
});

describe("a workbook that LibreOffice saved", () => {
  it("gives the cards of every sheet, with merged cells, formulas, rich text and checkboxes", async () => {
    const compilation = await compileFiles(workbook("cards.xlsx"));
    expect(compilation.diagnostics.map(briefly)).toEqual([]);
    expect(cardRecords(packOf(compilation), "en")).toMatchObject([
      { name: "Épée", kind: "spell", copies: 3, properties: { cost: 2 }, text: "Draw 2 cards." },
      {
        name: "+1 Cœur",
        copies: 6,
        properties: { cost: 2 },
        text: "If your mana is 0:\n  Draw a card.\n  Gain 1 mana.",
      },
      { name: "1984", kind: "spell", draft: true, properties: { cost: 0 }, text: "Faites l’impossible & <plus>." },
      { name: "016", kind: "creature", properties: { attack: 3, health: 4 } },
    ]);
  });

  it("reports dates, broken formulas and a sheet that it leaves out", async () => {
    const { diagnostics } = await compileFiles(workbook("faults.xlsx"));
    expect(diagnostics.map((each) => `${wordDiagnostic(each, "en").sheet} ${briefly(each)}`)).toEqual([
      "Cards cell-date 2:1",
      "Cards cell-error 3:3",
      "Cards wrong-shape 4:3",
      "Cards cell-error 5:4",
      "Notes skipped-sheet 1:1",
    ]);
  });

  it("loses the apostrophes that it kept from an exported CSV file", async () => {
    expect((await cardsOf(workbook("from-csv.xlsx"))).map(({ name }) => name)).toEqual(["=1+1", "+1 Épée", "016"]);
  });

  it("is refused when it is cut short, or is something else", async () => {
    const cut = workbook("cards.xlsx")["cards.xlsx"].subarray(0, 3000);
    expect(await messagesOf({ "a.xlsx": cut, "b.xlsx": CLEAN, "c.csv": cut })).toEqual([
      "bad-workbook 1:1",
      "bad-workbook 1:1",
      "not-text 1:1",
    ]);
  });
});

it("warns of a spreadsheet that it cannot read, unless a readable one has its name", async () => {
  expect(await messagesOf({ "cards.ods": "", "cards.csv": CLEAN })).toEqual([]);
  expect(await messagesOf({ "more.ods": "", "cards.csv": CLEAN })).toEqual(["unread-file 1:1"]);
});
