// Shortens an example by turning the state after its first moves into the facts of a new starting position.

import type { Engine } from "../../../../runtime/engine.ts";
import { baseNumber } from "../../../../runtime/rules/computed-values.ts";
import { activePlayer, playerOfPile } from "../../../../runtime/state/control.ts";
import { isPlace, Thing } from "../../../../runtime/state/thing.ts";
import { type Fact, pileRefOf, type Ref, type Replay, refKey, refOf, refsIn, withRefs } from "../replay/replay.ts";

/** Cards deeper than this in a pile are left out, unless the replay names them. */
const PILE_DEPTH = 5;

function valuesOf(engine: Engine, thing: Thing): Fact[] {
  const { values, template } = thing;
  return engine.pack.properties.flatMap((property): Fact[] => {
    const { id, index } = property;
    const found = values[index];
    const isFixed = engine.pack.options.includes(property) || template.links.some(([link]) => link === property);
    if (found === template.values[index] || isFixed) return [];
    const value =
      found instanceof Thing ? refOf(found) : typeof found === "number" ? baseNumber(engine, thing, index) : found;
    const isWritable = typeof found === "object" ? found instanceof Thing : thing.id > 0 || typeof found !== "boolean";
    return value !== undefined && isWritable
      ? [{ type: "value", thing: refOf(thing), property: id, value: value as Ref }]
      : [];
  });
}

function factsOn(engine: Engine, named: ReadonlySet<string>): Fact[] {
  const depthOf = (thing: Thing): number =>
    thing.pile ? thing.pile.things.length - thing.pile.things.indexOf(thing) : 0;
  const things = engine.state.things.filter(({ removed }) => !removed).sort((a, b) => depthOf(a) - depthOf(b));
  const [lying, others]: [Fact[], Fact[]] = [[], valuesOf(engine, engine.game)];
  for (const each of things) {
    const thing = refOf(each);
    const [place, pile] = [each.place && refOf(each.place), each.pile && pileRefOf(engine, each.pile)];
    if (!thing || (!place && depthOf(each) > PILE_DEPTH && !named.has(refKey(thing)))) continue;
    if (place) lying.push({ type: "place", thing, place });
    else if (pile && !isPlace(each)) lying.push({ type: "zone", thing, pile });
    const player = each.owner !== (each.pile && playerOfPile(engine, each.pile)) && each.owner && refOf(each.owner);
    if (player) others.push({ type: "own", thing, player });
    others.push(...valuesOf(engine, each));
  }
  return [...lying, ...others];
}

/** Renames things in a replay. An answer's key ends with a card's id and copy, or is a player's name. */
function renamed({ position, moves }: Replay, names: ReadonlyMap<string, Ref>): Replay {
  const rename = (ref: Ref): Ref => names.get(refKey(ref)) ?? ref;
  const rekey = (key: string): string => {
    const other = names.get(key);
    return other ? refKey(other) : (names.get(`${key} 1`)?.name ?? key);
  };
  return {
    position: { ...position, facts: withRefs(position.facts, rename) },
    moves: moves.map((move) => ({
      ...withRefs(move, rename),
      answers: move.answers.map((keys) => keys.map((key) => key.replace(/[^@]*$/, rekey))),
    })),
  };
}

/** Renumbers the copies of each card from 1. */
export function renumbered(replay: Replay): Replay {
  const laid = replay.position.facts.flatMap((fact) =>
    fact.type === "zone" || fact.type === "place" ? fact.thing : [],
  );
  const names = new Map<string, Ref>();
  for (const ref of laid.toSorted((a, b) => a.copy - b.copy)) {
    const copy = [...names.values()].filter(({ name }) => name === ref.name).length + 1;
    if (!names.has(refKey(ref))) names.set(refKey(ref), { name: ref.name, copy });
  }
  return renamed(replay, names);
}

/**
 * `engine` has played the first `done` moves. The player to move takes the first seat. Facts cannot describe tokens or
 * lasting effects, so the result must be checked by running it.
 */
export function fastForwarded(engine: Engine, { position, moves }: Replay, done: number): Replay {
  const { players } = position;
  const rest = moves.slice(done);
  const picked = rest.flatMap(({ answers }) => answers.flat().map((key) => key.replace(/.*@/, "")));
  const named = new Set([...refsIn([position.facts, rest]).map(refKey), ...picked]);
  const calls = position.facts.filter(({ type }) => type === "call");
  const seat = Math.max(0, players.indexOf(activePlayer(engine)?.name ?? ""));
  const seats = players.map((name, index): [string, Ref] => [
    `${players[(index + seat) % players.length]} 1`,
    { name, copy: 1 },
  ]);
  const phase = engine.state.frames?.at(-1)?.period?.template.kind.id;
  const facts = [...factsOn(engine, named), ...calls];
  return renamed({ position: { ...position, setup: false, phase, facts }, moves: rest }, new Map(seats));
}
