// Which rows of the grammar a corpus holds in place: those without which one of its sentences reads otherwise.
import { LANGUAGES } from "../../../grammar/languages.ts";
import { withNames } from "../../../grammar/lexicon/lexicon.ts";
import { meaningOf, type Sentence } from "./reading.ts";

/** A row that so many sentences can do without is taken to be needed by none. */
const TRIES = 40;

/** Each row that can be read, with the first sentence that needs it. */
export function witnessesOf(pack, sentences: readonly Sentence[]) {
  const rows = Object.values(LANGUAGES).flatMap(({ code, phrases }) =>
    Object.entries(phrases).flatMap(([category, rows]) =>
      rows.filter(({ only }) => only !== "print").map((row) => ({ code, category, row })),
    ),
  );
  const tests = new Map(rows.map(({ row }) => [row, row.requires]));
  const users = new Map(rows.map(({ row }) => [row, new Set<Sentence>()]));
  let [current, removed] = [undefined, undefined];
  for (const [row, test] of tests)
    row.requires = (...given) => {
      if (row === removed || test?.(...given) === false) return false;
      if (current) users.get(row).add(current);
      return true;
    };
  // A lexicon remembers what it has read, so each reading takes a new one.
  const readAnew = (sentence) => meaningOf({ ...pack, ...withNames(pack.lexicons, pack.vocabulary, []) }, sentence);
  try {
    const meanings = new Map();
    for (current of sentences) meanings.set(current, readAnew(current));
    current = undefined;
    return rows.map(({ code, category, row }) => {
      removed = row;
      const witness = [...users.get(row)]
        .filter(({ language }) => language === code)
        .slice(0, TRIES)
        .find((sentence) => readAnew(sentence) !== meanings.get(sentence));
      return { row: `${code} ${category}: ${row.template}`, witness };
    });
  } finally {
    for (const [row, test] of tests) row.requires = test;
  }
}
