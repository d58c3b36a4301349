// Shares out a simulation's games among worker threads, in batches.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { addTally, emptyTally, type Tally } from "../../../runtime/simulation/tally.ts";
import { PACKAGE_ROOT } from "../disk.ts";
import type { WorkerData } from "./worker.ts";

/** The `index`th of `count` parts, from 1. It holds every `count`th game. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

export interface PoolSettings {
  /** It defaults to the number of cores. */
  readonly workers?: number | undefined;
  readonly shard?: Shard | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Sees each batch of games before it is added to the others. */
  onBatch?(batch: Tally): void | Promise<void>;
}

const WHOLE: Shard = { index: 1, count: 1 };
/** Long enough to hide the cost of a message, short enough for a lively progress bar and an even finish. */
const BATCH_MILLISECONDS = 150;
/** A worker has its next batch waiting, so it never idles while the main thread adds up the last one. */
const BATCHES_IN_HAND = 2;
/** Games make much short-lived garbage, and a large young generation avoids most collections. */
const NURSERY_MEGABYTES = 64;

export function gamesIn({ index, count }: Shard = WHOLE, games: number): number {
  return Math.floor((games - index) / count) + 1;
}

export async function playOnWorkers(workerData: WorkerData, settings: PoolSettings): Promise<Tally> {
  const { shard = WHOLE, signal } = settings;
  const total = gamesIn(shard, workerData.plan.games);
  const workers = Math.min(settings.workers ?? availableParallelism(), total);
  const tally = emptyTally();
  if (total === 0) return tally;
  const { Piscina } = await import("piscina");
  const pool = new Piscina<readonly number[], Tally>({
    filename: pathToFileURL(join(PACKAGE_ROOT, "dist", "simulation-worker.js")).href,
    workerData,
    minThreads: workers,
    maxThreads: workers,
    concurrentTasksPerWorker: total > workers * 100 ? BATCHES_IN_HAND : 1,
    resourceLimits: { maxYoungGenerationSizeMb: NURSERY_MEGABYTES },
  });
  const lanes = workers * pool.options.concurrentTasksPerWorker;
  let dealt = 0;
  const feed = async (): Promise<void> => {
    for (let size = 1; dealt < total; ) {
      signal?.throwIfAborted();
      const length = Math.min(size, Math.ceil((total - dealt) / lanes / 2));
      const games = Array.from({ length }, (_, offset) => shard.index + (dealt + offset) * shard.count);
      dealt += length;
      const start = performance.now();
      const batch = await pool.run(games);
      if (performance.now() - start < BATCH_MILLISECONDS) size *= 2;
      await settings.onBatch?.(batch);
      addTally(tally, batch);
    }
  };
  const stop = (): void => void pool.destroy();
  signal?.addEventListener("abort", stop);
  try {
    await Promise.all(Array.from({ length: lanes }, feed));
    return tally;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener("abort", stop);
    await pool.destroy();
  }
}
