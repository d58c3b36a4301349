// Breaks rich text into lines and draws it. A paragraph is measured once, in ems, so trying another size is cheap.
import { LineBreaker } from "linebreak";
import type { FontRole } from "../../load/style.ts";
import { type Fonts, fontRunsOf, type Typeface } from "../assets/fonts.ts";
import { type Art, drawArt, painted, rectangle, type Shape, stroke, type TextShape } from "./shapes.ts";

export interface Span {
  readonly text: string;
  readonly role: FontRole;
  readonly colour: string;
  /** An icon drawn in place of the text. */
  readonly art?: Art | undefined;
  /** The text stands unbroken on a pill of these colours. */
  readonly chip?: { readonly fill: string; readonly edge: string } | undefined;
}

export interface Paragraph {
  readonly spans: readonly Span[];
  /** In ems: the first line's indent, the extra indent of the other lines, and the space above. */
  readonly indent?: number;
  readonly hang?: number;
  readonly gap?: number;
  /** The colour of a separator line above it. */
  readonly rule?: string | undefined;
}

interface Fragment {
  readonly span: Span;
  readonly text: string;
  readonly typeface: Typeface;
  readonly width: number;
}

/** What lies between two places where a line may break. */
interface Word {
  readonly fragments: readonly Fragment[];
  readonly width: number;
  /** The width of its trailing space, which does not count at the end of a line. */
  readonly trailingSpace: number;
  readonly endsLine: boolean;
}

export interface Measured extends Paragraph {
  readonly words: readonly Word[];
}

export interface TextLine {
  readonly words: readonly Word[];
  readonly indent: number;
  readonly width: number;
  readonly gap: number;
  readonly rule: string | undefined;
}

export interface TextBlock {
  readonly lines: readonly TextLine[];
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** A word that is wider than a line. */
  readonly tooWide: string | undefined;
}

const LEADING = 1.2;
export const BASELINE = 0.92;
const ICON = 1.1;
const CHIP = { scale: 0.88, padding: 0.42 };

type OnMissing = (letter: string, role: FontRole) => void;

/** Words that a hyphen joins to a short one, such as "attirez-le" or "tour-ci", where a line must not break. */
export const UNBROKEN = /(?<!\p{L})(?:\p{L}{1,3}-\p{L}+|\p{L}+-\p{L}{1,5}(?!\p{L}))(?:-\p{L}{1,5}(?!\p{L}))*/gu;

/** Apostrophes are curled. Control and formatting characters have no glyph, and some are not allowed in XML. */
export function cleaned(text: string): string {
  return text
    .normalize("NFC")
    .replace(/(?<=^|[\s(])'(?=\p{L}[^']*(?:'\p{L}[^']*)*'(?!\p{L}))/gu, "‘")
    .replaceAll("'", "’")
    .replace(/[^\P{Cc}\n]|\p{Zl}|\p{Zp}/gu, " ")
    .replace(/[\p{Cf}\p{Cs}\ufffe\uffff]|\p{Variation_Selector}/gu, "");
}

function fragmentsOf(span: Span, typed: string, fonts: Fonts, onMissing: OnMissing): Fragment[] {
  const text = typed.replaceAll("\u00a0", " ").replaceAll("\n", "");
  if (span.art) return [{ span, text: cleaned(span.text), typeface: fonts.text[0], width: ICON }];
  const fontRuns = fontRunsOf(text, fonts[span.role], (letter) => onMissing(letter, span.role));
  return fontRuns.map(({ text, typeface }, index) => {
    const ends = Number(index === 0) + Number(index === fontRuns.length - 1);
    const width = span.chip ? typeface.widthOf(text) * CHIP.scale + ends * CHIP.padding : typeface.widthOf(text);
    return { span, text, typeface, width };
  });
}

export function measure(paragraph: Paragraph, fonts: Fonts, onMissing: OnMissing): Measured {
  const texts = paragraph.spans.map(({ text, art }) => (art ? "x" : cleaned(text)));
  // Lines break over the whole paragraph, in which an icon or a chip counts as letters.
  const whole = texts
    .map((text, index) => (paragraph.spans[index]?.chip ? "x".repeat(text.length) : text))
    .join("")
    .replace(UNBROKEN, (word) => word.replaceAll("-", "x"));
  const words: Word[] = [];
  let [index, spanStart, from] = [0, 0, 0];
  for (const { position, required, substring } of new LineBreaker(whole)) {
    const fragments: Fragment[] = [];
    while (from < position) {
      const [span, text = ""] = [paragraph.spans[index] as Span, texts[index]];
      const to = Math.min(position, spanStart + text.length);
      if (to > from)
        fragments.push(...fragmentsOf(span, text.slice(from - spanStart, to - spanStart), fonts, onMissing));
      from = to;
      if (to === spanStart + text.length) [index, spanStart] = [index + 1, to];
    }
    const trailingSpace = substring.endsWith(" ") ? (fragments.at(-1)?.typeface.widthOf(" ") ?? 0) : 0;
    words.push({
      fragments,
      width: fragments.reduce((sum, { width }) => sum + width, 0),
      trailingSpace,
      endsLine: required,
    });
  }
  return { ...paragraph, words };
}

function heightOf(lines: readonly TextLine[], size: number): number {
  return lines.reduce((sum, { gap }) => sum + gap + LEADING, 0) * size;
}

