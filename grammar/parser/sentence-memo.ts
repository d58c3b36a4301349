// A memo of parsed sentences. Its key is a sentence's shape, which is its words without their numbers, since cards
// often repeat a sentence with other numbers.
import type { Lexicon } from "../lexicon/lexicon.ts";
import { cached } from "../memo.ts";
import { nodesOf } from "../nodes.ts";
import type { Node, Span } from "../parsed-tree.ts";
import { isCapitalised, type Lexeme } from "../words.ts";

const MOST_SHAPES = 20_000;
/** In these trees, spans count words and not characters. */
const shapes = new WeakMap<Lexicon, Map<string, Node>>();

/** Whether a word is a number that the shape leaves out. 0 and 1 stay, since they affect agreement. */
const isVariableNumber = ({ key }: Lexeme): boolean => key.charCodeAt(0) < 58 && /^([2-9]|[1-9]\d{1,8})$/.test(key);

function keyOf(lexemes: readonly Lexeme[], category: string): string {
  let key = category;
  for (const lexeme of lexemes)
    key += isVariableNumber(lexeme) ? " #" : ` ${isCapitalised(lexeme) ? "^" : ""}${lexeme.key}`;
  return key;
}

/** A copy of a tree with other spans, and the numbers that `numberAt` gives. */
function respanned(value: object, move: (span: Span) => Span, numberAt?: (span: Span) => number | undefined): object {
  if (Array.isArray(value))
    return value.map((item: unknown) => (typeof item === "object" && item ? respanned(item, move, numberAt) : item));
  const copy: Record<string, unknown> = { ...value };
  for (const field in copy) {
    const inner = copy[field];
    if (typeof inner !== "object" || inner === null) continue;
    copy[field] = field === "span" ? move(inner as Span) : respanned(inner, move, numberAt);
  }
  if (numberAt && copy.type === "number") {
    const { span } = value as Node;
    if (span && span.end - span.start === 1) copy.value = numberAt(span) ?? copy.value;
  }
  return copy;
}

export function memoizedTree(lexemes: readonly Lexeme[], category: string, lexicon: Lexicon): Node | undefined {
  const shape = shapes.get(lexicon)?.get(keyOf(lexemes, category));
  const at = (index: number): Lexeme => lexemes[Math.min(index, lexemes.length - 1)] as Lexeme;
  const move = ({ start, end }: Span): Span => ({ start: at(start).start, end: at(Math.max(start, end - 1)).end });
  return (
    shape &&
    (respanned(shape, move, ({ start }) => (isVariableNumber(at(start)) ? Number(at(start).key) : undefined)) as Node)
  );
}

/** Keeps a tree, unless it depends on more than its words: on a label, or on a number that is part of a name. */
export function memoizeTree(node: Node, lexemes: readonly Lexeme[], category: string, lexicon: Lexicon): void {
  const known = cached(shapes, lexicon, () => new Map());
  const nodes = nodesOf(node);
  const isNumber = ({ key, start, end }: Lexeme): boolean =>
    nodes.some(
      (each) =>
        each.type === "number" && each.value === Number(key) && each.span?.start === start && each.span.end === end,
    );
  const beginsName = ({ key }: Lexeme): boolean => lexicon.entries("name", key).length > 0;
  if (known.size >= MOST_SHAPES || nodes.some((each) => "label" in each)) return;
  if (
    lexemes.some(isVariableNumber) &&
    (!lexemes.filter(isVariableNumber).every(isNumber) || (lexicon.hasNumberedName && lexemes.some(beginsName)))
  )
    return;
  const move = ({ start, end }: Span): Span => {
    const first = lexemes.findIndex((lexeme) => lexeme.start >= start);
    return { start: first < 0 ? lexemes.length : first, end: lexemes.findLastIndex((lexeme) => lexeme.end <= end) + 1 };
  };
  known.set(keyOf(lexemes, category), respanned(node, move) as Node);
}
