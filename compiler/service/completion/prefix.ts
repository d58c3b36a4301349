// The beginning of a sentence, and the phrases that the parser has under way at its end.
import { LANGUAGES } from "../../../grammar/languages.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { Branch } from "../../../grammar/lexicon/trie.ts";
import { type Frontier, type Parsed, parseSentence } from "../../../grammar/parser/parser.ts";
import { type Allowances, Sentence } from "../../../grammar/parser/sentence.ts";
import type { Node } from "../../../grammar/tree.ts";
import { type Lexeme, lex, withoutAccents } from "../../../grammar/words.ts";
import { memoized } from "../memoized.ts";

export type Walk = Frontier["walks"][number];

/** A branch lists its forms anew each time that it is asked. */
export const passingOf = memoized((branch: Branch): Branch["passing"] => branch.passing);

export interface Reader {
  readonly lexicon: Lexicon;
  readonly category: string;
  readonly labels: ReadonlySet<string>;
  /** Where the sentence starts in its text. */
  readonly offset: number;
  readonly allowances: Pick<Allowances, "loose" | "slips" | "terse" | "others">;
}

const PLAIN_WORD = lex("a", LANGUAGES.en)[0] as Lexeme;

export class Prefix {
  readonly reader: Reader;
  readonly lexemes: readonly Lexeme[];
  /** What each word may be read as. */
  readonly spellings: readonly (readonly string[])[];
  private readonly parent: Prefix | undefined;
  private readonly children = new Map<string, Prefix>();
  private known: { readonly mayBeWhole: boolean; readonly walks: readonly Walk[] } | undefined;

  constructor(reader: Reader, parent?: Prefix, lexeme?: Lexeme, keys: readonly string[] = []) {
    this.reader = reader;
    this.parent = parent;
    this.lexemes = parent && lexeme ? [...parent.lexemes, lexeme] : [];
    this.spellings = parent ? [...parent.spellings, keys] : [];
  }

  get length(): number {
    return this.lexemes.length;
  }

  get end(): number {
    return this.lexemes.at(-1)?.end ?? this.reader.offset;
  }

  upTo(length: number): Prefix {
    return this.length > length && this.parent ? this.parent.upTo(length) : this;
  }

  /** Goes on with words that were typed, and so may lack their accents. */
  typed(lexemes: readonly Lexeme[]): Prefix {
    const { words } = this.reader.lexicon;
    return lexemes.reduce<Prefix>((prefix, lexeme) => {
      const keys = new Set([lexeme.key, ...(words.get(withoutAccents(lexeme.key)) ?? [])]);
      const name = `${lexeme.key} ${lexeme.typed} ${lexeme.start}`;
      const child = prefix.children.get(name) ?? new Prefix(this.reader, prefix, lexeme, [...keys]);
      prefix.children.set(name, child);
      return child;
    }, this);
  }

  followedBy(keys: readonly string[]): Prefix {
    return keys.reduce<Prefix>((prefix, key) => {
      const child = prefix.children.get(key) ?? new Prefix(this.reader, prefix, this.lexemeOf(key, prefix.end), [key]);
      prefix.children.set(key, child);
      return child;
    }, this);
  }

  private lexemeOf(key: string, after: number): Lexeme {
    return { ...PLAIN_WORD, key, typed: key, start: after + 1, end: after + 1 + key.length };
  }

  /** Reads it with more words after it, each of which may be any of several. */
  read(more: readonly (readonly string[])[] = [], unfinished = false): Parsed {
    const { lexicon, category, labels, allowances } = this.reader;
    const lexemes = [...this.lexemes];
    for (const [key = ""] of more) lexemes.push(this.lexemeOf(key, lexemes.at(-1)?.end ?? this.end));
    const spellings = [...this.spellings, ...more];
    return parseSentence(
      new Sentence(lexemes, lexicon, new Set(labels), { ...allowances, spellings, unfinished }),
      category,
    );
  }

  private get state(): NonNullable<Prefix["known"]> {
    if (this.known) return this.known;
    const { node, frontier } = this.read([], true);
    this.known = { mayBeWhole: node !== undefined, walks: frontier.position === this.length ? frontier.walks : [] };
    return this.known;
  }

  /** Its tree, if it is a whole sentence: « Vous ne jouez » is none without « aucune ». Each is new, as the checker writes into it. */
  get node(): Node | undefined {
    return this.state.mayBeWhole ? this.read().node : undefined;
  }

  /** Empty when the parser stops short of its end. */
  get walks(): readonly Walk[] {
    return this.state.walks;
  }

  /** Whether the parser gets to its end. */
  get isRead(): boolean {
    return this.state.mayBeWhole || this.walks.length > 0;
  }
}
