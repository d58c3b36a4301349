// The words that can come next in a text.
import { isKnown } from "../../../grammar/parser/faults.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { Completer, type NextWord, type Wanted } from "./completer.ts";
import { Context, type Surroundings, sentenceStart } from "./context.ts";
import { Fillers } from "./fillers.ts";
import { Search } from "./search.ts";
import { Stock } from "./stock.ts";

export type { NextWord, Surroundings, Wanted };

export interface NextWords {
  /** Where the word that is being typed starts. */
  readonly from: number;
  readonly words: readonly NextWord[];
}

interface Session {
  readonly name: string;
  readonly context: Context;
  readonly searches: Map<string, Search>;
}

/** What was found out about the sentence last written with a pack's words serves again at its next letter. */
const sessions = new WeakMap<Surroundings["words"]["lexicons"], Session>();

function sessionFor(surroundings: Surroundings, before: string): Session {
  const { words, setting, sort, language, subject, earlier = [] } = surroundings;
  const slots = setting.slots?.map(({ written }) => written.text);
  const name = JSON.stringify([
    setting.self,
    setting.you,
    setting.verb,
    slots,
    sort,
    language,
    subject,
    earlier.map(({ written }) => written.text),
    before,
  ]);
  const known = sessions.get(words.lexicons);
  const session =
    known?.name === name ? known : { name, context: new Context(surroundings, before), searches: new Map() };
  sessions.set(words.lexicons, session);
  return session;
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
  const { context, searches } = sessionFor(surroundings, text.slice(0, sentenceStart(surroundings, text)));
  let from: number | undefined;
  for (const slips of [false, true]) {
    for (const code of languagesOf(surroundings, text)) {
      const search =
        searches.get(`${code} ${slips}`) ??
        new Search(context, Fillers.of(Stock.of(surroundings.words.lexicons[code])), slips);
      searches.set(`${code} ${slips}`, search);
      const completer = new Completer(context, search, text);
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
