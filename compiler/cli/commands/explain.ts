import type { Command } from "commander";

import { printable } from "../../diagnostics/render.ts";

import { cardText } from "../../print/card-text.ts";
import { explainCard } from "../../print/explain.ts";
import { plainSections } from "../../print/plain-text.ts";
import { Call, type CommonOptions } from "../call.ts";
import { withCommonOptions } from "../command.ts";
import { cardOf } from "../naming.ts";

export function register(program: Command): void {
  withCommonOptions(program.command("explain").description("show how a card's sentences were read"))
    .argument("<pack>", "the pack, which may be left out for the current folder")
    .argument("[card]", "the card's name or id")
    .action(async (first: string, second: string | undefined, options: CommonOptions) => {
      const [reference, name] = second === undefined ? [".", first] : [first, second];
      const call = new Call(options);
      const pack = await call.pack(reference);
      const language = call.languageOf(pack);
      const card = cardOf(pack, name);
      const text = cardText(pack, card, language);
      const [plain, reading] = [plainSections(text, language), explainCard(pack, card, language)];
      call.result({ id: card.id, name: text.name, text: plain, reading }, () =>
        printable([text.name, plain, reading].filter(Boolean).join("\n\n")),
      );
    });
}
