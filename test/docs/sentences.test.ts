// Each row of the language's tables is read, and prints as the page says.
import { describe, expect, it } from "vitest";
import { printText } from "../../grammar/printer/text.ts";
import { loadPack } from "../support/packs.ts";
import { readPassage } from "../support/texts.ts";
import { readOn } from "../wording/examples.ts";
import { sentenceTablesIn, textOf } from "./pages.ts";

const PAGE = "docs/language.md";
const pack = await loadPack("test/packs/arena");
const tables = sentenceTablesIn(PAGE);

/** A text as a card of some kind would print it, or else its error. */
function printed({ sort, kind }, text, from, to) {
  const { checked, error } = readPassage(pack, { self: { kind, exact: true }, you: true }, [{ sort, text }], from);
  return error?.message ?? printText(checked[0].block, sort, pack.lexicons[to]).replaceAll("\n", " ");
}

it("finds every table of sentences", () => {
  expect(tables).toHaveLength(textOf(PAGE).match(/(English \| French|Typed \| Printed) \|$/gm).length);
});

describe.each(tables)("$sort of a $kind", (table) => {
  if (table.reworded)
    it.each(table.rows)("%s", (typed, expected) => {
      const read = (language) => {
        const { standard, checked } = readOn(pack, table.kind, table.sort, typed, language);
        return standard && printText(checked.block, table.sort, pack.lexicons[language]).replaceAll("\n", " ");
      };
      expect(["en", "fr"].map(read)).toContain(expected);
    });
  else
    it.each(table.rows)("%s", (english, french) => {
      expect(printed(table, english, "en", "fr")).toBe(french);
      expect(printed(table, french, "fr", "en")).toBe(english);
    });
});
