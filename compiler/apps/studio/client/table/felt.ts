// The whole table: the board, each player's side, and what is shared.
import type { Piece, Site, Table } from "../../protocol.ts";
import { type Child, checkbox, classes, h, svg } from "../dom.ts";
import { t } from "../language.ts";
import { layoutOf } from "./layout.ts";
import { type Hands, pilesView, statsView, tokenView, touchable } from "./pieces.ts";

function siteView(site: Site, hands: Hands): HTMLElement {
  const marks = site.stats.filter(({ changed }) => changed).map(({ label, value }) => `${label} ${value}`.trim());
  const counts = site.piles.map(({ name, pieces }) => `${name} ${pieces.length}`);
  const small = [...marks, ...counts].join(" · ");
  return touchable(
    site,
    hands,
    "site",
    h("span", { class: "name" }, site.name),
    site.occupants.map((piece) => tokenView(piece, hands)),
    small && h("small", {}, small),
  );
}

/** A wider board scrolls, since its names would no longer fit their places. */
const WIDEST_WHOLE = 12;
const OVERVIEW = "whole board";

/** The board's shape seldom changes from one move to the next. */
let lastLayout: { readonly name: string; readonly layout: ReturnType<typeof layoutOf> } | undefined;

function scrolling(board: HTMLElement, hands: Hands): HTMLElement {
  const toggle = (isOn: boolean): void => {
    hands.spread[isOn ? "add" : "delete"](OVERVIEW);
    board.classList.toggle("overview", isOn);
  };
  board.classList.add("large");
  toggle(hands.spread.has(OVERVIEW));
  const viewport = h(
    "div",
    { class: "viewport", id: "viewport", tabindex: 0, role: "region", "aria-label": t("board") },
    board,
  );
  return h(
    "div",
    { class: "scrolling" },
    viewport,
    checkbox(t("wholeBoard"), hands.spread.has(OVERVIEW), toggle, { id: "whole-board" }),
  );
}

/** Brings to the middle of a board that scrolls what can be picked, or else whoever is to play, or else some other piece or place. */
export function centreBoard(felt: HTMLElement, { active }: Table): void {
  const viewport = felt.querySelector(".viewport");
  const tokens = [...(viewport?.querySelectorAll<HTMLElement>(".token") ?? [])];
  const site = (
    viewport?.querySelector(".open") ??
    tokens.find(({ dataset }) => dataset.name === active) ??
    tokens[0] ??
    viewport?.querySelector(".site")
  )?.closest<HTMLElement>(".site");
  if (site) viewport?.scrollTo(site.offsetLeft - viewport.clientWidth / 2, site.offsetTop - viewport.clientHeight / 2);
}

function boardView(board: NonNullable<Table["board"]>, hands: Hands): HTMLElement {
  const { shape, sites } = board;
  const name = JSON.stringify(sites.map(({ at, neighbours }) => at ?? neighbours));
  if (lastLayout?.name !== name) lastLayout = { name, layout: layoutOf(board) };
  const {
    points,
    size: [width, height],
  } = lastLayout.layout;
  const pointOf = new Map(sites.map(({ id }, index) => [id, points[index] ?? [0, 0]]));
  const line = (from: number, to: number): SVGElement => {
    const [[x1, y1] = [], [x2, y2] = []] = [pointOf.get(from), pointOf.get(to)];
    return svg("line", { x1, y1, x2, y2 });
  };
  const links =
    shape === "graph" &&
    svg(
      "svg",
      { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
      sites.map(({ id, neighbours }) => neighbours.map((other) => line(id, other))),
    );
  const places = sites.map((site) => {
    const [x = 0, y = 0] = pointOf.get(site.id) ?? [];
    const element = siteView(site, hands);
    element.style.cssText = `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`;
    return element;
  });
  const drawn = h(
    "div",
    {
      class: `board ${shape}`,
      role: "group",
      "aria-label": t("board"),
      style: `--across: ${width}; --down: ${height}`,
    },
    links,
    places,
  );
  return width > WIDEST_WHOLE ? scrolling(drawn, hands) : drawn;
}

function sideView(player: Piece, isActive: boolean, hands: Hands): HTMLElement {
  const head = h("header", {}, h("h2", {}, tokenView(player, hands)), statsView(player));
  return h("section", { class: classes("side", isActive && "active") }, head, pilesView(player.piles, hands));
}

export function feltView({ game, players, board, periods, active }: Table, hands: Hands): Child {
  const standing =
    board?.sites
      .flatMap(({ occupants }) => occupants)
      .filter((piece) => piece.stats.length > 0 && !players.some(({ id }) => id === piece.id)) ?? [];
  const figures =
    standing.length > 0 &&
    h(
      "ul",
      { class: "figures" },
      standing.map((piece) => h("li", {}, tokenView(piece, hands), statsView(piece))),
    );
  const isShared = game.piles.some(({ pieces }) => pieces.length > 0);
  return [
    h("div", { class: "clock" }, h("p", {}, [...periods, ...(active ? [active] : [])].join(" › ")), statsView(game)),
    board && h("div", { class: "arena" }, boardView(board, hands), figures),
    players.map((player) => sideView(player, player.name === active, hands)),
    isShared &&
      h("section", { class: "side" }, h("header", {}, h("h2", {}, t("shared"))), pilesView(game.piles, hands)),
  ];
}
