// The goal bot: it rolls out each answer towards the end of the move, and takes the one that does most for the pack's
// goals. What it has tried is kept as a tree, so the later questions of a move cost only what is new.
import type { Ask } from "../engine.ts";
import { sees } from "../state/control.ts";
import { Thing } from "../state/thing.ts";
import type { Bot, DecisionPoint, Picks, Rng } from "./bot.ts";
import { goalsOf, outcomeFor, rollOut } from "./lookahead.ts";
import { candidateAnswers, hasOneAnswer, randomAnswer } from "./random.ts";
import { Deal } from "./redeal.ts";

const MOST_CANDIDATES = 24;
const MOST_QUESTIONS_IN_A_ROLLOUT = 5;
/** The extra rollouts spent on the next question, when this one's answers make no difference by themselves. */
const DEEPER_ROLLOUTS = { move: 10, choice: 4, forced: 0 } as const;
/** One answer in so many is random, so that a goal which rewards standing still cannot stall the game. */
const RANDOM_ONE_IN = 25;
const WORTH_OF_A_WIN = 1e9;
/** A gain that lies one more choice away is less sure. */
const DISCOUNT = 0.8;

/** A question that a rollout has reached. */
interface QuestionNode {
  readonly clock: number;
  readonly width: number;
  /** No chance, and nobody else's choice, lies between the question before and this one. */
  readonly isCertain: boolean;
  readonly untried: Picks[];
  readonly tried: Branch[];
}

interface Branch {
  readonly picks: Picks;
  /** What the goals gain from here to the next question, or to the end of the move. */
  gain: number;
  next: QuestionNode | undefined;
}

/** An untried answer counts as 0, since a loss that one random answer led to can often be avoided. */
function worthOf({ gain, next }: Branch): number {
  if (!next) return gain;
  let best = next.untried.length > 0 ? 0 : -Infinity;
  for (const branch of next.tried) best = Math.max(best, worthOf(branch));
  return gain + (next.width > 1 ? DISCOUNT : 1) * best;
}

function isSameQuestion(node: QuestionNode | undefined, { options }: Ask, clock: number): node is QuestionNode {
  return node?.clock === clock && node.width === options.length;
}

class Search {
  private readonly deal: Deal;
  /** Dealing again is costly, so it starts with the first rollout that shows something hidden. */
  private redeals: boolean;
  /** For each answer to the root: the outcomes on the way to the next question, with the present deal. */
  private readonly outcomes = new Map<Branch, readonly boolean[]>();
  private rootWorth: number | undefined = undefined;

  constructor(
    private readonly point: DecisionPoint,
    private readonly rng: Rng,
  ) {
    const { engine, ask } = point;
    this.deal = new Deal(rng.nextSeed());
    this.redeals = ask.options.some((option) => option instanceof Thing && !sees(engine, ask.player, option));
  }

  /** The last of the untried answers is the first to be tried: "yes" where that is one. */
  nodeAt(ask: Ask, isCertain: boolean): QuestionNode {
    const { engine } = this.point;
    const [first] = ask.options;
    const isConfirmation = first && !(first instanceof Thing) && first.label === engine.pack.phrases.yes;
    const isOwn = ask.player === this.point.ask.player && !hasOneAnswer(ask);
    let untried = isOwn ? candidateAnswers(engine, ask, this.rng, MOST_CANDIDATES) : [randomAnswer(ask, this.rng)];
    if (isConfirmation && isOwn) untried = [[1], [0]];
    return { clock: engine.state.clock, width: ask.options.length, isCertain, untried, tried: [] };
  }

