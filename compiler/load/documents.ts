// Files to data, each by its format.
import type { Reporter } from "../diagnostics/diagnostic.ts";
import type { Data } from "./data.ts";
import { readYaml, sourceFile } from "./yaml.ts";

export interface RawFile {
  /** As it is shown to the user. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

export interface Documents {
  readonly documents: readonly Data[];
  /** False when a file could not be read at all, so that any name might be missing. */
  readonly whole: boolean;
}

export async function documentsOf({ path, content }: RawFile, reporter: Reporter): Promise<Data[]> {
  return readYaml(
    sourceFile(path, typeof content === "string" ? content : new TextDecoder().decode(content)),
    reporter,
  );
}

/** Reads the files of one pack. */
export async function readDocuments(files: readonly RawFile[], reporter: Reporter): Promise<Documents> {
  const faults = reporter.errors;
  const documents = (await Promise.all(files.map((file) => documentsOf(file, reporter)))).flat();
  return { documents, whole: reporter.errors === faults };
}
