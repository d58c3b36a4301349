// What kind of thing a phrase speaks of, and whether its parts fit. The parser steers by this; the checker reports it.
import { subjectSlot } from "./lexicon/layout.ts";
import { isPlural, isThings } from "./nodes.ts";
import type { Action, Amount, Description, Node, Predicate, Qualifier, That, Things } from "./tree.ts";
import {
  commonKind,
  isSubkind,
  mayHaveProperty,
  overlaps,
  propertiesWithValue,
  type Slot,
  type Vocabulary,
} from "./vocabulary.ts";

export type TypeMismatch =
  | { readonly problem: "slot"; readonly node: Node; readonly wanted: string; readonly found: string }
  | { readonly problem: "property"; readonly node: Node; readonly property: string; readonly found: string }
  | { readonly problem: "qualifier"; readonly node: Node; readonly found: string }
  | { readonly problem: "number" | "value"; readonly node: Node };

export function kindOfDescription(description: Description, vocabulary: Vocabulary): string {
  if (description.among) return kindOf(description.among, vocabulary);
  return description.kind ?? vocabulary.names.get(description.name ?? "")?.kind ?? "thing";
}

export function kindOf(things: Things, vocabulary: Vocabulary): string {
  switch (things.type) {
    case "you":
    case "neighbour":
      return "player";
    case "role":
      return things.role === "game" ? "game" : things.role === "active player" ? "player" : "thing";
    case "pronoun":
      return "thing";
    case "contents":
      return "card";
    case "implied":
      return things.kind ?? "thing";
    case "handled":
      return kindOfDescription(things.description, vocabulary);
    case "label":
      return things.variable?.kind ?? things.kind ?? "thing";
    case "name":
      return vocabulary.names.get(things.name)?.kind ?? "thing";
    case "selection":
      return things.variable?.kind ?? kindOfDescription(things.description, vocabulary);
    case "possession": {
      const type = vocabulary.properties.get(things.property)?.type;
      return type && "kind" in type ? type.kind : "thing";
    }
    case "rest":
      return things.whole?.kind ?? "thing";
    case "pair":
      return commonKind(vocabulary, kindOf(things.first, vocabulary), kindOf(things.second, vocabulary));
    case "that":
      return things.variable && isSubkind(vocabulary, things.variable.kind, things.kind)
        ? things.variable.kind
        : things.kind;
    default:
      return things.kind;
  }
}

/** The listed values that an amount may be, or nothing when it is a number. */
function valuesOf(amount: Amount, vocabulary: Vocabulary): readonly string[] | undefined {
  if (amount.type === "value") return [amount.value];
  const type = amount.type === "property" ? vocabulary.properties.get(amount.property)?.type : undefined;
  return type && "values" in type ? type.values : undefined;
}

function slotMismatch(
  node: Node | undefined,
  wanted: string | undefined,
  vocabulary: Vocabulary,
): TypeMismatch | undefined {
  if (!isThings(node) || wanted === undefined) return undefined;
  if (node.type === "pair")
    return slotMismatch(node.first, wanted, vocabulary) ?? slotMismatch(node.second, wanted, vocabulary);
  const found = kindOf(node, vocabulary);
  // A period is a thing, but only a slot that asks for one takes it: "put this turn" is no move.
  const isTime = isSubkind(vocabulary, found, "period") && !isSubkind(vocabulary, wanted, "period");
  return overlaps(vocabulary, found, wanted) && !isTime ? undefined : { problem: "slot", node, wanted, found };
}

function firstOf<T>(
  items: readonly T[],
  check: (item: T, index: number) => TypeMismatch | undefined,
): TypeMismatch | undefined {
  for (const [index, item] of items.entries()) {
    const mismatch = check(item, index);
    if (mismatch) return mismatch;
  }
  return undefined;
}

function slotsMismatch(
  args: readonly (Node | undefined)[],
  slots: readonly Slot[] = [],
  vocabulary: Vocabulary,
): TypeMismatch | undefined {
  return firstOf(slots, ({ sort, kind }, index) =>
    slotMismatch(args[index], sort === "destination" ? "place" : sort === "things" ? kind : undefined, vocabulary),
  );
}

function propertyMismatch(
  node: Node,
  found: string,
  property: string | undefined,
  vocabulary: Vocabulary,
): TypeMismatch | undefined {
  return property === undefined || mayHaveProperty(vocabulary, found, property)
    ? undefined
    : { problem: "property", node, property, found };
}

