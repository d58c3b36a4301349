// The sentences of advice: what was understood, how to teach a word, and the `means` line.

import { inEach, type LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Lesson } from "../../diagnostics/advice.ts";
import { quoted, quotedList, quotingIn } from "../../diagnostics/diagnostic.ts";
import { catalogued } from "../../diagnostics/render.ts";
import { keyNamed } from "../../load/keys.ts";
import { item, type Line } from "./examples.ts";
import type { Finding } from "./findings.ts";
import { GAP, type MeansLine } from "./means.ts";
import { masked, type Remainder } from "./remainder.ts";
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

/** `whole` is the text without what may be flavour. */
export function meansLines(
  { key, draft, shape }: MeansLine,
  whole: string | undefined,
  { prose }: RefusedText,
): Line[] {
  const [gap, name] = [quoted(GAP), quoted(key)];
  const text = keyNamed("text")[prose.written.origin.language];
  const how = {
    key: { en: "add this line", fr: "ajoutez cette ligne" },
    pair: { en: "write the text so", fr: "écrivez le texte ainsi" },
    column: { en: `put this in a column ${name.en}`, fr: `mettez ceci dans une colonne ${name.fr}` },
  }[shape];
  const shown = (meaning: string): Line => {
    const line = `${key}: ${JSON.stringify(meaning)}`;
    return item({ key: line, pair: `{ ${text}: …, ${line} }`, column: meaning.replace(/\s*\n\s*/g, " ") }[shape]);
  };
  if (!/\p{L}/u.test(draft))
    return [
      {
        en: `To print your own words, ${how.en}, with the game's wording in place of ${gap.en}:`,
        fr: `Pour imprimer vos propres mots, ${how.fr}, avec la formulation du jeu à la place de ${gap.fr} :`,
      },
      shown(draft),
    ];
  if (whole === undefined)
    return [
      {
        en: `To print your own words, ${how.en}, and say ${gap.en} as the game does, or delete it if it is only flavour:`,
        fr: `Pour imprimer vos propres mots, ${how.fr}, et dites ${gap.fr} comme le jeu, ou effacez-le si ce n'est que de l'ambiance :`,
      },
      shown(draft),
    ];
  return [
    {
      en: `If what was not understood is only flavour, keep your words and ${how.en}:`,
      fr: `Si ce qui n'est pas compris n'est que de l'ambiance, gardez vos mots et ${how.fr} :`,
    },
    shown(whole),
    {
      en: `If it is a rule, say ${gap.en} as the game does:`,
      fr: `Si c'est une règle, dites ${gap.fr} comme le jeu :`,
    },
    shown(draft),
  ];
}

/** What the check of the rest of a text has found. */
export function remainderLines({ faults, dangling, reading }: Remainder, language: LanguageCode): Line[] {
  const pointers = quotedList(new Set(dangling), "and");
  const further = faults.slice(0, MOST_FURTHER).map(({ error }): Line => {
    const hint = quotingIn(
      inEach((code) => catalogued(error, code).hint),
      language,
    );
    const words = quoted(error.place.file.text.slice(error.place.start, error.place.end).replace(/\.$/, ""));
    const said = (code: LanguageCode): string => {
      const { message } = catalogued(error, code);
      return masked(`${/^[“«]/.test(message) ? "" : `${words[code]}. `}${message} ${hint[code]}`, language);
    };
    return {
      en: `Also refused, without what was not understood: ${said("en")}`,
      fr: `Refusé aussi, sans ce qui n'est pas compris : ${said("fr")}`,
    };
  });
  return [
    ...further,
    ...(pointers
      ? [
          {
            en: `Nothing that was understood says what ${pointers.en} stands for: a noun is safer.`,
            fr: `Rien de ce qui est compris ne dit ce que désigne ${pointers.fr} : un nom est plus sûr.`,
          },
        ]
      : []),
    ...(reading
      ? [{ en: `Part of it is understood as: ${reading}`, fr: `Une partie est comprise ainsi : ${reading}` }]
      : []),
  ];
}

const MOST_FURTHER = 3;
const LONGEST_QUOTE = 70;

/** What was understood of a sentence, and what was not. */
export function messageFor(finding: Finding, { unsound, faults }: Remainder, { prose }: RefusedText): Line | undefined {
  const { clauses, unknown = [], isGap } = finding;
  if (isGap) return { en: `The gap “${GAP}” is still to be filled.`, fr: `Il reste à remplir le blanc « ${GAP} ».` };
  if (!clauses) return undefined;
  const typed = ({ start, end }: Finding["span"]): string => {
    const words = prose.written.text.slice(start, end).replace(/\s+/g, " ");
    const [head, tail] = [words.slice(0, LONGEST_QUOTE / 2), words.slice(-LONGEST_QUOTE / 2)];
    return words.length > LONGEST_QUOTE + 10 ? `${head.replace(/ \S*$/, "")} … ${tail.replace(/^\S* /, "")}` : words;
  };
  const isSound = ({ start, end }: Finding["span"]): boolean =>
    (clauses.isJoint || !unsound.has(finding)) &&
    faults.every(({ clause }) => clause.end <= start || end <= clause.start);
  const understood = quotedList(clauses.understood.filter(isSound).slice(0, 3).map(typed), "and");
  const [hole] = clauses.holes;
  const rest =
    hole?.stop !== undefined &&
    unknown.length === 0 &&
    quoted(typed({ start: hole.stop, end: hole.end }).replace(/^((\S+ ){3})\S+ .+/, "$1…"));
  const stops = rest
    ? { en: ` Reading stops at ${rest.en}.`, fr: ` La lecture s'arrête à ${rest.fr}.` }
    : { en: "", fr: "" };
  const unclear = quotedList(clauses.unclear.slice(0, 3).map(typed), "or") as Line;
  // The end of "1st" is no word.
  const unknownWords = unknown.filter(({ start }) => !/\d/.test(prose.written.text[start - 1] ?? ""));
  const words = quotedList(
    new Set(unknownWords.slice(0, 3).map(({ typed: word }) => word.replace(/^["“«]\s*|\s*["”»]$/g, ""))),
  );
  const lacks = words ? { en: ` The game has no word ${words.en}.`, fr: ` Le jeu n'a pas le mot ${words.fr}.` } : stops;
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
