// The commands of `play` that only show something: `board`, `why NAME`, `log` and `hint`.
import type { Question } from "../../../runtime/questions/question.ts";
import { boardLines } from "./board-text.ts";
import { means } from "./commands.ts";
import type { PlayerView } from "./player-view.ts";
import { logLines } from "./table-text.ts";
import { whyNot } from "./why-not.ts";

export const LOG_LINES = 20;

export function wholeBoard(playerView: PlayerView, columns: number): string[] {
  return playerView.pack.board ? boardLines(playerView, columns, true) : [playerView.say("noBoard")];
}

export function reasonsAgainst(playerView: PlayerView, question: Question, name: string): string[] {
  return whyNot(playerView, question, name) ?? [playerView.say("unknown", name)];
}

export function recentLog(playerView: PlayerView, count: string): string[] {
  const lines = playerView.log().slice(means("all", count) ? 0 : -(Math.abs(Number(count)) || LOG_LINES));
  return lines.length > 0 ? logLines(lines) : [playerView.say("emptyLog")];
}

/** `ids` are a bot's answer. */
export function hint(playerView: PlayerView, question: Question, ids: readonly string[]): string {
  const entries = playerView.entries(question);
  const picks = ids.map((id) => entries.findIndex((copies) => copies.some((option) => option.id === id)));
  const labels = picks.map((at) => `${question.kind === "number" ? "" : `${at + 1}. `}${entries[at]?.[0].label}`);
  return playerView.say("hint", labels.join(", ") || playerView.say("none"));
}
