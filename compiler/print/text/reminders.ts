// Finds the reminders of a text (its remarks in parentheses): which sentence each follows, and its language.
import { nodesOf } from "../../../grammar/nodes.ts";
import { isKnown } from "../../../grammar/parser/faults.ts";
import type { Reminder } from "../../../grammar/printer/text.ts";
import type { Block, Node, Span } from "../../../grammar/tree.ts";
import { type InEach, LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import type { Words } from "../../check/parse.ts";
import type { CheckedText } from "../../check/text.ts";
import type { Scalar } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { piecesOf } from "../../load/patches/joined.ts";
import { cardTexts } from "./card-text.ts";

export const NOT_PLAYED: InEach<string> = { en: "Reminder, not played", fr: "Rappel, sans effet en jeu" };

export interface TypedReminder extends Reminder {
  readonly span: Span;
  readonly language: LanguageCode;
}

/** The piece of a text that holds an offset. A patch may have added a piece in another language. */
function pieceAt(written: Scalar, offset: number): Scalar {
  let end = 0;
  const holds = ({ text }: Scalar): boolean => {
    end += text.length + 1;
    return offset < end;
  };
  return piecesOf(written).find(holds) ?? written;
}

/** A reminder is in its file's language, unless another language knows at least two more of the words on its line. */
function languageAt({ written, reminders = [] }: CheckedText, { start }: Span, { lexicons }: Words): LanguageCode {
  const { text } = written;
  const from = text.lastIndexOf("\n", start) + 1;
  const line = text.slice(from, `${text}\n`.indexOf("\n", start));
  const unknown = (code: LanguageCode): number =>
    lex(line, lexicons[code].language, from).filter(
      (word) =>
        !reminders.some((span) => span.start <= word.start && word.start < span.end) && !isKnown(word, lexicons[code]),
    ).length;
  const { language } = pieceAt(written, start).origin;
  return LANGUAGE_CODES.find((code) => unknown(code) < unknown(language) - 1) ?? language;
}

/** All the sentences of a block, nested ones included, in printed order. */
function sentencesIn({ lines }: Block<Node>): Node[] {
  return lines.flat().flatMap((node) => {
    const inner = nodesOf(node).find((each) => each.type === "block");
    return inner ? [node, ...sentencesIn(inner)] : [node];
  });
}

export function remindersOf(text: CheckedText, words: Words): TypedReminder[] {
  return (text.reminders ?? []).map((span) => ({
    span,
    text: text.written.text.slice(span.start, span.end),
    language: languageAt(text, span, words),
    after: sentencesIn(text.block).findLast((node) => (node.span?.start ?? 0) <= span.start),
  }));
}

/** Ends each reminder with a full stop, so that it cannot change how its neighbours parse when read again. */
export function remindersWithFullStop(text: CheckedText, words: Words): TypedReminder[] {
  return remindersOf(text, words).map((each) => ({ ...each, text: each.text.replace(/\.?\s*\)$/, ".)") }));
}

export function checkedTexts(pack: CheckedPack, card: CardDefinition): CheckedText[] {
  return cardTexts(card).map((prose) => checked(pack, prose));
}

export function nodesOfCard(pack: CheckedPack, card: CardDefinition): Node[] {
  return checkedTexts(pack, card).flatMap(({ block }) => nodesOf(block));
}

export function cardReminders(pack: CheckedPack, card: CardDefinition): TypedReminder[] {
  return checkedTexts(pack, card).flatMap((text) => remindersOf(text, pack));
}

/** The reminders that were typed in another language and have no translation. */
export function foreignReminders(texts: readonly CheckedText[], words: Words, language: LanguageCode): string[] {
  const hasOwn = ({ written }: CheckedText): boolean =>
    written.printed !== undefined || Boolean(written.translations?.some(({ origin }) => origin.language === language));
  const all = texts.flatMap((text) => (hasOwn(text) ? [] : remindersOf(text, words)));
  return [...new Set(all.filter((each) => each.language !== language).map(({ text }) => text))];
}
