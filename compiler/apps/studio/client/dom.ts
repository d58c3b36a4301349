// Elements from data. Text is only ever set as text, since a pack may come from a stranger.

export type Child = Node | string | number | false | undefined | null | readonly Child[];

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => unknown };
type Attributes = Listeners | Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

function nodesOf(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child instanceof Node ? [child] : child || child === 0 ? [String(child)] : [];
}

function dress<E extends Element>(element: E, attributes: Attributes, children: readonly Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("aria-") && value !== undefined) element.setAttribute(name, String(value));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Replaces what an element holds. If the focus was inside, it goes to the element that has the same id. */
export function redraw(element: Element, ...children: Child[]): void {
  const focused = element.contains(document.activeElement) ? document.activeElement?.id : undefined;
  element.replaceChildren(...nodesOf(children));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

export function button(label: Child, onclick: () => unknown, attributes: Attributes = {}): HTMLButtonElement {
  return h("button", { type: "button", onclick, ...attributes }, label);
}

export function select(
  choices: readonly { id: string; label: string }[],
  value: string,
  onchange: (value: string) => unknown,
  attributes: Attributes = {},
): HTMLSelectElement {
  const options = choices.map(({ id, label }) => h("option", { value: id, selected: id === value }, label));
  const element: HTMLSelectElement = h("select", { ...attributes, onchange: () => onchange(element.value) }, options);
  return element;
}

export function input(
  value: string,
  oninput: (value: string) => unknown,
  attributes: Attributes = {},
): HTMLInputElement {
  const element: HTMLInputElement = h("input", {
    value,
    autocomplete: "off",
    ...attributes,
    oninput: () => oninput(element.value),
  });
  return element;
}

export function checkbox(
  label: Child,
  checked: boolean,
  onchange: (checked: boolean) => unknown,
  attributes: Attributes = {},
): HTMLLabelElement {
  const box: HTMLInputElement = h("input", {
    type: "checkbox",
    checked,
    ...attributes,
    onchange: () => onchange(box.checked),
  });
  return h("label", { class: "check" }, box, h("span", {}, label));
}

export function labelled(label: Child, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "labelled" }, h("span", {}, label), control);
}

/** Without its accents or its capitals, to search in. */
export function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
}

export function matches(text: string, query: string): boolean {
  const within = plain(text);
  return plain(query)
    .split(/\s+/)
    .every((word) => within.includes(word));
}

/** Arrow keys move among the elements of a grid, which is then one stop for the Tab key. */
export function withArrowKeys(grid: HTMLElement, selector: string): void {
  grid.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches(selector)) return;
    for (const cell of grid.querySelectorAll<HTMLElement>(`${selector}[tabindex="0"]`)) cell.tabIndex = -1;
    target.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    const cells = [...grid.querySelectorAll<HTMLElement>(selector)];
    const at = cells.indexOf(event.target as HTMLElement);
    const { left = 0, top = 0 } = cells[at]?.getBoundingClientRect() ?? {};
    const isInColumn = (cell: HTMLElement): boolean =>
      Math.abs(cell.getBoundingClientRect().left - left) < 8 && cell.getBoundingClientRect().top !== top;
    const targets: Record<string, () => HTMLElement | undefined> = {
      ArrowRight: () => cells[at + 1],
      ArrowLeft: () => cells[at - 1],
      ArrowDown: () => cells.slice(at + 1).find(isInColumn) ?? cells[at + 1],
      ArrowUp: () => cells.slice(0, at).findLast(isInColumn) ?? cells[at - 1],
      Home: () => cells[0],
      End: () => cells.at(-1),
    };
    if (at < 0 || !Object.hasOwn(targets, event.key)) return;
    event.preventDefault();
    targets[event.key]?.()?.focus();
  });
}
