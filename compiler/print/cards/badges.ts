// Draws a card's numbers as badges, each with its icon and its name, and arranges them in rows.

import type { PrintContext } from "../context.ts";
import { deep, mix, type Palette } from "../draw/colours.ts";
import { type Box, drawArt, linear, painted, rectangle, type Shape } from "../draw/shapes.ts";
import { drawText, type TextBlock, widthOf } from "../draw/typeset.ts";
import type { Stat } from "../text/card-text.ts";
import type { Design } from "./design.ts";
import { markOf } from "./rich-text.ts";

export const BADGE_HEIGHT = 23;

const ICON = 11;
const GAP = 2.5;
const ROOMY = 38;

interface Badge {
  readonly width: number;
  draw(box: Box, radius: number): Shape[];
}

interface BadgeStyle {
  readonly palette: Palette;
  /** The widest that it may be. */
  readonly room: number;
  readonly inCorner?: boolean;
  readonly captionSize?: number;
}

export function badgeOf(
  context: PrintContext,
  design: Design,
  stat: Stat,
  { palette, room, inCorner = false, captionSize = 5.4 }: BadgeStyle,
): Badge {
  const icon = context.icons.get(stat.key);
  const { savesInk, onPlate, trim } = palette;
  const fill = icon?.colour ? deep(icon.colour) : mix(palette.plate, palette.accent, 0.45);
  const colour = savesInk && icon?.colour ? fill : onPlate;
  const iconWidth = icon && !inCorner ? ICON + 1.5 : 0;
  const line = (text: string, width: number, size: number, least: number): TextBlock =>
    context.fit(design, [{ text, role: "bold", colour }], [width, size * 1.21], [size, least]);
  const shown = stat.text === "" ? "✓" : stat.text.replace(/^-/, "−");
  const value = line(shown, room - iconWidth - 6, typeof stat.value === "number" ? (inCorner ? 15 : 13) : 8, 5);
  const caption = line(stat.label + markOf(stat), room - 5, captionSize, 4);
  const valueWidth = widthOf(value) + iconWidth;
  return {
    width: Math.max(valueWidth + 6, widthOf(caption) + (inCorner ? 11 : 5)),
    draw(box, radius) {
      const middle = box.y + (box.height - 5.5) / 2 + 0.3;
      const left = box.x + (box.width - valueWidth) / 2;
      const plate = savesInk ? palette.plate : linear(fill, mix(fill, "#000000", 0.45), box.x, box.y, 0, box.height);
      return [
        painted(rectangle(box, radius), plate, trim, inCorner ? 1.1 : 0.7),
        ...(icon && !inCorner
          ? [drawArt(icon.art, { x: left, y: middle - ICON / 2, width: ICON, height: ICON }, colour)]
          : []),
        ...drawText(value, left + iconWidth, middle - value.height / 2),
        ...drawText({ ...caption, width: box.width }, box.x, box.y + box.height - (inCorner ? 10 : 8), 0.5),
      ];
    },
  };
}

const lengthOf = (row: readonly Badge[]): number => row.reduce((sum, { width }) => sum + width + GAP, -GAP);

/** As few rows as will hold the badges, each about as full as the others. */
function rowsOf(badges: readonly Badge[], width: number): Badge[][] {
  for (let count = 1; count <= badges.length; count++) {
    const each = Math.ceil(badges.length / count);
    const rows = Array.from({ length: Math.ceil(badges.length / each) }, (_, row) =>
      badges.slice(row * each, (row + 1) * each),
    );
    if (each === 1 || rows.every((row) => lengthOf(row) <= width)) return rows;
  }
  return [];
}

/** Captions get a little smaller if that saves a row. */
export function badgeRows(context: PrintContext, design: Design, stats: readonly Stat[], style: BadgeStyle): Badge[][] {
  const arranged = (captionSize?: number): Badge[][] =>
    rowsOf(
      stats.map((stat) => badgeOf(context, design, stat, { ...style, captionSize })),
      style.room,
    );
  const rows = arranged();
  const tighter = rows.length > 1 ? arranged(4.7) : rows;
  return tighter.length < rows.length ? tighter : rows;
}

/** Two badges alone take the two corners, as in most games. Any other row is centred. */
export function drawBadges(rows: readonly Badge[][], x: number, top: number, width: number): Shape[] {
  return rows.flatMap((row, index) =>
    drawRow(
      row,
      { x, y: top + index * (BADGE_HEIGHT + 2), width, height: BADGE_HEIGHT },
      rows.length === 1 && row.length === 2,
    ),
  );
}

function drawRow(row: readonly Badge[], { x, y, width, height }: Box, isSpread: boolean): Shape[] {
  const wanted = row.map((badge) => Math.max(0, ROOMY - badge.width));
  const share = Math.min(1, Math.max(0, width - lengthOf(row)) / (wanted.reduce((sum, more) => sum + more, 0) || 1));
  const grown = row.map((badge, index) => ({ ...badge, width: badge.width + (wanted[index] ?? 0) * share }));
  const spare = width - lengthOf(grown);
  let left = isSpread ? x : x + spare / 2;
  return grown.flatMap((badge) => {
    const box = { x: left, y, width: badge.width, height };
    left += badge.width + GAP + spare * Number(isSpread);
    return badge.draw(box, 4.5);
  });
}
