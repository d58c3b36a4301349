// The arguments of a verb or of a prompt: first as plain data that notes who could see what, then as words for one reader.
import type { Engine } from "../engine.ts";
import { type Argument, BUILT_IN, type Named, type Words } from "../pack.ts";
import { seenBy } from "../state/control.ts";
import type { LogItem, SeenThing } from "../state/state.ts";
import { Pile, Thing } from "../state/thing.ts";
import { placeOf } from "./names.ts";
import { type Mention, Prose } from "./prose.ts";

/** What the thing was at the time: it may since have become another card, even out of sight. */
interface Sighting extends SeenThing {
  readonly card?: string;
  readonly copy?: number;
}

interface PileSighting {
  readonly zone: string;
  readonly holder: number;
  readonly seen?: Sighting;
}

/** One of the pack's words, by its id. */
type Word = { readonly word: "card" | "kind" | "property" | "value"; readonly id: string };

/** A seat that has seen the thing at any time since the verb began may read its name. */
function sighting(engine: Engine, thing: Thing): Sighting {
  const { card, numbered } = thing.template;
  let seats = 0;
  for (let form: Thing | undefined = thing; form?.template === thing.template; form = form.successor)
    if (!form.removed || form === thing) seats |= seenBy(engine, form);
  const copy = card && numbered && card.copies > 1 && { copy: thing.copy };
  return { id: thing.id, seenBy: seats, ...(card && { card: card.id }), ...copy };
}

export function itemOf(engine: Engine, arg: Argument): LogItem | PileSighting {
  const word = (word: Word["word"], id: string): Word => ({ word, id });
  if (typeof arg === "number") return arg;
  if (typeof arg === "string") return word("value", arg);
  if (typeof arg === "boolean") return engine.pack.phrases[arg ? "yes" : "no"];
  if (arg instanceof Pile) {
    const holder = engine.state.things[arg.holder] as Thing;
    return { zone: arg.zone.id, holder: arg.holder, ...(arg.holder > 0 && { seen: sighting(engine, holder) }) };
  }
  if (arg instanceof Thing)
    return arg.id < 0 ? itemOf(engine, arg.template.card ?? arg.template.kind) : [sighting(engine, arg)];
  if (Array.isArray(arg) && typeof arg[0] === "string") return word("value", arg[0]);
  if (Array.isArray(arg))
    return arg.flatMap((item) => (item instanceof Thing && item.id >= 0 ? [sighting(engine, item)] : []));
  if (arg === undefined || !("name" in arg)) return [];
  return word("lineage" in arg ? "kind" : "copies" in arg ? "card" : "property", arg.id);
}

/** Turns log items into words, for the seats in `reader`. */
export class MentionWriter extends Prose {
  constructor(
    readonly engine: Engine,
    private readonly reader: number,
    language: string,
  ) {
    super(engine.pack, language);
  }

  private thing({ id, seenBy, card, copy }: Sighting): Mention {
    const { rulebook, state } = this.engine;
    if ((seenBy & this.reader) === 0)
      return { text: this.phrase("hidden"), noun: { form: this.named(rulebook.kind(BUILT_IN.card)).noun?.form ?? 0 } };
    const thing = state.things[id] as Thing;
    const seat = thing.seat >= 0 && { seat: thing.seat };
    const printed = (card === undefined ? undefined : rulebook.cards.get(card)) ?? placeOf(thing);
    if (printed) return { ...this.named(printed, "definite", copy), ...seat };
    // Nothing tells whether a person's h is silent, and it seldom is in a name.
    if (thing.name !== undefined) {
      const { prepositions } = this.named(thing.template.kind).noun ?? {};
      return { text: thing.name, noun: { aspirated: /^h/i.test(thing.name), prepositions }, ...seat };
    }
    if (id === 0) return { text: this.phrase("game"), isGame: true };
    const holder = thing.owner && this.thing(sighting(this.engine, thing.owner));
    return { ...this.named(thing.template.kind, "indefinite"), holder };
  }

  private things(all: readonly Sighting[]): Mention {
    const hidden = all.filter(({ seenBy }) => (seenBy & this.reader) === 0);
    if (hidden.length < 2) return this.list(all.map((each) => this.thing(each)));
    const count = this.number(hidden.length);
    const seen = all.filter((each) => !hidden.includes(each)).map((each) => this.thing(each));
    return this.list([...seen, { ...count, text: this.fill(this.phrase("allHidden"), [count]) }]);
  }

  private word({ word, id }: Word): Mention {
    const { pack, rulebook } = this.engine;
    const withId = <T extends { readonly id: string }>(all: readonly T[]): T | undefined =>
      all.find((each) => each.id === id);
    const unknown: Named = { name: { any: id } };
    if (word === "card") return this.named(rulebook.cards.get(id) ?? unknown);
    if (word === "property") return this.named(withId(pack.properties) ?? unknown);
    const values = pack.properties.flatMap(({ choices = [] }) => (word === "value" ? choices : []));
    if (word === "value")
      return this.named(withId(values.map(([id, name, nouns]) => ({ id, name, nouns }))) ?? unknown);
    const kind = withId(pack.kinds.map(({ kind }) => kind));
    return this.named(kind ?? unknown, kind?.lineage.includes(BUILT_IN.period) ? "definite" : "indefinite");
  }

  mention(item: LogItem): Mention {
    if (typeof item === "number") return this.number(item);
    if (Array.isArray(item)) return this.things(item);
    if ("word" in item) return this.word(item as Word);
    if (!("holder" in item) || typeof item.holder !== "number") return this.named({ name: item as Words });
    const { zone, seen } = item as PileSighting;
    const named = this.engine.rulebook.zones.get(zone) ?? { name: { any: zone } };
    return { ...this.named(named), holder: seen && this.thing(seen) };
  }

  knows(thing: Thing): boolean {
    return (sighting(this.engine, thing).seenBy & this.reader) !== 0;
  }

  /** The words for something as it is now. */
  present(arg: Argument): Mention {
    return this.mention(itemOf(this.engine, arg));
  }
}
