import { describe, expect, it } from "vitest";
import { cardRecords, renderDiagnostic, wordDiagnostic } from "../../compiler/index.ts";
import { packOf } from "../support/packs.ts";
import { briefly, cardsOf, compileFiles, fixed, messagesOf } from "./support.ts";

const card = (...lines: string[]) => `cards:\n  - kind: spell\n${lines.map((line) => `    ${line}\n`).join("")}`;
const yaml = (text: string | Uint8Array) => ({ "cards.yaml": text });

const CLEAN = `cards:
  - name: Épée
    kind: spell
    cost: 2
    effect: |
      If your mana is 0:
        Draw a card.
  - name: L’œil
    kind: creature
`;

describe("a file that is only saved differently", () => {
  const oneByte = (table: Record<string, number>) =>
    Uint8Array.from(CLEAN, (sign) => table[sign] ?? sign.charCodeAt(0));
  it.each([
    ["a byte order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["CR alone", CLEAN.replaceAll("\n", "\r")],
    ["decomposed accents", CLEAN.normalize("NFD")],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
    ["UTF-16, big end first and unmarked", Buffer.from(CLEAN, "utf16le").swap16()],
    ["Windows-1252", oneByte({ "’": 0x92, œ: 0x9c })],
    ["Mac Roman", oneByte({ É: 0x83, é: 0x8e, "’": 0xd5, œ: 0xcf })],
    ["no-break spaces as indentation", CLEAN.replace(/^[ -]+/gm, (margin) => margin.replaceAll(" ", "\u00a0"))],
    [
      "French spacing",
      CLEAN.replace("cost: ", "coût : ").replace("effect: ", "effet\u00a0:\u00a0").replace("kind:", "sorte\u202f:"),
    ],
    ["capitals in keys", CLEAN.replace("cards", "Cards").replace("cost", "COST")],
    ["a zero-width space", CLEAN.replace("cost", "\u200bcost")],
    ["document marks and an empty item", `%YAML 1.2\n---\n${CLEAN}  -\n...\n---\n`],
    ["a merge key", CLEAN.replace("kind: spell\n    cost: 2", "<<: { kind: spell, cost: 2, name: Other }")],
  ])("gives the same cards with %s", async (_, content) => {
    const cards = await cardsOf(yaml(content));
    expect(cards).toMatchObject([
      { name: "Épée", properties: { cost: 2 }, text: "If your mana is 0:\n  Draw a card." },
      { name: "L’œil", kind: "creature" },
    ]);
  });

  it("gives the same columns", async () => {
    const text = "cards:\n  - { name: Épée 🗡, kind: spell, effect: 'Draw a crad.' }\n";
    expect(await messagesOf(yaml(text))).toEqual(["unknown-word 2:50"]);
    const saved = `\ufeff${text.normalize("NFD").replaceAll("\n", "\r\n")}`;
    expect(await messagesOf(yaml(saved))).toEqual(["unknown-word 2:50"]);
  });
});

it("keeps names as they were typed", async () => {
  const names = ["Null", "True", "016", "1.10", "~", "no", "2024-03-01", "0x1F", "1e3", "__proto__"];
  const cards = await cardsOf(yaml(`cards:\n${names.map((name) => `  - { name: ${name}, kind: spell }\n`).join("")}`));
  expect(cards.map(({ name }) => name)).toEqual(names);
});

it("repeats what an alias names", async () => {
  const text =
    "cards:\n  - &a { name: A, kind: spell, effect: &draw Draw a card. }\n  - { <<: *a, name: B, cost: 1 }\n  - { name: C, kind: spell, effect: *draw }\n";
  const { pack, diagnostics } = await compileFiles(yaml(text));
  expect(diagnostics).toEqual([]);
  expect(pack && cardRecords(pack, "en").map(({ name, text }) => name + text)).toEqual([
    "ADraw a card.",
    "BDraw a card.",
    "CDraw a card.",
  ]);
});

describe("a slip with one safe fix", () => {
  it.each([
    ["name: Chapter One: Embers", "colon-in-text 3:22", 'name: "Chapter One: Embers"'],
    ["name: Embers: # to rename", "colon-in-text 3:17", 'name: "Embers:" # to rename'],
    ["name: *Flying*", "leading-sign 3:11", 'name: "*Flying*"'],
    ["name: '*Flying*' rules", "leading-sign 3:11", `name: "'*Flying*' rules"`],
    ["name: **Bold** move", "leading-sign 3:11", 'name: "**Bold** move"'],
    ["name: !Bang goes", "leading-sign 3:11", 'name: "!Bang goes"'],
    ["name: @home", "leading-sign 3:11", 'name: "@home"'],
    ["name: > 5 wolves", "leading-sign 3:11", 'name: "> 5 wolves"'],
    ["name: [Rush] Wolf", "leading-sign 3:11", 'name: "[Rush] Wolf"'],
    ["name: {T}: Tap", "leading-sign 3:11", 'name: "{T}: Tap"'],
    ['name: "Run," she said. "Now."', "leading-sign 3:11", `name: '"Run," she said. "Now."'`],
    ["name: 'Dragon's Hoard'", "quote-in-text 3:18", `name: "Dragon's Hoard"`],
    ['name: "The "Big" One"', "quote-in-text 3:16", `name: 'The "Big" One'`],
    ["name:Ember", "missing-space 3:9", "name: Ember"],
    ["nmae: Ember", "unknown-key 3:5", "name: Ember"],
  ])("%s", async (typed, message, meant) => {
    expect(await fixed(yaml(card(typed, "cost: 1 # cheap")))).toMatchObject({
      before: [message],
      text: card(meant, "cost: 1 # cheap"),
      after: [],
    });
  });

  it.each([
    [
      "a comma between braces",
      "cards:\n  - {name: A, effect: Draw 2 cards, then gain 1 mana., kind: spell}\n",
      "comma-in-text 2:35",
      'cards:\n  - {name: A, effect: "Draw 2 cards, then gain 1 mana.", kind: spell}\n',
    ],
    [
      "a comma between square brackets",
      card("name: A", "offers: [Draw a card., Draw 2 cards, gain 1 mana.]"),
      "comma-in-text 4:40",
      card("name: A", 'offers: [Draw a card., "Draw 2 cards, gain 1 mana."]'),
    ],
    [
      "a colon between braces",
      "cards:\n  - { name: One: Embers, kind: spell }\n",
      "colon-in-text 2:16",
      'cards:\n  - { name: "One: Embers", kind: spell }\n',
    ],
    ["one tab", `${card("name: A")}\tcost: 1\n`, "tab-indent 4:1", card("name: A", "cost: 1")],
    ["tabs throughout", "cards:\n\t- kind: spell\n\t\tname: A\n", "tab-indent 2:1", card("name: A")],
    ["a dash with no space", "cards:\n  -kind: spell\n    name: A\n", "bad-dash 2:3", card("name: A")],
    ["a word processor's dash", "cards:\n  – kind: spell\n    name: A\n", "bad-dash 2:3", card("name: A")],
    [
      "a block that starts on its key's line",
      card("name: A", "effect: Choose one:", "  Draw a card.", "  Gain 1 mana.", "cost: 1"),
      "several-lines 4:13",
      card("name: A", "effect: |", "  Choose one:", "    Draw a card.", "    Gain 1 mana.", "cost: 1"),
    ],
    [
      "a block with no bar",
      card("name: A", "effect:", "  Choose one:", "    - Draw a card.", "    - Gain 1 mana."),
      "several-lines 5:7",
      card("name: A", "effect: |", "  Choose one:", "    - Draw a card.", "    - Gain 1 mana."),
    ],
  ])("%s", async (_, typed, message, meant) => {
    expect(await fixed(yaml(typed))).toMatchObject({ before: [message], text: meant, after: [] });
  });

  it("leaves the mark, the line ends, the encoding and every other line as they were", async () => {
    const saved = (name: string) => `\ufeff# De\u0301but\r\n${card(`name: ${name}`).replaceAll("\n", "\r\n")}# Fin\n`;
    expect((await fixed(yaml(saved("É: B")))).text).toBe(saved('"É: B"'));
    const utf16 = await fixed(yaml(Buffer.from(saved("É: B"), "utf16le")));
    expect(Buffer.from(utf16.content ?? []).toString("utf16le")).toBe(saved('"É: B"'));
    const latin = await fixed(yaml(Buffer.from(card("name: Épée: B"), "latin1")));
    expect(Buffer.from(latin.content ?? []).toString("latin1")).toBe(card('name: "Épée: B"'));
  });
});

describe("a slip with no safe fix gets one message, and the file is left alone", () => {
  it.each([
    [card("name: A", "note: Choose door #2"), "lost-text 4:23"],
    [card("name: A", "note: #1 fan"), "lost-text 4:11"],
    [card("name: A", "note: &more besides"), "lost-text 4:11"],
    [card("name: A", "cost: {2}"), "wrong-shape 4:11"],
    [card("name: A", "note: [Rush]"), "wrong-shape 4:11"],
    [card("name: A", "cost: 1,000"), "wrong-shape 4:11"],
    [card("name: A", "cost: 2", "coût: 3"), "duplicate-key 5:5"],
    [card("name: A", "coat: 2"), "unknown-key 4:5"],
    [card("name: A", "attack: 2"), "other-kind-key 4:5"],
    [card("name:"), "blank-value 3:5"],
    ["cards:\n  - name: A\n    kond: spell\n", "unknown-key 3:5"],
    [card('name: "Ember', "cost: 1"), "unclosed 3:11"],
    [card("name: A", "invented: [cost", "cost: 1"), "unclosed 4:15"],
    [card("name: A", "cost 2"), "missing-colon 4:5"],
    [card("name: A", "effect: Draw a card,", "then gain 1 mana."), "missing-colon 5:5"],
    [card("name: A", "  cost: 2"), "bad-indent 4:7"],
    ["cards:\n  - name: A\n  kind: spell\n  cost: 1\n", "bad-indent 3:3"],
    [`${card("name: A")}   - name: B\n     kind: spell\n  - name: C\n    kind: spell\n`, "bad-indent 4:4"],
    [`${card("name: A")}- name: B\n  kind: spell\n- name: C\n  kind: spell\n`, "bad-indent 4:1"],
    ["- name: A\n  kind: spell\n", "no-section 1:3"],
    [card("name: Ã‰pÃ©e"), "garbled-accents 3:11"],
    [Buffer.concat([Buffer.from(card("name: Épée")), Buffer.from("    note: été\n", "latin1")]), "bad-encoding 4:11"],
  ])("%s", async (typed, message) => {
    expect(await fixed(yaml(typed))).toMatchObject({ before: [message], text: undefined });
  });

  it("shows what a comment takes away, both lines of a repeated key, and the key that was meant", async () => {
    const text = card("name: A", "note: Choose door #2", "cost: 2", "cost: 3", "efect: Draw a card.");
    const [lost, twice, mistyped] = (await compileFiles(yaml(text))).diagnostics;
    expect(wordDiagnostic(lost, "en")).toMatchObject({ severity: "warning", message: expect.stringContaining("“#2”") });
    expect(renderDiagnostic(twice, "en")).toContain("5 |     cost: 2\n  6 |     cost: 3");
    expect(wordDiagnostic(mistyped, "fr").hint).toBe("Vouliez-vous dire « effect » ?");
  });
});

it("reports every mistake in one run, each at its own place, whatever YAML refuses", async () => {
  const text = `cards:
  - name: One: Embers
    kind: spell
    effect: Draw a crad.
  - name: Two
   kind: spell
  - name: 'Dragon's Hoard'
    kind: spell
    note: "A long note: it
      goes on."
    invented: [
      note,
    ]
    effect: |
      If your mana is 0:
        Gain 2 manna.
  - { name: Four, kind: spell, cost: many }
`;
  expect((await compileFiles(yaml(text))).diagnostics.map(briefly)).toEqual([
    "colon-in-text 2:14",
    "unknown-word 4:20",
    "bad-indent 6:4",
    "quote-in-text 7:18",
    "unknown-word 16:16",
    "wrong-shape 17:38",
  ]);
});

it("takes a draft's text as it is", async () => {
  const { pack, diagnostics } = await compileFiles(yaml(card("name: A", "draft: yes", "effect: Juggle the moon.")));
  expect(diagnostics).toEqual([]);
  expect(cardRecords(packOf({ pack, diagnostics, cards: 1 }), "fr")).toMatchObject([{ text: "Juggle the moon." }]);
});
