// How a property's type is written, in either language.
import type { PropertyType } from "../../grammar/vocabulary.ts";
import { folded, type Scalar, sliceOf, splitScalar } from "./data.ts";
import type { Bounds } from "./definitions.ts";
import { idOf } from "./glossary.ts";
import { type Loading, resolve } from "./loading.ts";

export interface DeclaredType {
  readonly type: PropertyType;
  readonly required: boolean;
  readonly bounds?: Bounds;
}

const PLAIN_TYPES = new Map<string, PropertyType>(
  Object.entries({
    flag: "indicateur",
    effect: "effet",
    event: "evenement",
    condition: "condition",
    text: "texte",
  } as const).flatMap(([sort, french]) => [sort, french].map((name) => [name, { sort } as PropertyType])),
);

const REQUIRED = /,\s*(required|obligatoire)\s*$/i;
const NUMBER = /^(?:number|nombre)(?: (?:from|de|a partir de) (-?\d{1,9}))?(?: (?:to|up to|a|jusqu'a) (-?\d{1,9}))?$/;
const LISTED = /^\s*(?:(one of|une? parmi)|some of|plusieurs parmi)\s+/i;
const HELD = /^\s*(?:(description (?:of |de |d['’]))|(?:an?|une?) )/i;

export function readType(loading: Loading, written: Scalar): DeclaredType | undefined {
  const text = written.text.replace(REQUIRED, "");
  const required = text !== written.text;
  const rest = (match: RegExpExecArray): Scalar => sliceOf(written, match[0].length, text.length);
  const plain = PLAIN_TYPES.get(folded(text));
  if (plain) return { type: plain, required };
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
