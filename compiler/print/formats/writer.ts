// The input and the output of a format's `write` function.
import type { PrintHost } from "../assets/host.ts";
import type { Box } from "../cards/changes.ts";
import type { Contents } from "../contents.ts";
import type { PrintContext } from "../context.ts";
import type { Design } from "../design.ts";
import type { PrintJob } from "../options.ts";
import type { PrintedFile } from "./files.ts";

/** The cards that a job asks for, designed in one language. */
export interface Run extends Box {
  readonly printContext: PrintContext;
  readonly designs: readonly Design[];
}

export interface Order {
  /** The job's language, then the others if the format is multilingual. */
  readonly runs: readonly [Run, ...Run[]];
  readonly job: PrintJob;
  readonly host: PrintHost;
  /** An edition's cards in groups, with their keywords, tables and glossary. */
  contentsOf(run: Run): Contents;
}

export interface Written {
  readonly files: readonly PrintedFile[];
  readonly pages?: number | undefined;
}

export type Writer = (order: Order) => Written | Promise<Written>;
