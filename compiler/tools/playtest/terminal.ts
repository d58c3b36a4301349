// The report of a simulation, for the terminal.
import type { CardReport, Report } from "../../../runtime/simulation/report.ts";
import { type Paint, printable } from "../../diagnostics/render.ts";
import {
  CARD_COLUMNS,
  CHANGE_COLUMNS,
  type Comparison,
  cardCells,
  changeCells,
  groupedFailures,
  lengthLines,
  namesOf,
  rankedCards,
  type WinRow,
  winRows,
} from "./findings.ts";
import { markOf, type ReportWording } from "./wording.ts";

const MOST_CARDS = 40;
const MOST_UNUSED = 100;
const MOST_FAILURES = 8;
const MOST_SEEDS = 6;

interface Formatter {
  readonly words: ReportWording;
  readonly paint: Paint;
}

/** The first column is set to the left, and the others to the right. */
function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

function section({ paint }: Formatter, title: string, lines: readonly string[]): string {
  return [paint("bold", printable(title)), ...lines.map((line) => `  ${printable(line)}`)].join("\n");
}

function winSections(formatter: Formatter, report: Report): string[] {
  const { words } = formatter;
  const { bySeat, byBot } = winRows(words, report);
  const cells = ([name, wins, share]: WinRow): string[] => [
    name,
    words.number(wins),
    words.percent(share.value),
    words.bounds(share, 100),
  ];
  return [
    section(formatter, words.say("winsBySeat"), columns(bySeat.map(cells))),
    ...(byBot.length > 1 ? [section(formatter, words.say("winsByBot"), columns(byBot.map(cells)))] : []),
    section(formatter, words.say("length"), lengthLines(words, report)),
  ];
}

function cardSection(formatter: Formatter, report: Report, modded: ReadonlySet<string>): string {
  const { words } = formatter;
  const ranked = rankedCards(report);
  const rated = ranked.filter(({ lift }) => lift);
  const extremes = new Set([...rated.slice(0, MOST_CARDS / 2), ...rated.slice(-MOST_CARDS / 2)]);
  const shown =
    ranked.length <= MOST_CARDS ? ranked : ranked.filter((card) => extremes.has(card) || modded.has(card.id));
  const row = (card: CardReport): string[] => {
    const { lift, significant } = card;
    const points = lift ? `${words.signed(lift.value * 100)} ${words.bounds(lift, 100, true).padStart(15)}` : "";
    return [...cardCells(words, report, card), points, markOf(significant, lift?.value ?? 0)];
  };
  const head = CARD_COLUMNS.map((key) => words.say(key));
  const more = shown.length < ranked.length ? [words.say("more", ranked.length - shown.length)] : [];
  return section(formatter, words.say("cards"), [
    ...columns([[...head, ""], ...shown.map(row)]),
    ...more,
    words.say("liftNote"),
  ]);
}

function idleSections(formatter: Formatter, report: Report, modded: ReadonlySet<string>): string[] {
  const { words } = formatter;
  const sections = (["onlyHeld", "unused"] as const).flatMap((key) => {
    const shown = report[key].filter((id, index) => index < MOST_UNUSED || modded.has(id));
    const more = shown.length < report[key].length ? [words.say("more", report[key].length - shown.length)] : [];
    return shown.length > 0 ? section(formatter, words.say(key), [namesOf(report, shown).join(", "), ...more]) : [];
  });
  return sections.length > 0 ? sections : [words.say("allUsed")];
}

function failureSections(formatter: Formatter, report: Report, replay: string): string[] {
  const { words } = formatter;
  const groups = groupedFailures(report);
  const sections = groups.slice(0, MOST_FAILURES).map((failures) => {
    const [{ message, log, save }] = failures;
    const seeds = failures.slice(0, MOST_SEEDS).map(({ seed }) => seed);
    return section(formatter, `✗ ${message}`, [
      words.say("failed", failures.length, [...seeds, ...(failures.length > MOST_SEEDS ? ["…"] : [])].join(", ")),
      ...log.map((line) => `│ ${line}`),
      ...(typeof save === "string" ? [words.say("replay", `${replay} --load ${save}`)] : []),
    ]);
  });
  return groups.length > MOST_FAILURES ? [...sections, words.say("more", groups.length - MOST_FAILURES)] : sections;
}

/** `replay` is the command that plays the same pack. The `modded` cards are listed however long the list is. */
export function reportText(formatter: Formatter, report: Report, replay: string, modded: ReadonlySet<string>): string {
  return [
    section(formatter, report.title, [formatter.words.summary(report)]),
    ...(report.finished > 0 ? winSections(formatter, report) : []),
    ...(report.cards.some(({ uses }) => uses > 0) ? [cardSection(formatter, report, modded)] : []),
    ...idleSections(formatter, report, modded),
    ...failureSections(formatter, report, replay),
  ].join("\n\n");
}

/** `replay` is the command that plays the other pack. */
export function comparisonText(formatter: Formatter, { report, changes }: Comparison, replay: string): string {
  const { words } = formatter;
  const found = changes.filter(({ significant }) => significant);
  const head = CHANGE_COLUMNS.map((key) => words.say(key));
  const rows = found.slice(0, MOST_CARDS).map((change) => changeCells(words, change));
  const lines = [
    words.summary(report),
    words.verdict(found.length, changes.length),
    ...(found.length > 0 ? columns([head, ...rows]) : []),
    ...(found.length > MOST_CARDS ? [words.say("more", found.length - MOST_CARDS)] : []),
  ];
  const title = words.say("comparison", report.title);
  return [section(formatter, title, lines), ...failureSections(formatter, report, replay)].join("\n\n");
}
