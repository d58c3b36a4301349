// `print --as cards` on large packs. Each figure is a whole process, so the command's includes checking the pack.
import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { largePack } from "./support/large-pack.ts";
import { CLI, duration, median, ROUNDS, type Row, scratchFolder, timeNode } from "./support/measure.ts";

const [SMALL, LARGE] = [500, 5000];

/** Each card's name, kind, numbers and text as plain wrapped text in one font, nine cards to a page. */
const PDFKIT_ALONE = `
  const { createWriteStream, readFileSync } = require("node:fs");
  const kit = require("pdfkit");
  const cards = JSON.parse(readFileSync(process.argv[1], "utf8"));
  const pdf = new (kit.default ?? kit)({ autoFirstPage: false, font: null });
  pdf.pipe(createWriteStream(process.argv[2]));
  pdf.registerFont("text", require.resolve("source-sans/TTF/SourceSans3-Regular.ttf"));
  for (const [index, strings] of cards.entries()) {
    if (index % 9 === 0) pdf.addPage({ size: "A4", margin: 0 });
    pdf.font("text", 9).text(strings.join("\\n"), 37 + (index % 3) * 180, 53 + (Math.floor(index / 3) % 3) * 252, { width: 160 });
  }
  pdf.end();`;

function stringsOf(folder: string) {
  const { cards } = JSON.parse(timeNode([CLI, "text", folder, "--json"]).stdout);
  return cards
    .filter(({ pack }) => pack === "large")
    .map(({ name, kind, text, properties }, index) => {
      const numbers = Object.entries(properties).filter(([, value]) => typeof value === "number");
      return [name, kind, ...numbers.map((pair) => pair.join(" ")), text, `large · ${index + 1}`];
    });
}

function print(folder: string, cards: number, out: string) {
  const run = timeNode([CLI, "print", folder, "--as", "cards", "--own", "--out", out, "--json"]);
  const result = JSON.parse(run.stdout);
  assert.deepEqual([result.cards, result.pages], [cards, Math.ceil(cards / 9)]);
  return run;
}

export async function measure(): Promise<Row[]> {
  const [small, large, scratch] = [scratchFolder(largePack(SMALL)), scratchFolder(largePack(LARGE)), scratchFolder()];
  const [strings, out] = [join(scratch, "strings.json"), join(scratch, "cards.pdf")];
  writeFileSync(strings, JSON.stringify(stringsOf(small)));
  const rounds = Array.from({ length: ROUNDS }, () => {
    const alone = timeNode(["-e", PDFKIT_ALONE, strings, out]);
    assert.ok(statSync(out).size > SMALL * 50);
    return { alone, small: print(small, SMALL, out), large: print(large, LARGE, out) };
  });
  type Run = keyof (typeof rounds)[number];
  const ratio = (work: string, one: Run, other: Run, atMost: number): Row => {
    const [time, base] = [one, other].map((run) => median(rounds.map((runs) => runs[run].seconds)));
    return { work, figures: `${duration(time)} against ${duration(base)}`, value: time / base, atMost };
  };
  const megabytes = Math.max(...rounds.map((runs) => runs.small.megabytes));
  return [
    ratio("`print` on 500 cards, against plain text in pdfkit alone", "small", "alone", 3),
    { work: "`print` on 500 cards", figures: "peak resident memory", value: megabytes, unit: "MB", atMost: 300 },
    ratio("`print` on 5,000 cards, against 500", "large", "small", 12),
  ];
}
