// Finds what to write in place of an unclear pronoun or "that …". Each phrase is checked in the sentence.
import type { Span, Things } from "../../../grammar/any-tree.ts";
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { Sentence } from "../../../grammar/parser/sentence.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import { type InEach, inEach, isSubkind } from "../../../grammar/vocabulary.ts";
import { keyOf, lex } from "../../../grammar/words.ts";
import { type Field, quoted } from "../../diagnostics/diagnostic.ts";
import { checkedWith, type RefusedText, type Substitution, substitution, textAt } from "./reread.ts";
import { selfReference } from "./substitutions.ts";

const MOST_TRIED = 4;

const PRONOUNS: InEach<RegExp> = {
  en: /^(it|he|she|they|him|her|them|its|his|their)$/,
  fr: /^(il|elle|ils|elles|lui|eux|-?(le|la|les)|son|sa|ses|leurs?)$/,
};

export const FOR_ITSELF = { en: "For the card itself, write", fr: "Pour la carte elle-même, écrivez" };

export function isPronoun(typed: string, { language }: Lexicon): boolean {
  return PRONOUNS[language.code].test(keyOf(typed));
}

export function isPossessive(typed: string): boolean {
  return /^(its|his|her|their|son|sa|ses|leurs?)$/i.test(typed);
}

const REPEAT = {
  en: "If the text has already described it, repeat those words in full, or begin by choosing it.",
  fr: "Si le texte l'a déjà décrit, répétez ces mots en entier, ou commencez par le choisir.",
};

/** For "that room" with no room before it: the phrases that check in its place, and what each would mean. */
export function readingsOfNoun(
  text: RefusedText,
  span: Span,
  sentence: Span,
  lexicon: Lexicon,
  anyOne: Field,
): { substitutions: Substitution[]; hint: InEach<string> | undefined } {
  const noun = /^(?:th(?:e|at|is) |cet(?:te)? |ce |l[ea] |l['’])(.+?)(?:-ci|-là)?$/i.exec(textAt(text, span))?.[1];
  const yours = noun && `${{ en: "your", fr: "votre" }[lexicon.language.code]} ${noun}`;
  const all = (
    [
      [selfReference(text, lexicon), FOR_ITSELF],
      [yours, { en: "For the player's own, write", fr: "Pour ce qui est au joueur, écrivez" }],
      [anyOne, { en: "Only if any one will do, write", fr: "Si n'importe lequel convient, écrivez" }],
    ] as const
  ).flatMap(([words, lead]) => {
    const found = typeof words === "string" && substitution(text, span, words);
    return found && checkedWith(text, sentence, [found]) ? { found, lead } : [];
  });
  // « Cet ennemi » on a card of another kind is that card, and never just any enemy.
  const isSelf =
    all[0]?.lead === FOR_ITSELF && /^(this|ce|cet|cette) /i.test(text.prose.written.text.slice(span.start));
  const readings = isSelf ? all.slice(0, 1) : all;
  const hint = inEach((code) =>
    [
      ...(isSelf ? [] : [REPEAT[code]]),
      ...readings.map(({ found, lead }) => `${lead[code]} ${quoted(found.text)[code]}.`),
    ].join(" "),
  );
  return { substitutions: readings.map(({ found }) => found), hint: readings.length > 0 ? hint : undefined };
}

/** The things that the text names before `end`, latest first. */
function mentionedBefore({ prose }: RefusedText, end: number, lexicon: Lexicon): Things[] {
  const words = new Sentence(lex(prose.written.text.slice(0, end), lexicon.language), lexicon, new Set());
  const found: Things[] = [];
  for (let at = 0; at < words.lexemes.length; at++) {
    const [[name], [kind]] = [words.leaf("name", at), words.leaf("kind", at)];
    if (name) found.unshift({ type: "name", name: String(name.value) });
    else if (kind && !isSubkind(lexicon.vocabulary, String(kind.value), "period"))
      found.unshift({ type: "that", kind: String(kind.value), ...(!kind.singular && { plural: true }) });
    at = Math.max(at, ((name ?? kind)?.end ?? 0) - 1);
  }
  return found;
}

/** `candidates` lists what the checker found that it could be, if it found any. */
export function nounsFor(
  text: RefusedText,
  pronoun: Span,
  sentence: Span,
  lexicon: Lexicon,
  candidates: string | undefined,
): Substitution[] {
  const whole = text.prose.written.text;
  const typed = keyOf(whole.slice(pronoun.start, pronoun.end));
  const isOwner = /^(its|his|their)$/.test(typed);
  // A French noun would have to move: after its verb, or after what it owns.
  if (!isPronoun(typed, lexicon) || /^(le|la|les|son|sa|ses|leurs?)$/.test(typed)) return [];
  const self = candidates === undefined ? undefined : text.passage.setting.self?.kind;
  const things = [
    ...mentionedBefore(text, pronoun.start, lexicon),
    ...(self ? [{ type: "this", kind: self } as const] : []),
  ];
  const nouns = new Set(things.map((each) => plainText(printPhrase(each, "things", lexicon) ?? [])));
  // « s'il » becomes « si ce joueur ».
  const elided = /(?<!\p{L})(s|\p{L}*qu)['’]$/iu.exec(whole.slice(0, pronoun.start))?.[1];
  const lead =
    elided === undefined ? (typed.startsWith("-") ? " " : "") : `${elided}${/^s$/i.test(elided) ? "i" : "e"} `;
  const span = { start: pronoun.start - (elided === undefined ? 0 : elided.length + 1), end: pronoun.end };
  const listed = [...nouns].filter((noun) => noun !== "" && candidates?.includes(noun));
  return (listed.length > 1 ? listed : [...nouns].filter(Boolean))
    .slice(0, MOST_TRIED)
    .map((noun) => substitution(text, span, lead + noun + (isOwner ? "'s" : "")))
    .filter((each) => checkedWith(text, sentence, [each]))
    .reverse();
}
