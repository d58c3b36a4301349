// A question as the person who must answer it sees it.
import type { Ask, Choice, Engine } from "../engine.ts";
import { sees } from "../state/control.ts";
import { Thing } from "../state/thing.ts";
import { labelOf, nameOf, nameOfPile } from "../text/names.ts";
import { engineId } from "../views/aliases.ts";
import { type PileId, Viewpoint } from "../views/view.ts";
import { firstIdentical } from "./identical-copies.ts";
import { askerOf, promptText, questionText } from "./prompts.ts";

export interface Option {
  readonly id: string;
  readonly label: string;
  /** The id, in the player's view, of the thing that it picks or that offers the move. */
  readonly thing?: number;
  /** Where that thing lies, hidden or not. `index` counts from the top. */
  readonly pile?: PileId & { readonly index: number };
}

export interface Question {
  readonly player: string;
  /** An `order` is answered with all its options, first to last. */
  readonly kind: "move" | "things" | "order" | "number" | "mode" | "confirm";
  readonly text: string;
  /** The id of the thing whose text asks. */
  readonly source?: number;
  readonly min: number;
  readonly max: number;
  readonly options: readonly Option[];
}

/** A hidden thing is known by its position alone, so that its id tells nothing. */
export function optionId(engine: Engine, ask: Ask, index: number, idOf = engineId): string {
  const option = ask.options[index] as Choice;
  const thing = option instanceof Thing ? option : option.about;
  const id = thing && thing.id >= 0 && sees(engine, ask.player, thing) ? idOf(thing) : -1;
  if (option instanceof Thing) return id < 0 ? `?${index + 1}` : `#${id}`;
  return thing ? option.id.replace(/@\d+$/, id < 0 ? `?${index + 1}` : `@${id}`) : option.id;
}

function kindOf({ pack }: Engine, { prompt, options: [first] }: Ask): Question["kind"] {
  if (prompt === pack.phrases.move) return "move";
  if (prompt === pack.phrases.order) return "order";
  if (!first || first instanceof Thing) return "things";
  if (first.label === pack.phrases.yes) return "confirm";
  return "any" in first.label ? "number" : "mode";
}

function labelFor(viewpoint: Viewpoint, option: Choice): string {
  const { engine, language } = viewpoint;
  if (option instanceof Thing) return viewpoint.sees(option) ? labelOf(engine, option, language) : viewpoint.hidden;
  const label = promptText(viewpoint, option.says ?? option.label);
  return option.about ? `${viewpoint.name(option.about)} — ${label}` : label;
}

/** The engine lists things as it made them, which would tell copies apart. Those in sight go by the player's own ids. */
function inViewersOrder(options: readonly Option[]): Option[] {
  const sorted = options.filter(({ thing }) => thing !== undefined).sort((a, b) => (a.thing ?? 0) - (b.thing ?? 0));
  return options.map((option) => (option.thing === undefined ? option : (sorted.shift() as Option)));
}

export function questionOf(engine: Engine, ask: Ask, language: string, idOf = engineId): Question {
  const viewpoint = new Viewpoint(engine, ask.player, language, idOf);
  const idIfSeen = (thing: Thing | undefined): number =>
    thing && thing.id >= 0 && viewpoint.sees(thing) ? idOf(thing) : -1;
  const labels = ask.options.map((option) => labelFor(viewpoint, option));
  const pilesByLabel = new Map<string, Set<unknown>>();
  for (const [index, option] of ask.options.entries()) {
    const label = labels[index] as string;
    if (option instanceof Thing) pilesByLabel.set(label, (pilesByLabel.get(label) ?? new Set()).add(option.pile));
  }
  const options = ask.options.map((option, index): Option => {
    const label = labels[index] as string;
    const thing = option instanceof Thing ? option : option.about;
    const pile =
      thing?.pile && viewpoint.sees(engine.state.things[thing.pile.holder] as Thing) ? thing.pile : undefined;
    const isAmbiguous = (pilesByLabel.get(label)?.size ?? 0) > 1;
    return {
      id: optionId(engine, ask, index, idOf),
      label: isAmbiguous && pile ? `${label} (${nameOfPile(engine, pile, language)})` : label,
      ...(idIfSeen(thing) >= 0 && { thing: idIfSeen(thing) }),
      ...(thing &&
        pile && { pile: { ...viewpoint.pile(pile), index: pile.things.length - 1 - pile.things.indexOf(thing) } }),
    };
  });
  const kind = kindOf(engine, ask);
  return {
    player: nameOf(ask.player, language),
    kind,
    text: questionText(viewpoint, ask),
    ...(idIfSeen(askerOf(ask)) >= 0 && { source: idIfSeen(askerOf(ask)) }),
    min: ask.min,
    max: ask.max,
    options: kind === "order" ? options : inViewersOrder(options),
  };
}

/** A question's options, with identical copies together. */
export function groupsOf(engine: Engine, ask: Ask, { options }: Question, idOf = engineId): [Option, ...Option[]][] {
  const firsts = new Map(firstIdentical(engine, ask).map((first, at) => [optionId(engine, ask, at, idOf), first]));
  const groups = new Map<number | undefined, [Option, ...Option[]]>();
  for (const option of options) {
    const first = firsts.get(option.id);
    const group = groups.get(first);
    groups.set(first, group ? [...group, option] : [option]);
  }
  return [...groups.values()];
}
