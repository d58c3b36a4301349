// `cartouche translate`: writes a copy of a pack in another language, and lists what is left to translate by hand.
import { join } from "node:path";
import { type Command, Option } from "commander";
import { LANGUAGE_CODES, type LanguageCode } from "../../../../grammar/vocabulary.ts";
import { printable } from "../../../diagnostics/render.ts";
import { locatePack } from "../../../host/disk.ts";
import { CommandError } from "../../../host/failures.ts";
import { createFolder, refuseInside, refuseUnlessEmpty } from "../../../host/folders.ts";
import { Call, type CommonOptions, counted, FILES, REMINDERS_LEFT } from "../call.ts";
import { packCommand } from "../command.ts";

export function register(program: Command): void {
  packCommand(program, "translate", "rewrite a pack in another language, comments kept")
    .addOption(
      new Option("--to <language>", "the language to write it in").choices(LANGUAGE_CODES).makeOptionMandatory(),
    )
    .requiredOption("--out <folder>", "a new or empty folder, outside the pack")
    .action(async (reference: string, options: CommonOptions & { to: LanguageCode; out: string }) => {
      const call = new Call(options);
      const { to, out } = options;
      if (options.with)
        throw new CommandError({
          en: "One pack is translated at a time. Leave out --with, and translate each mod by itself.",
          fr: "Un seul pack se traduit à la fois. Retirez --with, et traduisez chaque mod à part.",
        });
      const folder = await locatePack(reference);
      refuseInside(folder, out);
      refuseUnlessEmpty(out);
      const { translateFolder } = await import("../../../host/translation.ts");
      const { files, left, changed, reminders } = await translateFolder(folder, await call.pack(reference), to, out);
      await createFolder(out, files);
      const untranslated = left.map(({ key }) => key);
      const lead = {
        en: "Left as they were, with no translation of their own under “words”",
        fr: "Laissés tels quels, faute d'une traduction à eux sous « mots »",
      };
      const reread = {
        en: "Read these cards again, since they no longer print exactly the same",
        fr: "Relisez ces cartes, qui ne s'impriment plus tout à fait pareil",
      };
      call.tellList(lead, untranslated);
      call.tellList(REMINDERS_LEFT, reminders);
      call.tellList(reread, changed);
      const paths = [...files.keys()].map((name) => join(out, name));
      const json = { ok: true, files: paths, untranslated, changed, reminders };
      call.result(json, () => `${printable(out)}: ${counted(files.size, FILES)[call.language]}`);
    });
}
