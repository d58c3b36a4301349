// Analyses a sentence that does not parse. Its finding has the words to mark, and those that would do in their place.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { Span } from "../../../grammar/tree.ts";
import type { InEach } from "../../../grammar/vocabulary.ts";
import { type Lexeme, Quoted } from "../../../grammar/words.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import { type Fields, quotedList } from "../../diagnostics/diagnostic.ts";
import { lemmasOfVerb } from "../wording/verb-wordings.ts";
import { type Clauses, clausesOf, type UnreadPart } from "./clauses.ts";
import { GAP } from "./means-line.ts";
import type { RefusedSentence } from "./refused-sentence.ts";
import type { RefusedText, Substitution } from "./reread.ts";
import { nicknameFix, regularForm, smallWordFix, spellingFixes, translationFix } from "./substitutions.ts";
import { type Choice, choicesFor, verbsOf } from "./unknown-words.ts";

export interface Finding {
  /** The stretch to mark. */
  readonly span: Span;
  readonly sentence: Span;
  readonly lexicon: Lexicon;
  /** Set when it is not the code of the parser's fault. */
  readonly code?: Code | undefined;
  readonly fields?: Fields;
  /** What its `means` line leaves to be filled. */
  readonly gaps: readonly Span[];
  /** The words to find examples for, when they are more than its gaps. */
  readonly about?: readonly Span[];
  /** Set when the message speaks of a stretch, and not of one word. */
  readonly clauses?: Clauses;
  /** Set for a sentence that cannot be read, and that no substitution fixes. */
  readonly parts?: readonly UnreadPart[];
  readonly unknown?: readonly Lexeme[];
  readonly substitutions?: readonly Substitution[];
  /** It has one substitution, which `check --fix` makes. */
  readonly isSure?: boolean;
  /** Set when it explains the substitutions better than the catalogue can. */
  readonly hint?: InEach<string> | undefined;
  readonly choices?: readonly Choice[];
  /** The stretch is the gap of a `means` line. */
  readonly isGap?: boolean;
}

const texts = (substitutions: readonly Substitution[]): Fields[string] =>
  quotedList(substitutions.map(({ text }) => text));

type Answer = Pick<Finding, "fields" | "substitutions" | "choices">;

function answerFor(
  sentence: RefusedSentence,
  word: Lexeme,
  unclear: Span,
  near: readonly Substitution[],
  text: RefusedText,
): Answer | undefined {
  const { lexicon } = sentence;
  const lemmas = verbsOf(lexicon).flatMap((verb) => lemmasOfVerb(verb, lexicon));
  const regular = regularForm(sentence, word, lemmas, text);
  if (regular) return { fields: { verb: regular.verb, form: regular.form.text }, substitutions: [regular.form] };
  const choices = choicesFor(sentence, word, unclear, text);
  if (choices.length === 0) return undefined;
  const others = choices
    .map(({ substitution }) => substitution)
    .filter((each) => near.every(({ text }) => text !== each.text));
  const substitutions = [...near, ...others];
  return { fields: { near: texts(near), fitting: texts(others) }, substitutions, choices };
}

export function findingFor(sentence: RefusedSentence, text: RefusedText): Finding {
  const { words, lexicon } = sentence;
  const about = { sentence: sentence.span, lexicon };
  const gap = words.find(({ key }) => key.includes(GAP));
  if (gap) return { ...about, span: gap, gaps: [gap], isGap: true, code: "unfinished-sentence" };
  const unknown = words.filter((word) => sentence.isUnknown(word));
  const ofWord = (word: Lexeme, { fields, ...answer }: Answer): Finding => ({
    ...about,
    ...answer,
    code: "unknown-word",
    span: word,
    gaps: [word],
    fields: { ...fields, word: word.typed },
  });
  const spellings = spellingFixes(sentence, unknown, text);
  const ofSpelling = spellings && {
    ...ofWord(spellings.word, { fields: { near: texts(spellings.near) }, substitutions: spellings.near }),
    isSure: spellings.isSure,
  };
  if (ofSpelling && (ofSpelling.isSure || unknown.length > 1)) return ofSpelling;
  const ofPhrase = (other: Substitution): Finding => ({
    ...about,
    code: "unexpected-word",
    span: other,
    gaps: [other],
    fields: { substitute: texts([other]) },
    substitutions: [other],
  });
  const translation = translationFix(sentence, unknown, text);
  if (translation) return { ...ofPhrase(translation), code: unknown.length > 0 ? "unknown-word" : undefined };
  const clauses = clausesOf(sentence);
  const { parts } = clauses;
  const gaps = parts.map(({ start, afterLead, end }) => ({ start: afterLead < end ? afterLead : start, end }));
  const [first] = unknown;
  const span = clauses.unclear[0] ?? sentence.span;
  const isOnlyFault =
    first &&
    unknown.length === 1 &&
    clauses.unclear.length === 1 &&
    first.token.tokenType !== Quoted &&
    clauses.reach >= words.indexOf(first) - 1;
  const answer = isOnlyFault ? answerFor(sentence, first, span, spellings?.near ?? [], text) : undefined;
  if (first && answer) return { ...ofWord(first, answer), about: gaps };
  if (ofSpelling) return ofSpelling;
  const other = first ? nicknameFix(sentence, unknown, text) : smallWordFix(sentence, clauses, text);
  if (other) return ofPhrase(other);
  const inside = unknown.filter(({ start }) => clauses.unclear.some((each) => each.start <= start && start < each.end));
  const code = inside.length > 0 ? "unknown-word" : undefined;
  // If all its words are known, the end of a clause may be refused because of the words before it.
  const marked = inside.length > 0 ? span : (clauses.around[0] ?? span);
  return { ...about, code, span: marked, gaps, clauses, parts, unknown: inside, fields: { word: inside[0]?.typed } };
}
