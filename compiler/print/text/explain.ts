// The output of `explain`: a card's sentences with every phrase in parentheses and every reference resolved.

import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Node, Things, Variable } from "../../../grammar/tree.ts";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { heldBy } from "../../check/parts.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { cardName, cardText } from "./card-text.ts";
import { labelled, plainSections } from "./plain-text.ts";
import { cardReminders, NOT_PLAYED, nodesOfCard } from "./reminders.ts";

const OTHER_THAN = { en: "not", fr: "pas" };
const ON_A_TIE = { en: "chosen on a tie", fr: "au choix en cas d'égalité" };

/** The things that a player picks for a node, and so may have to break a tie among. */
function pickedBy(node: Node): readonly (Node | undefined)[] {
  if (node.type === "action") return node.args;
  if (node.type === "choose") return [node.things];
  if (node.type === "by") return [node.subject];
  return node.type === "lasting" ? [heldBy(node.rule)] : [];
}

/** The variable that a node introduces, for a later "that card" to refer to. */
function boundBy(node: Node): Variable | undefined {
  if (node.type === "selection" || node.type === "edge" || node.type === "pair") return node.variable;
  return node.type === "action" ? node.gives : undefined;
}

export function explainCard(pack: CheckedPack, card: CardDefinition, language: LanguageCode): string {
  const name = cardName(pack, card, language);
  const nodes = nodesOfCard(pack, card);
  const source = (variable: Variable): Variable => (variable.gathers ? source(variable.gathers.from) : variable);
  const used = new Set(
    nodes.flatMap((node) =>
      (node.type === "that" || node.type === "label") && node.variable ? source(node.variable) : [],
    ),
  );
  const picked = new Set(nodes.flatMap(pickedBy));
  const mark = (variable: Variable | undefined): string | undefined =>
    variable && used.has(source(variable)) ? `#${[...used].indexOf(source(variable)) + 1}` : undefined;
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
    const mayTie =
      node.type === "selection" &&
      picked.has(node) &&
      node.quantity === "the" &&
      node.description.qualifiers.some(({ type }) => type === "best");
    const notes = [
      mark(boundBy(node)) ?? [],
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
