// Guards phrases whose meanings use other phrases: stops loops, and memoizes the inner meanings.
import { PHRASE_NESTING, PHRASE_NODES } from "../limits.ts";
import { copyOf, nodesOf } from "../nodes.ts";
import type { Node } from "../parsed-tree.ts";
import type { Fillers } from "./meaning.ts";

/** The patterns whose meanings are being parsed. Meeting one again is a loop, and gives no reading. */
const underWay = new Set<string>();

/** The inner meanings parsed so far for the outermost phrase. Each is tried in every category where it could stand. */
const known = new Map<string, Node | undefined>();

/** What `read` gives for a pattern's meaning, with its holes filled. */
export function readNested(
  pattern: string,
  meaning: string,
  fillers: Fillers,
  read: () => Node | undefined,
): Node | undefined {
  if (underWay.has(pattern) || underWay.size >= PHRASE_NESTING) return undefined;
  const name = underWay.size > 0 ? JSON.stringify([pattern, meaning, fillers]) : undefined;
  if (name !== undefined && known.has(name)) return copyOf(known.get(name));
  underWay.add(pattern);
  try {
    const whole = read();
    const node = whole && nodesOf(whole).length <= PHRASE_NODES ? whole : undefined;
    if (name !== undefined) known.set(name, node);
    return node;
  } finally {
    underWay.delete(pattern);
    if (underWay.size === 0) known.clear();
  }
}
