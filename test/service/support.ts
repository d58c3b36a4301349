// A language service over a mod of the starter that is held in memory.

import type { Diagnostic } from "../../compiler/diagnostics/diagnostic.ts";
import { compile, diskHost, type PackHost, wordDiagnostic } from "../../compiler/index.ts";
import { LanguageService } from "../../compiler/service/service.ts";
import { ROOT } from "../support/packs.ts";

const MANIFEST = "pack: mod\nformat: 1\nextends: starter\n";

export function hostOf(files: Record<string, string>): PackHost {
  return {
    locate: (reference) => diskHost.locate(reference, ROOT),
    files: async (folder) =>
      folder === "mod"
        ? Object.entries({ "pack.yaml": MANIFEST, ...files }).map(([path, content]) => ({ path, content }))
        : diskHost.files(folder),
  };
}

export function serviceOf(files: Record<string, string>) {
  return new LanguageService("mod", hostOf(files));
}

export function worded(diagnostics: readonly Diagnostic[]) {
  return diagnostics.map((diagnostic) => wordDiagnostic(diagnostic, "en"));
}

export async function coldCheck(files: Record<string, string>) {
  return worded((await compile("mod", hostOf(files))).diagnostics);
}
