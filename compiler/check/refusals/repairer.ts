// Tries edits on a refused sentence. One counts only if the sentence then reads, and checks where it stands.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import { isKnown, lemmasOf, type Refusal } from "../../../grammar/parser/faults.ts";
import { spanOf } from "../../../grammar/parser/forgiving.ts";
import { type Parsed, parseSentence } from "../../../grammar/parser/parser.ts";
import { Sentence } from "../../../grammar/parser/sentence.ts";
import type { Node } from "../../../grammar/tree.ts";
import { keyOf, type Lexeme, lex, Quoted, withoutAccents } from "../../../grammar/words.ts";
import type { Scalar } from "../../load/data.ts";
import type { Prose } from "../../load/definitions.ts";
import type { Passage } from "../passages.ts";
import { type Edit, formsOfVerbs } from "./edits.ts";
import { printed, type Surroundings, tryPassage } from "./trial.ts";

/** What one sentence may cost: the words given to the parser, and the times that its text is checked. */
const MOST_WORDS = 900;
const MOST_CHECKS = 8;

/** A word of a sentence under trial, and what it may be read as. */
interface Word {
  readonly lexeme: Lexeme;
  readonly keys: readonly string[];
}

export interface Repair {
  readonly edit: Edit;
  /** The phrase of the edit that was taken. */
  readonly phrase: string;
  /** The whole sentence, as it would be printed. */
  readonly text: string;
}

export class Repairer {
  private readonly refusal: Refusal;
  private readonly lexicon: Lexicon;
  private readonly prose: Prose;
  private readonly passage: Passage;
  private readonly surroundings: Surroundings;
  /** The unknown words from the fault on. One before it has been read, as a new label. */
  private readonly strangers: ReadonlySet<Lexeme>;
  private words = 0;
  private checks = 0;

  constructor(refusal: Refusal, lexicon: Lexicon, prose: Prose, passage: Passage, surroundings: Surroundings) {
    this.refusal = refusal;
    this.lexicon = lexicon;
    this.prose = prose;
    this.passage = passage;
    this.surroundings = surroundings;
    const { lexemes, at, labels } = refusal;
    const isStranger = (lexeme: Lexeme): boolean =>
      lexeme.token.tokenType !== Quoted && !isKnown(lexeme, lexicon) && !labels.has(lexeme.key);
    this.strangers = new Set(lexemes.slice(at).filter(isStranger));
  }

  private get isSpent(): boolean {
    return this.words >= MOST_WORDS || this.checks >= MOST_CHECKS;
  }

  /** The edits that work, until the effort is spent. */
  *repairs(edits: Iterable<Edit>): Generator<Repair> {
    for (const edit of edits) {
      if (this.isSpent) return;
      if (edit.phrases.length > 1 && !this.parses(this.edited(edit, edit.phrases))) continue;
      for (const phrase of edit.phrases.length > 0 ? edit.phrases : [""]) {
        const words = this.isSpent ? undefined : this.settled(edit, this.edited(edit, [phrase]));
        const text = words && this.checked(words, edit);
        if (!text) continue;
        yield { edit, phrase, text };
        break;
      }
    }
  }

  first(edits: Iterable<Edit>): Repair | undefined {
    for (const repair of this.repairs(edits)) return repair;
    return undefined;
  }

  private edited({ from, to }: Edit, phrases: readonly string[]): Word[] {
    const { lexicon } = this;
    const asTyped = (lexeme: Lexeme): Word => ({
      lexeme,
      keys: [...new Set([lexeme.key, ...(lexicon.words.get(withoutAccents(lexeme.key)) ?? [])])],
    });
    const added = lex(phrases[0] ?? "", lexicon.language).map(
      (lexeme): Word => ({ lexeme, keys: phrases.length > 1 ? phrases : [lexeme.key] }),
    );
    const { lexemes } = this.refusal;
    // A new word may ask for another form of the verb after it: « pour infliger », "you play".
    const after = lexemes.slice(to).map((lexeme, index) => {
      const word = asTyped(lexeme);
      const forms = index === 0 && added.length > 0 ? formsOfVerbs(lemmasOf(lexeme.key, lexicon), lexicon) : [];
      return { lexeme, keys: [...new Set([...word.keys, ...forms])] };
    });
    return [...lexemes.slice(0, from).map(asTyped), ...added, ...after];
  }

