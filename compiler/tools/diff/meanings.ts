// For `diff`: the meaning of each text beside its free words, to catch one of them changing without the other.
import { linesToText } from "../../../grammar/printer/text.ts";
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import type { Prose } from "../../load/definitions.ts";
import { piecesOf } from "../../load/patches/joined.ts";
import { NOTATIONS } from "../../load/value-words.ts";
import { labelled } from "../../print/text/plain-text.ts";
import { standardLines } from "../../print/text/prose.ts";

export interface Meaning {
  /** In the standard wording. */
  readonly means: string;
  /** Its free words, by language. */
  readonly words: Partial<InEach<string>>;
}

export function meaningsOf(pack: CheckedPack, texts: readonly Prose[], language: LanguageCode): Meaning[] {
  return texts.flatMap((prose) =>
    piecesOf(prose.written).map(({ printed, translations = [] }, index) => ({
      means: linesToText(standardLines(pack, { ...checked(pack, prose), reminders: [] }, language, {}, index)),
      words: Object.fromEntries(
        (printed ? [printed, ...translations] : []).map(({ origin, text }) => [origin.language, text.trim()]),
      ),
    })),
  );
}

export const isFree = ({ words }: Meaning): boolean => Object.keys(words).length > 0;

/** Which side of a text has changed without the other: its meaning, or its free words in some language. */
export function changedAlone(before: readonly Meaning[], after: readonly Meaning[]): "words" | "meaning" | undefined {
  const [olds, news] = [before.filter(isFree), after.filter(isFree)];
  const sides = news.map(({ means, words }, index) => {
    const old =
      olds.length === news.length
        ? olds[index]
        : olds.find(
            (each) =>
              each.means === means || Object.values(each.words).some((text) => Object.values(words).includes(text)),
          );
    const same = Object.entries(old?.words ?? {}).flatMap(([code, text]) =>
      code in words ? text === words[code as LanguageCode] : [],
    );
    if (old?.means === means) return same.includes(false) ? "words" : undefined;
    return same.includes(true) ? "meaning" : undefined;
  });
  return sides.find((side) => side === "meaning") ?? sides.find(Boolean);
}

const MEANS = { en: "Means", fr: "Signifie" };

/** The lines that a card does not print in this language: its meaning, and its free words in other languages. */
export function unprintedLines(meanings: readonly Meaning[], language: LanguageCode, showsAll: boolean): string[] {
  return meanings.flatMap((meaning) => [
    ...(meaning.words[language] || showsAll ? [labelled(MEANS[language], meaning.means, language)] : []),
    ...Object.entries(meaning.words).flatMap(([code, text]) => {
      const name = NOTATIONS[code as LanguageCode].name;
      return code === language ? [] : labelled({ en: `In ${name.en}`, fr: `En ${name.fr}` }[language], text, language);
    }),
  ]);
}
