// The first words of a sentence, and the parser's items that are still open at their end.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { TrieNode } from "../../../grammar/lexicon/trie.ts";
import { cached, memoize } from "../../../grammar/memo.ts";
import type { Node } from "../../../grammar/parsed-tree.ts";
import { type Frontier, type Parsed, parseSentence } from "../../../grammar/parser/chart-parser.ts";
import { type Allowances, Sentence } from "../../../grammar/parser/sentence.ts";
import { type Lexeme, withoutAccents, wordLexeme } from "../../../grammar/words.ts";

export type FrontierItem = Frontier["items"][number];

/** For each of some words, the keys that it may be read as. */
export type Spellings = readonly (readonly string[])[];

export const printableFormsThrough = memoize((trieNode: TrieNode): TrieNode["passing"] => trieNode.passing);

/** Whether the printer uses a trie node, which it does not for a synonym's. */
export const isPrinted = (trieNode: TrieNode): boolean =>
  printableFormsThrough(trieNode).length > 0 || trieNode.endings.some((form) => form.printable);

export interface ParseSettings {
  readonly lexicon: Lexicon;
  readonly category: string;
  readonly labels: ReadonlySet<string>;
  /** Where the sentence starts in its text. */
  readonly offset: number;
  readonly allowances: Pick<Allowances, "loose" | "anyAgreement" | "terse" | "others">;
}

const ANY_WORD = wordLexeme("a");

function lexemeOf(key: string, after: number): Lexeme {
  return { ...ANY_WORD, key, typed: key, start: after + 1, end: after + 1 + key.length };
}

export class Prefix {
  readonly lexemes: readonly Lexeme[];
  readonly spellings: Spellings;
  private readonly children = new Map<string, Prefix>();
  private parsed: { readonly mayBeWhole: boolean; readonly items: readonly FrontierItem[] } | undefined;

  constructor(
    readonly settings: ParseSettings,
    /** The same words without the last. */
    readonly parent?: Prefix,
    lexeme?: Lexeme,
    keys: readonly string[] = [],
  ) {
    this.lexemes = parent && lexeme ? [...parent.lexemes, lexeme] : [];
    this.spellings = parent ? [...parent.spellings, keys] : [];
  }

  get length(): number {
    return this.lexemes.length;
  }

  get end(): number {
    return this.lexemes.at(-1)?.end ?? this.settings.offset;
  }

  upTo(length: number): Prefix {
    return this.length > length && this.parent ? this.parent.upTo(length) : this;
  }

  /** Adds words that were typed, and so may lack their accents. The result is kept for the next keystroke. */
  typed(lexemes: readonly Lexeme[]): Prefix {
    const { words } = this.settings.lexicon;
    return lexemes.reduce<Prefix>((prefix, lexeme) => {
      const name = `${lexeme.key} ${lexeme.typed} ${lexeme.start}`;
      const keys = (): string[] => [...new Set([lexeme.key, ...(words.get(withoutAccents(lexeme.key)) ?? [])])];
      return cached(prefix.children, name, () => new Prefix(this.settings, prefix, lexeme, keys()));
    }, this);
  }

  followedBy(keys: readonly string[]): Prefix {
    return keys.reduce<Prefix>((last, key) => new Prefix(this.settings, last, lexemeOf(key, last.end), [key]), this);
  }

  sentenceWith(more: readonly (string | readonly string[])[], unfinished = true): Sentence {
    const { lexicon, labels, allowances } = this.settings;
    const [lexemes, spellings] = [[...this.lexemes], [...this.spellings]];
    for (const keys of more.map((each) => (typeof each === "string" ? [each] : each))) {
      lexemes.push(lexemeOf(keys[0] ?? "", lexemes.at(-1)?.end ?? this.end));
      spellings.push(keys);
    }
    return new Sentence(lexemes, lexicon, new Set(labels), { ...allowances, spellings, unfinished });
  }

  parse(more: Spellings = [], unfinished = false): Parsed {
    return parseSentence(this.sentenceWith(more, unfinished), this.settings.category);
  }

  private get state(): NonNullable<Prefix["parsed"]> {
    if (this.parsed) return this.parsed;
    const { node, frontier } = this.parse([], true);
    this.parsed = { mayBeWhole: node !== undefined, items: frontier.position === this.length ? frontier.items : [] };
    return this.parsed;
  }

  /** Its tree, if it is a whole sentence. « Vous ne jouez » parses while unfinished, but is no sentence without « aucune ». */
  get node(): Node | undefined {
    return this.state.mayBeWhole ? this.parse().node : undefined;
  }

  /** Empty when the parser stops short of its end. */
  get items(): readonly FrontierItem[] {
    return this.state.items;
  }

  /** Whether the parser gets to its end. */
  get isRead(): boolean {
    return this.state.mayBeWhole || this.items.length > 0;
  }
}
