// A file to data, by its format.
import type { Reporter } from "../diagnostics/diagnostic.ts";
import type { Data } from "./data.ts";
import { readYaml, sourceFile } from "./yaml.ts";

export interface RawFile {
  /** As it is shown to the user. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

export async function documentsOf({ path, content }: RawFile, reporter: Reporter): Promise<Data[]> {
  return readYaml(
    sourceFile(path, typeof content === "string" ? content : new TextDecoder().decode(content)),
    reporter,
  );
}
