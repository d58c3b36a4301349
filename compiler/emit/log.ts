// The words that the runtime says by itself: log lines, made from the verbs' own wordings, and a few fixed phrases.

import { LANGUAGES } from "../../grammar/languages.ts";
import { plainText, printPhrase } from "../../grammar/printer/text.ts";
import type { Action, Argument, Node, Things } from "../../grammar/tree.ts";
import { filledBySubject } from "../../grammar/typing.ts";
import { type InEach, inEach, LANGUAGE_CODES, type LanguageCode, type VerbWord } from "../../grammar/vocabulary.ts";
import type { Language } from "../../runtime/languages.ts";
import type { LogLine } from "../../runtime/pack.ts";
import type { CheckedPack } from "../check/index.ts";
import type { Words } from "../check/parse.ts";

type Same<A extends B, B extends C, C = A> = A;

/** The languages of a built pack. This fails to compile unless the grammar and the runtime list the same ones. */
export type Spoken = Same<LanguageCode, Language>;

/** One table of every language's messages, by key and then by language. */
export function messagesOf(table: "phrases" | "lines"): [key: string, words: InEach<string>][] {
  const tables = inEach((code): Readonly<Record<string, string>> => LANGUAGES[code].messages[table]);
  return Object.keys(tables[LANGUAGE_CODES[0]]).map((key) => [key, inEach((code) => tables[code][key] ?? "")]);
}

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
  const own = new Map(messagesOf("lines"));
  const verbs = [...words.vocabulary.verbs.values()].filter(({ id, core }) =>
    core ? !own.has(id) : words.definitions.verbs.get(id)?.logged,
  );
  const lines = (verb: VerbWord, count: number): InEach<string> =>
    inEach((language) => lineFor(verb, count, language, words));
  return [
    ...[...own].map(([id, line]): [string, LogLine] => [id, { one: line }]),
    ...verbs.map((verb): [string, LogLine] => [
      verb.id,
      { one: lines(verb, 1), ...(verb.slots.some(({ sort }) => sort === "number") && { many: lines(verb, 2) }) },
    ]),
  ];
}
