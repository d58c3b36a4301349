// Generated code is meant to be read.
import { expect, it } from "vitest";
import { emit } from "../../compiler/bundle/index.ts";
import { loadPack } from "../support/packs.ts";

it("indents a constant's members once, and its closing brace not at all", async () => {
  const code = await emit(await loadPack("starter"));
  expect(code).toMatch(
    /^\/\*\* This creature cannot .* \*\/\nconst keywordWardedRule: rt\.Rule = \{\n {2}type: "prohibition",\n/m,
  );
  expect(code).toMatch(/^ {2}\},\n\};\nexport const wardedKeyword/m);
});
