// Format 1 sentences keep their readings, over a frozen vocabulary.
import { expect, it } from "vitest";
import { frozenArena } from "./packs.ts";
import { BROKEN, recordedLines } from "./recorded.ts";
import { manualSentences, sampleSentences, writtenSentences } from "./sentences/harvest.ts";
import { faultOf, meaningOf, readingOf, type Sentence } from "./sentences/reading.ts";
import { witnessesOf } from "./sentences/rows.ts";

const arena = await frozenArena();
// "Your opponent" needs a game of two.
const pack = { ...arena, definitions: { ...arena.definitions, players: { ...arena.definitions.players, max: 2 } } };

const keyOf = ({ text, sort, kind }: Sentence) => `${sort} ${kind} ${text}`;

async function newSentences(known: string[]) {
  const keys = new Set(known.map((line) => keyOf(JSON.parse(line))));
  const all = [...manualSentences(), ...writtenSentences(), ...(await sampleSentences())];
  return [...new Map(all.map((each) => [keyOf(each), each])).values()]
    .filter((each) => !keys.has(keyOf(each)))
    .map((each) => ({ ...each, reading: readingOf(pack, each) }))
    .flatMap((each) => (each.reading ? JSON.stringify(each) : []));
}

const corpus: Sentence[] = (await recordedLines("sentences.jsonl", newSentences)).map((line) => JSON.parse(line));

it.each(["en", "fr"])("reads each frozen sentence in %s as it did", (language) => {
  const sentences = corpus.filter((each) => each.language === language);
  const faults = sentences.map((each) => ({ ...each, fault: faultOf(pack, each) })).filter(({ fault }) => fault);
  expect(sentences.length).toBeGreaterThan(300);
  expect(faults, BROKEN).toEqual([]);
});

it("holds most rows of the grammar in place", () => {
  const rows = witnessesOf(pack, corpus);
  const free = rows.filter(({ witness }) => !witness).map(({ row }) => row);
  const keys = new Set(corpus.map(keyOf));
  const refused = writtenSentences().filter((each) => !keys.has(keyOf(each)));
  console.log(
    [
      ...free,
      ...refused.map((each) => `${meaningOf(pack, each) ? "Does not read back" : "Refused"}: ${each.text}`),
    ].join("\n"),
  );
  console.log(`${corpus.length} sentences need ${rows.length - free.length} of ${rows.length} rows.`);
  expect(free.length / rows.length).toBeLessThan(0.2);
});
