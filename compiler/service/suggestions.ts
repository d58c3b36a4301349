// What an editor asks at a place in a YAML file: what can be typed there, and what is written there.
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import type { Place } from "../diagnostics/diagnostic.ts";
import { placeIn } from "../load/data.ts";
import type { Analysis } from "./analysis.ts";
import type { WordSort } from "./completion/candidate-words.ts";
import { nextWords } from "./completion/index.ts";
import type { Pause } from "./completion/ranking.ts";
import { freeWordsAt, textAt } from "./cursor.ts";
import { type WordAt, wordAt } from "./hover.ts";
import { meaningOfKind, meaningOfProperty, NO_TEXT, printedInEach } from "./meaning.ts";
import { lineStartOf } from "./sections.ts";
import type { LanguageService } from "./service.ts";
import { keyAt, keysFor, kindNamed, valuesFor } from "./yaml-keys.ts";

export interface Suggestion {
  readonly label: string;
  readonly sort: WordSort | "key" | "value";
  /** It replaces the file's text from `from` to the cursor. */
  readonly from: number;
  readonly text: string;
  readonly isDoubtful?: boolean;
}

/** Stands at the cursor, so that an empty text is a text all the same. */
const MARK = "ǂ";

function languageOf({ pack }: Analysis, path: string): LanguageCode {
  const documents = pack?.definitions.layers.flatMap((layer) => layer.documents);
  return documents?.find(({ file }) => file.path === path)?.origin.language ?? pack?.definitions.language ?? "en";
}

async function inSentence(
  service: LanguageService,
  path: string,
  text: string,
  offset: number,
  pause: Pause,
): Promise<Suggestion[] | undefined> {
  const marked = await service.supposing(path, text.slice(0, offset) + MARK + text.slice(offset));
  const found = textAt(marked, path, offset);
  const at = found?.text.written.text.indexOf(MARK) ?? -1;
  if (!found || at < 0) return undefined;
  const { written } = found.text;
  const style = written.file.text[written.start];
  const escaped = (word: string): string => (style === "'" ? word.replaceAll("'", "''") : word);
  const back = (from: number): number => {
    const typed = written.text.slice(from, at);
    return (
      offset -
      (text.endsWith(escaped(typed), offset)
        ? escaped(typed).length
        : placeIn(written, { start: at, end: at }).start - placeIn(written, { start: from, end: from }).start)
    );
  };
  // On one line with no quotation marks, YAML would take a colon for the end of a key.
  const wanted = (label: string): boolean => !label.includes(":") || /["'|>]/.test(style ?? "");
  const { words } = await nextWords(found.surroundings, written.text.slice(0, at), { wanted, pause });
  return words.map(({ label, sort, from, text: word, rank }) => ({
    label,
    sort,
    from: back(from),
    text: escaped(word),
    isDoubtful: rank === "doubtful",
  }));
}

/** `text` is the file as the service last had it. */
export async function suggestionsAt(
  service: LanguageService,
  path: string,
  text: string,
  offset: number,
  pause: Pause,
): Promise<Suggestion[]> {
  const analysis = await service.analysis;
  const [definitions, language] = [
    analysis.pack?.definitions ?? service.lastPack?.definitions,
    languageOf(analysis, path),
  ];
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

export interface HoverInfo extends Omit<Partial<WordAt>, "span"> {
  /** The words that it is about, and where they are defined. */
  readonly place: Pick<Place, "start" | "end"> | undefined;
  readonly definition: Place | undefined;
}

function inKeys(analysis: Analysis, path: string, text: string, offset: number): WordAt["meaning"] {
  const { pack } = analysis;
  const language = languageOf(analysis, path);
  const lineEnd = `${text}\n`.indexOf("\n", offset);
  const at = pack && keyAt(pack.definitions, language, text, lineEnd);
  if (!pack || at?.key === undefined) return undefined;
  const isOnKey = !text.slice(lineStartOf(text, offset), offset).includes(":");
  if (isOnKey)
    return at.schema.kind && pack.definitions.properties.has(at.key) ? meaningOfProperty(pack, at.key) : undefined;
  const kind = ["kind", "is", "per"].includes(at.key) ? kindNamed(pack.definitions, at.value, language) : undefined;
  return kind === undefined ? undefined : meaningOfKind(pack, kind);
}

const FREE_WORDS = { en: "Free words, printed as typed", fr: "Mots libres, imprimés tels quels" };

export function hoverAt(analysis: Analysis, path: string, text: string, offset: number): HoverInfo | undefined {
  const free = freeWordsAt(analysis, path, offset);
  if (free && analysis.pack) {
    const { written } = free.text;
    return {
      meaning: { title: FREE_WORDS, body: NO_TEXT, written },
      sentence: printedInEach(free.text, analysis.pack),
      place: analysis.locate(free.words),
      definition: analysis.locate(written),
    };
  }
  const inText = textAt(analysis, path, offset);
  const reading =
    inText && analysis.pack && wordAt(analysis.pack, inText.surroundings.words, inText.text, inText.offset);
  const meaning = inText ? reading?.meaning : inKeys(analysis, path, text, offset);
  if (!reading && !meaning) return undefined;
  return {
    ...reading,
    meaning,
    place: inText && reading && analysis.locate(placeIn(inText.text.written, reading.span)),
    definition: meaning?.written && analysis.locate(meaning.written),
  };
}
