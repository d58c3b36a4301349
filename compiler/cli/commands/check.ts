import type { Command } from "commander";
import { renderDiagnostic } from "../../diagnostics/render.ts";
import { Call, type CommonOptions, Exit } from "../call.ts";
import { packCommand } from "../command.ts";
import { compileFolder } from "../disk.ts";

export function register(program: Command): void {
  packCommand(program, "check", "report every mistake in a pack").action(
    async (reference: string, options: CommonOptions) => {
      const call = new Call(options);
      const compilation = await compileFolder(reference, { mods: options.with ?? [] });
      const rendered = (): string[] =>
        compilation.diagnostics.map((diagnostic) => renderDiagnostic(diagnostic, call.language, call.paint));
      call.result(call.reportOf(compilation), () => [...rendered(), call.tallyOf(compilation)].join("\n\n"));
      if (!compilation.pack) throw new Exit(1);
    },
  );
}
