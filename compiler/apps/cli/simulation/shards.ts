// `simulate --shard` and `--merge`: checksums each part of a split simulation, then checks the parts and adds them up.
import { readFile } from "node:fs/promises";
import { InvalidArgumentError } from "commander";
import { addTally, emptyTally, plainTally } from "../../../../runtime/simulation/tally.ts";
import { CommandError } from "../../../host/failures.ts";
import type { Shard } from "../../../host/simulation/pool.ts";
import { digestOf, type SimulationRun } from "../../../host/simulation/run.ts";

/** The results of one call of `simulate`. */
export interface Results {
  /** The pack's run, then that of the pack which it is compared with. */
  readonly runs: readonly [SimulationRun, ...SimulationRun[]];
  /** For each run, the command that plays its pack. */
  readonly replays: readonly string[];
  readonly seconds: number;
}

interface Part extends Results {
  readonly shard: Shard;
}

const RERUN = {
  en: "Give files that “simulate --shard i/n” has written, untouched.",
  fr: "Donnez des fichiers écrits par « simulate --shard i/n », sans les modifier.",
};

export function parseShard(typed: string): Shard {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(typed) ?? []).slice(1).map(Number);
  if (index && count && index <= count) return { index, count };
  throw new InvalidArgumentError("Write it as i/n, with i from 1 to n.");
}

/** The keys that a shard adds to its report. */
export function withChecksum(part: Part): { readonly part: Part; readonly checksum: string } {
  return { part, checksum: digestOf(JSON.stringify(part)) };
}

async function readPart(path: string): Promise<Part> {
  const text = await readFile(path, "utf8");
  try {
    const { part, checksum } = JSON.parse(text) as ReturnType<typeof withChecksum>;
    if (withChecksum(part).checksum === checksum) return part;
  } catch {
    // Text that is not JSON, or has no part, is refused below like any other.
  }
  throw new CommandError(
    { en: `${path} is not a whole shard. ${RERUN.en}`, fr: `${path} n'est pas un lot complet. ${RERUN.fr}` },
    1,
  );
}

function identityOf({ runs, shard }: Part): string {
  return JSON.stringify([shard.count, runs.map(({ fingerprint, plan }) => [fingerprint, plan])]);
}

function checkParts(parts: readonly [Part, ...Part[]], paths: readonly string[]): void {
  const [first] = parts;
  const mismatched = paths[parts.findIndex((part) => identityOf(part) !== identityOf(first))];
  if (mismatched) {
    const words = {
      en: `${mismatched} and ${paths[0]} are not parts of one run. Run every shard with the same pack, settings and n.`,
      fr: `${mismatched} et ${paths[0]} ne viennent pas d'une même simulation. Lancez chaque lot avec le même pack, les mêmes réglages et le même n.`,
    };
    throw new CommandError(words, 1);
  }
  const { count } = first.shard;
  const indexes = parts.map(({ shard }) => shard.index);
  const twice = indexes.findIndex((index, at) => indexes.indexOf(index) < at);
  if (twice >= 0) {
    const name = `${indexes[twice]}/${count} (${paths[twice]})`;
    throw new CommandError({ en: `Shard ${name} is given twice.`, fr: `Le lot ${name} est donné deux fois.` }, 1);
  }
  if (parts.length === count) return;
  const missing = Array.from({ length: Math.min(count, parts.length + 20) }, (_, at) => at + 1)
    .flatMap((index) => (indexes.includes(index) ? [] : [`${index}/${count}`]))
    .join(", ");
  throw new CommandError(
    {
      en: `${parts.length} of ${count} shards are given. Run and add these: ${missing}.`,
      fr: `Lots fournis : ${parts.length} sur ${count}. Lancez et ajoutez ceux-ci : ${missing}.`,
    },
    1,
  );
}

/** Gives what one unsharded run would have given, but for the seconds, which are added up. */
export async function mergeShards(paths: readonly string[]): Promise<Results> {
  const parts = (await Promise.all(paths.map(readPart))) as [Part, ...Part[]];
  checkParts(parts, paths);
  const [{ runs, replays }] = parts;
  const merged = runs.map((run, at): SimulationRun => {
    const tally = parts.reduce((sum, part) => addTally(sum, (part.runs[at] as SimulationRun).tally), emptyTally());
    return { ...run, tally: plainTally(tally) };
  });
  return {
    runs: merged as [SimulationRun, ...SimulationRun[]],
    replays,
    seconds: parts.reduce((sum, part) => sum + part.seconds, 0),
  };
}
