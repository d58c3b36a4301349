// Reads and checks a passage, and finds advice for each of its sentences that is refused.
import type { Fault } from "../../../grammar/parser/faults.ts";
import type { Advice } from "../../diagnostics/advice.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import type { Diagnostic, Reporter } from "../../diagnostics/diagnostic.ts";
import { placeIn } from "../../load/data.ts";
import type { Prose } from "../../load/definitions.ts";
import type { Passage } from "../passages.ts";
import { PassageReader } from "../readings.ts";
import type { Surroundings } from "../surroundings.ts";
import type { CheckedText } from "../text.ts";
import { adviceFor } from "./advice.ts";
import { findingForError } from "./checker-errors.ts";
import { type Finding, findingFor } from "./findings.ts";
import { faultyTrees } from "./model-cards.ts";
import { RefusedSentence } from "./refused-sentence.ts";
import { remainderOf } from "./remainder.ts";
import type { RefusedText } from "./reread.ts";
import { wholeLineFor } from "./whole-line.ts";

/** Advice costs as much as reading several cards, so the refusals past these only have a word marked. */
const MOST_ADVISED = { run: 200, passage: 8 };

/** The catalogue's hint is enough for these. */
const NEEDS_NO_ADVICE: ReadonlySet<Code> = new Set([
  "missing-accents",
  "over-limit",
  "empty-block",
  "stray-indent",
  "mixed-logic",
]);

const advisedInRuns = new WeakMap<Reporter, number>();

function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

class Adviser {
  private readonly unread = new Map<Prose, Finding[]>();
  private advised = 0;

  constructor(
    private readonly passage: Passage,
    private readonly surroundings: Surroundings,
    private readonly reporter: Reporter,
  ) {}

  private mayAdvise(): boolean {
    const earlier = advisedInRuns.get(this.reporter) ?? 0;
    if (earlier >= MOST_ADVISED.run || this.advised++ >= MOST_ADVISED.passage) return false;
    advisedInRuns.set(this.reporter, earlier + 1);
    return true;
  }

  private refused(prose: Prose): RefusedText {
    return { prose, passage: this.passage, surroundings: this.surroundings };
  }

  /** For a sentence that cannot be read. */
  find(fault: Fault, prose: Prose): Finding | undefined {
    if (!("refusal" in fault) || !fault.refusal.tried || fault.problem === "rule" || fault.problem === "wrong sort")
      return undefined;
    const earlier = this.unread.get(prose) ?? [];
    // What follows the colon of a refused sentence is a part of it, and gets no message of its own.
    if (earlier.some(({ sentence }) => fault.span.start < sentence.end) || !this.mayAdvise()) return undefined;
    const finding = findingFor(new RefusedSentence(fault.refusal.category, fault.refusal.tried), this.refused(prose));
    this.unread.set(prose, [...earlier, finding]);
    return finding;
  }

  /** Other errors inside an unreadable sentence come from the parser's guesses, so they are dropped. */
  private isFollowOn({ place }: Diagnostic): boolean {
    return [...this.unread].some(([{ written }, findings]) =>
      findings.some(({ span, sentence }) => {
        const { file, start, end } = placeIn(written, sentence);
        return (
          place.file === file &&
          place.start >= start &&
          place.start < end &&
          place.start !== placeIn(written, span).start
        );
      }),
    );
  }

  withAdvice(all: readonly Diagnostic[]): (Diagnostic | undefined)[] {
    const errors = new Set(all.filter((each) => !this.isFollowOn(each)));
    const advice = new Map<Diagnostic, () => Advice>();
    for (const prose of this.passage.texts) {
      const refused = this.refused(prose);
      const { file, start, end } = prose.written;
      const own = [...errors]
        .filter(
          ({ code, place }) =>
            !NEEDS_NO_ADVICE.has(code) && place.file === file && place.start >= start && place.start < end,
        )
        .sort((a, b) => a.place.start - b.place.start)
        .flatMap((error) => {
          const isAt = ({ span }: Finding): boolean => placeIn(prose.written, span).start === error.place.start;
          const finding =
            this.unread.get(prose)?.find(isAt) ?? (this.mayAdvise() ? findingForError(error, refused) : undefined);
          return finding ? { error, finding } : [];
        });
      const findings = own.map(({ finding }) => finding);
      const text = {
        findings,
        remainder: once(() => remainderOf(findings, refused)),
        wholeLine: once(() => wholeLineFor(findings, refused)),
      };
      for (const { error, finding } of own)
        advice.set(
          error,
          once(() => adviceFor(error, finding, text, refused)),
        );
    }
    return all.map((error) => (errors.has(error) ? { ...error, advice: advice.get(error) } : undefined));
  }
}

export function readPassage(passage: Passage, surroundings: Surroundings, reporter: Reporter): CheckedText[] {
  const { errors } = reporter;
  const adviser = new Adviser(passage, surroundings, reporter);
  const texts = new PassageReader(passage, surroundings).read(reporter, (fault, prose) => adviser.find(fault, prose));
  if (reporter.errors === errors) return texts;
  for (const { block } of texts) faultyTrees.add(block);
  reporter.revise(errors, (found) => adviser.withAdvice(found));
  return texts;
}
