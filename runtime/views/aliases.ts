// The number by which each person knows each thing. The engine's own ids would tell which copy of a card is which, and
// so what a rival still holds. An alias is given on sight, and forgotten once the thing is out of sight.

import type { Engine } from "../engine.ts";
import type { Save } from "../saves/format.ts";
import { sees } from "../state/control.ts";
import type { Thing } from "../state/thing.ts";

export type IdOf = (thing: Thing) => number;

export const engineId: IdOf = (thing) => thing.id;

interface PersonAliases {
  readonly person: Thing;
  given: number;
  readonly known: Map<number, { readonly alias: number; readonly form: Thing }>;
}

/** Every thing that a person sees, in an order that depends on nothing else. */
export function thingsSeenBy(engine: Engine, person: Thing | undefined): Thing[] {
  const { seats, places, things } = engine.state;
  const loose = things.slice(1).filter(({ pile, removed, seat, site }) => !pile && !removed && seat < 0 && site < 0);
  const seen = [engine.game, ...seats.filter(({ pile }) => !pile), ...places.filter(({ pile }) => !pile), ...loose];
  for (const holder of seen) {
    for (const pile of holder.piles) {
      if (pile) for (const thing of pile.things) if (!person || sees(engine, person, thing)) seen.push(thing);
    }
  }
  return seen;
}

export class Aliases {
  private readonly people: readonly PersonAliases[];
  /** The state's counts at the last update. Nothing comes into sight unless one of them grows. */
  private readonly last = { disclosures: -1, things: -1 };

  constructor(
    private readonly engine: Engine,
    saved: Save["ids"] = [],
  ) {
    const { seats, things } = engine.state;
    this.people = seats
      .filter(({ template }) => !template.card)
      .map((person, index) => {
        const [given = 0, inUse = []] = saved[index] ?? [];
        const known = new Map(inUse.map(([id, alias]) => [id, { alias, form: things[id] as Thing }]));
        return { person, given, known };
      });
  }

  /** What has no alias, being hidden or never on the table, is -1. */
  of(person: Thing): IdOf {
    const known = this.people.find((each) => each.person === person)?.known;
    return (thing) => known?.get(thing.id)?.alias ?? -1;
  }

  /** A cheap `update`, for use in the middle of a move. */
  notice(): void {
    const { disclosures, things } = this.engine.state;
    if (disclosures !== this.last.disclosures || things.length !== this.last.things) this.update();
  }

  update(): void {
    const { engine, last } = this;
    const { journal, state } = engine;
    if (last.disclosures !== state.disclosures) journal.set(last, "disclosures", state.disclosures);
    if (last.things !== state.things.length) journal.set(last, "things", state.things.length);
    for (const aliases of this.people) {
      const { person, known } = aliases;
      for (const [id, { alias, form: first }] of known) {
        let form = first;
        while (form.successor && sees(engine, person, form)) form = form.successor;
        if (form.removed || !sees(engine, person, form)) journal.put(known, id, undefined);
        else if (form !== first) journal.put(known, id, { alias, form });
      }
      for (const form of thingsSeenBy(engine, person)) {
        if (known.has(form.id)) continue;
        journal.put(known, form.id, { alias: aliases.given, form });
        journal.set(aliases, "given", aliases.given + 1);
      }
    }
  }

  save(): Save["ids"] {
    return this.people.map(({ given, known }) => [
      given,
      Array.from(known, ([id, { alias }]) => [id, alias] as const).sort(([a], [b]) => a - b),
    ]);
  }
}
