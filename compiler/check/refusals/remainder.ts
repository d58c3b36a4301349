// Checks what is left of a refused text, with stand-ins for the stretches that were not understood.
import type { Span } from "../../../grammar/tree.ts";
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import type { Diagnostic } from "../../diagnostics/diagnostic.ts";
import { MISPLACEMENTS } from "../../diagnostics/misplacements/index.ts";
import { widened } from "./checker-errors.ts";
import type { UnreadPart } from "./clauses.ts";
import type { Finding } from "./findings.ts";
import { type RefusedText, reread, type Substitution, substituted } from "./reread.ts";

interface StandIns {
  readonly instruction: string;
  readonly event: string;
  readonly foreseen: string;
  readonly condition: string;
  /** How any of them is printed. */
  readonly printed: RegExp;
}

/** Stand-ins replace the unread words. They check in any game, give pronouns nothing to refer to, and are on no real card. */
const STAND_INS: InEach<StandIns> = {
  en: {
    instruction: "break every row",
    event: "whenever you break every row",
    foreseen: "if you would break every row",
    condition: "97 is at least 96",
    printed: /(you (would )?)?breaks? every row|97 is (at least 96|96 or more)/gi,
  },
  fr: {
    instruction: "interrompez toutes les suites",
    event: "chaque fois que vous interrompez toutes les suites",
    foreseen: "si vous deviez interrompre toutes les suites",
    condition: "97 est au moins 96",
    printed: /(vous (deviez )?)?interromp\S* toutes les suites|97 est [^,.]*96( ou plus)?/gi,
  },
};

const UNREAD: ReadonlySet<Code> = new Set<Code>([
  "unknown-word",
  "unexpected-word",
  "unfinished-sentence",
  "wrong-sort",
  "empty-block",
]);

/** Unread words earlier in the text may be what these errors lack. */
const SETTLED_BY_EARLIER_WORDS: ReadonlySet<Code> = new Set<Code>([
  "not-mentioned",
  "ambiguous-reference",
  "unknown-letter",
  "misplaced-phrase",
  "effect-in-rules",
  "wrong-target",
  "no-such-property",
  "no-target",
]);

const LINK_BEFORE = /(\s*[,:→—]|\s+(and|then|but|or|so|et|puis|mais|ou|donc))*\s*$/i;

interface FurtherFault {
  readonly error: Diagnostic;
  /** Its clause, in the text as it was typed. */
  readonly clause: Span;
}

export interface Remainder {
  /** The findings whose sentences cannot be read even with stand-ins. */
  readonly untrusted: ReadonlySet<Finding>;
  /** The errors that the unread words were hiding. */
  readonly faults: readonly FurtherFault[];
}

/** Takes out a stretch, with the sign or the word that ties it to its sentence. */
export function removalOf(text: string, { start, end }: Span, sentence: Span): Substitution {
  if (start > sentence.start) return { start: text.slice(0, start).search(LINK_BEFORE), end, text: "" };
  const after = end < sentence.end ? /^[\s,:→—]*((and|then|but|so|et|puis|mais|donc)\s+)*/i : /^[\s.!?;]*/;
  return { start, end: end + (after.exec(text.slice(end))?.[0].length ?? 0), text: "" };
}

/** "Upkeep", in "Upkeep: draw a card". */
export function isLabel({ opens, start, afterLead, end }: UnreadPart, text: string): boolean {
  return opens && afterLead === start && /^\s*:/.test(text.slice(end));
}

