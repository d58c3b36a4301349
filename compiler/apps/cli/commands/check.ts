import { sep } from "node:path";
import type { Command } from "commander";
import { cardsInFreeWords } from "../../../check/wording/own-words.ts";
import { type Compilation, compile } from "../../../compile.ts";
import type { Diagnostic } from "../../../diagnostics/diagnostic.ts";
import { isFixable, printable, renderDiagnostics, wordDiagnostic } from "../../../diagnostics/render.ts";
import { diskHost, locatePack } from "../../../host/disk.ts";
import { Snapshot } from "../../../host/snapshot.ts";
import type { CardDefinition } from "../../../load/definitions.ts";
import type { PackHost } from "../../../load/layers.ts";
import { Call, type CommonOptions, counted, Exit } from "../call.ts";
import { packCommand } from "../command.ts";

interface Checked {
  readonly compilation: Compilation;
  readonly fixed?: readonly Diagnostic[];
}

/** Only the packs named in the call are fixed, and never an installed one. */
async function check(reference: string, options: CommonOptions & { fix?: boolean }): Promise<Checked> {
  const [folder, mods] = [await locatePack(reference), await Promise.all((options.with ?? []).map(locatePack))];
  const compileWith = (host: PackHost): Promise<Compilation> => compile(folder, host, { mods });
  if (!options.fix) return { compilation: await compileWith(diskHost) };
  const { fixFolders } = await import("../../../tools/rewrite/fixes.ts");
  const own = [folder, ...mods].filter((each) => !each.split(sep).includes("node_modules"));
  const snapshot = new Snapshot();
  const { compilation, files, fixed } = await fixFolders(own, snapshot, compileWith);
  await snapshot.rewrite(files);
  return { compilation, fixed };
}

function fixedLine(call: Call, diagnostic: Diagnostic): string {
  const { file, line, column, message } = wordDiagnostic(diagnostic, call.language);
  const label = call.paint("green", { en: "fixed", fr: "corrigé" }[call.language]);
  const text = diagnostic.fix?.text.trim() ?? "";
  const now = text === "" || text.includes("\n") ? "" : ` → ${text}`;
  return `${printable(file)}:${line}:${column} ${label} ${printable(message + now)}`;
}

/** A text that is accepted may still have been misread, above all one that was just reworded. */
function pointerOf({ language }: Call, { pack, diagnostics }: Compilation): string {
  const isOwn = ({ written }: CardDefinition): boolean => written.origin.pack === pack?.definitions.id;
  const isReworded = pack ? cardsInFreeWords(pack.definitions).some(isOwn) : diagnostics.some(({ advice }) => advice);
  const pointer = {
    en: "Once a card is accepted, “cartouche explain PACK CARD” shows how it was read, and “cartouche try PACK CARD” plays it.",
    fr: "Une fois une carte acceptée, « cartouche explain PACK CARTE » montre comment elle est lue, et « cartouche try PACK CARTE » la joue.",
  };
  return isReworded ? pointer[language] : "";
}

function summaryOf(call: Call, { compilation, fixed }: Checked): string {
  const fixable = fixed ? 0 : compilation.diagnostics.filter(isFixable).length;
  const drafts = [...(compilation.pack?.definitions.cards.values() ?? [])].filter(({ draft }) => draft).length;
  const inFreeWords = compilation.pack ? cardsInFreeWords(compilation.pack.definitions).length : 0;
  const advice = {
    en: `“cartouche check --fix” can fix ${fixable} of them.`,
    fr: `« cartouche check --fix » peut en corriger ${fixable}.`,
  };
  const notes = [
    drafts > 0 && counted(drafts, { en: "draft(s) left unchecked.", fr: "brouillon(s) non vérifié(s)." }),
    inFreeWords > 0 &&
      counted(inFreeWords, {
        en: "card(s) in free words, with “means”.",
        fr: "carte(s) en mots libres, avec « signifie ».",
      }),
    fixed && counted(fixed.length, { en: "correction(s) made.", fr: "correction(s) faite(s)." }),
    fixable > 0 && advice,
  ];
  return [call.tallyOf(compilation), ...notes.flatMap((note) => (note ? note[call.language] : []))].join(" ");
}

export function register(program: Command): void {
  packCommand(program, "check", "report every mistake in a pack")
    .option("--fix", "fix the mistakes that have one sure fix")
    .action(async (reference: string, options: CommonOptions & { fix?: boolean }) => {
      const call = new Call(options);
      const checked = await check(reference, options);
      const { compilation, fixed } = checked;
      call.adopt(compilation);
      const json = options.json && {
        ...call.reportOf(compilation),
        fixed: fixed?.map((each) => wordDiagnostic(each, call.language)),
      };
      call.result(json, () =>
        [
          (fixed ?? []).map((diagnostic) => fixedLine(call, diagnostic)).join("\n"),
          ...renderDiagnostics(compilation.diagnostics, call.language, call.paint),
          pointerOf(call, compilation),
          summaryOf(call, checked),
        ]
          .filter(Boolean)
          .join("\n\n"),
      );
      if (!compilation.pack) throw new Exit(1);
    });
}
