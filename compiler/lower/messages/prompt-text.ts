// Some steps as words for a player, with slots for the things and numbers that the runtime can name.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { childrenOf, nodesOf } from "../../../grammar/nodes.ts";
import { printText } from "../../../grammar/printer/text.ts";
import type { Node, NodeOf, Step } from "../../../grammar/tree.ts";
import { type InEach, inEach } from "../../../grammar/vocabulary.ts";
import type { Statements } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { things } from "../expressions/things.ts";
import type { Frame } from "../scope.ts";
import { letterNamed, thingNamed, variableOf } from "./references.ts";
import { type Hole, MOST_HOLES, templateOf } from "./templates.ts";

/** A copy of a tree, with some nodes in the place of others. */
export function rewritten<T>(value: T, replace: (node: Node) => Node | undefined): T {
  if (Array.isArray(value)) return value.map((item) => rewritten(item, replace)) as T;
  if (typeof value !== "object" || value === null || !("type" in value)) return value;
  const fields = (): unknown =>
    Object.fromEntries(Object.entries(value).map(([field, part]) => [field, rewritten(part, replace)]));
  return (replace(value as Node) ?? fields()) as T;
}

/** Nothing, where a language has no wording for a part of a sentence alone. */
function printed(line: Step[], lexicon: Lexicon): string {
  try {
    const text = printText({ type: "block", lines: [line] }, "effect", lexicon, { unchecked: true });
    return text.replace(/[\n ]+/g, " ").replace(/\s*[.:]$/, "");
  } catch {
    return "";
  }
}

/** One way to word some steps. */
interface Draft {
  readonly steps: readonly Step[];
  /** The expressions of the nodes that the runtime names. */
  readonly named: ReadonlyMap<Node, { readonly code: string; readonly sort: Hole["sort"] }>;
}

function wordsOf(frame: Frame, { steps, named }: Draft, ending?: InEach<string>): [InEach<string>, string[]] {
  const holes = new Map<string, Hole>();
  for (const { code, sort } of named.values())
    if (!holes.has(code) && holes.size < MOST_HOLES) holes.set(code, { slot: holes.size, sort });
  const words = inEach((language) => {
    const text = templateOf([...holes.values()], frame.origin.words.lexicons[language], (nodeFor, lexicon) => {
      const line = rewritten([...steps], (node) => {
        const hole = holes.get(named.get(node)?.code ?? "");
        return hole && nodeFor(hole);
      });
      return printed(line, lexicon);
    });
    return (text && ending?.[language].replace("{0}", () => text)) || text;
  });
  return [words, [...holes.keys()]];
}

/** `settled` are the selections that have been picked. What the others introduce has no name yet. */
export function namesIn(
  frame: Frame,
  steps: readonly Step[],
  settled: readonly Node[] = [],
): Map<Node, { code: string; sort: Hole["sort"] }> {
  const named = new Map<Node, { code: string; sort: Hole["sort"] }>();
  const nodes = steps.flatMap((step) => nodesOf(step));
  const isReference = ({ type }: Node): boolean => type === "that" || type === "label" || type === "role";
  const open = nodes.flatMap((node) =>
    isReference(node) || settled.includes(node)
      ? []
      : ("variable" in node && node.variable) || ("gives" in node && node.gives) || [],
  );
  const defined = nodes.flatMap((node) => (node.type !== "letter" && "letter" in node ? node.letter : []));
  const hasEvent = nodes.some((node) => "event" in node);
  const numberOf = (node: Node): string | undefined => {
    if (node.type === "letter") return defined.includes(node.letter) ? undefined : letterNamed(frame, node.letter);
    const isHeard = node.type === "that much" && !node.variable && !node.after && !hasEvent;
    return isHeard ? amount(frame, node) : undefined;
  };
  const visit = (node: Node): void => {
    const variable = variableOf(node);
    const isKnown = (isReference(node) || settled.includes(node)) && (variable ? !open.includes(variable) : !hasEvent);
    const [thing, number] = [isKnown ? thingNamed(frame, node) : undefined, numberOf(node)];
    if (thing) named.set(node, { code: thing, sort: "thing" });
    else if (number) named.set(node, { code: number, sort: "number" });
    else childrenOf(node).forEach(visit);
  };
  steps.forEach(visit);
  return named;
}

/** The runtime falls back on the `plain` steps when it cannot name all that the draft does. */
export function promptOf(frame: Frame, plain: readonly Step[], draft: Draft, ending?: InEach<string>): string {
  const isSaid = (words: InEach<string>): boolean => Object.values(words).every(Boolean);
  const fallback = (): string => {
    const [words] = wordsOf(frame, { steps: plain, named: new Map() }, ending);
    return isSaid(words) || !frame.sentence ? frame.module.says(words) : says(frame, [frame.sentence as Step]);
  };
  const [words, codes] = wordsOf(frame, draft, ending);
  if (!isSaid(words)) return fallback();
  if (codes.length === 0) return frame.module.says(words);
  const parameter = codes.some((code) => code.startsWith("sees(")) ? "sees" : "";
  return `(${parameter}) => [${[fallback(), frame.module.says(words), ...codes].join(", ")}]`;
}

/** Some steps as they are written. */
export function says(frame: Frame, steps: readonly Step[]): string {
  return frame.module.says(wordsOf(frame, { steps, named: new Map() })[0]);
}

/** The statement that logs a lasting bonus, unless some of it cannot be named. */
export function tellsOf(frame: Frame, node: NodeOf<"lasting">): Statements {
  const nodes = nodesOf(node);
  if (!nodes.some(({ type }) => type === "bonus")) return [];
  const named = namesIn(
    frame,
    [node],
    nodes.filter(({ type }) => type === "selection"),
  );
  for (const each of nodes)
    if (each.type === "you" || each.type === "implied" || (each.type === "this" && !each.period))
      named.set(each, { code: things(frame, each).text, sort: "thing" });
  const isLost = (each: Node): boolean =>
    !named.has(each) &&
    (["letter", "that much", "that"].includes(each.type) ? !("plural" in each) : childrenOf(each).some(isLost));
  return isLost(node) ? [] : [`${frame.c}.tell(${promptOf(frame, [node], { steps: [node], named })});`];
}
