// The game's story. Each line notes who could see each thing at the time, and is worded only when it is read.
import type { Context } from "./context/context.ts";
import { seatBit, seenBy } from "./control.ts";
import type { Engine } from "./engine.ts";
import { labelOf, nameOf, nameOfPile } from "./names.ts";
import { type Argument, inLanguage, type Words } from "./pack.ts";
import type { Happening } from "./rules.ts";
import { EVERY_SEAT, type Glimpse, type LogEntry, type LogItem } from "./state.ts";
import { Pile, Thing } from "./thing.ts";

/** Keeps a line's place ahead of those of the verb's body. */
export function openLogEntry(c: Context, event: Happening): LogEntry | undefined {
  const { engine } = c;
  const { core, id } = event.verb;
  if (!engine.logging || engine.quiet || engine.scratch.trial || !engine.rulebook.logLines.has(id)) return undefined;
  if (core === "silent" || (core === "plain" && engine.scratch.inVerb > 0)) return undefined;
  const entry: LogEntry = { verb: id, doer: event.doer?.id, items: [], readers: 0 };
  engine.journal.push(engine.state.log, entry);
  return entry;
}

export function closeLogEntry(c: Context, entry: LogEntry, event: Happening, happened: boolean): void {
  const { journal } = c.engine;
  if (!happened) return;
  journal.set(
    entry,
    "items",
    event.args.map((arg) => itemOf(c.engine, arg, event)),
  );
  journal.set(entry, "readers", EVERY_SEAT);
}

function glimpse(engine: Engine, thing: Thing): Glimpse {
  let seats = 0;
  for (let form: Thing | undefined = thing; form && !form.removed; form = form.successor) seats |= seenBy(engine, form);
  return { id: thing.id, seenBy: seats };
}

function itemOf(engine: Engine, arg: Argument, event: Happening): LogItem {
  if (typeof arg === "number") return arg;
  if (arg instanceof Pile) return { zone: arg.zone.id, holder: arg.holder };
  if (arg instanceof Thing) return arg.id < 0 ? (arg.mould.card ?? arg.mould.kind).name : [glimpse(engine, arg)];
  if (Array.isArray(arg)) return arg.flatMap((item) => (item instanceof Thing ? [glimpse(engine, item)] : []));
  if (typeof arg === "boolean") return engine.pack.phrases[arg ? "yes" : "no"];
  if (typeof arg === "object") return "name" in arg ? arg.name : [];
  const choices = event.args.flatMap((other) =>
    typeof other === "object" && "choices" in other ? (other.choices ?? []) : [],
  );
  return choices.find(([id]) => id === arg)?.[1] ?? [];
}

function wordItem(engine: Engine, item: LogItem | undefined, reader: number, language: string): string {
  const { things } = engine.state;
  if (item === undefined || typeof item === "number") return String(item ?? "");
  if (Array.isArray(item)) {
    const hidden = inLanguage(engine.pack.phrases.hidden, language);
    const word = ({ id, seenBy }: Glimpse): string =>
      seenBy & reader ? labelOf(engine, things[id] as Thing, language) : hidden;
    return item.map(word).join(", ");
  }
  if (!("holder" in item) || typeof item.holder !== "number") return inLanguage(item as Words, language);
  const zone = engine.rulebook.zones.get(String(item.zone));
  const pile = zone && things[item.holder]?.piles[zone.index];
  return pile ? nameOfPile(engine, pile, language) : "";
}

/** The log as one player may read it, or whole when there is no reader. */
export function readLog(engine: Engine, reader: Thing | undefined, language: string): string[] {
  const seat = reader ? seatBit(reader) : EVERY_SEAT;
  return engine.state.log.flatMap(({ verb, doer, items, readers }) => {
    const line = engine.rulebook.logLines.get(verb);
    if (!line || (readers & seat) === 0) return [];
    const single = items.find((item) => typeof item === "number") === 1;
    const text = inLanguage(single ? line.one : (line.many ?? line.one), language).replace(
      /\{(\d+|doer)\}/g,
      (_, slot: string) => {
        if (slot !== "doer") return wordItem(engine, items[Number(slot)], seat, language);
        return doer ? nameOf(engine.state.things[doer] as Thing, language) : inLanguage(engine.pack.title, language);
      },
    );
    return [text.charAt(0).toUpperCase() + text.slice(1)];
  });
}
