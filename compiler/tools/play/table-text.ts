// The table and the question, as text.
import { rangeOf } from "../../../runtime/errors.ts";
import { inLanguage } from "../../../runtime/pack.ts";
import type { Option, Question } from "../../../runtime/questions/question.ts";
import { standingsOf } from "../../../runtime/views/standings.ts";
import type { ThingView, ZoneView } from "../../../runtime/views/view.ts";
import { type Paint, printable } from "../../diagnostics/render.ts";
import { boardLines } from "./board-text.ts";
import type { Outlook } from "./player-view.ts";

export interface Screen {
  readonly paint: Paint;
  readonly columns: number;
}

const MOST_IN_A_PILE = 12;

/** Breaks a long line after a comma or a space, and indents what follows. */
export function wrapped(line: string, columns: number): string {
  const indent = `${/^ */.exec(line)?.[0]}    `;
  const lines: string[] = [];
  const isList = line.includes(" × ");
  let rest = printable(line);
  while (rest.length > columns) {
    const cut = [
      rest.lastIndexOf("), ", columns - 3) + 2,
      isList ? rest.lastIndexOf(", ", columns - 2) + 1 : 0,
      rest.lastIndexOf(" ", columns),
    ].find((at) => at > columns / 3);
    if (!cut || cut <= indent.length) break;
    lines.push(rest.slice(0, cut));
    rest = indent + rest.slice(cut + 1);
  }
  return [...lines, rest].join("\n");
}

function counted(text: string, count: number): string {
  return count > 1 ? `${count} × ${text}` : text;
}

/** Values are shown where they matter: on what is in play, and in a private hand. */
function contents(outlook: Outlook, { zone, things }: ZoneView, whole: boolean): string {
  const { kinds, zones } = outlook.pack;
  const isPrivate = zones.find(({ id }) => id === zone)?.seenBy === "owner";
  const isDetailed = whole || isPrivate || kinds.some(({ kind }) => kind.foundIn?.includes(zone));
  const counts = new Map<string, number>();
  for (const thing of things) {
    const text = thing && (isDetailed ? outlook.described(thing) : outlook.name(thing));
    if (text) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const seen = [...counts].map(([text, count]) => counted(text, count));
  const shown = whole || isPrivate ? seen : seen.slice(0, MOST_IN_A_PILE);
  const hidden = things.filter((thing) => !thing).length;
  return [
    ...shown,
    ...(shown.length < seen.length ? [outlook.say("andMore", seen.length - shown.length)] : []),
    ...(hidden > 0 ? [outlook.say(hidden > 1 ? "hidden" : "oneHidden", hidden)] : []),
  ].join(", ");
}

export function tableText(outlook: Outlook, { paint, columns }: Screen, whole = false): string {
  const { view, pack, language } = outlook;
  const filled = view.zones.filter(({ zone, things }) => things.length > 0 && zone !== pack.board?.zone.id);
  const holders = new Set([view.game, ...view.players].map(({ id }) => id));
  const line = (name: string, zone: ZoneView): string =>
    wrapped(`  ${outlook.say("entry", name, contents(outlook, zone, whole))}`, columns);
  const block = (title: string, thing: ThingView): string[] => [
    paint("bold", wrapped(outlook.described(thing, title), columns)),
    ...filled
      .filter(({ holder }) => holder === thing.id)
      .map((zone) => line(inLanguage(pack.zones.find(({ id }) => id === zone.zone)?.name ?? {}, language), zone)),
  ];
  const isViewer = ({ name }: ThingView): number => Number(name === outlook.viewpoint.person?.name);
  const loose = view.elsewhere.filter(({ card }) => card && outlook.checked.definitions.cards.has(card));
  const elsewhere = loose.map((thing) => outlook.described(thing)).join(", ");
  const isOver = !outlook.match.ask;
  const moment = isOver ? outlook.say("over") : [...view.periods, ...(view.active ? [view.active] : [])].join(" · ");
  return [
    paint("dim", printable(moment && `── ${moment} `).padEnd(Math.min(columns, 78), "─")),
    ...block(inLanguage(pack.title, language), view.game),
    ...filled.filter(({ holder }) => !holders.has(holder)).map((zone) => line(zone.name, zone)),
    ...(whole && elsewhere ? [wrapped(`  ${outlook.say("entry", outlook.say("elsewhere"), elsewhere)}`, columns)] : []),
    ...boardLines(outlook, columns, false).map((text) => wrapped(`  ${text}`, columns)),
    ...view.players.toSorted((a, b) => isViewer(a) - isViewer(b)).flatMap((player) => block(player.name, player)),
  ].join("\n");
}

/** An option's label, with what tells it from the others. */
export function optionText(outlook: Outlook, { kind }: Question, { label, thing: id }: Option): string {
  const thing = id === undefined || kind === "move" ? undefined : outlook.things.get(id);
  if (!thing) return label;
  const place = thing.place === undefined ? undefined : outlook.things.get(thing.place);
  return outlook.described(thing, label) + (place ? ` — ${place.name}` : "");
}

export function questionText(outlook: Outlook, question: Question, { paint, columns }: Screen): string {
  const { kind, text, min, max, options } = question;
  if (kind === "number") {
    const range = outlook.say("pickNumber", options[0]?.label ?? "", options.at(-1)?.label ?? "");
    return paint("yellow", wrapped(`${text} (${range})`, columns));
  }
  const quota =
    kind === "order" ? outlook.say("pickOrder") : outlook.say("pickSome", rangeOf(min, max)[outlook.language]);
  const entries = outlook.entries(question);
  const width = String(entries.length).length + 2;
  return [
    paint("yellow", wrapped(min === 1 && max === 1 ? text : `${text} (${quota})`, columns)),
    ...entries.map(([option, ...twins], at) => {
      const text = counted(optionText(outlook, question, option), twins.length + 1);
      return wrapped(`${String(at + 1).padStart(width)}. ${text}`, columns);
    }),
  ].join("\n");
}

/** "Ann: score 12", for each player, once the game is over. */
export function standingLines(outlook: Outlook): string[] {
  return standingsOf(outlook.match.engine, outlook.language).map(({ player, numbers }) => {
    const all = numbers.map(({ name, value }) => `${name} ${value}`);
    return `  ${outlook.say("entry", player, all.join(", "))}`;
  });
}

/** A line that comes several times running is shown once, with its count. */
export function logLines(log: readonly string[]): string[] {
  return log.flatMap((line, at) => {
    if (line === log[at - 1]) return [];
    const next = log.findIndex((other, later) => later > at && other !== line);
    const times = (next < 0 ? log.length : next) - at;
    return [`│ ${line}${times > 1 ? ` (×${times})` : ""}`];
  });
}
