// The words that can come next in a text.
import { isKnown } from "../../../grammar/parser/faults.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { Completer, type NextWord, type Wanted } from "./completer.ts";
import { Context, type Surroundings } from "./context.ts";

export type { NextWord, Surroundings, Wanted };

export interface NextWords {
  /** Where the word that is being typed starts. */
  readonly from: number;
  readonly words: readonly NextWord[];
}

/** A text goes on in the language that it began in. */
function languagesOf({ words, language }: Surroundings, text: string): LanguageCode[] {
  const whole = text.replace(/\S+$/, "");
  const strangers = (code: LanguageCode): number =>
    whole === ""
      ? 0
      : lex(whole, words.lexicons[code].language).filter((lexeme) => !isKnown(lexeme, words.lexicons[code])).length;
  const codes = [language, ...LANGUAGE_CODES.filter((code) => code !== language)];
  return strangers(language) === 0 ? codes : codes.sort((a, b) => strangers(a) - strangers(b));
}

/** `text` is all that comes before the cursor. It yields often, so that a shell can do other work or give it up. */
export function* searchWords(
  surroundings: Surroundings,
  text: string,
  wanted: Wanted = () => true,
): Generator<void, NextWords> {
  const context = new Context(surroundings, text);
  let from: number | undefined;
  for (const slips of [false, true]) {
    for (const code of languagesOf(surroundings, text)) {
      const completer = new Completer(context, code, slips);
      const words = yield* completer.words(wanted);
      from ??= completer.from;
      // Only a first word that is partly typed may yet be of another language.
      const isFirstWord = completer.from === context.start;
      if (words.length > 0 || completer.isRead || (isFirstWord && completer.from === text.length))
        return { from: completer.from, words };
    }
  }
  return { from: from ?? text.length, words: [] };
}

export function nextWords(surroundings: Surroundings, text: string, wanted?: Wanted): NextWords {
  const search = searchWords(surroundings, text, wanted);
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
