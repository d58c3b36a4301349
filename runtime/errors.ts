import { inLanguage } from "./pack.ts";

export type Message = Readonly<Record<"en" | "fr", string>>;

/** Why a save is refused. */
export type SaveFault = "not-a-save" | "truncated" | "edited" | "newer" | "outdated";

/** A call that the game refuses. The game is as it was before the call. */
export class GameError extends Error {
  readonly code: "players" | "language" | "option" | "answer" | "save" | "endless";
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

export function inBoth(word: (language: keyof Message) => string): Message {
  return { en: word("en"), fr: word("fr") };
}

/** "2", or "2 to 4". */
export function rangeOf(min: number, max: number): Message {
  return min === max ? inBoth(() => String(min)) : { en: `${min} to ${max}`, fr: `${min} à ${max}` };
}
