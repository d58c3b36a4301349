// Proves that a part of a card did something: the state changed while it ran, or the same replay differs with it muted.
import type { CardDefinition } from "../../../load/definitions.ts";
import type { Part } from "../parts.ts";
import { type PlayedMove, type ProbedBuild, play, type Question, type ReplayResult } from "./play.ts";
import type { Move, Replay } from "./replay.ts";
import { type Change, changesBetween } from "./snapshot.ts";

/** What a part prevents: an option that is offered only without it, or a question that another player then answers. */
export interface Restriction {
  readonly type: "option" | "chooser";
  /** The question with the part, then without it. */
  readonly asked: Question;
  readonly unrestricted: Question;
  readonly option: number;
  /** The move that takes the option, up to that answer. */
  readonly move: Move;
}

export interface Evidence {
  /** The index of the move that shows it, or -1 for the position itself. */
  readonly move: number;
  /** With `isContrast`, these are the differences between the muted game and the real one. */
  readonly changes: readonly Change[];
  readonly isContrast: boolean;
  readonly restriction?: Restriction | undefined;
  readonly logLine?: number;
  readonly logEnd?: number;
}

const mayRestrict = ({ type, node }: Part): boolean =>
  type === "rule" || type === "unmet" || (type === "instruction" && node.type !== "amend");

function restrictionIn(own: PlayedMove, other: PlayedMove): Restriction | undefined {
  const answers: string[][] = [];
  for (const [index, unrestricted] of other.questions.entries()) {
    const { ask, keys, picks } = unrestricted;
    const asked = own.questions[index];
    const isSame = asked?.ask.from.run.origin?.property === ask.from.run.origin?.property;
    const option = keys.findIndex((key) => !asked?.keys.includes(key));
    const move = { call: other.call, answers: [...answers, keys.slice(option, option + 1)], rolls: other.rolls };
    if (!asked || !isSame) return undefined;
    if (option >= 0)
      return asked.keys.every((key) => keys.includes(key))
        ? { type: "option", asked, unrestricted, option, move }
        : undefined;
    if (asked.ask.player.id !== ask.player.id && ask.sort !== "forced")
      return { type: "chooser", asked, unrestricted, option: 0, move };
    if (asked.keys.length !== keys.length) return undefined;
    if (ask.sort !== "forced") answers.push(picks.map((pick) => keys[pick] as string));
  }
  return undefined;
}

/** The first difference between a replay's result and its result with a part muted. */
function contrast(build: ProbedBuild, own: ReplayResult, part: Part): Evidence | undefined {
  const other = play(build, part.card, own, { muted: new Set([part]), records: true });
  if (!other?.before || !own.before) return undefined;
  const { engine } = other.trace;
  const changes = changesBetween(engine, other.before, own.before);
  if (changes.length > 0) return { move: -1, changes, isContrast: true };
  for (const [move, played] of own.moves.entries()) {
    const without = other.moves[move];
    if (!without?.after || !played.after) return undefined;
    const restriction = mayRestrict(part) ? restrictionIn(played, without) : undefined;
    if (restriction) return { move, changes: [], isContrast: true, restriction };
    const differences = changesBetween(engine, without.after, played.after);
    if (differences.length > 0) return { move, changes: differences, isContrast: true };
  }
  return undefined;
}

/** The evidence for each watched part of a replay, and how many extra replays it took. */
export function evidenceIn(build: ProbedBuild, played: ReplayResult): { found: Map<Part, Evidence>; plays: number } {
  const { seen, unproven, watched, card } = played.trace;
  const isProof = (part: Part): boolean => !build.mustLast || part.type === "skipped";
  const found = new Map<Part, Evidence>(
    [...seen]
      .filter(([part]) => isProof(part))
      .map(([part, observation]) => [part, { ...observation, isContrast: false }]),
  );
  const doubtful = [...new Set([...unproven, ...seen.keys()])].filter((part) => watched.has(part) && !found.has(part));
  if (doubtful.length === 0) return { found, plays: 0 };
  const isRecorded = played.before && played.moves.every(({ after }) => after);
  const own = isRecorded ? played : play(build, card, played, { records: true });
  for (const part of doubtful) {
    const evidence = own && contrast(build, own, part);
    if (evidence) found.set(part, evidence);
  }
  return { found, plays: doubtful.length + 1 };
}

/** Runs a replay and gathers its evidence. Undefined if it cannot run, or has more than `mostEvents` events. */
export function prove(
  build: ProbedBuild,
  card: CardDefinition,
  replay: Replay,
  parts: ReadonlySet<Part>,
  mostEvents = Infinity,
): { played: ReplayResult; found: Map<Part, Evidence> } | undefined {
  const played = play(build, card, replay, { watched: parts });
  return played && played.events <= mostEvents ? { played, found: evidenceIn(build, played).found } : undefined;
}
