// Formats the result of `try` for the terminal.
import type { InEach, LanguageCode } from "../../../../grammar/vocabulary.ts";
import { capitalised } from "../../../../runtime/text/prose.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { type Paint, printable } from "../../../diagnostics/render.ts";
import { labelled } from "../../../print/text/plain-text.ts";
import type { IdlePart, TriedCard } from "../index.ts";
import type { WordedChange } from "./changes.ts";
import type { Effect, Example, Quote } from "./example.ts";

const SHORT_LOG = 7;
const MOST_LOG_LINES = 16;
/** How many lines of a long log are shown before the card acts, and after. */
const LEAD_IN = 4;
const LEAD_OUT = 2;
const MOST_CHANGES = 6;

const WORDS = {
  given: { en: "Given", fr: "Soit" },
  setup: { en: "After the game's setup.", fr: "Après la mise en place." },
  phase: { en: "Phase", fr: "Phase" },
  players: { en: "Players", fr: "Joueurs" },
  forced: { en: "Suppose", fr: "Supposons" },
  skipped: { en: "does not apply here", fr: "ne s'applique pas ici" },
  unmet: { en: "is not met here", fr: "n'est pas remplie ici" },
  met: { en: "is met", fr: "est remplie" },
  happens: { en: "happens", fr: "se produit" },
  unseen: {
    en: "applied in every position that was tried.",
    fr: "s'est appliqué dans toutes les situations essayées.",
  },
} satisfies Record<string, InEach<string>>;

