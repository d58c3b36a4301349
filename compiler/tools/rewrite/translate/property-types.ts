// For `translate`: writes a property's type, such as "number from 0 to 9", in the new language.

import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { Reporter } from "../../../diagnostics/diagnostic.ts";
import type { Scalar } from "../../../load/data.ts";
import { lookUp } from "../../../load/loading.ts";
import { type DeclaredType, readType } from "../../../load/property-types.ts";
import { NOTATIONS, type Notation, withArticle, withOf } from "../../../load/value-words.ts";
import { kindNoun } from "../../../print/text/card-text.ts";
import type { Names } from "./names.ts";

function numberType({ bounds: { min, max } = {} }: DeclaredType, { types, between, to, from, upTo }: Notation): string {
  if (min === undefined) return `${types.number} ${upTo} ${max}`;
  return max === undefined ? `${types.number} ${from} ${min}` : `${types.number} ${between} ${min} ${to} ${max}`;
}

function bareType(declared: DeclaredType, pack: CheckedPack, names: Names, to: LanguageCode): string {
  const { type, bounds, answers } = declared;
  const notation = NOTATIONS[to];
  if (answers)
    return `${notation.types.response} ${names.id(lookUp(pack.definitions, "properties", answers) ?? answers.text)}`;
  if ("values" in type) return `${notation[type.sort][0]} ${type.values.map((value) => names.id(value)).join(", ")}`;
  if (!("kind" in type))
    return (bounds?.min ?? bounds?.max) === undefined ? notation.types[type.sort] : numberType(declared, notation);
  const kind = names.spelling("kinds", type.kind);
  return type.sort === "description"
    ? `${notation.types.description} ${withOf(kind, to)}`
    : withArticle(kind, kindNoun(pack, type.kind, to).feminine, to);
}

export function typeText(written: Scalar, pack: CheckedPack, names: Names, to: LanguageCode): string | undefined {
  const declared = readType({ definitions: pack.definitions, reporter: new Reporter() }, written);
  const required = declared?.required ? `, ${NOTATIONS[to].types.required}` : "";
  return declared && bareType(declared, pack, names, to) + required;
}
