// Two reports side by side, and the differences between them that chance does not explain.
import type { CardReport, Report } from "./report.ts";
import { type Difference, gapBetweenEstimates, gapBetweenShares, significantAmong } from "./statistics.ts";

export interface Change {
  /** A seat's win rate, the mean length, the share of games that use a card, or a card's lift. */
  readonly measure: "seat" | "length" | "use" | "lift";
  /** The seat, or the card's name. */
  readonly about: string | number;
  readonly card?: string;
  /** Null for a card that this version never used. Its lift in the other version is then tested against 0. */
  readonly ours: number | null;
  readonly theirs: number | null;
  readonly gap: Difference;
  readonly significant: boolean;
}

/** A shorter game uses less of every card, so changes in use say least. */
const MEASURES: readonly Change["measure"][] = ["lift", "seat", "length", "use"];

type Measured = Omit<Change, "significant">;

function gameChanges(ours: Report, theirs: Report): Measured[] {
  if (ours.finished === 0 || theirs.finished === 0) return [];
  const seats = ours.seats.flatMap(({ seat, wins, winRate }): Measured[] => {
    const other = theirs.seats.find((their) => their.seat === seat);
    if (!other) return [];
    const gap = gapBetweenShares({ hits: wins, trials: ours.finished }, { hits: other.wins, trials: theirs.finished });
    return [{ measure: "seat", about: seat, ours: winRate.value, theirs: other.winRate.value, gap }];
  });
  const [mine, other] = [ours.length.mean, theirs.length.mean];
  const gap = gapBetweenEstimates(mine, other);
  return [...seats, { measure: "length", about: "", ours: mine.value, theirs: other.value, gap }];
}

function liftChange({ id, name }: CardReport, mine: Difference | null, other: Difference | null): Measured[] {
  const lost = other && { value: -other.value, low: -other.high, high: -other.low, p: other.p };
  const gap = mine && other ? gapBetweenEstimates(mine, other) : (mine ?? lost);
  if (!gap) return [];
  return [{ measure: "lift", about: name, card: id, ours: mine?.value ?? null, theirs: other?.value ?? null, gap }];
}

function cardChanges(ours: Report, theirs: Report): Measured[] {
  const others = new Map(theirs.cards.map((card) => [card.id, card]));
  const ids = new Set(ours.cards.map(({ id }) => id));
  const kept = ours.cards.flatMap((card): Measured[] => {
    const other = others.get(card.id);
    const lifts = liftChange(card, card.lift, other?.lift ?? null);
    if (!other || card.games + other.games === 0) return lifts;
    const gap = gapBetweenShares({ hits: card.games, trials: ours.games }, { hits: other.games, trials: theirs.games });
    const shares = { ours: card.games / ours.games, theirs: other.games / theirs.games };
    return [...lifts, { measure: "use", about: card.name, card: card.id, ...shares, gap }];
  });
  return [...kept, ...theirs.cards.flatMap((card) => (ids.has(card.id) ? [] : liftChange(card, null, card.lift)))];
}

/**
 * Those that are significant come first, by measure and then the surest first. The two runs are treated as independent,
 * which errs on the side of finding nothing.
 */
export function compareReports(ours: Report, theirs: Report): Change[] {
  const measured = [...gameChanges(ours, theirs), ...cardChanges(ours, theirs)];
  const significant = significantAmong(measured.map(({ gap }) => gap));
  const rank = ({ measure }: Measured): number => MEASURES.indexOf(measure);
  const sureness = ({ gap }: Measured): number => Math.abs(gap.value) / (gap.high - gap.low || 1);
  return measured
    .map((change) => ({ ...change, significant: significant.has(change.gap) }))
    .sort((a, b) => Number(b.significant) - Number(a.significant) || rank(a) - rank(b) || sureness(b) - sureness(a));
}
