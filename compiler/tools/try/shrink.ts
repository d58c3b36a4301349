// Takes out of a line all that the card does as well without, so that an example can be read at a glance.
import type { CardDefinition } from "../../load/definitions.ts";
import { prove } from "./evidence.ts";
import type { Bench } from "./play.ts";
import { type Fact, type Line, movesUpTo, type Position, refsIn } from "./position.ts";
import type { Find } from "./search.ts";

/** An instruction that changed several things must still change this many. */
const ENOUGH_CHANGES = 3;

/** A piece that the example speaks of keeps its place, and the card keeps its own. */
function isKept(fact: Fact, { facts, players }: Position, card: CardDefinition): boolean {
  if (fact.type !== "place" && fact.type !== "zone") return false;
  const isLast = facts.findLast((each) => each.type === fact.type && each.thing.name === fact.thing.name) === fact;
  return (
    isLast && (players.slice(0, 2).includes(fact.thing.name) || (fact.thing.name === card.id && fact.thing.copy === 1))
  );
}

/** A card that is named and lies nowhere would make a position that no game reaches. */
function leavesAdrift(before: readonly Fact[], after: readonly Fact[], { moves }: Line): boolean {
  const laid = (facts: readonly Fact[]): Set<string> =>
    new Set(
      facts.flatMap((fact) =>
        fact.type === "zone" || fact.type === "place" ? `${fact.thing.name} ${fact.thing.copy}` : [],
      ),
    );
  const [was, is] = [laid(before), laid(after)];
  return refsIn([after, moves]).some(({ name, copy }) => was.has(`${name} ${copy}`) && !is.has(`${name} ${copy}`));
}

export function shrink(bench: Bench, card: CardDefinition, { line: found, parts }: Find, empty: Position): Line {
  const goals = new Set(parts);
  const first = prove(bench, card, found, goals);
  if (!first) return found;
  let [line, events] = [found, first.played.events];
  const accept = (candidate: Line): boolean => {
    const proof = prove(bench, card, candidate, goals);
    const holds = parts.every((part) => {
      const [was, is] = [first.found.get(part), proof?.found.get(part)];
      return is && is.changes.length >= Math.min(was?.isContrast ? 0 : ENOUGH_CHANGES, was?.changes.length ?? 0);
    });
    const isWhole = proof?.played.moves.every((move) => move.order || move.deed) === true;
    if (
      !proof ||
      !holds ||
      proof.played.events > events ||
      (!isWhole && first.played.moves.every((move) => move.order || move.deed))
    )
      return false;
    const last = Math.max(...[...proof.found.values()].map(({ move }) => move));
    [line, events] = [
      { position: candidate.position, moves: movesUpTo(proof.played.moves, last) },
      proof.played.events,
    ];
    return true;
  };
  const change = (changes: Partial<Position>): boolean =>
    accept({ ...line, position: { ...line.position, ...changes } });
  for (let pass = 0; pass < 2; pass++) {
    for (let size = Math.max(1, line.moves.length >> 1); size > 0; size >>= 1)
      for (let at = line.moves.length - size; at >= 0; at -= size)
        accept({ ...line, moves: line.moves.toSpliced(at, size) });
    const { setup, phase, seed, options, players } = line.position;
    if (setup && !first.played.trace.engine.pack.board) change({ setup: false });
    if (phase !== undefined) change({ phase: undefined });
    if (seed !== "") change({ seed: "" });
    if (Object.keys(options).length > 0) change({ options: {} });
    for (const size of pass === 0 ? [4, 1] : [1])
      for (let at = line.position.facts.length - size; at >= 0; at -= size) {
        const { position } = line;
        const facts = position.facts.toSpliced(at, size);
        const isFixed = position.facts.slice(at, at + size).some((fact) => isKept(fact, position, card));
        if (!isFixed && facts.length < position.facts.length && !leavesAdrift(position.facts, facts, line))
          change({ facts });
      }
    if (players.length > empty.players.length) change({ players: players.slice(0, empty.players.length) });
  }
  return line;
}
