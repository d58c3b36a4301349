// What must be true between any two steps: the pack's invariants, and that no card is lost or doubled.
import type { Engine } from "../engine.ts";
import { freshContext } from "../flow.ts";
import { nameOf, nameOfPile } from "../names.ts";
import { inLanguage } from "../pack.ts";
import type { Thing } from "../thing.ts";
import { type Fault, fault } from "./faults.ts";

function brokenInvariant(engine: Engine): Fault | undefined {
  const { pack, state } = engine;
  if (pack.invariants.length === 0) return undefined;
  const { clock } = state;
  const c = freshContext(engine, engine.game);
  const broken = pack.invariants.find((invariant) => !invariant.holds(c));
  state.clock = clock;
  return broken && fault("invariant", (language) => [inLanguage(broken.text, language)]);
}

function misplacedThing(engine: Engine): Fault | undefined {
  const { things } = engine.state;
  const met = new Uint8Array(things.length);
  for (const holder of things) {
    for (const pile of holder.piles) {
      if (!pile) continue;
      for (const thing of pile.things) {
        const doubled = met[thing.id] === 1 || things[thing.id] !== thing || thing.pile !== pile;
        if (doubled || (holder.removed && thing.mould.card)) {
          const details = (language: string): string[] => [nameOf(thing, language), nameOfPile(engine, pile, language)];
          return fault(doubled ? "doubled" : "buried", details);
        }
        met[thing.id] = 1;
      }
    }
  }
  const lost: Thing | undefined = things.find((thing) => thing.pile && met[thing.id] === 0);
  return lost && fault("lost", (language) => [nameOf(lost, language)]);
}

export function audit(engine: Engine): Fault | undefined {
  return misplacedThing(engine) ?? brokenInvariant(engine);
}
