// A property's type, written in another language.
import type { LanguageCode } from "../../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../../check/index.ts";
import { Reporter } from "../../../diagnostics/diagnostic.ts";
import type { Scalar } from "../../../load/data.ts";
import { type DeclaredType, readType } from "../../../load/property-types.ts";
import type { Names } from "./names.ts";

const WORDS = {
  en: { number: "number", flag: "flag", effect: "effect", event: "event", condition: "condition", text: "text" },
  fr: {
    number: "nombre",
    flag: "indicateur",
    effect: "effet",
    event: "événement",
    condition: "condition",
    text: "texte",
  },
};

function numberType({ bounds: { min, max } = {} }: DeclaredType, to: LanguageCode): string {
  if (min === undefined) return `${WORDS[to].number} ${{ en: "up to", fr: "jusqu'à" }[to]} ${max}`;
  if (max === undefined) return `${WORDS[to].number} ${{ en: "from", fr: "à partir de" }[to]} ${min}`;
  return { en: `number from ${min} to ${max}`, fr: `nombre de ${min} à ${max}` }[to];
}

function bareType(declared: DeclaredType, pack: CheckedPack, names: Names, to: LanguageCode): string {
  const { type, bounds } = declared;
  if ("values" in type) {
    const lead = to === "en" ? type.sort : type.sort === "one of" ? "un parmi" : "plusieurs parmi";
    return `${lead} ${type.values.map((value) => names.id(value)).join(", ")}`;
  }
  if (!("kind" in type))
    return (bounds?.min ?? bounds?.max) === undefined ? WORDS[to][type.sort] : numberType(declared, to);
  const kind = names.spoken("kinds", type.kind);
  const startsWithVowel = /^[aeiouàâéèêîô]/i.test(kind);
  if (type.sort === "description") return `description ${to === "en" ? "of " : startsWithVowel ? "d'" : "de "}${kind}`;
  const isFeminine = pack.vocabulary.kinds.get(type.kind)?.noun.fr.feminine;
  return `${{ en: startsWithVowel ? "an" : "a", fr: isFeminine ? "une" : "un" }[to]} ${kind}`;
}

export function typeText(written: Scalar, pack: CheckedPack, names: Names, to: LanguageCode): string | undefined {
  const declared = readType({ definitions: pack.definitions, reporter: new Reporter() }, written);
  const required = declared?.required ? { en: ", required", fr: ", obligatoire" }[to] : "";
  return declared && bareType(declared, pack, names, to) + required;
}
