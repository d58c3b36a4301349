// The commands that only look at the game, each as the lines that it prints.
import type { Question } from "../../../runtime/questions/question.ts";
import { boardLines } from "./board-text.ts";
import { means } from "./commands.ts";
import type { Outlook } from "./player-view.ts";
import { whyNot } from "./reasons.ts";
import { logLines } from "./table-text.ts";

export const LOG_LINES = 20;

export function wholeBoard(outlook: Outlook, columns: number): string[] {
  return outlook.pack.board ? boardLines(outlook, columns, true) : [outlook.say("noBoard")];
}

export function reasonsAgainst(outlook: Outlook, question: Question, name: string): string[] {
  return whyNot(outlook, question, name) ?? [outlook.say("unknown", name)];
}

export function recentLog(outlook: Outlook, count: string): string[] {
  const lines = outlook.log().slice(means("all", count) ? 0 : -(Math.abs(Number(count)) || LOG_LINES));
  return lines.length > 0 ? logLines(lines) : [outlook.say("emptyLog")];
}

/** `ids` are a bot's answer. */
export function hint(outlook: Outlook, question: Question, ids: readonly string[]): string {
  const entries = outlook.entries(question);
  const picks = ids.map((id) => entries.findIndex((copies) => copies.some((option) => option.id === id)));
  const labels = picks.map((at) => `${question.kind === "number" ? "" : `${at + 1}. `}${entries[at]?.[0].label}`);
  return outlook.say("hint", labels.join(", ") || outlook.say("none"));
}