export function typeset(paragraphs: readonly Measured[], size: number, width: number): TextBlock {
  const room = width / size + 1e-6;
  const lines: TextLine[] = [];
  let tooWide: string | undefined;
  for (const { words, indent = 0, hang = 0, gap = 0, rule } of paragraphs) {
    for (let start = 0, end = 0; start < words.length; start = end) {
      const left = indent + (start > 0 ? hang : 0);
      let [used, trailingSpace] = [0, 0];
      for (let word = words[end]; word; word = words[end]) {
        const fits = left + used + word.width - word.trailingSpace <= room;
        if (!fits && end > start) break;
        if (!fits)
          tooWide ??= word.fragments
            .map(({ text }) => text)
            .join("")
            .trim();
        [used, trailingSpace, end] = [used + word.width, word.trailingSpace, end + 1];
        if (word.endsLine) break;
      }
      const opens = start === 0 && lines.length > 0;
      lines.push({
        words: words.slice(start, end),
        indent: left,
        width: used - trailingSpace,
        gap: opens ? gap : 0,
        rule: opens ? rule : undefined,
      });
    }
  }
  return { lines, size, width, height: heightOf(lines, size), tooWide };
}

/** Typesets at the largest size that `fits` accepts with no word too wide, or else at the smallest size. */
export function shrinkToFit(
  paragraphs: readonly Measured[],
  width: number,
  [largest, smallest]: readonly [number, number],
  fits: (textBlock: TextBlock) => boolean = () => true,
): TextBlock {
  for (let size = largest; size > smallest; size -= 0.25) {
    const textBlock = typeset(paragraphs, size, width);
    if (textBlock.tooWide === undefined && fits(textBlock)) return textBlock;
  }
  return typeset(paragraphs, Math.min(smallest, largest), width);
}

/** Evens out the lines without adding any, so that the last one is not a lone word. */
export function balanced(paragraphs: readonly Measured[], textBlock: TextBlock): TextBlock {
  let best = textBlock;
  for (let share = 0.92; share > 0.5 && textBlock.lines.length > paragraphs.length; share -= 0.08) {
    const narrower = typeset(paragraphs, textBlock.size, textBlock.width * share);
    if (narrower.lines.length > textBlock.lines.length || narrower.tooWide !== undefined) break;
    best = narrower;
  }
  return { ...best, width: textBlock.width };
}

export function widthOf({ lines, size }: TextBlock): number {
  return lines.reduce((widest, { indent, width }) => Math.max(widest, indent + width), 0) * size;
}

/** Cuts a block of text into parts no taller than `height`. */
export function split(textBlock: TextBlock, height: number): TextBlock[] {
  const parts: TextLine[][] = [[]];
  for (const line of textBlock.lines) {
    const last = parts.at(-1) as TextLine[];
    if (heightOf([...last, line], textBlock.size) <= height || last.length === 0) last.push(line);
    else parts.push([{ ...line, gap: 0, rule: undefined }]);
  }
  return parts.map((lines) => ({ ...textBlock, lines, height: heightOf(lines, textBlock.size) }));
}

function drawLine({ words }: TextLine, left: number, y: number, size: number, shapes: Shape[]): void {
  const fragments = words.flatMap((word) => word.fragments);
  let x = left;
  /** The text that the next fragment joins, if it has the same typeface and colour. */
  let open: (TextShape & { text: string; width: number }) | undefined;
  for (const [index, { span, text, typeface, width: ems }] of fragments.entries()) {
    const { art, chip, colour } = span;
    const width = ems * size;
    if (art) {
      shapes.push(drawArt(art, { x, y: y - 0.87 * size, width, height: width }, colour));
      if (text) shapes.push({ sort: "text", x, y, width, text, typeface, size, colour: undefined });
      open = undefined;
    } else if (chip) {
      const opens = fragments[index - 1]?.span !== span;
      const whole = fragments.reduce((sum, each) => sum + (each.span === span ? each.width * size : 0), 0);
      const pill = rectangle({ x, y: y - 0.84 * size, width: whole, height: 1.08 * size }, 0.3 * size);
      if (opens) shapes.push(painted(pill, chip.fill, chip.edge, 0.4));
      const small = size * CHIP.scale;
      const start = x + (opens ? CHIP.padding * size : 0);
      const textWidth = typeface.widthOf(text) * small;
      shapes.push({ sort: "text", x: start, y, width: textWidth, text, typeface, size: small, colour });
      open = undefined;
    } else if (open?.typeface === typeface && open.colour === colour) {
      open.text += text;
      open.width += width;
    } else {
      open = { sort: "text", x, y, width, text, typeface, size, colour };
      shapes.push(open);
    }
    x += width;
  }
  if (!open?.text.endsWith(" ")) return;
  open.text = open.text.slice(0, -1);
  open.width -= open.typeface.widthOf(" ") * size;
}

/** `align` is 0 for the left, 0.5 for the centre and 1 for the right. */
export function drawText({ lines, size, width }: TextBlock, x: number, top: number, align = 0): Shape[] {
  const shapes: Shape[] = [];
  let y = top;
  for (const line of lines) {
    if (line.rule) shapes.push(painted(stroke(x, y + (line.gap * size) / 2, width, 0), undefined, line.rule, 0.35));
    y += line.gap * size;
    const left = x + line.indent * size + align * (width - (line.indent + line.width) * size);
    drawLine(line, left, y + BASELINE * size, size, shapes);
    y += LEADING * size;
  }
  return shapes;
}
