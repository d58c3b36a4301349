import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { diffPacks } from "../../compiler/tools/diff/index.ts";
import { wordsOf } from "../../compiler/tools/words/index.ts";
import { cardOf, stack } from "../mods/support.ts";
import { cartouche, compileFolders, packOf, tempFolder } from "../support/packs.ts";
import { WORDED_MOD } from "../support/worded-mod.ts";

const compiled = (text: string, more = {}) => compileFolders({ mod: { "pack.yaml": text, ...more } });
const mod = packOf(await compiled(WORDED_MOD));

describe("translate", () => {
  it("keeps the phrases in their language, and translates senses, subjects and targets", async () => {
    const folder = tempFolder({
      "mod/pack.yaml": WORDED_MOD,
      "mod/more.yaml": "phrases:\n  bless <totem>: ready <totem>\n",
    });
    const { stdout, stderr } = cartouche(["translate", "mod", "--to", "fr", "--out", "fr", "--json"], folder);
    expect(JSON.parse(stdout).reminders, stderr).toContain("(it tingles)");
    const [text, more, en] = ["pack", "more", "en"].map((name) =>
      readFileSync(join(folder, `fr/${name}.yaml`), "utf8"),
    );
    for (const line of ["cible: une créature ennemie", "sujet: ce fétiche", "sens: étourdir", "# Said of the dying."])
      expect(text).toContain(line);
    const card =
      "language: en\ncards: [{ name: Try, kind: trick, cost: 1, effect: Smite a totem of mine. Bless it. 1 damage. }]";
    const [before, after] = await Promise.all([
      compiled(WORDED_MOD, { "more.yaml": "phrases:\n  bless <totem>: ready <totem>\n", "try.yaml": card }),
      compiled(text, { "more.yaml": more, "en.yaml": en, "try.yaml": card }),
    ]);
    expect(cardOf(after, "try", "fr").text).toBe(cardOf(before, "try", "fr").text);
    expect(cardOf(after, "blast", "fr").text).toBe("Foudroyez une créature coûtant 3 ou plus. Piochez une carte.");
    expect(cardOf(after, "blast").text).toBe(cardOf(before, "blast").text);
  });
});

describe("export", () => {
  it("keeps a text as typed, and in another language keeps its reminders and says so", async () => {
    const folder = tempFolder({ "mod/pack.yaml": WORDED_MOD });
    cartouche(["export", "mod", "--out", "typed.csv"], folder);
    expect(readFileSync(join(folder, "typed.csv"), "utf8")).toContain("Smite a big creature (it tingles).");
    expect(cartouche(["export", "mod", "--out", "fr.csv", "--lang", "fr"], folder).stderr).toContain("(think well)");
    const back = await compiled(WORDED_MOD.replace(/^cards:\n( .*\n)+/m, ""), {
      "cards.csv": readFileSync(join(folder, "fr.csv")),
    });
    expect(cardOf(back, "wild").text.match(/\(.*?\)/g)).toEqual(["(think well)", "(ouch)"]);
    expect(cardOf(back, "wild", "fr").text).not.toContain("(");
    expect(cardOf(back, "bolt").text).toBe("2 damage. Cycle 2.");
  });
});

describe("diff", () => {
  it.each([
    ["costing 3", "costing 4", ["phrase en big <creature>"], ["blast"]],
    ["it tingles", "it stings", [], ["blast"]],
    ["target: an enemy creature", "target: a creature", ["kind trick"], ["bolt"]],
    ["subject: this totem", "subject: you", ["kind totem"], []],
    ["sense: stun", "sense: [stun, push]", [expect.stringMatching(/^verb zap/)], []],
    ["Smite a big creature", "Zap a creature costing 3 or more", [], ["blast"]],
  ])("from %s to %s", async (from, to, rules, cards) => {
    const diff = diffPacks(mod, packOf(await compiled(WORDED_MOD.replace(from, to))), "en");
    expect([diff.rules.changed, diff.changed].map((all) => all.map(({ id }) => id))).toEqual([rules, cards]);
  });
});

describe("words", () => {
  it("lists the phrases of a language, each with its meaning", () => {
    const phrases = (language, word?) =>
      wordsOf(mod, language, { word, examples: 0 }).flatMap((each) => (each.sort === "phrase" ? each.wording : []));
    expect(phrases("fr")).toEqual(["<totem> à moi"]);
    expect(phrases("en", "smite")).toEqual(["smite <creature>"]);
    expect(cartouche(["words", "."], tempFolder({ "pack.yaml": WORDED_MOD })).stdout).toContain(
      "Phrases\n  Last Words: <effect>\n    When this creature dies, <effect>\n",
    );
  });
});

describe("a word", () => {
  const unused = async (text: string) =>
    (await compiled(text)).diagnostics.filter(({ code }) => code === "unused-word").map(({ fields }) => fields.name);

  it("is used when a card says it through a phrase or a sense, or a kind aims at it", async () => {
    const term = "terms:\n  cheap <creature>: { if: that creature's cost is 1 }\nverbs:";
    const withTerm = WORDED_MOD.replace("verbs:", term);
    expect(await unused(withTerm)).toEqual(["cheap <creature>"]);
    expect(await unused(withTerm.replace("subject: this totem", "target: a cheap creature"))).toEqual([]);
  });
});

describe("a parent's phrase", () => {
  it("still names a card that a patch renames", async () => {
    const renamed = await stack({
      mod: WORDED_MOD.replace("pack: mod\nformat: 1\n", ""),
      more: "extends: mod\npatches: [{ card: Pup, set: { name: Cub } }]\ncards: [{ name: Try, kind: spell, cost: 1, effect: End the hunt. }]",
    });
    expect(cardOf(renamed, "try", "fr").text).toMatch("Détruisez un Chiot.");
    expect(cardOf(renamed, "wild").text).toContain("Destroy a Cub.");
  });
});

describe("the build cache", () => {
  it("follows a change to a phrase, or to a kind's target", () => {
    const rows = Array.from({ length: 300 }, (_, index) => `Trick ${index},trick,1,Draw a card.`);
    const folder = tempFolder({
      "mod/pack.yaml": WORDED_MOD,
      "mod/z.csv": `name,kind,cost,effect\n${rows.join("\n")}`,
    });
    const built = (text: string) => {
      writeFileSync(join(folder, "mod/pack.yaml"), text);
      expect(cartouche(["build", "mod", "--out", "out", "--lang", "fr"], folder).status).toBe(0);
      return readFileSync(join(folder, "out/cards.json"), "utf8");
    };
    expect(built(WORDED_MOD)).toContain("coûtant 3 ou plus");
    const changed = WORDED_MOD.replace("costing 3", "costing 4");
    expect(built(changed)).toContain("coûtant 4 ou plus");
    expect(built(changed.replace("target: an enemy", "target: a tired"))).toContain("2 dégâts à une créature épuisée");
  });
});
