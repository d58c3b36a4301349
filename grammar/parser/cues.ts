// Notes on a parsed tree the words that fill no slot and yet tell what it means: "more", "already", "you each".
import { LANGUAGES } from "../languages.ts";
import { isPlural, isThings, nodesOf, rewritten } from "../nodes.ts";
import { otherWordingsOf } from "../other-wordings.ts";
import type { Node, NodeOf, Span, Tree } from "../parsed-tree.ts";
import type { Cues } from "../tree-sugar.ts";
import type { LanguageCode } from "../vocabulary.ts";
import { type Lexeme, lex } from "../words.ts";

const AFTER_YOU = ["each", "all", "both"];
const MODALS = ["may", "can", "must"];
const FLOATING = ["chacun", "chacune"];
const CLAUSE_ENDS = [undefined, ".", ",", ";", "and", "then", "et", "puis"];

/** The word that shares an instruction out among those whom it addresses. `words` run a little past its end. */
function sharingWord(node: NodeOf<"action" | "by">, span: Span, words: readonly Lexeme[]): Lexeme | undefined {
  const objects = nodesOf(node).filter(isThings);
  return words.find(({ key, start }, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    if (before && before.start >= span.end) return false;
    const opens =
      node.type === "by" &&
      (before?.end === node.subject.span?.end || (at === 2 && MODALS.includes(before?.key ?? "")));
    if (opens) return AFTER_YOU.includes(key);
    // In "deal 1 damage to 2 creatures each", it is the creatures.
    const isOfObject = node.type !== "by" && objects.some((each) => isPlural(each) && (each.span?.end ?? 0) <= start);
    const isFloating = FLOATING.includes(key)
      ? !/^d(e|es|u|')?$/.test(after?.key ?? "")
      : key === "each" && CLAUSE_ENDS.includes(after?.key);
    return isFloating && !isOfObject;
  });
}

/** "Discard a card: gain 1 mana" has no subject before its verb. */
function opensLikePrice({ event, body }: NodeOf<"trigger">, { start }: Span, text: string): boolean {
  if (event.type !== "deed" || event.span?.start !== start) return false;
  const { end } = event.span;
  const opens = ({ span }: Node): boolean => span?.start === start && span.end !== end;
  return (
    ![event.subject, ...event.action.args.filter(isThings)].some(opens) &&
    /:|→|[-=]>/.test(text.slice(end, body.span?.start))
  );
}

export function isBracketed({ span }: { readonly span?: Span }, text: string): boolean {
  return (
    !!span && text.slice(0, span.start).trimEnd().endsWith("(") && text.slice(span.end).trimStart().startsWith(")")
  );
}

function cuesOf(node: Node, span: Span, text: string, words: readonly Lexeme[]): Cues | undefined {
  const upTo = (end: number): Lexeme[] => words.filter((word) => word.start >= span.start && word.end <= end);
  const says = (list: "more" | "already" | "single"): true | undefined => {
    const keys = ` ${upTo(span.end)
      .map(({ key }) => key)
      .join(" ")} `;
    const phrases = Object.values(LANGUAGES).flatMap((language) => otherWordingsOf(language)[list]);
    return phrases.some((phrase) => keys.includes(` ${phrase} `)) || undefined;
  };
  if (node.type === "holds") return { already: says("already") };
  if (node.type === "selection") return { single: says("single") };
  if (node.type === "trigger") return { colon: opensLikePrice(node, span, text) || undefined };
  if (node.type === "if") return { bracketed: isBracketed(node.body, text) || undefined };
  if (node.type !== "action" && node.type !== "by") return undefined;
  const word = /each|all|both|chacun/i.test(text) ? sharingWord(node, span, upTo(span.end + 20)) : undefined;
  const each = word && { end: word.end, isBoth: word.key === "both" };
  if (node.type === "by") return { each };
  const count = node.args.find(Boolean);
  const partitive = count?.type === "number" && /\ben\b/.test(text.slice(span.start, count.span?.start));
  return { each, more: says("more"), partitive: partitive || undefined };
}

/** Matches each text that may have a cue, which spares the others the search. */
let hint: RegExp | undefined;

export function withCues<N extends Tree>(tree: N, text: string, language: LanguageCode): N {
  if (!hint) {
    const phrases = Object.values(LANGUAGES)
      .map(otherWordingsOf)
      .flatMap(({ more, already, single }) => [more, already, single].flat());
    const words = phrases.map((phrase) => phrase.match(/\p{L}+/gu)?.at(-1) ?? "");
    hint = new RegExp(`[:(]|\\ben\\b|${[...AFTER_YOU, ...FLOATING, ...words].join("|")}`, "iu");
  }
  if (!hint.test(text)) return tree;
  const words = lex(text, LANGUAGES[language]);
  return rewritten<Tree>(tree, (node) => {
    const cues = node.span && cuesOf(node, node.span, text, words);
    return cues && Object.values(cues).some(Boolean) ? ({ ...node, cues } as Node) : undefined;
  }) as N;
}
