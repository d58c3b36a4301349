// `cartouche simulate`: has bots play many games, or merges shards, and writes the report.
import { extname } from "node:path";
import { type Command, Option } from "commander";
import { compareReports } from "../../../../runtime/simulation/compare.ts";
import { DEFAULTS } from "../../../../runtime/simulation/plan.ts";
import { type Report, reportOf } from "../../../../runtime/simulation/report.ts";
import { CommandError } from "../../../host/failures.ts";
import { writeWhole } from "../../../host/writing.ts";
import { reportHtml } from "../../../tools/playtest/html.ts";
import { comparisonText, reportText } from "../../../tools/playtest/terminal.ts";
import { ReportWording } from "../../../tools/playtest/wording.ts";
import { Call, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { botList, playerCount, SAVES, wholeNumber, withGameOptions } from "../game-options.ts";
import { runSimulation, type SimulateOptions } from "../simulation/run.ts";
import { mergeShards, parseShard, type Results, withChecksum } from "../simulation/shards.ts";

const SETTINGS = "games seed players bot option playouts limit audit saves workers shard against againstSeed with";

function checkCall({ out, against, againstSeed }: SimulateOptions): void {
  if (out !== undefined && ![".html", ".json"].includes(extname(out).toLowerCase())) {
    throw new CommandError({
      en: `--out takes a file whose name ends in .html or .json, not “${out}”.`,
      fr: `--out attend un fichier dont le nom finit par .html ou .json, et non « ${out} ».`,
    });
  }
  if (againstSeed !== undefined && against === undefined) {
    throw new CommandError({
      en: "--against-seed needs --against, to name the other pack.",
      fr: "--against-seed demande --against, qui nomme l'autre pack.",
    });
  }
}

async function present(call: Call, results: Results, { out, shard }: SimulateOptions): Promise<void> {
  const { runs, replays, seconds } = results;
  const reports = runs.map(({ subject, plan, tally }) => reportOf(subject, plan, tally, call.language));
  const [ours, theirs] = reports as [Report, Report?];
  const against = theirs && { report: theirs, changes: compareReports(ours, theirs) };
  const json = { ...ours, seconds, ...(against && { against }), ...(shard && withChecksum({ ...results, shard })) };
  const formatter = { words: new ReportWording(call.language), paint: call.paint };
  const decisions = reports.reduce((sum, report) => sum + report.decisions, 0);
  const text = (): string[] => [
    reportText(formatter, ours, replays[0] ?? "", new Set(runs[0]?.subject.modded)),
    ...(against ? [comparisonText(formatter, against, replays[1] ?? "")] : []),
    formatter.words.say("speed", decisions, formatter.words.number(seconds, 1)),
  ];
  call.result(json, () => text().join("\n\n"));
  if (out !== undefined) {
    const isPage = extname(out).toLowerCase() === ".html";
    await writeWhole(
      out,
      isPage ? reportHtml(ours, call.language, against) : `${JSON.stringify(json, undefined, 2)}\n`,
    );
    call.tell({ en: `The report is in ${out}.`, fr: `Le rapport est dans ${out}.` });
  }
  if (reports.some(({ failures }) => failures.length > 0)) throw new Exit(1);
}

export function register(program: Command): void {
  withGameOptions(packCommand(program, "simulate", "have bots play whole games, and report on each card"))
    .option("--games <count>", "how many games to play", wholeNumber, DEFAULTS.games)
    .option("--seed <seed>", "the same seed gives the same games", DEFAULTS.seed)
    .option("--players <count>", "how many seats to fill", playerCount)
    .option("--bot <names>", "random, goals or search; several, with commas, take the seats in turn", botList)
    .option("--against <pack>", "compare with another version, without the mods, on the same seeds")
    .option("--against-seed <seed>", "give that version other seeds")
    .option("--out <file>", "also write the report, as .html or .json")
    .option("--limit <count>", "a game with more decisions than this has stalled", wholeNumber, DEFAULTS.limit)
    .option("--no-audit", "do not check the invariants and the cards after every move")
    .option("--saves <folder>", "where to write the save of each game that fails", SAVES)
    .option("--workers <count>", "how many threads to use (default: one for each core)", wholeNumber)
    .addOption(
      new Option("--shard <i/n>", "play one part of the games, and write it as JSON")
        .argParser(parseShard)
        .implies({ json: true }),
    )
    .addOption(new Option("--merge <files...>", "report on the parts of a sharded run").conflicts(SETTINGS.split(" ")))
    .action(async (reference: string, options: SimulateOptions) => {
      const call = new Call(options);
      checkCall(options);
      const results = options.merge ? await mergeShards(options.merge) : await runSimulation(call, reference, options);
      await present(call, results, options);
    });
}
