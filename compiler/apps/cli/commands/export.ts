// `cartouche export`: writes a pack's cards as a CSV, TSV or Excel file.
import { type Command, Option } from "commander";
import { printable } from "../../../diagnostics/render.ts";
import { CommandError } from "../../../host/failures.ts";
import { refuseInside } from "../../../host/folders.ts";
import { writeExport } from "../../../host/overwrite-guard.ts";
import { checkedTexts, foreignReminders } from "../../../print/text/reminders.ts";
import { cardRows, csvOf } from "../../../tools/rewrite/export.ts";
import { workbookOf } from "../../../tools/rewrite/workbook.ts";
import { CARDS, Call, type CommonOptions, counted, REMINDERS_LEFT } from "../call.ts";
import { packCommand } from "../command.ts";

interface ExportOptions extends CommonOptions {
  readonly out: string;
  readonly separator: string;
  readonly inherited?: boolean;
  readonly force?: boolean;
}

export function register(program: Command): void {
  packCommand(program, "export", "write a pack's cards as a spreadsheet that reads back the same")
    .requiredOption("--out <file>", "a .csv, .tsv or .xlsx file, outside the pack")
    .addOption(
      new Option("--separator <sign>", "what separates the cells of a .csv file").choices([",", ";"]).default(","),
    )
    .option("--inherited", "also the cards of the packs that it extends")
    .option("--force", "replace the file even if a pack reads it")
    .action(async (reference: string, options: ExportOptions) => {
      const call = new Call(options);
      const { out, separator, inherited, lang } = options;
      const format = /\.(csv|tsv|xlsx)$/i.exec(out)?.[1]?.toLowerCase();
      if (!format)
        throw new CommandError({
          en: `“${out}” must end in .csv, .tsv or .xlsx.`,
          fr: `« ${out} » doit finir par .csv, .tsv ou .xlsx.`,
        });
      const pack = await call.pack(reference);
      const { id, layers, cards } = pack.definitions;
      for (const { folder } of layers) refuseInside(folder, out);
      const parents = layers.find((layer) => layer.id === id)?.sees;
      const own = [...cards.values()].filter(
        ({ written: { origin } }) => inherited || origin.pack === id || !parents?.has(origin.pack),
      );
      const rows = cardRows(pack, own, lang);
      const name = { en: "Cards", fr: "Cartes" }[call.languageOf(pack)];
      await writeExport(
        out,
        format === "xlsx" ? workbookOf([{ name, rows }]) : csvOf(rows, format === "tsv" ? "\t" : separator),
        options.force === true,
      );
      const texts = own.flatMap((card) => checkedTexts(pack, card));
      if (lang) call.tellList(REMINDERS_LEFT, foreignReminders(texts, pack, lang));
      const others = cards.size - own.length;
      if (others > 0)
        call.tell({
          en: `Inherited cards left out: ${others}. --inherited adds them.`,
          fr: `Cartes héritées laissées de côté : ${others}. --inherited les ajoute.`,
        });
      const tally = counted(own.length, CARDS)[call.language];
      call.result({ ok: true, file: out, cards: own.length }, () => `${printable(out)}: ${tally}`);
    });
}
