// Turns cards into the physical pieces to print, copy by copy, and draws the front and the back of each.

import { cached } from "../../../grammar/memo.ts";
import { lineageOf } from "../../load/definitions.ts";
import type { PrintContext } from "../context.ts";
import { type Artwork, canvasOf } from "./artwork.ts";
import { backOf, drawBack } from "./back.ts";
import type { Design } from "./design.ts";
import { Front } from "./front.ts";
import { RichText } from "./rich-text.ts";

/** One copy of a card. It has a number where its kind's copies are told apart. */
export interface Copy {
  readonly design: Design;
  readonly number: number | undefined;
}

export interface Piece extends Copy {
  readonly side: number;
  /** The face on its other side. Without one, it gets the card back. */
  readonly reverse: number | undefined;
}

export function copiesOf({ pack: { definitions } }: PrintContext, design: Design, oneEach = false): Copy[] {
  const { kind, copies } = design.card;
  const isNumbered = copies > 1 && lineageOf(definitions, kind).some((id) => definitions.kinds.get(id)?.numbered);
  if (oneEach) return [{ design, number: undefined }];
  return Array.from({ length: copies }, (_, index) => ({ design, number: isNumbered ? index + 1 : undefined }));
}

/** In one-sided printing, each face is a separate piece. */
export function piecesOf(copies: readonly Copy[], twoSided: boolean): Piece[] {
  return copies.flatMap((copy) =>
    copy.design.sides.flatMap((_, side, { length }) =>
      twoSided && side % 2 === 1
        ? []
        : { ...copy, side, reverse: twoSided && side + 1 < length ? side + 1 : undefined },
    ),
  );
}

export class Deck {
  private readonly richText: RichText;
  /** Cards with the same back get the very same artwork, which the PNG and TTS formats group them by. */
  private readonly backs = new Map<Design["backArt"], Map<string, Artwork>>();
  /** Copies follow each other, so only the latest card's sides are worth keeping. */
  private latest: (Copy & { readonly sides: Artwork[] }) | undefined;

  constructor(readonly context: PrintContext) {
    this.richText = new RichText(context, true);
  }

  front({ design, number, side }: Omit<Piece, "reverse">): Artwork {
    if (this.latest?.design !== design || this.latest.number !== number) this.latest = { design, number, sides: [] };
    this.latest.sides[side] ??= new Front(this.context, this.richText, design, side, number).draw();
    return this.latest.sides[side];
  }

  back(piece: Piece): Artwork {
    const { design, reverse } = piece;
    if (reverse !== undefined) return this.front({ ...piece, side: reverse });
    const back = backOf(this.context, design);
    const known = cached(this.backs, design.backArt, () => new Map());
    return cached(known, JSON.stringify([back, canvasOf(design).size]), () => drawBack(this.context, design, back));
  }
}
