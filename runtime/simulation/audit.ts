// What must be true between any two steps: the pack's invariants, and that no card is lost or doubled.

import type { Engine } from "../engine.ts";
import { freshContext } from "../flow/flow.ts";
import { inLanguage } from "../pack.ts";
import { TOPIC } from "../state/journal.ts";
import { EVERY_SEAT } from "../state/state.ts";
import type { Pile, Thing } from "../state/thing.ts";
import { MentionWriter } from "../text/mentions.ts";
import { nameOf } from "../text/names.ts";
import { type Fault, fault } from "./faults.ts";

/** A pile as it was last checked. Its list is never changed in place, so the same list needs no second check. */
interface Watch {
  readonly pile: Pile;
  things: readonly Thing[];
}

export class Audit {
  private readonly watches: Watch[] = [];
  private readonly watched = new Set<Pile>();
  /** The pile in which each thing was last found, and the check that found it there, by id. */
  private readonly found: (Pile | undefined)[] = [];
  private readonly foundBy: number[] = [];
  private checks = 0;
  private reads: number = TOPIC.all;

  constructor(private readonly engine: Engine) {}

  check(): Fault | undefined {
    return this.misplacedThing() ?? this.brokenInvariant();
  }

  private brokenInvariant(): Fault | undefined {
    const { engine } = this;
    const { pack, state, journal } = engine;
    // The invariants are checked again only if something that they read has been written.
    const touched = journal.touched | journal.touchedBefore | TOPIC.always;
    journal.touchedBefore = 0;
    if (pack.invariants.length === 0 || (this.reads & touched) === 0) return undefined;
    engine.reads = TOPIC.table;
    const { clock } = state;
    const c = freshContext(engine, engine.game);
    const broken = pack.invariants.find((invariant) => !invariant.holds(c));
    state.clock = clock;
    this.reads = engine.reads;
    return broken && fault("invariant", (language) => [inLanguage(broken.text, language)]);
  }

  private watch({ piles }: Thing): void {
    for (const pile of piles) {
      if (!pile || this.watched.has(pile)) continue;
      this.watched.add(pile);
      this.watches.push({ pile, things: [] });
    }
  }

  private faultAbout(code: "doubled" | "lost" | "buried", thing: Thing, pile: Pile): Fault {
    return fault(code, (language) => {
      const writer = new MentionWriter(this.engine, EVERY_SEAT, language);
      return [nameOf(thing, language), writer.whole(writer.present(pile))];
    });
  }

  private misplacedThing(): Fault | undefined {
    const { things } = this.engine.state;
    for (let id = this.found.length; id < things.length; id++) {
      const thing = things[id] as Thing;
      this.found.push(undefined);
      this.foundBy.push(0);
      this.watch(thing);
      const whereabouts = this.whereabouts(thing);
      if (whereabouts) return whereabouts;
    }
    for (const watch of this.watches) {
      const { pile, things: before } = watch;
      if (pile.things === before) continue;
      watch.things = pile.things;
      const found = this.doubledIn(pile) ?? this.lostFrom(pile, before);
      if (found) return found;
    }
    return undefined;
  }

  private doubledIn(pile: Pile): Fault | undefined {
    const { things } = this.engine.state;
    const check = ++this.checks;
    for (const thing of pile.things) {
      const { id } = thing;
      const earlier = this.found[id];
      const isElsewhere = earlier !== pile && earlier?.things.some((other) => other.id === id);
      if (isElsewhere || this.foundBy[id] === check || things[id] !== thing || thing.pile !== pile)
        return this.faultAbout("doubled", thing, pile);
      this.found[id] = pile;
      this.foundBy[id] = check;
      if (earlier !== pile && things[pile.holder]?.removed && thing.template.card)
        return this.faultAbout("buried", thing, pile);
    }
    return undefined;
  }

  private lostFrom(pile: Pile, before: readonly Thing[]): Fault | undefined {
    for (const former of before) {
      const thing = this.engine.state.things[former.id] as Thing;
      if (thing === former && this.foundBy[thing.id] === this.checks) continue;
      // It may have become another card, with piles of its own.
      if (thing.template !== former.template) this.watch(thing);
      const found = thing.pile || thing.removed ? this.whereabouts(thing) : this.faultAbout("lost", thing, pile);
      if (found) return found;
    }
    return undefined;
  }

  /** Checks that a thing is in the pile that it points to, and that a removed one holds no card. */
  private whereabouts(thing: Thing): Fault | undefined {
    if (thing.pile && !thing.pile.things.includes(thing)) return this.faultAbout("lost", thing, thing.pile);
    if (!thing.removed) return undefined;
    const buried = thing.piles.flatMap((pile) => pile?.things ?? []).find(({ template }) => template.card);
    return buried?.pile && this.faultAbout("buried", buried, buried.pile);
  }
}
