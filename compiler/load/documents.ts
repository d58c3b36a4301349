// Reads a pack's files into data, choosing the reader by each file's format.

import type { Place, Reporter } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { overLimit } from "../diagnostics/over-limit.ts";
import { type Data, entriesOf, itemsOf } from "./data.ts";
import { decode } from "./formats/encoding.ts";
import { warnOfGarbling } from "./formats/sheet.ts";
import { takeTranslatedKeys } from "./formats/translated-columns.ts";
import { isKey, type Key } from "./keys.ts";
import { readYaml, sourceFile } from "./yaml.ts";

export interface RawFile {
  /** As it is shown to the user. */
  readonly path: string;
  readonly content: string | Uint8Array;
  /** Why its content was left unread. */
  readonly refused?: "too large" | "outside" | "unreadable";
}

interface Documents {
  readonly documents: readonly Data[];
  /** False when a file could not be read at all, so that any name might be missing. */
  readonly whole: boolean;
}

export type Format = "yaml" | "csv" | "xlsx" | "foreign";

/** A foreign file may well hold cards, but cannot be read. */
export function formatOf(path: string): Format | undefined {
  if (/\.ya?ml$/i.test(path)) return "yaml";
  if (/\.[ct]sv$/i.test(path)) return "csv";
  if (/\.xls[xm]$/i.test(path)) return "xlsx";
  return /\.(xlsb?|f?ods|numbers|gsheet|(ya?ml|csv)\.(txt|rtf))$/i.test(path) ? "foreign" : undefined;
}

const wholeOf = (path: string): Place => ({ file: { path, text: "" }, start: 0, end: 0 });
const stemOf = (path: string): string => path.replace(/\.[^\\/]*$/, "");

/** Gives nothing when the file cannot be read at all. */
export async function documentsOf(
  { path, content, refused }: RawFile,
  reporter: Reporter,
): Promise<Data[] | undefined> {
  if (refused === "too large" || content.length > LIMITS.fileSize)
    return overLimit(reporter, "fileSize", wholeOf(path));
  if (refused) return reporter.add(refused === "outside" ? "outside-link" : "unreadable-file", wholeOf(path));
  const format = formatOf(path);
  if (format === "xlsx") {
    const { readXlsx } = await import("./formats/xlsx.ts");
    return readXlsx(path, typeof content === "string" ? new TextEncoder().encode(content) : content, reporter);
  }
  const { text } = decode(content);
  const file = sourceFile(path, text);
  if (file.text.includes("\0") || file.text.startsWith("{\\rtf")) return reporter.add("not-text", wholeOf(path));
  const lost = file.text.indexOf("\ufffd");
  if (lost >= 0) reporter.add("bad-encoding", { file, start: lost, end: lost + 1 });
  if (lost >= 0) return undefined;
  if (format === "csv") return (await import("./formats/csv.ts")).readCsv(path, text, reporter);
  warnOfGarbling(file, reporter);
  const documents = readYaml(file, reporter)?.filter((document) => hasSections(document, reporter));
  return documents && [...documents, ...takeTranslatedKeys(documents.flatMap(cardsOf), reporter)];
}

/** Cards written with no `cards:` above them get one message, and not one for each key. */
function hasSections(document: Data, reporter: Reporter): boolean {
  const keys = entriesOf(itemsOf(document)[0] ?? document);
  const has = (...wanted: Key[]): boolean => keys.some(({ name }) => isKey(name, ...wanted));
  if (!has("name") || !has("kind", "type") || has("cards", "pack")) return true;
  return reporter.add("no-section", keys[0]?.key ?? document) ?? false;
}

function cardsOf(document: Data): readonly Data[] {
  return entriesOf(document).flatMap(({ name, value }) => (isKey(name, "cards") ? itemsOf(value) : []));
}

export type FileReader = typeof documentsOf;

/** Reads the files of one pack. */
export async function readDocuments(
  files: readonly RawFile[],
  reporter: Reporter,
  readFile: FileReader = documentsOf,
): Promise<Documents> {
  const readable = files.filter(({ path }) => formatOf(path) !== "foreign");
  const stems = new Set(readable.map(({ path }) => stemOf(path)));
  for (const { path } of files)
    if (formatOf(path) === "foreign" && !stems.has(stemOf(path))) reporter.add("unread-file", wholeOf(path));
  const documents: Data[] = [];
  let [whole, size, cards] = [true, 0, 0];
  for (const file of readable) {
    size += file.content.length > LIMITS.fileSize ? 0 : file.content.length;
    if (size > LIMITS.packSize)
      return overLimit(reporter, "packSize", wholeOf(file.path)) ?? { documents: [], whole: false };
    const read = await readFile(file, reporter);
    whole &&= read !== undefined;
    for (const document of read ?? []) {
      const own = cardsOf(document);
      const past = own[LIMITS.cards - cards];
      if (past) return overLimit(reporter, "cards", past) ?? { documents: [], whole: false };
      cards += own.length;
      documents.push(document);
    }
  }
  return { documents, whole };
}
