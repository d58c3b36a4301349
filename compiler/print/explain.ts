// The output of `explain`: a card's sentences with every phrase in parentheses and every reference resolved.

import { nodesOf } from "../../grammar/nodes.ts";
import { plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Block, Node, Things, Variable } from "../../grammar/tree.ts";
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import type { CheckedPack } from "../check/index.ts";
import { heldBy } from "../check/parts.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { cardName, cardText } from "./card-text.ts";
import { labelled, plainSections } from "./plain-text.ts";
import { cardReminders, cardTexts, NOT_PLAYED } from "./reminders.ts";

const OTHER_THAN = { en: "not", fr: "pas" };
const ON_A_TIE = { en: "chosen on a tie", fr: "au choix en cas d'égalité" };

export function explainCard(pack: CheckedPack, card: CardDefinition, language: LanguageCode): string {
  const name = cardName(pack, card, language);
  const nodes = cardTexts(pack, card).flatMap(({ block }) => nodesOf(block as Block));
  const source = (variable: Variable): Variable => (variable.gathers ? source(variable.gathers.from) : variable);
  const used = new Set(
    nodes.flatMap((node) =>
      (node.type === "that" || node.type === "label") && node.variable ? source(node.variable) : [],
    ),
  );
  const picked = new Set(
    nodes.flatMap((node): (Node | undefined)[] => {
      if (node.type === "action") return node.args;
      return [
        node.type === "choose"
          ? node.things
          : node.type === "by"
            ? node.subject
            : node.type === "lasting"
              ? heldBy(node.rule)
              : undefined,
      ];
    }),
  );
  const numbers = new Map<Variable, number>();
  const mark = (variable: Variable | undefined): string | undefined => {
    if (!variable || !used.has(source(variable))) return undefined;
    if (!numbers.has(source(variable))) numbers.set(source(variable), numbers.size + 1);
    return `#${numbers.get(source(variable))}`;
  };
  for (const variable of used) mark(variable);
  const referent = (node: Things): string | undefined => {
    if (node.type === "this") return node.period ? undefined : name;
    return node.type === "that" || node.type === "label"
      ? mark(node.variable)
      : plainText(printPhrase(node, "things", pack.lexicons[language]) ?? []);
  };
  const explain = (node: Node): string | undefined => {
    if (node.type === "this" || node.type === "that" || node.type === "label")
      return referent(node) && ` [= ${referent(node)}]`;
    const than =
      node.type === "selection" ? node.description.qualifiers.find((each) => each.type === "other")?.than : undefined;
    const own =
      node.type === "selection" || node.type === "edge" || node.type === "pair"
        ? mark(node.variable)
        : node.type === "action"
          ? mark(node.gives)
          : undefined;
    const mayTie =
      node.type === "selection" &&
      picked.has(node) &&
      node.quantity === "the" &&
      node.description.qualifiers.some(({ type }) => type === "best");
    const notes = [
      own ?? [],
      mayTie ? ON_A_TIE[language] : [],
      than ? `${OTHER_THAN[language]} ${referent(than)}` : [],
    ].flat();
    return notes.length > 0 ? ` [${notes.join(", ")}]` : undefined;
  };
  const reminders = cardReminders(pack, card).map(({ text }) => labelled(NOT_PLAYED[language], text, language));
  return [plainSections(cardText(pack, card, language, { explain }), language), ...reminders]
    .filter(Boolean)
    .join("\n");
}
