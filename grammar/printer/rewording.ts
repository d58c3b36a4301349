// Chooses the rewordings of a sentence: those that leave its reading unchanged.
import type { Node } from "../any-tree.ts";
import type { Style } from "./setting.ts";

/** `say` prints the sentence with some of its nodes reworded. `read` gives what a text reads as, if anything. */
export function withRewordings<Text>(
  literal: Text,
  say: (rewords: NonNullable<Style["rewords"]>) => Text,
  read: (text: Text) => string | undefined,
): Text {
  const offered = new Set<Node>();
  const best = say((node) => Boolean(offered.add(node)));
  if (offered.size === 0) return best;
  const wanted = read(literal);
  if (wanted === undefined) return literal;
  if (read(best) === wanted) return best;
  const kept = new Set<Node>();
  let text = literal;
  for (const node of offered.size > 1 ? offered : []) {
    const tried = say((each) => each === node || kept.has(each));
    if (read(tried) !== wanted) continue;
    kept.add(node);
    text = tried;
  }
  return text;
}
