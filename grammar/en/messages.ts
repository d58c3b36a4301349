// What is said in English of a game, or of a sentence, in words that no card has.
import type { Messages } from "../language.ts";

export const MESSAGES: Messages = {
  phrases: {
    yes: "Yes",
    no: "No",
    hidden: "a hidden card",
    move: "Choose a move",
    order: "Choose the order, from first to last",
    heldBy: "{1}'s {0}",
  },
  lines: {
    start: "{doer}'s {0} begins.",
    show: "The die shows {0}.",
    set: "{0}'s {1} becomes {2}.",
    increase: "{0}'s {1} goes up by {2}.",
    decrease: "{0}'s {1} goes down by {2}.",
    make: "{0} becomes {1}.",
    unmake: "{0} is no longer {1}.",
    setOwner: "{0} now belongs to {1}.",
    clear: "{0} no longer has any {1}.",
    clearOwner: "{0} now belongs to nobody.",
    create: "{doer} creates {0} {1} in {2}.",
    end: "{doer} ends the {0}.",
    move: "{0} moves to {1}.",
  },
  slotNames: {
    number: "number",
    zone: "zone",
    property: "property",
    period: "period",
    condition: "condition",
    event: "event",
    adjective: "adjective",
    rule: "rule",
    instruction: "instruction",
    thing: "thing",
    letter: "letter",
  },
};
