// A card's sentences as rich text: headings, bold keywords with their reminders, icons after numbers, italic notes.
import { unitOf } from "../../../grammar/lexicon/leaves.ts";
import { cached } from "../../../grammar/memo.ts";
import { capitalised, type PrintedLine, type Run } from "../../../grammar/printer/text.ts";
import type { Block } from "../../../grammar/tree.ts";
import { checked } from "../../check/index.ts";
import { folded } from "../../load/data.ts";
import { literal } from "../../load/value-words.ts";
import { INVENTED_MARK } from "../captions.ts";
import type { PrintContext } from "../context.ts";
import { deep, FAINT_INK, INK, mix, type Palette } from "../draw/colours.ts";
import type { Paragraph, Span } from "../draw/typeset.ts";
import { headingOf, kindNoun, type Section, type Stat } from "../text/card-text.ts";
import { keywordReminder } from "../text/keyword-reminders.ts";
import { labelled, leadIn } from "../text/plain-text.ts";
import { keywordName, keywordsIn } from "../text/typed-text.ts";
import type { Design } from "./design.ts";

export const markOf = ({ invented }: Stat | Section): string => (invented ? INVENTED_MARK : "");

/** `compact` is for a card, where an icon takes the place of its word. The reference keeps the word. */
export class RichText {
  /** The id of the property or icon that a phrase counts: "mana" in "2 mana". Empty for other nouns. */
  private readonly units = new Map<string, string>();
  private readonly counted: RegExp | undefined;
  private readonly meanings = new Map<string, string>();

  constructor(
    private readonly context: PrintContext,
    private readonly compact: boolean,
  ) {
    const { pack, language, style } = context;
    // Phrases with no icon are listed too, so that "3 victory points" is not taken for 3 of "victory".
    for (const { noun } of [...pack.vocabulary.kinds.values(), ...pack.vocabulary.zones.values()])
      for (const phrase of [noun[language].singular, noun[language].plural]) this.units.set(phrase, "");
    for (const word of pack.vocabulary.properties.values()) {
      const grammar = pack.lexicons[language].language;
      if (word.type.sort !== "number") continue;
      for (const phrase of [...unitOf(word, grammar), ...grammar.unit(word.noun[language])])
        this.units.set(phrase, word.id);
    }
    for (const [id, { words }] of style.icons) for (const phrase of words) this.units.set(phrase, id);
    const phrases = [...this.units.keys()].sort((a, b) => b.length - a.length).map(literal);
    const number = String.raw`(?<![\p{L}\p{N}])(?:\d+|[XYZN])`;
    this.counted =
      compact && context.icons.size > 0
        ? new RegExp(String.raw`(?<=${number}) (${phrases.join("|")})(?![\p{L}\p{N}'-])`, "u")
        : undefined;
  }

  /** The icon of a property or a value, in a colour that shows on paper. */
  icon(id: string, text = "", colour?: string): Span[] {
    const icon = this.context.icons.get(id);
    return icon
      ? [{ text, role: "text", colour: colour ?? (icon.colour ? deep(icon.colour) : INK), art: icon.art }]
      : [];
  }

  /** The icon and a thin space, to put before a word. */
  prefix(id: string, colour?: string): Span[] {
    return this.icon(id, "", colour).flatMap((span) => [span, { text: "\u202f", role: "text", colour: span.colour }]);
  }

  private spans(text: string, role: Span["role"], colour: string, usesIcons: boolean): Span[] {
    const parts = this.counted && usesIcons ? text.split(this.counted) : [text];
    return parts.flatMap((part, index): Span[] => {
      if (index % 2 === 0) return [{ text: part.replace(/(?<=\d) (?=\p{L})/gu, "\u00a0"), role, colour }];
      const id = this.units.get(part) ?? "";
      const icon = this.context.style.icons.get(id)?.inText ? this.icon(id, part) : [];
      return icon.length > 0 ? [{ text: "\u00a0", role, colour }, ...icon] : [{ text: `\u00a0${part}`, role, colour }];
    });
  }

  runs(runs: readonly Run[], usesIcons = true): Span[] {
    return runs.flatMap(({ text, bold, italic }) =>
      italic
        ? this.spans(text, "italic", FAINT_INK, false)
        : this.spans(text, bold ? "bold" : "text", INK, usesIcons && !bold),
    );
  }

  /** The meaning of each keyword of a section, by the keyword as it is printed. */
  private reminders({ card, look }: Design, { texts }: Section): Map<string, string> {
    const { pack, language } = this.context;
    if (card.draft || (this.compact && look.reminders === false) || pack.definitions.keywords.size === 0)
      return new Map();
    const bearer = { feminine: kindNoun(pack, card.kind, language).feminine };
    const uses = texts.flatMap((text) => keywordsIn(checked(pack, text).block as Block));
    return new Map(
      uses.flatMap((use) => {
        const name = capitalised(keywordName(use, pack.lexicons[language], bearer));
        const meaning = cached(this.meanings, name, () => keywordReminder(pack, use, language));
        return meaning ? [[name, meaning] as const] : [];
      }),
    );
  }

