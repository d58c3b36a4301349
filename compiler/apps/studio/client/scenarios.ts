// The pack's scenarios, run with the changes that are not saved yet.
import type { ScenarioResult } from "../protocol.ts";
import { blockedView } from "./blocked.ts";
import { button, h, input, matches, redraw } from "./dom.ts";
import { t } from "./language.ts";
import { waiting } from "./notices.ts";
import type { Screen } from "./screen.ts";
import { afterEdits, ask, news } from "./server.ts";
import { layOut } from "./table/screen.ts";

function resultView({ name, tags, ok, message, text, unsaved, position }: ScenarioResult): HTMLElement {
  const mark = h(
    "span",
    { class: ok ? "mark ok" : "mark error", role: "img", "aria-label": t(ok ? "passed" : "failed", 1) },
    ok ? "✓" : "✗",
  );
  return h(
    "details",
    { class: "scenario", open: !ok || unsaved },
    h(
      "summary",
      {},
      mark,
      h("span", { class: "grow" }, name),
      unsaved && h("span", { class: "tag changed" }, t("unsaved")),
      tags.map((tag) => h("span", { class: "tag" }, tag)),
    ),
    !ok && h("pre", { class: "problem error" }, message),
    h("pre", {}, text),
    position && button(t("toTable"), () => layOut(position)),
  );
}

export const scenarios: Screen = async (main, _, signal) => {
  const [list, tally] = [h("div", { class: "scenarios" }), h("span", { class: "tally", role: "status" })];
  let results: readonly ScenarioResult[] = [];
  let query = "";
  const draw = (): void => {
    const failed = results.filter(({ ok }) => !ok).length;
    const found = results
      .filter(({ text }) => matches(text, query))
      .sort((a, b) => Number(a.ok) - Number(b.ok) || Number(b.unsaved) - Number(a.unsaved));
    redraw(
      tally,
      results.length > 0 && h("span", { class: "tag ok" }, t("passed", results.length - failed)),
      failed > 0 && h("span", { class: "tag error" }, t("failed", failed)),
    );
    redraw(list, found.map(resultView), results.length === 0 && h("p", { class: "empty" }, t("noScenarios")));
  };
  const run = async (): Promise<void> => {
    redraw(tally);
    redraw(list, waiting());
    try {
      results = await afterEdits(() => ask("scenarios", {}));
      draw();
    } catch (error) {
      redraw(list, blockedView(error));
    }
  };
  const search = (typed: string): void => {
    query = typed;
    draw();
  };
  main.className = "page";
  main.append(
    h(
      "div",
      { class: "toolbar" },
      h("h1", {}, t("scenarios")),
      tally,
      h("span", { class: "grow" }),
      input("", search, { type: "search", placeholder: t("searchScenarios"), "aria-label": t("searchScenarios") }),
      button(t("runAgain"), run),
    ),
    list,
  );
  for (const type of ["reloaded", "saved"]) news.addEventListener(type, run, { signal });
  await run();
};
