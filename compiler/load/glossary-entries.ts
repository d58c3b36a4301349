// Collects every layer's glossary entries, from its `words` and from the translated columns of its spreadsheets.
import type { Reporter } from "../diagnostics/diagnostic.ts";
import { type Entry, entriesOf, field, scalar } from "./data.ts";
import { nounOf } from "./glossary.ts";
import type { Layer } from "./layers.ts";

const keyOf = ({ key, name }: Entry): string => `${key.origin.language}=${name.replaceAll("’", "'")}`;

/** Whether an entry already says what a cell does, as a note or as a name. */
function says({ value }: Entry, text: string | undefined): boolean {
  const word = scalar(value, "word");
  return word !== undefined && [word.text.trim(), nounOf(word).singular].includes(text ?? "");
}

/** An entry is preferred to a cell that agrees with it, since only an entry can give a gender or a plural. */
export function glossaryEntries(layers: readonly Layer[], reporter: Reporter): Entry[] {
  const entries: Entry[] = [];
  const latest = new Map<string, Entry>();
  for (const { id, documents, sees } of layers) {
    const own = documents.flatMap((document) => entriesOf(field(document, "words")));
    for (const entry of own.toSorted((a, b) => Number(!!a.key.file.sheet) - Number(!!b.key.file.sheet))) {
      const cell = entry.key.file.sheet && scalar(entry.value, "word");
      const other = cell && latest.get(keyOf(entry));
      const isAgreed = other && sees.has(other.key.origin.pack) && says(other, cell.text);
      if (isAgreed) continue;
      if (cell && other?.key.origin.pack === id)
        reporter.add("translated-twice", cell, { name: entry.name, other: other.value });
      entries.push(entry);
      latest.set(keyOf(entry), entry);
    }
  }
  return entries;
}