  /** Whether any one word of these edits of one place can be read there. It takes one reading for them all. */
  mayRead(edits: readonly Edit[]): boolean {
    const words = edits.flatMap(({ phrases }) => phrases.filter((phrase) => !phrase.includes(" ")));
    return edits[0] !== undefined && this.parses(this.edited(edits[0], words));
  }

  /** Whether reading gets past the fault with an edit, though it may stop again further on. */
  advances(edit: Edit): boolean {
    return this.parse(this.edited(edit, edit.phrases)).frontier.position > this.refusal.at + 1;
  }

  private parse(words: readonly Word[]): Parsed {
    this.words += words.length;
    const { labels, category } = this.refusal;
    const allowances = { spellings: words.map(({ keys }) => keys), loose: true, slips: true };
    const lexemes = words.map(({ lexeme }) => lexeme);
    return parseSentence(new Sentence(lexemes, this.lexicon, new Set(labels), allowances), category);
  }

  private parses(words: readonly Word[]): boolean {
    // An edit that leaves an unknown word in cannot read, so it is only counted.
    if (words.some(({ lexeme }) => this.strangers.has(lexeme))) {
      this.words += words.length;
      return false;
    }
    const { node } = this.parse(words);
    return node !== undefined && !nodesOf(node).some((each) => each.type === "action" && each.short === "partial");
  }

  /** The words, with one form for the verb after the edit; or nothing, if they cannot be read. */
  private settled({ to }: Edit, words: readonly Word[]): readonly Word[] | undefined {
    if (words.length === 0 || !this.parses(words)) return undefined;
    const at = words.length - (this.refusal.lexemes.length - to);
    const open = words[at];
    if (!open || open.keys.length === 1) return words;
    return open.keys.map((key) => words.with(at, { ...open, keys: [key] })).find((each) => this.parses(each));
  }

  private joined(words: readonly Word[]): string {
    const { endings } = this.lexicon.language;
    const spelled = ({ lexeme: { typed }, keys: [key = ""] }: Word): string =>
      endings.test(key) ? key : ` ${keyOf(typed) === key ? typed : key}`;
    return words.map(spelled).join("").trim();
  }

  private checked(words: readonly Word[], edit: Edit): string | undefined {
    this.checks++;
    const { passage, prose, lexicon } = this;
    const sentence = this.joined(words);
    const { start, end } = spanOf(this.refusal.lexemes);
    const old = prose.written.text;
    const text = old.slice(0, start) + sentence + (sentence.endsWith(":") ? old.slice(end) : "");
    const file = { path: "", text };
    const origin = { ...prose.written.origin, language: lexicon.language.code };
    const written: Scalar = { type: "scalar", text, file, start: 0, end: text.length, origin };
    const texts = [...passage.texts.slice(0, passage.texts.indexOf(prose)), { sort: prose.sort, written }];
    const { sentences, diagnostics } = tryPassage({ ...passage, texts }, this.surroundings);
    const isInside = (offset = -1): boolean => offset >= start && offset < start + sentence.length;
    if (diagnostics.some(({ place }) => place.file === file && isInside(place.start))) return undefined;
    const read = sentences.find(({ node }) => isInside(node.span?.start));
    // "From" takes anything at all as a source, so an edit that makes one has only made nonsense readable.
    const offsetOf = (position: number): number => start + this.joined(words.slice(0, position)).length;
    const isNewSource = (node: Node): boolean => {
      const offset = (node.type === "action" && node.source?.span?.start) || -1;
      return offset >= offsetOf(edit.from) && offset <= offsetOf(edit.from + 1) + 1;
    };
    return read && !nodesOf(read.node).some(isNewSource) ? printed(read, lexicon) : undefined;
  }
}
