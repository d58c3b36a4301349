// The bar at the top of every screen: where to go, what is wrong, what is not saved.
import type { Clash, Language } from "../protocol.ts";
import { button, type Child, h, input, labelled } from "./dom.ts";
import { LANGUAGE_NAMES, LANGUAGES, language, setLanguage, t } from "./language.ts";
import { dialog, problemView, prompt, toast } from "./notices.ts";
import { addressOf, reopen, type ScreenName, whereAmI } from "./screen.ts";
import { afterEdits, ask, news, pack, refresh } from "./server.ts";

const TABS = [
  ["cards", "cards"],
  ["table", "table"],
  ["scenarios", "scenarios"],
  ["words", "words"],
  ["print", "outputs"],
] as const;
const MOST_PROBLEMS = 100;

const fileNames = (paths: readonly string[]): string => paths.map((path) => path.split(/[\\/]/).at(-1)).join(", ");

async function showChanged(): Promise<void> {
  await refresh();
  news.dispatchEvent(new Event("reloaded"));
}

export async function save(): Promise<void> {
  const { files, moved } = await afterEdits(() => ask("save", {})).finally(refresh);
  const [screen, key] = whereAmI();
  const next = key === undefined ? undefined : moved[key];
  if (next !== undefined && next !== key) history.replaceState(null, "", addressOf(screen as ScreenName, next));
  news.dispatchEvent(new CustomEvent("saved", { detail: moved }));
  if (files.length > 0) toast(t("saved", fileNames(files)));
}

export function offerMod(): void {
  let name = "";
  const field = input("", (value) => (name = value), { required: true, placeholder: t("modExample") });
  prompt(t("startMod"), [h("p", {}, t("installed")), labelled(t("modName"), field)], t("create"), async () => {
    const { folder } = await ask("startMod", { name });
    await refresh();
    toast(t("modStarted", folder));
    reopen();
  });
}

export function showProblems(): void {
  const { problems } = pack();
  const items = problems
    .slice(0, MOST_PROBLEMS)
    .map((problem) =>
      problemView(
        problem,
        h("p", { class: "where" }, problem.where, problem.source && h("code", {}, problem.source)),
        problem.card !== undefined &&
          h("a", { href: addressOf("card", problem.card), onclick: () => shown.close() }, t("openCard")),
      ),
    );
  const shown = dialog(
    t("problems"),
    h("div", { class: "stack" }, items, problems.length > items.length && t("andMore", problems.length - items.length)),
  );
}

function showChanges(): void {
  const { cards, kept, files } = pack();
  const row = (tag: string, name: Child, what: { key: string } | { scenario: string }): HTMLElement => {
    const discard = async (): Promise<void> => {
      await ask("revert", what);
      shown.close();
      await showChanged();
      if (changeCount() > 0) showChanges();
    };
    return h(
      "li",
      {},
      h("span", { class: "tag" }, tag),
      h("span", { class: "grow" }, name),
      button(t("discard"), discard),
    );
  };
  const rows = [
    ...cards.flatMap(({ key, name, change }) => (change ? [row(t(change), name, { key })] : [])),
    ...kept.map((scenario) => row(t("scenario"), scenario, { scenario })),
  ];
  const shown = dialog(
    t("changesTitle"),
    h("ul", { class: "rows" }, rows),
    files.length > 0 && h("p", { class: "muted" }, t("willWrite", fileNames(files))),
  );
}

function changeCount(): number {
  return pack().cards.filter(({ change }) => change).length + pack().kept.length;
}

async function speak(code: Language): Promise<void> {
  setLanguage(code);
  await refresh();
  reopen();
}

export function barView(): Child {
  const { title, problems, installed, folder } = pack();
  const [screen] = whereAmI();
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const changes = changeCount();
  const tabs = TABS.map(([name, label]) => {
    const isCurrent = screen === name || (screen === "card" && name === "cards");
    return h(
      "a",
      { id: `tab-${name}`, href: addressOf(name), "aria-current": isCurrent ? "page" : undefined },
      t(label),
    );
  });
  const languages = LANGUAGES.map((code) =>
    button(code.toUpperCase(), () => speak(code), {
      id: `language-${code}`,
      lang: code,
      "aria-label": LANGUAGE_NAMES[code],
      "aria-pressed": code === language(),
    }),
  );
  return [
    h("div", { class: "brand", title: folder }, h("img", { src: "/icon.svg", alt: "Cartouche" }), h("span", {}, title)),
    h("nav", { "aria-label": t("screens") }, tabs),
    h(
      "div",
      { class: "status" },
      problems.length > 0 &&
        button(errors > 0 ? t("errors", errors) : t("warnings", problems.length), showProblems, {
          id: "problems",
          class: errors > 0 ? "pill error" : "pill warning",
        }),
      changes > 0 && button(t("changes", changes), showChanges, { id: "changes", class: "pill" }),
      !installed &&
        button(changes > 0 ? t("save") : t("allSaved"), save, {
          id: "save",
          class: changes > 0 ? "primary" : "quiet",
          title: "Ctrl+S",
        }),
      h("div", { class: "switch" }, languages),
    ),
  ];
}

function clashView({ key, name, isGone, fields }: Clash): HTMLElement {
  const keep = (side: "mine" | "theirs") => (): Promise<void> => ask("resolve", { key, keep: side }).then(showChanged);
  const rows = fields.map(({ label, mine, theirs }) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, mine || "—"), h("td", {}, theirs || "—")),
  );
  return h(
    "section",
    { class: "banner clash", role: "alert" },
    h(
      "div",
      { class: "grow" },
      h("strong", {}, t(isGone ? "clashGone" : "clash", name)),
      h("table", {}, h("tr", {}, h("td"), h("th", {}, t("mine")), h("th", {}, t("theirs"))), rows),
    ),
    button(t("keepMine"), keep("mine"), { id: `mine-${key}` }),
    button(t("keepTheirs"), keep("theirs"), { id: `theirs-${key}` }),
  );
}

export function bannersView(): Child {
  const { installed, readable, clashes } = pack();
  return [
    installed &&
      h(
        "section",
        { class: "banner" },
        h("span", { class: "grow" }, t("installed")),
        button(t("startMod"), offerMod, { id: "start-mod", class: "primary" }),
      ),
    !readable &&
      h(
        "section",
        { class: "banner clash", role: "alert" },
        h("span", { class: "grow" }, t("unreadable")),
        button(t("seeProblems"), showProblems, { id: "see-problems" }),
      ),
    clashes.map(clashView),
  ];
}
