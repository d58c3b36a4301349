// Turns cards into the physical pieces to print, copy by copy, and draws the front and the back of each.
import { lineageOf } from "../../load/definitions.ts";
import type { PrintContext } from "../context.ts";
import type { Design } from "../design.ts";
import { Wording } from "../wording.ts";
import type { Artwork } from "./artwork.ts";
import { Backs } from "./back.ts";
import { drawFront } from "./front.ts";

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
  readonly printContext: PrintContext;
  private readonly wording: Wording;
  private readonly backs: Backs;
  /** Copies follow each other, so only the latest card's sides are worth keeping. */
  private latest: (Copy & { readonly sides: Artwork[] }) | undefined;

  constructor(printContext: PrintContext) {
    this.printContext = printContext;
    this.wording = new Wording(printContext, true);
    this.backs = new Backs(printContext);
  }

  front({ design, number, side }: Omit<Piece, "reverse">): Artwork {
    if (this.latest?.design !== design || this.latest.number !== number) this.latest = { design, number, sides: [] };
    this.latest.sides[side] ??= drawFront(this.printContext, this.wording, design, { side, copy: number });
    return this.latest.sides[side];
  }

  back(piece: Piece): Artwork {
    return piece.reverse === undefined ? this.backs.of(piece.design) : this.front({ ...piece, side: piece.reverse });
  }
}
