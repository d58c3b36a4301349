// Short messages at the foot of the page, and dialogs over it.
import type { Problem } from "../protocol.ts";
import { button, type Child, classes, h } from "./dom.ts";
import { t } from "./language.ts";

const SHOWN_MS = 7000;
const ACTION_SHOWN_MS = 15_000;

export const toasts = h("div", { class: "toasts", role: "status" });

export interface Action {
  readonly label: string;
  run(): unknown;
}

/** A failure stays until it is closed or replaced. Another message goes by itself, but not from under the pointer or the focus. */
export function toast(message: string, action?: Action, isFailure = false): void {
  const act = (): unknown => {
    element.remove();
    return action?.run();
  };
  const element: HTMLElement = h(
    "div",
    { class: classes("toast", isFailure && "failure") },
    h("span", {}, message),
    action && button(action.label, act, { id: "toast-action" }),
    button("×", () => element.remove(), { "aria-label": t("close"), class: "quiet" }),
  );
  toasts.replaceChildren(element);
  const fade = (): unknown =>
    element.matches(":hover, :focus-within") ? setTimeout(fade, SHOWN_MS) : element.remove();
  if (!isFailure) setTimeout(fade, action ? ACTION_SHOWN_MS : SHOWN_MS);
}

export function showFailure(error: unknown): void {
  if (!(error instanceof DOMException && error.name === "AbortError"))
    toast(error instanceof Error ? error.message : String(error), undefined, true);
}

export function dialog(title: string, ...children: Child[]): HTMLDialogElement {
  const element: HTMLDialogElement = h(
    "dialog",
    { "aria-labelledby": "dialog-title", onclose: () => element.remove() },
    h("h2", { id: "dialog-title" }, title),
    children,
    button("×", () => element.close(), { "aria-label": t("close"), class: "quiet dismiss" }),
  );
  document.body.append(element);
  element.showModal();
  return element;
}

/** A dialog with a form. It stays open, with the reason, when `submit` is refused. */
export function prompt(title: string, controls: Child, verb: string, submit: () => Promise<unknown>): void {
  const reason = h("p", { class: "problem error", role: "alert", hidden: true });
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    submit().then(
      () => element.close(),
      (error: Error) => Object.assign(reason, { textContent: error.message, hidden: false }),
    );
  };
  const actions = h(
    "div",
    { class: "actions" },
    button(t("cancel"), () => element.close()),
    h("button", { class: "primary" }, verb),
  );
  const element = dialog(title, h("form", { onsubmit, class: "stack" }, controls, reason, actions));
}

export function problemView({ severity, message, hint, notes = [] }: Problem, ...more: Child[]): HTMLElement {
  const lines = notes.map((note) => h("p", { class: note.startsWith(" ") ? "example" : "advice" }, note.trim()));
  return h("div", { class: `problem ${severity}` }, h("p", {}, h("strong", {}, message), " ", hint), more, lines);
}

export function waiting(): HTMLElement {
  return h("p", { class: "waiting", role: "status" }, t("working"));
}
