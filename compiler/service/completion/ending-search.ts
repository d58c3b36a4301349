// Looks for words that finish a prefix into a sentence that the parser reads and the checker accepts.
import type { Node } from "../../../grammar/parsed-tree.ts";
import type { Code } from "../../diagnostics/catalogue.ts";
import type { Context, SentenceError } from "./context.ts";
import { endingsOf } from "./endings.ts";
import type { Placeholder } from "./placeholders.ts";
import type { Prefix, Spellings } from "./prefix.ts";

/** The limits of one search. */
export interface Effort {
  /** For each round, how many endings of one open phrase may fail. An error of the checker counts for three. */
  readonly rounds: readonly number[];
  /** In each round: how many endings are parsed, and how many steps are taken through the grammar to list them. */
  readonly endings: number;
  readonly steps: number;
  /** How many endings may be tried again with each of their nouns in turn. */
  readonly splits: number;
  /** How many of the forms of one pick are searched, such as the verb groups that a word begins. */
  readonly forms: number;
}

export const NO_SEARCH: Effort = { rounds: [], endings: 0, steps: 0, splits: 0, forms: 1 };
export const QUICK: Effort = { rounds: [1], endings: 4, steps: 400, splits: 0, forms: 2 };
/** Every open phrase gets one try before any gets more, so that the unlikely ones cannot use them all up. */
export const THOROUGH: Effort = { rounds: [1, 12], endings: 30, steps: 4000, splits: 4, forms: 12 };

const IN_OTHER_WORDINGS: Effort = { ...THOROUGH, rounds: [1], endings: 3, splits: 0 };

/** In words: what a parse costs besides its own, and a step through the grammar. Other wordings multiply a parse's cost. */
const COSTS = { parse: 4, step: 0.1, otherWordings: 3 };

/** A clause at the end of the sentence fixes this. */
const FIXED_LATER: Code = "unknown-letter";

/** No other noun fixes these. */
const ERRORS_OF_FORM: ReadonlySet<Code> = new Set(["how-many", "one-thing", "effect-in-rules", "misplaced-phrase"]);

/** Words that finish a prefix, and the sentence that they make. It has no error that begins in the prefix. */
export interface Finished {
  readonly ending: Spellings;
  readonly node: Node;
}

function spellingsOf(placeholder: Placeholder): Spellings {
  return placeholder.flatMap((phrases) =>
    (phrases[0] ?? []).map((_, index) => [...new Set(phrases.map((keys) => keys[index] ?? ""))]),
  );
}

export class EndingSearch {
  /** The work done so far, in words parsed. Unlike a time, it is the same on any machine. */
  spent = 0;

  constructor(private readonly context: Context) {}

  private charge({ length, settings }: Prefix, more: number): void {
    this.spent += (COSTS.parse + length + more) * (settings.allowances.others ? COSTS.otherWordings : 1);
  }

  /** An error that lies wholly in the ending is ignored, since another ending would not have it. */
  private errorIn(node: Node, prefix: Prefix): SentenceError | undefined {
    // What makes a sentence a fact is its end.
    const isInEnding = ({ code, start, end }: SentenceError): boolean =>
      (code === "not-a-fact" ? end : start + 1) > prefix.end;
    const errors = this.context.errorsWith(node, !prefix.settings.allowances.others);
    return errors.find((error) => !isInEnding(error) && error.code !== FIXED_LATER);
  }

  tryEnding(prefix: Prefix, ending: Spellings): Finished | undefined {
    this.charge(prefix, ending.length);
    const { node } = prefix.parse(ending);
    return node && !this.errorIn(node, prefix) ? { ending, node } : undefined;
  }

  /** The search is bounded, so a prefix for which it finds nothing may still have an ending. */
  find(prefix: Prefix, wanted: Effort): Finished | undefined {
    const effort = prefix.settings.allowances.others ? IN_OTHER_WORDINGS : wanted;
    this.charge(prefix, COSTS.parse);
    if (!prefix.isRead) return undefined;
    const { node } = prefix;
    if (node) this.charge(prefix, 0);
    if (node && !this.errorIn(node, prefix)) return { ending: [], node };
    const [tried, split] = [new Set<string>(), new Set<string>()];
    // No ending is tried that begins with words at which the parser has already stopped.
    const stops: string[] = [];
    for (const allowed of effort.rounds) {
      const failures = new Map<number, number>();
      const isAbandoned = (origin: number): boolean => (failures.get(origin) ?? 0) >= allowed;
      const limit = tried.size + effort.endings;
      let steps = 0;
      for (const { placeholder, origin } of endingsOf(prefix, isAbandoned)) {
        this.spent += COSTS.step;
        if (++steps > effort.steps || tried.size === limit) break;
        if (!placeholder) continue;
        const ending = spellingsOf(placeholder);
        const name = `${ending.join(" ")} `;
        if (ending.length === 0 || tried.has(name) || stops.some((stop) => name.startsWith(stop))) continue;
        tried.add(name);
        this.charge(prefix, ending.length);
        const { node, frontier } = prefix.parse(ending);
        const error = node && this.errorIn(node, prefix);
        if (node && !error) return { ending, node };
        const opening = `${ending.slice(0, 2)}`;
        const mayBeTheNoun = error
          ? error.end >= prefix.end && !ERRORS_OF_FORM.has(error.code)
          : tried.size === 1 && (placeholder[0]?.length ?? 0) > 1;
        if (mayBeTheNoun && !split.has(opening) && split.size < effort.splits) {
          split.add(opening);
          const found = this.tryEachNoun(prefix, placeholder);
          if (found) return found;
        }
        failures.set(origin, (failures.get(origin) ?? 0) + (error ? 3 : 1));
        // A verb or a name of several words may begin where the parser stopped.
        const read = frontier.position - prefix.length + 3;
        if (read <= ending.length) stops.push(`${ending.slice(0, read).join(" ")} `);
      }
    }
    return undefined;
  }

  /** Of several nouns, the parser keeps the first whose kind fits, and the checker may want another. */
  private tryEachNoun(prefix: Prefix, placeholder: Placeholder): Finished | undefined {
    const at = placeholder.slice(0, 2).findIndex((phrases) => phrases.length > 1);
    for (const keys of placeholder[at] ?? []) {
      const found = this.tryEnding(prefix, spellingsOf(placeholder.with(at, [keys])));
      if (found) return found;
    }
    return undefined;
  }
}
