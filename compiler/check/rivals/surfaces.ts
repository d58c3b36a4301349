// Word order and parentheses of a sentence, as its designer typed it and as the printer would. A doubt depends on them.

import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { isBracketed } from "../../../grammar/parser/cues.ts";
import { isKnown } from "../../../grammar/parser/faults.ts";
import { printPhrase } from "../../../grammar/printer/text.ts";
import type { Node } from "../../../grammar/tree.ts";
import { LANGUAGE_CODES } from "../../../grammar/vocabulary.ts";
import { lex } from "../../../grammar/words.ts";
import type { Scalar } from "../../load/data.ts";
import type { Words } from "../parse.ts";
import type { Surface } from "./doubt.ts";

export function printedSurface(lexicon: Lexicon): Surface {
  return {
    lexicon,
    isBracketed: () => false,
    isSaid: () => true,
    trailing: ({ description }) => description.qualifiers.filter((each) => !printPhrase(each, "prefix", lexicon)),
  };
}

/** A sentence may be in another language than its file. */
function lexiconOf({ text, origin }: Scalar, { span }: Node, { lexicons }: Words): Lexicon {
  const unknownWords = (lexicon: Lexicon): number =>
    lex(text.slice(span?.start, span?.end), lexicon.language).filter((word) => !isKnown(word, lexicon)).length;
  return LANGUAGE_CODES.map((code) => lexicons[code]).reduce(
    (best, next) => (unknownWords(next) < unknownWords(best) ? next : best),
    lexicons[origin.language],
  );
}

export function typedSurface(written: Scalar, sentence: Node, words: Words): Surface {
  const { text } = written;
  const startOf = ({ span }: Node): number => span?.start ?? 0;
  let lexicon: Lexicon | undefined;
  return {
    get lexicon(): Lexicon {
      lexicon ??= lexiconOf(written, sentence, words);
      return lexicon;
    },
    isBracketed: (node) => isBracketed(node, text),
    isSaid: (node, around) => startOf(node) > startOf(around),
    trailing: ({ description }) => {
      const trailing = [];
      let end = description.span?.end ?? 0;
      for (const each of description.qualifiers.toSorted((a, b) => startOf(b) - startOf(a))) {
        const between = text.slice(each.span?.end, end).trim();
        const isNext =
          between === "" || LANGUAGE_CODES.some((code) => words.lexicons[code].language.joiners[0] === between);
        if (!isNext || startOf(each) <= startOf(description)) break;
        trailing.unshift(each);
        end = startOf(each);
      }
      return trailing;
    },
  };
}
