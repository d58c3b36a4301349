// Applies the style to a card: its colours, its art, and where each value goes on each side.
import { cached } from "../../../grammar/memo.ts";
import { capitalised } from "../../../grammar/printer/text.ts";
import type { Scalar } from "../../load/data.ts";
import { type CardDefinition, lineageOf, type Traits } from "../../load/definitions.ts";
import { COLOUR_NAMES, colourOf, POKER } from "../../load/measures.ts";
import { type Look, mergeLooks, type PlaceOnCard } from "../../load/style.ts";
import type { PrintContext, TextOwner } from "../context.ts";
import type { Art } from "../draw/shapes.ts";
import { cardName, faceName, kindNoun, printedTraits, type Section, type Stat, traitsText } from "../text/card-text.ts";

/** A grid of the places that a card reaches. */
export interface Pattern extends Stat {
  readonly rows: readonly string[];
}

export interface Side {
  /** The name of its face, on a card that has several. */
  readonly face: string | undefined;
  /** The frame is split between them if there are several. */
  readonly colours: readonly [string, ...string[]];
  /** All its values, hidden ones included. */
  readonly stats: readonly Stat[];
  readonly corner: readonly Stat[];
  readonly badges: readonly Stat[];
  readonly ribbon: readonly Stat[];
  readonly patterns: readonly Pattern[];
  readonly body: readonly (Stat | Section)[];
}

/** Everything that a side prints, wherever it goes. */
export function shownParts({ corner, badges, ribbon, patterns, body }: Side): (Stat | Section)[] {
  return [...corner, ...badges, ...ribbon, ...patterns, ...body];
}

export interface Design extends TextOwner {
  readonly card: CardDefinition;
  readonly look: Look;
  readonly kind: string;
  /** The colour of its kind's heading in a reference, which the card's own colour does not change. */
  readonly kindColour: string;
  readonly art: Art | undefined;
  readonly backArt: Art | undefined;
  readonly note: string | undefined;
  readonly sides: readonly [Side, ...Side[]];
  /** The collector number: its rank among the cards of its own pack. */
  readonly number: number;
}

const KIND_TONES = ["blue", "red", "green", "violet", "orange", "teal", "brown", "pink"];

export class Designer {
  private readonly numbers = new Map<CardDefinition, number>();
  private readonly kinds = new Map<string, Look & { colour: string }>();
  /** The first number that every card has goes in the corner, unless the style says otherwise. */
  private readonly commonNumber: string | undefined;

  constructor(private readonly context: PrintContext) {
    const { definitions } = context.pack;
    const counts = new Map<string, number>();
    for (const card of definitions.cards.values()) {
      const { pack } = card.written.origin;
      counts.set(pack, (counts.get(pack) ?? 0) + 1);
      this.numbers.set(card, counts.get(pack) ?? 0);
    }
    this.commonNumber = [...definitions.properties.values()].find(
      ({ type, owners, derived }) => !derived && type.sort === "number" && owners.some(({ id }) => id === "card"),
    )?.id;
  }

  /** A kind with no colour gets one from its rank among the kinds, and not the style's top-level colour. */
  private lookOf(kind: string): Look & { colour: string } {
    const { style, pack } = this.context;
    return cached(this.kinds, kind, () => {
      const own = [...pack.definitions.kinds.values()].filter(({ written }) => written).map(({ id }) => id);
      const colour = COLOUR_NAMES.get(KIND_TONES.at(own.indexOf(kind) % KIND_TONES.length) ?? "");
      const lineage = lineageOf(pack.definitions, kind).map((id) => style.kinds.get(id));
      return mergeLooks([{ ...style.all, colour }, ...lineage]) as Look & { colour: string };
    });
  }

  /** A listed value takes its colour from the style, or from its own name, as "red" does. */
  private coloursOf({ value }: Stat): string[] {
    const values = typeof value === "string" || typeof value === "object" ? [value].flat() : [];
    return values.flatMap(
      (id) => this.context.style.colours.get(id) ?? (COLOUR_NAMES.has(id.toLowerCase()) ? (colourOf(id) ?? []) : []),
    );
  }

