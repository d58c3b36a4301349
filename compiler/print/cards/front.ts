// Draws the front of a card: frame, title, art, type line, text box, badges and footer.

import { capitalised } from "../../../grammar/printer/text.ts";
import { CAPTIONS, inventedNote } from "../captions.ts";
import type { PrintContext } from "../context.ts";
import { mix, type Palette } from "../draw/colours.ts";
import {
  type Box,
  banner,
  clipped,
  inset,
  linear,
  moved,
  painted,
  rectangle,
  type Shape,
  usesIcons,
} from "../draw/shapes.ts";
import { BASELINE, balanced, drawText, type Span, shrinkToFit, type TextBlock, widthOf } from "../draw/typeset.ts";
import { drawWindow } from "./art-window.ts";
import { type Artwork, canvasOf } from "./artwork.ts";
import { BADGE_HEIGHT, badgeOf, badgeRows, drawBadges } from "./badges.ts";
import { type Design, type Side, shownParts } from "./design.ts";
import { markOf, type RichText } from "./rich-text.ts";

const TEXT_SIZE = 9.5;
const SMALL_CARD_TEXT = 8;
const SMALLEST_TEXT = 6;
const TITLE_HEIGHT = 24;
const CORNER = 29;
const PADDING = 5.5;

export class Front {
  private readonly side: Side;
  private readonly palette: Palette;
  private readonly scale: number;

  /** `copy` is the copy's number, for a kind whose copies are numbered. */
  constructor(
    private readonly context: PrintContext,
    private readonly richText: RichText,
    private readonly design: Design,
    private readonly sideIndex: number,
    private readonly copy: number | undefined,
  ) {
    this.side = design.sides[sideIndex] ?? design.sides[0];
    this.palette = context.palette(this.side.colours[0]);
    this.scale = canvasOf(design).scale;
  }

  private fit(spans: readonly Span[], box: readonly [number, number], sizes: readonly [number, number]): TextBlock {
    return this.context.fit(this.design, spans, box, sizes, this.scale);
  }

  private frame(box: Box): Shape[] {
    const { colours } = this.side;
    const { colour, trim, savesInk, shade } = this.palette;
    const outline = rectangle(box, 7);
    if (colours.length === 1) {
      if (savesInk) return [painted(outline, undefined, colour, 2)];
      const gradient = linear(colour, mix(colour, shade, 0.45), box.x, box.y, 0, box.height);
      return [painted(outline, gradient, mix(colour, trim, 0.4), 0.5)];
    }
    const width = box.width / colours.length;
    return colours.map((each, index) =>
      clipped(
        [savesInk ? painted(outline, undefined, each, 2) : painted(outline, each)],
        rectangle({ ...inset(box, -1), x: box.x + index * width - 1, width: width + 2 }),
      ),
    );
  }

  private title(box: Box): Shape[] {
    const { context, design, palette, side, copy } = this;
    const corners = side.corner.map((stat) =>
      badgeOf(context, design, stat, { palette, room: box.width / 3, inCorner: true }),
    );
    const [left = 0, right = 0] = corners.map(({ width }) => Math.max(CORNER, width));
    const room = {
      ...box,
      x: box.x + Math.max(left + 1, 5),
      width: box.width - Math.max(left + 1, 5) - Math.max(right + 1, 5),
    };
    const text = copy === undefined ? design.name : `${design.name}\u00a0${copy}`;
    const name = this.fit([{ text, role: "title", colour: palette.onPlate }], [room.width, box.height - 2], [13.5, 6]);
    return [
      painted(rectangle(box, 4.5), palette.plate, palette.trim, 0.7),
      ...corners.flatMap((badge, index) => {
        const width = index === 0 ? left : right;
        const x = index === 0 ? box.x - 2.5 : box.x + box.width + 2.5 - width;
        return badge.draw({ x, y: box.y + (box.height - CORNER) / 2, width, height: CORNER }, CORNER / 2);
      }),
      ...drawText(name, room.x, box.y + (box.height - name.height) / 2, 0.5),
    ];
  }

  private ribbon(width: number): TextBlock {
    const { richText, design, side, context } = this;
    const colour = this.palette.onPlate;
    const words = (text: string): Span => ({ text, role: "bold", colour });
    const { kinds, values } = context.pack.vocabulary;
    const form = kinds.get(design.card.kind)?.noun[context.language].feminine ? 2 : 0;
    // With no label before it, a listed value agrees with the card's kind.
    const items = side.ribbon.flatMap((stat) =>
      [stat.value].flat().map((value) => {
        const id = String(value);
        const bare = typeof value === "string" && (values.get(id)?.adjective[context.language][form] ?? id);
        const text = capitalised(bare || `${stat.label} ${stat.text}`.trim()) + markOf(stat);
        return [
          text,
          [words("\u00a0· "), ...richText.prefix(context.icons.has(id) ? id : stat.key, colour), words(text)],
        ] as const;
      }),
    );
    const all = [words(design.kind), ...[...new Map(items).values()].flat()];
    const single = shrinkToFit(
      context.measure(design, [{ spans: all }]),
      width,
      [7.5, 6],
      ({ lines }) => lines.length === 1,
    );
    return single.lines.length === 1 && single.tooWide === undefined ? single : this.fit(all, [width, 24], [6.5, 5]);
  }

