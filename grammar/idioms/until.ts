// Builds the tree of each idiom that repeats an order until some number is reached.
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Action, Condition, Description, NodeOf, Selection, Step, Things } from "../parsed-tree.ts";
import { filledBySubject } from "../typing.ts";
import type { Slot, Vocabulary } from "../vocabulary.ts";
import { implied, narrowed, number, select } from "./builders.ts";

function zoneOf(description: Description | undefined): string | undefined {
  return description?.qualifiers.find((each): each is NodeOf<"in"> => each.type === "in")?.zone.zone;
}

/** Whether a slot picks among the very things that are counted, so that the verb leaves fewer of them. */
function takesFrom({ limited }: Slot, { description }: Selection): boolean {
  const zone = zoneOf(limited);
  return zone === undefined
    ? zoneOf(description) === undefined && limited?.qualifiers.some(({ type }) => type === "controlled") === true
    : zone === zoneOf(description);
}

/** The order that is repeated: one of what it counts, or one of the things that there are to be fewer of. */
function once(action: Action, counted: Selection | undefined, vocabulary: Vocabulary): Action | undefined {
  const slots = vocabulary.verbs.get(action.verb)?.slots ?? [];
  const args = slots.map((slot, index) => {
    if (action.args[index]) return action.args[index];
    if (slot.sort === "number") return number(1);
    const kind = counted && takesFrom(slot, counted) ? counted.description.kind : undefined;
    return kind === undefined ? undefined : select("one", { type: "description", kind, qualifiers: [] });
  });
  const subject = filledBySubject(action, vocabulary);
  return slots.every(({ optional }, index) => optional || args[index] || index === subject)
    ? { ...action, args }
    : undefined;
}

/** The side from which a verb comes to a number of things, where that is sure. */
function approachOf({ verb }: Action, counted: Selection, vocabulary: Vocabulary): "at least" | "at most" | undefined {
  const { slots = [], gives } = vocabulary.verbs.get(verb) ?? {};
  if (slots.some((slot) => takesFrom(slot, counted))) return "at most";
  return gives !== undefined && slots.every(({ sort }) => sort === "number") ? "at least" : undefined;
}

/** "Draw until you have 4 cards" stops at 4, and also where there were more. */
export function untilThen(
  { action, condition }: { action: Action; condition: Condition },
  { vocabulary }: Lexicon,
): Step | undefined {
  const things =
    condition.type === "holds" && condition.predicate.type === "relates" ? condition.predicate.things : undefined;
  const counted = things?.type === "selection" ? things : undefined;
  const body = once(action, counted, vocabulary);
  if (!body) return undefined;
  if (condition.type !== "holds" || counted?.quantity !== "exactly")
    return { type: "until", wording: "after", condition, body };
  const quantity = approachOf(action, counted, vocabulary);
  const predicate = { ...condition.predicate, things: { ...counted, quantity } } as NodeOf<"relates">;
  return quantity && { type: "until", wording: "after", condition: { ...condition, predicate }, body };
}

/** « Jusqu'à avoir 4 cartes en main » is said of whoever does the verb, and the checker finds who that is. */
export function untilHaving(
  { action, things }: { action: Action; things: Things },
  lexicon: Lexicon,
): Step | undefined {
  const condition: Condition = {
    type: "holds",
    subject: implied(),
    predicate: { type: "relates", how: "have", things },
  };
  return untilThen({ action, condition }, lexicon);
}

/** "Discard down to 3 cards" counts them in the hand, if that is where the verb picks. */
export function downTo({ action, things }: { action: Action; things: Things }, lexicon: Lexicon): Step | undefined {
  if (things.type !== "selection" || things.quantity !== "exactly") return undefined;
  const slots = lexicon.vocabulary.verbs.get(action.verb)?.slots ?? [];
  const zone = slots.map(({ limited }) => zoneOf(limited)).find((each) => each && lexicon.isUsual("hand", each));
  const description =
    zone === undefined || zoneOf(things.description)
      ? things.description
      : narrowed(things.description, { type: "in", zone: { type: "zone", zone, bare: true } });
  const counted = { ...things, description };
  return slots.some((slot) => takesFrom(slot, counted)) ? untilHaving({ action, things: counted }, lexicon) : undefined;
}
