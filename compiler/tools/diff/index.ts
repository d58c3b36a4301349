// `diff`: compares two checked packs by what they print and what they mean, and not by their files.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { wordOf } from "../../load/data.ts";
import type { CardDefinition } from "../../load/definitions.ts";
import { type CardRecord, cardRecords } from "../../print/text/card-records.ts";
import { cardText, cardTexts, faceName, headingOf } from "../../print/text/card-text.ts";
import { labelled, statLabels } from "../../print/text/plain-text.ts";
import { changedAlone, isFree, meaningsOf } from "./meanings.ts";
import { type Article, articlesOf } from "./rulebook.ts";

export interface Changes<T> {
  readonly added: readonly T[];
  readonly removed: readonly T[];
  readonly changed: readonly {
    readonly id: string;
    readonly name: string;
    readonly before: T;
    readonly after: T;
    /** Set when free words have changed and their meaning has not, or the reverse. */
    readonly alone?: "words" | "meaning" | undefined;
  }[];
}

export interface ComparedCard extends CardRecord, Article {
  /** Its kind, copies, values and marks, on one line. */
  readonly summary: string;
}

export interface PackDiff extends Changes<ComparedCard> {
  /** Verbs, keywords, terms, kinds, zones, the board and the flow. */
  readonly rules: Changes<Article>;
}

/** What an item means, ignoring the order of its sentences and how they are split into lines. */
const gist = ({ meanings }: Article): unknown => [
  meanings.flatMap(({ means }) => means.split(/(?<=\.)\s+/)).sort(),
  meanings.filter(isFree),
];

function compare<T extends Article>(
  old: readonly T[],
  fresh: readonly T[],
  contentOf: (item: T) => unknown,
): Changes<T> {
  const [olds, freshIds] = [new Map(old.map((item) => [item.id, item])), new Set(fresh.map(({ id }) => id))];
  return {
    added: fresh.filter(({ id }) => !olds.has(id)),
    removed: old.filter(({ id }) => !freshIds.has(id)),
    changed: fresh.flatMap((after) => {
      const before = olds.get(after.id);
      const differs =
        before && JSON.stringify([contentOf(before), gist(before)]) !== JSON.stringify([contentOf(after), gist(after)]);
      if (!differs) return [];
      return { id: after.id, name: after.name, before, after, alone: changedAlone(before.meanings, after.meanings) };
    }),
  };
}

const MARKS = {
  art: { en: "Art", fr: "Illustration" },
  invented: { en: "Invented", fr: "Inventé" },
  draft: { en: "Draft", fr: "Brouillon" },
};

function markName(pack: CheckedPack, kind: string, mark: string, language: LanguageCode): string {
  const [first = "", property] = mark.split(".");
  return property === undefined
    ? headingOf(pack, first, language)
    : `${headingOf(pack, property, language)} (${faceName(pack, kind, first, language)})`;
}

function summaryOf(pack: CheckedPack, card: CardDefinition, language: LanguageCode): string {
  const { invented, draft, copies, art } = card;
  const text = cardText(pack, card, language);
  const marks = typeof invented === "boolean" ? [] : invented.map((mark) => markName(pack, card.kind, mark, language));
  const parts = [
    text.kind,
    `×${copies}`,
    ...statLabels(text, language),
    invented ? labelled(MARKS.invented[language], marks.join(", "), language) : [],
    art ? labelled(MARKS.art[language], wordOf(art), language) : [],
    draft ? MARKS.draft[language] : [],
  ];
  return parts.flat().join(" · ");
}

function comparedCards(pack: CheckedPack, language: LanguageCode): ComparedCard[] {
  const cards = [...pack.definitions.cards.values()];
  return cards.flatMap((card) =>
    cardRecords(pack, language, [card]).map((record) => ({
      ...record,
      summary: summaryOf(pack, card, language),
      meanings: meaningsOf(pack, cardTexts(card), language),
    })),
  );
}

export function diffPacks(old: CheckedPack, fresh: CheckedPack, language: LanguageCode): PackDiff {
  const contentOf = ({ name, summary, text, note }: ComparedCard): unknown => [name, summary, text, note];
  return {
    ...compare(comparedCards(old, language), comparedCards(fresh, language), contentOf),
    rules: compare(articlesOf(old, language), articlesOf(fresh, language), ({ name, text }) => [name, text]),
  };
}
