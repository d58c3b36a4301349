// The panel that sets up a position. Its controls write the same sentences that a scenario would have.
import type { Choice, Fact, FieldProblem, Position, Table } from "../../protocol.ts";
import { button, checkbox, h, input, labelled, redraw, select } from "../dom.ts";
import { language, t } from "../language.ts";
import { problemsView, SentenceField } from "../sentence.ts";
import { pack } from "../server.ts";

const NAMES = ["Ann", "Bob", "Cleo", "Dan", "Eve", "Fred"];
const PAUSE_MS = 600;

export function botChoices(): Choice[] {
  return [
    { id: "random", label: t("random") },
    { id: "goals", label: t("goals") },
    { id: "search", label: t("searchBot") },
  ];
}

export function playerCounts(): Choice[] {
  const { min, max } = pack().players;
  return Array.from({ length: max - min + 1 }, (_, index) => ({ id: `${min + index}`, label: `${min + index}` }));
}

export class PositionPanel {
  readonly element: HTMLElement;
  position: Position;
  private readonly onChange: (fact?: Fact) => unknown;
  private readonly facts: SentenceField;
  private readonly settings = h("div", { class: "stack" });
  private readonly helpers = h("div", { class: "stack" });
  private readonly problems = h("div", { id: "given-problems", class: "problems", "aria-live": "polite" });
  private readonly picked = { card: "", target: "", number: "", value: "1" };
  private timer: number | undefined;

  constructor(position: Position, onChange: (fact?: Fact) => unknown) {
    this.position = position;
    this.onChange = onChange;
    const spot = (): Pick<Position, "players"> => ({ players: this.position.players });
    this.facts = new SentenceField({
      id: "given",
      text: position.given,
      hint: t("writeHere"),
      spot,
      onChange: (given) => this.change({ given }, PAUSE_MS),
    });
    const facts = h(
      "div",
      { class: "field" },
      h("label", { id: "given-label" }, t("facts")),
      this.facts.element,
      this.problems,
    );
    this.element = h("div", { class: "stack" }, facts, this.helpers, this.settings);
    this.drawSettings();
  }

  private change(part: Partial<Position>, pause = 0): void {
    this.position = { ...this.position, ...part };
    clearTimeout(this.timer);
    this.timer = setTimeout(this.onChange, pause);
  }

  private seat(count: number): void {
    const { players, seats } = this.position;
    const spare = [...NAMES, ...Array.from({ length: count }, (_, seat) => `P${seat + 1}`)].filter(
      (name) => !players.includes(name),
    );
    const names = [...players, ...spare].slice(0, count);
    this.change({ players: names, seats: names.map((_, index) => seats[index] ?? seats.at(-1) ?? "person") });
    this.drawSettings();
  }

  private drawSettings(): void {
    const { players, seats, setup, seed, options } = this.position;
    const sitters = [{ id: "person", label: t("person") }, ...botChoices()];
    const setOption = (id: string, value: string): void => {
      const all = Object.entries({ ...this.position.options, [id]: value });
      this.change({ options: Object.fromEntries(all.filter(([, each]) => each !== "")) }, PAUSE_MS / 2);
    };
    const optionControls = pack().options.map(({ id, label, type, choices, fallback = "", min, max }) => {
      const value = options[id] ?? fallback;
      if (type === "flag")
        return checkbox(label, /^(yes|oui|true)$/.test(value), (isOn) => setOption(id, isOn ? "yes" : "no"));
      return labelled(
        label,
        choices
          ? select(choices, value, (next) => setOption(id, next))
          : input(value, (next) => setOption(id, next), { type: "number", min, max }),
      );
    });
    const counts = playerCounts();
    redraw(
      this.settings,
      h(
        "div",
        { class: "pairs" },
        players.map((name, index) =>
          labelled(
            name,
            select(sitters, seats[index] ?? "person", (seat) =>
              this.change({ seats: this.position.seats.with(index, seat) }),
            ),
          ),
        ),
        counts.length > 1 &&
          labelled(
            t("players"),
            select(counts, `${players.length}`, (count) => this.seat(Number(count)), { id: "player-count" }),
          ),
        labelled(
          t("seed"),
          input(seed, (next) => this.change({ seed: next.trim() }, PAUSE_MS), { placeholder: "0" }),
        ),
        optionControls,
      ),
      checkbox(t("withSetup"), setup, (isOn) => this.change({ setup: isOn })),
    );
  }

  private drawHelpers({ targets, numbers }: Table): void {
    const { picked } = this;
    const collator = new Intl.Collator(language());
    const cards = pack()
      .cards.filter(({ change }) => change !== "deleted")
      .map(({ key, name }) => ({ id: key, label: name }))
      .sort((a, b) => collator.compare(a.label, b.label));
    const picker = (name: "card" | "target" | "number", choices: readonly Choice[], label: string): HTMLElement => {
      if (!choices.some(({ id }) => id === picked[name])) picked[name] = choices[0]?.id ?? "";
      return select(choices, picked[name], (id) => (picked[name] = id), { id: `pick-${name}`, "aria-label": label });
    };
    const amount = input(picked.value, (value) => (picked.value = value), {
      id: "pick-value",
      type: "number",
      "aria-label": t("value"),
    });
    redraw(
      this.helpers,
      h(
        "fieldset",
        { class: "helper" },
        h("legend", {}, t("placeCard")),
        picker("card", cards, t("placeCard")),
        picker("target", targets, t("where")),
        button(t("add"), () => this.onChange({ card: picked.card, target: picked.target }), { id: "put" }),
      ),
      numbers.length > 0 &&
        h(
          "fieldset",
          { class: "helper" },
          h("legend", {}, t("setNumber")),
          picker("number", numbers, t("setNumber")),
          amount,
          button(t("set"), () => this.onChange({ number: picked.number, value: Math.trunc(Number(picked.value)) }), {
            id: "set",
          }),
        ),
    );
  }

  /** `given` is the text that was sent, with any fact that the server has added to it. */
  show(given: string, problems: readonly FieldProblem[], table: Table | undefined): void {
    this.position = { ...this.position, given };
    this.facts.text = given;
    this.facts.underline(problems.filter(({ field }) => field));
    redraw(
      this.problems,
      problemsView(problems, (mend) => this.facts.mend(mend)),
    );
    if (table) this.drawHelpers(table);
  }
}
