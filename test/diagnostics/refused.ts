// Checks one text against the starter, and gives what is said of it.
import { expect } from "vitest";
import { isError, Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { substitutionsOf } from "../../compiler/service/fixes.ts";
import { recheckPassage } from "../../compiler/service/recheck.ts";
import { compileMod, packOf } from "../support/packs.ts";

const pack = packOf(await compileMod({ verbs: { "sting <unit>": "Deal 1 damage to that unit." } }));

export function faultsOf(
  text,
  sort = "effect",
  language = "en",
  reporter = new Reporter(),
  game = pack,
  kind = "creature",
) {
  const origin = { pack: game.definitions.id, language };
  const file = { path: `text ${reporter.errors}`, text };
  const written = { type: "scalar", text, origin, file, start: 0, end: text.length };
  const setting = { self: { kind, exact: true }, you: true };
  recheckPassage(game, { setting, texts: [{ sort, written }] }, game, reporter);
  return reporter.diagnostics.filter((each) => each.place.file === file && isError(each));
}

export const applied = (text, edits) =>
  edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((whole, edit) => whole.slice(0, edit.start) + edit.text + whole.slice(edit.end), text);

export function said(text, sort?, language = "en") {
  const [diagnostic, ...others] = faultsOf(text, sort, language);
  expect(others).toEqual([]);
  const worded = wordDiagnostic(diagnostic, language);
  return {
    ...worded,
    at: text.slice(diagnostic.place.start, diagnostic.place.end),
    all: [worded.message, worded.hint, ...worded.notes].join("\n"),
    rewritten: substitutionsOf(diagnostic).map((fix) => applied(text, [fix])),
  };
}
