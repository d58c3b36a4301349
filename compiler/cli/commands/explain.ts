import type { Command } from "commander";
import { nearWords } from "../../../grammar/parser/faults.ts";
import { printable } from "../../diagnostics/render.ts";
import { cardNamed } from "../../load/cards.ts";
import { cardText, plainSections } from "../../print/card-text.ts";
import { explainCard } from "../../print/explain.ts";
import { Call, type CommonOptions } from "../call.ts";
import { withCommonOptions } from "../command.ts";
import { CommandError } from "../failures.ts";

export function register(program: Command): void {
  withCommonOptions(program.command("explain").description("show how a card's sentences were read"))
    .argument("<pack>", "the pack, which may be left out for the current folder")
    .argument("[card]", "the card's name or id")
    .action(async (first: string, second: string | undefined, options: CommonOptions) => {
      const [reference, name] = second === undefined ? [".", first] : [first, second];
      const call = new Call(options);
      const pack = await call.pack(reference);
      const language = call.languageOf(pack);
      const card = cardNamed(pack.definitions, name);
      if (!card) {
        const [near] = nearWords(
          name,
          [...pack.vocabulary.names.values()].flatMap(({ noun }) =>
            Object.values(noun).map(({ singular }) => singular),
          ),
        );
        throw new CommandError({
          en: `The pack has no card “${name}”. ${near ? `Did you mean “${near}”?` : "`cartouche text` lists its cards."}`,
          fr: `Le pack n'a pas de carte « ${name} ». ${near ? `Vouliez-vous dire « ${near} » ?` : "`cartouche text` donne la liste de ses cartes."}`,
        });
      }
      const text = cardText(pack, card, language);
      const [plain, reading] = [plainSections(text, language), explainCard(pack, card, language)];
      call.result({ id: card.id, name: text.name, text: plain, reading }, () =>
        printable([text.name, plain, reading].filter(Boolean).join("\n\n")),
      );
    });
}
