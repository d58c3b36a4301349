// Examples that need a file which no text can show.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { type RawFile, readDocuments } from "../../compiler/load/documents.ts";
import { compileFolders } from "../support/packs.ts";
import type { Example } from "./examples.ts";

export const refusedFile = (about: string, refused: RawFile["refused"]): Example => ({
  about,
  async run() {
    const reporter = new Reporter();
    await readDocuments([{ path: "mod/cards.yaml", content: "", refused }], reporter);
    return reporter.diagnostics;
  },
});

/** The workbook holds several mistakes, and this keeps those of one place. */
export const faultyWorkbook = (about: string, sheet: string, cell: string): Example => ({
  about,
  async run() {
    const { diagnostics } = await compileFolders({
      mod: {
        "pack.yaml": { pack: "mod", format: 1, extends: "starter" },
        "cards.xlsx": readFileSync(join(import.meta.dirname, "../files/workbooks/faults.xlsx")),
      },
    });
    return diagnostics.filter(
      ({ place }) => place.file.sheet?.name === sheet && place.file.text.startsWith(cell, place.start),
    );
  },
});
