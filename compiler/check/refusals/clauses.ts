// Cuts a refused sentence into the clauses that are understood and those that are not.
import { lemmasOf } from "../../../grammar/parser/faults.ts";
import { spanOf } from "../../../grammar/parser/relaxed-parse.ts";
import type { Span } from "../../../grammar/tree.ts";
import type { InEach } from "../../../grammar/vocabulary.ts";
import { withoutAccents, wordLexeme } from "../../../grammar/words.ts";
import type { RefusedSentence } from "./refused-sentence.ts";

interface Connectives {
  /** They stand between two clauses. */
  readonly links: RegExp;
  /** Leads are the words that open a condition or an event. */
  readonly leads: RegExp;
  /** The leads that open a condition, unless a word such as "would" follows. */
  readonly states: RegExp;
  readonly would: RegExp;
  readonly relatives: RegExp;
  /** They may begin the main clause after a condition that has no comma. */
  readonly subjects: RegExp;
  /** Like prepositions, they begin an optional ending, as in "until …". */
  readonly adjuncts: RegExp;
}

const CONNECTIVES: InEach<Connectives> = {
  en: {
    links: /^(and|then|but|or|so)$/,
    leads: /^(if|unless|when|whenever|while|as long as|as soon as|each time|every time)\b/,
    states: /^(if|unless|while|as )/,
    would: /^would$/,
    relatives: /^(who|that|which|whose|where|whoever)$/,
    subjects: /^(you|he|she|they|it)$/,
    adjuncts: /^(as|until|during|before|after|except|instead|without|per|only|between|this|within|\/|vs|versus)$/,
  },
  fr: {
    links: /^(et|puis|mais|ou|ensuite|donc)$/,
    leads: /^(si|sauf si|quand|lorsque|tant que|alors que|des que|(a )?chaque fois que)\b/,
    states: /^(si|sauf|tant|alors|des)/,
    would: /^dev(r?ai[st]|r?iez|r?aient)$/,
    relatives: /^(qui|que|dont|où)$/,
    subjects: /^(tu|vous|il|elle|ils|elles|on)$/,
    adjuncts: /^(comme|pendant|avant|après|sauf|sans|lors|seulement|entre|\/)$/,
  },
};

const PAUSES: ReadonlySet<string> = new Set([",", ":", "→", "?", "—"]);
/** What may follow the comma of "If …," or "At the end of the turn,". */
const BODIES = /^(body|effect|whole|steps?|priced|rule|static|rules)$/;
const SHORTEST_CLAUSE = 3;

interface Clause {
  readonly from: number;
  to: number;
  readonly sort: "understood" | "unclear" | "aside";
}

/** What a clause is in its sentence. */
export type ClauseRole = "instruction" | "event" | "condition";

/** A stretch that was not understood, with its "if" or "when". */
export interface UnreadPart extends Span {
  /** The role of its clause. */
  readonly role: ClauseRole;
  /** It is only the end of a clause. */
  readonly isClauseEnd: boolean;
  /** It begins its sentence, and more follows it. */
  readonly opens: boolean;
  /** Where its words begin, after an "if" or a "when". */
  readonly afterLead: number;
}

export interface Clauses {
  readonly understood: readonly Span[];
  /** There is at least one. */
  readonly unclear: readonly Span[];
  /** The unclear spans, each from the start of its clause. */
  readonly around: readonly Span[];
  readonly parts: readonly UnreadPart[];
  /** Each clause is understood alone, and what is unclear is how one follows another. */
  readonly failsToJoin: boolean;
  /** How many words the best attempt at the whole sentence got through. */
  readonly reach: number;
}

class ClauseCutter {
  private readonly connectives: Connectives;
  private readonly keys: readonly string[];
  private readonly clauses: Clause[] = [];
  private reach = 0;

  constructor(private readonly sentence: RefusedSentence) {
    this.connectives = CONNECTIVES[sentence.lexicon.language.code];
    this.keys = sentence.words.map(({ key }) => key);
  }

  private isLink(at: number): boolean {
    return PAUSES.has(this.keys[at] ?? "") || this.connectives.links.test(this.keys[at] ?? "");
  }

  /** How many words of a lead start here. */
  private lead(at: number): number {
    const opens = (from: number): number =>
      this.connectives.leads.exec(withoutAccents(this.keys.slice(from, from + 4).join(" ")))?.[0].split(" ").length ??
      0;
    // The "if" of "as if" opens no condition, and « si » is only the end of « sauf si ».
    return /^(as|even|comme|même)$/.test(this.keys[at - 1] ?? "") || (at > 0 && opens(at - 1) > 1) ? 0 : opens(at);
  }

