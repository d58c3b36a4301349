// The Chevrotain grammar of the one notation that templates, wordings, patterns and frames are written in.
//
//   word, card(s), :   itself            (a|b)   either            [ … ]   may be left out
//   <hole>             a phrase          {verb}  a verb that agrees; {a|b} is either verb
//   \(                 the sign itself
import { createToken, EmbeddedActionsParser, type IToken, Lexer, type TokenType } from "chevrotain";
import { BoundedMap, cached } from "./memo.ts";

const Space = createToken({ name: "Space", pattern: /\s+/, group: Lexer.SKIPPED });
const Atom = createToken({ name: "Atom", pattern: Lexer.NA });
const atom = (name: string, pattern: RegExp): TokenType =>
  createToken({ name, pattern, categories: Atom, line_breaks: false });
const Escaped = atom("Escaped", /\\./);
const Hole = atom("Hole", /<[^<>]*>/);
const Verb = atom("Verb", /\{[^{}]*\}/);
const Sign = atom("Sign", /[,:]/);
// A word may end in marks of agreement, such as "(e)" and "(s)".
const Word = atom("Word", /[^\s<>{}()[\]|,:\\]+(?:\([a-zA-ZÀ-ÖØ-öø-ſ]{1,5}\))*/);
const Open = createToken({ name: "Open", pattern: "(" });
const Close = createToken({ name: "Close", pattern: ")" });
const OpenOptional = createToken({ name: "OpenOptional", pattern: "[" });
const CloseOptional = createToken({ name: "CloseOptional", pattern: "]" });
const Bar = createToken({ name: "Bar", pattern: "|" });

const TOKENS = [Space, Atom, Escaped, Hole, Verb, Sign, Word, Open, Close, OpenOptional, CloseOptional, Bar];

export interface Piece {
  readonly piece: "word" | "sign" | "hole" | "verb";
  /** Without its brackets or its backslash. */
  readonly text: string;
}

type Sequence = readonly (Piece | Choice)[];

/** Any one of some sequences, or none if it is optional. */
export interface Choice {
  readonly alternatives: readonly Sequence[];
  readonly isOptional: boolean;
}

function pieceOf({ tokenType, image }: IToken): Piece {
  if (tokenType === Hole || tokenType === Verb)
    return { piece: tokenType === Hole ? "hole" : "verb", text: image.slice(1, -1).trim() };
  return tokenType === Word ? { piece: "word", text: image } : { piece: "sign", text: image.slice(-1) };
}

class NotationParser extends EmbeddedActionsParser {
  constructor() {
    super(TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly choice = this.RULE("choice", (isOptional: boolean): Choice => {
    const alternatives = [this.SUBRULE(this.sequence)];
    this.MANY(() => {
      this.CONSUME(Bar);
      alternatives.push(this.SUBRULE2(this.sequence));
    });
    return { alternatives, isOptional };
  });

  private readonly sequence = this.RULE("sequence", (): Sequence => {
    const items: (Piece | Choice)[] = [];
    this.MANY(() => items.push(this.OR<Piece | Choice>(this.items)));
    return items;
  });

  private readonly items = [
    { ALT: (): Piece => pieceOf(this.CONSUME(Atom)) },
    { ALT: (): Choice => this.SUBRULE(this.group) },
    { ALT: (): Choice => this.SUBRULE(this.optional) },
  ];

  private readonly group = this.RULE("group", (): Choice => {
    this.CONSUME(Open);
    const choice = this.SUBRULE(this.choice, { ARGS: [false] });
    this.CONSUME(Close);
    return choice;
  });

  private readonly optional = this.RULE("optional", (): Choice => {
    this.CONSUME(OpenOptional);
    const choice = this.SUBRULE(this.choice, { ARGS: [true] });
    this.CONSUME(CloseOptional);
    return choice;
  });
}

/** Far above any pattern's length, and low enough for the parser's stack. */
const PATTERN_LENGTH = 1000;
const MOST_BRACKETS = PATTERN_LENGTH / 2;
const MOST_MEMOIZED = 10_000;

let tools: { readonly lexer: Lexer; readonly parser: NotationParser } | undefined;

function parse(text: string, isForbidden?: (token: IToken) => boolean): Choice | number {
  tools ??= { lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset" }), parser: new NotationParser() };
  const { lexer, parser } = tools;
  const { tokens, errors } = lexer.tokenize(text);
  const tooDeep = tokens.filter(({ tokenType }) => tokenType === Open || tokenType === OpenOptional)[MOST_BRACKETS];
  const forbidden = (isForbidden && tokens.find(isForbidden)) ?? tooDeep;
  if (errors[0] || forbidden) return Math.min(errors[0]?.offset ?? Infinity, forbidden?.startOffset ?? Infinity);
  parser.input = tokens;
  const choice = parser.choice(false);
  const offset = parser.errors[0]?.token.startOffset;
  return offset === undefined ? choice : offset >= 0 ? offset : text.length;
}

const parsed = new BoundedMap<Choice | number>(MOST_MEMOIZED);

/** The tree of a text in the notation, or the offset of its first syntax error. */
export function parseNotation(text: string): Choice | number {
  return cached(parsed, text, parse);
}

/** The same for a pack's pattern, which has a limit on its length and whose holes and verbs start with their names. */
export function parsePattern(text: string): Choice | number {
  return text.length > PATTERN_LENGTH ? PATTERN_LENGTH : parse(text, ({ image }) => /^<[\s=>]|^\{\}/.test(image));
}

/** For a text that is known to be valid: the core's, or one that the loader has accepted. */
export function parseKnownNotation(text: string): Choice {
  const choice = parseNotation(text);
  if (typeof choice === "number") throw new Error(`This notation has a syntax error at ${choice}: ${text}`);
  return choice;
}

export const isPiece = (item: Piece | Choice): item is Piece => "piece" in item;

/** How many plain sequences a choice stands for. */
export function waysOf({ alternatives, isOptional }: Choice): number {
  const product = (items: Sequence): number =>
    items.reduce((ways: number, item) => ways * (isPiece(item) ? 1 : waysOf(item)), 1);
  return alternatives.reduce((ways, items) => ways + product(items), Number(isOptional));
}

export function piecesOf({ alternatives }: Choice): Piece[] {
  return alternatives.flat().flatMap((item) => (isPiece(item) ? item : piecesOf(item)));
}

export interface Variant<T> {
  readonly parts: T[];
  /** It takes the first alternative of each choice, so the printer may use it. */
  readonly printable: boolean;
}

/** The plain sequences that a choice stands for. `convert` is called once for each piece, from left to right. */
export function variantsOf<T>(choice: Choice, convert: (piece: Piece) => readonly T[]): Variant<T>[] {
  const all = choice.alternatives.flatMap((items, index) => {
    let heads: Variant<T>[] = [{ parts: [], printable: index === 0 }];
    for (const item of items) {
      if (isPiece(item)) {
        const added = convert(item);
        for (const head of heads) head.parts.push(...added);
        continue;
      }
      const tails = variantsOf(item, convert);
      heads = heads.flatMap(({ parts, printable }) =>
        tails.map((tail) => ({ parts: parts.concat(tail.parts), printable: printable && tail.printable })),
      );
    }
    return heads;
  });
  return choice.isOptional ? [...all, { parts: [], printable: true }] : all;
}

export function sequencesOf<T>(choice: Choice, convert: (piece: Piece) => readonly T[]): T[][] {
  return variantsOf(choice, convert).map(({ parts }) => parts);
}
