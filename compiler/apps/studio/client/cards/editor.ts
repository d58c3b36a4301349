// One card: its form on the left, and on the right how it prints and how it was read.
import type { CardForm, Entry, Field, Language, Preview, Values } from "../../protocol.ts";
import { offerMod } from "../bar.ts";
import { button, type Child, h, redraw } from "../dom.ts";
import { LANGUAGE_NAMES, LANGUAGES, language, t } from "../language.ts";
import { problemView, toast } from "../notices.ts";
import { addressOf, go, type Screen } from "../screen.ts";
import { afterEdits, ask, news, pack, refresh } from "../server.ts";
import { vocabularyView } from "../vocabulary.ts";
import { type Control, controlOf } from "./controls.ts";

/** The rest of the pack is checked once typing pauses. */
const PAUSE_MS = 350;

/** Each phrase that the reading has bracketed becomes a box. */
function readingView(reading: string): Child {
  const open: HTMLElement[] = [h("p")];
  for (const part of reading.split(/([()]| ?\[[^\]]*\])/)) {
    const inner = part === "(" ? h("span", { class: "phrase" }) : undefined;
    if (part === ")" && open.length > 1) open.pop();
    else
      open
        .at(-1)
        ?.append(inner ?? (/^ ?\[/.test(part) ? h("span", { class: "referent" }, part.trim().slice(1, -1)) : part));
    if (inner) open.push(inner);
  }
  return open[0];
}

class Editor {
  private key: string;
  private form!: CardForm;
  private values: Record<string, string> = {};
  private unsent: Record<string, string> = {};
  private controls = new Map<Field, Control>();
  private timer: number | undefined;
  private readonly heading = h("h1");
  private readonly fields = h("form", { class: "form", onsubmit: (event: SubmitEvent) => event.preventDefault() });
  private readonly general = h("div", { class: "problems", "aria-live": "polite" });
  private readonly pictures = h("div", { class: "pictures" });
  private readonly staleness = h("p", { class: "muted centred" });
  private readonly reading = h("div", { class: "reading" });

  constructor(key: string) {
    this.key = key;
  }

  async open(main: HTMLElement, signal: AbortSignal): Promise<void> {
    await this.load();
    const { home } = this.form;
    const words = h("details", { class: "panel" }, h("summary", {}, t("words")));
    words.addEventListener("toggle", () => words.append(vocabularyView((example) => this.use(example))), {
      once: true,
    });
    const actions = [
      button(t("duplicate"), () => this.duplicate()),
      (home === "file" || home === "patch") && button(t("remove"), () => this.remove()),
      button(["▶ ", t("tryIt")], () => go("table", this.key), { class: "primary", "aria-label": t("tryIt") }),
    ];
    main.className = "editor";
    main.append(
      h(
        "div",
        { class: "toolbar" },
        h("a", { href: addressOf("cards"), class: "back" }, "← ", t("back")),
        this.heading,
        h("span", { class: "grow" }),
        actions,
      ),
      h("div", { class: "stack" }, h("div", { class: "sheet" }, this.fields), words),
      h("aside", { "aria-label": t("printed") }, this.pictures, this.staleness, this.general, this.reading),
      h(
        "datalist",
        { id: "card-names" },
        pack().cards.map(({ name }) => h("option", { value: name })),
      ),
    );
    news.addEventListener("reloaded", () => this.load().catch(() => go("cards")), { signal });
    news.addEventListener(
      "saved",
      (event) => (this.key = (event as CustomEvent<Values>).detail[this.key] ?? this.key),
      { signal },
    );
    const empty = [...this.controls].find(
      ([field, { sentence }]) => field.type === "sentence" && sentence && !field.minor && !this.values[field.id],
    );
    if (this.key.startsWith("new:")) empty?.[1].sentence?.focus();
    this.show(await ask("preview", { key: this.key }));
  }

  private async load(): Promise<void> {
    const isOpen = this.controls.size > 0;
    const form = await afterEdits(() => ask("form", { key: this.key }));
    const filled = (values: Values): string =>
      JSON.stringify(
        Object.entries(values)
          .filter(([, text]) => text)
          .sort(),
      );
    // Drawing the form again would lose the cursor.
    const isSame =
      isOpen &&
      filled(form.values) === filled(this.values) &&
      JSON.stringify(form.fields) === JSON.stringify(this.form.fields);
    this.form = form;
    this.values = { ...form.values, ...this.unsent };
    if (!isSame) this.drawForm();
    if (isOpen) this.show(await ask("preview", { key: this.key }));
  }

