// Makes the templates of the game's log from the verbs' own wordings, and gathers the runtime's fixed phrases.
import { LANGUAGES } from "../../../grammar/languages.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { Action, Argument, Deed, Node, Things } from "../../../grammar/tree.ts";
import { filledBySubject } from "../../../grammar/typing.ts";
import { type InEach, inEach, LANGUAGE_CODES, type LanguageCode, type VerbWord } from "../../../grammar/vocabulary.ts";
import type { LogLine, Pack } from "../../../runtime/pack.ts";
import type { Language } from "../../../runtime/text/languages.ts";
import { type CheckedPack, checked } from "../../check/index.ts";
import type { Words } from "../../check/parse.ts";
import { type Hole, templateOf } from "./templates.ts";

type Same<A extends B, B extends C, C = A> = A;

/** The languages of a built pack. This fails to compile unless the grammar and the runtime list the same ones. */
type Spoken = Same<LanguageCode, Language>;

/** One table of every language's messages, by key and then by language. */
export function messagesOf(table: "phrases" | "lines"): [key: string, words: InEach<string>][] {
  const tables = inEach((code): Readonly<Record<string, string>> => LANGUAGES[code].messages[table]);
  return Object.keys(tables[LANGUAGE_CODES[0]]).map((key) => [key, inEach((code) => tables[code][key] ?? "")]);
}

export function grammars(): Record<Spoken, Pack["grammar"][string]> {
  return inEach((code) => {
    const { isPlural, messages } = LANGUAGES[code];
    return { singular: [0, 1].filter((count) => !isPlural(count)), joins: messages.joins };
  });
}

/** Finds, in a verb's wording, a word that agrees in gender, such as « blessé(e) ». */
const GENDERED = /\((?![sx]\))|[/~]/;

function lineFor(verb: VerbWord, { lexicons, vocabulary }: Words, timing?: Deed["timing"]): InEach<string> {
  const bare: Action = { type: "action", verb: verb.id, wording: 0, args: [] };
  const subjectSlot = filledBySubject(bare, vocabulary);
  const invariable =
    verb.core || !Object.values(verb.wordings[0] ?? {}).some(({ template }) => GENDERED.test(template));
  const subject: Hole = { slot: subjectSlot ?? "doer", sort: "thing", invariable };
  const slots = verb.slots.map(({ sort, optional }, slot): Hole | undefined =>
    slot === subjectSlot || optional
      ? undefined
      : sort === "number"
        ? { slot, sort }
        : { slot, sort: "thing", invariable },
  );
  return inEach((language) =>
    templateOf([subject, ...slots.filter((hole) => hole !== undefined)], lexicons[language], (nodeFor, lexicon) => {
      const args = slots.map((hole) => hole && (nodeFor(hole) as Argument));
      const deed: Deed = {
        type: "deed",
        subject: nodeFor(subject) as Things,
        action: { ...bare, args },
        ...(timing && { timing }),
      };
      // A name cannot stand in a slot for a zone or a period, so the slot's number is written there.
      const replaces = (node: Node): string | undefined => {
        const slot = args.indexOf(node as Argument);
        return slot >= 0 && !["things", "number"].includes(verb.slots[slot]?.sort ?? "") ? `{${slot}}` : undefined;
      };
      return `${plainText(printPhrase(deed, "heard", lexicon, { replaces }) ?? [])}.`;
    }),
  );
}

/** Whether all that a verb does with its number is to take it off a property. */
function isMeasured(pack: CheckedPack, id: string): boolean {
  const does = pack.definitions.verbs.get(id)?.does;
  const nodes = does ? nodesOf(checked(pack, does).block) : [];
  const [letter, ...others] = nodes.filter(({ type }) => type === "letter");
  const takesOff = (node: Node): boolean =>
    node.type === "action" && node.verb === "decrease" && node.args[1] === letter;
  return letter !== undefined && others.length === 0 && nodes.some(takesOff);
}

export function logLines(pack: CheckedPack): [verb: string, line: LogLine][] {
  const own = new Map(messagesOf("lines"));
  const verbs = [...pack.vocabulary.verbs.values()].filter(({ id, core }) =>
    core ? !own.has(id) : pack.definitions.verbs.get(id)?.logged,
  );
  const move = pack.vocabulary.verbs.get("move");
  return [
    ...[...own].map(([id, text]): [string, LogLine] => [
      id,
      {
        text,
        soon: id === "move" && move ? lineFor(move, pack, "about to") : undefined,
        measured: id === "increase" || id === "decrease" || undefined,
      },
    ]),
    ...verbs.map((verb): [string, LogLine] => [
      verb.id,
      {
        text: lineFor(verb, pack),
        soon: lineFor(verb, pack, "about to"),
        measured: isMeasured(pack, verb.id) || undefined,
      },
    ]),
  ];
}
