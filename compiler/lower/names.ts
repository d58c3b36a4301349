// Identifiers made from a pack's words. They hold only ASCII letters, digits and underscores, whatever the words are.
import { withoutAccents } from "../../grammar/words.ts";

export const KEYWORDS: ReadonlySet<string> = new Set(
  `abstract any arguments as async await boolean break case catch class const continue debugger declare default delete do
  else enum eval export extends false finally for function if implements import in instanceof interface let module
  namespace never new null number object package private protected public require return static string super switch symbol
  this throw true try type typeof undefined unknown var void while with yield`.split(/\s+/),
);

/** What generated code itself names. */
const BUILT_IN =
  "Array Context Infinity Math NaN Number Object Set c event exports fire pack rt says scenarios sees self stage thing";

/** A name takes more words only to differ from another. */
const USUAL_WORDS = 8;
const MOST_WORDS = 14;

export type Casing = "camel" | "pascal" | "upper";

export function wordsIn(text: string): string[] {
  return withoutAccents(text.toLowerCase()).match(/[a-z\d]+/g) ?? ["unnamed"];
}

export function identifier(words: readonly string[], casing: Casing = "camel"): string {
  const capitalised = words.map((word, index) =>
    index === 0 && casing === "camel" ? word : word.charAt(0).toUpperCase() + word.slice(1),
  );
  return (casing === "upper" ? words.join("_").toUpperCase() : capitalised.join("")).replace(/^(?=\d)/, "_");
}

interface Naming {
  readonly casing?: Casing;
  /** A word that ends the name, however many others are cut. */
  readonly last?: string;
  /** Other words, for when the first ones name something else. */
  readonly otherwise?: string;
}

/** Gives out names that differ from each other and from those of `outer`. Each ends with `ending`. */
export class Names {
  private readonly taken = new Set<string>();
  private readonly counts = new Map<string, number>();
  private readonly ending: string;

  constructor(
    private readonly outer?: Names,
    ending = "",
  ) {
    this.ending = ending;
    if (!outer) for (const word of [...KEYWORDS, ...BUILT_IN.split(" ")]) this.taken.add(word);
  }

  private take(name: string): boolean {
    if (this.taken.has(name) || this.outer?.taken.has(name)) return false;
    this.taken.add(name);
    return true;
  }

  fresh(text: string, { casing, last, otherwise }: Naming = {}): string {
    let base = "";
    for (const words of (otherwise ? [text, otherwise] : [text]).map(wordsIn))
      for (let count = Math.min(words.length, USUAL_WORDS); count <= Math.min(words.length, MOST_WORDS); count++) {
        base = identifier([...words.slice(0, count), ...(last ? [last] : [])], casing);
        if (this.take(base + this.ending)) return base + this.ending;
      }
    for (let count = (this.counts.get(base) ?? 1) + 1; ; count++) {
      const name = `${base}${/\d$/.test(base) ? "_" : ""}${count}${this.ending}`;
      this.counts.set(base, count);
      if (this.take(name)) return name;
    }
  }
}
