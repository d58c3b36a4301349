// The texts of a checked pack: how they were read, and how they print.

import { parsePassage } from "../../compiler/check/parse.ts";
import { checkPassage } from "../../compiler/check/text.ts";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { wordDiagnostic } from "../../compiler/diagnostics/render.ts";
import { fingerprint } from "../../grammar/nodes.ts";
import { printText } from "../../grammar/printer/text.ts";

/** Reads and checks texts as a passage of a pack would. It gives the first error, if there is one. */
export function readPassage(pack, setting, texts, language, subjectKind?) {
  const reporter = new Reporter();
  const origin = { pack: pack.definitions.id, language };
  const proses = texts.map(({ sort, text }) => ({
    sort,
    written: { type: "scalar", text, origin, file: { path: "text", text }, start: 0, end: text.length },
  }));
  const parsed = parsePassage({ setting, texts: proses }, pack, reporter);
  const checked = checkPassage(parsed, pack.definitions, reporter, subjectKind);
  const error = reporter.diagnostics
    .map((each) => wordDiagnostic(each, "en"))
    .find((each) => each.severity === "error");
  return { checked, error };
}

/** Prints checked texts in a language and reads them back. The law holds when `before` and `after` are equal. */
export function roundTrip(pack, setting, checked, language) {
  const texts = checked.map(({ sort, block }) => ({ sort, text: printText(block, sort, pack.lexicons[language]) }));
  const again = readPassage(pack, setting, texts, language, checked[0]?.subject?.kind);
  const readingOf = (all) => all.map(({ block }) => fingerprint(block)).join("\n");
  return {
    printed: texts.map(({ text }) => text).join("\n"),
    before: readingOf(checked),
    after: again.error ? again.error.message : readingOf(again.checked),
  };
}
