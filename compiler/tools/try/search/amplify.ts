// Adds cards or raises numbers in an example's position, so that "draw 3" is not shown drawing the only card left.
import type { Engine } from "../../../../runtime/engine.ts";
import { type Fact, pileRefOf, refOf, refsIn, type StartPosition } from "../replay/replay.ts";
import type { Change } from "../replay/snapshot.ts";

const SPARE_CARDS = 3;
const SPARE_AMOUNT = 3;
/** Beyond this many things, one more makes an example longer and no clearer. */
const ENOUGH_THINGS = 4;

function amountOf(change: Change): number | undefined {
  if (change.type === "count") return Math.abs(change.to - change.from);
  const [from, to] =
    change.type === "value" ? [change.from, change.to].map(({ values }) => values[change.property.index]) : [];
  return typeof from === "number" && typeof to === "number" ? Math.abs(to - from) : undefined;
}

/** A score for how much some changes show. */
export function sizeOf(changes: readonly Change[]): number {
  const amounts = changes.map(amountOf);
  const things = amounts.filter((amount) => amount === undefined).length;
  const largest = amounts.flatMap((amount) => amount ?? []).sort((a, b) => b - a);
  return Math.min(ENOUGH_THINGS, things) + largest.slice(0, ENOUGH_THINGS).reduce((sum, amount) => sum + amount, 0);
}

function amplifiedFacts(engine: Engine, facts: readonly Fact[], change: Change, most: number): Fact[] | undefined {
  if (change.type === "count" && change.to === 0)
    return facts.map((fact) => {
      if (fact.type !== "call") return fact;
      const args = fact.call.args.map((arg) => (typeof arg === "number" ? most + 1 : arg));
      return { ...fact, call: { ...fact.call, args } };
    });
  if (change.type === "value" && change.to.values[change.property.index] === 0) {
    const { thing } = change.from;
    const [ref, property] = [refOf(thing), change.property.id];
    const value = Math.min(most + SPARE_AMOUNT, thing.template.bounds[change.property.index]?.[1] ?? Infinity) | 0;
    return ref || thing.id === 0 ? [...facts, { type: "value", thing: ref, property, value }] : undefined;
  }
  const source = change.type === "location" ? change.from : undefined;
  const [ref, pile] = [source && refOf(source.thing), source?.pile && pileRefOf(engine, source.pile)];
  if (!ref || !pile || source?.place) return undefined;
  const last = Math.max(ref.copy, ...refsIn(facts).flatMap(({ name, copy }) => (name === ref.name ? copy : [])));
  const copies = Array.from({ length: SPARE_CARDS }, (_, index) => ({ name: ref.name, copy: last + index + 1 }));
  return [...facts, ...copies.map((thing): Fact => ({ type: "zone", thing, pile }))];
}

/** Variants of a position in which a change may go further. `most` is the largest number in the card's sentence. */
export function amplified(
  engine: Engine,
  position: StartPosition,
  changes: readonly Change[],
  most: number,
): StartPosition[] {
  return changes.slice(0, 2).flatMap((change) => {
    const facts = amplifiedFacts(engine, position.facts, change, most);
    return facts ? { ...position, facts } : [];
  });
}
