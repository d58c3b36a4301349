// A spreadsheet of cards, in another language.
import { cellIndexOf, positionOf } from "../../../diagnostics/position.ts";
import { type Data, entriesOf, field, itemsOf, type Scalar } from "../../../load/data.ts";
import type { CellChange } from "../../../load/formats/csv.ts";
import { translatedColumn, translatedHeader } from "../../../load/formats/translated-columns.ts";
import { DocumentTranslator, type Translating } from "./document.ts";
import { Editor } from "./editor.ts";

/** Every cell of a sheet, with the text that it has once translated. */
export function translatedCells(document: Data, context: Translating): (CellChange & { changed: boolean })[] {
  const { file } = document;
  const cells = file.sheet?.cells ?? [];
  const editor = new Editor(file, [document]);
  const translator = new DocumentTranslator(context, editor);
  translator.walk(document);
  const changes = new Map(editor.edits.map(({ start, text }) => [cellIndexOf({ file, start, end: start }), text]));
  const headerRow = positionOf(document).line;
  const typedAt = (index: number): string =>
    file.text.slice(cells[index]?.start, (cells[index + 1]?.start ?? file.text.length) - 1);
  const cards = itemsOf(field(document, "cards"));
  const cardRows = new Set(cards.map((card) => positionOf(card).line));
  const turned = context.turned.filter(
    (each) => each.file.path === file.path && each.file.sheet?.name === file.sheet?.name,
  );
  const result = cells.map(({ row, column, start }, index) => {
    const typed = typedAt(index);
    const turn = turned.find((each) => each.column === column);
    const key = (text: string): Scalar => ({ type: "scalar", text, file, start, end: start, origin: document.origin });
    const [, face, name = "", number = ""] = /^(?:([^:]+?) ?: ?(?=.))?(.*?)( \d+)?$/s.exec(typed) ?? [];
    const header = (): string | undefined => {
      const translated = translatedColumn(typed);
      if (translated) return translatedHeader({ ...translated, ...(turn && { language: turn.language }) }, context.to);
      const own = translator.cardKey(key(name + number)) ?? translator.cardKey(key(name))?.concat(number);
      return own && face ? `${context.names.face(key(face))}: ${own}` : own;
    };
    const original = turn && typed !== "" && cardRows.has(row) ? typedAt(index + turn.original - column) : undefined;
    const text = (row === headerRow ? header() : (original ?? changes.get(index))) ?? typed;
    return { row, column, text, changed: text !== typed };
  });
  const present = result.find(({ row, text }) => row === headerRow && text === "id")?.column;
  const column = present ?? result.reduce((most, cell) => Math.max(most, cell.column), 0) + 1;
  const ids = cards.flatMap((card) => {
    const text = entriesOf(card).length > 0 ? translator.idToKeep(card) : undefined;
    return text === undefined ? [] : [{ row: positionOf(card).line, column, text, changed: true }];
  });
  const header = ids.length > 0 && !present ? [{ row: headerRow, column, text: "id", changed: true }] : [];
  return [...result, ...header, ...ids];
}
