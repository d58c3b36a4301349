// The SVG charts of the simulation's HTML report. They take their colours from the page's style sheet.
import type { Estimate } from "../../../runtime/simulation/statistics.ts";

export interface Scale {
  readonly min: number;
  readonly max: number;
  /** Where the reference line stands. */
  readonly mark: number;
}

interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

const HISTOGRAM = { width: 720, height: 190, left: 48, bottom: 26, top: 10, right: 16, bins: 36 } as const;

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** The least of 1, 2, 5, 10, 20… that is at least `size`. */
export function roundStep(size: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, size)));
  return ([1, 2, 5].find((factor) => factor * power >= size) ?? 10) * power;
}

function percentOn({ min, max }: Scale, value: number): string {
  return `${tenths(Math.min(100, Math.max(0, ((value - min) / (max - min)) * 100)))}%`;
}

function whisker(scale: Scale, { low, high }: Estimate): string {
  const [from, to] = [percentOn(scale, low), percentOn(scale, high)];
  const caps = [from, to].map((x) => `<line class="whisker" x1="${x}" x2="${x}" y1="7" y2="17"/>`);
  return `<line class="whisker" x1="${from}" x2="${to}" y1="12" y2="12"/>${caps.join("")}`;
}

function strip(scale: Scale, content: string, tone = ""): string {
  const mark = percentOn(scale, scale.mark);
  return `<svg class="strip ${tone}" aria-hidden="true">${content}<line class="mark" x1="${mark}" x2="${mark}" y1="-4" y2="28"/></svg>`;
}

/** A bar from the left edge, with its confidence interval. */
export function barStrip(scale: Scale, estimate: Estimate): string {
  const track = `<rect class="track" width="100%" y="3" height="18" rx="3"/>`;
  const bar = `<rect class="bar" width="${percentOn(scale, estimate.value)}" y="3" height="18" rx="3"/>`;
  return strip(scale, track + bar + whisker(scale, estimate));
}

/** A dot, with its confidence interval. It is coloured only if the result is significant. */
export function dotStrip(scale: Scale, estimate: Estimate, significant: boolean): string {
  const dot = `<circle class="dot" cx="${percentOn(scale, estimate.value)}" cy="12" r="4.5"/>`;
  const side = estimate.value > scale.mark ? "above" : "below";
  return strip(scale, whisker(scale, estimate) + dot, significant ? side : "");
}

export function binsOf(counts: readonly (readonly [length: number, games: number])[]): Bin[] {
  const [shortest, longest] = [counts[0]?.[0] ?? 0, counts.at(-1)?.[0] ?? 0];
  const width = roundStep((longest - shortest + 1) / HISTOGRAM.bins);
  const first = Math.floor(shortest / width);
  return Array.from({ length: Math.floor(longest / width) - first + 1 }, (_, index) => {
    const [from, to] = [(first + index) * width, (first + index + 1) * width];
    const games = counts.reduce((sum, [length, times]) => sum + (length >= from && length < to ? times : 0), 0);
    return { from, to, games };
  });
}

/** `label` is safe HTML, and `number` writes a figure. */
export function histogram(bins: readonly Bin[], label: string, number: (value: number) => string): string {
  const { width, height, left, bottom, top, right } = HISTOGRAM;
  const step = roundStep(Math.max(...bins.map(({ games }) => games)) / 4);
  const levels = Math.ceil(Math.max(...bins.map(({ games }) => games)) / step);
  const across = Math.min(60, (width - left - right) / bins.length);
  const x = (bin: number): number => tenths(left + bin * across);
  const y = (games: number): number => tenths(height - bottom - (games / (levels * step)) * (height - bottom - top));
  const grid = Array.from({ length: levels + 1 }, (_, level) => {
    const at = y(level * step);
    const line = `<line class="grid" x1="${left}" x2="${width - right}" y1="${at}" y2="${at}"/>`;
    return `${line}<text x="${left - 8}" y="${at + 4}" text-anchor="end">${number(level * step)}</text>`;
  });
  const every = roundStep(bins.length / 9);
  const bars = bins.map(({ from, to, games }, at) => {
    const box = `x="${x(at) + 1}" width="${tenths(across - 2)}" y="${y(games)}" height="${tenths(y(0) - y(games))}"`;
    const bar = `<rect class="bar" ${box}><title>${number(from)}–${number(to - 1)}: ${number(games)}</title></rect>`;
    const isTick = (from / (to - from)) % every === 0;
    return isTick ? `${bar}<text x="${x(at)}" y="${height - 8}" text-anchor="middle">${number(from)}</text>` : bar;
  });
  return `<svg class="histogram" viewBox="0 0 ${width} ${height}" role="img" aria-label="${label}">${[...grid, ...bars].join("")}</svg>`;
}
