// What an order is aimed at when it does not say, and who does it.
import { childrenOf, copyOf, isPlural, nodesOf, takesAll } from "../nodes.ts";
import type { Description, Node, Selection, Step, Things } from "../tree.ts";
import { mentionOf } from "../typing.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** The checker makes it the latest thing that fits, or one of the default targets of its card's kind. */
export function anyTarget(aimed: NonNullable<Description["aimed"]>): Selection {
  return { type: "selection", quantity: "one", description: { type: "description", qualifiers: [], aimed } };
}

type Aimed = Selection & { description: { aimed: string } };

export function isAimed(node: Node | undefined): node is Aimed {
  return node?.type === "selection" && node.description.aimed !== undefined;
}

/** Whoever does the instruction: the subject before it, or else the one that the card's kind states. */
export const doer = (): Things => ({ type: "implied", doer: true });

export const isDoer = (node: Node): boolean => node.type === "implied" && node.doer !== undefined;

/** Turns a node into another where it stands. */
export function become<T extends Node>(node: Node, replacement: T): T {
  const { span } = node;
  const fields = { ...replacement };
  for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
  return Object.assign(node, fields, span && { span }) as T;
}

/** How a text speaks again of things that it has just named. */
export function again(things: Things, vocabulary: Vocabulary): Things {
  return ["selection", "edge", "pair"].includes(things.type) ? mentionOf(things, vocabulary) : copyOf(things);
}

/** "All enemies" as "each enemy", so that what follows can speak of one. */
export function oneByOne(things: Things): Things {
  return things.type === "selection" && takesAll(things) ? { ...things, quantity: "each" } : things;
}

function doersIn(node: Node): Node[] {
  if (isDoer(node)) return [node];
  return node.type === "by" ? [] : childrenOf(node).flatMap(doersIn);
}

/** Names the subject wherever a phrase under it spoke of it. The checker names the others. */
export function nameDoers(sentence: Node, vocabulary: Vocabulary): void {
  const visit = (node: Node, hasSubject: boolean): void => {
    const isFragment = node.type === "by" && isDoer(node.subject);
    for (const child of childrenOf(node)) visit(child, hasSubject || (node.type === "by" && !isFragment));
    if (isFragment) return hasSubject ? void become(node, node.body) : undefined;
    const [first, ...others] = node.type === "by" ? doersIn(node.body) : [];
    if (node.type !== "by" || !first) return;
    const subject = oneByOne(node.subject);
    const body: Step = node.body;
    const isWriting =
      body.type === "action" && ["set", "increase", "decrease"].includes(body.verb) && body.args[1]?.type === "number";
    // "It loses 1 armour" is "Decrease its armour by 1", and some instructions cannot follow a subject.
    if (others.length === 0 && (isWriting || body.type === "delayed" || body.type === "lasting")) {
      become(first, subject);
      return void become(node, body);
    }
    for (const step of nodesOf(body))
      if (step.type === "lasting" && "subject" in step.rule && isDoer(step.rule.subject))
        become(step.rule.subject, { type: "implied" });
    node.subject = subject;
    // Several chosen things each do it to themselves, which only a pronoun can say.
    for (const each of [first, ...others].filter(isDoer))
      become(each, isPlural(subject) ? { type: "pronoun", stands: "itself" } : again(subject, vocabulary));
  };
  visit(sentence, false);
}
