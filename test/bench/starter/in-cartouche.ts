// The starter as Cartouche compiles it, played as `simulate --no-audit` plays it, but for the count of each card's uses.
import type { Ask, Engine } from "../../../runtime/engine.ts";
import type { Pack } from "../../../runtime/pack.ts";
import { BotGame } from "../../../runtime/simulation/bot-game.ts";
import { layTable } from "../../../runtime/state/empty-table.ts";
import { Picker } from "./picker.ts";

export function playInCartouche(pack: Pack, seed: string) {
  return playOn(layTable(pack, { players: ["Ann", "Bob"], seed }), seed);
}

export function playOn(engine: Engine, seed: string) {
  const picker = new Picker(seed);
  const quickAnswer = ({ sort, options }: Ask) => [sort === "forced" ? 0 : picker.below(options.length)];
  const bot = { quickAnswer };
  engine.logging = false;
  const fault = new BotGame(engine, { bots: [bot, bot], limit: 20_000, audits: false }).run();
  if (fault) throw new Error(`${seed}: ${fault.message.en}`);
  const { lost, seats } = engine.state;
  const index = engine.pack.properties.findIndex(({ id }) => id === "damage");
  return picker.played(
    lost[0].seat,
    seats.map(({ values }) => values[index] as number),
  );
}
