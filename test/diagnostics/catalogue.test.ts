import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../compiler/diagnostics/catalogue.ts";
import { renderDiagnostic, wordDiagnostic } from "../../compiler/index.ts";
import { exampleCodes, exampleOf, faultsOf } from "./examples.ts";
import { reference } from "./reference.ts";

const fieldsOf = (template: string) => [...new Set(template.match(/\{\w+\}/g))].sort();

it("has no example of a code that is not in the catalogue", () => {
  expect(exampleCodes().filter((code) => !(code in CATALOGUE))).toEqual([]);
});

describe.each(Object.entries(CATALOGUE))("%s", (code, { wording }) => {
  it("asks for the same fields in both languages", () => {
    expect(wording.fr.map(fieldsOf)).toEqual(wording.en.map(fieldsOf));
  });

  it("is the one message that its example gets, with a fix, in both languages", async () => {
    expect(await exampleOf(code), `Add test/diagnostics/examples/${code}.yaml`).toBeDefined();
    const found = await faultsOf(code);
    const shown = found.map((each) => renderDiagnostic(each, "en")).join("\n\n");
    expect(
      found.map((each) => each.code),
      shown,
    ).toEqual([code]);
    const [en, fr] = (["en", "fr"] as const).map((language) => wordDiagnostic(found[0], language));
    for (const { message, hint } of [en, fr]) {
      expect(hint).not.toBe("");
      expect(`${message} ${hint}`).not.toMatch(/undefined|\[object|NaN|\{[a-z]\w+\}/i);
    }
    expect(fr.message).not.toBe(en.message);
  });
});

// To refresh the page: npx vitest run test/diagnostics -u
it("is what docs/diagnostics.md says", async () => {
  await expect(await reference()).toMatchFileSnapshot("../../docs/diagnostics.md");
});
