// The game's story. Each line notes who could see each thing at the time, and is worded only when it is read.
import type { Context } from "./context/context.ts";
import { seatBit, seenBy } from "./control.ts";
import type { Engine } from "./engine.ts";
import { heldBy, nameOf } from "./names.ts";
import { type Argument, inLanguage, type Words } from "./pack.ts";
import type { Happening } from "./rules.ts";
import { EVERY_SEAT, type Glimpse, type LogEntry, type LogItem } from "./state.ts";
import { Pile, Thing } from "./thing.ts";

/** What the thing was at the time: it may since have become another card, even out of sight. */
interface Sighting extends Glimpse {
  readonly card?: string;
  readonly copy?: number;
}

interface PileSighting {
  readonly zone: string;
  readonly holder: number;
  readonly seen?: Sighting;
}

/** Its items are the verb's arguments, then its doer. */
export interface Line extends LogEntry {
  /** Set while the verb runs, so that the line can be read at a question inside it. */
  running?: Happening | undefined;
}

/** Told of the start and the end of every verb that really happens, whether or not it has a line. */
export type Witness = (edge: "start" | "end", event: Happening, line: Line | undefined) => void;

export const witnesses = new WeakMap<Engine, Witness>();

const THE_GAME: Words = { en: "the game", fr: "le jeu" };

/** What stands for the line of a verb that has none, when someone is told of its end. */
const NO_LINE: Line = { verb: "", doer: undefined, items: [], readers: 0 };

/** Keeps a line's place ahead of those of the verb's body. */
export function openLogEntry(c: Context, event: Happening): LogEntry | undefined {
  const { engine } = c;
  const { core, id } = event.verb;
  if (!engine.logging || engine.quiet || engine.scratch.trial) return undefined;
  const isTold =
    core !== "silent" &&
    (core !== "plain" || (engine.scratch.inVerb === 0 && !c.period)) &&
    engine.rulebook.logLines.has(id);
  const line = isTold ? { verb: id, doer: event.doer?.id, items: [], readers: 0, running: event } : undefined;
  if (line) engine.journal.push<LogEntry>(engine.state.log, line);
  const witness = witnesses.get(engine);
  witness?.("start", event, line);
  return line ?? (witness && NO_LINE);
}

export function closeLogEntry({ engine }: Context, entry: LogEntry, event: Happening, happened: boolean): void {
  const line: Line | undefined = entry === NO_LINE ? undefined : entry;
  if (line) engine.journal.set(line, "running", undefined);
  if (line && happened) {
    engine.journal.set(line, "items", itemsOf(engine, event));
    engine.journal.set(line, "readers", EVERY_SEAT);
  }
  witnesses.get(engine)?.("end", event, line);
}

/** Whoever has seen it since the verb began knows what it was. */
function sighting(engine: Engine, thing: Thing): Sighting {
  const { card, numbered } = thing.mould;
  let seats = 0;
  for (let form: Thing | undefined = thing; form?.mould === thing.mould; form = form.successor)
    if (!form.removed || form === thing) seats |= seenBy(engine, form);
  return {
    id: thing.id,
    seenBy: seats,
    ...(card && { card: card.id }),
    ...(card && numbered && card.copies > 1 && { copy: thing.copy }),
  };
}

function itemsOf(engine: Engine, event: Happening): LogItem[] {
  return [...event.args, event.doer?.id ? event.doer : undefined].map((arg) => itemOf(engine, arg, event));
}

function itemOf(engine: Engine, arg: Argument, event: Happening): LogItem | PileSighting {
  if (typeof arg === "number") return arg;
  if (arg instanceof Pile) {
    const holder = engine.state.things[arg.holder] as Thing;
    return { zone: arg.zone.id, holder: arg.holder, ...(arg.holder > 0 && { seen: sighting(engine, holder) }) };
  }
  if (arg instanceof Thing) return arg.id < 0 ? (arg.mould.card ?? arg.mould.kind).name : [sighting(engine, arg)];
  if (Array.isArray(arg))
    return arg.flatMap((item) => (item instanceof Thing && item.id >= 0 ? [sighting(engine, item)] : []));
  if (typeof arg === "boolean") return engine.pack.phrases[arg ? "yes" : "no"];
  if (typeof arg === "object") return "name" in arg ? arg.name : [];
  const choices = event.args.flatMap((other) =>
    typeof other === "object" && "choices" in other ? (other.choices ?? []) : [],
  );
  return choices.find(([id]) => id === arg)?.[1] ?? [];
}

function wordSighting(engine: Engine, { id, seenBy, card, copy }: Sighting, reader: number, language: string): string {
  if ((seenBy & reader) === 0) return inLanguage(engine.pack.phrases.hidden, language);
  const printed = card === undefined ? undefined : engine.rulebook.cards.get(card);
  if (printed) return inLanguage(printed.name, language) + (copy ? ` ${copy}` : "");
  const thing = engine.state.things[id] as Thing;
  const name = thing.name ?? inLanguage(thing.mould.kind.name, language);
  return thing.owner ? heldBy(engine, name, nameOf(thing.owner, language), language) : name;
}

function wordItem(engine: Engine, item: LogItem | undefined, reader: number, language: string): string {
  if (item === undefined || typeof item === "number") return String(item ?? "");
  if (Array.isArray(item)) return item.map((seen: Sighting) => wordSighting(engine, seen, reader, language)).join(", ");
  if (!("holder" in item) || typeof item.holder !== "number") return inLanguage(item as Words, language);
  const { zone, seen } = item as PileSighting;
  const name = inLanguage(engine.rulebook.zones.get(zone)?.name ?? {}, language);
  return seen ? heldBy(engine, name, wordSighting(engine, seen, reader, language), language) : name;
}

/** A line as one player may read it, or whole when there is no reader. A verb that came to nothing has none. */
export function readLine(engine: Engine, line: Line, reader: Thing | undefined, language: string): string | undefined {
  const seat = reader ? seatBit(reader) : EVERY_SEAT;
  const forms = engine.rulebook.logLines.get(line.verb);
  if (!forms || (!line.running && (line.readers & seat) === 0)) return undefined;
  const items = line.running ? itemsOf(engine, line.running) : line.items;
  const single = items.find((item) => typeof item === "number") === 1;
  const text = inLanguage(single ? forms.one : (forms.many ?? forms.one), language).replace(
    /\{(\d+|doer)\}/g,
    (_, slot: string) =>
      slot === "doer"
        ? wordItem(engine, items.at(-1), seat, language) || inLanguage(THE_GAME, language)
        : wordItem(engine, items.slice(0, -1)[Number(slot)], seat, language),
  );
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function readLog(engine: Engine, reader: Thing | undefined, language: string): string[] {
  return engine.state.log.flatMap((line) => readLine(engine, line, reader, language) ?? []);
}
