// French nouns and adjectives, and the changes that words make to their neighbours.
import type { Piece } from "../language.ts";
import type { Forms, Noun } from "../vocabulary.ts";

function pluralWord(word: string): string {
  if (/[sxz\d]$|^[A-Z]{2,}$/.test(word)) return word;
  if (/(eau|au|eu)$/.test(word) && !/^(bleu|pneu)$/i.test(word)) return `${word}x`;
  if (/^(bijou|caillou|chou|genou|hibou|joujou|pou)$/i.test(word)) return `${word}x`;
  return /al$/.test(word) && !/^(bal|carnaval|chacal|festival|régal)$/i.test(word)
    ? `${word.slice(0, -1)}ux`
    : `${word}s`;
}

/** The head and its adjectives take the plural; what follows a preposition, or is a name in apposition, does not. */
function pluralOf(singular: string): string {
  const words = singular.split(" ");
  const stop = words.findIndex(
    (word, index) =>
      index > 0 && /^(de|du|des|à|au|aux|en|sans|sur|sous|pour|par|de[a-z]{1,3})$|^d\w*'|^\p{Lu}/u.test(word),
  );
  return words.map((word, index) => (stop < 0 || index < stop ? pluralWord(word) : word)).join(" ");
}

export function noun(written: string): Noun {
  const aspirated = /\(h aspiré\)/.test(written) || /^l[ea] h/i.test(written);
  const [, article = "", rest = ""] =
    /^(?:(une?|les?|la|des) |l['’])?(.*)$/s.exec(written.replace(/\s*\(h aspiré\)/, "")) ?? [];
  const [singular = "", given] = rest.split("/").map((form) => form.trim());
  const alwaysPlural = article === "les" || article === "des";
  const plural = given ?? (alwaysPlural ? singular : pluralOf(singular));
  return { singular, plural, feminine: article === "une" || article === "la", alwaysPlural, aspirated };
}

const FEMININE_ENDINGS: readonly (readonly [mark: RegExp, replaced: RegExp])[] = [
  [/^ve$/, /f$/],
  [/^ère$/, /er$/],
  [/^euse$/, /eu[rx]$/],
  [/^se$/, /[rx]$/],
  [/^t?rice$/, /t?eur$/],
  [/^ète$/, /et$/],
  [/^elle$/, /eau$/],
];

function adjectiveWord(written: string): Forms {
  const forms = written.split("/");
  if (forms.length === 4) return forms as unknown as Forms;
  const [, base = written, mark] = /^([^(/]*)(?:\((?!s\)|x\))(\p{L}+)\))?/u.exec(written) ?? [];
  const replaced = FEMININE_ENDINGS.find(([ending]) => mark !== undefined && ending.test(mark))?.[1];
  const stem = mark === "rice" ? base.replace(/eur$/, "") : replaced ? base.replace(replaced, "") : base;
  const feminine = forms[1] ?? stem + (mark ?? "");
  return [base, pluralWord(base), feminine, pluralWord(feminine)];
}

/** `épuisé(e)`, `actif(ve)`, `vieux/vieille`. In a phrase, only marked words agree; a capitalised word never does. */
export function adjective(written: string): Forms {
  const words = written.split(" ");
  const agrees = (word: string): boolean => /[(/]/.test(word) || (words.length === 1 && !/^\p{Lu}/u.test(word));
  const form = (index: 0 | 1 | 2 | 3): string =>
    words.map((word) => (agrees(word) ? adjectiveWord(word)[index] : word)).join(" ");
  return [form(0), form(1), form(2), form(3)];
}

const CONTRACTIONS = new Map([
  ["du", ["de", "le"]],
  ["des", ["de", "les"]],
  ["au", ["à", "le"]],
  ["aux", ["à", "les"]],
  ["cet", ["ce"]],
]);

export function expand(word: string): (readonly [string, number])[] {
  const [, elided, rest = ""] = /^(l|d|n|s|c|qu|jusqu|lorsqu|puisqu)'(.+)$/.exec(word) ?? [];
  if (elided)
    return [[elided === "s" && /^ils?$/.test(rest) ? "si" : `${elided}e`, elided.length + 1], ...expand(rest)];
  const [, host, clitic] = /^(.+)(-(?:le|la|les|lui|leur|vous|en|y|ci|là))$/.exec(word) ?? [];
  if (host && clitic)
    return [...expand(host).map(([key, length]): [string, number] => [key, length || key.length]), [clitic, 0]];
  return (CONTRACTIONS.get(word) ?? [word]).map((key) => [key, 0]);
}

/** « T'as », « soigne-toi », « y'a ». */
export function expandInformal(word: string): string[] | undefined {
  const [, elided, rest = ""] = /^(t|y)'(.+)$/.exec(word) ?? [];
  if (elided) return [elided === "t" ? "te" : "y", rest];
  return /^.+-toi$/.test(word) ? [word.slice(0, -"-toi".length), "-vous"] : undefined;
}

function startsWithVowel(piece: Piece | undefined): boolean {
  return (
    piece !== undefined &&
    !piece.aspirated &&
    /^(?:[aeiouàâäéèêëîïôöùûœh]|y$)/i.test(piece.text) &&
    !/^(onze|huit)|^[A-Z]\d*$/.test(piece.text)
  );
}

const ELIDED = /(?:^| )(le|la|de|ne|se|que|jusque|lorsque)$/;
const MERGED = new Map([
  ["de le", "du"],
  ["de les", "des"],
  ["à le", "au"],
  ["à les", "aux"],
  ["de des", "de"],
  ["de de", "de"],
]);

function elide(piece: Piece, next: Piece | undefined): Piece {
  if (!startsWithVowel(next) || piece.noun) return piece;
  if (piece.text === "ce" && next?.text === "est") return { ...piece, text: "c'", glue: "right" };
  if (piece.text === "ce") return { ...piece, text: "cet" };
  if (piece.text === "sa") return { ...piece, text: "son" };
  const elides = ELIDED.test(piece.text) || (piece.text === "si" && /^ils?$/.test(next?.text ?? ""));
  return elides ? { ...piece, text: `${piece.text.slice(0, -1)}'`, glue: "right" } : piece;
}

/** Takes out of its parentheses each article that merges with the preposition before them. */
function withArticlesOut(pieces: readonly Piece[]): Piece[] {
  const result = [...pieces];
  for (const [index, piece] of pieces.entries()) {
    const at = pieces.findLastIndex(({ text }, other) => other < index && text !== "(");
    const preposition = pieces[at];
    const isBefore = preposition !== undefined && !preposition.noun;
    const merges = (article: string): boolean =>
      MERGED.has(`${preposition?.preposition ?? preposition?.text} ${article}`);
    if (at < index - 1 && isBefore && !piece.apart && merges(elide(piece, pieces[index + 1]).text))
      result.splice(at + 1, 0, ...result.splice(index, 1));
  }
  return result;
}

export function realise(written: readonly Piece[]): Piece[] {
  const pieces = written.some(({ text }) => text === "(") ? withArticlesOut(written) : written;
  const placed = pieces.flatMap((piece, index): Piece[] => {
    if (piece.text === ":") return [{ text: "\u00a0:", glue: "left" }];
    // The article of a name contracts as any other: « la vie du Fossoyeur ».
    const [, article, rest] =
      (piece.noun && /^(de|à)$/.test(pieces[index - 1]?.text ?? "") && /^(Les?) (.+)$/.exec(piece.text)) || [];
    if (article && rest) return [{ text: article.toLowerCase() }, { ...piece, text: rest }];
    return [piece.preposition ? { text: piece.preposition } : piece];
  });
  const result: Piece[] = [];
  for (const [index, piece] of placed.entries()) {
    const last = result.at(-1);
    const elided = elide(piece, placed[index + 1]);
    const before = last?.text === "d'" ? "de" : last?.text;
    const merged =
      elided.apart || last?.noun ? undefined : MERGED.get(`${before} ${elided.text === "d'" ? "de" : elided.text}`);
    if (!merged) result.push(elided);
    else {
      result[result.length - 1] = elide({ text: merged }, placed[index + 1]);
      const previous = result.at(-2);
      if (previous?.text === "jusque") result[result.length - 2] = elide(previous, result.at(-1));
    }
  }
  return result;
}