  /** Fits the text box. It shares `height` with the art, and takes more of it as the text gets smaller. */
  private text(width: number, height: number): { textBlock: TextBlock; align: number } {
    const { context, richText, design, side, palette, scale } = this;
    const { textSize, smallestText = SMALLEST_TEXT, align = "auto" } = design.look;
    const smallest = smallestText / scale;
    const largest = Math.max(smallest, textSize ? textSize / scale : Math.max(TEXT_SIZE, SMALL_CARD_TEXT / scale));
    const leastArt = side.patterns.length > 0 ? 40 : 24;
    const roomAt = (size: number): number =>
      height - leastArt - Math.max(0, height * 0.47 - leastArt) * ((size - smallest) / (largest - smallest || 1));
    const paragraphs = context.measure(design, [
      ...richText.body(design, side.body, palette),
      ...richText.note(design, palette),
    ]);
    const textBlock = shrinkToFit(paragraphs, width, [largest, smallest], (each) => each.height <= roomAt(each.size));
    context.reportOverflow(design, textBlock, roomAt(smallest), scale);
    const isPlain = paragraphs.every(({ indent, spans }) => !indent && !spans.some(({ chip }) => chip));
    const isCentred = align === "centre" || (align === "auto" && textBlock.lines.length <= (isPlain ? 5 : 1));
    return isCentred ? { textBlock: balanced(paragraphs, textBlock), align: 0.5 } : { textBlock, align: 0 };
  }

  private footer({ x, y, width }: Box, credits: boolean): Shape[] {
    const { context, design, side } = this;
    const { language } = context;
    const { card, number } = design;
    const footnote = shownParts(side).some(({ invented }) => invented) ? inventedNote(language) : "";
    const mark = card.invented === true ? CAPTIONS.inventedCard[language] : footnote;
    const colour = this.palette.onBorder;
    const credit = this.fit(
      [{ text: credits ? CAPTIONS.shortCredit[language] : "", role: "text", colour }],
      [width, 6],
      [4, 4],
    );
    const pack = context.titled(card.written.origin.pack);
    const spans: Span[] = [
      { text: [pack.name, number || []].flat().join(" · "), role: "bold", colour },
      { text: mark && ` · ${mark}`, role: "italic", colour },
    ];
    const line = context.fit(pack, spans, [width - widthOf(credit) - 4, 8.6], [5.2, 3.5], this.scale);
    return [...drawText(line, x, y), ...drawText(credit, x, y + (line.size - credit.size) * BASELINE, 1)];
  }

  draw(): Artwork {
    const { context, design, side, palette } = this;
    const { width, height, scale, size } = canvasOf(design);
    const frame = { x: 7, y: 7, width: width - 14, height: height - 23.5 };
    const inner = inset(frame, 3.5);
    const column = inset(inner, 2, 0);
    const rows = badgeRows(context, design, side.badges, { palette, room: inner.width });
    const top = inner.y + TITLE_HEIGHT;
    const badgesTop = inner.y + inner.height + 2 - rows.length * (BADGE_HEIGHT + 2);
    const floor = rows.length > 0 ? badgesTop - 1 : inner.y + inner.height;
    const ribbon = this.ribbon(inner.width - 14);
    const ribbonHeight = ribbon.height + 4;
    const shared = floor - top - ribbonHeight - 10;
    const { textBlock, align } = this.text(column.width - 2 * PADDING, shared);
    const isBlank = textBlock.lines.length === 0;
    const artHeight = isBlank
      ? shared + 6
      : Math.max(24, Math.min(shared - textBlock.height, (inner.height - TITLE_HEIGHT) * 0.5));
    const ribbonBox = { ...inner, y: top + artHeight, height: ribbonHeight };
    const paperTop = ribbonBox.y + ribbonHeight / 2;
    const paper = {
      ...column,
      y: paperTop,
      height: (rows.length > 0 ? badgesTop + BADGE_HEIGHT / 2 : floor) - paperTop,
    };
    const textTop =
      ribbonBox.y + ribbonHeight + Math.max(3, (floor - ribbonBox.y - ribbonHeight - textBlock.height) / 2);
    const window = { ...column, y: top - 3, height: (isBlank ? paper.y + paper.height : paperTop) - top + 3 };
    const canvas = { context, design, side, palette, scale, isSecond: this.sideIndex % 2 === 1 };
    const art = drawWindow(canvas, window, { ...column, y: top, height: artHeight });
    const shapes = [
      ...this.frame(frame),
      ...art.slice(0, 2),
      ...(isBlank
        ? []
        : [painted(rectangle(paper, 3), palette.paper, palette.savesInk ? undefined : palette.plate, 0.5)]),
      ...this.title({ ...inner, height: TITLE_HEIGHT }),
      ...art.slice(2),
      painted(banner(ribbonBox, 5), palette.plate, palette.trim, 0.7),
      ...drawText(ribbon, inner.x + 7, ribbonBox.y + 2, 0.5),
      ...drawText(textBlock, column.x + PADDING, textTop, align),
      ...drawBadges(rows, inner.x, badgesTop, inner.width),
    ];
    const footer = this.footer({ ...inner, y: frame.y + frame.height + 1.5 }, usesIcons(shapes));
    return { ...size, border: palette.border, shapes: [moved([...shapes, ...footer], 0, 0, scale)] };
  }
}