  /** Follows `path` from the root, then tries one new answer at each question. */
  explore(root: QuestionNode, path: readonly Branch[]): void {
    const { engine, ask } = this.point;
    const { state, scratch } = engine;
    const fresh = path.at(-1)?.next ?? root;
    const known = fresh.tried.length;
    const outcomes = path[0] && this.outcomes.get(path[0]);
    const measure = (): number => goalsOf(engine, ask.player) + outcomeFor(engine, ask.player) * WORTH_OF_A_WIN;
    let [depth, worth, changes, disclosures, secrets] = [0, 0, 0, 0, 0];
    let last: Branch | undefined;
    const close = (): void => {
      if (!last || (scratch.changes === changes && !state.result)) return;
      const now = measure();
      last.gain = now - worth;
      worth = now;
      changes = scratch.changes;
    };
    const answer = (next: Ask): Picks | undefined => {
      if (!last) {
        this.rootWorth ??= measure();
        worth = this.rootWorth;
        changes = scratch.changes;
        secrets = state.disclosures - state.draws;
      }
      close();
      if (last && depth === 1 && !outcomes) this.outcomes.set(last, scratch.outcomes.toReversed());
      if (depth === MOST_QUESTIONS_IN_A_ROLLOUT) return undefined;
      const isCertain = state.disclosures === disclosures && next.player === ask.player;
      if (last && !isSameQuestion(last.next, next, state.clock)) last.next = this.nodeAt(next, isCertain);
      const node = last?.next ?? root;
      const given = depth < path.length ? path[depth] : undefined;
      last = given && node.tried.includes(given) ? given : open(node);
      depth++;
      disclosures = state.disclosures;
      return last.picks;
    };
    if (rollOut(this.point, { deal: this.deal, redeals: this.redeals, outcomes, answer, goesOn: () => false })) close();
    if (this.redeals || state.disclosures - state.draws === secrets) return;
    // The rollout has seen the true hidden things, so it is discarded and played again with a new deal.
    this.redeals = true;
    this.rootWorth = undefined;
    this.outcomes.clear();
    fresh.untried.push(...fresh.tried.splice(known).map(({ picks }) => picks));
    this.explore(root, path);
  }
}

function open({ untried, tried }: QuestionNode): Branch {
  const picks = untried.pop();
  if (picks) tried.push({ picks, gain: 0, next: undefined });
  return tried.at(-1) as Branch;
}

function bestBranch(search: Search, root: QuestionNode, deeperRollouts: number, rng: Rng): Branch {
  while (root.untried.length > 0) search.explore(root, []);
  const ranked = (): Branch[] => root.tried.toSorted((a, b) => worthOf(b) - worthOf(a));
  const isTie = root.tried.every(({ gain }) => gain === root.tried[0]?.gain);
  const doubtful = ranked().filter(({ gain, next }) => next?.isCertain && (isTie || gain === 0));
  for (let rollouts = 0, turn = 0; rollouts < deeperRollouts && turn < deeperRollouts * doubtful.length; turn++) {
    const branch = doubtful[turn % doubtful.length] as Branch;
    if (!branch.next?.untried.length) continue;
    search.explore(root, [branch]);
    rollouts++;
  }
  const best = Math.max(...root.tried.map(worthOf));
  const equals = root.tried.filter((branch) => worthOf(branch) === best);
  return equals[rng.below(equals.length)] as Branch;
}

export function goalsBot(rng: Rng): Bot {
  /** The question that the last answer is sure to lead to. */
  let expected: QuestionNode | undefined;
  const take = ({ picks, next }: Branch): Picks => {
    expected = next?.isCertain ? next : undefined;
    return picks;
  };
  return {
    quickAnswer(ask, { state }) {
      if (!isSameQuestion(expected, ask, state.clock)) expected = undefined;
      const [only] = expected?.tried ?? [];
      if (only && hasOneAnswer(ask)) return take(only);
      // The setup gets random answers: goals say little about it, and each rollout would have to run all of it.
      if (state.frames && !hasOneAnswer(ask) && rng.below(RANDOM_ONE_IN) > 0) return undefined;
      expected = undefined;
      return randomAnswer(ask, rng);
    },
    search(point) {
      const search = new Search(point, rng);
      const root = expected ?? search.nodeAt(point.ask, true);
      return take(bestBranch(search, root, DEEPER_ROLLOUTS[point.ask.sort], rng));
    },
  };
}
