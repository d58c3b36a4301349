// A sentence that its nodes' own rows say badly is printed in better words, which read back as the same tree.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { cardRecords } from "../../compiler/index.ts";
import { fingerprint } from "../../grammar/nodes.ts";
import { printText } from "../../grammar/printer/text.ts";
import { compileFolders, loadPack, packOf } from "../support/packs.ts";
import { readPassage } from "../support/texts.ts";

const groups = parse(readFileSync(new URL("rewordings.yaml", import.meta.url), "utf8"));
const arena = await loadPack("test/packs/arena");

describe.each(groups)("$sort of a $kind, under $heading", ({ sort, kind, heading, rows }) => {
  function treeOf(text, language) {
    const { checked, error } = readPassage(
      arena,
      { self: { kind, exact: true }, you: true },
      [{ sort, text }],
      language,
    );
    expect(error?.message, text).toBeUndefined();
    return checked[0].block;
  }

  it.each(rows)("%s", (plain, en, fr) => {
    const tree = treeOf(plain, "en");
    for (const [language, expected] of Object.entries({ en, fr })) {
      expect(printText(tree, sort, arena.lexicons[language], { heading })).toBe(expected);
      expect(fingerprint(treeOf(expected, language))).toBe(fingerprint(tree));
    }
  });
});

describe("on a card", async () => {
  const text = (name) => `${name} pioche une carte pour chaque créature qu'il contrôle.`;
  const names = ["Hector", "Circé", "Nuée"];
  const pack = packOf(
    await compileFolders({
      mod: {
        "pack.yaml": {
          pack: "mod",
          extends: "starter",
          kinds: { tyrant: { is: ["player", "card"] }, quest: { is: "card", has: { goal: "event", cue: "event" } } },
          cards: names.map((name) => ({ name, kind: "tyrant" })),
          words: { Hector: { gender: "m" }, Circé: { gender: "f" } },
        },
        "fr.yaml": {
          language: "fr",
          cards: [
            ...names.map((name) => ({ name: `Don de ${name}`, kind: "spell", effect: text(name) })),
            { name: "Veille", kind: "quest", goal: "Vous jouez un sort.", cue: "Vous jouez un sort." },
          ],
        },
      },
    }),
  );
  const printed = (name) => cardRecords(pack, "en").find((card) => card.name === name).text;

  it.each([
    ["Hector", "he"],
    ["Circé", "she"],
    ["Nuée", "it"],
  ])("%s, a card that is a player, is “%s”", (name, pronoun) => {
    expect(printed(`Don de ${name}`)).toBe(`${name} draws a card for each creature ${pronoun} controls.`);
  });

  it("an event follows its heading", () => {
    expect(printed("Veille")).toBe("Goal: Play a spell.\nCue: When you play a spell.");
  });
});
