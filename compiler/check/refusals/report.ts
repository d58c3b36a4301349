// The diagnostic for each way in which a sentence cannot be read.
import type { Fault, SentenceSort } from "../../../grammar/parser/faults.ts";
import { capitalised } from "../../../grammar/printer/text.ts";
import type { Span } from "../../../grammar/tree.ts";
import type { InEach } from "../../../grammar/vocabulary.ts";
import { type Fields, quotedList, type Reporter } from "../../diagnostics/diagnostic.ts";
import { LONG_SENTENCE } from "../../diagnostics/reasons.ts";
import { placeIn, type Scalar } from "../../load/data.ts";

/** What a search for a mend has found. It never changes the code of a diagnostic. */
export interface Advice {
  readonly fields: Fields;
  /** The words at fault, where the mend shows that they are not those at which reading stopped. */
  readonly span?: Span | undefined;
}

const SORT_NAMES: Readonly<Record<SentenceSort, InEach<string>>> = {
  instruction: { en: "something to do", fr: "une chose à faire" },
  event: { en: "an event", fr: "un événement" },
  condition: { en: "a condition", fr: "une condition" },
  thing: { en: "the name of something", fr: "le nom de quelque chose" },
};

function turning(found: SentenceSort, wanted: SentenceSort): InEach<string> {
  if (wanted === "event") return { en: "Say who does what.", fr: "Dites qui fait quoi." };
  if (wanted === "condition") return { en: "Say what must be true.", fr: "Dites ce qui doit être vrai." };
  if (found === "condition")
    return {
      en: "Begin it with “If”, and add what is done then.",
      fr: "Commencez par « Si », et ajoutez ce que l'on fait alors.",
    };
  return { en: "Say what to do, beginning with a verb.", fr: "Dites quoi faire, en commençant par un verbe." };
}

const PLAIN_CODES = {
  "mixed logic": "mixed-logic",
  "no block": "empty-block",
  "stray block": "stray-indent",
  rule: "rule-in-effect",
} as const;

export function reportFault(fault: Fault, written: Scalar, reporter: Reporter, advice?: Advice): void {
  const { fields = {}, span = fault.span } = advice ?? {};
  const place = placeIn(written, fault.span);
  switch (fault.problem) {
    case "unknown word": {
      const [word = ""] = fault.near;
      const fix = fault.isSure ? { ...place, text: /^\p{Lu}/u.test(fault.word) ? capitalised(word) : word } : undefined;
      return reporter.add("unknown-word", place, { ...fields, word: fault.word, near: quotedList(fault.near) }, fix);
    }
    case "accents":
      return reporter.add("missing-accents", place, { word: fault.word, near: quotedList(fault.near) });
    case "too long":
      return reporter.add("over-limit", place, LONG_SENTENCE);
    case "unexpected word":
      return reporter.add("unexpected-word", placeIn(written, span), {
        ...fields,
        word: written.text.slice(span.start, span.end),
      });
    case "unfinished":
      return reporter.add("unfinished-sentence", placeIn(written, span), fields);
    case "wrong sort":
      return reporter.add("wrong-sort", place, {
        ...fields,
        found: SORT_NAMES[fault.found],
        wanted: SORT_NAMES[fault.wanted],
        mend: turning(fault.found, fault.wanted),
      });
    default:
      return reporter.add(PLAIN_CODES[fault.problem], place);
  }
}
