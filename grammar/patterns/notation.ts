// The notation of a phrase's pattern and of a sense's frame.
//
//   word, card(s), :   itself            (a|b)   either            [ … ]   may be left out
//   <hole>             a phrase          {verb}  a verb that agrees; {a|b} is either verb
//   \(                 the sign itself
import { createToken, EmbeddedActionsParser, type IToken, Lexer } from "chevrotain";

const Space = createToken({ name: "Space", pattern: /\s+/, group: Lexer.SKIPPED });
const Atom = createToken({ name: "Atom", pattern: Lexer.NA });
const atom = (name: string, pattern: RegExp): ReturnType<typeof createToken> =>
  createToken({ name, pattern, categories: Atom, line_breaks: false });
const Escaped = atom("Escaped", /\\./);
const Hole = atom("Hole", /<[^<>\s=][^<>]*>/);
const Verb = atom("Verb", /\{[^{}]+\}/);
const Sign = atom("Sign", /[,:]/);
// A word may end in marks of agreement, such as "(e)" and "(s)".
const Word = atom("Word", /[^\s<>{}()[\]|,:\\]+(?:\([a-zè]{1,5}\))*/);
const [Open, Close, OpenOptional, CloseOptional, Bar] = ["(", ")", "[", "]", "|"].map((sign) =>
  createToken({ name: sign, pattern: sign }),
) as [typeof Atom, typeof Atom, typeof Atom, typeof Atom, typeof Atom];

const TOKENS = [Space, Atom, Escaped, Hole, Verb, Sign, Word, Open, Close, OpenOptional, CloseOptional, Bar];

export interface Piece {
  readonly piece: "word" | "sign" | "hole" | "verb";
  /** Without its brackets or its backslash. */
  readonly text: string;
}

/** Any one of some sequences. */
export type Choice = readonly (readonly (Piece | Choice)[])[];

function pieceOf({ tokenType, image }: IToken): Piece {
  if (tokenType === Hole || tokenType === Verb)
    return { piece: tokenType === Hole ? "hole" : "verb", text: image.slice(1, -1).trim() };
  return tokenType === Word ? { piece: "word", text: image } : { piece: "sign", text: image.slice(-1) };
}

class PatternParser extends EmbeddedActionsParser {
  constructor() {
    super(TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly choice = this.RULE("choice", (): Choice => {
    const sequences = [this.SUBRULE(this.sequence)];
    this.MANY(() => {
      this.CONSUME(Bar);
      sequences.push(this.SUBRULE2(this.sequence));
    });
    return sequences;
  });

  private readonly sequence = this.RULE("sequence", (): Choice[number] => {
    const items: (Piece | Choice)[] = [];
    this.MANY(() => items.push(this.SUBRULE(this.item)));
    return items;
  });

  private readonly item = this.RULE("item", (): Piece | Choice =>
    this.OR<Piece | Choice>([
      { ALT: () => pieceOf(this.CONSUME(Atom)) },
      {
        ALT: () => {
          this.CONSUME(Open);
          const choice = this.SUBRULE(this.choice);
          this.CONSUME(Close);
          return choice;
        },
      },
      {
        ALT: () => {
          this.CONSUME(OpenOptional);
          const choice = this.SUBRULE2(this.choice);
          this.CONSUME(CloseOptional);
          return this.ACTION(() => [...choice, []]);
        },
      },
    ]),
  );
}

/** Far above any pattern's, and low enough for the parser's stack. */
export const PATTERN_LENGTH = 1000;

let tools: { readonly lexer: Lexer; readonly parser: PatternParser } | undefined;

/** A pattern, or the offset at which it stops being one. */
export function parsePattern(text: string): Choice | number {
  if (text.length > PATTERN_LENGTH) return PATTERN_LENGTH;
  tools ??= { lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset" }), parser: new PatternParser() };
  const { lexer, parser } = tools;
  const { tokens, errors } = lexer.tokenize(text);
  if (errors[0]) return errors[0].offset;
  parser.input = tokens;
  const choice = parser.choice();
  const offset = parser.errors[0]?.token.startOffset;
  return offset === undefined ? choice : offset >= 0 ? offset : text.length;
}

const isPiece = (item: Piece | Choice): item is Piece => "piece" in item;

/** How many plain sequences a pattern stands for. */
export function waysOf(choice: Choice): number {
  const product = (items: Choice[number]): number =>
    items.reduce((ways: number, item) => ways * (isPiece(item) ? 1 : waysOf(item)), 1);
  return choice.reduce((ways, items) => ways + product(items), 0);
}

export function piecesOf(choice: Choice): Piece[] {
  return choice.flat().flatMap((item) => (isPiece(item) ? item : piecesOf(item)));
}

/** The plain sequences that a pattern stands for, each piece as `convert` gives it. */
export function sequencesOf<T>(choice: Choice, convert: (piece: Piece) => readonly T[]): T[][] {
  return choice.flatMap((items) =>
    items.reduce<T[][]>(
      (heads, item) => {
        const tails = isPiece(item) ? [convert(item)] : sequencesOf(item, convert);
        return heads.flatMap((head) => tails.map((tail) => head.concat(tail)));
      },
      [[]],
    ),
  );
}
