// The numbers that a pack works out for each player, such as a score. They may count hidden cards.
import { Context } from "../context/context.ts";
import { TextRun } from "../context/text-run.ts";
import type { Engine } from "../engine.ts";
import { inLanguage } from "../pack.ts";
import { isOfKind } from "../state/thing.ts";
import { nameOf } from "../text/names.ts";

export interface Standing {
  readonly player: string;
  readonly numbers: readonly { readonly name: string; readonly value: number }[];
}

/** Nothing until the game is over, and nothing for a seat that has no such number. */
export function standingsOf(engine: Engine, language: string): Standing[] {
  const { state, pack } = engine;
  return (state.result ? state.seats : []).flatMap((seat) => {
    const c = new Context(engine, new TextRun(0), seat, seat, undefined);
    const numbers = pack.scores
      .filter(({ of }) => isOfKind(seat, of))
      .map(({ name, measure }) => ({ name: inLanguage(name, language), value: measure(c, seat) }));
    return numbers.length > 0 ? { player: nameOf(seat, language), numbers } : [];
  });
}
