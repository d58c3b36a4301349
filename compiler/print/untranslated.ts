// Warns of cards that would print with words that have no translation.

import { quotedList } from "../diagnostics/diagnostic.ts";
import { type Scalar, wordOf } from "../load/data.ts";
import type { Named } from "../load/definitions.ts";
import { NOTATIONS } from "../load/notation.ts";
import { Translator } from "../load/translations.ts";
import type { PrintContext } from "./context.ts";
import type { Design } from "./design.ts";
import { nodesOfCard } from "./glossary.ts";

const MOST_WORDS = 5;

/** The words with no translation, keyed as nodes name them: "kind spell", "verb 0 draw". */
function gapsOf({ pack: { definitions }, language, reporter }: PrintContext): Map<string, string> {
  const { glossary, kinds, properties, values, zones, verbs, terms, keywords } = definitions;
  const translator = new Translator({ definitions, reporter }, glossary);
  const gaps = new Map<string, string>();
  const add = (fields: readonly string[], { id, written }: Named, entry: unknown): void => {
    if (written && written.origin.language !== language && !entry)
      for (const field of fields) gaps.set(`${field} ${id}`, wordOf(written));
  };
  for (const [field, table] of Object.entries({ kind: kinds, value: values, zone: zones }))
    for (const named of table.values()) add([field], named, glossary.entry(named.id, language));
  for (const property of properties.values()) {
    const term = typeof property.derived === "object" ? property.derived : undefined;
    const entry = term && translator.entriesFor(term.wording, term.slots)[language];
    add(["property", "flag"], property, entry ?? glossary.entry(property.id, language));
  }
  for (const [field, table] of Object.entries({ term: terms, keyword: keywords }))
    for (const word of table.values()) add([field], word, translator.entriesFor(word.wording, word.slots)[language]);
  for (const verb of verbs.values())
    for (const [index, wording] of verb.wordings.entries())
      add(
        [`verb ${index}`],
        { id: verb.id, written: wording.written },
        translator.entriesFor(wording, verb.slots)[language],
      );
  return gaps;
}

export function reportUntranslated(printContext: PrintContext, designs: readonly Design[]): void {
  const { pack, language, reporter } = printContext;
  const gaps = gapsOf(printContext);
  const lacks = (written: Scalar): boolean =>
    written.origin.language !== language && !pack.definitions.glossary.entry(wordOf(written), language);
  for (const { card, name, sides } of designs) {
    const texts = [card, ...card.faces]
      .flatMap(({ values }) => [...values.values()])
      .flatMap(
        (
          given, // A code such as "B12" is in no language.
        ) => (given.sort === "text" && /\p{Ll}/u.test(given.written.text) ? given.written : []),
      );
    const parts = sides.flatMap((side) => [side.corner, side.badges, side.ribbon, side.patterns, side.body].flat());
    const uses =
      gaps.size === 0
        ? []
        : [
            `kind ${card.kind}`,
            ...parts.flatMap((part) =>
              "lines" in part
                ? part.heading
                  ? `property ${part.key}`
                  : []
                : [`property ${part.key}`, ...[part.value].flat().map((value) => `value ${value}`)],
            ),
            ...nodesOfCard(pack, card).flatMap((node) =>
              node.type === "action"
                ? `verb ${node.wording} ${node.verb}`
                : Object.entries(node).map(([field, id]) => `${field} ${id}`),
            ),
          ];
    const words = new Set([
      ...[card.written, card.note ?? [], texts].flat().filter(lacks).map(wordOf),
      ...uses.flatMap((use) => gaps.get(use) ?? []),
    ]);
    if (words.size > 0)
      reporter.add("print-untranslated", card.written, {
        card: name,
        key: language,
        language: NOTATIONS[language].name,
        words: quotedList([...words].slice(0, MOST_WORDS), "and"),
      });
  }
}
