// What a text has introduced so far, and so can speak of again.
import { LANGUAGES } from "../../grammar/languages.ts";
import type { Action, Deed, Node, Things, Variable, Zone } from "../../grammar/tree.ts";
import { isSubkind, type Vocabulary } from "../../grammar/vocabulary.ts";
import { type Lexeme, lex } from "../../grammar/words.ts";
import type { Code } from "../diagnostics/catalogue.ts";
import type { Fields, Reporter } from "../diagnostics/diagnostic.ts";
import { MISPLACEMENTS, type Misplacement } from "../diagnostics/misplacements/index.ts";
import { SURPRISES, type Surprise } from "../diagnostics/misreadings.ts";
import { placeIn } from "../load/data.ts";
import type { Definitions } from "../load/definitions.ts";
import type { ParsedText, Words } from "./parse.ts";
import type { Setting } from "./passages.ts";

export interface Mention {
  readonly variable: Variable;
  /** The kind whose noun introduced it. */
  readonly noun: string;
  readonly clause: number;
  readonly label?: string | undefined;
  /** Its size is the text's to decide, so "that many" may mean it. */
  readonly counted?: boolean;
  /** It is a group that the text has laid out, so "one" and "the rest" are taken from it. */
  readonly laidOut?: boolean;
  /** What it was said to be other than, and whether it is all such things. */
  readonly apartFrom?: { readonly things: Things; readonly isAll: boolean } | undefined;
  /** What narrowed its noun, as text to compare. */
  readonly narrowing?: string | undefined;
  /** The card that it was introduced by the name of. */
  readonly name?: string | undefined;
}

/** Something that a pronoun may stand for. */
export interface Referent {
  readonly things: Things;
  readonly sentence: number;
  /** It is the thing being described, which only a pronoun can name. */
  readonly described?: boolean;
  readonly clause: number;
  /** It is of the event that a rule answers, or of a condition, and not of an instruction. */
  readonly part?: "event" | "subject of event" | "condition" | undefined;
  /** It is all that is in a zone, which is both "it" and "them". */
  readonly isPile?: boolean;
}

interface Heard {
  readonly hasNumber: boolean;
  /** The text may change it. */
  readonly replaced: boolean;
  readonly verb?: string;
  readonly deed?: Deed;
  readonly isAmended?: boolean;
  /** It is about to happen, and is not replaced, so the text may prevent a part of what its verb will do. */
  readonly isAwaited?: boolean;
}

interface Letter {
  used: boolean;
  /** Checks what the letter stands for. It runs once the clause that first uses the letter has introduced its things. */
  define?: (() => void) | undefined;
}

export class Scope {
  readonly definitions: Definitions;
  readonly words: Words;
  readonly vocabulary: Vocabulary;
  readonly setting: Setting;
  text!: ParsedText;
  mentions: Mention[] = [];
  referents: Referent[] = [];
  letters = new Map<string, Letter>();
  clause = 0;
  sentence = 0;
  /** The event that the text answers. */
  heard: Heard | undefined;
  /** The last verb with a number that the text has ordered, and whether a loop that has ended did so. */
  counted: { readonly verb: string; readonly clause: number; readonly isRepeated?: true } | undefined;
  /** The part of its sentence that is being checked. */
  part: Referent["part"];
  /** The kind of the subject that a clause may leave out. */
  implied: string | undefined;
  /** The instruction has a subject other than you and the card itself. */
  anotherActs = false;
  /** The orders given so far, each with its arguments as they were before they were checked. */
  readonly orders: { readonly action: Action; readonly written: Action["args"] }[] = [];
  searched: Zone | undefined;
  /** The rule is about the card that bears it, so a pronoun may come before its noun. */
  aboutItself = false;
  /** What somebody "has" is being checked. */
  having = false;
  /** The picks made among each group, for "the rest". */
  picks = new Map<Variable, Variable[]>();
  /** The picks made inside a mode or a repetition that has ended. */
  readonly closed = new Set<Variable>();
  /** What an instruction finds only if it does not give way to an "instead". */
  readonly unsure = new Set<Variable>();
  reporter: Reporter;
  private variables = 0;
  private faultySentence = -1;

  constructor(definitions: Definitions, words: Words, setting: Setting, reporter: Reporter) {
    this.definitions = definitions;
    this.words = words;
    this.vocabulary = words.vocabulary;
    this.setting = setting;
    this.reporter = reporter;
  }