function numberMismatch(amounts: readonly Amount[], vocabulary: Vocabulary): TypeMismatch | undefined {
  return firstOf(amounts, (node) => (valuesOf(node, vocabulary) ? { problem: "number", node } : undefined));
}

function comparisonMismatch(left: Amount, right: Node | undefined, vocabulary: Vocabulary): TypeMismatch | undefined {
  if (!right) return undefined;
  const type = left.type === "property" ? vocabulary.properties.get(left.property)?.type : undefined;
  if (right.type === "nobody") return type?.sort === "thing" ? undefined : { problem: "value", node: right };
  if (type?.sort === "thing")
    return isThings(right) ? slotMismatch(right, type.kind, vocabulary) : { problem: "value", node: right };
  if (isThings(right)) return { problem: "number", node: right };
  const [allowed, given] = [valuesOf(left, vocabulary), valuesOf(right as Amount, vocabulary)];
  if (!allowed) return given ? { problem: "number", node: right } : undefined;
  return given?.some((value) => allowed.includes(value)) ? undefined : { problem: "value", node: right };
}

/** The slot that the subject of an event or of an order fills, if any. */
export function filledBySubject(action: Action, vocabulary: Vocabulary): number | undefined {
  return action.passive ?? subjectSlot(vocabulary.verbs.get(action.verb)?.wordings[action.wording]);
}

export function subjectMismatch(
  node: Node,
  found: string,
  action: Action,
  vocabulary: Vocabulary,
): TypeMismatch | undefined {
  if (node.type === "pair")
    return firstOf([node.first, node.second], (part) =>
      subjectMismatch(part, kindOf(part, vocabulary), action, vocabulary),
    );
  const wantedBy = (each: Action): string | undefined =>
    vocabulary.verbs.get(each.verb)?.slots[filledBySubject(each, vocabulary) ?? -1]?.kind;
  const fits = (each: Action): boolean => overlaps(vocabulary, found, wantedBy(each) ?? "thing");
  if (fits(action) || action.rivals?.some((rival) => fits({ ...action, ...rival }))) return undefined;
  return { problem: "slot", node, wanted: wantedBy(action) ?? "thing", found };
}

export function qualifierMismatch(node: Qualifier, found: string, vocabulary: Vocabulary): TypeMismatch | undefined {
  const unless = (fits: boolean): TypeMismatch | undefined =>
    fits ? undefined : { problem: "qualifier", node, found };
  const is = (kind: string): boolean => isSubkind(vocabulary, found, kind);
  switch (node.type) {
    case "flag":
      return unless(mayHaveProperty(vocabulary, found, node.flag));
    case "valued":
      return unless(propertiesWithValue(vocabulary, found, node.value).length > 0);
    case "term":
      return unless(overlaps(vocabulary, found, vocabulary.terms.get(node.term)?.slots[0]?.kind ?? "thing"));
    case "has":
    case "whose":
    case "whose is":
      return propertyMismatch(node, found, node.property, vocabulary);
    case "best":
      return propertyMismatch(node, found, node.ranking.property, vocabulary);
    case "anywhere":
    case "in":
      return unless((!is("place") || is("card")) && !is("period"));
    case "at":
      return unless(!is("place") && !is("period"));
    case "controlled":
      return unless(!is("player") && !is("place"));
    case "among":
    case "other than":
      return unless(overlaps(vocabulary, found, kindOf(node.things, vocabulary)));
    case "relative":
      return predicateMismatch(node.predicate, found, vocabulary);
    case "affected":
      return subjectMismatch(node, found, node.action, vocabulary);
    default:
      return undefined;
  }
}

function predicateMismatch(node: Predicate, found: string, vocabulary: Vocabulary): TypeMismatch | undefined {
  if (node.type === "is") return qualifierMismatch(node.qualifier, found, vocabulary);
  if (node.type === "has" || node.type === "has property")
    return propertyMismatch(node, found, node.property, vocabulary);
  if (node.type === "has done") return subjectMismatch(node, found, node.action, vocabulary);
  if (node.type === "same")
    return overlaps(vocabulary, found, kindOf(node.things, vocabulary))
      ? undefined
      : { problem: "qualifier", node, found };
  if (node.type !== "relates") return undefined;
  const wanted = node.how === "hold" ? "place" : "player";
  return overlaps(vocabulary, found, wanted) ? undefined : { problem: "qualifier", node, found };
}

