// The diagnostic for each way in which a sentence cannot be read.
import type { Fault, SentenceSort } from "../../../grammar/parser/faults.ts";
import type { InEach } from "../../../grammar/vocabulary.ts";
import { quotedList, type Reporter } from "../../diagnostics/diagnostic.ts";
import { LONG_SENTENCE } from "../../diagnostics/reasons.ts";
import { placeIn, type Scalar } from "../../load/data.ts";
import type { Finding } from "./findings.ts";

const SORT_NAMES: Readonly<Record<SentenceSort, InEach<string>>> = {
  instruction: { en: "something to do", fr: "une chose à faire" },
  event: { en: "an event", fr: "un événement" },
  condition: { en: "a condition", fr: "une condition" },
  thing: { en: "the name of something", fr: "le nom de quelque chose" },
};

function howToTurnInto(found: SentenceSort, wanted: SentenceSort): InEach<string> {
  if (wanted === "event") return { en: "Say who does what.", fr: "Dites qui fait quoi." };
  if (wanted === "condition") return { en: "Say what must be true.", fr: "Dites ce qui doit être vrai." };
  if (found === "condition")
    return {
      en: "Begin it with “If”, and add what is done then.",
      fr: "Commencez par « Si », et ajoutez ce que l'on fait alors.",
    };
  return { en: "Say what to do, beginning with a verb.", fr: "Dites quoi faire, en commençant par un verbe." };
}

const CODES = {
  "unknown word": "unknown-word",
  "unexpected word": "unexpected-word",
  unfinished: "unfinished-sentence",
  "mixed logic": "mixed-logic",
  "no block": "empty-block",
  "stray block": "stray-indent",
  rule: "rule-in-effect",
} as const;

/** Without a finding, the word at which reading stopped is marked. */
export function reportFault(fault: Fault, written: Scalar, reporter: Reporter, finding?: Finding): void {
  const span = finding?.span ?? fault.span;
  const place = placeIn(written, span);
  switch (fault.problem) {
    case "accents":
      return reporter.add("missing-accents", place, { word: fault.word, near: quotedList(fault.near) });
    case "too long":
      return reporter.add("over-limit", place, LONG_SENTENCE);
    case "wrong sort":
      return reporter.add("wrong-sort", place, {
        found: SORT_NAMES[fault.found],
        wanted: SORT_NAMES[fault.wanted],
        mend: howToTurnInto(fault.found, fault.wanted),
      });
    default: {
      const word = finding?.fields?.word ?? written.text.slice(span.start, span.end);
      const [sure] = (finding?.isSure && finding.substitutions) || [];
      const isKnown = finding && fault.problem === "unknown word";
      const code = finding?.code ?? (isKnown ? "unexpected-word" : CODES[fault.problem]);
      reporter.add(code, place, { ...finding?.fields, word }, sure && { ...place, text: sure.text });
      // The parser takes up again after a colon, and what it makes of the rest is only a guess.
      if (finding) reporter.doubt(placeIn(written, { ...finding.sentence, end: finding.sentence.end - 1 }));
    }
  }
}
