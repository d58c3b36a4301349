// Runs the games of `simulate`, with a progress bar, and writes a save for each game that fails.
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { SingleBar } from "cli-progress";
import type { BotName } from "../../../../runtime/bots/index.ts";
import type { Tally } from "../../../../runtime/simulation/tally.ts";
import { gamesIn, type Shard } from "../../../host/simulation/pool.ts";
import {
  digestOf,
  type Experiment,
  type Prepared,
  prepare,
  runGames,
  type SimulationRun,
} from "../../../host/simulation/run.ts";
import { writeWhole } from "../../../host/writing.ts";
import type { Call, CommonOptions } from "../call.ts";
import { fileName, playCommand } from "../game-options.ts";
import type { Results } from "./shards.ts";

export interface SimulateOptions extends CommonOptions {
  readonly games: number;
  readonly seed: string;
  readonly players?: number;
  readonly bot?: readonly BotName[];
  readonly option?: Readonly<Record<string, string>>;
  readonly playouts?: number;
  readonly limit: number;
  readonly audit: boolean;
  readonly saves: string;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly merge?: readonly string[];
  readonly against?: string;
  readonly againstSeed?: string;
  readonly out?: string;
}

/** Writes each failed game's save to a file, and replaces it by its path. A hash in the name keeps runs apart. */
async function writeSaves({ failures }: Tally, experiment: Experiment, folder: string): Promise<void> {
  for (const [at, failure] of failures.entries()) {
    const run = digestOf(JSON.stringify([experiment.fingerprint, { ...experiment.plan, games: 0 }])).slice(0, 6);
    const save = join(folder, fileName(`${experiment.subject.id}-${run}-${failure.seed}.json`));
    await writeWhole(save, JSON.stringify(failure.save));
    failures[at] = { ...failure, save };
  }
}

function progressBar(call: Call, games: number): SingleBar | undefined {
  if (!process.stderr.isTTY) return undefined;
  const format = {
    en: "{bar} {value}/{total} games, {eta_formatted} left",
    fr: "{bar} {value}/{total} parties, encore {eta_formatted}",
  };
  const look = { barCompleteChar: "█", barIncompleteChar: "░", clearOnComplete: true, linewrap: true };
  const bar = new SingleBar({ ...look, format: format[call.language], stream: process.stderr });
  bar.start(games, 0);
  return bar;
}

export async function runSimulation(call: Call, reference: string, options: SimulateOptions): Promise<Results> {
  const { against, shard, workers } = options;
  const settings = { ...options, options: options.option, lang: call.language };
  const prepared: Prepared[] = [await prepare(await call.pack(reference), settings)];
  const replays = [playCommand(reference, options.with)];
  if (against !== undefined) {
    const { plan } = (prepared[0] as Prepared).experiment;
    const theirs = { ...settings, players: plan.players, seed: options.againstSeed ?? options.seed };
    prepared.push(await prepare(await call.pack(against, { mods: [] }), theirs));
    replays.push(playCommand(against));
  }
  // The workers fill every core, so parallel garbage collection would only slow them down.
  setFlagsFromString("--no-parallel-scavenge");
  const bar = progressBar(call, gamesIn(shard, options.games) * prepared.length);
  const start = performance.now();
  const runs: SimulationRun[] = [];
  try {
    for (const each of prepared) {
      const onBatch = (batch: Tally): Promise<void> => {
        bar?.increment(batch.totals.get("games"));
        return writeSaves(batch, each.experiment, options.saves);
      };
      runs.push(await runGames(each, { shard, workers, onBatch }));
    }
  } finally {
    bar?.stop();
  }
  return { runs: runs as [SimulationRun, ...SimulationRun[]], replays, seconds: (performance.now() - start) / 1000 };
}
