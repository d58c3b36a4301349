// Finds a whole text that is accepted in place of a refused one, and says on what condition it means the same.
import { capitalised, printText } from "../../../grammar/printer/text.ts";
import type { Span } from "../../../grammar/tree.ts";
import { type InEach, isSubkind } from "../../../grammar/vocabulary.ts";
import { quoted } from "../../diagnostics/diagnostic.ts";
import type { Finding } from "./findings.ts";
import { removalOf, withoutOverlaps } from "./remainder.ts";
import { checkedWith, type RefusedText, reread, type Substitution, substituted, textAt } from "./reread.ts";
import { topicsOf } from "./topics.ts";

export interface WholeLine {
  readonly text: string;
  /** What the designer must agree to, such as "“bang” is only flavour". */
  readonly conditions: readonly InEach<string>[];
  /** Its standard wording. */
  readonly reading: string;
}

interface Change extends Substitution {
  readonly condition: InEach<string>;
}

/** Whether a stretch has no number, no "must" or "may", and only nouns of the game that `isIdle` allows. */
function saysLittle(
  span: Span,
  { lexicon }: Finding,
  refused: RefusedText,
  isIdle: (noun: string) => boolean,
): boolean {
  const typed = textAt(refused, span);
  const isNumber = (word: string): boolean => (lexicon.language.numberWords.get(word.toLowerCase()) ?? 0) > 1;
  if (
    /\d|\b(must|may|cannot|can.t|unless|devez|dois|doit|pouvez|peux|peut)\b/i.test(typed) ||
    typed.split(/\P{L}/u).some(isNumber)
  )
    return false;
  return [...topicsOf(typed, refused.prose.sort, lexicon.extended).nouns].every(isIdle);
}

/** Whole clauses, with a word that the game lacks, and with no number and none of the game's nouns. */
export function mayBeFlavour(finding: Finding, refused: RefusedText): boolean {
  const { parts = [], unknown = [] } = finding;
  return (
    parts.length > 0 &&
    parts.every(
      (part) =>
        part.role === "instruction" &&
        !part.isClauseEnd &&
        unknown.some(({ start }) => part.start <= start && start < part.end) &&
        saysLittle(part, finding, refused, (noun) => noun === "kind player"),
    )
  );
}

/** In a field that holds an event, the sound event that a comma and an instruction follow. */
export function eventBefore({ clauses, sentence }: Finding, refused: RefusedText): Span | undefined {
  const [event] = refused.prose.sort === "event" ? (clauses?.understood ?? []) : [];
  const rest = event && { start: event.end, end: sentence.end, text: "" };
  const isOpening = rest && event.start === sentence.start && /^\s*,/.test(textAt(refused, rest));
  return isOpening && checkedWith(refused, sentence, [rest]) ? event : undefined;
}

/** "…, arm this card" in the field that says when the card is armed. An instruction about anything else is a rule. */
function repeatedInstruction(finding: Finding, refused: RefusedText): Span | undefined {
  const [event, { self }] = [eventBefore(finding, refused), refused.passage.setting];
  if (!event || !self || !finding.clauses?.failsToJoin) return undefined;
  const rest = { start: event.end, end: finding.sentence.end };
  const isSelf = (noun: string): boolean =>
    noun === `name ${self.card}` || isSubkind(finding.lexicon.vocabulary, self.kind, noun.replace(/^kind /, ""));
  const isAnother = /(?<!\p{L})(an?|each|all|une?|chaque|tous|toutes)(?!\p{L})/iu.test(textAt(refused, rest));
  return !isAnother && saysLittle(rest, finding, refused, isSelf) ? rest : undefined;
}

function changesFor(finding: Finding, refused: RefusedText): Change[] {
  const { fields, substitutions: [substitution] = [], parts = [], sentence } = finding;
  const quoteOf = (span: Span): InEach<string> => quoted(textAt(refused, span).replace(/^[\s,]+/, ""));
  if (substitution && fields?.substitute) {
    const [typed, meant] = [quoteOf(substitution), quoted(substitution.text)];
    return [
      { ...substitution, condition: { en: `${typed.en} means ${meant.en}`, fr: `${typed.fr} veut dire ${meant.fr}` } },
    ];
  }
  const repeated = repeatedInstruction(finding, refused);
  if (repeated) {
    const { en, fr } = quoteOf(repeated);
    const condition = { en: `${en} is what this field already does`, fr: `${fr} est ce que fait déjà ce champ` };
    return [{ ...repeated, text: "", condition }];
  }
  return (mayBeFlavour(finding, refused) ? parts : []).map((part) => ({
    ...removalOf(refused.prose.written.text, part, sentence),
    condition: { en: `${quoteOf(part).en} is only flavour`, fr: `${quoteOf(part).fr} n'est que de l'ambiance` },
  }));
}

/** `findings` are all those of the text. Each needs a change, and the text must then check. */
export function wholeLineFor(findings: readonly Finding[], refused: RefusedText): WholeLine | undefined {
  const changes = findings.map((each) => changesFor(each, refused));
  const lexicon = findings[0]?.lexicon.standard;
  if (!lexicon || changes.some(({ length }) => length === 0)) return undefined;
  const text = capitalised(substituted(refused.prose.written.text, withoutOverlaps(changes.flat())).trim());
  const { block, errors } = reread(refused, text);
  if (!block || errors.length > 0 || !/\p{L}/u.test(text)) return undefined;
  // Words in parentheses would be accepted, and never played.
  if (text.includes("(")) return undefined;
  const reading = printText(block, refused.prose.sort, lexicon).replace(/\s*\n\s*/g, " ");
  return { text, conditions: changes.flat().map(({ condition }) => condition), reading };
}