  private isBoundary(at: number): boolean {
    return at >= this.keys.length || this.isLink(at) || this.keys[at] === "(" || this.lead(at) > 0;
  }

  private nextBoundary(from: number): number {
    let at = from;
    while (!this.isBoundary(at)) at++;
    return at;
  }

  private opensAdjunct(at: number): boolean {
    const { sentence, connectives } = this;
    const [word, key = ""] = [sentence.words[at], this.keys[at]];
    if (!word || /^\d+$/.test(this.keys[at - 1] ?? "") || /^(of|de|up)$/.test(key)) return false;
    const { prepositions } = sentence.lexicon.language;
    return (
      prepositions.has(key) ||
      connectives.relatives.test(key) ||
      connectives.adjuncts.test(key) ||
      sentence.isUnknown(word)
    );
  }

  /** Where the longest phrase from `from` ends, among the places that `fits`; or 0. */
  private longest(from: number, category: string, fits: (end: number) => boolean): { end: number; stop: number } {
    const { sentence } = this;
    const { readings, frontier } = sentence.beginnings(sentence.words.slice(from), category);
    const found = readings.find((each) => each.end > 0 && fits(from + each.end) && sentence.standsAlone(each));
    return { end: found ? from + found.end : 0, stop: from + frontier.position };
  }

  /** Whether some words need only a comma and an instruction to be a sentence. */
  private isOpening(from: number, to: number): boolean {
    const { sentence } = this;
    const words = [...sentence.words.slice(from, to), wordLexeme(this.keys[to] === ":" ? ":" : ",")];
    const { position, items } = sentence.beginnings(words, sentence.category).frontier;
    return (
      position === words.length &&
      items.some(({ trieNode }) => trieNode.edges.slots.some(({ slot }) => BODIES.test(slot.sort)))
    );
  }

  private isVerb(at: number): boolean {
    return lemmasOf(this.keys[at] ?? "", this.sentence.lexicon).length > 0;
  }

  private subjectEnd(from: number, stop: number): number {
    const { sentence } = this;
    if (stop - from < 2 || this.lead(from) > 0 || this.isVerb(from)) return 0;
    const goesOn = (end: number): boolean => {
      const word = sentence.words[end];
      if (!word || end - from < 2) return false;
      return this.connectives.relatives.test(word.key) || (end === stop && sentence.isUnknown(word));
    };
    const mayEnd = this.keys.some((_, end) => end <= stop && goesOn(end));
    return mayEnd ? this.longest(from, "things", goesOn).end : 0;
  }

  /** Where the words that are understood from a place end; or 0. */
  private understoodFrom(from: number): number {
    const isLongEnough = (end: number): boolean =>
      end - from >= SHORTEST_CLAUSE && this.nextBoundary(end - SHORTEST_CLAUSE + 1) > end;
    // The whole sentence is known not to read.
    const fits = (end: number): boolean =>
      (from > 0 || end < this.keys.length) && (this.isBoundary(end) || (this.opensAdjunct(end) && isLongEnough(end)));
    const { end, stop } = this.longest(from, this.sentence.category, fits);
    if (from === 0) this.reach = stop;
    const pause = this.keys.findLastIndex((key, at) => PAUSES.has(key) && at > Math.max(from, end) && at < stop);
    if (pause > 0 && this.isOpening(from, pause)) return pause;
    if (end > 0) return end;
    const lead = this.lead(from);
    if (lead === 0) return this.subjectEnd(from, stop);
    const isWhole = (at: number): boolean =>
      // A sentence that stops after its condition is unclear as a whole.
      (from > 0 || at < this.keys.length) &&
      at - from - lead > 1 &&
      (this.isBoundary(at) || this.isSubject(at) || this.opensAdjunct(at));
    const isEvent = /^(when|each|every|quand|lorsque|chaque|à)/.test(this.keys[from] ?? "");
    return stop - from - lead > 1 || from > 0 ? this.longest(from + lead, isEvent ? "event" : "test", isWhole).end : 0;
  }

  private isSubject(at: number): boolean {
    return this.connectives.subjects.test(this.keys[at] ?? "") && !this.isSubject(at - 1) && this.isVerbNear(at + 1);
  }

  private isVerbNear(at: number): boolean {
    return [0, 1, 2].some((offset) => this.isVerb(at + offset));
  }

