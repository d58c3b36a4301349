// Things and piles, as expressions. The choices and the "some"s in them have been bound by then.

import { isPlural, isThings } from "../../../grammar/nodes.ts";
import type { Amount, Node, NodeOf, Things, Zone } from "../../../grammar/tree.ts";
import { holdsDescription, kindOf } from "../../../grammar/typing.ts";
import type { CheckedPack } from "../../check/index.ts";
import { isOffBoard } from "../../check/infer/event-places.ts";
import { nodesIn, termsIn } from "../../check/pack/index.ts";
import { groupOf } from "../../check/resolve/things.ts";
import type { TermDefinition } from "../../load/definitions.ts";
import { literal } from "../build.ts";
import type { Code, Frame } from "../scope.ts";
import { amount } from "./amounts.ts";
import { candidates } from "./candidates.ts";

const GAME: Code = { text: "c.game", kind: "game" };

export function isWished(frame: Frame, node: Node | undefined): node is NodeOf<"possession"> & { wished: true } {
  return holdsDescription(node, frame.module.pack.vocabulary);
}

export function ownerOf(frame: Frame, owner: Things | undefined): Code {
  return owner ? one(frame, owner) : GAME;
}

export function wishesIn(frame: Frame, { owner, property }: NodeOf<"possession">): string {
  return `${frame.c}.wishes(${frame.asOwner(ownerOf(frame, owner), property)}, ${frame.module.name("properties", property)})`;
}

function speaksOfDoer(pack: CheckedPack, term: TermDefinition): boolean {
  const isDoer = (node: Node): boolean => node.type === "role" && node.role === "doer";
  return nodesIn(pack, term.meaning).some(isDoer) || termsIn(pack, term).some((other) => speaksOfDoer(pack, other));
}

function measures(pack: CheckedPack, term: TermDefinition): boolean {
  const isSpatial = ({ type }: Node): boolean => ["distance", "path", "adjacent", "place"].includes(type);
  return nodesIn(pack, term.meaning).some(isSpatial) || termsIn(pack, term).some((other) => measures(pack, other));
}

/** In "An ally hits an adjacent enemy", a term's doer is the ally, and its "you" is still the text's. */
function contextFor({ c, doer, module }: Frame, term: TermDefinition | undefined): string {
  if (!doer || !term || !speaksOfDoer(module.pack, term)) return c;
  // A card that is on no place has no range of its own, so it has its user's.
  const isUsers = isOffBoard(module.pack, doer.kind) && measures(module.pack, term);
  return isUsers ? c : `${c}.withDoer(${doer.text})`;
}

export function read(frame: Frame, owner: Code, property: string, printed = false): string {
  const { module } = frame;
  const derived = module.pack.definitions.properties.get(property)?.derived;
  if (derived === true) return `c.${property === "copy number" ? "copyNumber" : property}(${owner.text})`;
  const [thing, name] = [frame.asOwner(owner, property), module.name("properties", property)];
  return derived
    ? `${name}(${contextFor(frame, derived)}, ${thing})`
    : `c.${printed ? "printed" : "get"}(${thing}, ${name})`;
}

export function pile(frame: Frame, { zone, owner }: Zone): string {
  const name = frame.module.name("zones", zone);
  const per = frame.module.pack.vocabulary.zones.get(zone)?.per ?? "game";
  return owner ? `c.pile(${name}, ${frame.as(one(frame, owner), per)})` : `c.sharedPile(${name})`;
}

export function edgeOf(frame: Frame, node: NodeOf<"edge">, method: "peek" | "take"): Code {
  const plural = isPlural(node);
  const text = `c.${method}(${pile(frame, node.zone)}, "${node.end}", ${node.count ? amount(frame, node.count) : 1}, ${frame.module.kind(node.kind)})`;
  return { text: plural ? text : `${text}[0]`, kind: node.kind, plural };
}

