// A text as its designer typed it, with its keywords in bold, its reminders in italics and its language's typography.

import type { Features } from "../../../grammar/language.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import { type PrintedLine, plainText, printPhrase, type Run } from "../../../grammar/printer/text.ts";
import type { Block, KeywordUse, Span } from "../../../grammar/tree.ts";
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";
import { literal } from "../../load/value-words.ts";

export interface Marks {
  readonly bold: readonly Span[];
  readonly italic: readonly Span[];
}

const TYPOGRAPHY: InEach<(text: string) => string> = {
  en: (text) => text,
  fr: (text) =>
    text
      .replace(/"([^"\n]*)"|“([^”\n]*)”/g, "«$1$2»")
      .replace(/«\s*/g, "«\u00a0")
      .replace(/\s*»/g, "\u00a0»")
      // A sign that is followed by a letter or a digit is part of a word, as in "1:1".
      .replace(/(?<=[^\s:;!?(]|^)\s*([:;!?])(?=[\s:;!?)»]|$)/g, "\u00a0$1"),
};

export function keywordsIn(block: Block): KeywordUse[] {
  return nodesOf(block).filter((node) => node.type === "keyword");
}

export function keywordName(use: KeywordUse, lexicon: Lexicon, bearer: Features | undefined): string {
  return plainText(printPhrase(use, "keyword", lexicon, {}, "imperative", bearer) ?? []);
}

/** Finds keywords in a text by their names, for free words, which have no tree. */
export function keywordSpans(text: string, names: readonly string[]): Span[] {
  return names.filter(Boolean).flatMap((name) => {
    const pattern = new RegExp(
      String.raw`(?<![\p{L}\p{N}])${name.split(/\s+/).map(literal).join(String.raw`\s+`)}(?![\p{L}\p{N}])`,
      "giu",
    );
    return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
  });
}

function runsOf(text: string, { start, end }: Span, { bold, italic }: Marks, language: LanguageCode): Run[] {
  const cuts = [...bold, ...italic].flatMap((span) => [span.start, span.end]).filter((at) => at > start && at < end);
  const edges = [...new Set([start, ...cuts, end])].sort((a, b) => a - b);
  const covers = (spans: readonly Span[], at: number): boolean =>
    spans.some((span) => span.start <= at && at < span.end);
  return edges.slice(0, -1).map((from, index) => {
    const run = { text: TYPOGRAPHY[language](text.slice(from, edges[index + 1]).replace(/[ \t]+/g, " ")) };
    if (covers(italic, from)) return { ...run, italic: true };
    return covers(bold, from) ? { ...run, bold: true } : run;
  });
}

/** Splits a text into lines, with a depth from their indentation. A bullet indents its line, as for the parser. */
export function typedLines(text: string, marks: Marks, language: LanguageCode): PrintedLine[] {
  const indents: number[] = [];
  return Array.from(text.matchAll(/^([^\S\n]*)([-•*—][^\S\n]+)?(\S.*?)[^\S\n]*$/gm), (match): PrintedLine => {
    const [, margin = "", bullet = "", words = ""] = match;
    const indent = margin.length + (bullet ? 0.5 : 0);
    while ((indents.at(-1) ?? -1) >= indent) indents.pop();
    const start = match.index + margin.length + bullet.length;
    const runs = runsOf(text, { start, end: start + words.length }, marks, language);
    return { depth: indents.push(indent) - 1, runs: bullet ? [{ text: "• " }, ...runs] : runs };
  });
}
