// How a pick joins the words before it: "a" becomes "an", « de le » becomes « du », and a comma takes no space.
import type { Language, Piece } from "../../../grammar/language.ts";
import { capitalised } from "../../../grammar/printer/text.ts";
import { keyOf, type Lexeme } from "../../../grammar/words.ts";

export function spelled(pieces: readonly Piece[], language: Language): string {
  const glued = pieces.map(
    (piece): Piece =>
      /^([,.):]|-\p{L})/u.test(piece.text)
        ? { ...piece, glue: "left" }
        : /^[(+-]$/.test(piece.text)
          ? { ...piece, glue: "right" }
          : piece,
  );
  return language
    .realise(glued)
    .map(({ text, glue }, at, all) =>
      at === 0 || glue === "left" || all[at - 1]?.glue === "right" ? text : ` ${text}`,
    )
    .join("");
}

type Insertion = (pieces: readonly Piece[]) => { from: number; text: string };

/** `lexemes` are the whole words of the sentence so far, and `from` is where the one being typed starts. */
export function insertionAt(text: string, lexemes: readonly Lexeme[], from: number, language: Language): Insertion {
  // The last words, from the start of a written one: « de l' » may have to become « du ».
  let first = Math.max(0, lexemes.length - 2);
  while (first > 0 && (lexemes[first]?.start ?? 0) <= (lexemes[first - 1]?.end ?? 0)) first--;
  const last = lexemes.slice(first);
  const [start, end] = [last[0]?.start ?? from, last.at(-1)?.end ?? from];
  const before = last.map(({ key, typed }, index): Piece => {
    // A capital inside a sentence is a name's, which nothing elides.
    const isName = keyOf(typed) === key && first + index > 0 && /^\p{Lu}/u.test(typed);
    return { text: isName ? typed : key };
  });
  const [head, written, typedOver] = [spelled(before, language), text.slice(start, end), text.slice(start, from)];
  const isElided = /['’]$/.test(written) && !head.endsWith("'");
  const mayStay = !isElided && !/^(an|cet)$/i.test(last.at(-1)?.typed ?? "");
  return (pieces) => {
    const joined = spelled([...before, ...pieces], language);
    if (mayStay && joined.startsWith(head)) {
      const added = joined.slice(head.length);
      return added.startsWith(" ") && from > end ? { from, text: added.slice(1) } : { from: end, text: added };
    }
    // What does not change keeps its capitals.
    const differs = joined.split("").findIndex((letter, at) => keyOf(letter) !== keyOf(written[at] ?? ""));
    const kept = differs < 0 ? written.length : differs;
    const rewritten =
      kept === 0 && /^\p{Lu}/u.test(written) ? capitalised(joined) : written.slice(0, kept) + joined.slice(kept);
    const goesOn = rewritten.startsWith(typedOver);
    return goesOn ? { from, text: rewritten.slice(typedOver.length) } : { from: start, text: rewritten };
  };
}
