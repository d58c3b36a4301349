// What can be typed at a place in a YAML file: a key, a key's value, or the next word of a sentence.
import { placeIn } from "../load/data.ts";
import type { WordSort } from "./completion/candidate-words.ts";
import { nextWords } from "./completion/index.ts";
import type { Pause, Rank } from "./completion/ranking.ts";
import { textAt } from "./cursor.ts";
import { lineStartOf } from "./sections.ts";
import type { LanguageService } from "./service.ts";
import { keyAt, keysFor, valuesFor } from "./yaml-keys.ts";

export interface Suggestion {
  readonly label: string;
  readonly sort: WordSort | "key" | "value";
  /** It replaces the file's text from `from` to the cursor. */
  readonly from: number;
  readonly text: string;
  readonly rank?: Rank;
}

/** It is inserted at the cursor, so that even an empty value is loaded as a text. */
const CURSOR_MARK = "ǂ";

async function inSentence(
  service: LanguageService,
  path: string,
  text: string,
  offset: number,
  pause?: Pause,
): Promise<Suggestion[] | undefined> {
  const marked = await service.analysisWith(path, text.slice(0, offset) + CURSOR_MARK + text.slice(offset));
  const found = textAt(marked, path, offset);
  const at = found?.text.written.text.indexOf(CURSOR_MARK) ?? -1;
  if (!found || at < 0) return undefined;
  const { written } = found.text;
  const style = written.file.text[written.start];
  const escaped = (word: string): string => (style === "'" ? word.replaceAll("'", "''") : word);
  const offsetInFile = (from: number): number => {
    const typed = written.text.slice(from, at);
    const startOf = (index: number): number => placeIn(written, { start: index, end: index }).start;
    return offset - (text.endsWith(escaped(typed), offset) ? escaped(typed).length : startOf(at) - startOf(from));
  };
  // On one line with no quotation marks, YAML would take a colon for the end of a key.
  const wanted = (label: string): boolean => !label.includes(":") || /["'|>]/.test(style ?? "");
  const { words } = await nextWords(found.surroundings, written.text.slice(0, at), { wanted, pause });
  return words.map((word) => ({ ...word, from: offsetInFile(word.from), text: escaped(word.text) }));
}

/** `text` is the file as the service last had it. */
export async function suggestionsAt(
  service: LanguageService,
  path: string,
  text: string,
  offset: number,
  pause?: Pause,
): Promise<Suggestion[]> {
  const analysis = await service.analysis;
  const definitions = (analysis.pack ?? service.lastPack)?.definitions;
  const language = analysis.languageOf(path);
  const at = keyAt(definitions, language, text, offset);
  const line = text.slice(lineStartOf(text, offset), offset);
  const startOf = (word: RegExp): number => offset - (word.exec(line)?.[1]?.length ?? 0);
  if (at && at.key === undefined && at.schema.properties && !/["'{[]/.test(line)) {
    const keys = keysFor(at, language, definitions).sort((a, b) => Number(b.required) - Number(a.required));
    const colon = /^[^\S\n]*:/.test(text.slice(offset, offset + 4)) ? "" : ": ";
    return keys.map(({ key }) => ({ label: key, sort: "key", from: startOf(/^\s*(?:- +)*(.*)$/), text: key + colon }));
  }
  const values = at?.key === undefined ? [] : valuesFor(at, language, definitions);
  const space = /[:,]$/.test(line) ? " " : "";
  if (values.length > 0)
    return values.map((label) => ({ label, sort: "value", from: startOf(/[:,[]\s*([^:,[]*)$/), text: space + label }));
  return (await inSentence(service, path, text, offset, pause)) ?? [];
}
