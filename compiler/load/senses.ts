// Loads the senses that a verb or a term declares.
import { SENSES } from "../../grammar/core.ts";
import { nearWords } from "../../grammar/parser/faults.ts";
import type { LanguageCode } from "../../grammar/vocabulary.ts";
import { type Data, field, folded, scalarsOf, wordOf } from "./data.ts";
import type { GivenSense } from "./definitions.ts";
import { type Loading, reportUnknown } from "./loading.ts";

const NONE: [string, string] = ["none", "aucun"];

/** A sense that is named in either language, as one of them names it. */
export function senseName(name: string, language: LanguageCode): string | undefined {
  const [en, fr] = [...Object.entries(SENSES), NONE].find((names) => names.map(folded).includes(folded(name))) ?? [];
  return { en, fr }[language];
}

function senseNamed(name: string): string | undefined {
  return Object.entries(SENSES).find((names) => names.map(folded).includes(folded(name)))?.[0];
}

export function sensesOf({ reporter }: Loading, definition: Data): GivenSense[] | undefined {
  const given = field(definition, "sense");
  return (
    given &&
    scalarsOf(given).flatMap((written) => {
      const name = wordOf(written);
      const sense = senseNamed(name);
      if (sense) return { sense, written };
      if (NONE.includes(folded(name))) return [];
      const known = written.origin.language === "en" ? Object.keys(SENSES) : Object.values(SENSES);
      reportUnknown(reporter, "senses", written, known);
      reporter.doubt(written);
      // Checking goes on with the sense that the message suggests, so that the cards that need it are not blamed.
      const near = senseNamed(nearWords(name, known)[0] ?? "");
      return near ? { sense: near, written } : [];
    })
  );
}
