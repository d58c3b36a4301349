// Cards, tokens and piles on the table.
import type { Piece, Pile, Table } from "../../protocol.ts";
import { type Child, classes, h } from "../dom.ts";
import { t } from "../language.ts";
import { pictureUrl } from "../server.ts";

/** What the things on the table do when they are pointed at. */
export interface Hands {
  /** Whether the question can be answered with a thing, and whether it is picked so far. */
  stateOf(id: number): "open" | "picked" | undefined;
  pick(id: number): void;
  look(piece: Piece): void;
  /** The large piles that the designer has spread out, by key, and the board if it is shown whole. */
  readonly spread: Set<string>;
}

/** A larger pile stays stacked until it is clicked, or until it holds an answer. */
const MOST_SPREAD = 7;
const SEAT_COLOURS = 6;

export function statsView({ stats }: Piece): Child {
  const shown = stats.map(({ label, value, changed }) =>
    h("li", { class: classes(changed && "changed") }, label, value && " ", value && h("b", {}, value)),
  );
  return shown.length > 0 && h("ul", { class: "stats" }, shown);
}

/** The question's own buttons serve the keyboard, so a piece is for the pointer alone. */
export function touchable(piece: Piece, hands: Hands, kind: string, ...children: Child[]): HTMLElement {
  const state = hands.stateOf(piece.id);
  const pointing =
    (act: () => void) =>
    (event: Event): void => {
      event.stopPropagation();
      act();
    };
  const seat = piece.seat === undefined ? undefined : `seat-${piece.seat % SEAT_COLOURS}`;
  const onclick = state && pointing(() => hands.pick(piece.id));
  return h(
    "div",
    {
      class: classes(kind, seat, state),
      "data-name": piece.name,
      title: kind === "card" ? undefined : piece.name,
      onclick,
      onmouseover: pointing(() => hands.look(piece)),
    },
    children,
  );
}

function pieceView(piece: Piece, hands: Hands): HTMLElement {
  const { name, picture } = piece;
  const face = picture ? h("img", { src: pictureUrl(picture), alt: name, loading: "lazy" }) : name;
  const changed = { ...piece, stats: piece.stats.filter((stat) => stat.changed || !picture) };
  const under = piece.piles.map((pile) =>
    h(
      "p",
      { class: "under" },
      `${pile.name} `,
      h("b", {}, pile.pieces.length),
      pile.pieces.map((each) => each && tokenView(each, hands)),
    ),
  );
  return h(
    "div",
    { class: "piece" },
    touchable(piece, hands, picture ? "card" : "token", face),
    picture && h("span", { class: "name", "aria-hidden": true }, name),
    statsView(changed),
    under,
  );
}

export function tokenView(piece: Piece, hands: Hands): HTMLElement {
  return touchable(piece, hands, "token", piece.name);
}

/** Cards and tokens that nothing tells apart are shown once, with their number. */
function grouped(pieces: readonly Piece[], hands: Hands): Child {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const { id, twin = id, name, seat, stats, picture } = piece;
    const state = hands.stateOf(id);
    const key = JSON.stringify(picture || state ? [twin, state] : [name, seat, stats]);
    groups.set(key, [...(groups.get(key) ?? []), piece]);
  }
  return [...groups.values()].map(
    ([first, ...others]) =>
      first && pieceView(others.length > 0 ? { ...first, name: `${first.name} ×${others.length + 1}` } : first, hands),
  );
}

function pileView({ key, name, pieces }: Pile, hands: Hands): HTMLElement {
  const seen = pieces.filter((piece) => piece !== null);
  const hidden = pieces.length - seen.length;
  const title = [name, " ", h("b", {}, pieces.length)];
  const row = (): HTMLElement =>
    h(
      "div",
      { class: "pieces" },
      grouped(seen, hands),
      hidden > 0 &&
        h(
          "div",
          { class: "piece" },
          h("div", { class: "card back", role: "img", "aria-label": t("hidden", hidden) }, hidden),
        ),
    );
  const cards = new Set(seen.flatMap(({ id, twin = id, picture }) => (picture ? twin : [])));
  const isLarge = cards.size > MOST_SPREAD && !seen.some(({ id }) => hands.stateOf(id));
  if (!isLarge) return h("section", { class: "pile" }, h("h3", {}, title), row());
  const stack: HTMLDetailsElement = h(
    "details",
    { class: "pile", open: hands.spread.has(key) },
    h("summary", { id: `pile-${key}` }, title),
    row(),
  );
  stack.addEventListener("toggle", () => hands.spread[stack.open ? "add" : "delete"](key));
  return stack;
}

/** Every piece on a table, however deep it lies. */
export function piecesOf({ game, players, board }: Table): Piece[] {
  const within = (piece: Piece | null): Piece[] =>
    piece ? [piece, ...piece.piles.flatMap(({ pieces }) => pieces.flatMap(within))] : [];
  return [game, ...players, ...(board?.sites.flatMap((site) => [site, ...site.occupants]) ?? [])].flatMap(within);
}

export function pilesView(piles: readonly Pile[], hands: Hands): Child {
  const empty = piles.filter(({ pieces }) => pieces.length === 0).map(({ name }) => name);
  return [
    h(
      "div",
      { class: "piles" },
      piles.filter(({ pieces }) => pieces.length > 0).map((pile) => pileView(pile, hands)),
    ),
    empty.length > 0 && h("p", { class: "void" }, t("emptyPiles", empty.join(" · "))),
  ];
}
