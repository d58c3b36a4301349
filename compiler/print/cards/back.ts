// Draws the back of a card. All backs are alike unless the style says otherwise, so a mod's cards can be shuffled in.
import { capitalised } from "../../../grammar/printer/text.ts";
import { GAME_COLOUR, type PrintContext } from "../context.ts";
import { mix, WHITE } from "../draw/colours.ts";
import {
  banner,
  circle,
  clipped,
  drawArt,
  inset,
  moved,
  painted,
  polygon,
  rectangle,
  type Shape,
  square,
} from "../draw/shapes.ts";
import { drawText } from "../draw/typeset.ts";
import { type Artwork, canvasOf } from "./artwork.ts";
import type { Design } from "./design.ts";
import { figure, sunburst } from "./ornaments.ts";

interface Back {
  readonly title: string;
  readonly detail: string | undefined;
  readonly colour: string;
}

export function backOf(context: PrintContext, { look, sides: [side] }: Design): Back {
  const { layers, glossary } = context.pack.definitions;
  const kind = context.pack.vocabulary.kinds.get(look.backKind ?? "")?.noun[context.language].singular;
  const title = kind === undefined ? context.titled(layers[0]?.id ?? "").name : capitalised(kind);
  const value = side.stats.find(({ key }) => key === look.backBy);
  return {
    title: look.backTitle ? glossary.phrase(look.backTitle)[context.language] : title,
    detail:
      value &&
      (typeof value.value === "number" ? `${value.label} ${value.text}` : capitalised(value.text || value.label)),
    colour:
      context.style.colours.get(String(value?.value)) ?? look.backColour ?? context.style.base?.colour ?? GAME_COLOUR,
  };
}

export function drawBack(context: PrintContext, design: Design, { title, detail, colour }: Back): Artwork {
  const { width, height, scale, size } = canvasOf(design);
  const palette = context.palette(colour);
  const { border, plate, trim, onPlate, savesInk } = palette;
  const frame = inset({ x: 0, y: 0, width, height }, 9);
  const art = design.backArt ?? context.backEmblem;
  const done = (shapes: Shape[]): Artwork => ({ ...size, border, shapes: [moved(shapes, 0, 0, scale)] });
  if (design.backArt?.sort === "picture")
    return done([clipped([drawArt(design.backArt, frame, WHITE, true)], rectangle(frame, 7))]);
  const owner = { name: title, written: design.look.backTitle ?? context.game.written };
  const radius = Math.min(width * 0.28, height * 0.22);
  const [x, y] = [width / 2, height * 0.42];
  const name = context.fit(
    owner,
    [{ text: title, role: "title", colour: onPlate }],
    [frame.width - 40, 30],
    [15, 6],
    scale,
  );
  const plaque = { x: frame.x + 10, y: y + radius + 10, width: frame.width - 20, height: name.height + 9 };
  const chip = { fill: plate, edge: trim };
  const line = context.fit(
    owner,
    [{ text: detail ?? "", role: "bold", colour: onPlate, chip }],
    [plaque.width, 14],
    [11, 5],
    scale,
  );
  const rim = inset(frame, 5);
  const studs = [rim.x + 7, rim.x + rim.width - 7].flatMap((across) =>
    [rim.y + 7, rim.y + rim.height - 7].flatMap((down) =>
      polygon([
        [across - 3, down],
        [across, down - 3],
        [across + 3, down],
        [across, down + 3],
      ]),
    ),
  );
  return done([
    clipped(sunburst(frame, x, y, { ...palette, glow: mix(colour, plate, 0.1) }), rectangle(frame, 7)),
    painted(rectangle(frame, 7), undefined, trim, 1.2),
    painted(rectangle(rim, 4), undefined, trim, 0.4),
    painted(studs, trim),
    painted(circle(x, y, radius), plate, trim, 1.6),
    painted(circle(x, y, radius - 4), undefined, trim, 0.4),
    ...figure(context, owner, art, square(x, y, radius * 1.3), savesInk ? palette.figure : trim),
    painted(banner(plaque, 8), plate, trim, 0.9),
    ...drawText(name, plaque.x + 10, plaque.y + 4.5, 0.5),
    ...drawText(line, plaque.x, plaque.y + plaque.height + 5, 0.5),
  ]);
}
