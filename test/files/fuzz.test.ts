// Damaged files and sentences must give diagnostics, and never a crash. FUZZ=50 runs fifty times as many, and FUZZ_SEED others.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { cardRecords, type Diagnostic, renderDiagnostic } from "../../compiler/index.ts";
import { readDocuments } from "../../compiler/load/documents.ts";
import { compileFolders, compileMod, loadPack, ROOT } from "../support/packs.ts";

const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ ?? 2),
  endOnFailure: true,
});

const starter = (name: string) => readFileSync(join(ROOT, "cards/starter", name), "utf8");
const SIGNS = [
  ..."\n\t:,;-#*&!|>'\"[]{}()<>%@`?\\ .é🗡\u00a0\r",
  ": ",
  "\n  - ",
  "<<: *a",
  "&a ",
  "---\n",
  "-1",
  "99999999999",
  "__proto__",
];

/** Some texts, each with a few stretches cut, replaced by signs or copied from elsewhere in it. */
function damaged(text: string) {
  const place = fc.noBias(fc.nat(text.length));
  const change = fc.tuple(
    place,
    fc.nat(12),
    fc.oneof(
      fc.constantFrom("", ...SIGNS),
      place.map((at) => text.slice(at, at + 14)),
    ),
  );
  return fc
    .array(change, { minLength: 1, maxLength: 4 })
    .map((changes) =>
      changes.reduce((result, [at, cut, put]) => result.slice(0, at) + put + result.slice(at + cut), text),
    );
}

function expectReadable(diagnostics: readonly Diagnostic[]) {
  for (const diagnostic of diagnostics) {
    const { place } = diagnostic;
    expect(place.start).toBeGreaterThanOrEqual(0);
    expect(place.start).toBeLessThanOrEqual(place.file.text.length);
    expect(renderDiagnostic(diagnostic, "fr")).not.toMatch(/undefined|\[object|NaN/);
  }
}

async function expectRead(path: string, content: string | Uint8Array) {
  const reporter = new Reporter();
  const { whole } = await readDocuments([{ path, content }], reporter);
  expect(whole || reporter.errors > 0).toBe(true);
  expectReadable(reporter.diagnostics);
}

it("reads damaged YAML", async () => {
  const text = starter("rules.yaml").slice(0, 900) + starter("cards.yaml").slice(0, 500);
  await fc.assert(
    fc.asyncProperty(damaged(text), (content) => expectRead("a.yaml", content)),
    runs(150),
  );
});

it("reads damaged CSV", async () => {
  const text = 'name,kind,effect,rules 2\r\nA,spell,"Draw a card,\nthen ""rest"".",\r\nB,creature,,Warded.\r\n';
  await fc.assert(
    fc.asyncProperty(damaged(text), (content) => expectRead("a.csv", content)),
    runs(150),
  );
});

it("reads damaged workbooks and mere bytes", async () => {
  const bytes = readFileSync(join(import.meta.dirname, "workbooks/faults.xlsx"));
  const workbook = fc
    .tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255))
    .map(([at, byte]) => Uint8Array.from(bytes).with(at, byte));
  await fc.assert(
    fc.asyncProperty(workbook, (content) => expectRead("a.xlsx", content)),
    runs(20),
  );
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), fc.constantFrom("a.yaml", "a.csv"), (content, path) => expectRead(path, content)),
    runs(50),
  );
});

it("loads and checks a damaged game", async () => {
  const files = Object.fromEntries(["pack.yaml", "rules.yaml", "fr.yaml"].map((name) => [name, starter(name)]));
  const change = fc.oneof(
    ...["rules.yaml", "fr.yaml"].map((name) => damaged(files[name]).map((text) => ({ [name]: text }))),
  );
  await fc.assert(
    fc.asyncProperty(change, async (changed) => {
      const { pack, diagnostics } = await compileFolders({ game: { ...files, ...changed } });
      expect(pack !== undefined || diagnostics.length > 0).toBe(true);
      expectReadable(diagnostics);
    }),
    runs(8),
  );
});

