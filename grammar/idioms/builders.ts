// The small nodes that idioms are built from.

import { takesAll } from "../nodes.ts";
import type { Action, Amount, Argument, Condition, Description, Qualifier, Selection, Step, Things } from "../tree.ts";

export const you = (): Things => ({ type: "you" });
export const implied = (): Things => ({ type: "implied" });
export const number = (value: number): Amount => ({ type: "number", value });

export function act(verb: string, ...args: (Argument | undefined)[]): Action {
  return { type: "action", verb, wording: 0, args };
}

export function and(first: Step, second: Step): Step {
  return { type: "sequence", joiner: "and", first, second };
}

export function narrowed(description: Description, qualifier: Qualifier): Description {
  return { ...description, qualifiers: [...description.qualifiers, qualifier] };
}

export function select(quantity: Selection["quantity"], description: Description, count?: Amount): Selection {
  return { type: "selection", quantity, description, ...(count && { count }) };
}

/** "A creature" as the thing that an effect is aimed at. */
export function targeted(things: Things): Things {
  if (things.type !== "selection" || things.quantity !== "one") return things;
  const { qualifiers } = things.description;
  if (qualifiers.some(({ type }) => type === "targeted")) return things;
  // The tree keeps it after the adjectives.
  const at = qualifiers.findLastIndex(
    (each) =>
      ["opposing", "other", "flag", "valued"].includes(each.type) || (each.type === "term" && each.args.length === 0),
  );
  return {
    ...things,
    description: { ...things.description, qualifiers: qualifiers.toSpliced(at + 1, 0, { type: "targeted" }) },
  };
}

export function denial(condition: Condition): Condition {
  const flipped = <T extends { negated?: true }>({ negated, ...rest }: T): T =>
    (negated ? rest : { ...rest, negated: true }) as T;
  switch (condition.type) {
    case "holds":
      return condition.subject.type === "selection" && condition.subject.quantity !== "the"
        ? { type: "not", condition }
        : { ...condition, predicate: flipped(condition.predicate) };
    case "compare":
    case "empty":
    case "during":
      return flipped(condition);
    default:
      return condition.type === "not" ? condition.condition : { type: "not", condition };
  }
}

export function singular(things: Things): Things {
  const isAll = things.type === "selection" && takesAll(things);
  return isAll ? select("one", things.description) : targeted(things);
}
