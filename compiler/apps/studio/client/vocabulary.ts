// What can be said in this game, with examples.
import type { Entry } from "../protocol.ts";
import { button, type Child, h, input, matches, redraw } from "./dom.ts";
import { t } from "./language.ts";
import { waiting } from "./notices.ts";
import type { Screen } from "./screen.ts";
import { ask } from "./server.ts";

type Use = (example: Entry["examples"][number]) => void;

function entryView({ wording, meaning, examples }: Entry, use: Use | undefined): HTMLElement {
  const parts = wording
    .split(/(<[^<>]*>)/)
    .map((part): Child => (part.startsWith("<") ? h("var", {}, part.slice(1, -1)) : part));
  const shown = examples.map((example) =>
    h(
      "li",
      {},
      use ? button(example.text, () => use(example), { class: "link", title: t("useExample") }) : example.text,
    ),
  );
  return h(
    "article",
    { class: "entry" },
    h("h3", {}, parts),
    meaning && h("p", {}, meaning),
    shown.length > 0 && h("ul", {}, shown),
  );
}

/** With `use`, an example can be clicked. */
export function vocabularyView(use?: Use): HTMLElement {
  const list = h("div", { class: "entries" }, waiting());
  const entries = ask("vocabulary", {});
  const draw = async (query: string): Promise<void> => {
    const found = (await entries).filter(({ wording, meaning }) => matches(`${wording} ${meaning}`, query));
    const byWording = found.toSorted((a, b) => Number(matches(b.wording, query)) - Number(matches(a.wording, query)));
    const sections = [...new Set(byWording.map(({ sort }) => sort))].map((sort) =>
      h(
        "section",
        {},
        h("h2", {}, sort),
        h(
          "div",
          {},
          byWording.filter((entry) => entry.sort === sort).map((entry) => entryView(entry, use)),
        ),
      ),
    );
    redraw(list, sections, found.length === 0 && h("p", { class: "empty" }, t("noWords")));
  };
  void draw("");
  return h(
    "div",
    { class: "vocabulary" },
    input("", draw, { type: "search", placeholder: t("searchWords"), "aria-label": t("searchWords") }),
    list,
  );
}

export const vocabulary: Screen = (main) => {
  main.className = "page";
  main.append(h("h1", {}, t("words")), vocabularyView());
};
