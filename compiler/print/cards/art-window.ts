// Draws the art window of a card's front, with the grid patterns and tags that lie over it.
import { capitalised } from "../../../grammar/printer/text.ts";
import { CAPTIONS } from "../captions.ts";
import type { PrintContext } from "../context.ts";
import { mix, type Palette, WHITE } from "../draw/colours.ts";
import { type Box, clipped, drawArt, inset, painted, rectangle, type Shape, square } from "../draw/shapes.ts";
import { drawText, type Span } from "../draw/typeset.ts";
import type { Design, Side } from "./design.ts";
import { figure, grid, sunburst } from "./ornaments.ts";
import { markOf } from "./rich-text.ts";

const DRAFT_RED = "#c01f1f";

interface Canvas {
  readonly context: PrintContext;
  readonly design: Design;
  readonly side: Side;
  readonly palette: Palette;
  readonly scale: number;
  /** It is the second of two faces. */
  readonly isSecond: boolean;
}

function tag(
  { context, design, palette, scale }: Canvas,
  text: string,
  fill: string,
  { x, y, width }: Box,
  align: number,
): Shape[] {
  const { savesInk, trim } = palette;
  const chip = savesInk ? { fill: WHITE, edge: fill } : { fill, edge: trim };
  const spans: Span[] = [{ text, role: "bold", colour: savesInk ? fill : WHITE, chip }];
  return drawText(context.fit(design, spans, [width, 11], [8.5, 5], scale), x, y, align);
}

function patterns(canvas: Canvas, box: Box, side: number): Shape[] {
  const { plate, trim, onPlate, savesInk, accent } = canvas.palette;

  const colours = savesInk
    ? { reached: mix(accent, WHITE, 0.5), beyond: WHITE, origin: accent, line: accent }
    : { reached: WHITE, beyond: mix(plate, WHITE, 0.1), origin: "#f2b632", line: mix(plate, WHITE, 0.25) };
  return canvas.side.patterns.flatMap((pattern, index) => {
    const at = {
      x: box.x + box.width - (index + 1) * (side + 4),
      y: box.y + (box.height - side - 6) / 2,
      width: side,
      height: side + 6,
    };
    const caption = canvas.context.fit(
      canvas.design,
      [{ text: pattern.label + markOf(pattern), role: "bold", colour: onPlate }],
      [side - 2, 7],
      [5.4, 4],
      canvas.scale,
    );
    return [
      painted(rectangle(at, 3), plate, trim),
      ...grid(pattern, inset({ ...at, height: side }, 2.5), colours),
      ...drawText(caption, at.x + 1, at.y + side - 1.8, 0.5),
    ];
  });
}

/** `clear` is the part of the window that nothing covers. A card's second face is light where its first is dark. */
export function drawWindow(canvas: Canvas, window: Box, clear: Box): Shape[] {
  const { context, design, side } = canvas;
  const { art, card } = design;
  const { colour, savesInk, plate, trim } = canvas.palette;
  const isLight = canvas.isSecond && !savesInk;
  const palette = isLight
    ? { ...canvas.palette, glow: mix(colour, "#fff3d6", 0.9), shade: mix(colour, "#fff3d6", 0.25), figure: plate }
    : canvas.palette;
  const gridSide = Math.min(50, clear.height - 10, (clear.width * 0.7) / side.patterns.length - 4);
  // In a tall window the grids go to the bottom, and leave the art its whole width.
  const isTall = clear.height > 120;
  const free = clear.width - (isTall ? 0 : side.patterns.length * (gridSide + 4));
  const grids = isTall ? { ...clear, y: clear.y + clear.height - gridSide - 14, height: gridSide + 14 } : clear;
  const lift = isTall && side.patterns.length > 0 ? 14 : 0;
  const [x, y] = [clear.x + free / 2 - lift, clear.y + clear.height / 2 - lift];
  const place = square(x, y, Math.min(clear.height * 0.84, free * 0.72 - lift));
  const scene =
    art?.sort === "picture"
      ? [drawArt(art, window, WHITE, true)]
      : figure(context, design, art, place, palette.figure, savesInk || isLight ? undefined : palette.shade);
  const tags = inset(clear, 3, 3.5);
  return [
    clipped([...sunburst(window, x, y, palette), ...scene], rectangle(window)),
    painted(rectangle(window), undefined, trim, 0.5),
    ...patterns(canvas, grids, gridSide),
    ...(side.face ? tag(canvas, side.face, canvas.palette.savesInk ? canvas.palette.accent : plate, tags, 0) : []),
    ...(card.draft ? tag(canvas, capitalised(CAPTIONS.draft[context.language]), DRAFT_RED, tags, 1) : []),
  ];
}
