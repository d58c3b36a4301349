// Loads and checks only the sections of a file that an edit changed. It gives nothing if the whole pack must be checked.
import { memoize } from "../../grammar/memo.ts";
import type { CheckedPack } from "../check/index.ts";
import { type Diagnostic, Reporter, type SourceFile } from "../diagnostics/diagnostic.ts";
import { type Data, entriesOf, folded, itemsOf, type Scalar, wordOf } from "../load/data.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { documentsOf } from "../load/documents.ts";
import { parseCsv } from "../load/formats/csv.ts";
import { isSameName, readCard, recheckPassage, withCards } from "./recheck.ts";
import { type CardList, hasAnchors, itemBounds, offsetOrRow, type Section, type StandaloneText } from "./sections.ts";

export interface Reread {
  readonly pack: CheckedPack;
  readonly sections: readonly Section[];
  /** A check of the whole pack might give other diagnostics. */
  readonly provisional: boolean;
}

/** Past this many cards in one edit, one check of the whole is faster. */
const MOST_CARDS = 50;

function splitCards(text: string, { head, indent }: CardList): string[] | undefined {
  if (indent === undefined) {
    const { rows, broken } = parseCsv(head + text);
    return broken
      ? undefined
      : rows
          .filter(({ start }) => start >= head.length)
          .map(({ start, end }) => text.slice(start - head.length, end - head.length));
  }
  const bounds = itemBounds(text, 0, indent);
  if (bounds[0] !== 0 || bounds.at(-1) !== text.length || hasAnchors(text)) return undefined;
  return bounds.slice(1).map((end, index) => text.slice(bounds[index], end));
}

const plain = (text: string): string => ` ${folded(text)} `.replace(/[^\p{L}\p{N}]+/gu, " ");
const plainTextOf = memoize(({ text }: Section): string => plain(text));

/** Whether some section might name a card, in the singular or the plural. */
function isMentioned(card: CardDefinition, pack: CheckedPack, sections: readonly Section[]): boolean {
  const nouns = Object.values(pack.definitions.glossary.properNoun(card.written));
  const names = [...new Set([card.id, ...nouns.flatMap(({ singular, plural }) => [singular, plural])].map(plain))];
  return sections.some((section) => names.some((name) => plainTextOf(section).includes(name)));
}

interface ReadItem {
  readonly text: string;
  readonly source: SourceFile;
  readonly card: CardDefinition | undefined;
  readonly reporter: Reporter;
  readonly isClean: boolean;
}

async function readItem(
  pack: CheckedPack,
  path: string,
  { head, origin }: CardList,
  text: string,
): Promise<ReadItem | undefined> {
  const reporter = new Reporter();
  const [document, ...glossaries] = (await documentsOf({ path, content: head + text }, reporter)) ?? [];
  const items = itemsOf(entriesOf(document)[0]?.value);
  const source = document?.file ?? reporter.diagnostics[0]?.place.file;
  if (!source || items.length > 1 || items.some(({ type }) => type !== "mapping")) return undefined;
  const isClean = reporter.errors === 0 && glossaries.length === 0;
  if (document) Object.assign(document.origin, origin);
  return { text, source, reporter, isClean, card: items[0] && readCard(pack, items[0], reporter) };
}

