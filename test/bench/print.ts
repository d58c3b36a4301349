// Printing large packs as cards. Every run has a new process, and loading the PDF libraries counts.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { largePack } from "./support/large-pack.ts";
import { CLI, duration, median, ROUNDS, type Row, scratchFolder, timeNode } from "./support/measure.ts";

const [SMALL, LARGE] = [500, 5000];

const CLOCK = `
  const now = () => process.env.BENCH_CPU ? (process.cpuUsage().user + process.cpuUsage().system) / 1e6 : performance.now() / 1e3;`;

/** Each card's name, kind, numbers and text as plain wrapped text in one font, nine cards to a page. */
const PDFKIT_ALONE = `${CLOCK}
  const cards = JSON.parse(fs.readFileSync(process.argv[1], "utf8"));
  const start = now();
  const pdf = new (await import("pdfkit")).default({ autoFirstPage: false, font: null });
  pdf.registerFont("text", "node_modules/source-sans/TTF/SourceSans3-Regular.ttf");
  for (const [index, strings] of cards.entries()) {
    if (index % 9 === 0) pdf.addPage({ size: "A4", margin: 0 });
    pdf.font("text", 9).text(strings.join("\\n"), 37 + (index % 3) * 180, 53 + (Math.floor(index / 3) % 3) * 252, { width: 160 });
  }
  pdf.end();
  const bytes = Buffer.concat(await pdf.toArray()).length;
  console.log(JSON.stringify({ seconds: now() - start, bytes, cards: cards.length }));`;

/** From a checked pack to the bytes of its PDF. */
const CARTOUCHE = `${CLOCK}
  const { compileFolder, printPack } = await import("./dist/index.js");
  const { pack } = await compileFolder(process.argv[1]);
  const start = now();
  const { files, cards } = await printPack(pack, { as: "cards", packs: ["large"] });
  const bytes = (await files[0].content()).length;
  console.log(JSON.stringify({ seconds: now() - start, bytes, cards }));`;

function timed(script: string, input: string, cards: number): number {
  const result = JSON.parse(
    timeNode(["--input-type=module", "-e", `import fs from "node:fs";${script}`, input]).stdout,
  );
  assert.equal(result.cards, cards);
  assert.ok(result.bytes > cards * 30);
  return result.seconds;
}

function stringsOf(folder: string) {
  const { cards } = JSON.parse(timeNode([CLI, "text", folder, "--json"]).stdout);
  return cards
    .filter(({ pack }) => pack === "large")
    .map(({ name, kind, text, properties }, index) => {
      const numbers = Object.entries(properties).filter(([, value]) => typeof value === "number");
      return [name, kind, ...numbers.map((pair) => pair.join(" ")), text, `large · ${index + 1}`];
    });
}

export async function measure(): Promise<Row[]> {
  const [small, large, scratch] = [scratchFolder(largePack(SMALL)), scratchFolder(largePack(LARGE)), scratchFolder()];
  const [strings, out] = [join(scratch, "strings.json"), join(scratch, "cards.pdf")];
  writeFileSync(strings, JSON.stringify(stringsOf(small)));
  const rounds = Array.from({ length: ROUNDS }, () => {
    const { seconds, megabytes, stdout } = timeNode([
      CLI,
      "print",
      small,
      "--as",
      "cards",
      "--own",
      "--out",
      out,
      "--json",
    ]);
    assert.equal(JSON.parse(stdout).pages, Math.ceil(SMALL / 9));
    const alone = timed(PDFKIT_ALONE, strings, SMALL);
    return {
      command: seconds,
      megabytes,
      alone,
      small: timed(CARTOUCHE, small, SMALL),
      large: timed(CARTOUCHE, large, LARGE),
    };
  });
  type Run = keyof (typeof rounds)[number];
  const ratio = (work: string, one: Run, other: Run, atMost?: number): Row => {
    const [time, base] = [one, other].map((run) => median(rounds.map((runs) => runs[run])));
    return { work, figures: `${duration(time)} against ${duration(base)}`, value: time / base, atMost };
  };
  const megabytes = Math.max(...rounds.map((runs) => runs.megabytes));
  return [
    ratio("500 checked cards to a PDF, against their words as plain text in pdfkit alone", "small", "alone", 3),
    ratio(
      "The whole `print` command on those cards, start-up and checking included, against the same",
      "command",
      "alone",
    ),
    { work: "`print` on 500 cards", figures: "peak resident memory", value: megabytes, unit: "MB", atMost: 300 },
    ratio("5,000 checked cards to a PDF, against 500", "large", "small", 12),
  ];
}
