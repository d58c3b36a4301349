// The table: a position on the left, the game in the middle, and its question and its log on the right.
import type { Api, Fact, Piece, Position, Question, Table } from "../../protocol.ts";
import { offerMod } from "../bar.ts";
import { blockedView } from "../blocked.ts";
import { button, type Child, checkbox, h, redraw } from "../dom.ts";
import { t } from "../language.ts";
import { toast, waiting } from "../notices.ts";
import { addressOf, go, reopen, type Screen, whereAmI } from "../screen.ts";
import { afterEdits, ask, news, pack, pictureUrl, refresh } from "../server.ts";
import { centreBoard, feltView } from "./felt.ts";
import { type Hands, piecesOf, statsView } from "./pieces.ts";
import { PositionPanel } from "./position.ts";

/** The last position that was set up by hand for each card, and for no card. It outlives the screen. */
const positions = new Map<string | undefined, Position>();
/** The game that the server holds, and the state of the pack that it was begun with. */
let sitting: { card: string | undefined; position: Position; stamps: string } | undefined;

const stampsNow = (): string =>
  pack()
    .cards.map(({ stamp, change }) => stamp + change)
    .join();

export function layOut(position: Position): void {
  positions.set(undefined, position);
  sitting = undefined;
  go("table");
}

class TableScreen implements Hands {
  readonly spread = new Set<string>();
  private card: string | undefined;
  private readonly signal: AbortSignal;
  private panel!: PositionPanel;
  private table: Table | undefined;
  private picks: string[] = [];
  private reveal = false;
  private paused = false;
  private busy = false;
  private staging = 0;
  private readonly felt = h("div", { class: "felt" });
  private readonly question = h("section", { class: "panel question", "aria-live": "polite" });
  private readonly actions = h("div", { class: "table-actions" });
  private readonly log = h("ol", { class: "log", tabindex: 0, "aria-labelledby": "log-title" });
  private readonly loupe = h("div", { class: "loupe", "aria-hidden": true });

  constructor(card: string | undefined, signal: AbortSignal) {
    this.card = card;
    this.signal = signal;
  }

  async open(main: HTMLElement): Promise<void> {
    const { card, signal } = this;
    main.append(waiting());
    await refresh();
    const resumed = sitting && sitting.card === card && sitting.stamps === stampsNow() ? sitting.position : undefined;
    const position = resumed ?? positions.get(card) ?? (await afterEdits(() => ask("suggest", { card })));
    if (signal.aborted) return;
    const name = pack().cards.find(({ key }) => key === card)?.name;
    const hadFocus = document.activeElement === main;
    this.panel = new PositionPanel(position, (fact) => this.stage(fact, true));
    const back =
      name !== undefined &&
      h(
        "a",
        { href: addressOf("card", card), class: "back", onclick: (event: Event) => this.backToCard(event) },
        "← ",
        t("backToCard"),
      );
    const fresh = button(t("freshGame"), () => this.freshGame());
    main.className = "table";
    main.replaceChildren(
      h(
        "section",
        { class: "setup stack" },
        back,
        h("h1", {}, name === undefined ? t("position") : t("trying", name)),
        this.panel.element,
        fresh,
      ),
      this.felt,
      h(
        "aside",
        {},
        this.question,
        this.actions,
        h("section", { class: "panel story" }, h("h2", { id: "log-title" }, t("log")), this.log, this.loupe),
      ),
    );
    this.felt.addEventListener("mouseover", () => redraw(this.loupe));
    this.felt.addEventListener("mouseleave", () => redraw(this.loupe));
    news.addEventListener("reloaded", () => this.stage(), { signal });
    news.addEventListener("saved", () => this.onSaved(), { signal });
    if (resumed) await this.play({}).then(() => this.panel.show(position.given, [], this.table));
    else await this.stage();
    if (hadFocus) this.question.querySelector("button")?.focus();
  }

