// Parses a property's type, in any language.

import type { PropertyType } from "../../grammar/vocabulary.ts";
import { folded, type Scalar, sliceOf, splitScalar } from "./data.ts";
import type { Bounds } from "./definitions.ts";
import { idOf } from "./glossary.ts";
import { type Loading, resolve } from "./loading.ts";
import { inAnyLanguage, leading, OF, PLAIN_SORTS } from "./value-words.ts";

export interface DeclaredType {
  readonly type: PropertyType;
  readonly required: boolean;
  readonly bounds?: Bounds;
  /** The name of the property whose event an effect responds to. */
  readonly answers?: Scalar;
}

const PLAIN_TYPES = new Map<string, PropertyType>(
  PLAIN_SORTS.flatMap((sort) =>
    inAnyLanguage(({ types }) => types[sort]).map((name) => [folded(name), { sort }] as const),
  ),
);

const foldedWords = (pick: Parameters<typeof inAnyLanguage>[0]): string =>
  `(?:${inAnyLanguage(pick).map(folded).join("|")})`;
const [FROM, TO] = [foldedWords(({ between, from }) => [between, from]), foldedWords(({ to, upTo }) => [to, upTo])];
const BOUND = String.raw`(-?\d{1,9})`;

const REQUIRED = new RegExp(String.raw`,\s*(${inAnyLanguage(({ types }) => types.required).join("|")})\s*$`, "i");
const NUMBER = new RegExp(`^${foldedWords(({ types }) => types.number)}(?: ${FROM} ${BOUND})?(?: ${TO} ${BOUND})?$`);
const RESPONSE = new RegExp(String.raw`^\s*${leading(({ types }) => [types.response, folded(types.response)])}`, "i");
const LISTED = new RegExp(
  String.raw`^\s*(?:(${leading((each) => each["one of"])})|${leading((each) => each["some of"])})`,
  "i",
);
const HELD = new RegExp(
  String.raw`^\s*(?:(${leading(({ types }) => types.description)}${OF})|${leading(({ articles }) => articles.flat())})`,
  "i",
);

export function readType(loading: Loading, written: Scalar): DeclaredType | undefined {
  const text = written.text.replace(REQUIRED, "");
  const required = text !== written.text;
  const rest = (match: RegExpExecArray): Scalar => sliceOf(written, match[0].length, text.length);
  const plain = PLAIN_TYPES.get(folded(text));
  if (plain) return { type: plain, required };
  const response = RESPONSE.exec(text);
  if (response) return { type: { sort: "effect" }, required, answers: rest(response) };
  const number = NUMBER.exec(folded(text).replaceAll("−", "-"));
  const [min, max] = [1, 2].map((group) => (number?.[group] === undefined ? undefined : Number(number[group])));
  if (number && (min ?? -Infinity) <= (max ?? Infinity))
    return { type: { sort: "number" }, required, bounds: { min, max } };
  const listed = LISTED.exec(text);
  if (listed) {
    const values = splitScalar(rest(listed), /,/).map((value) => ({ id: idOf(value), written: value }));
    for (const value of values)
      if (!loading.definitions.values.has(value.id)) loading.definitions.values.set(value.id, value);
    return { type: { sort: listed[1] ? "one of" : "some of", values: values.map(({ id }) => id) }, required };
  }
  const held = HELD.exec(text);
  if (!held) return loading.reporter.add("bad-type", written, { type: text.trim() });
  const kind = resolve(loading, "kinds", rest(held));
  return kind === undefined ? undefined : { type: { sort: held[1] ? "description" : "thing", kind }, required };
}
