// The fields of a form as the keys and values of a file, spelt in that file's language.
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { cardSchema } from "../../load/card-schema.ts";
import type { Definitions } from "../../load/definitions.ts";
import { spellingsOf } from "../../load/loading.ts";
import { NOTATIONS } from "../../load/notation.ts";
import { knownSpelling, type Schema } from "../../load/schema.ts";
import { spellingIn } from "../../service/keys.ts";
import { itemsIn, pathOf } from "../fields.ts";
import type { Values } from "../protocol.ts";
import type { Setting } from "./yaml-edits.ts";

function valueIn(
  definitions: Definitions,
  key: string,
  schema: Schema,
  text: string,
  language: LanguageCode,
): Setting["value"] {
  if (text === "") return undefined;
  if (key === "kind")
    return spellingIn({ spellings: [[text, spellingsOf(definitions, text)]] }, text, language, definitions);
  if (schema.type === "boolean") return NOTATIONS[language].answers[NOTATIONS.en.answers.indexOf(text)] ?? text;
  const choices = schema.items ?? schema;
  const items = choices.enum
    ? text.split(/\s*,\s*/).map((each) => spellingIn(choices, each, language, definitions))
    : schema.items
      ? itemsIn(text)
      : [text];
  return items.length === 1 ? items[0] : items;
}

/** An empty value takes its key away. */
export function settingsOf(definitions: Definitions, kind: string, values: Values, language: LanguageCode): Setting[] {
  const inside = (schema: Schema, entries: readonly (readonly [path: string[], text: string])[]): Setting[] =>
    [...new Set(entries.map(([[key = ""]]) => key))].map((key) => {
      const own = entries.filter(([path]) => path[0] === key).map(([path, text]) => [path.slice(1), text] as const);
      const inner = schema.properties?.[key] ?? {};
      const [[rest = [], text = ""] = []] = own;
      return {
        key: spellingIn(schema, key, language, definitions),
        is: (written) => (knownSpelling(schema, written) ?? written) === key,
        value: rest.length > 0 ? { settings: inside(inner, own) } : valueIn(definitions, key, inner, text, language),
      };
    });
  return inside(
    cardSchema(definitions, kind),
    Object.entries(values).map(([field, text]) => [pathOf(field), text]),
  );
}
