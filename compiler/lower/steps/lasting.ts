// Rules that an effect sets up. Each is lifted out of its handler and given an id, so that a save can name it.

import { nodesOf } from "../../../grammar/nodes.ts";
import type { Duration, Node, NodeOf, Rule, Things } from "../../../grammar/tree.ts";
import { changesOf, durationOf, heldBy, isPayment, partsOfRule } from "../../check/parts.ts";
import { inline, literal, type Statements } from "../build.ts";
import { amount, product } from "../expressions/amounts.ts";
import { many, one, ownerOf, read, things } from "../expressions/things.ts";
import { tellsOf } from "../messages/prompt-text.ts";
import { bonusOf, type Footing } from "../rules/rule-builder.ts";
import { rules } from "../rules/rules.ts";
import { SavedIds } from "../saved-ids.ts";
import { type Code, Frame, usesIn } from "../scope.ts";
import { choosing, eachOf } from "./choices.ts";

/** Something that a rule keeps of the text that set it up. */
interface Keepsake {
  readonly value: string;
  readonly type: string;
  readonly hint: string;
  /** Its name in saves, where that is not its hint. */
  readonly key?: string;
  /** Tells the rule's frame what it is called there. */
  name(frame: Frame, name: string): void;
}

function momentOf(frame: Frame, duration: Duration | undefined): string {
  const period = duration?.type === "moment" ? duration.period : duration;
  if (!period || period.kind === "game") return "undefined";
  const edge = duration?.type === "moment" ? duration.edge : "end";
  const ahead = period.which === "next" ? (period.ahead ?? 1) : 0;
  return inline({
    edge: `"${edge}"`,
    kind: frame.module.kind(period.kind),
    whose: period.owner && one(frame, period.owner).text,
    ahead: String(ahead),
  });
}

/** The amounts of a rule that holds its things, which are worked out once. */
function amountsOf(rule: Rule): Node[] {
  if (rule.type === "both") return [rule.first, rule.second].flatMap(amountsOf);
  if (rule.type === "pricing") return [rule];
  if (rule.type === "modifier")
    return changesOf(rule.change).flatMap((change): Node[] => (change.type === "keyword" ? change.args : [change]));
  return rule.type === "setting" ? [rule.amount] : [];
}

function frozen(frame: Frame, rule: Rule): Keepsake[] {
  const held = heldBy(rule);
  const keep = (node: Node, value: string, type: string, hint: string): Keepsake => ({
    value,
    type,
    hint,
    name: (inner, name) => void inner.frozen.set(node, name),
  });
  const amounts = amountsOf(rule).flatMap((node) => {
    const value =
      node.type === "bonus" || node.type === "pricing" ? bonusOf(frame, node) : amount(frame, node as NodeOf<"number">);
    const type =
      node.type === "property" && frame.module.pack.vocabulary.properties.get(node.property)?.type.sort !== "number"
        ? "rt.Value"
        : "number";
    return /^-?\d+$|^"/.test(value) && nodesOf(node).every(({ type }) => type !== "letter")
      ? []
      : { ...keep(node, value, type, "amount"), key: node.type === "bonus" ? `amount of ${node.property}` : "amount" };
  });
  return [...(held ? [keep(held, many(frame, held).text, "readonly rt.Thing[]", "held")] : []), ...amounts];
}

/** What a rule's own words still need from the text around it. */
function borrowed(frame: Frame, parts: readonly Node[]): Keepsake[] {
  const nodes = parts.flatMap(nodesOf);
  const variables = [...new Set(parts.flatMap(usesIn))].filter(
    (variable) => frame.names.has(variable) || frame.aliases.has(variable),
  );
  const letters = [
    ...new Set(nodes.flatMap((node) => (node.type === "letter" && frame.letters.has(node.letter) ? node.letter : []))),
  ];
  const needsNumber = nodes.some((node) => node.type === "that much" && !node.variable);
  const roles = new Map(
    nodes.flatMap((node): [string, Things][] =>
      node.type === "label" && !node.variable
        ? [[`the ${node.label}`, node]]
        : node.type === "role" && node.role === "doer"
          ? [[node.role, node]]
          : [],
    ),
  );
  return [
    ...[...roles].map(([role, node]): Keepsake => {
      const code = one(frame, node);
      // A label that meant nobody then is one of a verb that has yet to run.
      return {
        value: code.text,
        type: frame.typeOf(code),
        hint: role,
        name: (inner, name) => void inner.roles.set(role, `(${name} ?? ${one(inner, node).text})`),
      };
    }),
    ...variables.map((variable): Keepsake => {
      const code = frame.lookUp(variable);
      return {
        value: code.text,
        type: frame.typeOf(code),
        hint: code.kind,
        key: `${variable.plural ? "those" : "that"} ${variable.kind}`,
        name: (inner, text) => void inner.names.set(variable, { ...code, text }),
      };
    }),
    ...letters.map(
      (letter): Keepsake => ({
        value: amount(frame, { type: "letter", letter }),
        type: "number",
        hint: letter,
        name: (inner, name) => void inner.letters.set(letter, () => name),
      }),
    ),
    ...(needsNumber
      ? [
          {
            value: frame.thatMuch,
            type: "number",
            hint: "that much",
            name: (inner: Frame, name: string) => void Object.assign(inner, { thatMuch: name }),
          },
        ]
      : []),
  ];
}