  private backToCard(event: Event): void {
    event.preventDefault();
    go("card", this.card);
  }

  private onSaved(): void {
    const position = positions.get(this.card);
    [, this.card] = whereAmI();
    if (position) positions.set(this.card, position);
    if (sitting) sitting = { ...sitting, card: this.card, stamps: stampsNow() };
  }

  private freshGame(): void {
    positions.delete(undefined);
    sitting = undefined;
    if (this.card === undefined) reopen();
    else go("table");
  }

  private async stage(fact?: Fact, byHand = false): Promise<void> {
    const [own, sent] = [++this.staging, this.panel.position];
    if (this.signal.aborted) return;
    this.felt.ariaBusy = "true";
    if (!this.table) redraw(this.felt, waiting());
    const { position, problems, table } = await ask("stage", {
      position: sent,
      ...(fact && { fact }),
      reveal: this.reveal,
    }).finally(() => (this.felt.ariaBusy = null));
    if (table) sitting = { card: this.card, position, stamps: stampsNow() };
    if (own !== this.staging || this.panel.position !== sent) return;
    if (byHand) positions.set(this.card, position);
    this.panel.show(position.given, problems, table);
    this.felt.classList.toggle("stale", !table);
    if (table) this.show(table);
    else if (!this.table) redraw(this.felt);
  }

  private async play(move: Omit<Parameters<Api["play"]>[0], "reveal">): Promise<void> {
    if (this.busy) return;
    const own = this.staging;
    this.busy = true;
    const table = await ask("play", { ...move, reveal: this.reveal }).finally(() => (this.busy = false));
    if (own === this.staging) this.show(table);
    // The position has changed meanwhile, and its bots could not start while this request was under way.
    else if (this.table && !this.table.question) this.show(this.table);
  }

  private show(table: Table): void {
    redraw(this.loupe);
    const hadFocus = this.question.contains(document.activeElement) || document.activeElement === document.body;
    this.table = table;
    this.picks = [];
    this.draw();
    redraw(
      this.log,
      table.log.map((line) => h("li", {}, line)),
      table.log.length === 0 && h("li", { class: "muted" }, t("emptyLog")),
    );
    this.log.scrollTop = this.log.scrollHeight;
    if (hadFocus) this.question.querySelector("button")?.focus({ preventScroll: true });
    if (!table.question && !table.result && !this.paused && !this.signal.aborted) void this.play({});
  }

  private draw(): void {
    const { table } = this;
    if (!table) return;
    const hasBots = this.panel.position.seats.some((seat) => seat !== "person");
    const reveal = (isOn: boolean): Promise<void> => {
      this.reveal = isOn;
      return this.play({});
    };
    redraw(this.felt, feltView(table, this));
    centreBoard(this.felt, table);
    redraw(this.question, table.question ? this.questionView(table.question) : this.pauseView(table));
    redraw(
      this.actions,
      button(["↶ ", t("undo")], () => table.canUndo && this.play({ undo: true }), {
        id: "undo",
        "aria-label": t("undo"),
        "aria-disabled": !table.canUndo,
      }),
      button(t("restart"), () => this.stage(), { id: "restart" }),
      button(t("keep"), () => this.keep(), { id: "keep", class: "primary", "aria-disabled": !table.canKeep }),
      hasBots && checkbox(t("reveal"), this.reveal, reveal, { id: "reveal" }),
    );
  }

  private pauseView({ result, standings }: Table): Child {
    if (result)
      return [
        h("h2", {}, t("over")),
        h(
          "p",
          {},
          result.halted ?? (result.winners.length > 0 ? t("winners", result.winners.join(", ")) : t("noWinner")),
        ),
        standings.map(({ player, numbers }) =>
          h("p", {}, h("b", {}, player), numbers.map(({ name, value }) => ` · ${name} ${value}`).join("")),
        ),
      ];
    const toggle = (): void => {
      this.paused = !this.paused;
      if (this.table) this.show(this.table);
    };
    return [h("h2", {}, t("botsPlay")), button(t(this.paused ? "resume" : "pause"), toggle, { id: "pause" })];
  }

