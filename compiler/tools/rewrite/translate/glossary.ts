// Turns a pack's glossaries round for `translate`: translations become the keys, and the old keys become translations.

import { stringify } from "yaml";
import { LANGUAGES } from "../../../../grammar/languages.ts";
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import { type Data, type Entry, entriesOf, type Scalar, wordOf } from "../../../load/data.ts";
import { keyNamed } from "../../../load/keys.ts";
import { PACK_SCHEMA } from "../../../load/pack-schema.ts";
import type { OwnWord } from "../../../load/pack-words.ts";
import { knownSpelling, type Schema, spelt } from "../../../load/schema.ts";
import { NOTATIONS, OF, truthOf, truthText } from "../../../load/value-words.ts";
import type { TranslationContext } from "./document.ts";
import type { FileEditor } from "./file-editor.ts";
import { placeKey } from "./names.ts";

const WORD = PACK_SCHEMA.properties?.words?.additionalProperties as Schema;

const COMPLEMENT = new RegExp(String.raw`\s+${OF}.*$`);

/** A word as it was written, in a form that a glossary reads back the same. */
function glossaryForm({ sort, written }: OwnWord): string {
  const { language } = written.origin;
  const text = written.text.trim();
  const losesItsArticle = sort === "name" && LANGUAGES[language].noun(text).singular !== text;
  return losesItsArticle ? `${NOTATIONS[language].articles[0][0]} ${text}` : text;
}

export class GlossaryTranslator {
  private readonly byPlace = new Map<string, OwnWord>();

  constructor(private readonly context: TranslationContext) {
    for (const word of context.names.words)
      for (const entry of Object.values(word.entries)) if (entry) this.byPlace.set(placeKey(entry.key), word);
  }

  private fields(value: Data, editor: FileEditor): void {
    const { to } = this.context;
    for (const field of entriesOf(value)) {
      const known = knownSpelling(WORD, field.name);
      editor.setKey(field, spelt(WORD, known, to));
      const truth =
        WORD.properties?.[known ?? ""]?.type === "boolean" ? truthOf((field.value as Scalar).text) : undefined;
      if (truth !== undefined) editor.set(field.value as Scalar, truthText(truth, to));
    }
  }

  /** Gives an entry its new key, or removes it. Tells whether it was kept. */
  rewrite(entry: Entry, editor: FileEditor): boolean {
    const { names, to } = this.context;
    const { key, value } = entry;
    const word = this.byPlace.get(placeKey(key));
    const isByNoun = word?.sort === "wording" && word.property === entry.name;
    const renamed = word && !isByNoun ? (names.keyOf(word) ?? entry.name) : names.id(entry.name);
    const isSaidByKey = word?.sort === "wording" && !isByNoun && word.written.origin.language !== to;
    const isIdle = value.type === "scalar" && (isSaidByKey || wordOf(value) === renamed) && word !== undefined;
    if (key.origin.language === to && isIdle && editor.remove(entry)) return false;
    editor.setKey(entry, renamed);
    this.fields(value, editor);
    const [first] = entriesOf(value);
    const hasWord = entriesOf(value).some(({ name }) => knownSpelling(WORD, name) === "word");
    if (word && names.keyOf(word) !== undefined && value.type === "mapping" && first && !hasWord)
      editor.addAfter(value, first, keyNamed("word")[to], glossaryForm(word));
    return true;
  }

  /** The YAML lines of the entries to add for the language that the pack was written in. */
  additions(language: LanguageCode): string {
    const { names, to, swapped } = this.context;
    const entries = new Map<string, unknown>();
    const inSheets = new Set(swapped.flatMap(({ keys }) => keys));
    for (const word of names.words.filter(({ key }) => !inSheets.has(key))) {
      const key = names.keyOf(word);
      if (key === undefined || word.written.origin.language !== language || word.entries[language]) continue;
      const forms = word.sort === "wording" ? word.wording.forms : undefined;

      const isByNoun =
        word.sort === "wording" && word.property !== undefined && names.id(word.property) !== word.property;
      if (isByNoun) entries.set(names.id(word.property), glossaryForm(word).replace(COMPLEMENT, ""));
      else if (!entries.has(key))
        entries.set(
          key,
          forms
            ? { [keyNamed("word")[to]]: glossaryForm(word), [keyNamed("forms")[to]]: forms.join(", ") }
            : glossaryForm(word),
        );
    }
    return entries.size === 0 ? "" : stringify(entries, { schema: "failsafe", lineWidth: 0 }).replace(/^(?=.)/gm, "  ");
  }
}
