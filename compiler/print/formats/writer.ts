// The input and the output of a format's `write` function.
import type { PrintHost } from "../assets/host.ts";
import type { Design } from "../cards/design.ts";
import type { PrintedCards } from "../cards/reprint.ts";
import type { Contents } from "../contents/index.ts";
import type { PrintContext } from "../context.ts";
import type { PrintJob } from "../options.ts";
import type { PrintedFile } from "./files.ts";

/** The cards that a job asks for, designed in one language. */
export interface Edition extends PrintedCards {
  readonly context: PrintContext;
  readonly designs: readonly Design[];
}

export interface WriterInput {
  /** The job's language, then the others if the format is multilingual. */
  readonly editions: readonly [Edition, ...Edition[]];
  readonly job: PrintJob;
  readonly host: PrintHost;
  /** An edition's cards in groups, with their keywords, tables and glossary. */
  contentsOf(edition: Edition): Contents;
}

export interface WriterOutput {
  readonly files: readonly PrintedFile[];
  readonly pages?: number | undefined;
}

export type Writer = (input: WriterInput) => WriterOutput | Promise<WriterOutput>;
