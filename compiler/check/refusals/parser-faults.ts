// Reports each fault of the parser as a diagnostic.
import type { Fault } from "../../../grammar/parser/faults.ts";
import { quotedList, type Reporter } from "../../diagnostics/diagnostic.ts";
import { LONG_SENTENCE, wrongSort } from "../../diagnostics/reasons.ts";
import { placeIn, type Scalar } from "../../load/data.ts";
import type { Finding } from "./findings.ts";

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
      return reporter.add("wrong-sort", place, wrongSort(fault.found, fault.wanted));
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
