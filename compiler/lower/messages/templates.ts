// Makes templates: sentences with slots, such as {0}, for the runtime to fill. The printer of cards gives their words.
import { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { memoize } from "../../../grammar/memo.ts";
import type { Node } from "../../../grammar/tree.ts";
import { inEach, type NameWord } from "../../../grammar/vocabulary.ts";

/** A slot of a template. */
export interface Hole {
  readonly slot: number | "doer";
  readonly sort: "thing" | "number";
  /** No word can agree with it, which saves printing the sentence once more. */
  readonly invariable?: boolean;
}

/** Prints a sentence, with the node that `nodeFor` gives in the place of each hole. */
type Print = (nodeFor: (hole: Hole) => Node, lexicon: Lexicon) => string;

/** Marks the feminine name of a slot. No pack can write it in a name. */
const FEMININE = "\u0000";
export const MOST_HOLES = 10;

/** A lexicon that also has a feminine name for each slot. */
const lexiconFor = memoize((lexicon: Lexicon): Lexicon => {
  const { vocabulary, language } = lexicon;
  const added = ["doer", ...Array(MOST_HOLES).keys()].map((slot): NameWord => {
    const text = `{${slot}}`;
    return {
      id: text + FEMININE,
      kind: "thing",
      noun: inEach(() => ({ singular: text, plural: text, feminine: true })),
    };
  });
  const names = new Map([...vocabulary.names, ...added.map((word) => [word.id, word] as const)]);
  return new Lexicon({ ...vocabulary, names }, language, { lexicon, added: [] });
});

export function placeholder({ slot, sort }: Hole): Node {
  return sort === "thing" ? { type: "name", name: `{${slot}}` } : { type: "letter", letter: `{${slot}}` };
}

/** The same hole as a feminine name, or as the number 1, to see which words agree with it. */
function variant({ slot, sort }: Hole): Node {
  return sort === "thing" ? { type: "name", name: `{${slot}}${FEMININE}` } : { type: "number", value: 1 };
}

/** Each word that changes with a hole's number or gender is given with its forms, as `runtime/text/prose.ts` reads them. */
export function templateOf(holes: readonly Hole[], base: Lexicon, print: Print): string {
  const lexicon = holes.length > 0 ? lexiconFor(base) : base;
  const words = print(placeholder, lexicon).split(" ");
  for (const hole of holes) {
    if (hole.invariable || (hole.sort === "thing" && lexicon.language.feminineRoles.length === 0)) continue;
    const changed = print((each) => (each === hole ? variant(each) : placeholder(each)), lexicon).split(" ");
    for (const [index, word] of changed.length === words.length ? words.entries() : []) {
      const form = changed[index] as string;
      if (form === word || /[{|}]/.test(word + form)) continue;
      words[index] = `{${hole.slot}:${(hole.sort === "number" ? [form, word] : [word, word, form, form]).join("|")}}`;
    }
  }
  return words.join(" ");
}
