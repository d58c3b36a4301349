// Words a refusal: what was and was not understood, the other errors in the text, and how to add a `means` line.

import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { Span } from "../../../grammar/tree.ts";
import { inEach } from "../../../grammar/vocabulary.ts";
import { listed, quoted, quotedList, quotingIn } from "../../diagnostics/diagnostic.ts";
import { catalogued } from "../../diagnostics/render.ts";
import { keyNamed } from "../../load/keys.ts";
import type { TextFindings } from "./advice.ts";
import { item, type Line } from "./examples.ts";
import type { Finding } from "./findings.ts";
import { GAP, type MeansLine } from "./means-line.ts";
import { FOR_ITSELF } from "./references.ts";
import { hideStandIns, type Remainder } from "./remainder.ts";
import { type RefusedText, textAt } from "./reread.ts";
import { selfReference } from "./substitutions.ts";
import type { WholeLine } from "./whole-line.ts";

/** How to keep the printed words: with the text to copy, if a whole one is accepted. */
export function meansLines(means: MeansLine | undefined, whole: WholeLine | undefined, { prose }: RefusedText): Line[] {
  const name = quoted(means?.key ?? "");
  const pair = (meaning: string): string =>
    `{ ${keyNamed("text")[prose.written.origin.language]}: …, ${means?.key}: ${meaning} }`;
  const where = {
    key: { en: `in a line ${name.en}`, fr: `dans une ligne ${name.fr}` },
    pair: { en: `in the form ${pair("…")}`, fr: `sous la forme ${pair("…")}` },
    column: { en: `in a column ${name.en}`, fr: `dans une colonne ${name.fr}` },
  }[means?.shape ?? "key"];
  if (!whole) {
    const en = `To keep your printed words, put the whole reworded text ${where.en}. It may leave out flavour, but needs the same numbers and card names.`;
    const fr = `Pour garder vos mots imprimés, mettez tout le texte reformulé ${where.fr}. Il peut omettre l'ambiance, mais garde les mêmes nombres et noms de cartes.`;
    return means ? [{ en, fr }] : [];
  }
  const conditions = listed(whole.conditions, "and") as Line;
  const [bare, literal] = [whole.text.replace(/\s*\n\s*/g, " "), JSON.stringify(whole.text)];
  const how = means
    ? { en: `keep your words and put this ${where.en}`, fr: `gardez vos mots et mettez ceci ${where.fr}` }
    : { en: "write this", fr: "écrivez ceci" };
  const isPlain = bare.replace(/\.$/, "") === whole.reading.replace(/\.$/, "");
  return [
    { en: `If ${conditions.en}, ${how.en}. It is accepted:`, fr: `Si ${conditions.fr}, ${how.fr}. C'est accepté :` },
    item({ key: `${means?.key}: ${literal}`, pair: pair(literal), column: bare }[means?.shape ?? "column"]),
    ...(isPlain ? [] : [{ en: `It is read as: ${whole.reading}`, fr: `Cela se lit : ${whole.reading}` }]),
  ];
}

/** The faults that the check of the rest of a text has found. */
export function remainderLines({ faults }: Remainder, lexicon: Lexicon, refused: RefusedText): Line[] {
  const language = lexicon.language.code;
  const lead = {
    en: "Also refused, without what was not understood:",
    fr: "Refusé aussi, sans ce qui n'est pas compris :",
  };
  return faults.slice(0, MOST_FURTHER).map(({ error }) => {
    const typed = error.place.file.text.slice(error.place.start, error.place.end).replace(/\.$/, "");
    const isSelf = error.code === "not-this" || (error.code === "not-mentioned" && /^ce(t|tte)? /i.test(typed));
    const itself = isSelf && selfReference(refused, lexicon);
    const usual = inEach((code) => catalogued(error, code).hint);
    return inEach((code) => {
      const { message } = catalogued(error, code);
      const subject = /^[“«]/.test(message) ? "" : `${quoted(typed)[code]}. `;
      const hint = itself ? `${FOR_ITSELF[code]} ${quoted(itself)[code]}.` : quotingIn(usual, language)[code];
      return hideStandIns(`${lead[code]} ${subject}${message} ${hint}`, language);
    });
  });
}

const MOST_FURTHER = 3;
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 70;

/** What was understood of a sentence, and what was not. */
export function messageFor(finding: Finding, text: TextFindings, refused: RefusedText): Line | undefined {
  const { clauses, unknown = [], isGap } = finding;
  if (isGap) return { en: `The gap “${GAP}” is still to be filled.`, fr: `Il reste à remplir le blanc « ${GAP} ».` };
  if (!clauses) return undefined;
  const quote = (span: Span): Line => {
    const words = textAt(refused, span).replace(/\s+/g, " ").trim();
    const [head, tail] = [words.slice(0, LONGEST_QUOTE / 2), words.slice(-LONGEST_QUOTE / 2)];
    const isLong = words.length > LONGEST_QUOTE + 10;
    return quoted(isLong ? `${head.replace(/ \S*$/, "")} … ${tail.replace(/^\S* /, "")}` : words);
  };
  // A clause after unread words may take its subject or its unit from them, so only those before are called understood.
  const firstUnread = Math.min(...text.findings.map((each) => (each.clauses?.around[0] ?? each.span).start));
  const { untrusted, faults } = text.remainder();
  const isSound = ({ start, end }: Span): boolean =>
    (clauses.failsToJoin || (!untrusted.has(finding) && end <= firstUnread)) &&
    [...faults.map(({ clause }) => clause), ...clauses.around].every((each) => each.end <= start || end <= each.start);
  const understood = listed(clauses.understood.filter(isSound).slice(0, MOST_QUOTED).map(quote), "and");
  const parts = clauses.unclear.slice(0, MOST_QUOTED).map((span, index): Line => {
    const head = { start: clauses.around[index]?.start ?? span.start, end: span.start };
    const [own, before] = [quote(span), quote(head)];
    return head.start < head.end
      ? { en: `${before.en} together with ${own.en}`, fr: `${before.fr} suivi de ${own.fr}` }
      : own;
  });
  const unclear = listed(parts, "and") as Line;
  if (understood && clauses.failsToJoin)
    return {
      en: `Understood apart, but not as one sentence: ${understood.en}, then ${unclear.en}.`,
      fr: `Compris séparément, mais pas en une seule phrase : ${understood.fr}, puis ${unclear.fr}.`,
    };
  // The end of "1st" is no word.
  const unknownWords = unknown.filter(({ start }) => !/\d/.test(refused.prose.written.text[start - 1] ?? ""));
  const words = quotedList(
    new Set(unknownWords.slice(0, MOST_QUOTED).map(({ typed }) => typed.replace(/^["“«]\s*|\s*["”»]$/g, ""))),
  );
  return {
    en: `${understood ? `Understood: ${understood.en}. ` : ""}Not understood: ${unclear.en}.${words ? ` The game has no word ${words.en}.` : ""}`,
    fr: `${understood ? `Compris : ${understood.fr}. ` : ""}Pas compris : ${unclear.fr}.${words ? ` Le jeu n'a pas le mot ${words.fr}.` : ""}`,
  };
}
