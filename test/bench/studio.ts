// From an edit to its worded diagnostics in the language service, against a cold `check` of the same 1,000 cards.
import assert from "node:assert/strict";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { wordDiagnostic } from "../../compiler/diagnostics/render.ts";
import { diskHost, shown } from "../../compiler/host/disk.ts";
import { LanguageService } from "../../compiler/service/service.ts";
import { cardAt, yamlOf } from "./support/large-pack.ts";
import { CLI, duration, median, now, ROUNDS, type Row, scratchFolder, timeNode } from "./support/measure.ts";

const CARDS = 1000;
const EDITS = 20;

const cards = Array.from({ length: CARDS }, (_, index) => cardAt(index));
const COLUMNS = ["name", "kind", "cost", "attack", "health", "effect", "rules"];
const MANIFEST = `pack: large\nformat: 1\nextends: starter\nverbs:\n  rest:\n    does: Gain 1 mana.\n`;
const FILES = {
  "cards.yaml": yamlOf({ cards }),
  "cards.csv": [COLUMNS, ...cards.map((card) => COLUMNS.map((key) => card[key] ?? ""))]
    .map((row) => `${row.join(";")}\n`)
    .join(""),
};

/** It has no digit, which would be read as shorthand. */
const typo = (round: number) => `zork${String.fromCharCode(97 + round)}`;

/** Each edit is in another place, and brings a mistake that the one before it did not have. */
async function rowFor(
  work: string,
  cardFile: keyof typeof FILES,
  edited: string,
  edit: (text: string, round: number) => string,
): Promise<Row> {
  const files = { "pack.yaml": MANIFEST, [cardFile]: FILES[cardFile] };
  const folder = realpathSync(scratchFolder(files));
  const cold = median(Array.from({ length: ROUNDS }, () => timeNode([CLI, "check", folder]).seconds));
  const service = new LanguageService(folder, diskHost);
  assert.equal((await service.analysis).pack.definitions.cards.size, CARDS + 12);
  const times: number[] = [];
  let text = files[edited];
  for (let round = 0; round < EDITS; round++) {
    text = edit(text, round);
    const start = now();
    const { diagnostics } = await service.edit(shown(join(folder, edited)), text);
    const messages = diagnostics.map((diagnostic) => wordDiagnostic(diagnostic, "en").message);
    times.push(now() - start);
    assert.ok(
      messages.some((message) => message.includes(typo(round))),
      `Edit ${round} gave no message.`,
    );
  }
  return {
    work,
    figures: `${duration(median(times))} against ${duration(cold)}`,
    value: median(times) / cold,
    atMost: 1 / 20,
  };
}

function mistype(text: string, round: number) {
  const { effect } = cards[round * 50];
  return text.replace(effect, `${typo(round)} ${effect}`.toLowerCase());
}

export async function measure(): Promise<Row[]> {
  const against = "in 1,000 cards, to its diagnostics, against a cold `check`";
  return [
    await rowFor(`An edit of a card's YAML ${against}`, "cards.yaml", "cards.yaml", mistype),
    await rowFor(`An edit of a CSV cell ${against}`, "cards.csv", "cards.csv", mistype),
    await rowFor(`An edit of a verb's body ${against}`, "cards.yaml", "pack.yaml", (text, round) =>
      text.replace(/Gain 1 \w+/, `Gain 1 ${typo(round)}`),
    ),
  ];
}