  private drawForm(): void {
    const { fields, home, source } = this.form;
    const bind = (field: Field, index: number): [Field, Control] => [
      field,
      controlOf(field, {
        id: `field-${index}`,
        value: this.values[field.id] ?? "",
        key: () => this.key,
        onChange: (value) => this.change(field.id, value),
      }),
    ];
    this.controls = new Map(fields.map(bind));
    const isMinor = ({ minor, id }: Field): boolean => minor === true && !this.values[id];
    // Short fields come first, then the sentences that the card has or needs, then the others.
    const isLong = ({ type, id, required }: Field): number =>
      type === "sentence" || type === "area" ? 1 + Number(type === "area" || (!required && !this.values[id])) : 0;
    const group = (wanted: (field: Field) => boolean): Child => {
      const own = fields
        .filter(wanted)
        .sort((a, b) => Number(a.minor ?? false) - Number(b.minor ?? false) || isLong(a) - isLong(b));
      return (
        own.length > 0 &&
        h(
          "div",
          { class: "fields" },
          own.map((field) => this.controls.get(field)?.element),
        )
      );
    };
    const faces = (minor: boolean): Child =>
      [...new Set(fields.flatMap(({ face }) => face ?? []))].map((face) => {
        const own = group((field) => field.face === face && isMinor(field) === minor);
        return own && h("fieldset", {}, h("legend", {}, t("face", face)), own);
      });
    const wasOpen = this.fields.querySelector("details")?.open ?? false;
    redraw(this.heading, this.values.name);
    redraw(
      this.fields,
      home !== "file" && home !== "installed" && h("p", { class: "note" }, t(home, source)),
      group((field) => !field.face && !isMinor(field)),
      faces(false),
      home !== "workbook" &&
        h(
          "details",
          { open: wasOpen },
          h("summary", {}, t("moreFields")),
          group((field) => !field.face && isMinor(field)),
          faces(true),
        ),
    );
  }

  private change(field: string, value: string): void {
    const isWaiting = Object.keys(this.unsent).length > 0;
    this.values[field] = this.unsent[field] = value;
    if (field === "name") redraw(this.heading, value);
    if (isWaiting) return;
    // What is typed while an answer is on its way goes in one request.
    void afterEdits(async () => {
      const values = this.unsent;
      this.unsent = {};
      const preview = await ask("edit", { key: this.key, values });
      if (Object.keys(this.unsent).length === 0) this.show(preview);
      if ("kind" in values) void this.load();
      clearTimeout(this.timer);
      this.timer = setTimeout(refresh, PAUSE_MS);
    });
  }

  private show({ problems, pictures, reading, meanings }: Preview): void {
    const ids = [...this.controls.keys()].map(({ id }) => id);
    for (const [{ id }, control] of this.controls) {
      const own = problems.filter(({ field }) => field === id);
      control.show(own);
      if (own.length > 0) control.element.closest("details")?.setAttribute("open", "");
    }
    // The form already marks a field that is required and empty.
    const general = problems.filter(({ field, code }) => !ids.includes(field ?? "") && code !== "missing-key");
    const missing = [...this.controls].filter(
      ([{ id, required }]) => required && !this.values[id]?.trim() && !this.values.draft,
    );
    for (const [field, { element }] of this.controls)
      element.classList.toggle(
        "missing",
        missing.some(([each]) => each === field),
      );
    redraw(
      this.general,
      general.map((problem) => problemView(problem)),
    );
    redraw(this.staleness, !pictures && t("stale"));
    for (const element of [this.pictures, this.reading]) element.classList.toggle("stale", !pictures);
    if (!pictures) return;
    const languages = [language(), ...LANGUAGES.filter((code) => code !== language())];
    const picture = (code: Language, drawing: string): HTMLElement =>
      h("img", {
        src: `data:image/svg+xml,${encodeURIComponent(drawing)}`,
        alt: `${t("printed")} (${LANGUAGE_NAMES[code]})`,
        decoding: "sync",
      });
    redraw(
      this.pictures,
      languages.map((code) =>
        h(
          "figure",
          {},
          pictures[code].map((drawing) => picture(code, drawing)),
          h("figcaption", { lang: code }, LANGUAGE_NAMES[code]),
        ),
      ),
    );
    redraw(
      this.reading,
      reading !== "" &&
        h(
          "section",
          { class: "panel" },
          h("h2", {}, t("reading")),
          readingView(reading),
          h(
            "dl",
            {},
            meanings.map(({ word, meaning }) => [h("dt", {}, word), h("dd", {}, meaning)]),
          ),
        ),
    );
  }

  private use({ text, as }: Entry["examples"][number]): void {
    const fitting = [...this.controls].filter(([{ sort, locked, id }]) => sort === as && !locked && id !== "offers");
    const [, control] = fitting.find(([{ minor }]) => !minor) ?? fitting[0] ?? [];
    control?.element.closest("details")?.setAttribute("open", "");
    if (control) control.sentence?.addSentence(text, as === "rules" ? "\n" : " ");
    else toast(t("noFieldFor"));
  }

  private async duplicate(): Promise<void> {
    if (pack().installed) return offerMod();
    const { key } = await afterEdits(() => ask("create", { like: this.key }));
    go("card", key);
    await refresh();
  }

  private async remove(): Promise<void> {
    const { key } = this;
    await afterEdits(() => ask("remove", { key, undo: false }));
    await refresh();
    const run = async (): Promise<void> => {
      await ask("remove", { key, undo: true });
      go("card", key);
      await refresh();
    };
    toast(t("removed", this.values.name ?? ""), { label: t("undo"), run });
    go("cards");
  }
}

export const editor: Screen = (main, key = "", signal) =>
  new Editor(key).open(main, signal).catch((error) => {
    if (!signal.aborted) go("cards");
    throw error;
  });
