// The edits that a diagnostic offers. Only one that is sure is ever made without being chosen.
import { capitalised } from "../../grammar/printer/text.ts";
import { type InEach, inEach, type LanguageCode } from "../../grammar/vocabulary.ts";
import type { NearbyEdit } from "../diagnostics/advice.ts";
import { type Diagnostic, type Field, type Fix, quoted, type SourceFile } from "../diagnostics/diagnostic.ts";
import { FILE_ENTRIES } from "../diagnostics/files.ts";
import { cellIndexOf, positionOf } from "../diagnostics/position.ts";
import { isFixable } from "../diagnostics/render.ts";
import { meaningCells } from "../load/formats/columns.ts";
import { escaped, newWordEdits } from "./yaml-edits.ts";

export interface OfferedFix {
  readonly title: InEach<string>;
  /** `check --fix` makes it. */
  readonly isSure: boolean;
  /** Already escaped for their files. */
  readonly edits: readonly Fix[];
}

function quotedIn(field: Field): string[] {
  const text = typeof field === "object" && "en" in field ? field.en : "";
  return Array.from(text.matchAll(/“(.+?)”(?=,| or | and |$)/g), ([, word = ""]) => word);
}

function guessesFor({ code, fields }: Diagnostic, typed: string): string[] {
  if (code === "this-or-that") return [`${typed}-ci`, `${typed}-là`];
  if (code === "not-mentioned" && typeof fields.suggestion === "string") return [fields.suggestion];
  return quotedIn(fields.near);
}

function placed({ place: { file, start } }: Diagnostic, { from, to, text }: NearbyEdit): Fix {
  return { file, start: start + from, end: start + to, text };
}

/** Other words for the place of a diagnostic, as plain text. Its sure fix comes first, if it has one. */
export function substitutionsOf(diagnostic: Diagnostic): Fix[] {
  const { place, fix } = diagnostic;
  const typed = place.file.text.slice(place.start, place.end);
  const advised = diagnostic.advice?.().substitutions.map((edit) => placed(diagnostic, edit)) ?? [];
  const guesses = guessesFor(diagnostic, typed).map((text) => ({
    ...place,
    text: /^\p{Lu}/u.test(typed) ? capitalised(text) : text,
  }));
  const others = (advised.length > 0 ? advised : guesses).filter(
    ({ text }) => text !== typed && !fix?.text.toLowerCase().includes(text.toLowerCase()),
  );
  return [...(fix ? [fix] : []), ...others];
}

function titleOf({ text }: Fix): InEach<string> {
  const words = quoted(text.trim());
  return /^[^\n]{1,120}$/.test(text.trim())
    ? { en: `Write ${words.en}`, fr: `Écrire ${words.fr}` }
    : { en: "Fix this", fr: "Corriger" };
}

/** `present` gives a file as it now stands, for an editor whose files change between checks. */
export function fixesOf(diagnostic: Diagnostic, present = (file: SourceFile): SourceFile => file): OfferedFix[] {
  const { newWords = [], means } = diagnostic.advice?.() ?? {};
  const substitutions = substitutionsOf(diagnostic).map((fix) => ({
    title: titleOf(fix),
    isSure: fix === diagnostic.fix && isFixable(diagnostic),
    edits: [diagnostic.code in FILE_ENTRIES ? fix : escaped(fix)],
  }));
  const taught = newWords.flatMap((newWord): OfferedFix[] => {
    const edits = newWord.home ? newWordEdits(newWord, present(newWord.home.file), newWord.home.document) : [];
    const [word, meant] = [quoted(newWord.word), quoted(newWord.meant)];
    const title = {
      en: `Teach the game that ${word.en} means ${meant.en}`,
      fr: `Apprendre au jeu que ${word.fr} veut dire ${meant.fr}`,
    };
    return edits.length > 0 ? [{ title, isSure: false, edits }] : [];
  });
  const keep = { en: "Keep these words, and add", fr: "Garder ces mots, et ajouter" };
  const meaning = means && {
    title: inEach((code) => `${keep[code]} ${quoted(means.key)[code]}`),
    isSure: false,
    edits:
      means.cell === undefined
        ? means.edits.map((edit) => placed(diagnostic, edit))
        : meaningCells(diagnostic.place, means.key, means.cell),
  };
  return [...substitutions, ...taught, ...(meaning?.edits.length ? [meaning] : [])];
}

/** In a spreadsheet, the line and the column are those of a cell, and `offset` counts the characters before it there. */
interface Point {
  readonly line: number;
  readonly column: number;
  readonly offset?: number;
}

export interface WordedFix {
  readonly title: string;
  readonly sure: boolean;
  readonly edits: readonly { file: string; sheet?: string; start: Point; end: Point; text: string }[];
}

function pointOf(fix: Fix, at: number): Point {
  const { file } = fix;
  const cell = file.sheet?.cells[cellIndexOf(fix)];
  if (cell) return { line: cell.row, column: cell.column, offset: [...file.text.slice(cell.start, at)].length };
  const { line, column } = positionOf({ file, start: at, end: at });
  return { line, column };
}

export function wordFixes(diagnostic: Diagnostic, language: LanguageCode): WordedFix[] {
  return fixesOf(diagnostic).map(({ title, isSure, edits }) => ({
    title: title[language],
    sure: isSure,
    edits: edits.map((edit) => ({
      file: edit.file.path,
      ...(edit.file.sheet?.name !== undefined && { sheet: edit.file.sheet.name }),
      start: pointOf(edit, edit.start),
      end: pointOf(edit, edit.end),
      text: edit.text,
    })),
  }));
}
