import { tryCards } from "../../compiler/index.ts";
import { compileMod, packOf } from "../support/packs.ts";

/** Tries the cards of a mod, and gives each result by the card's name. */
export async function triedIn(mod: { cards: object[] }, base = "starter", language = "en") {
  const pack = packOf(await compileMod(mod, base));
  const names = mod.cards.map((card) => card.name ?? card.nom);
  const results = await tryCards(pack, { cards: names, language });
  return { pack, cards: Object.fromEntries(results.map((result, index) => [names[index], result])) };
}

export const effectsOf = ({ examples }) => examples.flatMap(({ effects }) => effects);

export const changesOf = (card) => effectsOf(card).flatMap(({ changes }) => changes);

export const idleOf = ({ idle }) => idle.map(({ text }) => text);
