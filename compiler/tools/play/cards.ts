// The `card` command of `play`. Any card of the pack can be looked up, not only those in sight.
import type { CardDefinition } from "../../load/definitions.ts";
import { cardName, cardText } from "../../print/text/card-text.ts";
import { plainSections, statLabels } from "../../print/text/plain-text.ts";
import { named } from "./answers.ts";
import type { PlayerView } from "./player-view.ts";

const MOST_SUGGESTIONS = 12;

function linesOf({ checked, language }: PlayerView, card: CardDefinition): string[] {
  const text = cardText(checked, card, language);
  const body = [plainSections(text, language), text.note ? `(${text.note})` : ""].filter(Boolean);
  return [
    `${text.name} — ${[text.kind, ...statLabels(text, language)].join(" · ")}`,
    ...body.map((part) => part.replace(/^/gm, "  ")),
  ];
}

/** `typed` is a name, the number of an option, or nothing for all the cards on offer. */
export function cardLines(playerView: PlayerView, typed: string): string[] {
  const { checked, language, things } = playerView;
  const { cards } = checked.definitions;
  const question = playerView.question();
  const entries = question ? playerView.entries(question) : [];
  const offered = new Set(entries.flatMap(([{ thing = -1 }]) => cards.get(things.get(thing)?.card ?? "") ?? []));
  if (!typed && offered.size > 0) return [...offered].flatMap((card) => linesOf(playerView, card));
  const option = /^\d+$/.test(typed) ? entries[Number(typed) - 1]?.[0] : undefined;
  const inSight = named([...things.values()], ({ name }) => name, typed).filter(({ card }) => card);
  const printed = named([...cards.values()], (card) => cardName(checked, card, language), typed);
  const ids = option
    ? [things.get(option.thing ?? -1)?.card]
    : printed.length > 0
      ? printed.map(({ id }) => id)
      : inSight.map(({ card }) => card);
  const found = [...new Set(ids)].flatMap((id) => cards.get(id ?? "") ?? []);
  const [card] = found;
  if (!card) return [typed ? playerView.say("noCard", typed) : playerView.say("whichCard", "")];
  if (found.length > 1) {
    const names = found.slice(0, MOST_SUGGESTIONS).map((each) => cardName(checked, each, language));
    const more = found.length > names.length ? [playerView.say("andMore", found.length - names.length)] : [];
    return [playerView.say("whichCard", [...names, ...more].join(", "))];
  }
  return linesOf(playerView, card);
}
