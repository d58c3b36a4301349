// The words that can come next in a text.
import { isKnown } from "../../../grammar/parser/faults.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { CandidateWords } from "./candidate-words.ts";
import { Completer, type NextWord, type Request, type Searches } from "./completer.ts";
import { Context, type Surroundings, sentenceStart } from "./context.ts";
import { EndingSearch } from "./ending-search.ts";
import { Placeholders } from "./placeholders.ts";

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
    setting.answers?.event.written.text,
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
  const unknownWords = (code: LanguageCode): number =>
    whole === ""
      ? 0
      : lex(whole, words.lexicons[code].language).filter((lexeme) => !isKnown(lexeme, words.lexicons[code])).length;
  const codes = [language, ...LANGUAGE_CODES.filter((code) => code !== language)];
  return unknownWords(language) === 0 ? codes : codes.sort((a, b) => unknownWords(a) - unknownWords(b));
}

function searchesFor({ context, searches }: Session, code: LanguageCode, slips: boolean): Searches {
  const placeholders = Placeholders.of(CandidateWords.of(context.surroundings.words.lexicons[code]));
  const found = searches.get(`${code} ${slips}`) ?? {
    exact: new EndingSearch(context, placeholders, { slips }),
    loose: new EndingSearch(context, placeholders, { slips, loose: true, terse: true }),
  };
  searches.set(`${code} ${slips}`, found);
  return found;
}

function otherSearchesFor({ context, searches }: Session, code: LanguageCode): Searches {
  const placeholders = Placeholders.of(CandidateWords.of(context.surroundings.words.lexicons[code].extended));
  const search = searches.get(code)?.exact ?? new EndingSearch(context, placeholders, { loose: true, others: true });
  searches.set(code, { exact: search, loose: search });
  return { exact: search, loose: search };
}

function withMore(words: readonly NextWord[], more: readonly NextWord[]): NextWord[] {
  const labels = new Set(words.map(({ label }) => label));
  return [...words, ...more.filter(({ label }) => !labels.has(label) && labels.add(label))];
}

/** The standard wording comes first, then the pack's phrases. Other wordings carry on a sentence that needs them. */
function* searchWords(surroundings: Surroundings, text: string, request: Request): Generator<void, NextWords> {
  const session = sessionFor(surroundings, text.slice(0, sentenceStart(surroundings, text)));
  const codes = languagesOf(surroundings, text);
  const inOthers = (code: LanguageCode): Completer =>
    new Completer(session.context, otherSearchesFor(session, code), text);
  const hasPhrases = (code: LanguageCode): boolean =>
    surroundings.words.vocabulary.phrases?.some(({ language }) => language === code) === true;
  let from: number | undefined;
  for (const slips of [false, true]) {
    for (const code of codes) {
      const completer = new Completer(session.context, searchesFor(session, code, slips), text);
      const { prefix } = completer;
      const standard = yield* completer.words(request);
      const offers = hasPhrases(code) && (prefix.length === 0 || prefix.isRead);
      const words = offers ? withMore(standard, yield* inOthers(code).phrases(request)) : standard;
      from ??= completer.from;
      // Only a first word that is partly typed may yet be of another language.
      const isSettled = prefix.length > 0 ? prefix.isRead : completer.from === text.length;
      if (words.length > 0 || isSettled) return { from: completer.from, words };
    }
  }
  for (const code of codes) {
    const completer = inOthers(code);
    if (completer.prefix.length === 0 || !completer.prefix.isRead) continue;
    return {
      from: completer.from,
      words: withMore(yield* completer.words(request), yield* completer.phrases(request)),
    };
  }
  return { from: from ?? text.length, words: [] };
}

/** A sentence that cannot be read with its text in parentheses goes on as if that were a reminder. */
function* searchPastReminders(surroundings: Surroundings, text: string, request: Request): Generator<void, NextWords> {
  const found = yield* searchWords(surroundings, text, request);
  const start = sentenceStart(surroundings, text);
  const bare = text.slice(0, start) + text.slice(start).replace(/\([^()]*\)/g, ({ length }) => " ".repeat(length));
  if (found.words.length > 0 || bare === text) return found;
  const { from, words } = yield* searchWords(surroundings, bare, request);
  // A sign would join the word before the reminder, and so replace it.
  const end = text.lastIndexOf(")") + 1;
  const isSign = ({ sort }: NextWord): boolean => sort === "sign";
  return {
    from,
    words: words.flatMap((word) => (word.from >= end ? word : isSign(word) ? { ...word, from: end } : [])),
  };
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
  const search = searchPastReminders(surroundings, text, request);
  for (let since = Date.now(); ; ) {
    const step = search.next();
    if (step.done) return step.value;
    if (!pause || Date.now() - since < SLICE_MS) continue;
    await pause();
    since = Date.now();
  }
}