function reasonOf({ sort, reached }: IdlePart): InEach<string> {
  if (sort === "event")
    return reached
      ? { en: "happened, but the game never reacted.", fr: "s'est produit, mais le jeu n'a jamais réagi." }
      : { en: "never happened.", fr: "ne s'est jamais produit." };
  if (sort === "condition" && !reached) return { en: "was never met.", fr: "n'a jamais été remplie." };
  if (sort === "instruction" || sort === "price")
    return reached
      ? { en: "was carried out, but never changed anything.", fr: "a été exécuté, mais n'a jamais rien changé." }
      : { en: "was never carried out.", fr: "n'a jamais été exécuté." };
  return reached
    ? { en: "never made a difference.", fr: "n'a jamais fait de différence." }
    : { en: "never applied.", fr: "ne s'est jamais appliqué." };
}

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export class TryReport {
  private readonly paint: Paint;

  constructor(
    private readonly pack: CheckedPack,
    private readonly language: LanguageCode,
    paint: Paint = (_, text) => text,
  ) {
    this.paint = (style, text) => paint(style, printable(text));
  }

  private label(word: keyof typeof WORDS, text: string): string {
    return labelled(WORDS[word][this.language], text, this.language);
  }

  private quoted({ text, field, sort }: Quote): string {
    const quote = { en: `“${text}”`, fr: `«\u00a0${text}\u00a0»` }[this.language];
    return ["event", "condition", "unmet", "description"].includes(sort)
      ? labelled(field, quote, this.language)
      : quote;
  }

  private change({ what, before, after }: WordedChange, contrast: boolean): string {
    const without = { en: `${after} (without this: ${before})`, fr: `${after} (sans cela\u00a0: ${before})` };
    return printable(
      labelled(capitalised(what), contrast ? without[this.language] : `${before} → ${after}`, this.language),
    );
  }

  private effect(effect: Effect): string[] {
    const { language } = this;
    const { sort, changes, contrast, restriction } = effect;
    const word =
      sort === "skipped" || sort === "unmet" ? sort : sort === "event" ? "happens" : sort === "condition" && "met";
    const more = changes.length - MOST_CHANGES;
    return [
      `${this.paint("bold", this.quoted(effect))}${word ? ` ${WORDS[word][language]}` : ""}`,
      ...indented([
        ...(restriction === undefined ? [] : [printable(restriction)]),
        ...changes.slice(0, MOST_CHANGES).map((change) => this.change(change, contrast)),
        ...(more > 0 ? [{ en: `and ${more} more`, fr: `et ${more} de plus` }[language]] : []),
      ]),
    ];
  }

  private setting({ players, options, setup, phase, given }: Example): string {
    const { language } = this;
    const { kinds, properties, values } = this.pack.vocabulary;
    const chosen = Object.entries(options).map(([id, value]) => {
      const word = properties.get(id);
      const name = word?.type.sort === "flag" ? word.adjective[language][0] : word?.noun[language].singular;
      const setting =
        values.get(value)?.adjective[language][0] ?? value.replace("true", { en: "yes", fr: "oui" }[language]);
      return `${labelled(name ?? id, setting, language)}.`;
    });
    return [
      ...(players.length > 2 ? [`${this.label("players", players.join(", "))}.`] : []),
      ...chosen.map(capitalised),
      ...(setup ? [WORDS.setup[language]] : []),
      ...(phase === undefined ? [] : [`${this.label("phase", kinds.get(phase)?.noun[language].singular ?? phase)}.`]),
      ...given.split("\n").filter(Boolean),
    ].join(" ");
  }

  /** Lists every move. A long log is cut down to the lines around the card's effects. */
  private story({ moves, log, focus, focusEnd }: Example): string[] {
    const isShort = log.length <= SHORT_LOG;
    const start = isShort ? 0 : Math.max(0, focus - LEAD_IN);
    const end = isShort ? log.length : Math.min(focusEnd + LEAD_OUT, start + MOST_LOG_LINES);
    const lines: string[] = [];
    let at = 0;
    for (const { sentence, forced, log: own } of moves) {
      // The log does not tell two copies of a card apart.
      const told = own.findIndex((line) => line.replace(/ \d+/g, "") === sentence?.replace(/ \d+/g, ""));
      if (sentence !== undefined && (forced || told < 0))
        lines.push(forced ? this.label("forced", sentence) : sentence);
      for (const [index, line] of own.entries()) {
        const isShown = at >= start && at < end;
        at++;
        if (index === told) lines.push(...(forced ? [] : [sentence ?? line]));
        else if (isShown || lines.at(-1) !== "…") lines.push(isShown ? line : "…");
      }
    }
    return lines.map(printable);
  }

  example(example: Example): string[] {
    const setting = this.setting(example);
    return [
      ...(setting === "" ? [] : [this.paint("dim", this.label("given", setting))]),
      ...indented([...this.story(example), ...example.effects.flatMap((effect) => this.effect(effect))]),
    ];
  }

  /** What a designer should look into, each with its place. */
  warnings({ idle, fault }: TriedCard): string[] {
    const { language } = this;
    const lines = idle.map(
      (part) => `${part.file}:${part.line}:${part.column}: ${this.quoted(part)} ${reasonOf(part)[language]}`,
    );
    if (fault) lines.push(`${fault.message} ${this.label("given", fault.given.replaceAll("\n", " "))}`);
    return lines.map((line) => this.paint("yellow", line));
  }

  heading({ name, acts, idle, fault, positions }: TriedCard): string {
    const title = this.paint("bold", name);
    if (acts) return `${idle.length > 0 || fault ? this.paint("yellow", "!") : this.paint("green", "✓")} ${title}`;
    const never = {
      en: `never did anything, in the ${positions} positions that were tried.`,
      fr: `n'a jamais rien fait, dans les ${positions} situations essayées.`,
    };
    return `${this.paint("yellow", "!")} ${title} ${never[this.language]}`;
  }

  card(tried: TriedCard): string {
    const notes = tried.unseen.map((quote) => printable(`${this.quoted(quote)} ${WORDS.unseen[this.language]}`));
    const body = [...tried.examples.flatMap((example) => this.example(example)), ...notes, ...this.warnings(tried)];
    return [this.heading(tried), ...indented(body)].join("\n");
  }
}
