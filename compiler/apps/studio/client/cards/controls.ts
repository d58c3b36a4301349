// One control for each type of field.
import type { Field, FieldProblem, Mend } from "../../protocol.ts";
import { button, checkbox, classes, h, input, redraw, select, withArrowKeys } from "../dom.ts";
import { t } from "../language.ts";
import { problemsView, SentenceField } from "../sentence.ts";

export interface Control {
  readonly element: HTMLElement;
  readonly sentence?: SentenceField | undefined;
  show(problems: readonly FieldProblem[]): void;
}

interface Widget {
  readonly element: HTMLElement;
  readonly sentence?: SentenceField;
}

export interface Binding {
  readonly id: string;
  readonly value: string;
  /** The key of the card, which saving may change. */
  key(): string;
  onChange(value: string): void;
}

const SMALLEST_REACH = 3;

function sentenceWidget(field: Field, { id, value, key, onChange }: Binding): Widget & { sentence: SentenceField } {
  const hint =
    field.example && field.type === "sentence" ? t("example", field.example.split("\n")[0] ?? "") : t("writeHere");
  const sentence = new SentenceField({
    id,
    text: value,
    hint,
    locked: field.locked,
    spot: () => ({ key: key(), field: field.id }),
    onChange,
  });
  return { element: sentence.element, sentence };
}

/** The squares that a drawing covers, from its `@`. */
function squaresOf(drawing: string): Set<string> {
  const rows = drawing
    .split(/[\n/]/)
    .map((row) => row.replace(/\s/g, "").toLowerCase())
    .filter(Boolean);
  const down = rows.findIndex((row) => row.includes("@"));
  const across = rows[down]?.indexOf("@") ?? 0;
  return new Set(
    rows.flatMap((row, y) => [...row].flatMap((sign, x) => (sign === "x" ? [`${x - across} ${y - down}`] : []))),
  );
}

const reachOf = (squares: Set<string>): number =>
  Math.max(0, ...[...squares].flatMap((square) => square.split(" ").map((each) => Math.abs(Number(each)))));
const around = (reach: number): number[] => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);

function drawingOf(squares: Set<string>): string {
  const line = around(reachOf(squares));
  const signAt = (x: number, y: number): string => (x === 0 && y === 0 ? "@" : squares.has(`${x} ${y}`) ? "x" : ".");
  return squares.size === 0 ? "" : line.map((y) => line.map((x) => signAt(x, y)).join(" ")).join("\n");
}

function gridOf({ locked }: Field, { id, value, onChange }: Binding): HTMLElement {
  const squares = squaresOf(value);
  const line = around(Math.max(SMALLEST_REACH, reachOf(squares)));
  const squareAt = (x: number, y: number): HTMLElement => {
    const isCentre = x === 0 && y === 0;
    const toggle = (): void => {
      if (isCentre) return;
      if (!squares.delete(`${x} ${y}`)) squares.add(`${x} ${y}`);
      element.ariaPressed = String(squares.has(`${x} ${y}`));
      onChange(drawingOf(squares));
    };
    const element = button("", toggle, {
      class: classes(isCentre && "centre"),
      "aria-label": t("square", x, y),
      "aria-pressed": squares.has(`${x} ${y}`),
      tabindex: isCentre ? 0 : -1,
      disabled: locked,
    });
    return element;
  };
  const grid = h(
    "div",
    { class: "area", role: "group", "aria-labelledby": `${id}-label`, style: `--size: ${line.length}` },
    line.map((y) => line.map((x) => squareAt(x, y))),
  );
  withArrowKeys(grid, "button");
  return grid;
}

