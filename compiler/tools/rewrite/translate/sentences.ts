// The texts of a pack, printed in another language and found by where they were written.
import { printText } from "../../../../grammar/printer/text.ts";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { textsOf } from "../../../check/passages.ts";
import { defaultsIn, defaultText } from "../../../check/stated-defaults.ts";
import type { Scalar } from "../../../load/data.ts";
import { remindersApart } from "../../../print/reminders.ts";
import { placeKey } from "./names.ts";

export function sentencesOf(pack: CheckedPack, to: LanguageCode): (written: Scalar) => string | undefined {
  const { definitions, vocabulary, scenarios } = pack;
  const lexicons = new Map<Scalar, CheckedPack["lexicons"]>();
  const bearers = new Map<Scalar, string>();
  for (const card of [...definitions.cards.values(), ...scenarios.flatMap(({ cards }) => cards)])
    for (const { written } of [card, ...card.faces].flatMap(textsOf)) bearers.set(written, card.kind);
  for (const { cards, given, steps, words } of scenarios) {
    const own = [...cards.flatMap((card) => [card, ...card.faces].flatMap(textsOf)), ...given];
    for (const { written } of [...own, ...steps.flatMap((step) => (step.type === "invalid" ? [] : step.prose))])
      lexicons.set(written, words.lexicons);
  }
  // A slot's description starts inside its wording, and is no value of its own.
  const texts = new Map(
    [...pack.texts.values()].flatMap((text) => (text.sort === "slot" ? [] : [[placeKey(text.written), text] as const])),
  );
  const defaults = new Map(defaultsIn(definitions).map((prose) => [placeKey(prose.written), prose]));
  return (typed) => {
    const text = texts.get(placeKey(typed));
    const stated = defaults.get(placeKey(typed));
    if (!text) return stated && defaultText(pack, stated, to);
    // Reminders are placed for the words that they were typed with.
    if (text.reminders && text.written.origin.language === to) return undefined;
    const { written, block, sort } = text;
    const lexicon = (lexicons.get(written) ?? pack.lexicons)[to];
    const bearer = { feminine: vocabulary.kinds.get(bearers.get(written) ?? "")?.noun[to].feminine };
    // A mod's sentences may have been checked at the end of its parent's text.
    const from = Math.max(0, -(written.within?.offset ?? 0));
    const lines = block.lines.filter(([first]) => (first?.span?.start ?? 0) >= from);
    const reminders = remindersApart({ ...text, block: { ...block, lines } }, pack).filter(
      ({ span }) => span.start >= from,
    );
    const printed = printText({ ...block, lines }, sort, lexicon, { bearer, reminders });
    // A condition that was typed as a clause, with no capital and no full stop, stays one.
    const isClause = reminders.length === 0 && lines.flat().length === 1 && /^\p{Ll}[^.\n]*$/u.test(typed.text.trim());
    const isName = (word: string): boolean =>
      [...lexicon.vocabulary.names.values()].some(({ noun }) => noun[to].singular.startsWith(word)) ||
      word.length === 1;
    return isClause
      ? printed
          .replace(/\.$/, "")
          .replace(/^[\p{L}']+/u, (word) => (isName(word) && word !== "A" ? word : word.toLowerCase()))
      : printed;
  };
}