/** "During your next turn" works only once that turn has begun. */
function windowOf(
  frame: Frame,
  duration: Duration | undefined,
): { keepsakes: Keepsake[]; test(inner: Frame, names: readonly string[]): string } | undefined {
  if (duration?.type !== "period" || duration.kind === "game" || (duration.which !== "next" && !duration.owner))
    return undefined;
  const keep = (value: string, type: string, hint: string): Keepsake => ({ value, type, hint, name: () => undefined });
  return {
    keepsakes: [
      keep(duration.which === "next" ? "c.clock" : "0", "number", "since"),
      keep(duration.owner ? one(frame, duration.owner).text : "undefined", "rt.Thing | undefined", "whose"),
    ],
    test: (inner, names) => `c.isUnderWay(${inner.module.kind(duration.kind)}, ${names.slice(-2).join(", ")})`,
  };
}

/** Where several things each wait for their own player's turn, each gets an effect of its own. */
function setUp(frame: Frame, node: NodeOf<"lasting" | "delayed" | "next time">): Statements {
  const duration = node.type === "delayed" ? node.moment : node.duration;
  const group = duration && usesIn(duration).find(({ plural }) => plural);
  if (!group) return lease(frame, node);
  return eachOf(frame, frame.lookUp(group), undefined, (inner, each) =>
    inner.binding([group], each, () => lease(inner, node)),
  );
}

function lease(frame: Frame, node: NodeOf<"lasting" | "delayed" | "next time">): Statements {
  const { module, origin, self } = frame;
  const rule = node.type === "lasting" ? node.rule : node;
  const duration = node.type === "delayed" ? node.moment : node.type === "lasting" ? durationOf(node) : node.duration;
  const handled = rule.type === "pricing" && rule.subject.type === "handled" ? rule.subject : undefined;
  const holding = node.type === "lasting" && heldBy(node.rule) ? node.rule : undefined;
  const spoken =
    node.type === "delayed"
      ? [node.body]
      : node.type === "next time"
        ? [node.event, node.body]
        : !holding
          ? [rule]
          : partsOfRule(holding).flatMap((part) =>
              part.type === "prohibition" ? [part.action, part.except ?? []].flat() : [],
            );
  const window = windowOf(frame, duration);
  const keepsakes = [
    ...(holding ? frozen(frame, holding) : []),
    ...(handled?.which === "next"
      ? [
          {
            value: "c.clock",
            type: "number",
            hint: "since",
            name: (inner: Frame, name: string) => void inner.frozen.set(handled, name),
          },
        ]
      : []),
    ...borrowed(frame, spoken),
    ...(window?.keepsakes ?? []),
  ];
  const keys = new SavedIds();
  const keeps = literal(keepsakes.map(({ hint, key = hint }) => keys.distinct(key)));
  const footing: Footing = {
    owner: `${origin.id}, later`,
    enter: () => {
      const inner = new Frame(origin, self?.kind);
      const names = keepsakes.map(({ hint, name }) => {
        const local = inner.locals.fresh(hint);
        name(inner, local);
        return local;
      });
      return {
        frame: inner,
        kept:
          names.length > 0
            ? `[${names.join(", ")}]: readonly [${keepsakes.map(({ type }) => type).join(", ")}]`
            : undefined,
        test: window?.test(inner, names),
      };
    },
  };
  const rest = [
    self?.text ?? "undefined",
    `[${keepsakes.map(({ value }) => value).join(", ")}]`,
    momentOf(frame, duration),
    ...(node.type === "lasting" ? [] : ["true"]),
  ];
  return frame.guarded([
    ...rules(footing, rule).map((value) => {
      const name = module.declare({ name: module.identifiers.fresh(`${origin.id} later`), type: "rt.Rule", value });
      module.lasting.push(inline({ rule: name, keeps }));
      return `${frame.c}.last(${name}, ${rest.join(", ")});`;
    }),
    ...(node.type === "lasting" ? tellsOf(frame, node) : []),
  ]);
}

/** "Double your coins" adds as many as you have, and leaves what you gain later as it is. */
function multiplied(frame: Frame, { target: { owner, property }, amount: factor }: NodeOf<"setting">): Statements {
  const add = (inner: Frame, each: Code): Statements => {
    const more = `${read(inner, each, property)} * (${amount(inner, factor)} - 1)`;
    const whose = `${inner.asOwner(each, property)}, ${inner.module.name("properties", property)}`;
    return [`${inner.c}.do(c.core.increase, ${whose}, ${more});`];
  };
  const code = owner ? things(frame, owner) : ownerOf(frame, undefined);
  return frame.guarded(code.plural ? eachOf(frame, code, undefined, add) : add(frame, code));
}

/** "You get +2 coins" gives coins that can be spent. */
function paidOut(frame: Frame, node: NodeOf<"lasting">): Statements | undefined {
  const { rule } = node;
  if (rule.type === "setting" && rule.times && !node.duration) return multiplied(frame, rule);
  if (rule.type !== "modifier" || !isPayment(node, frame.module.pack.vocabulary)) return undefined;
  const pay = ({ sign, property, count, things: factor }: NodeOf<"bonus">): string => {
    const whom = frame.asOwner(things(frame, rule.subject), property);
    const what = `${frame.module.name("properties", property)}, ${product(frame, count, factor)}`;
    return `${frame.c}.do(c.core.${sign === "+" ? "increase" : "decrease"}, ${whom}, ${what});`;
  };
  return frame.guarded(changesOf(rule.change).flatMap((change) => (change.type === "bonus" ? pay(change) : [])));
}

export function later(frame: Frame, node: NodeOf<"lasting" | "delayed" | "next time">): Statements {
  if (node.type !== "lasting") return setUp(frame, node);
  if (!heldBy(node.rule)) return paidOut(frame, node) ?? setUp(frame, node);
  const amounts = amountsOf(node.rule).map(
    (each) => [each.type === "bonus" || each.type === "pricing" ? each.count : each] as const,
  );
  const wanted = [[heldBy(node.rule)] as const, ...amounts];
  return choosing(frame, wanted, node, (inner) => paidOut(inner, node) ?? setUp(inner, node));
}
