// One verb, ordered: its choices, then one call of `do`.

import { isPlural, isThings, joinedIn } from "../../../grammar/nodes.ts";
import type { Action, Amount, Argument, Description, Node, Selection, Things } from "../../../grammar/tree.ts";
import { filledBySubject, kindOf } from "../../../grammar/typing.ts";
import { countSlot } from "../../../grammar/vocabulary.ts";
import { checked } from "../../check/index.ts";
import { placeEach } from "../../check/infer/destinations.ts";
import type { SlotDefinition } from "../../load/definitions.ts";
import { arrow, literal, type Statements } from "../build.ts";
import { type Factor, product } from "../expressions/amounts.ts";
import { candidates, type Purpose } from "../expressions/candidates.ts";
import { periods } from "../expressions/conditions.ts";
import { runtimeVerb } from "../expressions/events.ts";
import { isWished, many, one, ownerOf, pile, stillThere, things, wishesIn } from "../expressions/things.ts";
import { asks } from "../messages/prompts.ts";
import type { Code, Frame } from "../scope.ts";
import { choosing, eachOf, type Rest, rangeOf, type Wanted } from "./choices.ts";

type Slots = readonly Partial<SlotDefinition>[];

export function slotsOf(frame: Frame, { verb }: Action): Slots {
  const { definitions, vocabulary } = frame.module.pack;
  return (definitions.verbs.get(verb) ?? vocabulary.verbs.get(verb))?.slots ?? [];
}

function originOf(frame: Frame, { description: { name, kind = "thing" } }: Selection): string {
  return name === undefined ? frame.module.kind(kind) : `c.card(${literal(name)})`;
}

export function valueFor(frame: Frame, property: string, value: Amount | Things, times?: Factor): string {
  const { type } = frame.module.pack.vocabulary.properties.get(property) ?? {};
  if (isThings(value)) return frame.as(one(frame, value), type && "kind" in type ? type.kind : "thing");
  return type?.sort === "some of" && value.type === "value" ? literal([value.value]) : product(frame, value, times);
}

/** A slot's argument, as the one or two arguments that the runtime takes. */
function argumentsFor(
  frame: Frame,
  action: Action,
  arg: Argument,
  { sort, kind = "thing" }: Slots[number],
  times: Factor | undefined,
): string[] {
  const { module } = frame;
  const [target] = action.args;
  if (sort === "recipe" && arg.type === "selection")
    return [
      ...(action.verb === "create" ? [product(frame, arg.count ?? { type: "number", value: 1 }, times)] : []),
      originOf(frame, arg),
    ];
  if (arg.type === "nobody") return [];
  if (sort === "anything" && target?.type === "property")
    return [valueFor(frame, target.property, arg as Amount | Things, times)];
  if (isThings(arg)) {
    const code = action.verb === "reorder" ? stillThere(frame, arg) : things(frame, arg);
    return [sort === "destination" ? frame.as(one(frame, arg), "place") : frame.as(code, kind)];
  }
  if (arg.type === "zone") return [pile(frame, arg)];
  if (arg.type === "period") return [`${periods(frame, arg)}[0]`];
  if (arg.type === "flag") return [module.name("properties", arg.flag)];
  if (arg.type !== "stored" && (arg.type !== "property" || sort !== "target"))
    return [product(frame, arg as Amount, times)];
  const owner = arg.owner ? things(frame, arg.owner) : ownerOf(frame, undefined);
  return arg.property === "owner"
    ? [owner.text]
    : [frame.asOwner(owner, arg.property), module.name("properties", arg.property)];
}

/** The subject of a second wording only fills its slot. */
function onlyFills(frame: Frame, action: Action): boolean {
  return action.wording > 0 && filledBySubject(action, frame.module.pack.vocabulary) !== undefined;
}

/** The context that carries an order out. */
function contextOf(frame: Frame, action: Action): string {
  const context = !onlyFills(frame, action) ? frame.actor : frame.replacing ? `${frame.c}.asReplaced()` : frame.c;
  return action.source ? `${context}.from(${one(frame, action.source).text})` : context;
}

function fallbackOf(frame: Frame, { fallback, optional }: Slots[number]): Things | undefined {
  return fallback && optional ? checked(frame.module.pack, fallback).block.lines[0]?.[0] : undefined;
}

/** `given` holds the arguments that are already expressions. */
function call(
  frame: Frame,
  action: Action,
  context: string,
  given: ReadonlyMap<number, Code | string>,
  times: Factor | undefined,
): Statements {
  const { module } = frame;
  const { vocabulary, definitions } = module.pack;
  const slots = slotsOf(frame, action);
  const filler = frame.with({ c: context, actor: context });
  const args = slots.flatMap((slot, index) => {
    const [arg, fallback] = [action.args[index], fallbackOf(frame, slot)];
    const code =
      given.get(index) ??
      (index === filledBySubject(action, vocabulary)
        ? (frame.subject ?? { text: `${frame.c}.you`, kind: "player" })
        : undefined);
    if (code !== undefined) return typeof code === "string" ? code : frame.as(code, slot.kind ?? "thing");
    const [put] = given.values();
    if (arg?.type === "zone" && arg.home) {
      const owner = { text: `c.owner(${typeof put === "object" ? put.text : put})`, kind: "player" };
      return `c.pile(${module.name("zones", arg.zone)}, ${frame.as(owner, vocabulary.zones.get(arg.zone)?.per ?? "player")})`;
    }
    if (arg) return argumentsFor(frame, action, arg, slot, times);
    return fallback
      ? argumentsFor(filler, action, fallback, slot, undefined)
      : slot.sort === "number"
        ? "1"
        : "undefined";
  });
  const verb = definitions.verbs.has(action.verb) ? module.name("verbs", action.verb) : `c.core.${runtimeVerb(action)}`;
  const text = `${context}.do(${[verb, ...args].join(", ")})`;
  const { gives } = action;
  if (!frame.isUsedOutside(gives)) return [`${text};`];
  const name = frame.names.get(gives)?.text ?? frame.hoist(gives);
  const produced = frame.as(
    { text, kind: definitions.verbs.get(action.verb)?.givesKind ?? "thing", plural: true },
    gives.kind,
  );
  return [gives.plural ? `${name} = c.list(${name}, c.kept(${produced}));` : `${name} = ${produced}[0];`];
}

