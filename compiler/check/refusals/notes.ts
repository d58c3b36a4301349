// The sentences of advice: what was understood, how to teach a word, and the `means` line.
import type { Lesson } from "../../diagnostics/advice.ts";
import { quoted, quotedList } from "../../diagnostics/diagnostic.ts";
import { keyNamed } from "../../load/keys.ts";
import { item, type Line } from "./examples.ts";
import type { Finding } from "./findings.ts";
import { GAP, type MeansLine } from "./means.ts";
import type { RefusedText } from "./rewriting.ts";

/** It names none of the choices, since only the designer knows which is meant. */
export function lessonLine({ section, value, key, language }: Lesson): Line {
  const name = quoted(keyNamed(section)[language]);
  const own = quoted(section === "synonyms" ? value : key);
  return {
    en: `If one means exactly that, write it, or add ${own.en} for it under ${name.en}, as an editor's quick fix does. If none does, read on.`,
    fr: `Si l'un a exactement ce sens, écrivez-le, ou ajoutez-lui ${own.fr} sous ${name.fr}, comme le propose un éditeur. Sinon, lisez la suite.`,
  };
}

export function meansLines({ key, draft, shape }: MeansLine, { prose }: RefusedText): Line[] {
  const [gap, name] = [quoted(GAP), quoted(key)];
  const text = keyNamed("text")[prose.written.origin.language];
  const how = {
    key: { en: "add this line", fr: "ajoutez cette ligne" },
    pair: { en: "write the text so", fr: "écrivez le texte ainsi" },
    column: { en: `put this in a column ${name.en}`, fr: `mettez ceci dans une colonne ${name.fr}` },
  }[shape];
  const line = `${key}: ${JSON.stringify(draft)}`;
  return [
    {
      en: `To print your own words, ${how.en}, and say ${gap.en} as the game does, leaving out any flavour:`,
      fr: `Pour imprimer vos propres mots, ${how.fr}, et dites ${gap.fr} comme le jeu, sans l'ambiance :`,
    },
    item({ key: line, pair: `{ ${text}: …, ${line} }`, column: draft.replace(/\s*\n\s*/g, " ") }[shape]),
  ];
}

const LONGEST_QUOTE = 70;

/** What was understood of a sentence, and what was not. */
export function messageFor({ clauses, unknown = [], isGap }: Finding, { prose }: RefusedText): Line | undefined {
  if (isGap) return { en: `The gap “${GAP}” is still to be filled.`, fr: `Il reste à remplir le blanc « ${GAP} ».` };
  if (!clauses) return undefined;
  const typed = ({ start, end }: Finding["span"]): string => {
    const words = prose.written.text.slice(start, end).replace(/\s+/g, " ");
    const [head, tail] = [words.slice(0, LONGEST_QUOTE / 2), words.slice(-LONGEST_QUOTE / 2)];
    return words.length > LONGEST_QUOTE + 10 ? `${head.replace(/ \S*$/, "")} … ${tail.replace(/^\S* /, "")}` : words;
  };
  const understood = quotedList(clauses.understood.slice(0, 3).map(typed), "and");
  const unclear = quotedList(clauses.unclear.slice(0, 3).map(typed), "or") as Line;
  const words = quotedList(
    new Set(unknown.slice(0, 3).map(({ typed: word }) => word.replace(/^["“«]\s*|\s*["”»]$/g, ""))),
  );
  const lacks = words
    ? { en: ` The game has no word ${words.en}.`, fr: ` Le jeu n'a pas le mot ${words.fr}.` }
    : { en: "", fr: "" };
  if (understood && clauses.isJoint)
    return {
      en: `Understood apart, but not as one sentence: ${understood.en}, then ${unclear.en}.`,
      fr: `Compris séparément, mais pas en une seule phrase : ${understood.fr}, puis ${unclear.fr}.`,
    };
  const lead = understood
    ? { en: `Understood: ${understood.en}. `, fr: `Compris : ${understood.fr}. ` }
    : { en: "", fr: "" };
  const parts = quotedList(clauses.unclear.slice(0, 3).map(typed), "and") as Line;
  return {
    en: `${lead.en}Not understood: ${parts.en}.${lacks.en}`,
    fr: `${lead.fr}Pas compris : ${parts.fr}.${lacks.fr}`,
  };
}