/** `others` are the other sections of the pack, which a change of name may concern. */
export async function rereadCards(
  pack: CheckedPack,
  old: readonly Section[],
  text: string,
  others: () => readonly Section[] | undefined,
): Promise<Reread | undefined> {
  const { list, source } = old[0] as Section;
  const texts = list && splitCards(text, list);
  if (!list || !texts || texts.length > MOST_CARDS) return undefined;
  const removed = [...old];
  const items = await Promise.all(
    texts.map((each) => {
      const at = removed.findIndex((section) => section.text === each);
      return at < 0 ? readItem(pack, source.path, list, each) : removed.splice(at, 1)[0];
    }),
  );
  const read = items.filter((item) => item !== undefined && "reporter" in item);
  const [before, after] = [removed.flatMap(({ card }) => card ?? []), read.flatMap(({ card }) => card ?? [])];
  const renamed = [
    ...before.filter((card) => !after.some((other) => isSameName(card, other))),
    ...after.filter((card) => !before.some((other) => isSameName(card, other))),
  ];
  const kept = old.filter((section) => !removed.includes(section));
  const elsewhere = renamed.length > 0 ? others() : [];
  const isTaken = (card: CardDefinition, index: number): boolean =>
    after.some(
      (other, at) =>
        at < index && (other.id === card.id || folded(wordOf(other.written)) === folded(wordOf(card.written))),
    ) ||
    (pack.definitions.cards.has(card.id) && !before.some(({ id }) => id === card.id));
  if (items.includes(undefined) || !elsewhere || after.some(isTaken)) return undefined;
  if (renamed.some((card) => isMentioned(card, pack, [...elsewhere, ...kept]))) return undefined;
  // The other cards of the edit may name a deleted card, and the lexicon still knows its name.
  if (renamed.length > 0 && read.length > 1) return undefined;
  let next = read.length === 0 ? withCards(pack, before, [], new Reporter()) : pack;
  for (const { card, reporter } of read) {
    const replaced = read.length === 1 ? before : before.filter(({ id }) => id === card?.id);
    next = withCards(next, replaced, card ? [card] : [], reporter);
    // Only a whole check finds missing translations, so the warning is carried over for an unchanged name.
    for (const { code, fields } of removed.flatMap(({ diagnostics }) => diagnostics)) {
      const word = [card?.written, card?.note].find((written) => written && wordOf(written) === fields.word);
      if (code === "missing-translation" && word) reporter.add(code, word, fields);
    }
  }
  const at = list.rows === undefined ? list.head.length : list.rows + 1;
  const sections = items.flatMap((item): Section | never[] => {
    if (!item || !("reporter" in item)) return item ?? [];
    return { text: item.text, source: item.source, at, list, card: item.card, diagnostics: item.reporter.diagnostics };
  });
  const isInHead = ({ place }: Diagnostic): boolean => offsetOrRow(place) < at;
  const isPlace = ({ kind }: CardDefinition): boolean =>
    pack.vocabulary.kinds.get(kind)?.lineage.includes("place") ?? false;
  const provisional =
    renamed.length > 0 ||
    after.some(isPlace) ||
    after.some(
      ({ id, note, draft }) =>
        !before.some((card) => card.id === id && card.note?.text === note?.text && card.draft === draft),
    ) ||
    read.some(({ isClean, reporter }) => !isClean || reporter.diagnostics.some(isInHead));
  return { pack: next, sections, provisional };
}

function leavesOf(data: Data): Scalar[] {
  return data.type === "scalar"
    ? [data]
    : [...itemsOf(data), ...entriesOf(data).map(({ value }) => value)].flatMap(leavesOf);
}

/** The one text that some lines hold. */
async function onlyTextIn(path: string, lines: string, reporter: Reporter): Promise<Scalar | undefined> {
  const [leaf, ...others] = ((await documentsOf({ path, content: lines }, reporter)) ?? []).flatMap(leavesOf);
  return others.length === 0 && reporter.errors === 0 && leaf?.text.trim() ? leaf : undefined;
}

export async function rereadText(pack: CheckedPack, old: Section, text: string): Promise<Reread | undefined> {
  const { passage, words, original, written: known } = old.standalone as StandaloneText;
  // Its `means` and its translations are on other lines.
  if (original.printed ?? original.translations) return undefined;
  const reporter = new Reporter();
  const before = await onlyTextIn(old.source.path, old.text, new Reporter());
  const written = await onlyTextIn(old.source.path, text, reporter);
  const isSameKey = before?.start === written?.start && text.startsWith(old.text.slice(0, before?.start));
  if (!written || before?.text !== known.text || !isSameKey || hasAnchors(text) || /^(---|\.\.\.|%)/m.test(text))
    return undefined;
  Object.assign(written.origin, original.origin);
  const texts = new Map(pack.texts);
  const present = passage.texts.map((prose) => ({
    ...prose,
    written: prose.written === original ? written : (texts.get(prose.written)?.written ?? prose.written),
  }));
  const checked = recheckPassage(pack, { ...passage, texts: present }, words ?? pack, reporter);
  for (const [index, each] of checked.entries()) texts.set(passage.texts[index]?.written ?? written, each);
  const diagnostics = reporter.diagnostics.filter(({ place }) => place.file === written.file);
  const { setting } = passage;
  // Other texts depend on a term's definition, and on the kind of card that a keyword needs.
  const provisional =
    present.length > 1 || present[0]?.sort === "rules" || (setting.slots !== undefined && setting.verb === undefined);
  const section = { text, source: written.file, at: 0, diagnostics, standalone: { passage, words, original, written } };
  return { pack: { ...pack, texts }, sections: [section], provisional };
}
