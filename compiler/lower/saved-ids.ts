// The ids that saves hold. Each says whose text it is from and what it is about, and never where it stands, so that it
// outlives an added sentence and any change to the compiler. test/frozen/ holds them in place.
import { nodesOf } from "../../grammar/nodes.ts";
import type { Node } from "../../grammar/tree.ts";

export class SavedIds {
  private readonly counts = new Map<string, number>();

  /** Only those that nothing else tells apart are numbered, in the order of their text. */
  distinct(id: string): string {
    const count = (this.counts.get(id) ?? 0) + 1;
    this.counts.set(id, count);
    return count > 1 ? `${id} (${count})` : id;
  }
}

export function firstVerbOf(node: Node): string {
  return nodesOf(node).find((each) => each.type === "action")?.verb ?? "nothing";
}