  /** After an unclear relative clause, or a condition with no comma, the main clause may be understood. */
  private mainClause(from: number, to: number): number | undefined {
    const { keys } = this;
    const isOpen =
      !PAUSES.has(keys[to] ?? "") && (this.lead(from) > 0 || this.lead(this.clauses.at(-1)?.from ?? from) > 0);
    const relative = keys.findIndex((key, at) => at >= from && at < from + 3 && this.connectives.relatives.test(key));
    const start = isOpen
      ? keys.findLastIndex((_, at) => at > from + 1 && at < to - 1 && this.isSubject(at))
      : keys.findLastIndex((_, at) => relative >= 0 && at > relative + 1 && at < to - 1 && this.isVerb(at));
    const reads = start > 0 && this.longest(start, this.sentence.category, (end) => end === to).end > 0;
    return reads ? start : undefined;
  }

  private add(from: number, to: number, sort: Clause["sort"]): number {
    const last = this.clauses.at(-1);
    const goesOn = last && (this.lead(last.from) === 0 || (last.to === from && this.lead(from) === 0));
    if (sort === "unclear" && last?.sort === sort && goesOn) last.to = to;
    else this.clauses.push({ from, to, sort });
    return to;
  }

  private cutAt(at: number): number {
    if (this.isLink(at)) return at + 1;
    if (this.keys[at] === "(") return this.add(at, this.keys.indexOf(")", at) + 1 || this.keys.length, "aside");
    const isNew = at === 0 || this.isBoundary(at) || this.isLink(at - 1) || this.isSubject(at);
    const end = isNew ? this.understoodFrom(at) : 0;
    if (end > 0) return this.add(at, end, "understood");
    const to = this.nextBoundary(at + Math.max(1, this.lead(at)));
    const verb = this.mainClause(at, to);
    this.add(at, verb ?? to, "unclear");
    return verb === undefined ? to : this.add(verb, to, "understood");
  }

  private clauseStart(from: number): number {
    let at = from;
    while (at > 0 && !this.isLink(at - 1) && this.lead(at) === 0) at--;
    return at;
  }

  private roleAt(from: number): ClauseRole {
    const { keys, connectives, sentence } = this;
    const lead = withoutAccents(keys.slice(from, from + this.lead(from)).join(" "));
    const pause = keys.findIndex((key, at) => at > from && PAUSES.has(key));
    const isForeseen = keys.slice(from, pause < 0 ? undefined : pause).some((key) => connectives.would.test(key));
    if (lead !== "") return connectives.states.test(lead) && !isForeseen ? "condition" : "event";
    if (sentence.category === "test") return "condition";
    // A rule begins with what it waits for.
    const opensRule = sentence.category === "rules" && from === 0 && keys[pause] === ":";
    return sentence.category === "happening" || opensRule ? "event" : "instruction";
  }

  /** The span of some words, with any filler words at the start or the end of the sentence. */
  private gapOf(from: number, to: number): Span {
    const { words, span } = this.sentence;
    const { start, end } = spanOf(words.slice(from, to));
    return { start: from === 0 ? span.start : start, end: to === words.length ? span.end : end };
  }

  private unreadPartOf({ from, to, sort }: Clause): UnreadPart {
    const { words } = this.sentence;
    const [start, lead] = [this.clauseStart(from), this.lead(from)];
    const span = this.gapOf(from, to);
    return {
      ...span,
      role: this.roleAt(start),
      isClauseEnd: sort === "aside" || (start < from && !this.isSubject(from)),
      opens: from === 0 && to < words.length,
      afterLead: lead > 0 ? (words[from + lead]?.start ?? span.end) : span.start,
    };
  }

  cut(): Clauses {
    const { clauses, keys, sentence } = this;
    for (let at = 0; at < keys.length; ) at = this.cutAt(at);
    const ofSort = (sort: Clause["sort"]): Clause[] => clauses.filter((each) => each.sort === sort);
    const whole: Clause = { from: 0, to: keys.length, sort: "unclear" };
    const later = clauses.find(({ to }, index) => index > 0 && to > this.reach) ?? clauses.slice(1).at(-1);
    // The steps of an event are one whole, and only what follows its comma is apart from it.
    const joint = sentence.category === "happening" && keys[(later?.from ?? 0) - 1] !== "," ? undefined : later;
    const unclear = [ofSort("unclear"), ofSort("aside")].find(({ length }) => length > 0) ?? [joint ?? whole];
    const span = ({ from, to }: Clause): Span => spanOf(sentence.words.slice(from, to));
    return {
      understood: unclear.includes(whole)
        ? []
        : ofSort("understood").flatMap((each) => (unclear.includes(each) ? [] : span(each))),
      unclear: unclear.map(span),
      around: unclear.map((each) => span({ ...each, from: this.clauseStart(each.from) })),
      parts: unclear.map((each) => this.unreadPartOf(each)),
      failsToJoin: unclear[0]?.sort === "understood",
      reach: this.reach,
    };
  }
}

export function clausesOf(sentence: RefusedSentence): Clauses {
  return new ClauseCutter(sentence).cut();
}
