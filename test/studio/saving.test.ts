// What the studio writes, and what it refuses to.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { ROOT, tempFolder } from "../support/packs.ts";
import { MOD, openStudio } from "./support.ts";

const CARDS = `# The spells.
cards:
  - name: Bolt   # the first one
    kind: spell
    cost: 1 # cheap
    note: Zap.
    effect: Deal 3 damage to a unit. # was 2

  # The creatures.
  - { name: Rat, kind: creature, health: 1 }
  - name: Toad
    kind: creature
    health: 2
    rules:
      # It prickles.
      - Thorns 1.
# The end.
`;

const modWith = (files: Record<string, string | Uint8Array>) => openStudio(tempFolder({ "pack.yaml": MOD, ...files }));

function workbook(rows: string[][]) {
  const [main, relations] = [
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
  ];
  const cells = (row: string[], down: number) =>
    row.map((text, across) => `<c r="${"ABC"[across]}${down + 1}" t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns="${main}" xmlns:r="${relations}"><sheets><sheet name="Cards" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="rId1" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${main}"><sheetData>${rows.map((row, down) => `<row r="${down + 1}">${cells(row, down)}</row>`).join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, new TextEncoder().encode(xml)])));
}

describe("saving", () => {
  it("writes a translation in the column that a sheet has for it", async () => {
    const { ask, read } = await modWith({ "cards.csv": "name,Nom français,kind\nOwl,Hibou,creature\nElk,,creature\n" });
    await ask("edit", { key: "owl", values: { name: "Barn Owl" } });
    await ask("edit", { key: "elk", values: { "other name": "Élan" } });
    await ask("save");
    expect(read("cards.csv")).toBe("name,Nom français,kind\nBarn Owl,Hibou,creature\nElk,Élan,creature\n");
  });

  it("changes only the lines concerned, and keeps comments, order and line ends", async () => {
    const { ask, read } = await modWith({ "cards.yaml": `\ufeff${CARDS.replaceAll("\n", "\r\n")}` });
    await ask("edit", {
      key: "bolt",
      values: { cost: "2", note: "", effect: "If you have at least 1 mana:\n  Draw a card. ", copies: "3" },
    });
    await ask("edit", { key: "rat", values: { health: "3", rules: "At the start of your turn, draw a card." } });
    await ask("edit", { key: "toad", values: { rules: "Thorns 2.\nWarded." } });
    const { key } = await ask("create", { kind: "spell", name: "Act 1: #fire" });
    await ask("edit", { key, values: { effect: "Draw a card." } });
    expect(read("cards.yaml")).not.toContain("Act 1");
    expect((await ask("save")).moved[key]).toBe("act-1-fire");
    const expected = `# The spells.
cards:
  - name: Bolt   # the first one
    kind: spell
    cost: 2 # cheap
    effect: | # was 2
      If you have at least 1 mana:
        Draw a card.
    copies: 3
  - name: "Act 1: #fire"
    kind: spell
    effect: Draw a card.

  # The creatures.
  - { name: Rat, kind: creature, health: 3, rules: "At the start of your turn, draw a card." }
  - name: Toad
    kind: creature
    health: 2
    rules: # It prickles.
      - Thorns 2.
      - Warded.
# The end.
`;
    expect(read("cards.yaml")).toBe(`\ufeff${expected.replaceAll("\n", "\r\n")}`);
    expect((await ask("state")).problems).toEqual([]);
  });

  it("deletes a card and nothing around it, unless that is undone", async () => {
    const { ask, read } = await modWith({ "cards.yaml": CARDS });
    for (const key of ["rat", "toad"]) await ask("remove", { key, undo: false });
    await ask("remove", { key: "rat", undo: true });
    await ask("save");
    expect(read("cards.yaml")).toBe(CARDS.replace(/ {2}- name: Toad.*Thorns 1\.\n/s, ""));
  });

  it("changes cells of a CSV file in its own encoding, and adds the column that it lacks", async () => {
    const sheet =
      "Mes sorts\r\nNom;Sorte;Coût;Effet;_idée\r\nÉclair;sort;1;Piochez une carte.;à revoir\r\nRaté;sort;2;Piochez 2 cartes.;\r\nFin;sort;3;Piochez 3 cartes.;";
    const { ask, folder } = await modWith({ "cartes.csv": Buffer.from(sheet, "latin1") });
    await ask("edit", { key: "eclair", values: { cost: "4", note: "Vif; très vif" } });
    await ask("remove", { key: "rate", undo: false });
    await ask("create", { like: "fin" }, "fr");
    await ask("save");
    expect(readFileSync(join(folder, "cartes.csv"), "latin1").split("\r\n")).toEqual([
      "Mes sorts",
      "Nom;Sorte;Coût;Effet;_idée;note",
      'Éclair;sort;4;Piochez une carte.;à revoir;"Vif; très vif"',
      "Fin;sort;3;Piochez 3 cartes.;",
      "Fin copie;spell;3;Piochez 3 cartes.;;",
    ]);
  });

  it("writes a patch for an inherited card, and later changes that same patch", async () => {
    const { ask, read } = await modWith({});
    const starter = readFileSync(join(ROOT, "cards/starter/cards.yaml"), "utf8");
    expect((await ask("form", { key: "wildfire" })).home).toBe("patch");
    await ask("edit", { key: "wildfire", values: { cost: "3", note: "" } });
    await ask("remove", { key: "crow", undo: false });
    await ask("save");
    expect(read("patches.yaml")).toBe(
      "patches:\n  - card: Wildfire\n    set:\n      cost: 3\n    remove: [note]\n  - card: Crow\n    remove: yes\n",
    );
    await ask("edit", { key: "wildfire", values: { cost: "5", note: "Hot." } });
    await ask("save");
    expect(read("patches.yaml")).toBe(
      "patches:\n  - card: Wildfire\n    set:\n      cost: 5\n      note: Hot.\n  - card: Crow\n    remove: yes\n",
    );
    await ask("edit", { key: "wolf", values: { rules: "Warded." } });
    await ask("save");
    expect(read("patches.yaml")).toContain("  - card: Wolf\n    add:\n      rules: Warded.\n");
    expect(readFileSync(join(ROOT, "cards/starter/cards.yaml"), "utf8")).toBe(starter);
  });

  it("puts a name in the other language on the preview, and in the glossary", async () => {
    const { ask, read } = await modWith({ "cards.yaml": CARDS });
    const { pictures } = await ask("edit", { key: "bolt", values: { "other name": "Éclair" } });
    expect([pictures.en[0].includes("Bolt"), pictures.fr[0].includes("Éclair")]).toEqual([true, true]);
    await ask("save");
    await ask("edit", { key: "bolt", values: { "other name": "Foudre", "other note": "Zip." } });
    await ask("save");
    expect([read("fr.yaml"), read("cards.yaml")]).toEqual([
      "language: fr\nwords:\n  Bolt: Foudre\n  Zap.: Zip.\n",
      CARDS,
    ]);
    await ask("edit", { key: "bolt", values: { name: "Flash" } });
    await ask("save");
    expect(read("fr.yaml")).toBe("language: fr\nwords:\n  Zap.: Zip.\n  Flash: Foudre\n");
  });

  it("merges a change on the disk, and shows a clash without overwriting it", async () => {
    const { ask, read, folder } = await modWith({ "cards.yaml": CARDS });
    await ask("edit", { key: "bolt", values: { cost: "2", note: "Mine." } });
    const theirs = CARDS.replace("cost: 1", "cost: 7").replace("health: 2", "health: 9");
    writeFileSync(join(folder, "cards.yaml"), theirs);
    await expect(ask("save")).rejects.toThrow(/Nothing was saved/);
    expect(read("cards.yaml")).toBe(theirs);
    expect((await ask("state")).clashes).toEqual([
      { key: "bolt", name: "Bolt", isGone: false, fields: [{ label: "Cost", mine: "2", theirs: "7" }] },
    ]);
    await ask("resolve", { key: "bolt", keep: "theirs" });
    await ask("save");
    expect(read("cards.yaml")).toBe(theirs.replace("Zap.", "Mine."));
  });

  it("keeps changes while a file on the disk cannot be read, and refuses two cards of one name", async () => {
    const { ask, read, folder } = await modWith({ "cards.yaml": CARDS });
    await ask("edit", { key: "bolt", values: { name: "Toad" } });
    await expect(ask("save")).rejects.toThrow(/already called “Toad”/);
    await ask("edit", { key: "bolt", values: { name: "Zap" } });
    writeFileSync(join(folder, "pack.yaml"), MOD.replace("starter", "nowhere"));
    await expect(ask("save")).rejects.toThrow(/cannot be read/);
    writeFileSync(join(folder, "pack.yaml"), MOD);
    await ask("save");
    expect(read("cards.yaml")).toBe(CARDS.replace("Bolt   #", "Zap #"));
  });

  it("leaves a workbook's card alone, and says why", async () => {
    const { ask } = await modWith({
      "cards.xlsx": workbook([
        ["name", "kind", "effect"],
        ["Gust", "spell", "Draw a card."],
      ]),
    });
    const { home, fields } = await ask("form", { key: "gust" });
    expect([home, fields.every(({ locked }) => locked)]).toEqual(["workbook", true]);
    await expect(ask("edit", { key: "gust", values: { cost: "1" } })).rejects.toThrow(/cannot be changed/);
  });

  it("never changes an installed pack, and starts a mod in a folder of its own", async () => {
    const home = tempFolder();
    const { ask } = await openStudio(join(ROOT, "cards/starter"), { reference: "starter", installed: true, home });
    await expect(ask("edit", { key: "spark", values: { cost: "2" } })).rejects.toThrow(/Start a mod/);
    await expect(ask("startMod", { name: "../out" })).rejects.toThrow(/letters, digits and hyphens/);
    await ask("startMod", { name: "mine" });
    await ask("edit", { key: "spark", values: { cost: "2" } });
    await ask("save");
    expect(readdirSync(join(home, "mine"))).toEqual(["pack.yaml", "patches.yaml"]);
    expect(readFileSync(join(home, "mine/pack.yaml"), "utf8")).toContain("extends: starter\n");
  });
});

describe("the server", () => {
  it("answers its own page, and no other origin or host name", async () => {
    const { url } = await modWith({});
    const { host, port, hostname } = new URL(url);
    const statusOf = (headers: object, path = "/api/state", method = "POST") =>
      new Promise((resolve, reject) => {
        const options = { hostname, port, path, method, headers: { "Content-Type": "application/json", ...headers } };
        request(options, (response) => resolve(response.resume().statusCode))
          .on("error", reject)
          .end(method === "POST" ? "{}" : undefined);
      });
    expect(hostname).toBe("127.0.0.1");
    expect(await statusOf({ Origin: `http://${host}` })).toBe(200);
    expect(await statusOf({ Host: `localhost:${port}` })).toBe(200);
    expect(await statusOf({ Origin: "http://elsewhere.example" })).toBe(403);
    expect(await statusOf({ Origin: "null" })).toBe(403);
    expect(await statusOf({ Host: `elsewhere.example:${port}` }, "/", "GET")).toBe(403);
    expect(await statusOf({ "Sec-Fetch-Site": "cross-site" }, "/card.svg?key=spark", "GET")).toBe(403);
    expect(await statusOf({ "Content-Type": "text/plain" })).toBe(415);
    expect(await statusOf({}, "/../package.json", "GET")).toBe(404);
  });
});
