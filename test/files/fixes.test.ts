import { expect, it } from "vitest";
import { fixFile } from "../../compiler/tools/rewrite/fixes.ts";
import { compileFiles } from "./support.ts";

const card = (effect: string) => `cards:\n  - name: A\n    kind: spell\n    effect: ${effect} # kept\n`;

it.each([
  ["cards.yaml", card("Draw a crad."), card(`Draw a l'"x".`)],
  ["cards.yaml", card("'Draw a crad.'"), card(`'Draw a l''"x".'`)],
  ["cards.yaml", card('"Draw\\u0020a crad."'), card('"Draw\\u0020a l\'\\"x\\"."')],
  [
    "cards.csv",
    'name;kind;effect\r\n"A";spell;Draw a crad.\r\n',
    `name;kind;effect\r\n"A";spell;"Draw a l'""x""."\r\n`,
  ],
])("puts the fix of a sentence in %s as its quoting asks: %j", async (path, typed, meant) => {
  const [diagnostic] = (await compileFiles({ [path]: typed })).diagnostics;
  const { content } = fixFile(typed, [{ ...diagnostic, fix: { ...diagnostic.place, text: `l'"x"` } }]);
  expect(new TextDecoder().decode(content)).toBe(meant);
});
