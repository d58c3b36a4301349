import { expect, it } from "vitest";
import { type CheckedPack, cardRecords } from "../../compiler/index.ts";
import { translatedColumn } from "../../compiler/load/formats/translated-columns.ts";
import { cardRows, csvOf } from "../../compiler/tools/rewrite/export.ts";
import { translatePack } from "../../compiler/tools/rewrite/translate/index.ts";
import { workbookOf } from "../../compiler/tools/rewrite/workbook.ts";
import { packOf } from "../support/packs.ts";
import { compileFiles, GAME, messagesOf } from "./support.ts";

const SHEET = `name,Nom français,kind,cost,Flavor text,Note (fr)
Owl,la Chouette,creature,-,Hoot.,Hou.
Wolf,Loup,creature,2,'-,–
`;

const inFrench = (pack: CheckedPack) => cardRecords(pack, "fr").map(({ name, note }) => [name, note]);
const FRENCH = [
  ["la Chouette", "Hou."],
  ["Loup", "-"],
];

it("knows a translated column by its usual headers", () => {
  const headers = ["Nom (en)", "Nom anglais", "Nom en anglais", "English name", "name_en", "nom: en", "Card name [EN]"];
  for (const header of headers) expect(translatedColumn(header), header).toEqual({ of: "name", language: "en" });
  expect(translatedColumn("Note française")).toEqual({ of: "note", language: "fr" });
  expect(["Nom", "Effet (en)", "Noten", "Nom (de)"].map(translatedColumn)).toEqual(Array(4).fill(undefined));
});

it("keeps the translations of a sheet through export and translate", async () => {
  const pack = packOf(await compileFiles({ "cards.csv": SHEET }));
  expect(inFrench(pack)).toEqual(FRENCH);
  expect(pack.definitions.cards.get("owl")?.values.size).toBe(0);
  const rows = cardRows(pack, [...pack.definitions.cards.values()]);
  expect(csvOf(rows, ",")).toContain("name,name (fr),kind,copies,cost,note,note (fr)\r\nOwl,la Chouette,");
  expect(inFrench(packOf(await compileFiles({ "cards.xlsx": workbookOf([{ name: "Cards", rows }]) })))).toEqual(FRENCH);
  const raw = Object.entries({ "pack.yaml": GAME, "cards.csv": SHEET }).map(([path, content]) => ({ path, content }));
  const { files, added } = await translatePack(pack, raw, "fr");
  expect(Buffer.from(files.get("cards.csv") ?? "").toString()).toBe(`nom,nom (en),sorte,coût,note,note (en),id
la Chouette,Owl,créature,-,Hou.,Hoot.,owl
Loup,Wolf,créature,2,'-,–,wolf
`);
  expect(added.get("en.yaml")).not.toContain("Owl");
});

it("refuses a translation of nothing, or one that the glossary contradicts", async () => {
  const words = "language: fr\nwords: { Owl: le Hibou, Wolf: le Loup }\n";
  const rows = "name,name (fr),kind,note,note (fr)\nOwl,Chouette,creature,,\nWolf,Loup,creature,,Aouh.\n";
  expect(await messagesOf({ "cards.csv": rows, "fr.yaml": words })).toEqual([
    "translated-twice 2:2",
    "blank-value 3:4",
  ]);
});