/** An order is given from the top down, so what goes on top of a pile is put there last first. */
function inOrderOf(frame: Frame, { verb }: Action, { text }: Code): string {
  return `${frame.actor}.inChosenOrder(${text})${verb === "put" ? ".toReversed()" : ""}`;
}

function anyIn(kind: string): Selection {
  return { type: "selection", quantity: "all", description: { type: "description", kind, qualifiers: [] } };
}

/** A card with several copies is named for one that the slot can take: "Buy Jar" takes none from a hand. */
function fittingCopy(frame: Frame, node: Things, purpose: Purpose): Code | undefined {
  if (node.type !== "name" || node.self || node.copy !== undefined || !purpose.slot.limit) return undefined;
  const card = frame.module.pack.definitions.cards.get(node.name);
  if (!card || card.copies === 1 || frame.origin.staged) return undefined;
  const description: Description = { type: "description", name: node.name, qualifiers: [] };
  return {
    text: `${candidates(frame, { type: "selection", quantity: "all", description }, purpose)}[0]`,
    kind: card.kind,
  };
}

/** Fills the slots from `index` on. A choice is made with all that follows it in view. */
function filling(
  frame: Frame,
  action: Action,
  whole: Node,
  index: number,
  given: ReadonlyMap<number, Code | string>,
  times: Factor | undefined,
): Statements {
  const slots = slotsOf(frame, action);
  const places = placeEach(action, frame.origin.words.vocabulary);
  const [slot, written] = [slots[index], action.args[index]];
  const arg: Argument | undefined = places && written === places ? { ...places, quantity: "one" } : written;
  const context = contextOf(frame, action);
  if (!slot) return frame.guarded(call(frame, action, context, given, times));
  const purpose: Purpose = { slot: slot.sort === "destination" ? { kind: "place" } : slot, context };
  const next = (inner: Frame, code?: Code): Statements =>
    filling(inner, action, whole, index + 1, code ? new Map(given).set(index, code) : given, times);
  if (slot.sort === "recipe") return next(frame);
  if (arg?.type === "bound" && !given.has(index)) {
    const name = frame.locals.fresh("number");
    return [
      `const ${name} = ${frame.actor}.pickUpTo(${asks(frame, action)}, ${product(frame, arg.count, times)});`,
      ...filling(frame, action, whole, index + 1, new Map(given).set(index, name), undefined),
    ];
  }
  if (!arg)
    return choosing(frame.with({ c: context }), [[fallbackOf(frame, slot), purpose]], whole, (inner) =>
      next(inner.with({ c: frame.c })),
    );
  if (!isThings(arg) || slot.together) return choosing(frame, [[arg, purpose]], whole, next);
  const kind = kindOf(arg, frame.origin.words.vocabulary);
  if (action.divided && isPlural(arg)) {
    const [each, share] = [frame.local(kind), frame.locals.fresh("share")];
    const at = countSlot(frame.module.pack.vocabulary, action.verb);
    const pool = arg.type === "selection" ? candidates(frame, arg, purpose) : many(frame, arg).text;
    const range = arg.type === "selection" && arg.count ? `, ${rangeOf(frame, arg).toReversed().join(", ")}` : "";
    const use = arrow(
      `${each.text}, ${share}`,
      filling(frame, action, whole, index + 1, new Map(given).set(index, each).set(at, share), undefined),
    );
    const split = `${frame.actor}.split(${action.divided === "at random" ? "undefined" : asks(frame, action)}, ${product(frame, action.args[at] as Amount, times)}, ${pool}, ${use}${range});`;
    return [
      arg.type === "selection" && frame.isUsedOutside(arg.variable, whole)
        ? `${frame.hoist(arg.variable)} = ${split}`
        : split,
    ];
  }
  const part = (outer: Frame, node: Things): Statements => {
    const goesHome = action.args.some((each) => each?.type === "zone" && each.home);
    const isOneOnly =
      goesHome || places !== undefined || slot.sort === "destination" || (slot.optional === true && !slot.fallback);
    const filled: Rest = (inner) => {
      const found = fittingCopy(inner, node, purpose) ?? stillThere(inner, node);
      const code = action.anyOrder && found.plural ? { ...found, text: inOrderOf(inner, action, found) } : found;
      if (isWished(inner, node)) {
        const each = inner.local(kind);
        return [
          `${inner.actor}.pickWished(${asks(inner, action)}, () => ${candidates(inner, anyIn(kind), purpose)}, ${wishesIn(inner, node)}, ${arrow(each.text, next(inner, each))});`,
        ];
      }
      if (slot.sort === "anything") return next(inner);
      return code.plural && isOneOnly ? eachOf(inner, code, undefined, next) : next(inner, code);
    };
    return choosing(outer, [[node, purpose]], whole, filled);
  };
  return joinedIn(arg).flatMap((node) => part(frame, node));
}

export function order(frame: Frame, action: Action, times?: Factor): Statements {
  const wanted: Wanted[] = [[action.source]];
  return choosing(onlyFills(frame, action) ? frame.with({ doer: undefined }) : frame, wanted, action, (inner) =>
    filling(inner, action, action, 0, new Map(), times),
  );
}
