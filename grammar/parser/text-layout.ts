// The Chevrotain grammar of a text's layout: lines, bullets, indented blocks, and the sentences and labels of a line.
//
//   block     line*                           each indented further than the line that owns the block
//   line      (Bulleted | Plain) block
//   clauses   clause*
//   clause    Text+ (Stop | Colon)?  |  Stop  |  Colon       one that ends in a colon is a label
import { createToken, EmbeddedActionsParser, type IToken, Lexer } from "chevrotain";
import type { Language } from "../language.ts";
import { Colon, type Lexeme, lex, Stop, Text, WORD_TOKENS } from "../words.ts";

export interface Line {
  readonly indent: number;
  /** Without its bullet. */
  readonly lexemes: readonly Lexeme[];
  /** The lines after it that are indented further. */
  readonly below: readonly Line[];
}

export interface Clause {
  /** With the sign that ends it. */
  readonly lexemes: readonly Lexeme[];
  readonly end: "stop" | "colon" | "line";
}

const Margin = createToken({ name: "Margin", pattern: /[\s\u200b]+/, group: Lexer.SKIPPED });
const Bulleted = createToken({ name: "Bulleted", pattern: /[-−–‑—•*×](?:[^\S\n]|\u200b)+[^\s\u200b][^\n]*/ });
const Plain = createToken({ name: "Plain", pattern: /[^\n]+/ });
const LINE_TOKENS = [Margin, Bulleted, Plain];

class LayoutParser extends EmbeddedActionsParser {
  text = "";
  language!: Language;
  /** The lexemes whose tokens are being parsed, and how many of them have been consumed. */
  lexemes: readonly Lexeme[] = [];
  consumed = 0;

  constructor() {
    super([...LINE_TOKENS, ...WORD_TOKENS], { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  /** A bullet indents its line a little, so that modes need no spaces before theirs. */
  private indentOf({ startOffset, tokenType }: IToken): number {
    return startOffset - this.text.lastIndexOf("\n", startOffset) - 1 + (tokenType === Bulleted ? 0.5 : 0);
  }

  readonly block = this.RULE("block", (deeperThan: number): Line[] => {
    const lines: Line[] = [];
    this.MANY({ GATE: () => this.indentOf(this.LA(1)) > deeperThan, DEF: () => lines.push(this.SUBRULE(this.line)) });
    return lines;
  });

  private readonly line = this.RULE("line", (): Line => {
    const token = this.OR([{ ALT: () => this.CONSUME(Bulleted) }, { ALT: () => this.CONSUME(Plain) }]);
    const indent = this.indentOf(token);
    const below = this.SUBRULE(this.block, { ARGS: [indent] });
    return this.ACTION(() => {
      const lexemes = lex(token.image, this.language, token.startOffset);
      return { indent, lexemes: token.tokenType === Bulleted ? lexemes.slice(1) : lexemes, below };
    });
  });

  readonly clauses = this.RULE("clauses", (): Clause[] => {
    const clauses: Clause[] = [];
    this.MANY(() => {
      const from = this.consumed;
      const end = this.OR([{ ALT: () => this.SUBRULE(this.words) }, { ALT: () => this.SUBRULE(this.ending) }]);
      clauses.push({ lexemes: this.lexemes.slice(from, this.consumed), end });
    });
    return clauses;
  });

  private readonly words = this.RULE("words", (): Clause["end"] => {
    this.AT_LEAST_ONE(() => {
      this.CONSUME(Text);
      this.consumed++;
    });
    return this.OPTION(() => this.SUBRULE(this.ending)) ?? "line";
  });

  private readonly ending = this.RULE("ending", (): Clause["end"] => {
    const { tokenType } = this.OR([{ ALT: () => this.CONSUME(Stop) }, { ALT: () => this.CONSUME(Colon) }]);
    this.consumed++;
    return tokenType === Colon ? "colon" : "stop";
  });
}

const lexer = new Lexer(LINE_TOKENS, { positionTracking: "onlyOffset" });
const parser = new LayoutParser();

/** A text's outermost lines. Blank ones are left out. */
export function linesOf(text: string, language: Language): Line[] {
  parser.text = text;
  parser.language = language;
  parser.input = lexer.tokenize(text).tokens;
  return parser.block(-1);
}

/** Cuts some words after each full stop and colon. */
export function clausesOf(lexemes: readonly Lexeme[]): Clause[] {
  parser.lexemes = lexemes;
  parser.consumed = 0;
  parser.input = lexemes.map(({ token }) => token);
  return parser.clauses();
}
