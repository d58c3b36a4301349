import { expect } from "vitest";
import { type Compilation, cardRecords, testPack, wordDiagnostic } from "../../compiler/index.ts";
import { compileFolders, packOf } from "../support/packs.ts";

type Mods = Record<string, string | object>;

/** Lays one-file packs over the first. Each extends the starter unless its text says what it extends. */
export function stack(mods: Mods, options = {}) {
  const folders = Object.entries(mods).map(([name, content]) => {
    const isWhole = typeof content === "string" ? /^(extends|étend|players):/m.test(content) : "extends" in content;
    return [
      name,
      { "pack.yaml": { pack: name, format: 1, ...(!isWhole && { extends: "starter" }) }, "mod.yaml": content },
    ];
  });
  return compileFolders(Object.fromEntries(folders), { mods: Object.keys(mods).slice(1), ...options });
}

export const messages = ({ diagnostics }: Pick<Compilation, "diagnostics">, language: "en" | "fr" = "en") =>
  diagnostics.map((diagnostic) => wordDiagnostic(diagnostic, language)).filter(({ severity }) => severity === "error");

export const codes = (compilation: Compilation) => messages(compilation).map(({ code }) => code);

export const cardOf = (compilation: Compilation, id: string, language: "en" | "fr" = "en") =>
  cardRecords(packOf(compilation), language).find((card) => card.id === id);

export async function expectScenariosToPass(compilation: Compilation, count: number) {
  const outcomes = await testPack(packOf(compilation), { language: "en" });
  expect(outcomes.map(({ message }) => message)).toEqual(Array(count).fill(""));
}
