// How often the use of a card is followed by its user's win, beside the use of any other card. The baseline is other
// uses, and not the seats that never used the card, because a winner uses more of everything.
import type { Share } from "./statistics.ts";
import { type Counts, count } from "./tally.ts";

/** The uses of one card, or of all cards, in one finished game. A copy counts once for each seat that used it. */
export interface Outcome {
  readonly uses: number;
  /** Those made by a seat that won. */
  readonly wins: number;
}

export interface Sides {
  readonly card: Share;
  readonly others: Share;
}

/** The key of the sums over all cards. No card has this id. */
const ALL = "";

// A game gives each card four numbers: its uses and wins (u, w), and those of all cards (U, W). The tally keeps their
// sums and the sums of their products, which is all that a variance needs.
export function countOutcomes(moments: Counts, cards: ReadonlyMap<string, Outcome>): void {
  let [U, W] = [0, 0];
  for (const { uses, wins } of cards.values()) [U, W] = [U + uses, W + wins];
  for (const [id, { uses: u, wins: w }] of [...cards, [ALL, { uses: U, wins: W }] as const]) {
    const terms = { n: 1, u, w, uu: u * u, uw: u * w, ww: w * w, uU: u * U, uW: u * W, wU: w * U, wW: w * W };
    for (const [term, value] of Object.entries(terms)) count(moments, `${term} ${id}`, value);
  }
}

/**
 * The uses of one game are far from independent. Both shares are shrunk to the number of independent trials that would
 * give their gap the variance that it has with whole games as clusters. Nothing is given for a card that no seat used.
 */
export function sidesOf(moments: ReadonlyMap<string, number>, id: string): Sides | undefined {
  const own = (term: string): number => moments.get(`${term} ${id}`) ?? 0;
  const all = (term: string): number => moments.get(`${term} ${ALL}`) ?? 0;
  const [uses, otherUses] = [own("u"), all("u") - own("u")];
  if (uses === 0) return undefined;
  const [p, q] = [own("w") / uses, (all("w") - own("w")) / (otherUses || 1)];
  // A game moves the gap by (w - p u) / uses - ((W - w) - q (U - u)) / otherUses, which is a u + b w + c U + d W.
  const d = otherUses > 0 ? -1 / otherUses : 0;
  const [a, b, c] = [-p / uses + q * d, 1 / uses - d, -q * d];
  const square = (x: number, y: number, sum: (term: string) => number): number =>
    x * x * sum("uu") + 2 * x * y * sum("uw") + y * y * sum("ww");
  const cross = a * c * own("uU") + a * d * own("uW") + b * c * own("wU") + b * d * own("wW");
  const clustered = square(a, b, own) + 2 * cross + square(c, d, all);
  const independent = (p * (1 - p)) / uses + (q * (1 - q)) / (otherUses || 1);
  // A share of 0 or 1 shows no spread, so each game then counts as one trial.
  const effect = p > 0 && p < 1 ? Math.max(1, clustered / independent) : uses / own("n");
  const share = (rate: number, trials: number): Share => ({ hits: (rate * trials) / effect, trials: trials / effect });
  return { card: share(p, uses), others: share(q, otherUses) };
}
