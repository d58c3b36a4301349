// Prepares words for the other wordings: splits shorthand such as "2PV", and lists what each word may stand for.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { isCapitalised, isWord, keysOf, type Lexeme, Quoted, withoutAccents, wordLexeme } from "../words.ts";
import type { Allowances, Substitute } from "./sentence.ts";

const SIGNS: ReadonlyMap<string, string> = new Map([
  ["->", "→"],
  ["=>", "→"],
  ["⇒", "→"],
  [">=", "≥"],
  ["<=", "≤"],
]);

/** "2PV", "x2", "1d6", "1-3" and "non-boss" are several words each. */
const JOINED = /\d+|-|[^\d-]+/g;

function isKnown(key: string, lexicon: Lexicon): boolean {
  const plain = withoutAccents(key);
  return /^\d+$/.test(key) || lexicon.words.has(plain) || lexicon.substitutions.has(plain);
}

function partsOf(lexeme: Lexeme, lexicon: Lexicon): Lexeme[] {
  const { key, typed, start, end, token } = lexeme;
  if (token.tokenType === Quoted || !isWord(key)) return [{ ...lexeme, key: SIGNS.get(key) ?? key }];
  const plain = withoutAccents(key);
  const isOwn = lexicon.words.has(plain);
  const [only, other] = lexicon.substitutions.get(plain)?.filter(({ written }) => written.length === 1) ?? [];
  // One word for several, such as "EoT", is spelt out, since its parts may belong to different phrases.
  if (!isOwn && only && !other && only.meant.length > 1) return only.meant.map((word) => ({ ...lexeme, key: word }));
  if (isKnown(key, lexicon)) return [lexeme];
  const informal = lexicon.language.expandInformal(key);
  if (informal) return informal.flatMap((word) => partsOf({ ...lexeme, key: word }, lexicon));
  const pieces = Array.from(key.matchAll(JOINED));
  if (pieces.length < 2 || key.length !== end - start) return [lexeme];
  const isCompound = !/\d/.test(key);
  return pieces.flatMap(({ 0: piece, index }) =>
    isCompound && piece === "-"
      ? []
      : {
          key: piece,
          typed: typed.slice(index, index + piece.length),
          start: start + index,
          end: start + index + piece.length,
          token,
        },
  );
}

/** Whether a full stop only ends an abbreviation, as in "Dépl. 2". */
function isAbbreviating([word, stop, next]: readonly (Lexeme | undefined)[], lexicon: Lexicon): boolean {
  if (!word || stop?.typed !== "." || stop.start !== word.end || !next) return false;
  const plain = withoutAccents(word.key);
  // A pack's synonym is an abbreviation if it is the start of the word that it stands for.
  const isShort = lexicon.substitutions
    .get(plain)
    ?.some(
      ({ written, meant: [whole = ""] }) =>
        written[1] === "." || (withoutAccents(whole).startsWith(plain) && whole.length > plain.length + 2),
    );
  const goesOn = [",", ":", ")", "/", "→"].includes(next.key) || (isWord(next.key) && /^\p{Ll}/u.test(next.typed));
  return isShort === true && (goesOn || !isCapitalised(next));
}

export function splitShorthand(typed: readonly Lexeme[], lexicon: Lexicon): Lexeme[] {
  const lexemes: Lexeme[] = [];
  for (const [index, lexeme] of typed.entries()) {
    const last = lexemes.at(-1);
    const sign = last?.end === lexeme.start ? SIGNS.get(last.key + lexeme.key) : undefined;
    if (last && sign) lexemes[lexemes.length - 1] = { ...wordLexeme(sign), start: last.start, end: lexeme.end };
    else if (!isAbbreviating([typed[index - 1], lexeme, typed[index + 1]], lexicon))
      lexemes.push(...partsOf(lexeme, lexicon));
  }
  return lexemes;
}

/** A card may call itself by one word of its name, if that is no word of the game. */
export function withOwnName(lexemes: readonly Lexeme[], self: string | undefined, lexicon: Lexicon): Lexeme[] {
  const noun = self === undefined ? undefined : lexicon.vocabulary.names.get(self)?.noun[lexicon.language.code];
  const keys = noun ? keysOf(noun.singular, lexicon.language) : [];
  return lexemes.flatMap((lexeme, at) => {
    const place = keys.indexOf(lexeme.key);
    const isAlone = place >= 0 && keys.some((key, index) => lexemes[at + index - place]?.key !== key);
    const isShort = isAlone && lexeme.key.length > 2 && !lexicon.isGameWord(lexeme.key);
    const isRepeated = keys.includes(lexemes[at - 1]?.key ?? "") && !lexicon.isGameWord(lexemes[at - 1]?.key ?? "");
    return !isShort ? lexeme : isRepeated ? [] : keys.map((key) => ({ ...lexeme, key }));
  });
}

export function isKnownWord({ key, token }: Lexeme, lexicon: Lexicon): boolean {
  return token.tokenType === Quoted || !isWord(key) || /^\p{L}$/u.test(key) || isKnown(key, lexicon);
}

/** What each word may be read as, alone or with those after it. */
export function spellingsOf(
  lexemes: readonly Lexeme[],
  lexicon: Lexicon,
): Pick<Allowances, "spellings" | "substitutes"> {
  const plain = lexemes.map(({ key }) => withoutAccents(key));
  const spellings = lexemes.map(({ key }, at) => {
    const known = lexicon.words.get(plain[at] ?? "") ?? [];
    // Accents that are typed are meant, if they make a word.
    return new Set(key !== plain[at] && known.includes(key) ? [key] : [key, ...known]);
  });
  const substitutes = plain.map((word, at): Substitute[] =>
    (lexicon.substitutions.get(word) ?? []).flatMap(({ written, meant }) => {
      // An abbreviation is listed with its full stop, which is gone by now.
      const words = written.filter((each) => each !== ".");
      if (!words.every((each, offset) => plain[at + offset] === each)) return [];
      if (words.length > 1 || meant.length > 1) return { keys: meant, end: at + words.length };
      spellings[at]?.add(meant[0] ?? "");
      return [];
    }),
  );
  return { spellings: spellings.map((keys) => [...keys]), substitutes };
}
