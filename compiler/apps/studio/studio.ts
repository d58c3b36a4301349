// The state of a running studio, and the type of its request handlers.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { PackWorkspace } from "./pack-workspace.ts";
import type { Api, Notice } from "./protocol.ts";
import type { TableSession } from "./table/table-session.ts";

export interface Studio {
  workspace: PackWorkspace;
  session: TableSession | undefined;
  /** What was printed or simulated, by the last part of its address. */
  readonly outputs: Map<string, { readonly name: string; readonly content: string | Uint8Array }>;
  notify(notice: Notice): void;
  /** Runs some work once the work before it has ended. */
  enqueue<T>(work: () => Promise<T>): Promise<T>;
}

export interface Request {
  readonly studio: Studio;
  readonly language: LanguageCode;
  /** Aborted when the page no longer waits for the answer. */
  readonly signal: AbortSignal;
}

export type Handlers<Names extends keyof Api> = {
  [Name in Names]: (args: Parameters<Api[Name]>[0], request: Request) => Promise<ReturnType<Api[Name]>>;
};
