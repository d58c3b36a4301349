// The language server, as an editor meets it: over the protocol, on files in a folder.
import { spawn } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { NODE_FLAGS } from "../support/node-flags.mjs";
import { ROOT } from "../support/packs.ts";

const folder = realpathSync(mkdtempSync(join(tmpdir(), "cartouche-")));
const uri = pathToFileURL(join(folder, "cards.yaml")).href;
const server = spawn(process.execPath, [...NODE_FLAGS, join(ROOT, "dist/cli.js"), "lsp", "--stdio"]);
const editor = createProtocolConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
let onDiagnostics = (_: unknown) => {};
let version = 0;

const card = (lines: string) => `cards:\n  - name: Bolt\n    kind: spell\n${lines}`;

/** Puts a text in the editor, with the cursor at its "¦". */
async function type(marked: string) {
  const document = TextDocument.create(uri, "yaml", ++version, marked.replace("¦", ""));
  const published = new Promise<{ diagnostics }>((resolve) => {
    onDiagnostics = resolve;
  });
  await editor.sendNotification("textDocument/didChange", {
    textDocument: { uri, version },
    contentChanges: [{ text: document.getText() }],
  });
  const position = document.positionAt(marked.indexOf("¦"));
  const ask = (method: string) =>
    editor.sendRequest(`textDocument/${method}`, {
      textDocument: { uri },
      position,
      range: { start: position, end: position },
      context: { diagnostics: [] },
    });
  const pick = async (label: string) =>
    TextDocument.applyEdits(document, [(await ask("completion")).items.find((item) => item.label === label).textEdit]);
  const labels = async () => (await ask("completion")).items.map(({ label }) => label);
  return { document, ask, pick, labels, diagnostics: (await published).diagnostics };
}

beforeAll(async () => {
  writeFileSync(join(folder, "pack.yaml"), "pack: mod\nformat: 1\nextends: starter\n");
  writeFileSync(join(folder, "cards.yaml"), card(""));
  editor.onNotification("textDocument/publishDiagnostics", (params) => {
    // Those of an earlier version may still be on their way.
    if (params.uri === uri && params.version === version) onDiagnostics(params);
  });
  editor.listen();
  const capabilities = { textDocument: { hover: { contentFormat: ["markdown"] } } };
  await editor.sendRequest("initialize", { processId: null, rootUri: null, locale: "en", capabilities });
  const opened = new Promise((resolve) => {
    onDiagnostics = resolve;
  });
  await editor.sendNotification("textDocument/didOpen", {
    textDocument: { uri, languageId: "yaml", version, text: card("") },
  });
  await opened;
});

afterAll(async () => {
  await editor.sendRequest("shutdown");
  const status = new Promise((resolve) => server.on("exit", resolve));
  await editor.sendNotification("exit");
  expect(await status).toBe(0);
  rmSync(folder, { recursive: true });
});

