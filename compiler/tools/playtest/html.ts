// The report of a simulation, as one page that needs no script and no other file.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CardReport, Report } from "../../../runtime/simulation/report.ts";
import { barStrip, binsOf, dotStrip, histogram, roundStep, type Scale } from "./charts.ts";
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
import { PAGE_STYLE } from "./page-style.ts";
import { markOf, ReportWording } from "./wording.ts";

const MOST_SAVES = 50;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const paragraph = (text: string): string => `<p>${escapeHtml(text)}</p>`;
const note = (text: string): string => `<p class="note">${escapeHtml(text)}</p>`;
const section = (title: string, ...parts: readonly string[]): string =>
  `<section><h2>${escapeHtml(title)}</h2>${parts.join("\n")}</section>`;
const folded = (title: string, content: string): string =>
  `<details><summary>${escapeHtml(title)}</summary>${content}</details>`;

/** A row's name is text, and its other cells are HTML. */
function table(head: readonly string[], rows: readonly (readonly string[])[], className = ""): string {
  const cell = (html: string): string => `<td${html.startsWith("<svg") ? ' class="chart"' : ""}>${html}</td>`;
  const body = rows.map(
    ([name = "", ...cells]) => `<tr><th scope="row">${escapeHtml(name)}</th>${cells.map(cell).join("")}</tr>`,
  );
  const heading =
    head.length > 0 ? `<thead><tr>${head.map((text) => `<th>${escapeHtml(text)}</th>`).join("")}</tr></thead>` : "";
  return `<table class="${className}">${heading}<tbody>${body.join("\n")}</tbody></table>`;
}

function totals(words: ReportWording, report: Report): string {
  const items = (["games", "finished", "stalled", "errors"] as const).map((key) => {
    const isBad = (key === "stalled" || key === "errors") && report[key] > 0;
    return `<li${isBad ? ' class="bad"' : ""}><b>${words.number(report[key])}</b><span>${words.say(key)}</span></li>`;
  });
  return `<ul class="totals">${items.join("")}</ul>`;
}

function winTable(words: ReportWording, rows: readonly WinRow[], even: number): string {
  const cells = rows.map(([name, wins, share]) => [
    name,
    barStrip({ min: 0, max: 1, mark: even }, share),
    words.number(wins),
    `<b>${words.percent(share.value)}</b>`,
    `<span class="note">${words.bounds(share, 100)}</span>`,
  ]);
  return table([], cells, "wins");
}

function gameSections(words: ReportWording, report: Report): string[] {
  const { bots, wins, finished, length } = report;
  const { bySeat, byBot } = winRows(words, report);
  const even = wins.reduce((sum, won) => sum + won, 0) / wins.length / finished;
  return [
    section(words.say("winsBySeat"), winTable(words, bySeat, even), note(words.say("seatNote"))),
    ...(bots.length > 1 ? [section(words.say("winsByBot"), winTable(words, byBot, even))] : []),
    section(
      words.say("length"),
      ...lengthLines(words, report).map(paragraph),
      histogram(binsOf(length.counts), escapeHtml(words.say("lengthChart")), (value) => words.number(value)),
      note(words.say("lengthChart")),
    ),
  ];
}

function cardSection(words: ReportWording, report: Report): string {
  const cards = rankedCards(report);
  const widest = cards.reduce((most, { lift }) => Math.max(most, -(lift?.low ?? 0), lift?.high ?? 0), 0);
  const reach = roundStep(widest * 100) / 100;
  const scale: Scale = { min: -reach, max: reach, mark: 0 };
  const row = (card: CardReport): string[] => {
    const { lift, significant } = card;
    if (!lift) return [...cardCells(words, report, card), "", "", ""];
    const points = `${markOf(significant, lift.value)} <b>${words.signed(lift.value * 100)}</b>`;
    const bounds = `<span class="note">${words.bounds(lift, 100, true)}</span>`;
    return [...cardCells(words, report, card), dotStrip(scale, lift, significant), points, bounds];
  };
  const head = CARD_COLUMNS.map((key) => words.say(key));
  return section(
    words.say("cards"),
    paragraph(words.say("liftMeaning")),
    table([...head, "", ""], cards.map(row)),
    note(words.say("liftNote")),
  );
}

