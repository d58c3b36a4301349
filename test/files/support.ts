// A small game to read files against, and what a designer gets from them.
import { compile, type Diagnostic, type PackHost, wordDiagnostic } from "../../compiler/index.ts";
import { cardRecords } from "../../compiler/print/text/card-records.ts";
import { fixFolders } from "../../compiler/tools/rewrite/fixes.ts";
import { packOf } from "../support/packs.ts";

export const GAME = `pack: game
format: 1
kinds:
  player: { has: { mana: number } }
  card: { has: { cost: number from 0 } }
  spell: { is: card, has: { effect: effect } }
  creature: { is: card, has: { attack: number, health: number, flying: flag, tribes: "some of elf, wolf" } }
zones:
  deck: { per: player }
  hand: { per: player }
verbs:
  draw <N> card(s): Put the top N cards of your deck into your hand.
  gain <N> mana: Increase your mana by N.
scenarios:
  - { name: Both verbs are in use, steps: [force: Ann draws a card. Ann gains 1 mana., expect: Ann's mana is 1.] }
---
language: fr
words:
  spell: un sort
  creature: une créature
  mana: { noun: le mana, unit: point(s) de mana }
  cost: le coût
  effect: un effet
  attack: une attaque
  health: la vie
  flying: volant(e)
  tribes: les tribus
  elf: elfe
  wolf: loup
  deck: le deck
  hand: la main
  draw <N> card(s): piocher <N> carte(s)
  gain <N> mana: gagner <N> point(s) de mana
`;

export type Files = Record<string, string | Uint8Array>;

export const hostOf = (files: Files): PackHost => ({
  locate: async () => undefined,
  files: async () => Object.entries({ "pack.yaml": GAME, ...files }).map(([path, content]) => ({ path, content })),
});

export const compileFiles = (files: Files) => compile("game", hostOf(files));

/** "colon-in-text 2:22". */
export function briefly(diagnostic: Diagnostic) {
  const { code, line, column } = wordDiagnostic(diagnostic, "en");
  return `${code} ${line}:${column}`;
}

export async function messagesOf(files: Files) {
  return (await compileFiles(files)).diagnostics.map(briefly);
}

export async function cardsOf(files: Files) {
  return cardRecords(packOf(await compileFiles(files)), "en");
}

/** What `check --fix` reports first, then writes, then still has to say. */
export async function fixed(files: Files) {
  const rounds: string[][] = [];
  const result = await fixFolders(["game"], hostOf(files), async (host) => {
    const compilation = await compile("game", host);
    rounds.push(compilation.diagnostics.map(briefly));
    return compilation;
  });
  const [content] = result.files.values();
  const text = content && new TextDecoder("utf-8", { ignoreBOM: true }).decode(content);
  return { before: rounds[0], after: rounds.at(-1), content, text, compilation: result.compilation };
}
