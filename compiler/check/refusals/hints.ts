// The hints that know more of a refused sentence than the catalogue does.
import type { Node } from "../../../grammar/tree.ts";
import { type InEach, inEach } from "../../../grammar/vocabulary.ts";
import { type Diagnostic, quoted, quotedList } from "../../diagnostics/diagnostic.ts";
import { MISPLACEMENTS } from "../../diagnostics/misplacements/index.ts";
import { keyNamed } from "../../load/keys.ts";
import type { Finding } from "./findings.ts";
import { isPronoun } from "./pronouns.ts";
import type { Remainder } from "./remainder.ts";
import { type RefusedText, reread } from "./rewriting.ts";

type Hint = InEach<string> | undefined;

const WHOLE_SENTENCES = {
  en: "Write it again as short, whole sentences, each with its verb.",
  fr: "Récrivez-la en phrases courtes et entières, chacune avec son verbe.",
};

function referenceHint(
  { code }: Diagnostic,
  { span, substitutions = [], lexicon }: Finding,
  refused: RefusedText,
): Hint {
  const nouns = quotedList(substitutions.map(({ text }) => text.trim()));
  if (nouns)
    return {
      en: `Write what it stands for, such as ${nouns.en}.`,
      fr: `Écrivez ce qu'il désigne, par exemple ${nouns.fr}.`,
    };
  const typed = refused.prose.written.text.slice(span.start, span.end);
  const isOwner = /^(its|his|her|their|son|sa|ses|leurs?)$/i.test(typed);
  if (isOwner) {
    const shape = quoted({ en: "that <noun>'s …", fr: "le … de ce <nom>" }[lexicon.language.code]);
    const other = {
      en: " If what follows it is no thing or property of the game, word the whole clause another way.",
      fr: " Si ce qui le suit n'est ni un élément ni une propriété du jeu, tournez toute la proposition autrement.",
    };
    const name = { en: `Name whose it is, as in ${shape.en}.`, fr: `Dites à qui c'est, comme ${shape.fr}.` };
    return inEach((each) => name[each] + (code === "not-mentioned" ? other[each] : ""));
  }
  if (code !== "ambiguous-reference") return undefined;
  const named = quoted({ en: "… adjacent to you", fr: "… adjacent à vous" }[lexicon.language.code]);
  return isPronoun(typed, lexicon)
    ? { en: "Write the noun of the one that you mean.", fr: "Écrivez le nom de celui dont il s'agit." }
    : {
        en: `Name the one that you mean${/adjacent/i.test(typed) ? `, as in ${named.en}` : ""}.`,
        fr: `Nommez celui dont il s'agit${/adjacent/i.test(typed) ? `, comme ${named.fr}` : ""}.`,
      };
}

function eventHint({ clauses, lexicon }: Finding, { prose }: RefusedText): Hint {
  const rules = quoted(keyNamed("rules")[lexicon.language.code]);
  const [event] = clauses?.understood ?? [];
  const opening = event && clauses?.isJoint && quoted(prose.written.text.slice(event.start, event.end));
  if (opening)
    return {
      en: `This field holds only an event, such as ${opening.en}: the game says what follows from it. To do something else then, put the whole sentence under ${rules.en}.`,
      fr: `Ce champ ne contient qu'un événement, comme ${opening.fr} : c'est le jeu qui dit ce qui s'ensuit. Pour faire autre chose, mettez toute la phrase sous ${rules.fr}.`,
    };
  return {
    en: "This field holds one event: say only who does what. The game says what follows from it.",
    fr: "Ce champ contient un seul événement : dites seulement qui fait quoi. C'est le jeu qui dit ce qui s'ensuit.",
  };
}

/** For a sentence of an effect that is a sound rule, with keywords alone. */
function keywordHint({ sentence, lexicon }: Finding, refused: RefusedText): Hint {
  const typed = refused.prose.written.text.slice(sentence.start, sentence.end);
  const prose = { ...refused.prose, sort: "rules" } as const;
  const { block, errors } = reread({ ...refused, prose, passage: { ...refused.passage, texts: [prose] } }, typed);
  const rules: readonly Node[] = block?.lines.flat() ?? [];
  if (errors.length > 0 || rules.length === 0 || rules.some(({ type }) => type !== "keyword")) return undefined;
  const line = quoted(`${keyNamed("rules")[lexicon.language.code]}: ${typed}.`);
  return {
    en: `Take it out of this text, and give the card the line ${line.en}`,
    fr: `Retirez-le de ce texte, et donnez à la carte la ligne ${line.fr}`,
  };
}

export function hintFor(error: Diagnostic, finding: Finding, { unsound }: Remainder, refused: RefusedText): Hint {
  const { code, fields } = error;
  const { clauses } = finding;
  const { sort } = refused.prose;
  if (code === "rule-in-effect") return keywordHint(finding, refused);
  if (sort === "event" && (clauses || code === "wrong-sort" || (code === "unexpected-word" && !finding.substitutions)))
    return eventHint(finding, refused);
  if (code === "not-mentioned" && clauses) return { en: "Word it another way.", fr: "Tournez-le autrement." };
  if (code === "not-mentioned" || code === "ambiguous-reference") return referenceHint(error, finding, refused);
  if (code === "wrong-target" && typeof fields.wanted === "object" && "en" in fields.wanted)
    return {
      en: `If you mean ${fields.wanted.en}, name one. If not, this wording cannot say it: use another.`,
      fr: `S'il s'agit bien de cela, désignez ${fields.wanted.fr}. Sinon, cette formulation ne peut pas le dire : prenez-en une autre.`,
    };
  if (fields.reason === MISPLACEMENTS.untallied.reason && /\b(and|et)\b/.test(String(fields.phrase)))
    return {
      en: "A period adds up one count of one sort of event. For two sorts, wait for an event that covers both, with a condition that each has happened in the period.",
      fr: "Une période ne cumule qu'un compte, d'une seule sorte d'événement. Pour deux sortes, attendez un événement qui couvre les deux, avec la condition que chacune a eu lieu dans la période.",
    };
  if (clauses?.isJoint && sort === "rules")
    return {
      en: "Write a whole rule: say when, or for how long, and then what happens, with its verb.",
      fr: "Écrivez une règle entière : dites quand, ou pendant quoi, puis ce qui arrive, avec son verbe.",
    };
  // Each of its words was read, and they are too much for one sentence.
  const isTangled = code === "unexpected-word" && !clauses && !finding.substitutions;
  return clauses?.isJoint || isTangled || (unsound.has(finding) && clauses?.understood.length)
    ? WHOLE_SENTENCES
    : undefined;
}
