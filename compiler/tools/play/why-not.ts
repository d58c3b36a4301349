// The `why` command of `play`: explains why a move or a thing is not offered.
import { linesToText } from "../../../grammar/printer/text.ts";
import { inLanguage } from "../../../runtime/pack.ts";
import { explainOptions, type Finding } from "../../../runtime/questions/exclusions.ts";
import type { Question } from "../../../runtime/questions/question.ts";
import type { EventRecord } from "../../../runtime/rules/rules.ts";
import { Thing } from "../../../runtime/state/thing.ts";
import { readLine } from "../../../runtime/text/log.ts";
import { cardText } from "../../print/text/card-text.ts";
import { plainSections } from "../../print/text/plain-text.ts";
import { proseLines } from "../../print/text/prose.ts";
import { named } from "./answers.ts";
import type { PlayerView } from "./player-view.ts";

/** One finding of the engine, in words, with the names of the things that it is about. */
interface Note {
  readonly type: Finding["type"];
  readonly text: string;
  readonly names: readonly string[];
  readonly legal?: boolean;
}

/** The notes about one offered move, or about a question that is not a choice of move. */
interface Case {
  readonly offer: Note | undefined;
  readonly notes: readonly Note[];
}

const MOST_REASONS = 8;

function thingsIn({ viewpoint }: PlayerView, { args }: EventRecord): Thing[] {
  return args.flat().filter((arg): arg is Thing => arg instanceof Thing && arg.id > 0 && viewpoint.sees(arg));
}

function eventText({ viewpoint: { engine, person, language } }: PlayerView, event: EventRecord): string {
  const line = { verb: event.verb.id, doer: undefined, items: [], readers: 0, running: event };
  return (readLine(engine, line, person, language) ?? event.verb.id).replace(/\.$/, "");
}

function requirement(playerView: PlayerView, event: EventRecord): string {
  const { checked, language, viewpoint } = playerView;
  const requires = checked.definitions.verbs.get(event.verb.id)?.requires;
  const condition = requires ? linesToText(proseLines(checked, requires, language)) : "";
  const concerned = new Set([...thingsIn(playerView, event), ...(event.you ? [event.you] : [])]);
  const facts = [...concerned].map((thing) => playerView.described(viewpoint.thing(thing)));
  return `${playerView.say("requires", eventText(playerView, event), condition)}\n  ${facts.join("; ")}`;
}

function prohibition(playerView: PlayerView, event: EventRecord, by: Thing): string {
  const { checked, language, viewpoint } = playerView;
  const card = viewpoint.sees(by) ? checked.definitions.cards.get(by.template.card?.id ?? "") : undefined;
  const text = playerView.say(
    "forbidden",
    eventText(playerView, event),
    by.id === 0 ? playerView.say("gameRule") : viewpoint.name(by),
  );
  return card ? `${text}\n${plainSections(cardText(checked, card, language), language).replace(/^/gm, "  ")}` : text;
}

/** Dry runs that involve a hidden thing are not reported, since that would reveal it. */
function noteOf(playerView: PlayerView, finding: Finding): Note | undefined {
  const { viewpoint, language } = playerView;
  const { type } = finding;
  if (finding.type === "offer") {
    const names = finding.about ? [viewpoint.name(finding.about)] : [];
    if (finding.about && !viewpoint.sees(finding.about)) return { type, text: "", names: [], legal: true };
    return { type, text: [...names, inLanguage(finding.label, language)].join(" — "), names, legal: finding.legal };
  }
  if (!("event" in finding)) return { type, text: playerView.say(finding.type), names: [] };
  const { event } = finding;
  if (event.args.flat().some((arg) => arg instanceof Thing && !viewpoint.sees(arg))) return undefined;
  const names = thingsIn(playerView, event).map((thing) => viewpoint.name(thing));
  if (finding.type === "forbidden") return { type, text: prohibition(playerView, event, finding.by), names };
  return { type, text: type === "requires" ? requirement(playerView, event) : "", names };
}

function casesOf(playerView: PlayerView): Case[] {
  const cases: Case[] = [];
  let notes: Note[] = [];
  for (const note of explainOptions(playerView.match, (finding) => noteOf(playerView, finding))) {
    if (note?.type !== "offer") notes.push(...(note ? [note] : []));
    else {
      if (note.text) cases.push({ offer: note, notes });
      notes = [];
    }
  }
  return [...cases, { offer: undefined, notes }];
}

function reasonsIn(playerView: PlayerView, notes: readonly Note[]): string[] {
  const texts = [...new Set(notes.flatMap(({ text }) => text || []))];
  const more = texts.length > MOST_REASONS ? [playerView.say("andMore", texts.length - MOST_REASONS)] : [];
  return [...texts.slice(0, MOST_REASONS), ...more];
}

function refusedOffer(playerView: PlayerView, { offer, notes }: Case): string[] {
  const reasons = reasonsIn(playerView, notes);
  const lines = reasons.length > 0 ? reasons : [playerView.say("noEffect")];
  return [playerView.say("refused", offer?.text ?? ""), ...lines.map((line) => line.replace(/^/gm, "  "))];
}

export function whyNotMore(playerView: PlayerView): string[] {
  const lines = casesOf(playerView).flatMap((each) => {
    const aboutThings = each.notes.filter(({ names }) => names.length > 0);
    return each.offer?.legal === false ? refusedOffer(playerView, each) : reasonsIn(playerView, aboutThings);
  });
  return lines.length > 0 ? lines : [playerView.say("allOffered")];
}

/** Undefined if the name matches no move and nothing in sight. */
export function whyNot(playerView: PlayerView, question: Question, typed: string): string[] | undefined {
  const [offered] = named(question.options, ({ label }) => label, typed);
  if (offered) return [playerView.say("isOffered", offered.label)];
  const cases = casesOf(playerView);
  const [name] = named([...new Set([...playerView.things.values()].map((thing) => thing.name))], (each) => each, typed);
  const refused = named(
    cases.filter(({ offer }) => offer?.legal === false),
    ({ offer }) => offer?.text ?? "",
    typed,
  );
  const about = ({ notes }: Case): Note[] => notes.filter(({ names }) => name !== undefined && names.includes(name));
  const ways = cases.filter((each) => each.offer?.legal && about(each).some(({ type }) => type === "possible"));
  const lines = [
    ...ways.map(({ offer }) => playerView.say("through", name ?? "", offer?.text ?? "")),
    ...refused.flatMap((each) => refusedOffer(playerView, each)),
    ...reasonsIn(playerView, cases.filter((each) => !refused.includes(each) && !ways.includes(each)).flatMap(about)),
  ];
  if (lines.length > 0) return lines;
  return name === undefined ? undefined : [playerView.say("notConcerned", name, question.text)];
}
