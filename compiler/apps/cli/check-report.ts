// What `check` prints after its messages: how the pack's texts were read, and all that its game can say.
import { printText } from "../../../grammar/printer/text.ts";
import { type InEach, LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { textsOf } from "../../check/passages.ts";
import { faultyTrees } from "../../check/refusals/model-cards.ts";
import type { CheckedText } from "../../check/text.ts";
import { positionOf, printable } from "../../diagnostics/render.ts";
import type { Scalar } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { piecesOf } from "../../load/patches/joined.ts";
import { cardName } from "../../print/text/card-text.ts";
import { isOutdated, isStandard } from "../../print/text/prose.ts";
import { listsOf } from "../../tools/words/lists.ts";
import type { Call } from "./call.ts";

/** Whether a text is of a pack that the command names, and not of a parent. */
export type IsOwn = (written: Scalar) => boolean;

export interface Reading {
  readonly card: string;
  readonly file: string;
  readonly line: number;
  /** The standard wording, in the language that the text was typed in. */
  readonly reading: string;
}

const WIDTH = 130;
const MOST_NAMED = 5;

const wordsOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");

function textsOfCard({ texts }: CheckedPack, card: CardDefinition): CheckedText[] {
  return [card, ...card.faces].flatMap(textsOf).flatMap(({ written }) => texts.get(written) ?? []);
}

/** The cards' accepted texts that have a `means`, or whose standard wording has other words than were typed. */
export function readingsOf(pack: CheckedPack, isOwn: IsOwn): Reading[] {
  return [...pack.definitions.cards.values()].flatMap((card) =>
    textsOfCard(pack, card).flatMap(({ written, block, sort }) => {
      if (!isOwn(written) || faultyTrees.has(block)) return [];
      const { language } = written.origin;
      const reading = printText(block, sort, pack.lexicons[language]).replace(/\s*\n\s*/g, " ");
      if (!written.printed && wordsOf(reading) === wordsOf(written.text)) return [];
      return { card: cardName(pack, card, language), file: written.file.path, line: positionOf(written).line, reading };
    }),
  );
}

export function readingLines({ language, paint }: Call, readings: readonly Reading[]): string {
  const title = {
    en: "These accepted texts are played as follows, and the others exactly as they are worded. See that each is what you meant:",
    fr: "Ces textes acceptés se jouent comme suit, et les autres tels qu'ils sont écrits. Vérifiez que c'est bien leur sens :",
  }[language];
  const colon = { en: ":", fr: " :" }[language];
  const lines = readings.map(
    ({ card, file, line, reading }) =>
      `  ${paint("dim", printable(`${file}:${line}`))} ${printable(`${card}${colon} ${reading}`)}`,
  );
  return lines.length > 0 ? [title, ...lines].join("\n") : "";
}

function wrapped(items: readonly string[]): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + item.length < WIDTH) lines[lines.length - 1] = `${last}  ·  ${item}`;
    else lines.push(`  ${item}`);
  }
  return lines;
}

/** In each language that the pack's own texts are in, or else in that of the messages. */
export function wordLists({ language, paint }: Call, pack: CheckedPack, isOwn: IsOwn): string[] {
  const typed = new Set([...pack.texts.keys()].filter(isOwn).map(({ origin }) => origin.language));
  return (typed.size > 0 ? [...typed] : [language]).map((code) =>
    listsOf(pack, code)
      .flatMap(({ title, items }) => [paint("bold", `${title[language]} (${code})`), ...wrapped(items).map(printable)])
      .join("\n"),
  );
}

export function countMeanings({ texts }: CheckedPack, isOwn: IsOwn): number {
  return [...texts.keys()].flatMap(piecesOf).filter((piece) => piece.printed && isOwn(piece)).length;
}

/** Names the cards that no longer print as they were typed, since a mod has renamed one of their words. */
export function renamingNote(pack: CheckedPack): InEach<string> | undefined {
  const isReworded = (text: CheckedText): boolean =>
    piecesOf(text.written).some((_, index) => LANGUAGE_CODES.some((code) => isOutdated(pack, text, index, code)));
  const cards = [...pack.definitions.cards.values()].filter((card) => textsOfCard(pack, card).some(isReworded));
  if (cards.length === 0 || isStandard(pack)) return undefined;
  const names = (code: LanguageCode): string =>
    printable(
      cards
        .slice(0, MOST_NAMED)
        .map((card) => cardName(pack, card, code))
        .join(", "),
    ) + (cards.length > MOST_NAMED ? `… (${cards.length})` : "");
  return {
    en: `Some texts use a word that a mod has renamed, so they print in the standard wording: ${names("en")}. A patch can give them other words.`,
    fr: `Des textes emploient un mot qu'un mod a renommé, et s'impriment donc dans la formulation standard : ${names("fr")}. Une retouche peut leur donner d'autres mots.`,
  };
}
