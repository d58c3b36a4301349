// Matches the target of a patch against a parent's names, wordings and sentences.
import { cached, memoize } from "../../../grammar/memo.ts";
import { type Data, type Entry, entriesOf, folded, itemsOf, type Scalar, scalar, sliceOf } from "../data.ts";
import { type Glossary, idOf } from "../glossary.ts";
import { spellingsOf } from "../loading.ts";
import { outlineOf } from "../wordings.ts";

const SLOT = /<([^<>]*)>/g;

export function isSameName(glossary: Glossary, typed: Scalar, key: Scalar): boolean {
  const names = (written: Scalar): string[] => [idOf(written), ...spellingsOf({ glossary }, idOf(written))].map(folded);
  return names(key).includes(folded(idOf(typed))) || names(typed).includes(folded(idOf(key)));
}

const skeletonOf = (wording: string): string => folded(outlineOf(wording.replace(SLOT, " <> "))).replace(/s\b/g, "");
const slotsOf = (wording: string): string[] =>
  Array.from(wording.matchAll(SLOT), ([, inside = ""]) => (/^[A-Z]$/.test(inside.trim()) ? "N" : folded(inside)));

/** A slot may be cut down to its kind: `<card>` is `<card in your hand>`. */
function isSameWording(glossary: Glossary, typed: string, wording: string): boolean {
  const slots = slotsOf(wording);
  const holds = (slot: string, wanted: string): boolean =>
    ` ${slot} `.includes(` ${wanted} `) ||
    slot.split(" ").some((word) => spellingsOf({ glossary }, word).map(folded).includes(wanted));
  return (
    skeletonOf(typed) === skeletonOf(wording) &&
    slotsOf(typed).every((wanted, index) => holds(slots[index] ?? "", wanted))
  );
}

const entriesBySkeleton = memoize(({ entries }: Glossary) => {
  const index = new Map<string, Entry[]>();
  for (const entry of entries) cached(index, skeletonOf(entry.name), () => []).push(entry);
  return index;
});

/** How well a patch names a definition with these wordings: 2 by one of them in any language, 1 by its first word alone. */
export function wordingFit(glossary: Glossary, { text }: Scalar, wordings: readonly Scalar[]): number {
  const own = wordings.map((wording) => wording.text);
  const translations = own
    .flatMap((wording) =>
      (entriesBySkeleton(glossary).get(skeletonOf(wording)) ?? []).filter(({ name }) =>
        isSameWording(glossary, name, wording),
      ),
    )
    .flatMap(({ value }) => scalar(value, "word")?.text ?? []);
  const all = [...own, ...translations];
  if (all.some((wording) => isSameWording(glossary, text, wording))) return 2;
  const firstWord = (wording: string): string =>
    folded(wording.replace(/<[^<>]*>|\(\p{L}+\)/gu, "")).split(" ")[0] ?? "";
  return Number(all.some((wording) => firstWord(wording) === folded(text)));
}

const sentenceKey = (text: string): string => folded(text).replace(/\s*[.!]$/, "");

/** A long text may be quoted by its start, followed by an ellipsis. */
export function isQuoteOf(typed: string, text: string): boolean {
  const start = /^(.*\S)\s*(?:…|\.\.\.)\s*$/s.exec(typed)?.[1];
  return start === undefined ? sentenceKey(typed) === sentenceKey(text) : folded(text).startsWith(folded(start));
}

/** A text may be quoted by its meaning, its printed words or a translation. */
export function quotesText(typed: string, written: Scalar): boolean {
  return [written, written.printed ?? [], written.translations ?? []].flat().some(({ text }) => isQuoteOf(typed, text));
}

export function isSameData(typed: Data, data: Data): boolean {
  if (typed.type === "scalar") return data.type === "scalar" && quotesText(typed.text, data);
  if (typed.type === "list") {
    const items = itemsOf(data);
    return items.length === typed.items.length && typed.items.every((item, at) => isSameData(item, items[at] ?? data));
  }
  return typed.entries.every((wanted) =>
    entriesOf(data).some(
      ({ key, value }) => folded(key.text) === folded(wanted.key.text) && isSameData(wanted.value, value),
    ),
  );
}

/** What stands before and after some whole sentences of a text, if it has them outside its blocks. */
export function around(typed: string, whole: Scalar): [before: Scalar[], after: Scalar[]] | undefined {
  const { text } = whole;
  const isOuter = (at: number): boolean => !/\s/.test(text[text.lastIndexOf("\n", at) + 1] ?? "");
  const starts = Array.from(text.matchAll(/[.!]\)?\s+(?=\S)/g), (match) => match.index + match[0].length).filter(
    isOuter,
  );
  const edges = [0, ...starts, text.length];
  const slice = (start: number, end: number): Scalar[] => (start < end ? [sliceOf(whole, start, end)] : []);
  for (const start of edges) {
    const end = edges.find((edge) => edge > start && sentenceKey(text.slice(start, edge)) === sentenceKey(typed));
    if (end !== undefined) return [slice(0, start), slice(end, text.length)];
  }
  return undefined;
}
