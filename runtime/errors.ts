/** A call that the game refuses. The game is as it was before the call. */
export class GameError extends Error {
  readonly code: "players" | "option" | "answer" | "save" | "endless";

  constructor(code: GameError["code"], message: string) {
    super(message);
    this.name = "GameError";
    this.code = code;
  }
}