describe("the language server", () => {
  it("underlines a mistake as it is typed, fixes it, and clears it", async () => {
    const { document, diagnostics, ask } = await type(card("    effect: Deal 2 dam¦ge to a unit.\n"));
    expect(diagnostics.map(({ code, range }) => [code, document.getText(range)])).toEqual([["unknown-word", "damge"]]);
    const [action] = await ask("codeAction");
    const fixed = TextDocument.applyEdits(document, action.edit.changes[uri]);
    expect(fixed).toBe(card("    effect: Deal 2 damage to a unit.\n"));
    expect((await type(fixed)).diagnostics).toEqual([]);
  });

  it("teaches a word, in a card that an earlier edit has moved", async () => {
    const text = card("    effect: Destroy a mon¦ster. # mine\n");
    await type(text);
    const { document, ask } = await type(
      text.replace("cards:\n", "cards:\n  - { name: Zap, kind: spell, effect: Draw a card. }\n"),
    );
    const action = (await ask("codeAction")).find(
      ({ title }) => title === "Teach the game that “monster” means “creature”",
    );
    const taught = TextDocument.applyEdits(document, action.edit.changes[uri]);
    expect(taught).toBe(`${document.getText()}synonyms:\n  creature: monster\n`);
    expect((await type(taught)).diagnostics).toEqual([]);
  });

  it("adds the means line, with the file's own line ends, and then asks for its gap", async () => {
    const crlf = (text: string) => card(text).replaceAll("\n", "\r\n");
    const line = "    effect: Draw a card and jug¦gle the moon.\n";
    const { document, diagnostics, ask } = await type(crlf(line));
    expect(diagnostics[0].message).toContain('effect means: "Draw a card."');
    const [action] = await ask("codeAction");
    const added = TextDocument.applyEdits(document, action.edit.changes[uri]);
    expect([added, action.isPreferred]).toEqual([
      crlf(`${line.replace("¦", "")}    effect means: "Draw a card and ___."\n`),
      false,
    ]);
    const after = await type(added);
    expect(after.diagnostics.map(({ range }) => after.document.getText(range))).toEqual(["___"]);
  });

  it("adds a means column to a CSV file, with its own separator and line ends", async () => {
    const sheet = pathToFileURL(join(folder, "more.csv")).href;
    const text = "name;kind;effect\r\nZap;spell;Draw a card and juggle the moon.\r\n";
    const textDocument = { uri: sheet, languageId: "csv", version: 1, text };
    await editor.sendNotification("textDocument/didOpen", { textDocument });
    const range = { start: { line: 1, character: 0 }, end: { line: 1, character: 0 } };
    const [action] = await editor.sendRequest("textDocument/codeAction", {
      textDocument,
      range,
      context: { diagnostics: [] },
    });
    await editor.sendNotification("textDocument/didClose", { textDocument });
    expect(TextDocument.applyEdits(TextDocument.create(sheet, "csv", 1, text), action.edit.changes[sheet])).toBe(
      "name;kind;effect;effect means\r\nZap;spell;Draw a card and juggle the moon.;Draw a card and ___.\r\n",
    );
  });

  it("keeps its columns in a file with a byte order mark, CRLF and decomposed accents", async () => {
    const text = `\ufeff${card("    effect: De\u0301truisez une cre\u0301ature enemie.\n")}`.replaceAll("\n", "\r\n");
    const { document, diagnostics } = await type(text);
    expect(diagnostics.map(({ range }) => document.getText(range))).toEqual(["enemie"]);
  });

  it("offers the keys of the card's kind that it lacks, and the values of a key", async () => {
    const keys = await (await type(card("    cost: 1\n    ¦\n"))).labels();
    expect(keys).toContain("effect");
    expect(keys.filter((key) => ["cost", "attack", "name"].includes(key))).toEqual([]);
    expect(await (await type("cards:\n  - name: Rat\n    kind: cr¦\n")).pick("creature")).toBe(
      "cards:\n  - name: Rat\n    kind: creature\n",
    );
    expect(await (await type("zones:\n  exile:\n    se¦\n")).pick("seen by")).toBe("zones:\n  exile:\n    seen by: \n");
    expect(await (await type("patches:\n  - card: Wolf\n    set:\n      ¦\n")).labels()).toContain("attack");
  });

  it("completes a sentence, be it empty, quoted, in a block or in a verb", async () => {
    expect(await (await type(card("    effect: ¦\n"))).pick("Draw")).toBe(card("    effect: Draw\n"));
    expect(await (await type(card("    effect: Destroy a ¦\n"))).pick("enemy")).toBe(
      card("    effect: Destroy an enemy\n"),
    );
    expect(await (await type(card("    effect: 'Shuffle each player ¦'\n"))).pick("'s")).toBe(
      card("    effect: 'Shuffle each player''s'\n"),
    );
    const block = "    effect: |\n      Choose a creature.\n      Destroy that cr";
    expect(await (await type(card(`${block}¦\n`))).pick("creature")).toBe(card(`${block}eature\n`));
    expect(await (await type("verbs:\n  smite <creature>:\n    does: Destroy tha¦\n")).labels()).toEqual(["that"]);
  });

  it("shows what a word means, in both languages, and leads to its definition", async () => {
    const { ask } = await type(card("    effect: De¦al 2 damage to a unit.\n"));
    const { value } = (await ask("hover")).contents;
    expect(value).toContain("Increase that unit's damage by N.");
    expect(value).toContain("Infligez 2 dégâts à une unité.");
    expect((await ask("definition")).uri).toMatch(/starter\/rules\.yaml$/);
  });

  it("finds a definition that an edit above it has moved", async () => {
    const verb = "verbs:\n  rest:\n    does: Gain 1 mana.\n";
    await type(card(`    effect: Rest.\n${verb}`));
    const { ask, document } = await type(card(`    note: Zzz.\n    effect: Re¦st.\n${verb}`));
    const { range } = await ask("definition");
    expect([range.start.line, document.getText(range)]).toEqual([6, "rest"]);
  });
});
