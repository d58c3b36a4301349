// The small nodes that idioms are built from.

import type * as Any from "../any-tree.ts";
import { takesAll, withQualifiers } from "../nodes.ts";
import type { Action, Amount, Argument, Description, Selection, Step, Things } from "../parsed-tree.ts";
import type { Condition, StageOf } from "../tree.ts";

export const you = (): Things => ({ type: "you" });
export const implied = (): Things => ({ type: "implied" });
export const number = (value: number): Amount => ({ type: "number", value });

export function act(verb: string, ...args: (Argument | undefined)[]): Action {
  return { type: "action", verb, wording: 0, args };
}

export function and(first: Step, second: Step): Step {
  return { type: "sequence", joiner: "and", first, second };
}

export function narrowed<N extends Any.Description>(description: N, qualifier: N["qualifiers"][number]): N {
  return { ...description, qualifiers: [...description.qualifiers, qualifier] };
}

export function select(quantity: Selection["quantity"], description: Description, count?: Amount): Selection {
  return { type: "selection", quantity, description, ...(count && { count }) };
}

/** "A creature" as the thing that an effect is aimed at. */
export function targeted<N extends Any.Things>(things: N): N;
export function targeted(things: Any.Things): Any.Things {
  if (things.type !== "selection" || things.quantity !== "one") return things;
  const { qualifiers } = things.description;
  if (qualifiers.some(({ type }) => type === "targeted")) return things;
  // The tree keeps it after the adjectives.
  const at = qualifiers.findLastIndex(
    (each) =>
      ["opposing", "other", "flag", "valued"].includes(each.type) || (each.type === "term" && each.args.length === 0),
  );
  return withQualifiers(things, qualifiers.toSpliced(at + 1, 0, { type: "targeted" }));
}

/** The opposite of a condition, with its verb negated where that means the same. */
export function denial<N extends Any.Condition>(condition: N): Condition<StageOf<N>>;
export function denial(condition: Any.Condition): Any.Condition {
  const flipped = <T extends { readonly negated?: true }>({ negated, ...rest }: T): T =>
    (negated ? rest : { ...rest, negated: true }) as T;
  if (condition.type === "compare" || condition.type === "empty" || condition.type === "during")
    return flipped(condition);
  if (condition.type === "holds" && (condition.subject.type !== "selection" || condition.subject.quantity === "the"))
    return { ...condition, predicate: flipped(condition.predicate) };
  return condition.type === "not" ? condition.condition : { type: "not", condition };
}

export function singular(things: Things): Things {
  const isAll = things.type === "selection" && takesAll(things);
  return isAll ? select("one", things.description) : targeted(things);
}
