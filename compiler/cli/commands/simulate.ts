import { join } from "node:path";
import type { Command } from "commander";
import type { BotName } from "../../../runtime/bots/index.ts";
import { simulate } from "../../../runtime/simulation/index.ts";
import { DEFAULTS } from "../../../runtime/simulation/plan.ts";
import { instantiate } from "../../build.ts";
import { reportText } from "../../playtest/terminal.ts";
import { Wording } from "../../playtest/wording.ts";
import { Call, type CommonOptions, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { writeWhole } from "../disk.ts";
import { botList, wholeNumber, withGameOptions } from "../game-options.ts";

interface Options extends CommonOptions {
  readonly games: number;
  readonly seed: string;
  readonly players?: number;
  readonly bot?: readonly BotName[];
  readonly option?: Readonly<Record<string, string>>;
  readonly playouts?: number;
  readonly limit: number;
  readonly audit: boolean;
  readonly saves: string;
}

export function register(program: Command): void {
  withGameOptions(packCommand(program, "simulate", "have bots play whole games, and report on each card"))
    .option("--games <count>", "how many games to play", wholeNumber, DEFAULTS.games)
    .option("--seed <seed>", "the same seed gives the same games", DEFAULTS.seed)
    .option("--players <count>", "how many seats to fill", wholeNumber)
    .option("--bot <names>", "random, goals or search; several, with commas, take the seats in turn", botList)
    .option("--limit <count>", "a game with more decisions than this has stalled", wholeNumber, DEFAULTS.limit)
    .option("--no-audit", "do not check the invariants and the cards after every move")
    .option("--saves <folder>", "where to write the save of each game that fails", join(".cartouche", "saves"))
    .action(async (reference: string, options: Options) => {
      const call = new Call(options);
      const { pack } = await instantiate(await call.pack(reference));
      const start = performance.now();
      const played = simulate(pack, { ...options, options: options.option, lang: call.language });
      const seconds = (performance.now() - start) / 1000;
      const failures = [];
      for (const failure of played.failures) {
        const save = join(options.saves, `${pack.id}-${failure.seed}.json`.replace(/[^\p{L}\d.-]/gu, "_"));
        await writeWhole(save, JSON.stringify(failure.save));
        failures.push({ ...failure, save });
      }
      const report = { ...played, seconds, failures };
      const words = new Wording(call.language);
      const text = reportText({ words, paint: call.paint }, report, `cartouche play ${reference}`);
      call.result(report, () => `${text}\n\n${words.say("speed", report.decisions, words.number(seconds, 1))}`);
      if (failures.length > 0) throw new Exit(1);
    });
}
