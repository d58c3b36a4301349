// One drawn side of a card, front or back: its size, its scale and its bleed.
import { POKER, type Size } from "../../load/measures.ts";
import { boxOf, clipped, inset, painted, rectangle, type Shape } from "../draw/shapes.ts";
import type { Design } from "./design.ts";

/** One side of a card, drawn from its top left corner up to where it is cut. */
export interface Artwork extends Size {
  readonly shapes: readonly Shape[];
  /** The colour of its edge, which also fills the bleed. */
  readonly border: string;
}

/** Cards are laid out at about poker size (`width`, `height`), then scaled to their real `size`. */
export function canvasOf({ look }: Design): Size & { scale: number; size: Size } {
  const size = look.size ?? POKER;
  const scale = Math.min(
    Math.sqrt((size.width * size.height) / (POKER.width * POKER.height)),
    size.width / 160,
    size.height / 160,
  );
  return { width: size.width / scale, height: size.height / scale, scale, size };
}

/** Extends a side's border by `bleed` points all round, and clips it there. */
export function withBleed(artwork: Artwork, bleed = 0, radius = 0): Shape[] {
  const outline = rectangle(inset(boxOf(artwork), -bleed), radius);
  return [painted(outline, artwork.border), clipped(artwork.shapes, outline)];
}
