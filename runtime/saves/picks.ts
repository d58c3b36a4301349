// Checks that a save's answers still pick the same cards. A thing that the move itself creates gets its id from the order
// of creation, so that id may name another card once the pack has been edited.
import type { Engine } from "../engine.ts";
import type { Save } from "./format.ts";

const cardOf = ({ state }: Engine, id: number): string | undefined => state.things[id]?.template.card?.id;

/** The card of each thing that some answers name, as things stand once they have been played. */
export function picksOf(engine: Engine, answers: Save["answers"]): Save["picks"] {
  return answers.flat().flatMap((answer): Save["picks"] => {
    const id = Number(/[#@](\d+)$/.exec(answer)?.[1]);
    const card = cardOf(engine, id);
    return card === undefined ? [] : [[id, card]];
  });
}

export function arePicksKept(engine: Engine, { picks, state }: Save): boolean {
  return picks.every(([id, card]) => id < state.things.length || cardOf(engine, id) === card);
}