function standIn(
  part: UnreadPart,
  { sentence, lexicon }: Finding,
  { prose: { sort, written } }: RefusedText,
): Substitution {
  const words = STAND_INS[lexicon.language.code];
  const { start, end } = part;
  const isWhole = start <= sentence.start && end >= sentence.end;
  const isHeading = isLabel(part, written.text);
  if (part.isClauseEnd || isWhole || sort === "event" || (isHeading && sort !== "rules"))
    return removalOf(written.text, part, sentence);
  const typed = written.text.slice(start, end);
  if (part.role === "instruction") return { start, end, text: words.instruction };
  if (part.role === "condition" && !(sort === "rules" && part.opens && /^(if|si|s')/i.test(typed))) {
    const lead = written.text.slice(start, part.afterLead).replace(/qu['’]$/i, "que ");
    return { start, end, text: lead.replace(/^s['’]$/i, "si ") + words.condition };
  }
  const isForeseen = /\b(would|dev(r?ai|r?iez))/.test(typed);
  const sign = isHeading ? (/^\s*:/.exec(written.text.slice(end))?.[0] ?? "") : "";
  return { start, end: end + sign.length, text: (isForeseen ? words.foreseen : words.event) + (sign && ",") };
}

/** Sorts changes, and trims each that overlaps the one before. */
export function withoutOverlaps(changes: readonly Substitution[]): Substitution[] {
  const kept: Substitution[] = [];
  for (const change of changes.toSorted((a, b) => a.start - b.start)) {
    const start = Math.max(change.start, kept.at(-1)?.end ?? 0);
    if (start < change.end) kept.push({ ...change, start });
  }
  return kept;
}

/** Where an offset of the changed text is in the text as it was typed. */
function typedOffset(offset: number, changes: readonly Substitution[]): number {
  let shift = 0;
  for (const { start, end, text } of changes) {
    if (offset + shift < start) break;
    if (offset + shift < start + text.length) return start;
    shift += end - start - text.length;
  }
  return offset + shift;
}

const holds = ({ start, end }: Span, offset: number): boolean => start <= offset && offset < end;

/** With an ellipsis for each stand-in. */
export function hideStandIns(text: string, language: LanguageCode): string {
  return text.replace(STAND_INS[language].printed, "…");
}

/** Whether the words that were left out may be all that a fault lacks. `finding` is that of its sentence. */
function isCausedByGaps(
  { code, fields }: Diagnostic,
  finding: Finding | undefined,
  parts: readonly UnreadPart[],
  text: string,
): boolean {
  if (UNREAD.has(code) || fields.reason === MISPLACEMENTS.modes.reason) return true;
  if (code === "unknown-letter")
    return parts.some(({ start, end }) => text.slice(start, end).split(/\P{L}/u).includes(String(fields.letter)));
  return finding !== undefined && code === "ambiguous-sentence";
}

const NOTHING: Remainder = { untrusted: new Set(), faults: [] };

/** `findings` are all those of the text. */
export function remainderOf(findings: readonly Finding[], refused: RefusedText): Remainder {
  const { sort, written } = refused.prose;
  const parts = findings.flatMap((each) => each.parts ?? []);
  // A sentence that one word would fix has been checked with it, but those after it have not.
  const hidesMore = ({ code, sentence }: Finding): boolean =>
    code !== undefined && /\p{L}/u.test(written.text.slice(sentence.end));
  if (findings.some(({ isGap }) => isGap) || (parts.length === 0 && !findings.some(hidesMore))) return NOTHING;
  const changes = withoutOverlaps(
    findings.flatMap(
      (each) => each.parts?.map((part) => standIn(part, each, refused)) ?? each.substitutions?.slice(0, 1) ?? [],
    ),
  );
  const text = substituted(written.text, changes);
  if (!/\p{L}/u.test(text)) return NOTHING;
  const { errors } = reread(refused, text);
  const placed = errors.map((error) => ({ error, at: typedOffset(error.place.start, changes) }));
  const findingAt = (at: number): Finding | undefined => findings.find(({ sentence }) => holds(sentence, at));
  // An event is one whole, so what follows a gap in it tells nothing.
  const headless = findings.filter((each) => sort === "event" && each.parts?.some(({ opens }) => opens));
  // A fault in a clause that was cut short may come of the cut, so it is not reported, and the clause is not trusted.
  const broken = placed.filter(({ error, at }) => {
    const finding = findingAt(at);
    const isCutShort = sort === "event" || finding?.parts?.some(({ isClauseEnd }) => isClauseEnd);
    return UNREAD.has(error.code) || (isCutShort && !isCausedByGaps(error, finding, parts, written.text));
  });
  const untrusted = new Set([...headless, ...broken.flatMap(({ at }) => findingAt(at) ?? [])]);
  const fresh = placed.filter(({ error, at }) => {
    const finding = findingAt(at);
    const isReported = finding && (!finding.parts || untrusted.has(finding));
    return (
      !isReported && !parts.some((part) => holds(part, at)) && !isCausedByGaps(error, finding, parts, written.text)
    );
  });
  const isUnsure = ({ error, at }: (typeof placed)[number]): boolean =>
    SETTLED_BY_EARLIER_WORDS.has(error.code) && parts.some(({ start }) => start <= at);
  const clauseOf = ({ error, at }: (typeof placed)[number]): Span => {
    const end = typedOffset(Math.max(error.place.start, error.place.end - 1), changes);
    return widened(written.text, { start: at, end: Math.max(at + 1, end) }, ".,:;\\n");
  };
  return {
    untrusted,
    faults: fresh.filter((each) => !isUnsure(each)).map((each) => ({ error: each.error, clause: clauseOf(each) })),
  };
}
