// Loads a pack's traps: wordings that mean something else in this game than a designer would expect.
import { field, type Scalar, scalar, scalarsOf } from "./data.ts";
import { idOf } from "./glossary.ts";
import { allItems, type Loading, lookUp, resolve } from "./loading.ts";

export interface TrapDefinition {
  readonly wordings: readonly Scalar[];
  /** The kinds of card that it is a trap on. With none, it is one on all. */
  readonly kinds: readonly string[];
  /** The listed values that a card must have too. */
  readonly values: readonly string[];
  /** Wordings that show that a sentence's writer knows of it. */
  readonly unless: readonly Scalar[];
  readonly warning: Scalar;
  /** What to write instead. */
  readonly fix: Scalar;
}

export function loadTraps(loading: Loading): void {
  const { definitions } = loading;
  for (const item of allItems(loading, "traps")) {
    const list = (key: string): Scalar[] => scalarsOf(field(item, key));
    const [warning, fix] = [scalar(item, "warning"), scalar(item, "write")];
    const isValue = (written: Scalar): boolean =>
      !lookUp(definitions, "kinds", written) && definitions.values.has(idOf(written));
    const values = list("on").filter(isValue).map(idOf);
    const kinds = list("on").flatMap((written) => (isValue(written) ? [] : (resolve(loading, "kinds", written) ?? [])));
    if (warning && fix && kinds.length + values.length === list("on").length)
      definitions.traps.push({ wordings: list("wording"), kinds, values, unless: list("unless"), warning, fix });
  }
}
