// Reads and checks a refused text again with some words changed, so that only a change that checks is offered.
import { capitalised } from "../../../grammar/printer/text.ts";
import type { Block, Span } from "../../../grammar/tree.ts";
import { type Diagnostic, isError, Reporter } from "../../diagnostics/diagnostic.ts";
import type { Scalar } from "../../load/data.ts";
import type { Prose } from "../../load/definitions.ts";
import type { Passage } from "../passages.ts";
import { PassageReader } from "../readings.ts";
import type { Surroundings } from "../surroundings.ts";

/** A text that has an error, with all that it is read with. */
export interface RefusedText {
  readonly prose: Prose;
  readonly passage: Passage;
  readonly surroundings: Surroundings;
}

export interface Substitution extends Span {
  readonly text: string;
}

export function textAt({ prose }: RefusedText, { start, end }: Span): string {
  return prose.written.text.slice(start, end);
}

/** The new words get a capital if they start a sentence that had one. */
export function substitution({ prose }: RefusedText, { start, end }: Span, text: string): Substitution {
  const isFirst = /(^|[.:\n])\s*$/.test(prose.written.text.slice(0, start));
  return { start, end, text: isFirst && /^\p{Lu}/u.test(prose.written.text.slice(start)) ? capitalised(text) : text };
}

export function substituted(text: string, substitutions: readonly Substitution[]): string {
  return substitutions
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, { start, end, text: words }) => whole.slice(0, start) + words + whole.slice(end), text);
}

export interface Reread {
  readonly block: Block | undefined;
  /** Their places are offsets in the new text. */
  readonly errors: readonly Diagnostic[];
}

/** Reads and checks other words where a text stands. */
export function reread({ prose, passage, surroundings }: RefusedText, text: string, sort = prose.sort): Reread {
  const { origin } = prose.written;
  const written: Scalar = { type: "scalar", text, file: { path: "", text }, start: 0, end: text.length, origin };
  const texts = [...passage.texts.slice(0, passage.texts.indexOf(prose)), { ...prose, sort, written }];
  const reporter = new Reporter();
  const read = new PassageReader({ ...passage, texts }, surroundings).read(reporter).at(-1);
  const errors = reporter.diagnostics.filter((each) => isError(each) && each.place.file === written.file);
  return { block: read?.block as Block | undefined, errors };
}

/** The text's tree up to the end of `sentence`, if that sentence has no error once it is changed. */
export function checkedWith(refused: RefusedText, sentence: Span, changes: readonly Substitution[]): Block | undefined {
  const old = refused.prose.written.text;
  const opensBlock = old[sentence.end - 1] === ":";
  const changed = substituted(old.slice(0, sentence.end), changes);
  const { block, errors } = reread(refused, opensBlock ? changed + old.slice(sentence.end) : changed);
  return errors.some(({ place }) => place.start >= sentence.start && place.start < changed.length) ? undefined : block;
}
