// Reads what a player types in `play` as an answer to the question. Ambiguous input is refused, never guessed.

import { rangeOf } from "../../../runtime/errors.ts";
import type { Option, Question } from "../../../runtime/questions/question.ts";
import { folded } from "../../load/data.ts";
import { means } from "./commands.ts";
import type { PlayerView } from "./player-view.ts";
import { optionText } from "./table-text.ts";

export type ParsedAnswer =
  | { readonly type: "answer"; readonly ids: readonly string[] }
  | { readonly type: "mistake"; readonly message: string }
  /** A name that matches no option. */
  | { readonly type: "unknown"; readonly name: string };

/** The items with exactly this name, or else those with a word that starts with it. */
export function named<T>(items: readonly T[], nameOf: (item: T) => string, typed: string): T[] {
  const wanted = folded(typed);
  if (wanted === "") return [];
  const exact = items.filter((item) => folded(nameOf(item)) === wanted);
  return exact.length > 0 ? exact : items.filter((item) => ` ${folded(nameOf(item))}`.includes(` ${wanted}`));
}

function outOfRange(playerView: PlayerView, { kind, options }: Question, typed: string, entries: number): string {
  if (kind === "confirm") return playerView.say("yesOrNo");
  const [first = "", last = ""] = kind === "number" ? [options[0]?.label, options.at(-1)?.label] : [1, entries];
  return playerView.say(first === last ? "onlyAnswer" : "outOfRange", typed, first, last);
}

function optionFor(
  playerView: PlayerView,
  question: Question,
  typed: string,
  taken: readonly Option[],
): Option | ParsedAnswer {
  const { kind, options } = question;
  const entries = playerView.entries(question);
  const next = (copies: readonly Option[] = []): Option | undefined =>
    copies.find((option) => !taken.includes(option)) ?? copies[0];
  if (/^-?\d+$/.test(typed)) {
    const option =
      kind === "number"
        ? options.find(({ label }) => Number(label) === Number(typed))
        : next(entries[Number(typed) - 1]);
    return option ?? { type: "mistake", message: outOfRange(playerView, question, typed, entries.length) };
  }
  const fitting = named(entries, ([{ label }]) => label, typed);
  const texts = new Set(fitting.map(([option]) => optionText(playerView, question, option)));
  if (texts.size < 2) return next(fitting.flat()) ?? { type: "unknown", name: typed };
  const choices = fitting.map((entry) => `${entries.indexOf(entry) + 1}. ${entry[0].label}`);
  return { type: "mistake", message: playerView.say("ambiguous", typed, choices.join(", ")) };
}

function partsOf({ max, options }: Question, line: string): string[] {
  if (means("none", line)) return [];
  if (/^[\d\s,-]+$/.test(line)) return line.split(/[\s,]+/).filter(Boolean);
  const isOneName = max === 1 || options.some(({ label }) => folded(label) === folded(line));
  return isOneName ? [line] : line.split(",").map((part) => part.trim());
}

export function readAnswer(playerView: PlayerView, question: Question, line: string): ParsedAnswer {
  const { kind, min, max, options } = question;
  // For a yes-or-no question, "none" means no.
  if (kind === "confirm" && means("none", line)) return { type: "answer", ids: options.slice(1).map(({ id }) => id) };
  const picked: Option[] = [];
  for (const part of partsOf(question, line)) {
    const option = optionFor(playerView, question, part, picked);
    if ("type" in option) return option;
    if (picked.includes(option)) return { type: "mistake", message: playerView.say("noMore", option.label) };
    picked.push(option);
  }
  if (picked.length >= min && picked.length <= max) return { type: "answer", ids: picked.map(({ id }) => id) };
  const wrongCount = playerView.say("wrongCount", rangeOf(min, max)[playerView.language], picked.length);
  const message = min === 1 && max === 1 ? playerView.say(kind === "confirm" ? "yesOrNo" : "justOne") : wrongCount;
  return { type: "mistake", message };
}