  private aside(text: string): Span[] {
    return this.spans(text, "italic", FAINT_INK, true);
  }

  /** A keyword that opens a line gets its own paragraph, followed by its reminder, which then leaves `reminders`. */
  private line({ depth, runs }: PrintedLine, reminders: Map<string, string>, usesIcons: boolean): Paragraph[] {
    const [first, second, ...rest] = runs;
    if (!first) return [];
    const indent = depth * 0.8;
    const nameOf = ({ text }: Run): string => [...reminders.keys()].find((name) => folded(name) === folded(text)) ?? "";
    // The designer's own reminder takes the place of the keyword's.
    for (const [index, run] of runs.entries())
      if (run.bold && /^\.? ?$/.test(runs[index + 1]?.text ?? "") && runs[index + 2]?.italic)
        reminders.delete(nameOf(run));
    const reminder = reminders.get(nameOf(first));
    if (first.bold && (second?.text.startsWith(".") ?? true) && (reminder || !rest[0]?.italic)) {
      reminders.delete(nameOf(first));
      const after = [{ text: second?.text.slice(1).trimStart() ?? "" }, ...rest].filter(({ text }) => text !== "");
      const stop = this.runs(second ? [{ text: "." }] : []);
      const spans = [...this.runs([first]), ...(reminder ? this.aside(` (${reminder})`) : stop)];
      return [{ spans, indent, gap: 0.2 }, ...this.line({ depth, runs: after }, reminders, usesIcons)];
    }
    return [
      {
        spans: this.runs(runs, usesIcons),
        indent,
        hang: first.text.startsWith("• ") ? 0.5 : 0,
        gap: depth > 0 ? 0.05 : this.compact ? 0.35 : 0.15,
      },
    ];
  }

  heading(key: string, text: string, { accent, onPlate, savesInk, paper }: Palette): Span[] {
    const own = this.context.icons.get(key)?.colour;
    const edge = own ? deep(own) : accent;
    if (!this.compact)
      return [...this.prefix(key, edge), { text: leadIn(text, this.context.language), role: "bold", colour: edge }];
    const chip = { fill: savesInk ? paper : edge, edge };
    return [
      ...this.prefix(key, edge),
      { text, role: "bold", colour: savesInk ? edge : onPlate, chip },
      { text: "\u202f ", role: "text", colour: INK },
    ];
  }

  private part(design: Design, part: Stat | Section, palette: Palette): Paragraph[] {
    const mark = markOf(part);
    if (!("lines" in part)) {
      const spans =
        part.text === ""
          ? this.runs([{ text: part.label + mark, bold: true }])
          : [...this.heading(part.key, part.label + mark, palette), ...this.runs([{ text: part.text }], false)];
      return [{ spans }];
    }
    const reminders = this.reminders(design, part);
    const paragraphs = part.lines.flatMap((line) => this.line(line, reminders, !design.card.draft));
    const [first, last] = [paragraphs[0], paragraphs.at(-1)];
    if (first && part.heading)
      paragraphs[0] = { ...first, spans: [...this.heading(part.key, part.heading + mark, palette), ...first.spans] };
    else if (last && mark)
      paragraphs[paragraphs.length - 1] = { ...last, spans: [...last.spans, ...this.runs([{ text: mark }])] };
    const asides = [...reminders].map(([name, meaning]) => ({
      spans: this.aside(`(${labelled(name, meaning, this.context.language)})`),
      gap: 0.15,
    }));
    return [...paragraphs, ...asides];
  }

  /** A reference has no line between the rules and the effect, as a card does, so it gives the effect a heading. */
  private headed({ sides }: Design, part: Stat | Section): Stat | Section {
    const hasRules = sides.some(({ body }) => body.some(({ key }) => key === "rules"));
    if (this.compact || !hasRules || !("lines" in part) || part.heading || part.key === "rules") return part;
    return { ...part, heading: headingOf(this.context.pack, part.key, this.context.language) };
  }

  body(design: Design, parts: readonly (Stat | Section)[], palette: Palette): Paragraph[] {
    const start = this.compact ? { gap: 0.65, rule: mix(palette.paper, palette.accent, 0.3) } : { gap: 0.15 };
    return parts.flatMap((part) =>
      this.part(design, this.headed(design, part), palette).map((each, index) =>
        index === 0 ? { ...each, ...start } : each,
      ),
    );
  }

  note({ note }: Design, palette: Palette): Paragraph[] {
    const start = this.compact ? { gap: 0.8, rule: mix(palette.paper, palette.accent, 0.3) } : { gap: 0.15 };
    return note ? [{ spans: [{ text: note, role: "italic", colour: FAINT_INK }], ...start }] : [];
  }
}