  is(kind: string, ancestor: string): boolean {
    return isSubkind(this.vocabulary, kind, ancestor);
  }

  phrase({ span }: Pick<Node, "span">): string {
    return this.text.written.text.slice(span?.start, span?.end).trim();
  }

  /** One mistake often makes others in its sentence, so only the first is reported. */
  report(code: Code, node: Pick<Node, "span">, fields: Fields = {}): undefined {
    if (this.faultySentence === this.sentence) return undefined;
    this.faultySentence = this.sentence;
    if (this.text.partial && ["not-mentioned", "unknown-letter", "misplaced-phrase", "effect-in-rules"].includes(code))
      return undefined;
    return this.reporter.add(code, placeIn(this.text.written, node.span), { phrase: this.phrase(node), ...fields });
  }

  misplaced(node: Pick<Node, "span">, why: Misplacement): undefined {
    return this.report("misplaced-phrase", node, MISPLACEMENTS[why]);
  }

  /** Warns of a reading that is kept. A scenario's own sentences get no warning. */
  surprising(node: Pick<Node, "span">, why: Surprise): void {
    if (!this.setting.self && !this.setting.slots) return;
    const fields = { phrase: this.phrase(node), ...SURPRISES[why] };
    this.reporter.add("surprising-reading", placeIn(this.text.written, node.span), fields);
  }

  /** The words of a phrase, as they were typed. */
  typed({ span }: Pick<Node, "span">): Lexeme[] {
    const { text, origin } = this.text.written;
    return span ? lex(text.slice(span.start, span.end), LANGUAGES[origin.language], span.start) : [];
  }

  variable(kind: string, plural: boolean, gathers?: Variable["gathers"]): Variable {
    return { id: this.variables++, kind, plural, ...(gathers && { gathers }) };
  }

  introduce(variable: Variable, details: Partial<Mention> = {}): Variable {
    const mention = { variable, noun: variable.kind, clause: this.clause, ...details };
    this.mentions.push(mention);
    this.refer(referenceTo(mention));
    return variable;
  }

  refer(things: Things, details: Partial<Referent> = {}): Referent {
    const referent = { things, sentence: this.sentence, clause: this.clause, part: this.part, ...details };
    this.referents.push(referent);
    return referent;
  }

  /** Changes some of what is in force while `check` runs. */
  within(
    changes: Partial<Pick<Scope, "part" | "implied" | "having" | "aboutItself" | "anotherActs">>,
    check: () => void,
  ): void {
    const { part, implied, having, aboutItself, anotherActs } = this;
    Object.assign(this, changes);
    check();
    this.part = part;
    this.implied = implied;
    this.having = having;
    this.aboutItself = aboutItself;
    this.anotherActs = anotherActs;
  }

  /** What `check` introduces is out of sight afterwards. */
  apart(check: () => void): void {
    const mentions = this.mentions.slice();
    const letters = this.letters.size > 0 ? new Map(this.letters) : new Map<string, Letter>();
    check();
    this.mentions = mentions;
    this.letters = letters;
  }

  /** As `apart`, for a part whose picks nothing after it can know. */
  enclosed(check: () => void): void {
    const before = new Map(this.picks);
    this.apart(check);
    for (const [whole, picks] of this.picks)
      for (const pick of picks.slice(before.get(whole)?.length)) this.closed.add(pick);
  }

  /** Ends a loop: each thing that it introduced becomes the group of all that it has been. */
  gather(over: Variable, since: number): void {
    for (const { variable, ...mention } of this.mentions.splice(since)) {
      this.introduce(this.variable(variable.kind, true, { from: variable, over }), { ...mention, counted: true });
    }
  }

  /** Checks one clause, then the letters that it was the first to use. */
  inClause(check: () => void): void {
    this.clause++;
    check();
    if (this.letters.size === 0) return;
    for (const letter of [...this.letters.values()].filter(({ used }) => used)) {
      const { define } = letter;
      letter.define = undefined;
      define?.();
    }
  }
}

export function referenceTo({ variable, noun, label }: Mention): Things {
  if (label !== undefined) return { type: "label", label, variable };
  return { type: "that", kind: noun, ...(variable.plural && { plural: true }), variable };
}

export { become } from "../../grammar/idioms/targets.ts";
