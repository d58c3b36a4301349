// The language server, with an editor that asks for less, and sends documents that are on no disk.
import { spawn } from "node:child_process";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from "vscode-languageserver/node";
import { ROOT, tempFolder } from "../support/packs.ts";

const TEXT = "pack: mod\nextends: starter\ncards:\n  - { name: Aa, kind: spell, effect: Draw a card. Draw a crad. }\n";

it("survives a URI that is no path, and honours the formats and the kinds that it is asked for", async () => {
  const uri = pathToFileURL(join(realpathSync(tempFolder({ "pack.yaml": TEXT })), "pack.yaml")).href;
  const server = spawn(process.execPath, [join(ROOT, "dist/cli.js"), "lsp", "--stdio"]);
  onTestFinished(() => void server.kill());
  const editor = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  editor.listen();
  const capabilities = { textDocument: { hover: { contentFormat: ["plaintext", "markdown"] } } };
  await editor.sendRequest("initialize", { processId: null, rootUri: null, locale: "en", capabilities });
  const published = new Promise((resolve) => editor.onNotification("textDocument/publishDiagnostics", resolve));
  for (const each of ["file:///a%2Fb/pack.yaml", "file:///%E9/pack.yaml", "untitled:Untitled-1", uri])
    await editor.sendNotification("textDocument/didOpen", {
      textDocument: { uri: each, languageId: "yaml", version: 1, text: TEXT },
    });
  await published;
  const position = { line: 3, character: 38 };
  const ask = (method: string, more = {}) =>
    editor.sendRequest(`textDocument/${method}`, {
      textDocument: { uri },
      position,
      range: { start: position, end: position },
      ...more,
    });
  expect(await ask("hover")).toMatchObject({
    contents: { kind: "plaintext", value: expect.stringMatching(/^draw <N> card\(s\) · /) },
  });
  const actions = (only) => ask("codeAction", { context: { diagnostics: [], only } });
  expect(await actions(["source.fixAll"])).toEqual([]);
  expect(await actions(["quickfix"])).not.toEqual([]);
});
