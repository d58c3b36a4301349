// The forms of a pack's nouns that the runtime needs to say them in a sentence.
import type { Piece } from "../../../grammar/language.ts";
import { LANGUAGES } from "../../../grammar/languages.ts";
import { formFor, nounPiece } from "../../../grammar/printer/agreement.ts";
import { plainText, runsOf } from "../../../grammar/printer/text.ts";
import { type Forms, type InEach, inEach, type LanguageCode, type Noun } from "../../../grammar/vocabulary.ts";
import type * as rt from "../../../runtime/pack.ts";
import { literal } from "../build.ts";
import type { Expression } from "../ir.ts";

type Use = keyof (typeof LANGUAGES)[LanguageCode]["messages"]["nouns"];

function said(noun: Noun, use: Use, code: LanguageCode): string {
  const language = LANGUAGES[code];
  const head = nounPiece(noun, false);
  const pieces = language.messages.nouns[use].split(" ").map((word): Piece => {
    if (word === "#") return head;
    return { text: word.includes("|") ? formFor(word.split("|") as unknown as Forms, head.noun ?? {}) : word };
  });
  return plainText(runsOf(pieces, { language }));
}

function prepositionsOf(preposition: string | undefined, code: LanguageCode): rt.Join[] | undefined {
  const language = LANGUAGES[code];
  const changes = language.messages.yielding.flatMap((text): rt.Join[] => {
    const own = language.realise([{ text, preposition }])[0]?.text;
    return own === text ? [] : [[`${text} `, "", `${own} `]];
  });
  return changes.length > 0 ? changes : undefined;
}

function formsOf(noun: Noun, uses: readonly Use[], code: LanguageCode, preposition = noun.preposition): rt.Noun {
  return {
    ...Object.fromEntries(uses.map((use) => [use, said(noun, use, code)])),
    form: (noun.feminine ? 2 : 0) + (noun.alwaysPlural ? 1 : 0) || undefined,
    aspirated: noun.aspirated || undefined,
    prepositions: preposition === undefined ? undefined : prepositionsOf(preposition, code),
  };
}

/** The forms of a zone's or a property's noun: "the hand", "{0}'s hand", "their hand". */
export function heldNouns(noun: InEach<Noun> | undefined): Expression | undefined {
  return noun && literal(inEach((code) => formsOf(noun[code], ["definite", "held", "own"], code)));
}

/** `kinds` are the nouns of its kind's lineage, the nearest of which may give it a preposition. */
function countable(
  noun: InEach<Noun>,
  kinds: readonly InEach<Noun>[],
  uses: (noun: Noun) => readonly Use[],
): InEach<rt.Noun> {
  return inEach((code) => {
    const preposition = [...kinds, noun].findLast((each) => each[code].preposition)?.[code].preposition;
    const { singular, plural } = noun[code];
    return {
      ...formsOf(noun[code], uses(noun[code]), code, preposition),
      plural: plural === singular ? undefined : plural,
    };
  });
}

export function kindNouns(noun: InEach<Noun> | undefined, kinds: readonly InEach<Noun>[]): Expression | undefined {
  return noun && literal(countable(noun, kinds, () => ["definite", "indefinite", "held", "own"]));
}

/** The forms of a card's or a place's name. */
export function nameNouns(noun: InEach<Noun> | undefined, kinds: readonly InEach<Noun>[]): Expression | undefined {
  return noun && literal(countable(noun, kinds, ({ article }) => (article ? ["definite"] : [])));
}

/** Nothing, for an adjective that never changes. */
export function adjectiveNouns(adjective: InEach<Forms> | undefined): Expression | undefined {
  if (!adjective || Object.values(adjective).every((forms) => new Set(forms).size === 1)) return undefined;
  return literal(inEach((code): rt.Noun => ({ adjective: adjective[code] })));
}
