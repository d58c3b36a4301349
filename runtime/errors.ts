// The error that the public API throws.
import { inLanguage } from "./pack.ts";
import { inEach, type Message } from "./text/languages.ts";

/** Why a save is refused. */
export type SaveFault = "not-a-save" | "truncated" | "edited" | "newer" | "outdated";

/** A call that the game refuses. The game is as it was before the call. */
export class GameError extends Error {
  readonly code: "pack" | "players" | "language" | "option" | "answer" | "save" | "endless";
  readonly reason: SaveFault | undefined;
  /** The message in each language. */
  readonly words: Message;

  constructor(code: GameError["code"], words: Message, language: string, reason?: SaveFault) {
    super(inLanguage(words, language));
    this.name = "GameError";
    this.code = code;
    this.reason = reason;
    this.words = words;
  }
}

/** "2", or "2 to 4". */
export function rangeOf(min: number, max: number): Message {
  return min === max ? inEach(() => String(min)) : { en: `${min} to ${max}`, fr: `${min} à ${max}` };
}
