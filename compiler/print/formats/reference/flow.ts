// Flows the blocks of the PDF reference into pages: each chapter under its heading, in columns of even height.
import type { Bookmark, Box, Shape } from "../../draw/shapes.ts";

export interface Block {
  readonly height: number;
  readonly bookmark?: string | undefined;
  draw(x: number, y: number): Shape[];
}

export interface Chapter {
  readonly title: string;
  readonly columns: number;
  readonly blocks: readonly Block[];
  /** A table's header row, repeated at the top of each column. */
  readonly head?: Block;
  band(isContinued: boolean): Block;
}

export interface FilledPage {
  readonly shapes: Shape[];
  readonly bookmarks: Bookmark[];
}

const GUTTER = 10;

const CHAPTER_GAP = 9;

/** A chapter that fits on one page is moved there whole, unless that leaves more than this share of a page blank. */
const MOST_WASTE = 0.3;

export function columnWidth(width: number, columns: number): number {
  return (width - (columns - 1) * GUTTER) / columns;
}

const heightOf = (blocks: readonly Block[]): number => blocks.reduce((sum, { height }) => sum + height, 0);

/** Fills columns of some height with the blocks from `start` on. */
function fillColumns(blocks: readonly Block[], start: number, columns: number, height: number): Block[][] {
  let next = start;
  return Array.from({ length: columns }, () => {
    const from = next;
    for (let used = 0; used + (blocks[next]?.height ?? Infinity) <= height; next++) used += blocks[next]?.height ?? 0;
    return blocks.slice(from, next);
  });
}

/** The shortest columns that hold the same blocks. */
function evenedOut(filled: Block[][]): Block[][] {
  const blocks = filled.flat();
  const tighter = fillColumns(blocks, 0, filled.length, Math.max(...filled.map(heightOf)) - 0.01);
  return tighter.flat().length === blocks.length ? evenedOut(tighter) : filled;
}

/** `area` is the room on every page, and the first page's starts at `top`. */
export function flow(chapters: readonly Chapter[], area: Box, top: number): FilledPage[] {
  const filledPages: FilledPage[] = [{ shapes: [], bookmarks: [] }];
  const bottom = area.y + area.height;
  let y = top;
  const turn = (): void => {
    filledPages.push({ shapes: [], bookmarks: [] });
    y = area.y;
  };
  for (const { title, columns, blocks, head, band } of chapters) {
    for (let start = 0; start < blocks.length; ) {
      const heading = band(start > 0);
      const above = heading.height + (head?.height ?? 0);
      const holds = (height: number): number => fillColumns(blocks, start, columns, height - above).flat().length;
      const [here, whole] = [holds(bottom - y), blocks.length - start];
      const isBetterMoved = here < whole && holds(area.height) === whole && bottom - y < area.height * MOST_WASTE;
      if (y > area.y && (here === 0 || (start === 0 && isBetterMoved))) turn();
      const filled = evenedOut(
        fillColumns(blocks, start, columns, Math.max(bottom - y - above, blocks[start]?.height ?? 0)),
      );
      const { shapes, bookmarks } = filledPages.at(-1) as FilledPage;
      if (start === 0) bookmarks.push({ title, nested: false });
      shapes.push(...heading.draw(area.x, y));
      for (const [index, column] of filled.entries()) {
        let down = y + heading.height;
        for (const block of head && column.length > 0 ? [head, ...column] : column) {
          shapes.push(...block.draw(area.x + index * (columnWidth(area.width, columns) + GUTTER), down));
          if (block.bookmark) bookmarks.push({ title: block.bookmark, nested: true });
          down += block.height;
        }
      }
      y += above + Math.max(...filled.map(heightOf)) + CHAPTER_GAP;
      start += filled.flat().length;
      if (start < blocks.length) turn();
    }
  }
  return filledPages;
}
