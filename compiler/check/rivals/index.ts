// Warns of each sentence that a reader may well take another way than it is played.

import { RIVALRIES } from "../../diagnostics/reasons.ts";
import { placeIn } from "../../load/data.ts";
import type { Scope } from "../scope.ts";
import type { CheckedText } from "../text.ts";
import { doubtsIn, sentencesIn, withDoubtsMarked } from "./finding.ts";
import { type Reread, Speller } from "./spelling.ts";
import { typedSurface } from "./surfaces.ts";

/** Each spelling reads its whole text again, so those past these wait until the first are reworded. */
const MOST_WARNINGS = 10;

/** Gives the text with the parentheses that its doubts need. It must have been checked with no error. */
export function warnOfRivals(scope: Scope, text: CheckedText, reread: Reread): CheckedText {
  const { sort, written, block } = text;
  const sentences = sentencesIn(block, sort);
  let warnings = 0;
  for (const sentence of sentences) {
    const surface = typedSurface(written, sentence.node, scope.words);
    const reading = { sort, written, block, sentence };
    for (const doubt of warnings < MOST_WARNINGS ? doubtsIn(sentence, scope, surface) : []) {
      const speller = new Speller(scope, reread, surface.lexicon);
      // A rival that the checker would refuse is none.
      const other = speller.other(reading, doubt);
      const taken = other && speller.taken(reading, doubt);
      if (!taken) continue;
      const fields = { taken, other, reason: RIVALRIES[doubt.reason] };
      scope.reporter.add("rival-reading", placeIn(written, sentence.node.span), fields);
      warnings++;
      break;
    }
  }
  return { ...text, block: withDoubtsMarked(block, sentences, scope) };
}