/** Some squares of the board, drawn or described. */
function areaWidget(field: Field, binding: Binding): Widget {
  const isDrawn = binding.value === "" || binding.value.includes("@");
  const values = { drawn: isDrawn ? binding.value : "", described: isDrawn ? "" : binding.value };
  const bound = (way: keyof typeof values): Binding => ({
    ...binding,
    value: values[way],
    onChange(value) {
      values[way] = value;
      binding.onChange(value);
    },
  });
  const [grid, words] = [gridOf(field, bound("drawn")), sentenceWidget(field, bound("described"))];
  const element = h("div", { class: "area-field" });
  const show = (way: keyof typeof values): void => {
    const other = way === "drawn" ? "described" : "drawn";
    const swap = (): void => {
      show(other);
      binding.onChange(values[other]);
    };
    redraw(
      element,
      way === "drawn" ? grid : words.element,
      !field.locked &&
        button(t(way === "drawn" ? "asSentence" : "asDrawing"), swap, { id: `${binding.id}-way`, class: "link" }),
    );
  };
  show(isDrawn ? "drawn" : "described");
  return { element, sentence: words.sentence };
}

function someWidget({ choices = [], locked }: Field, { id, value, onChange }: Binding): Widget {
  const chosen = new Set(value.split(", "));
  const boxes = choices.map((choice) =>
    checkbox(
      choice.label,
      chosen.has(choice.id),
      (isOn) => {
        chosen[isOn ? "add" : "delete"](choice.id);
        onChange(choices.flatMap((each) => (chosen.has(each.id) ? each.id : [])).join(", "));
      },
      { disabled: locked },
    ),
  );
  return { element: h("div", { class: "some", role: "group", "aria-labelledby": `${id}-label` }, boxes) };
}

function widgetOf(field: Field, binding: Binding): Widget {
  const { type, locked, fallback, choices = [], min, max, required } = field;
  const { id, value, onChange } = binding;
  const attributes = { id, "aria-describedby": `${id}-problems` };
  if (type === "sentence") return sentenceWidget(field, binding);
  if (type === "area") return areaWidget(field, binding);
  if (type === "some") return someWidget(field, binding);
  if (type === "flag") {
    const set = (isOn: boolean): void => onChange(isOn === (fallback === "yes") ? "" : isOn ? "yes" : "no");
    return { element: checkbox(field.label, (value || fallback) === "yes", set, { ...attributes, disabled: locked }) };
  }
  if (type !== "one") {
    const numeric = type === "number" && { type: "number", min, max, step: 1 };
    return {
      element: input(value, onChange, {
        ...attributes,
        ...numeric,
        readonly: locked,
        placeholder: fallback,
        list: type === "card" ? "card-names" : undefined,
      }),
    };
  }
  const usual = choices.find((choice) => choice.id === fallback)?.label;
  const none = required && value !== "" ? [] : [{ id: "", label: usual ? `(${usual})` : "—" }];
  return { element: select([...none, ...choices], value, onChange, { ...attributes, disabled: locked }) };
}

export function controlOf(field: Field, binding: Binding): Control {
  const { id } = binding;
  const { element: widget, sentence } = widgetOf(field, binding);
  const problems = h("div", { id: `${id}-problems`, class: "problems", "aria-live": "polite" });
  const mend = (chosen: Mend): void => {
    if (!(widget instanceof HTMLInputElement)) return sentence?.mend(chosen);
    widget.value = widget.value.slice(0, chosen.from) + chosen.text + widget.value.slice(chosen.to);
    widget.focus();
    binding.onChange(widget.value);
  };
  const label =
    field.type !== "flag" &&
    h(
      "label",
      { id: `${id}-label`, for: id, onclick: () => sentence?.focus() },
      field.label,
      field.required && sentence && h("small", {}, t("required")),
    );
  const element = h(
    "div",
    { class: classes("field", `of-${field.type}`, `is-${field.id.replaceAll(" ", "-")}`) },
    label,
    widget,
    problems,
  );
  let shown = "[]";
  return {
    element,
    sentence,
    show(found) {
      if (!widget.querySelector(".area")) sentence?.underline(found);
      if (JSON.stringify(found) === shown) return;
      shown = JSON.stringify(found);
      element.classList.toggle(
        "faulty",
        found.some(({ severity }) => severity === "error"),
      );
      redraw(problems, problemsView(field.locked ? found.map((each) => ({ ...each, mends: [] })) : found, mend));
    },
  };
}
