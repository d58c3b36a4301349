// `print --as cards`: a PDF with several cards on a sheet to cut at home, or one on a page for a print shop.

import { cached } from "../../../grammar/memo.ts";
import { MM, type Size } from "../../load/measures.ts";
import { CAPTIONS } from "../captions.ts";
import { type Artwork, canvasOf, withBleed } from "../cards/artwork.ts";
import { type Deck, type Piece, piecesOf } from "../cards/deck.ts";
import type { PrintContext } from "../context.ts";
import { FAINT_INK } from "../draw/colours.ts";
import {
  boxOf,
  inset,
  type Matrix,
  moved,
  type Page,
  painted,
  rectangle,
  type Shape,
  stroke,
  transformed,
  usesIcons,
} from "../draw/shapes.ts";
import { drawText } from "../draw/typeset.ts";
import { PAPERS, SHOP_BLEED } from "../options.ts";
import { PrintError } from "../print-error.ts";
import { type Imposition, pdfFile } from "./files.ts";
import type { WriterInput, WriterOutput } from "./writer.ts";

interface SheetOptions {
  readonly paper: Size;
  /** With no bleed, cards touch and share their cuts. */
  readonly bleed: number;
  readonly duplex: "long" | "short" | undefined;
  /** How far to move the backs, to the right and down, as they are seen. */
  readonly offset: readonly [number, number];
}

/** The margin that a home printer cannot print on. */
const MARGIN = 6 * MM;

/** Cards that touch still get this much bleed around the whole block. */
const RIM = 1 * MM;

const MARK = 10;
const CROSS = 3;

interface Grid {
  readonly card: Size;
  /** Where each column and each row of cards starts. */
  readonly lefts: readonly number[];
  readonly tops: readonly number[];
}

function gridOf(card: Size, { paper, bleed }: SheetOptions): Grid {
  const startsOf = (page: number, side: number): number[] => {
    const step = side + 2 * bleed;
    const count = Math.floor((page - 2 * MARGIN) / step);
    return Array.from({ length: count }, (_, index) => (page - count * step) / 2 + index * step + bleed);
  };
  const grid = { card, lefts: startsOf(paper.width, card.width), tops: startsOf(paper.height, card.height) };
  if (grid.lefts.length * grid.tops.length > 0) return grid;
  const size = `${Math.round(card.width / MM)} × ${Math.round(card.height / MM)} mm`;
  throw new PrintError({
    en: `A card of ${size} does not fit on this paper. Print it with “--paper card”, or give it a smaller size.`,
    fr: `Une carte de ${size} ne tient pas sur ce papier. Imprimez-la avec « --paper card », ou réduisez sa taille.`,
  });
}

/** A tick at both ends of each cut, and a cross at each corner, since the first cuts remove the ticks. */
function cutMarks({ card, lefts, tops }: Grid, count: number, rim: number): Shape[] {
  const cells = Array.from(
    { length: count },
    (_, index) => [lefts[index % lefts.length] ?? 0, tops[Math.floor(index / lefts.length)] ?? 0] as const,
  );
  const xs = [...new Set(cells.flatMap(([x]) => [x, x + card.width]))];
  const ys = [...new Set(cells.flatMap(([, y]) => [y, y + card.height]))];
  const [left, right] = [Math.min(...xs) - rim - 1, Math.max(...xs) + rim + 1];
  const [top, bottom] = [Math.min(...ys) - rim - 1, Math.max(...ys) + rim + 1];
  const ticks = [
    ...xs.flatMap((x) => [...stroke(x, top, 0, -MARK), ...stroke(x, bottom, 0, MARK)]),
    ...ys.flatMap((y) => [...stroke(left, y, -MARK, 0), ...stroke(right, y, MARK, 0)]),
  ];
  const corners = new Map(
    cells.flatMap(([x, y]) =>
      [x, x + card.width].flatMap((across) =>
        [y, y + card.height].map((down) => [`${across.toFixed(2)} ${down.toFixed(2)}`, [across, down]] as const),
      ),
    ),
  );
  const crosses = [...corners.values()].flatMap(([x, y]) => [
    ...stroke(x - CROSS, y, 2 * CROSS, 0),
    ...stroke(x, y - CROSS, 0, 2 * CROSS),
  ]);
  return [painted(ticks, undefined, "#000000", 0.3), painted(crosses, undefined, "#a0a0a0", 0.3)];
}

/** The sheet's caption, along whichever margin is wider. */
function caption(
  context: PrintContext,
  lines: readonly string[],
  { lefts, tops }: Grid,
  { paper, bleed }: SheetOptions,
): Shape {
  const isBelow = (tops[0] ?? 0) >= (lefts[0] ?? 0);
  const margin = Math.max(tops[0] ?? 0, lefts[0] ?? 0) - Math.max(bleed, RIM);
  const length = (isBelow ? paper.width : paper.height) - 2 * MARGIN;
  const textBlock = context.fit(
    context.game,
    [{ text: lines.join("\n"), role: "text", colour: FAINT_INK }],
    [length, 14],
    [5.5, 3],
  );
  const down = Math.min(margin - 1, Math.max(margin - MARK - 1, 14), 32);
  const matrix: Matrix = isBelow
    ? [1, 0, 0, 1, MARGIN, paper.height - down]
    : [0, -1, 1, 0, paper.width - down, paper.height - MARGIN];
  return transformed(drawText(textBlock, 0, 0, 0.5), matrix);
}

