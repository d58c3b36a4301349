// The words that can come next in a text.
import { isKnown } from "../../../grammar/parser/faults.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { Completer, type NextWord, type Request, type Searches } from "./completer.ts";
import { Context, type Surroundings, sentenceStart } from "./context.ts";
import { Fillers } from "./fillers.ts";
import { Search } from "./search.ts";
import { Stock } from "./stock.ts";

export type { NextWord, Request, Surroundings };

export interface NextWords {
  /** Where the word that is being typed starts. */
  readonly from: number;
  readonly words: readonly NextWord[];
}

interface Session {
  readonly name: string;
  readonly context: Context;
  readonly searches: Map<string, Searches>;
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

function searchesFor({ context, searches }: Session, code: LanguageCode, slips: boolean): Searches {
  const fillers = Fillers.of(Stock.of(context.surroundings.words.lexicons[code]));
  const found = searches.get(`${code} ${slips}`) ?? {
    exact: new Search(context, fillers, { slips }),
    loose: new Search(context, fillers, { slips, loose: true, terse: true }),
  };
  searches.set(`${code} ${slips}`, found);
  return found;
}

function* searchWords(surroundings: Surroundings, text: string, request: Request): Generator<void, NextWords> {
  const session = sessionFor(surroundings, text.slice(0, sentenceStart(surroundings, text)));
  let from: number | undefined;
  for (const slips of [false, true]) {
    for (const code of languagesOf(surroundings, text)) {
      const completer = new Completer(session.context, searchesFor(session, code, slips), text);
      const words = yield* completer.words(request);
      const { prefix } = completer;
      from ??= completer.from;
      // Only a first word that is partly typed may yet be of another language.
      const isSettled = prefix.length > 0 ? prefix.isRead : completer.from === text.length;
      if (words.length > 0 || isSettled) return { from: completer.from, words };
    }
  }
  return { from: from ?? text.length, words: [] };
}

/** A search gives way to other work this often. */
const SLICE_MS = 10;

/** A shell does other work in it, or throws to give the search up. */
export type Pause = () => Promise<void>;

/** `text` is all that comes before the cursor. */
export async function nextWords(
  surroundings: Surroundings,
  text: string,
  { pause, ...request }: Request & { readonly pause?: Pause } = {},
): Promise<NextWords> {
  const search = searchWords(surroundings, text, request);
  for (let since = Date.now(); ; ) {
    const step = search.next();
    if (step.done) return step.value;
    if (!pause || Date.now() - since < SLICE_MS) continue;
    await pause();
    since = Date.now();
  }
}
