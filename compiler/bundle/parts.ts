// The cards of a large pack are built in parts, so that a rebuild can keep those that an edit has left alone.

import { contentOf } from "../load/cache.ts";
import { entriesOf } from "../load/data.ts";
import type { CardDefinition, Definitions } from "../load/definitions.ts";
import type { PartSummary } from "../lower/index.ts";
import type { CardRecord } from "../print/text/card-records.ts";

const CARDS_IN_A_PART = 50;
/** Up to this many cards, most of a build is spent on the rest of the pack. */
const CARDS_WITHOUT_PARTS = 300;

export interface BuiltPart {
  readonly typescript: string;
  readonly javascript: string;
  readonly summary: PartSummary;
  readonly records: readonly CardRecord[];
}

/** The parts of the pack being built, by their index. */
export interface BuildCache {
  recall(index: number): BuiltPart | undefined;
  keep(index: number, part: BuiltPart): void;
}

/** A small pack has none. */
export function partsOf({ cards }: Definitions): CardDefinition[][] {
  const all = cards.size > CARDS_WITHOUT_PARTS ? [...cards.values()] : [];
  return Array.from({ length: Math.ceil(all.length / CARDS_IN_A_PART) }, (_, index) =>
    all.slice(index * CARDS_IN_A_PART, (index + 1) * CARDS_IN_A_PART),
  );
}

/** The sections that mean nothing to the cards of other sections. */
const APART = ["cards", "scenarios"];

/** All that a card's sentences may depend on besides the card: the rest of every layer, and the name of every card. */
export function surroundingsOf({ id, layers, glossary, board, cards }: Definitions): string {
  return contentOf([
    id,
    layers.map(({ id, language, sees, documents }) => [
      [id, language, sees],
      documents.flatMap(entriesOf).filter(({ name }) => !APART.includes(name)),
    ]),
    glossary.entries,
    board?.sites.map(({ name, card }) => [name, card]),
    [...cards.values()].map(({ id, kind, written, draft }) => [id, kind, written, draft]),
  ]);
}

export function contentOfCards(cards: readonly CardDefinition[]): string {
  return contentOf(cards);
}
