// The words that the runtime says by itself: log lines, made from the verbs' own wordings, and a few fixed phrases.
import { plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Action, Argument, Node, Things } from "../../grammar/tree.ts";
import { filledBySubject } from "../../grammar/typing.ts";
import { type InEach, inEach, type LanguageCode, type VerbWord } from "../../grammar/vocabulary.ts";
import type { LogLine, Pack } from "../../runtime/pack.ts";
import type { CheckedPack } from "../check/index.ts";
import type { Words } from "../check/parse.ts";

export const PHRASES = {
  yes: { en: "Yes", fr: "Oui" },
  no: { en: "No", fr: "Non" },
  hidden: { en: "a hidden card", fr: "une carte cachée" },
  move: { en: "Choose a move", fr: "Choisissez un coup" },
  order: { en: "Choose the order, from first to last", fr: "Choisissez l'ordre, du premier au dernier" },
  heldBy: { en: "{1}'s {0}", fr: "{0} ({1})" },
} satisfies Pack["phrases"];

/** Lines for what has no verb of its own, or whose arguments are not those of its wording. */
const OWN_LINES: Readonly<Record<string, InEach<string>>> = {
  start: { en: "{doer}'s {0} begins.", fr: "{0} : à {doer} de jouer." },
  show: { en: "The die shows {0}.", fr: "Le dé indique {0}." },
  set: { en: "{0}'s {1} becomes {2}.", fr: "{0} : {1} passe à {2}." },
  increase: { en: "{0}'s {1} goes up by {2}.", fr: "{0} : {1} augmente de {2}." },
  decrease: { en: "{0}'s {1} goes down by {2}.", fr: "{0} : {1} diminue de {2}." },
  make: { en: "{0} becomes {1}.", fr: "{0} passe à l'état {1}." },
  unmake: { en: "{0} is no longer {1}.", fr: "{0} quitte l'état {1}." },
  setOwner: { en: "{0} now belongs to {1}.", fr: "{0} appartient désormais à {1}." },
  create: { en: "{doer} creates {0} {1} in {2}.", fr: "{doer} crée {0} {1} dans {2}." },
  end: { en: "{doer} ends the {0}.", fr: "{doer} termine : {0}." },
  move: { en: "{0} moves to {1}.", fr: "{0} se déplace vers {1}." },
};

function lineFor(verb: VerbWord, count: number, language: LanguageCode, { lexicons, vocabulary }: Words): string {
  const holes = new Map<Node, string>();
  const hole = <T extends Node>(node: T, name: string | number): T => {
    holes.set(node, `{${name}}`);
    return node;
  };
  const action: Action = { type: "action", verb: verb.id, wording: 0, args: [] };
  const subjectSlot = filledBySubject(action, vocabulary);
  action.args = verb.slots.map(({ sort, optional }, index): Argument | undefined => {
    if (index === subjectSlot || optional) return undefined;
    return sort === "number" ? hole({ type: "number", value: count }, index) : hole({ type: "name", name: "" }, index);
  });
  const subject: Things = hole({ type: "name", name: "" }, subjectSlot ?? "doer");
  return `${plainText(printPhrase({ type: "deed", subject, action }, "heard", lexicons[language], { replaces: (node) => holes.get(node) }) ?? [])}.`;
}

export function logLines(words: CheckedPack): [verb: string, line: LogLine][] {
  const verbs = [...words.vocabulary.verbs.values()].filter(({ id, core }) =>
    core ? !Object.hasOwn(OWN_LINES, id) : words.definitions.verbs.get(id)?.logged,
  );
  const lines = (verb: VerbWord, count: number): InEach<string> =>
    inEach((language) => lineFor(verb, count, language, words));
  return [
    ...Object.entries(OWN_LINES).map(([id, line]): [string, LogLine] => [id, { one: line }]),
    ...verbs.map((verb): [string, LogLine] => [
      verb.id,
      { one: lines(verb, 1), ...(verb.slots.some(({ sort }) => sort === "number") && { many: lines(verb, 2) }) },
    ]),
  ];
}
