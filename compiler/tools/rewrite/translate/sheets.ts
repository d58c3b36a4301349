// Translates a spreadsheet of cards: its headers and its cells, with an `id` column if names change.
import { cellIndexOf, positionOf } from "../../../diagnostics/position.ts";
import { type Data, entriesOf, field, itemsOf, type Scalar } from "../../../load/data.ts";
import type { CellChange } from "../../../load/formats/csv.ts";
import { translatedColumn, translatedHeader } from "../../../load/formats/translated-columns.ts";
import { DocumentTranslator, type TranslationContext } from "./document.ts";
import { FileEditor } from "./file-editor.ts";
import { textCells } from "./text-columns.ts";

/** Every cell of a sheet, with the text that it has once translated. */
export function translatedCells(document: Data, context: TranslationContext): (CellChange & { changed: boolean })[] {
  const { file } = document;
  const cells = file.sheet?.cells ?? [];
  const editor = new FileEditor(file, [document]);
  const translator = new DocumentTranslator(context, editor);
  translator.walk(document);
  const changes = new Map(editor.edits.map(({ start, text }) => [cellIndexOf({ file, start, end: start }), text]));
  const headerRow = positionOf(document).line;
  const typedAt = (index: number): string =>
    file.text.slice(cells[index]?.start, (cells[index + 1]?.start ?? file.text.length) - 1);
  const cards = itemsOf(field(document, "cards"));
  const cardRows = new Set(cards.map((card) => positionOf(card).line));
  const swapped = context.swapped.filter(
    (each) => each.file.path === file.path && each.file.sheet?.name === file.sheet?.name,
  );
  const scalarAt = (text: string, start: number): Scalar => ({
    type: "scalar",
    text,
    file,
    start,
    end: start + text.length,
    origin: document.origin,
  });
  const headerOf = (typed: string, keyOf: (key: Scalar) => string | undefined): string | undefined => {
    const [, face, name = "", number = ""] = /^(?:([^:]+?) ?: ?(?=.))?(.*?)( \d+)?$/s.exec(typed) ?? [];
    const own = keyOf(scalarAt(name + number, 0)) ?? keyOf(scalarAt(name, 0))?.concat(number);
    return own && face ? `${context.names.face(scalarAt(face, 0))}: ${own}` : own;
  };
  const indexes = new Map(cells.map(({ row, column }, index) => [`${row} ${column}`, index]));
  const texts = textCells(
    {
      from: document.origin.language,
      to: context.to,
      headerRow,
      cardRows: [...cardRows],
      width: cells.reduce((most, { column }) => Math.max(most, column), 0),
      cell(row, column) {
        const index = indexes.get(`${row} ${column}`);
        return index === undefined ? undefined : scalarAt(typedAt(index), cells[index]?.start ?? 0);
      },
      textHeader: (header) => headerOf(header, (key) => translator.textKey(key)),
    },
    context.sentences,
  );
  const ownTexts = new Map(texts.map(({ row, column, text }) => [`${row} ${column}`, text]));
  const added = texts.filter(({ row, column, text }) => !indexes.has(`${row} ${column}`) && text !== "");
  const result = cells.map(({ row, column }, index) => {
    const typed = typedAt(index);
    const swap = swapped.find((each) => each.column === column);
    const header = (): string | undefined => {
      const translated = translatedColumn(typed);
      if (translated) return translatedHeader({ ...translated, ...(swap && { language: swap.language }) }, context.to);
      return headerOf(typed, (key) => translator.cardKey(key));
    };
    const original = swap && typed !== "" && cardRows.has(row) ? typedAt(index + swap.original - column) : undefined;
    const text =
      ownTexts.get(`${row} ${column}`) ?? (row === headerRow ? header() : (original ?? changes.get(index))) ?? typed;
    return { row, column, text, changed: text !== typed };
  });
  result.push(...added.map((cell) => ({ ...cell, changed: true })));
  const present = result.find(({ row, text }) => row === headerRow && text === "id")?.column;
  const column = present ?? result.reduce((most, cell) => Math.max(most, cell.column), 0) + 1;
  const ids = cards.flatMap((card) => {
    const text = entriesOf(card).length > 0 ? translator.idToKeep(card) : undefined;
    return text === undefined ? [] : [{ row: positionOf(card).line, column, text, changed: true }];
  });
  const header = ids.length > 0 && !present ? [{ row: headerRow, column, text: "id", changed: true }] : [];
  return [...result, ...header, ...ids];
}