function actionMismatch(action: Action, vocabulary: Vocabulary): TypeMismatch | undefined {
  const verb = vocabulary.verbs.get(action.verb);
  const [first, second] = action.args;
  const own =
    slotsMismatch(action.args, verb?.slots, vocabulary) ?? slotMismatch(action.given, verb?.gives, vocabulary);
  if (own || !verb?.core)
    return (
      own ??
      (action.equal &&
        numberMismatch(
          action.args.filter((arg): arg is Amount => arg !== undefined && !isThings(arg)),
          vocabulary,
        ))
    );
  if (second?.type === "flag" && isThings(first))
    return qualifierMismatch(second, kindOf(first, vocabulary), vocabulary);
  if (first?.type !== "property") return undefined;
  const isNumber = vocabulary.properties.get(first.property)?.type.sort === "number";
  return action.verb === "set" || isNumber
    ? comparisonMismatch(first, second, vocabulary)
    : { problem: "number", node: first };
}

/** The first way in which a node's own parts do not fit each other. Those under it are not looked at. */
export function mismatchOf(node: Node, vocabulary: Vocabulary): TypeMismatch | undefined {
  const kind = (things: Things | undefined): string => (things ? kindOf(things, vocabulary) : "game");
  switch (node.type) {
    case "description":
      return firstOf(node.qualifiers, (qualifier) =>
        qualifierMismatch(qualifier, kindOfDescription(node, vocabulary), vocabulary),
      );
    case "possession":
    case "property":
    case "stored":
      return propertyMismatch(node, kind(node.owner), node.property, vocabulary);
    case "total":
      return propertyMismatch(node, kind(node.things), node.property, vocabulary);
    case "zone": {
      const wanted = vocabulary.zones.get(node.zone)?.per;
      return wanted === "game" && node.owner
        ? { problem: "slot", node: node.owner, wanted, found: kind(node.owner) }
        : slotMismatch(node.owner, wanted, vocabulary);
    }
    case "at":
      return slotMismatch(node.place, "place", vocabulary);
    case "neighbour":
    case "chosen by":
      return slotMismatch(node.owner, "player", vocabulary);
    case "controlled":
      return slotMismatch(node.subject, "player", vocabulary);
    case "term":
    case "formula":
      return slotsMismatch(node.args, vocabulary.terms.get(node.term)?.slots, vocabulary);
    case "action":
      return actionMismatch(node, vocabulary);
    case "deed":
    case "prohibition":
      return subjectMismatch(node.subject, kind(node.subject), node.action, vocabulary);
    case "holds":
      return predicateMismatch(node.predicate, kind(node.subject), vocabulary);
    case "compare":
      return comparisonMismatch(node.left, node.right, vocabulary);
    case "setting":
      return comparisonMismatch(node.target, node.amount, vocabulary);
    case "whose":
      return comparisonMismatch({ type: "property", property: node.property }, node.right, vocabulary);
    case "variant":
      return qualifierMismatch({ type: "flag", flag: node.flag, span: node.span }, "game", vocabulary);
    case "size":
      return holdsDescription(node.things, vocabulary) ? undefined : { problem: "number", node };
    case "extreme":
    case "arithmetic":
      return numberMismatch([node.left, node.right], vocabulary);
    case "pricing":
      return propertyMismatch(node, kind(node.subject), node.property, vocabulary);
    case "handled":
      return (
        subjectMismatch(node, kind(node), node.action, vocabulary) ?? slotMismatch(node.subject, "player", vocabulary)
      );
    case "marking":
      return qualifierMismatch(
        { type: "flag", flag: node.flag, ...(node.span && { span: node.span }) },
        kind(node.subject),
        vocabulary,
      );
    case "modifier": {
      const changed = (change: typeof node.change): TypeMismatch | undefined => {
        if (change.type === "changes") return changed(change.first) ?? changed(change.second);
        return change.type === "bonus"
          ? propertyMismatch(change, kind(node.subject), change.property, vocabulary)
          : undefined;
      };
      return changed(node.change);
    }
    default:
      return undefined;
  }
}

/** Whether it is a property that holds a description, and so speaks of whatever fits that. */
export function holdsDescription(node: Node | undefined, vocabulary: Vocabulary): boolean {
  return node?.type === "possession" && vocabulary.properties.get(node.property)?.type.sort === "description";
}

/** "That creature", or "those creatures", for some things that have just been named. */
export function mentionOf(things: Things, vocabulary: Vocabulary): That {
  return { type: "that", kind: kindOf(things, vocabulary), ...(isPlural(things) && { plural: true }) };
}
