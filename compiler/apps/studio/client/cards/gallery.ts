// All the cards of the pack, as they print.
import type { CardSummary } from "../../protocol.ts";
import { offerMod } from "../bar.ts";
import { button, checkbox, classes, h, input, labelled, matches, redraw, select, withArrowKeys } from "../dom.ts";
import { t } from "../language.ts";
import { prompt } from "../notices.ts";
import { addressOf, go, type Screen } from "../screen.ts";
import { ask, news, pack, pictureUrl, refresh } from "../server.ts";

/** It is kept while a card is open. */
const filter = { query: "", kind: "", own: false, last: "" };

function newCard(): void {
  const { kinds, installed, cards } = pack();
  if (installed) return offerMod();
  const own = (id: string): number => cards.filter(({ kind, from }) => kind === id && !from).length;
  const byUse = kinds.toSorted((a, b) => own(b.id) - own(a.id) || b.count - a.count);
  const card = { name: "", kind: filter.kind || (byUse[0]?.id ?? "") };
  const controls = [
    labelled(
      t("name"),
      input("", (name) => (card.name = name), { required: true }),
    ),
    labelled(
      t("kind"),
      select(byUse, card.kind, (kind) => (card.kind = kind)),
    ),
  ];
  prompt(t("newCard"), controls, t("create"), async () => {
    const { key } = await ask("create", card);
    go("card", key);
    void refresh();
  });
}

function tileView(card: CardSummary, isFirst: boolean): HTMLElement {
  const { key, name, copies, change, faulty, from } = card;
  const picture: HTMLImageElement = h("img", {
    src: pictureUrl(card),
    alt: "",
    loading: "lazy",
    onerror: () => picture.remove(),
    onload: () => picture.classList.add("loaded"),
  });
  return h(
    "a",
    {
      class: classes("tile", faulty && "faulty"),
      id: `card-${key}`,
      href: addressOf("card", key),
      tabindex: isFirst ? 0 : -1,
      onclick: () => (filter.last = key),
    },
    h("span", { class: "blank" }, h("span", { "aria-hidden": true }, name), !faulty && picture),
    h(
      "span",
      { class: "caption" },
      h("span", { class: "name" }, name),
      copies !== 1 && h("span", { class: "muted" }, `×${copies}`),
    ),
    h(
      "span",
      { class: "tags" },
      faulty && h("span", { class: "tag error" }, t("toMend")),
      change && h("span", { class: "tag changed" }, t(change)),
      from && h("span", { class: "tag" }, from),
    ),
  );
}

export const gallery: Screen = (main, _, signal) => {
  const [kindsBar, shelves, count] = [
    h("div", { class: "chips" }),
    h("div", { class: "shelves" }),
    h("span", { class: "muted", role: "status" }),
  ];
  const draw = (): void => {
    const { cards, kinds } = pack();
    const found = cards.filter(
      ({ change, from, words }) => change !== "deleted" && !(filter.own && from) && matches(words, filter.query),
    );
    // The kinds that this pack adds to come before those that it only inherits.
    const own = (id: string): number => cards.filter(({ kind, from }) => kind === id && !from).length;
    const groups = kinds
      .map((kind) => ({
        ...kind,
        cards: found
          .filter((card) => card.kind === kind.id)
          .toSorted((a, b) => Number(Boolean(a.from)) - Number(Boolean(b.from))),
      }))
      .filter(({ count: all, id }) => all > 0 || id === filter.kind)
      .sort((a, b) => own(b.id) - own(a.id));
    const chip = (id: string, label: string, size: number): HTMLElement =>
      button([label, h("small", {}, size)], () => change({ kind: id }), {
        id: `kind-${id}`,
        "aria-pressed": filter.kind === id,
      });
    const shown = groups.filter(({ id, cards: some }) => some.length > 0 && (filter.kind === "" || filter.kind === id));
    const first = shown.flatMap((group) => group.cards).find(({ key }) => key === filter.last) ?? shown[0]?.cards[0];
    redraw(
      kindsBar,
      chip("", t("allKinds"), found.length),
      groups.map((group) => chip(group.id, group.label, group.cards.length)),
    );
    redraw(count, t("cardCount", shown.flatMap((group) => group.cards).length));
    redraw(
      shelves,
      shown.map(({ label, cards: some }) =>
        h(
          "section",
          {},
          h("h2", {}, label),
          h(
            "div",
            { class: "tiles" },
            some.map((card) => tileView(card, card === first)),
          ),
        ),
      ),
      shown.length === 0 && h("p", { class: "empty" }, t("noCards")),
    );
  };
  const change = (next: Partial<typeof filter>): void => {
    Object.assign(filter, next);
    draw();
  };
  const search = input(filter.query, (query) => change({ query }), {
    type: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
  });
  const hasParents = pack().cards.some(({ from }) => from);
  main.className = "gallery";
  main.append(
    h("h1", { class: "unseen" }, t("cards")),
    h(
      "div",
      { class: "toolbar" },
      search,
      hasParents && checkbox(t("ownOnly"), filter.own, (own) => change({ own })),
      count,
      h("span", { class: "grow" }),
      button(["+ ", t("newCard")], newCard, { class: "primary" }),
    ),
    kindsBar,
    shelves,
  );
  withArrowKeys(shelves, ".tile");
  news.addEventListener("state", draw, { signal });
  draw();
  const last = document.getElementById(`card-${filter.last}`);
  last?.scrollIntoView({ block: "center" });
  if (document.activeElement === main) (document.getElementById("toast-action") ?? last)?.focus();
};