  private placeOf({ key }: Stat, { places }: Look): PlaceOnCard {
    const sort = this.context.pack.definitions.properties.get(key)?.type.sort;
    const isCorner = key === this.commonNumber && ![...places.values()].includes("corner");
    if (sort === "number") return places.get(key) ?? (isCorner ? "corner" : "badges");
    return places.get(key) ?? (sort === "flag" || sort === "one of" || sort === "some of" ? "ribbon" : "body");
  }

  private side(card: CardDefinition, look: Look, traits: Traits, face: string | undefined): Side {
    const { pack, language, style } = this.context;
    const { stats, sections } = traitsText(pack, card, { ...traits, face }, language);
    const order = [...look.places.keys()];
    const rank = ({ key }: Stat | Section): number =>
      key === "rules" ? -1 : order.includes(key) ? order.indexOf(key) : order.length;
    const byRank = (a: Stat | Section, b: Stat | Section): number => rank(a) - rank(b);
    const patterns = stats.filter((stat): stat is Pattern => "rows" in stat && this.placeOf(stat, look) !== "hide");
    const at = (place: PlaceOnCard): Stat[] =>
      stats.filter((stat) => !("rows" in stat) && this.placeOf(stat, look) === place).sort(byRank);
    const listed = stats.filter(({ key }) => "values" in (pack.definitions.properties.get(key)?.type ?? {}));
    const sources = look.colourBy?.flatMap((key) => stats.filter((stat) => stat.key === key)) ?? listed;
    const own = style.cards.get(card.id)?.colour;
    const [first = look.colour as string, ...others] = own
      ? [own]
      : new Set(sources.flatMap((stat) => this.coloursOf(stat)));
    const corner = at("corner");
    return {
      face: face && faceName(pack, card.kind, face, language),
      colours: [first, ...others],
      stats,
      corner: corner.slice(0, 2),
      badges: [...corner.slice(2), ...at("badges")],
      ribbon: at("ribbon"),
      patterns,
      body: [...at("body"), ...sections.filter(({ key }) => look.places.get(key) !== "hide")].sort(byRank),
    };
  }

  /** With one face, a card has two sides: without it and with it. With several, it has a side for each. */
  private sides(card: CardDefinition, look: Look): Side[] {
    const { pack } = this.context;
    const base = printedTraits(pack, card);
    if (card.faces.length === 0) return [this.side(card, look, base, undefined)];
    const kinds = lineageOf(pack.definitions, card.kind).flatMap((id) => pack.definitions.kinds.get(id) ?? []);
    const ids = [...new Set(kinds.flatMap(({ faces }) => faces.map(({ id }) => id)))];
    return (ids.length === 1 ? [undefined, ...ids] : ids).map((id) => {
      const face = card.faces.find((each) => each.id === id);
      const values = new Map([...base.values, ...(face?.values ?? [])]);
      return this.side(card, look, { values, rules: [...base.rules, ...(face?.rules ?? [])], offers: base.offers }, id);
    });
  }

  /** When both the card and the style give art, the one from the later pack wins. */
  private artOf(card: CardDefinition): Scalar | undefined {
    const { style, pack } = this.context;
    const styled = style.cards.get(card.id)?.art;
    const layerOf = ({ origin }: Scalar): number => pack.definitions.layers.findIndex(({ id }) => id === origin.pack);
    return styled && card.art && layerOf(card.art) > layerOf(styled) ? card.art : (styled ?? card.art);
  }

  async design(card: CardDefinition): Promise<Design> {
    const { pack, language, style, library } = this.context;
    const name = cardName(pack, card, language);
    const ofKind = this.lookOf(card.kind);
    const look = style.cards.has(card.id) ? mergeLooks([ofKind, style.cards.get(card.id)]) : ofKind;
    const size = look.size ?? POKER;
    const sides = this.sides(card, look) as [Side, ...Side[]];
    // Above a text, the art's window takes at most half of the card.
    const window = sides.every(({ body }) => body.length > 0) ? { ...size, height: size.height / 2 } : size;
    return {
      card,
      name,
      written: card.written,
      look,
      kind: capitalised(kindNoun(pack, card.kind, language).singular),
      kindColour: ofKind.colour,
      art: (await library.art(this.artOf(card), name, window)) ?? (await library.art(ofKind.art, name, window)),
      backArt: await library.art(look.backArt, name, size),
      note: card.note && pack.definitions.glossary.phrase(card.note)[language],
      sides,
      number: this.numbers.get(card) ?? 0,
    };
  }
}
