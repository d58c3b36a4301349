// Splits a file into sections that can be checked again alone: each card, each other text, and what lies between them.
import type { CheckedPack } from "../check/index.ts";
import type { Words } from "../check/parse.ts";
import { type Passage, passagesOf, scenarioPassages } from "../check/passages.ts";
import type { Diagnostic, Place, SourceFile } from "../diagnostics/diagnostic.ts";
import { lastAtMost, positionOf } from "../diagnostics/position.ts";
import { type Data, field, itemsOf, type Origin, type Scalar } from "../load/data.ts";
import type { CardDefinition } from "../load/definitions.ts";
import { parseCsv } from "../load/formats/csv.ts";
import { headerIndex } from "../load/formats/sheet.ts";

/** A list of cards. `head` put before one item makes a whole file, and `indent` is the column of its dashes. */
export interface CardList {
  readonly head: string;
  readonly origin: Origin;
  readonly indent?: number | undefined;
  /** For a spreadsheet: how many rows its head has. */
  readonly rows?: number;
}

/** A text outside any card. `original` is its value before any edit, which the pack's definitions still hold. */
export interface StandaloneText {
  readonly passage: Passage;
  readonly words: Words | undefined;
  readonly original: Scalar;
  readonly written: Scalar;
}

export interface Section {
  readonly text: string;
  /** The file that it was last read from, and where it starts there: an offset, or a row of a spreadsheet. */
  readonly source: SourceFile;
  readonly at: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly list?: CardList | undefined;
  readonly card?: CardDefinition | undefined;
  readonly standalone?: StandaloneText | undefined;
}

interface Bounds extends Pick<Section, "list" | "standalone"> {
  readonly start: number;
  readonly end: number;
}

export const lineStartOf = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;

function lineEndOf(text: string, offset: number): number {
  return text[offset - 1] === "\n" ? offset : text.indexOf("\n", offset) + 1 || text.length;
}

/** Where each item of a block list starts, from `from` on, and then where the list ends. */
export function itemBounds(text: string, from: number, indent: number): number[] {
  const bounds: number[] = [];
  const margin = new RegExp(`^(?: {${indent}}(-)(?=\\s|$)| {0,${indent}}[^\\s#])`, "gm");
  margin.lastIndex = from;
  for (let line = margin.exec(text); line; line = margin.exec(text)) {
    bounds.push(line.index);
    if (!line[1]) return bounds;
  }
  return [...bounds, text.length];
}

/** An alias ties an item to others, so that it cannot be read alone. */
export const hasAnchors = (text: string): boolean => /(^|[-:[{,]\s+)[&*][^\s*]+(\s|$)/m.test(text);

function yamlCardBounds(cards: Data | undefined, text: string): Bounds[] {
  const [first] = itemsOf(cards);
  if (!cards || !first) return [];
  const from = lineStartOf(text, cards.start);
  const indent = /^( *)-\s/.exec(text.slice(from, first.start + 1))?.[1]?.length;
  const bounds = indent === undefined ? [] : itemBounds(text, from, indent);
  if (bounds.length !== itemsOf(cards).length + 1) return [];
  const list = { head: "cards:\n", origin: cards.origin, indent };
  return bounds.slice(1).map((end, index) => ({ start: bounds[index] ?? 0, end, list }));
}

/** Every passage of a pack, with the words that it is read with where those are not the pack's. */
export function allPassages(pack: CheckedPack): Pick<StandaloneText, "passage" | "words">[] {
  return [
    ...passagesOf(pack.definitions).map((passage) => ({ passage, words: undefined })),
    ...pack.scenarios.flatMap((scenario) =>
      scenarioPassages(scenario).map((passage) => ({ passage, words: scenario.words })),
    ),
  ];
}

function standaloneBounds(pack: CheckedPack, file: SourceFile): Bounds[] {
  return allPassages(pack).flatMap(({ passage, words }) =>
    passage.texts
      // Other texts are checked against these sorts, so they cannot be checked alone.
      .filter(
        ({ sort, written }) => written.file === file && !written.within && !["things", "slot", "loop"].includes(sort),
      )
      .map(({ written }) => ({
        start: lineStartOf(file.text, written.start),
        end: lineEndOf(file.text, written.end),
        standalone: { passage, words, original: written, written },
      })),
  );
}

function yamlBounds(pack: CheckedPack, documents: readonly Data[], file: SourceFile): Bounds[] {
  if (hasAnchors(file.text)) return [];
  const cards = documents.flatMap((document) => yamlCardBounds(field(document, "cards"), file.text));
  const starts = cards.map(({ start }) => start);
  const standalone = standaloneBounds(pack, file)
    .filter(({ start }) => start >= (cards[lastAtMost(starts, start)]?.end ?? 0))
    .sort((a, b) => a.start - b.start);
  const isAlone = (part: Bounds, index: number): boolean =>
    (standalone[index - 1]?.end ?? 0) <= part.start && part.end <= (standalone[index + 1]?.start ?? Infinity);
  return [...cards, ...standalone.filter(isAlone)].sort((a, b) => a.start - b.start);
}

function csvBounds(text: string, origin: Origin): { parts: Bounds[]; header: number } {
  const { rows } = parseCsv(text);
  const header = headerIndex(rows.map(({ record }) => record));
  const list = { head: text.slice(0, rows[header]?.end), origin, rows: header + 1 };
  return { parts: rows.slice(header + 1).map(({ start, end }) => ({ start, end, list })), header };
}

/** A place in the unit of a section's `at`. */
export function offsetOrRow(place: Place): number {
  return place.file.sheet ? positionOf(place).line : place.start;
}

/** `text` is the file as it is now: normalised for YAML, and as it was saved for CSV. */
export function sectionsOf(
  pack: CheckedPack,
  documents: readonly Data[],
  text: string,
  diagnostics: readonly Diagnostic[],
): Section[] {
  const { file: source, origin } = documents[0] as Data;
  const { parts, header } = source.sheet
    ? csvBounds(text, origin)
    : { parts: yamlBounds(pack, documents, source), header: 0 };
  const all = [...parts, { start: text.length, end: text.length }].flatMap((part, index): Bounds[] => {
    const start = parts[index - 1]?.end ?? 0;
    return [{ start, end: part.start }, part].filter((each) => each.end > each.start);
  });
  const positions = all.map(({ start }, index) => (!source.sheet ? start : index === 0 ? 1 : header + 1 + index));
  const sections = all.map(({ start, end, ...rest }, index) => {
    const contents: { diagnostics: Diagnostic[]; card?: CardDefinition } = { diagnostics: [] };
    return { text: text.slice(start, end), source, at: positions[index] ?? 0, ...rest, ...contents };
  });
  const holder = (place: Place): (typeof sections)[number] | undefined =>
    sections[Math.max(0, lastAtMost(positions, offsetOrRow(place)))];
  for (const diagnostic of diagnostics) holder(diagnostic.place)?.diagnostics.push(diagnostic);
  for (const card of pack.definitions.cards.values()) {
    const section = card.written.file === source ? holder(card.written) : undefined;
    if (section?.list) section.card = card;
  }
  return sections;
}