/** Places cards on a sheet. Backs are mirrored by `flip`, and turned upside down for a short-edge flip. */
function placeCards(
  artworks: readonly Artwork[],
  { card, lefts, tops }: Grid,
  bleed: number,
  flip?: "long" | "short",
): Shape[] {
  const placed = artworks.map((artwork, index) => {
    const [column, row] = [index % lefts.length, Math.floor(index / lefts.length)];
    const x = lefts.at(flip === "long" ? -1 - column : column) ?? 0;
    const y = tops.at(flip === "short" ? -1 - row : row) ?? 0;
    const matrix: Matrix = flip === "short" ? [-1, 0, 0, -1, x + card.width, y + card.height] : [1, 0, 0, 1, x, y];
    return { artwork, matrix };
  });
  const rim = rectangle(inset(boxOf(card), -RIM));
  return [
    ...placed.map(({ artwork, matrix }) => transformed([painted(rim, artwork.border)], matrix)),
    ...placed.map(({ artwork, matrix }) => transformed(withBleed(artwork, bleed), matrix)),
  ];
}

function homeSheets(deck: Deck, pieces: readonly Piece[], options: SheetOptions): Imposition {
  const { context } = deck;
  const { paper, bleed, duplex, offset } = options;
  const bySize = new Map<string, { grid: Grid; sheets: Piece[][] }>();
  for (const piece of pieces) {
    const { size } = canvasOf(piece.design);
    const group = cached(bySize, JSON.stringify(size), () => ({ grid: gridOf(size, options), sheets: [[]] }));
    if (group.sheets.at(-1)?.length === group.grid.lefts.length * group.grid.tops.length) group.sheets.push([]);
    group.sheets.at(-1)?.push(piece);
  }
  const sheets = [...bySize.values()].flatMap(({ grid, sheets }) => sheets.map((sheet) => ({ grid, sheet })));
  function* pages(): Generator<Page> {
    for (const [index, { grid, sheet }] of sheets.entries()) {
      const captioned = (shapes: Shape[], side: "fronts" | "backs"): Shape[] => {
        const notes = [...(duplex ? [CAPTIONS[side], CAPTIONS[duplex]] : []), CAPTIONS.actualSize].map(
          (words) => words[context.language],
        );
        const line = [context.game.name, `${index + 1} / ${sheets.length}`, ...notes].join(" · ");
        const lines = usesIcons(shapes) ? [line, CAPTIONS.credit[context.language]] : [line];
        return [...shapes, caption(context, lines, grid, options)];
      };
      const fronts = sheet.map((piece) => deck.front(piece));
      const marks = cutMarks(grid, sheet.length, Math.max(bleed, RIM));
      yield { ...paper, shapes: captioned([...placeCards(fronts, grid, bleed), ...marks], "fronts") };
      if (!duplex) continue;
      const backs = sheet.map((piece) => deck.back(piece));
      yield { ...paper, shapes: captioned([moved(placeCards(backs, grid, bleed, duplex), ...offset)], "backs") };
    }
  }
  return { count: sheets.length * (duplex ? 2 : 1), pages: pages() };
}

function shopPages(
  deck: Deck,
  pieces: readonly Piece[],
  { bleed, duplex, offset }: Omit<SheetOptions, "paper">,
): Imposition {
  const pageOf = (artwork: Artwork, x = 0, y = 0): Page => {
    const size = { width: artwork.width + 2 * bleed, height: artwork.height + 2 * bleed };
    const shapes = [painted(rectangle(boxOf(size)), artwork.border), moved(withBleed(artwork), bleed + x, bleed + y)];
    return { ...size, shapes, trim: inset(boxOf(size), bleed) };
  };
  function* pages(): Generator<Page> {
    for (const piece of pieces) {
      yield pageOf(deck.front(piece));
      if (duplex) yield pageOf(deck.back(piece), ...offset);
    }
  }
  return { count: pieces.length * (duplex ? 2 : 1), pages: pages() };
}

export async function write({ editions: [{ context, deck, copies }], job }: WriterInput): Promise<WriterOutput> {
  const { paper = "a4", duplex, offset = [0, 0], bleed, onPage } = job;
  const pieces = piecesOf(copies, duplex !== undefined);
  const pages =
    paper === "card"
      ? shopPages(deck, pieces, { duplex, offset, bleed: bleed ?? SHOP_BLEED })
      : homeSheets(deck, pieces, { duplex, offset, bleed: bleed ?? 0, paper: PAPERS[paper] });
  const about = { title: context.game.name, actualSize: true, duplex, onPage };
  const file = await pdfFile("cards", context, pages, about);
  return { files: [file], pages: pages.count };
}
