// The studio's `print` and `simulate` requests. Their files are kept in memory for the browser to download.
import { randomUUID } from "node:crypto";
import { isBotName } from "../../../../runtime/bots/index.ts";
import { CommandError } from "../../../host/failures.ts";
import { printPack } from "../../../host/printing.ts";
import { problemOf } from "../preview.ts";
import type { Output } from "../protocol.ts";
import { REFUSALS } from "../refusals.ts";
import type { Handlers, Studio } from "../studio.ts";

const MOST_KEPT = 8;

function offer({ outputs }: Studio, name: string, content: string | Uint8Array): Pick<Output, "url" | "name"> {
  const token = randomUUID();
  outputs.set(token, { name, content });
  for (const old of [...outputs.keys()].slice(0, -MOST_KEPT)) outputs.delete(old);
  return { name, url: `/outputs/${token}/${encodeURIComponent(name)}` };
}

export const OUTPUT_HANDLERS: Handlers<"print" | "simulate"> = {
  async print({ as, paper, own, duplex, language: printed }, { studio, language }) {
    const pack = await studio.enqueue(() => studio.workspace.validPack());
    const { id } = pack.definitions;
    const job = {
      as,
      paper,
      language: printed,
      packs: own ? [id] : undefined,
      duplex: duplex && as === "cards" ? ("long" as const) : undefined,
    };
    const { files, diagnostics, pages } = await printPack(pack, job);
    const [file] = files;
    if (!file) throw new CommandError(REFUSALS.nothingToPrint);
    return {
      ...offer(studio, `${id}-${file.name}`, await file.content()),
      pages,
      problems: diagnostics.map((each) => problemOf(each, language)),
    };
  },

  async simulate({ games, players, bot }, { studio, language, signal }) {
    const pack = await studio.enqueue(() => studio.workspace.validPack());
    const [{ simulatePack }, { reportHtml }] = await Promise.all([
      import("../../../host/simulation/run.ts"),
      import("../../../tools/playtest/html.ts"),
    ]);
    const onProgress = (done: number, total: number): void => studio.notify({ type: "progress", done, total });
    const report = await simulatePack(pack, {
      games,
      players,
      bot: isBotName(bot) ? bot : "random",
      lang: language,
      signal,
      onProgress,
    });
    return { ...offer(studio, `${pack.definitions.id}-simulation.html`, reportHtml(report, language)), problems: [] };
  },
};
