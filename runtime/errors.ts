// The error that the public API throws.
import { inLanguage } from "./pack.ts";
import { inEach, type Message } from "./text/languages.ts";

/** Why a save is refused. */
export type SaveFault = "not-a-save" | "truncated" | "edited" | "newer" | "outdated";

/** A call that the game refuses. The game is as it was before the call. */
export class GameError extends Error {
  constructor(
    readonly code: "pack" | "players" | "language" | "option" | "answer" | "save" | "endless",
    /** The message in each language. */
    readonly words: Message,
    language: string,
    readonly reason?: SaveFault,
  ) {
    super(inLanguage(words, language));
    this.name = "GameError";
  }
}

/** "2", or "2 to 4". */
export function rangeOf(min: number, max: number): Message {
  return min === max ? inEach(() => String(min)) : { en: `${min} to ${max}`, fr: `${min} à ${max}` };
}
