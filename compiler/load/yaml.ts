// Reads a YAML file into data. Each syntax mistake is reported and fixed in memory, so that the rest is still checked.
import type { Fix, Place, Reporter, SourceFile } from "../diagnostics/diagnostic.ts";
import { LIMITS } from "../diagnostics/limits.ts";
import { overLimit } from "../diagnostics/over-limit.ts";
import type { Data } from "./data.ts";
import { type Edit, type Edited, edited, unedited } from "./formats/edits.ts";
import { normalised } from "./formats/encoding.ts";
import { findMistakes, tabReadings } from "./formats/yaml-lines.ts";
import { Converter } from "./formats/yaml-nodes.ts";
import { parseYaml } from "./formats/yaml-parse.ts";

export function sourceFile(path: string, text: string): SourceFile {
  return { path, text: normalised(text) };
}

/** Word processors and web pages put no-break spaces where YAML needs plain ones. The length does not change. */
function withPlainSpaces(text: string): string {
  const unusual = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
  if (!unusual.test(text)) return text;
  return text
    .replace(/^(?:[^\S\n]|-(?=\s))+/gm, (margin) => margin.replace(unusual, " "))
    .replace(/^([^:\n]*:)([^\S\n]+)/gm, (_, key: string, gap: string) => key + gap.replace(unusual, " "));
}

/** The fences around a text copied from a web page become comments. */
function withoutFences(text: string): string {
  return text.startsWith("```") ? text.replace(/^```/gm, "###") : text;
}

/** One fix that makes several edits. */
function fixOf(file: SourceFile, read: Edited, edits: readonly Edit[]): Fix {
  const [start, end] = [edits[0]?.start ?? 0, edits.at(-1)?.end ?? 0];
  const inner = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const { text } = edited(unedited(read.text.slice(start, end)), inner);
  return { file, start: read.back(start), end: read.back(end), text };
}

function withoutTabs(file: SourceFile, read: Edited, reporter: Reporter): Edited {
  const readings = tabReadings(read.text).map((edits) => {
    const spaced = edited(read, edits);
    return {
      edits,
      spaced,
      doubts: findMistakes(spaced.text).mistakes.filter(({ code }) => /indent|lines/.test(code)).length,
    };
  });
  const [best] = readings.toSorted((a, b) => a.doubts - b.doubts);
  if (!best) return read;
  const start = read.text.indexOf("\t", best.edits[0]?.start);
  const lines = best.edits.length;
  const fix = best.doubts === 0 ? fixOf(file, read, best.edits) : undefined;
  reporter.add("tab-indent", { file, start, end: start + 1 }, { lines: lines > 1 ? lines : undefined }, fix);
  return best.spaced;
}

function withMistakesFixed(file: SourceFile, typed: Edited, reporter: Reporter): Edited {
  const read = withoutTabs(file, typed, reporter);
  const placeOf = ({ start, end }: Omit<Place, "file">): Place => ({
    file,
    start: read.back(start),
    end: read.back(end),
  });
  const { mistakes, indents } = findMistakes(read.text);
  for (const mistake of mistakes)
    reporter.add(
      mistake.code,
      placeOf(mistake),
      mistake.fields,
      mistake.safe ? fixOf(file, read, mistake.edits) : undefined,
    );
  for (const { doubtful } of mistakes) if (doubtful) reporter.doubt(placeOf(doubtful));
  return edited(read, [...indents, ...mistakes.flatMap(({ edits }) => edits)]);
}

/** Gives nothing when the file cannot be read at all. */
export function readYaml(file: SourceFile, reporter: Reporter): Data[] | undefined {
  const at = (start: number): Place => ({ file, start, end: start + 1 });
  let read = unedited(withoutFences(withPlainSpaces(file.text)));
  let parsed = parseYaml(read.text);
  if (parsed.errors.length > 0) {
    const lines = read.text.split("\n");
    if (lines.length > LIMITS.values) return overLimit(reporter, "values", at(0));
    const long = lines.find((line) => line.length > 2 * LIMITS.textLength);
    if (long) return overLimit(reporter, "textLength", at(read.text.indexOf(long)));
    read = withMistakesFixed(file, read, reporter);
    parsed = parseYaml(read.text);
  }
  const { documents, errors, excess } = parsed;
  if (excess) return overLimit(reporter, excess.limit, at(read.back(excess.offset)));
  if (errors[0] !== undefined) return reporter.add("bad-yaml", at(read.back(errors[0])));
  const converter = new Converter(file, read, reporter);
  const data = documents.flatMap(({ contents }) => (contents ? converter.document(contents) : []));
  return converter.whole ? data : undefined;
}
