// The public API of the runtime: what a program needs to play a built pack. All but `generated` is stable.
export { type BotSettings, botAnswer } from "./bots/answer.ts";
export type { BotName } from "./bots/index.ts";
export { GameError, type SaveFault } from "./errors.ts";
export { createGame, type Game, type GameSettings, loadGame } from "./game.ts";
export type * as generated from "./generated.ts";
export type { Pack } from "./pack.ts";
export type { Option, Question } from "./questions/question.ts";
export type { Save } from "./saves/format.ts";
export { type CardReport, type Report, type SimulationSettings, simulate } from "./simulation/index.ts";
export type { Result } from "./state/state.ts";
export type { GameEvent } from "./views/ui-events.ts";
export type { PileId, ThingView, View, ZoneView } from "./views/view.ts";