function eventSection(words: ReportWording, { events, games }: Report): string {
  const rows = events.map((event) => [
    event.id,
    words.percent(event.games / games),
    words.number(event.times / games, 2),
  ]);
  const head = (["event", "happensIn", "timesAGame"] as const).map((key) => words.say(key));
  return `<section>${folded(words.say("events"), table(head, rows))}</section>`;
}

function failureSections(words: ReportWording, report: Report, title: string): string[] {
  const groups = groupedFailures(report).map((failures) => {
    const [{ message, log }] = failures;
    const seeds = failures.map(({ seed, save }) => (typeof save === "string" ? `${seed}\t${save}` : seed));
    const list = `<pre>${escapeHtml(seeds.join("\n"))}</pre>`;
    const count = words.say("seedsAndSaves", failures.length);
    const story = log.length > 0 ? `<pre>${escapeHtml(log.join("\n"))}</pre>` : "";
    return `<h3>${escapeHtml(message)}</h3>${story}${failures.length > MOST_SAVES ? folded(count, list) : paragraph(count) + list}`;
  });
  return groups.length > 0 ? [section(title, ...groups)] : [];
}

function comparisonSections(words: ReportWording, { report, changes }: Comparison): string[] {
  const head = CHANGE_COLUMNS.map((key) => words.say(key));
  const tableOf = (some: Comparison["changes"]): string => {
    const rows = some.map((change) => {
      const { gap, significant } = change;
      const reach = Math.max(-gap.low, gap.high) || 1;
      return [...changeCells(words, change), dotStrip({ min: -reach, max: reach, mark: 0 }, gap, significant)];
    });
    return table([...head, ""], rows);
  };
  const found = changes.filter(({ significant }) => significant);
  const name = words.say("comparison", report.title);
  return [
    section(
      name,
      note(words.summary(report)),
      paragraph(words.verdict(found.length, changes.length)),
      found.length > 0 ? tableOf(found) : "",
      folded(words.say("otherChanges"), tableOf(changes.filter(({ significant }) => !significant))),
    ),
    ...failureSections(words, report, `${name} — ${words.say("failures")}`),
  ];
}

export function reportHtml(report: Report, language: LanguageCode, against?: Comparison): string {
  const words = new ReportWording(language);
  const [unused, held] = [namesOf(report, report.unused), namesOf(report, report.onlyHeld)];
  const { seed, players, bots, options } = report.settings;
  const chosen = Object.entries(options).map(([name, value]) => ` · ${name}=${value}`);
  const body = [
    note(words.say("playtest")),
    `<h1>${escapeHtml(report.title)}</h1>`,
    note(words.say("setting", seed, players, bots.join(", ")) + chosen.join("")),
    totals(words, report),
    ...failureSections(words, report, words.say("failures")),
    ...(against ? comparisonSections(words, against) : []),
    ...(report.finished > 0 ? gameSections(words, report) : []),
    ...(report.cards.some(({ uses }) => uses > 0) ? [cardSection(words, report)] : []),
    ...(held.length > 0 ? [section(words.say("onlyHeld"), paragraph(held.join(", ")))] : []),
    ...(unused.length > 0 || held.length === 0
      ? [section(words.say("unused"), paragraph(unused.join(", ") || words.say("allUsed")))]
      : []),
    eventSection(words, report),
  ];
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(`${report.title} — ${words.say("playtest")}`)}</title>
<style>${PAGE_STYLE}</style>
</head>
<body><main>
${body.join("\n")}
</main></body>
</html>
`;
}