export function things(frame: Frame, node: Things): Code {
  const { module, c } = frame;
  const kind = kindOf(node, frame.origin.words.vocabulary);
  const bound = "variable" in node && node.variable ? frame.names.get(node.variable) : undefined;
  if (bound) return bound;
  switch (node.type) {
    case "you":
      return { text: `${c}.you`, kind };
    case "role":
      if (frame.roles.has(node.role)) return { text: frame.roles.get(node.role) as string, kind };
      return { text: `${c}.${node.role === "active player" ? "activePlayer" : node.role}`, kind };
    case "this":
      return node.period || !frame.self ? { text: `c.current(${module.kind(kind)})`, kind } : frame.self;
    case "label":
      return node.variable
        ? frame.lookUp(node.variable)
        : {
            text: frame.roles.get(`the ${node.label}`) ?? `c.role(${literal(node.label)}, ${module.kind(kind)})`,
            kind,
          };
    case "implied":
      return frame.subject ?? GAME;
    case "contents":
      return { text: `c.peek(${pile(frame, node.zone)}, "top", Infinity, ${module.kind(kind)})`, kind, plural: true };
    case "name":
      if (node.self && frame.self) return frame.self;
      return {
        text: `c.named(${module.kind(kind)}, ${literal(node.name)}${node.copy === undefined ? "" : `, ${node.copy}`})`,
        kind,
      };
    case "selection":
      return node.quantity === "the"
        ? { text: `${candidates(frame, node)}[0]`, kind }
        : { text: candidates(frame, node), kind, plural: true };
    case "possession":
      if (isWished(frame, node))
        return { text: `c.fitting(c.all(${module.kind(kind)}), ${wishesIn(frame, node)})`, kind, plural: true };
      return { text: read(frame, ownerOf(frame, node.owner), node.property), kind };
    case "place":
      return { text: `c.placeOf(${one(frame, node.owner).text}, ${module.kind(kind)})`, kind };
    case "neighbour":
      return { text: `c.neighbour(${one(frame, node.owner).text}, ${node.side === "left" ? 1 : -1})`, kind };
    case "edge": {
      const code = edgeOf(frame, node, "peek");
      if (node.variable) frame.aliases.set(node.variable, code);
      return code;
    }
    case "rest": {
      const { text } = frame.local(kind);
      const taken = (node.taken ?? []).flatMap((variable) => frame.names.get(variable)?.text ?? []);
      return {
        text: `c.leftIn(${frame.lookUp(node.whole).text}).filter((${text}) => !c.is(${text}, c.list<${module.kind("thing")}>(${taken.join(", ")})))`,
        kind,
        plural: true,
      };
    }
    case "pair":
      return {
        text: `c.list<${module.kind(kind)}>(${[node.first, node.second].map((part) => frame.as(things(frame, part), kind)).join(", ")})`,
        kind,
        plural: true,
      };
    default:
      return frame.lookUp("variable" in node ? node.variable : undefined);
  }
}

export function one(frame: Frame, node: Things): Code {
  const code = things(frame, node);
  return code.plural ? { text: `${code.text}[0]`, kind: code.kind } : code;
}

export function many(frame: Frame, node: Things): Code {
  const code = things(frame, node);
  return code.plural ? code : { text: `c.list(${code.text})`, kind: code.kind, plural: true };
}

/** The list of a group that the text has introduced, and that a phrase is all or the rest of. */
export function namedGroup(frame: Frame, node: Things | undefined): Code | undefined {
  const variable = node?.type === "rest" ? node.whole : node && "variable" in node ? node.variable : undefined;
  const code = variable && frame.names.get(variable);
  return code?.plural ? code : undefined;
}

/** Things to act on. A group has lost those that the text has picked out of it and moved. */
export function stillThere(frame: Frame, node: Things): Code {
  const code = things(frame, node);
  const isPickedFrom = (each: Node): boolean =>
    each.type === "selection" && namedGroup(frame, groupOf(each.description))?.text === code.text;
  const hasPicks = frame.origin.nodes.some(isPickedFrom);
  return code.plural && hasPicks ? { ...code, text: `c.leftIn(${code.text})` } : code;
}

/** A call of a term. `described` is the thing in its first slot, when the term is a qualifier. */
export function termCall(frame: Frame, { term, args }: NodeOf<"term" | "formula">, described?: Code): string {
  const slots = frame.module.pack.vocabulary.terms.get(term)?.slots ?? [];
  const given = slots.map(({ sort, kind = "thing" }, index) => {
    const arg = args[index];
    if (sort === "number") return arg ? amount(frame, arg as Amount) : "0";
    const code = isThings(arg) ? one(frame, arg) : index === 0 ? described : undefined;
    return code ? frame.as(code, kind) : "undefined";
  });
  const context = contextFor(frame, frame.module.pack.definitions.terms.get(term));
  return `${frame.module.name("terms", term)}(${[context, ...given].join(", ")})`;
}

/** The selections and other phrases to bind before a node can be an expression, owners first. */
export function bindersIn(node: Node | undefined): NodeOf<"selection" | "edge" | "pair" | "contents">[] {
  switch (node?.type) {
    case "selection":
      return [node];
    case "contents":
    case "edge":
      return [...bindersIn(node.zone), node];
    case "pair":
      return node.variable ? [node] : [node.first, node.second].flatMap(bindersIn);
    case "possession":
    case "place":
    case "neighbour":
    case "zone":
    case "stored":
    case "property":
      return bindersIn(node.owner);
    case "distance":
      return [node.from, node.to].flatMap(bindersIn);
    case "extreme":
    case "arithmetic":
      return [node.left, node.right].flatMap(bindersIn);
    case "term":
    case "formula":
    case "keyword":
      return node.args.flatMap(bindersIn);
    default:
      return [];
  }
}
