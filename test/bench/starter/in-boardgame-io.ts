// The starter for boardgame.io, with the hand-written rules as its moves. All that can be turned off is: there is no
// client, transport, undo, delta or serialisation check, and Immer freezes nothing. One move carries all its choices.
import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../../compiler/host/disk.ts";
import { chooseMove, type Duel, type Move, makeMove, playedOf, setUp } from "./by-hand.ts";
import { Picker } from "./picker.ts";

process.env.NODE_ENV = "production";
const peer = createRequire(join(PACKAGE_ROOT, "test", "bench", "package.json"));
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = peer("boardgame.io/internal");
const { original, setAutoFreeze } = peer("immer");
setAutoFreeze(false);

interface MoveContext {
  readonly G: Duel;
  readonly events: { endTurn(): void };
}

/** A move may change its draft or return a new state. Copying what can change is faster than Immer's proxies. */
function copyOf(duel: Duel): Duel {
  const sides = duel.sides.map(({ hero, mana, deck, hand, field, discard }) => ({
    hero: { ...hero },
    mana,
    deck: deck.slice(),
    hand: hand.map((card) => ({ ...card })),
    field: field.map((creature) => ({ ...creature })),
    discard: discard.slice(),
  }));
  return { ...duel, sides };
}

const game = ProcessGameConfig({
  disableUndo: true,
  setup: (_: unknown, seed: string) => setUp(seed),
  moves: {
    make({ G, events }: MoveContext, move: Move) {
      const duel = copyOf(original(G));
      makeMove(duel, move);
      if (move.type === "end") events.endTurn();
      return duel;
    },
  },
  endIf: ({ G }: MoveContext) => (G.loser >= 0 ? { loser: G.loser } : undefined),
});

const reducer = CreateGameReducer({ game, isClient: false });

export function playInBoardgameIo(seed: string) {
  const picker = new Picker(seed);
  let state = InitializeGame({ game, numPlayers: 2, setupData: seed });
  while (!state.ctx.gameover) {
    const payload = { type: "make", args: [chooseMove(state.G, picker)], playerID: state.ctx.currentPlayer };
    state = reducer(state, { type: "MAKE_MOVE", payload });
  }
  return playedOf(state.G, picker);
}
