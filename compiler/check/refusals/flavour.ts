// Tells the stretches that may be flavour, and what a text says without them.
import { capitalised } from "../../../grammar/printer/text.ts";
import type { Finding } from "./findings.ts";
import { apart, without } from "./remainder.ts";
import { type RefusedText, reread, substituted } from "./rewriting.ts";
import { topicsOf } from "./topics.ts";

/** Whole clauses, with a word that the game lacks, and with no number and none of the game's nouns. */
export function mayBeFlavour({ holes = [], unknown = [], lexicon }: Finding, { prose }: RefusedText): boolean {
  return (
    holes.length > 0 &&
    holes.every(({ start, end, spot, isPart }) => {
      const typed = prose.written.text.slice(start, end);
      const isStrange = unknown.some((word) => start <= word.start && word.start < end);
      if (spot !== "instruction" || isPart || !isStrange || /\d/.test(typed)) return false;
      const { nouns } = topicsOf(typed, prose.sort, lexicon.extended);
      return [...nouns].every((noun) => noun === "kind player");
    })
  );
}

/** The text without its unread stretches, if they may all be flavour and it then checks. */
export function withoutFlavour(findings: readonly Finding[], refused: RefusedText): string | undefined {
  if (!findings.every((each) => mayBeFlavour(each, refused))) return undefined;
  const { text } = refused.prose.written;
  const cuts = findings.flatMap(({ holes = [], sentence }) => holes.map((hole) => without(text, hole, sentence)));
  const rest = capitalised(substituted(text, apart(cuts)).trim());
  return /\p{L}/u.test(rest) && reread(refused, rest).errors.length === 0 ? rest : undefined;
}
