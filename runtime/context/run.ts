// A text while it runs.
import type { Happening } from "../rules.ts";
import type { Listener, Origin } from "../state.ts";

/** One run of one text. The verbs that it orders share it. */
export interface Run {
  /** 0 for a text that only reads. */
  id: number;
  /** How many of its orders have really happened. */
  happened: number;
  readonly origin: Origin | undefined;
  readonly listener: Listener | undefined;
  /** The event that it answers. */
  readonly heard: Happening | undefined;
  /** It has taken that event into a row. */
  inRow: boolean;
}

export function newRun(id: number, origin?: Origin, listener?: Listener, heard?: Happening): Run {
  return { id, happened: 0, origin, listener, heard, inRow: false };
}
