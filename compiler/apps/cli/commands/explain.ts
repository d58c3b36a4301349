// `cartouche explain`: shows how a card's sentences were read.
import type { Command } from "commander";
import type { CheckedPack } from "../../../check/index.ts";
import type { Compilation } from "../../../compile.ts";
import { printable } from "../../../diagnostics/render.ts";
import { compileFolder } from "../../../host/disk.ts";
import { CommandError } from "../../../host/failures.ts";
import { cardNamed } from "../../../load/cards.ts";
import { cardText } from "../../../print/text/card-text.ts";
import { explainCard } from "../../../print/text/explain.ts";
import { plainSections } from "../../../print/text/plain-text.ts";
import { cardReminders } from "../../../print/text/reminders.ts";
import { Call, type CommonOptions } from "../call.ts";
import { isUnaffected } from "../card-errors.ts";
import { withCommonOptions } from "../command.ts";
import { cardOf, isPack } from "../lookup.ts";

/** A lone argument is a card of the pack in the current folder, unless it only names a pack. */
async function refuseLonePack(name: string): Promise<void> {
  if (!(await isPack(name))) return;
  const here = (await isPack(".")) ? (await compileFolder(".")).partial : undefined;
  if (here && cardNamed(here.definitions, name)) return;
  throw new CommandError({
    en: `Name the card to explain: “cartouche explain ${name} CARD”. “cartouche text ${name}” lists the cards.`,
    fr: `Nommez la carte à expliquer : « cartouche explain ${name} CARTE ». « cartouche text ${name} » en donne la liste.`,
  });
}

/** A card can be explained even if other cards have errors. */
function packFor(call: Call, compilation: Compilation, name: string): CheckedPack {
  const { pack, partial, diagnostics } = compilation;
  const card = partial && cardNamed(partial.definitions, name);
  if (pack || !card || !isUnaffected(partial, card, diagnostics)) return call.accept(compilation);
  call.tell({
    en: "Other cards or scenarios have errors. “cartouche check” shows them.",
    fr: "D'autres cartes ou scénarios ont des erreurs. « cartouche check » les montre.",
  });
  return partial;
}

export function register(program: Command): void {
  withCommonOptions(program.command("explain").description("show how a card's sentences were read"))
    .argument("<pack>", "the pack, which may be left out for the current folder")
    .argument("[card]", "the card's name or id")
    .action(async (first: string, second: string | undefined, options: CommonOptions) => {
      const [reference, name] = second === undefined ? [".", first] : [first, second];
      const call = new Call(options);
      if (second === undefined) await refuseLonePack(first);
      const pack = packFor(call, await compileFolder(reference, { mods: options.with ?? [] }), name);
      const language = call.languageOf(pack);
      const card = cardOf(pack, name);
      const text = cardText(pack, card, language);
      const [plain, reading] = [plainSections(text, language), explainCard(pack, card, language)];
      const reminders = cardReminders(pack, card).map(({ text, language }) => ({ text, language }));
      call.result({ id: card.id, name: text.name, text: plain, reading, reminders }, () =>
        [printable(text.name), plainSections(text, language, call.show), printable(reading)]
          .filter(Boolean)
          .join("\n\n"),
      );
    });
}
