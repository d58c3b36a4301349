// Completion's entry point: the words that can come next in a text. It picks the language and the wording to list them in.
import { isKnown } from "../../../grammar/parser/faults.ts";
import { LANGUAGE_CODES, type LanguageCode } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import { Completer, type NextWord, type Request } from "./completer.ts";
import { Context, type Surroundings, sentenceStart } from "./context.ts";

export type { NextWord, Request, Surroundings };

export interface NextWords {
  /** Where the word that is being typed starts. */
  readonly from: number;
  readonly words: readonly NextWord[];
}

/** Keeps each pack's last context between keystrokes. */
const lastContexts = new WeakMap<Surroundings["words"]["lexicons"], { name: string; context: Context }>();

function contextFor(surroundings: Surroundings, before: string): Context {
  const { words, setting, sort, language, subject, earlier = [] } = surroundings;
  const { self, you, verb, answers, slots } = setting;
  const texts = [answers?.event, slots, earlier].map((each) => [each ?? []].flat().map(({ written }) => written.text));
  const name = JSON.stringify([self, you, verb, sort, language, subject, texts, before]);
  const last = lastContexts.get(words.lexicons);
  const context = last?.name === name ? last.context : new Context(surroundings, before);
  lastContexts.set(words.lexicons, { name, context });
  return context;
}

/** A text goes on in the language that it began in. */
function languagesOf({ words, language }: Surroundings, text: string): LanguageCode[] {
  const whole = text.replace(/\S+$/, "");
  const unknownWords = (code: LanguageCode): number =>
    lex(whole, words.lexicons[code].language).filter((lexeme) => !isKnown(lexeme, words.lexicons[code])).length;
  const codes = [language, ...LANGUAGE_CODES.filter((code) => code !== language)];
  return unknownWords(language) === 0 ? codes : codes.sort((a, b) => unknownWords(a) - unknownWords(b));
}

/** The standard wording comes first, then the pack's phrases. Other wordings carry on a sentence that needs them. */
async function listWords(surroundings: Surroundings, text: string, request: Request): Promise<NextWords> {
  const context = contextFor(surroundings, text.slice(0, sentenceStart(surroundings, text)));
  const codes = languagesOf(surroundings, text);
  const inOtherWordings = (code: LanguageCode): Completer =>
    new Completer(context, code, { loose: true, others: true }, text, request);
  let from: number | undefined;
  for (const anyAgreement of [false, true]) {
    for (const code of codes) {
      const completer = new Completer(context, code, { anyAgreement, loose: true, terse: true }, text, request);
      const { prefix } = completer;
      const standard = await completer.nextWords();
      const hasPhrases = surroundings.words.vocabulary.phrases?.some(({ language }) => language === code);
      const words = hasPhrases && prefix.isRead ? await inOtherWordings(code).withPhrases(standard) : standard;
      from ??= completer.from;
      // Only a first word that is partly typed may yet be of another language.
      const isSettled = prefix.length > 0 ? prefix.isRead : completer.from === text.length;
      if (words.length > 0 || isSettled) return { from: completer.from, words };
    }
  }
  for (const code of codes) {
    const completer = inOtherWordings(code);
    if (completer.prefix.length > 0 && completer.prefix.isRead)
      return { from: completer.from, words: await completer.withPhrases(await completer.nextWords()) };
  }
  return { from: from ?? text.length, words: [] };
}

/** `text` is all that comes before the cursor. */
export async function nextWords(surroundings: Surroundings, text: string, request: Request = {}): Promise<NextWords> {
  const found = await listWords(surroundings, text, request);
  if (found.words.length > 0) return found;
  // A sentence that cannot be read with its words in parentheses goes on as if they were a reminder.
  const start = sentenceStart(surroundings, text);
  const bare = text.slice(0, start) + text.slice(start).replace(/\([^()]*\)/g, ({ length }) => " ".repeat(length));
  if (bare === text) return found;
  const { from, words } = await listWords(surroundings, bare, request);
  // Punctuation goes after the reminder, or it would overwrite it.
  const end = text.lastIndexOf(")") + 1;
  const kept = words.flatMap((word) => (word.from >= end ? word : word.sort === "sign" ? { ...word, from: end } : []));
  return { from, words: kept };
}
