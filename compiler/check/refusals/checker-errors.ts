// Makes a finding from an error of the checker: the clause at fault, and the words that would fix it.
import type { Span } from "../../../grammar/tree.ts";
import type { InEach } from "../../../grammar/vocabulary.ts";
import { keyOf } from "../../../grammar/words.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import { type Diagnostic, quoted, quotedList } from "../../diagnostics/diagnostic.ts";
import { placeIn, type Scalar } from "../../load/data.ts";
import type { Finding } from "./findings.ts";
import { isPossessive, isPronoun, nounsFor, readingsOfNoun } from "./references.ts";
import type { RefusedText } from "./reread.ts";

const REFERENCES: ReadonlySet<Code> = new Set(["ambiguous-reference", "not-mentioned", "this-or-that"]);

const REFERRING_WORDS: InEach<RegExp> = {
  en: /\b(it|its|he|him|his|she|her|they|them|their|that|those|this|these|the)\b/,
  fr: /(?<!\p{L})(ils?|elles?|lui|eux|l[ea']|les|son|sa|ses|leurs?|ce|cet|cette|ces|en|y)(?!\p{L})|^l'/u,
};

/** Turns a diagnostic's place in a file into a span of the text. */
function spanIn(written: Scalar, { place }: Diagnostic): Span {
  const firstAt = (offset: number): number => {
    let [low, high] = [0, written.text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (placeIn(written, { start: middle, end: middle + 1 }).end > offset) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  const start = firstAt(place.start);
  return { start, end: Math.max(start, firstAt(place.end)) };
}

/** Widens a span to the nearest of some signs on each side. */
export function widened(text: string, { start, end }: Span, signs: string): Span {
  const before = new RegExp(`[^${signs}]*$`).exec(text.slice(Math.max(0, start - 1000), start))?.[0] ?? "";
  const after = new RegExp(`^[^${signs}]*`).exec(text.slice(end))?.[0] ?? "";
  const isClosed = new RegExp(`[${signs}]`).test(text[end - 1] ?? "");
  return { start: start - before.trimStart().length, end: isClosed ? end : end + after.trimEnd().length };
}

export function findingForError(diagnostic: Diagnostic, refused: RefusedText): Finding {
  const { code, fields } = diagnostic;
  const { written } = refused.prose;
  const { words, wordsFor } = refused.surroundings;
  const lexicon = (wordsFor?.(written) ?? words).lexicons[written.origin.language];
  const found = spanIn(written, diagnostic);
  const span = written.text[found.end - 1] === "." ? { ...found, end: found.end - 1 } : found;
  const [sentence, clause] = [".\\n", ".,:;\\n"].map((signs) => widened(written.text, span, signs)) as [Span, Span];
  const about = { span, sentence, lexicon, about: [clause] };
  if (code === "ambiguous-sentence") {
    const readings = [fields.taken, fields.other].flatMap((each) => (typeof each === "string" ? each : []));
    // A reading leaves out reminders, and one may be a rule, as "(min 1)" is.
    const reminders =
      written.text
        .slice(span.start, span.end)
        .match(/\s*\([^()]*\)/g)
        ?.join("") ?? "";
    const lost = readings.some((text) => text.includes(reminders)) ? "" : reminders;
    const substitutions = readings.map((text) => ({ ...span, text: text.replace(/\.$/, "") + lost }));
    const [both, aside] = [quotedList(substitutions.map(({ text }) => text)), quoted(lost.trim())];
    const hint = {
      en: `Write the one that you mean: ${both?.en}. In both, ${aside.en} is printed and never played: if it is a rule, give it a sentence.`,
      fr: `Écrivez celle que vous voulez dire : ${both?.fr}. Dans les deux, ${aside.fr} s'imprime sans se jouer : si c'est une règle, faites-en une phrase.`,
    };
    return { ...about, gaps: [span], substitutions, hint: lost ? hint : undefined };
  }
  const typed = written.text.slice(span.start, span.end);
  // The designer typed no reference there, or a possessive whose noun may be the real fault, so the whole clause is blamed.
  const isPointer = REFERRING_WORDS[lexicon.language.code].test(keyOf(typed)) && typed.split(" ").length <= 5;
  // Nor is the L of "L-dmg" a number.
  const isInitial = code === "unknown-letter" && /^-\p{L}/u.test(written.text.slice(span.end));
  if (isInitial || (code === "not-mentioned" && (!isPointer || isPossessive(typed)))) {
    const spans = { understood: [], unclear: [clause], around: [clause], parts: [] };
    return { ...about, gaps: [clause], clauses: { ...spans, failsToJoin: false, reach: 0 } };
  }
  if ((code === "not-mentioned" || code === "not-this") && !isPronoun(typed, lexicon))
    return { ...about, gaps: [clause], ...readingsOfNoun(refused, span, sentence, lexicon, fields.suggestion) };
  if (!REFERENCES.has(code) || !isPronoun(typed, lexicon)) return { ...about, gaps: [clause] };
  const candidates =
    typeof fields.candidates === "object" && "en" in fields.candidates
      ? fields.candidates[lexicon.language.code]
      : undefined;
  const substitutions = nounsFor(refused, span, sentence, lexicon, candidates);
  return { ...about, gaps: [substitutions.length > 0 ? span : clause], substitutions };
}
