// Reads and checks a passage, and looks for a mend for each sentence that cannot be read.
import type { Fault } from "../../../grammar/parser/faults.ts";
import type { Reporter } from "../../diagnostics/diagnostic.ts";
import type { Prose } from "../../load/definitions.ts";
import type { Passage } from "../passages.ts";
import { PassageReader } from "../readings.ts";
import type { CheckedText } from "../text.ts";
import { Adviser } from "./advice.ts";
import type { Advice } from "./report.ts";
import type { Surroundings } from "./trial.ts";

/** A search costs as much as reading some dozens of cards, so the refusals past these get only their verb's wordings. */
const MOST_SEARCHES = { run: 50, passage: 4 };

const searchesOfRuns = new WeakMap<Reporter, number>();

export function readPassage(passage: Passage, surroundings: Surroundings, reporter: Reporter): CheckedText[] {
  const { words, wordsFor } = surroundings;
  let searches = 0;
  const advise = (fault: Fault, prose: Prose): Advice => {
    if (!("refusal" in fault)) return { fields: {} };
    const lexicon = (wordsFor?.(prose.written) ?? words).lexicons[fault.language];
    const adviser = new Adviser(fault.refusal, lexicon, prose, passage, surroundings);
    const earlier = searchesOfRuns.get(reporter) ?? 0;
    if (earlier >= MOST_SEARCHES.run || searches++ >= MOST_SEARCHES.passage) return adviser.brief();
    searchesOfRuns.set(reporter, earlier + 1);
    return adviser.full(fault);
  };
  return new PassageReader(passage, surroundings).read(reporter, advise);
}
