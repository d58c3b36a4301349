import type { Command } from "commander";
import type { Outcome } from "../../../runtime/scenarios/scenario.ts";
import { testPack } from "../../build.ts";
import { printable } from "../../diagnostics/render.ts";
import { Call, type CommonOptions, counted, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { CommandError } from "../failures.ts";

function lineOf({ paint }: Call, { name, ok, message }: Outcome): string {
  return ok
    ? `${paint("green", "✓")} ${printable(name)}`
    : `${paint("red", "✗")} ${printable(`${name}\n${message.replace(/^/gm, "    ")}`)}`;
}

export function register(program: Command): void {
  packCommand(program, "test", "run a pack's scenarios")
    .option("--filter <text>", "only those whose name or a tag holds this")
    .option("--inherited", "also run the scenarios of the packs that it extends")
    .action(async (reference: string, options: CommonOptions & { filter?: string; inherited?: boolean }) => {
      const call = new Call(options);
      const { filter, inherited } = options;
      const pack = await call.pack(reference, { inherited }, { passed: 0, failed: 0, scenarios: [] });
      const scenarios = await testPack(pack, { filter, language: call.language });
      if (filter && scenarios.length === 0) {
        throw new CommandError({
          en: `No scenario has “${filter}” in its name or its tags.`,
          fr: `Aucun scénario n'a « ${filter} » dans son nom ou ses étiquettes.`,
        });
      }
      const failed = scenarios.filter(({ ok }) => !ok).length;
      const passed = scenarios.length - failed;
      const tally = [counted(passed, "passed", "réussi(s)"), counted(failed, "failed", "en échec")]
        .map((part) => part[call.language])
        .join(", ");
      call.result({ passed, failed, scenarios }, () =>
        [...scenarios.map((outcome) => lineOf(call, outcome)), `${tally}.`].join("\n"),
      );
      if (failed > 0) throw new Exit(1);
    });
}