const MOD = `
kinds:
  relic: { is: card, has: { lit: flag, hue: "one of red, blue", ally: a creature }, starts with: { hue: red } }
  site: { is: place }
options: { hard: { type: flag, default: yes } }
board: { zone: arena, places: site, hex: [[a, b], [c, d, e]] }
tables: { prize: { has: { rank: number }, rows: [{ rank: 1 }] } }
terms: { "worth of <relic>": { is: 2 } }
verbs: { "light <relic>": { also: <relic> glow, noun: lighting, does: Make that relic lit., default: { relic: a relic } } }
flow: { phases: [{ name: dusk, after: turn, offers: [End the dusk.] }] }
patches: [{ card: Spark, set: { cost: 2 } }, { keyword: Warded, add: { means: Thorns 1. } }, { zone: hand, set: { seen by: everyone } }]
cards: [{ name: Lamp, kind: relic, ally: Wolf, invented: [cost] }]
style: { kinds: { relic: { badges: [cost], back: { by: hue } } }, colours: { red: red } }
scenarios: [{ name: S, options: { hard: no }, steps: [{ force: Draw a card., choose: [[a]] }, { invalid: { card: { name: B }, code: x } }] }]
`;

it("loads a mod whose values have changed places", async () => {
  const spots = (node: object): [Record<string, unknown>, string][] =>
    Object.entries(node).flatMap(([key, value]) => [[node, key], ...(typeof value === "object" ? spots(value) : [])]);
  const fresh = () => parse(MOD, { schema: "failsafe" });
  const spot = fc.noBias(fc.nat(spots(fresh()).length - 1));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(spot, spot, fc.constantFrom("moved", "moved", "", [], {})), { minLength: 3, maxLength: 3 }),
      async (moves) => {
        const mod = fresh();
        const [targets, sources] = [spots(mod), spots(fresh())];
        for (const [to, from, value] of moves)
          targets[to][0][targets[to][1]] = value === "moved" ? sources[from][0][sources[from][1]] : value;
        expectReadable((await compileMod(mod)).diagnostics);
      },
    ),
    runs(8),
  );
});

it("checks shuffled sentences, and prints those that it takes", async () => {
  const pack = await loadPack("starter");
  const texts = (["en", "fr"] as const).flatMap((language) =>
    cardRecords(pack, language).map(({ text }) => text.split(" ")),
  );
  const word = fc.constantFrom(...texts.flat(), ..."(),:.-+X0".split(""), "\n", "\n  ");
  const sentence = fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.tuple(fc.nat(14), fc.nat(2), fc.array(word, { maxLength: 2 })), { minLength: 1, maxLength: 2 }),
    )
    .map(([words, changes]) =>
      changes.reduce((result, [at, cut, put]) => result.toSpliced(at, cut, ...put), words).join(" "),
    );
  await fc.assert(
    fc.asyncProperty(fc.array(sentence, { minLength: 40, maxLength: 40 }), async (sentences) => {
      const cards = sentences.flatMap((text, index) => [
        { name: `Spell ${index}`, kind: "spell", effect: text },
        { name: `Beast ${index}`, kind: "creature", rules: text },
      ]);
      const { diagnostics } = await compileMod({ cards });
      expectReadable(diagnostics);
      const faulty = new Set(
        diagnostics.map(({ place: { file, start } }) =>
          file.text
            .slice(0, start)
            .match(/- name: .*/g)
            ?.at(-1),
        ),
      );
      const taken = (await compileMod({ cards: cards.filter(({ name }) => !faulty.has(`- name: ${name}`)) })).pack;
      expect(taken && cardRecords(taken, "fr").length).toBe(taken && cardRecords(taken, "en").length);
      expect(taken).toBeDefined();
    }),
    runs(2),
  );
});
