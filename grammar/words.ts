// Text to tokens: one token a word, with elisions and contractions undone.
import { createToken, createTokenInstance, type IToken, Lexer } from "chevrotain";
import type { Language } from "./language.ts";

const LETTER = /[\p{L}\p{N}\p{M}]/u;
const WORD = /[\p{L}\p{N}\p{M}_]+(?:[-‐‑'’ʼ][\p{L}\p{N}\p{M}_]+)*(?:(?<=[sS])['’ʼ](?!\p{L}))?/uy;
const QUOTED = /"[^"\n]*"|“[^”\n]*”|«[^»\n]*»/y;
const SIGN = /./suy;

function sticky(pattern: RegExp): { exec: (text: string, offset: number) => RegExpExecArray | null } {
  return {
    exec: (text, offset) => {
      pattern.lastIndex = offset;
      return pattern.exec(text);
    },
  };
}

export const Token = createToken({ name: "Token", pattern: Lexer.NA });
const Space = createToken({ name: "Space", pattern: sticky(/[\s\u200b]+/y), group: Lexer.SKIPPED, line_breaks: false });
export const Word = createToken({ name: "Word", pattern: sticky(WORD), categories: Token, line_breaks: false });
export const Quoted = createToken({ name: "Quoted", pattern: sticky(QUOTED), categories: Token, line_breaks: false });
export const Sign = createToken({ name: "Sign", pattern: sticky(SIGN), categories: Token, line_breaks: false });

export const TOKEN_TYPES = [Token, Space, Word, Quoted, Sign];

const lexer = new Lexer(TOKEN_TYPES, { positionTracking: "onlyOffset", safeMode: true });

const SIGNS = new Map([
  ["−", "-"],
  ["–", "-"],
  ["‑", "-"],
  ["×", "*"],
  ["÷", "/"],
  ["!", "."],
  ["’", "'"],
]);

export interface Lexeme {
  /** The word as the lexicon spells it: lower case, composed, and whole. */
  readonly key: string;
  readonly typed: string;
  readonly start: number;
  readonly end: number;
  readonly token: IToken;
}

const ASCII = /^[ -~]*$/;

export function keyOf(text: string): string {
  if (ASCII.test(text)) return text.toLowerCase();
  return text.normalize("NFC").toLowerCase().replace(/[’ʼ]/g, "'").replace(/[‐‑]/g, "-");
}

export function withoutAccents(key: string): string {
  if (ASCII.test(key)) return key;
  return key.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}

const expansions = new WeakMap<Language, Map<string, ReturnType<Language["expand"]>>>();

function partsOf(word: string, language: Language): ReturnType<Language["expand"]> {
  const known = expansions.get(language) ?? new Map<string, ReturnType<Language["expand"]>>();
  if (known.size === 0) expansions.set(language, known);
  const parts = known.get(word) ?? language.expand(keyOf(word));
  if (known.size < 20_000) known.set(word, parts);
  return parts;
}

export function lex(text: string, language: Language, offset = 0): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (const { image, startOffset, tokenType } of lexer.tokenize(text).tokens) {
    const add = (key: string, from: number, to: number): void => {
      const [start, end] = [offset + startOffset + from, offset + startOffset + to];
      const typed = image.slice(from, to);
      lexemes.push({ key, typed, start, end, token: createTokenInstance(tokenType, typed, start, end, 0, 0, 0, 0) });
    };
    if (tokenType !== Word) {
      add(SIGNS.get(image) ?? image, 0, image.length);
      continue;
    }
    const parts = partsOf(image, language);
    let from = 0;
    for (const [index, [key, length]] of parts.entries()) {
      // The halves of a contraction share its whole span.
      const to = length === 0 || index === parts.length - 1 ? image.length : from + length;
      add(key, from, to);
      if (length > 0) from = to;
    }
  }
  return lexemes;
}

const keyCache = new WeakMap<Language, Map<string, readonly string[]>>();

/** The keys of a phrase of the lexicon. */
export function keysOf(phrase: string, language: Language): readonly string[] {
  const cache = keyCache.get(language) ?? new Map<string, readonly string[]>();
  keyCache.set(language, cache);
  const known = cache.get(phrase);
  if (known) return known;
  // These are the halves that `expand` itself splits off, as a template spells them.
  const keys = /^('s|-\p{L}+)$/u.test(phrase)
    ? [phrase]
    : /^[a-z]+( [a-z]+)*$/i.test(phrase)
      ? phrase.split(" ").flatMap((word) => partsOf(word, language).map(([key]) => key))
      : lex(phrase.replace(/'$/, "'x"), language).map(({ key }) => key);
  const whole = phrase.endsWith("'") && keys.at(-1) === "x" ? keys.slice(0, -1) : keys;
  if (cache.size < 20_000) cache.set(phrase, whole);
  return whole;
}

export function isWord(key: string): boolean {
  return LETTER.test(key);
}
