// The memory that printing takes when every card has a large photograph of its own.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { OUTPUTS } from "../../compiler/print/formats/index.ts";
import { CLI, duration, type Row, scratchFolder, timeNode } from "./support/measure.ts";

const [CARDS, WIDTH, HEIGHT, STRIPE] = [200, 4000, 3000, 10];

/** Grain at two scales, so that it stays hard to compress once it is shrunk. */
async function scene() {
  const noise = (width: number, height: number, sigma: number) =>
    sharp({
      create: { width, height, channels: 3, background: "#000", noise: { type: "gaussian", mean: 128, sigma } },
    });
  const coarse = sharp(
    await noise(WIDTH / 8, HEIGHT / 8, 45)
      .png()
      .toBuffer(),
  ).resize(WIDTH, HEIGHT);
  const fine = await noise(WIDTH, HEIGHT, 8).png({ compressionLevel: 0 }).toBuffer();
  return coarse
    .composite([{ input: fine, blend: "overlay" }])
    .removeAlpha()
    .raw()
    .toBuffer();
}

export async function measure(): Promise<Row[]> {
  const rows = Array.from({ length: CARDS }, (_, index) => `Photo ${index},spell,Draw a card.,${index}.jpg`);
  const folder = scratchFolder({
    "pack.yaml": "pack: photos\nextends: starter\n",
    "cards.csv": ["name,kind,effect,art", ...rows].join("\n"),
  });
  const pixels = await scene();
  let bytes = 0;
  for (let index = 0; index < CARDS; index++) {
    // Each has one more stripe, so that no two are alike.
    pixels.fill(index, index * STRIPE * WIDTH * 3, (index * STRIPE + 2) * WIDTH * 3);
    const jpeg = await sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
      .jpeg({ quality: 92, optimiseCoding: false })
      .toBuffer();
    writeFileSync(join(folder, `${index}.jpg`), jpeg);
    bytes += jpeg.length;
  }
  return OUTPUTS.map((as) => {
    const out = `${scratchFolder()}/`;
    const { stdout, seconds, megabytes } = timeNode([
      CLI,
      "print",
      folder,
      "--own",
      "--as",
      as,
      "--out",
      out,
      "--json",
    ]);
    const { cards, diagnostics } = JSON.parse(stdout);
    assert.deepEqual([cards, diagnostics.filter(({ code }) => code.endsWith("-art"))], [CARDS, []]);
    return {
      work: `\`print --as ${as}\` on ${CARDS} cards, each with its own 12-megapixel photograph of ${(bytes / CARDS / 1e6).toFixed(1)} MB`,
      figures: `peak resident memory, in ${duration(seconds)}`,
      value: megabytes,
      unit: "MB",
      atMost: 1000,
    };
  });
}
