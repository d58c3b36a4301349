// What a screen shows when the server refuses it, which is mostly because the pack has errors.
import { showProblems } from "./bar.ts";
import { button, h } from "./dom.ts";
import { t } from "./language.ts";
import { pack, refresh } from "./server.ts";

export function blockedView(error: unknown): HTMLElement {
  const element = h(
    "div",
    { class: "blocked", role: "alert" },
    h("p", {}, error instanceof Error ? error.message : String(error)),
  );
  void refresh().then(
    () =>
      pack().problems.some(({ severity }) => severity === "error") &&
      element.append(button(t("seeProblems"), showProblems, { class: "primary" })),
  );
  return element;
}