  private questionView({ player, text, min, max, ordered, options }: Question): Child {
    const { picks } = this;
    const isSingle = min === 1 && max === 1;
    const pieces = this.table ? piecesOf(this.table) : [];
    const buttons = options.map(({ label, thing, group }, index) => {
      if (options[index - 1]?.group === group) return undefined;
      const copies = options.filter((option) => option.group === group).map(({ id }) => id);
      const ranks = picks.flatMap((id, at) => (copies.includes(id) ? at + 1 : []));
      const rank = ordered && ranks.length > 0 && h("b", {}, `${ranks.join(", ")}. `);
      const count =
        copies.length > 1 && (ranks.length > 0 ? ` ${ranks.length}/${copies.length}` : ` ×${copies.length}`);
      const piece = pieces.find(({ id }) => id === thing);
      const look = piece && ((): void => this.look(piece));
      return button([rank, label, count], () => this.chooseAmong(copies), {
        id: `option-${group}`,
        "aria-pressed": isSingle ? undefined : ranks.length > 0,
        onmouseenter: look,
        onmouseleave: () => redraw(this.loupe),
      });
    });
    const isWhole = picks.length >= min && picks.length <= max;
    const howMany = ordered ? t("pickOrder") : min === max ? t("pickExactly", min) : t("pickBetween", min, max);
    return [
      h("p", { class: "who" }, t("toPlay", player)),
      h("h2", {}, text),
      !isSingle && h("p", { class: "muted" }, howMany),
      h("div", { class: options.every(({ label }) => label.length <= 4) ? "options short" : "options" }, buttons),
      !isSingle &&
        button(t("confirm"), () => isWhole && this.play({ answer: picks }), {
          id: "confirm",
          class: "primary",
          "aria-disabled": !isWhole,
        }),
    ];
  }

  /** Each click takes one more copy, and puts them all back once no more can be taken. */
  private chooseAmong(copies: readonly string[]): void {
    const others = this.picks.filter((id) => !copies.includes(id));
    const isFull = others.length < this.picks.length && this.picks.length === this.table?.question?.max;
    const next = copies.find((id) => !this.picks.includes(id));
    if (next !== undefined && !isFull) return this.choose(next);
    this.picks = others;
    this.draw();
  }

  private choose(id: string): void {
    const { min = 0, max = 0 } = this.table?.question ?? {};
    if (min === 1 && max === 1) return void this.play({ answer: [id] });
    const { picks } = this;
    this.picks = picks.includes(id) ? picks.filter((other) => other !== id) : [...picks, id].slice(-max);
    this.draw();
  }

  /** A thing that offers several moves cannot stand for one of them. */
  private optionFor(thing: number): string | undefined {
    const [only, other] = this.table?.question?.options.filter((option) => option.thing === thing) ?? [];
    return other ? undefined : only?.id;
  }

  stateOf(thing: number): "open" | "picked" | undefined {
    const id = this.optionFor(thing);
    return id === undefined ? undefined : this.picks.includes(id) ? "picked" : "open";
  }

  pick(thing: number): void {
    this.choose(this.optionFor(thing) ?? "");
  }

  look(piece: Piece): void {
    redraw(this.loupe, piece.picture && [h("img", { src: pictureUrl(piece.picture), alt: "" }), statsView(piece)]);
  }

  private async keep(): Promise<void> {
    if (pack().installed) return offerMod();
    const { name } = await afterEdits(() => ask("keep", { card: this.card }));
    await refresh();
    toast(t("kept", name), { label: t("see"), run: () => go("scenarios") });
  }
}

export const table: Screen = (main, card, signal) =>
  new TableScreen(card, signal).open(main).catch((error) => {
    main.className = "page";
    main.replaceChildren(blockedView(error));
  });
