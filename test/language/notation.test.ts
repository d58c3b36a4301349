// The two Chevrotain grammars: the notation of templates, wordings and patterns, and the layout of a text.
import { describe, expect, it } from "vitest";
import { LANGUAGES } from "../../grammar/languages.ts";
import { parseKnownNotation, parseNotation, parsePattern, variantsOf, waysOf } from "../../grammar/notation.ts";
import { clausesOf, linesOf } from "../../grammar/parser/text-layout.ts";
import { lex } from "../../grammar/words.ts";
import { compileMod } from "../support/packs.ts";

describe("the notation", () => {
  it("expands choices and optional parts, and prints only the first of each choice", () => {
    const choice = parseKnownNotation("{put} <N> card(s) (into|in) [the] \\( <zone>");
    const variants = variantsOf(choice, ({ text }) => [text]).map(({ parts, printable }) => [
      parts.join(" "),
      printable,
    ]);
    expect(variants).toEqual([
      ["put N card(s) into the ( zone", true],
      ["put N card(s) into ( zone", true],
      ["put N card(s) in the ( zone", false],
      ["put N card(s) in ( zone", false],
    ]);
    expect(waysOf(choice)).toBe(4);
  });

  it.each([
    ["draw (a|b", 9],
    ["draw a) card", 6],
    ["[a (b] c)", 5],
    ["draw <N", 5],
    ["(".repeat(5000), 500],
  ])("gives the offset of a syntax error (%#)", (text, offset) => {
    expect(parseNotation(text)).toBe(offset);
  });

  it("wants a name in a pattern's hole", () => {
    expect(parsePattern("draw <> cards")).toBe(5);
  });

  it("refuses a wording that uses more of it than words, slots and choices", async () => {
    const wordings = ["zap|zip <N>", "zap {it} <N>", "zap [a [b]] <N>", "zap [a (b] c) <N>", "zap, <N>", "<N> 2"];
    const verbs = Object.fromEntries(wordings.map((wording) => [wording, { does: "Draw a card." }]));
    const { diagnostics } = await compileMod({ verbs });
    const refused = diagnostics.map(({ code, place: { file, start, end } }) => [code, file.text.slice(start, end)]);
    expect(refused).toEqual(wordings.map((wording) => ["bad-wording", wording]));
  });
});

describe("a text's layout", () => {
  const typed = (lexemes) => lexemes.map(({ key }) => key).join(" ");
  const outline = (lines) => lines.map(({ lexemes, below }) => [typed(lexemes), ...outline(below)]);

  it("puts indented and bulleted lines under the line before them", () => {
    const text = "one:\n- two:\n    three\n\n• four\n-5 five";
    expect(outline(linesOf(text, LANGUAGES.en))).toEqual([["one :", ["two :", ["three"]], ["four"]], ["- 5 five"]]);
  });

  it("cuts a line after each stop and colon that is outside quotation marks", () => {
    const clauses = clausesOf(lex('Either: play "A.B"! ; draw', LANGUAGES.en));
    expect(clauses.map(({ lexemes, end }) => [typed(lexemes), end])).toEqual([
      ["either :", "colon"],
      ['play "A.B" .', "stop"],
      [";", "stop"],
      ["draw", "line"],
    ]);
  });
});
