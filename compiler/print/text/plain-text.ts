// A card's text with no layout, for a terminal or a file of data.
import { linesToText, type Run } from "../../../grammar/printer/text.ts";
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CardText, TraitsText } from "./card-text.ts";

const COLONS: InEach<string> = { en: ": ", fr: "\u00a0: " };

/** A label with its colon, to stand before a text. */
export function leadIn(label: string, language: LanguageCode): string {
  return label + COLONS[language];
}

export function labelled(label: string | undefined, text: string, language: LanguageCode): string {
  return label === undefined || text === "" ? (label ?? text) : leadIn(label, language) + text;
}

export function statLabels({ stats }: TraitsText, language: LanguageCode): string[] {
  return stats.map(({ label, text }) => labelled(label, text, language));
}

/** Styles a run of text for the terminal. */
export type Show = (run: Run) => string;

const asItIs: Show = ({ text }) => text;

export function sectionLines({ sections }: TraitsText, language: LanguageCode, show = asItIs): string[] {
  return sections.map(({ heading, lines }) => {
    const shown = lines.map(({ depth, runs }) => ({ depth, runs: runs.map((run) => ({ text: show(run) })) }));
    return labelled(heading && show({ text: heading }), linesToText(shown), language);
  });
}

/** A card's sentences, then each of its faces with its values and its sentences. */
export function plainSections(text: CardText, language: LanguageCode, show = asItIs): string {
  const faces = text.faces.flatMap((face) => [
    show({ text: [face.name, ...statLabels(face, language)].join(" · ") }),
    ...sectionLines(face, language, show).map((lines) => lines.replace(/^/gm, "  ")),
  ]);
  return [...sectionLines(text, language, show), ...faces].join("\n");
}
