// What a program needs to play a built pack, and the types that generated code is written against.

export { type BotSettings, botAnswer } from "./bots/answer.ts";
export type { BotName } from "./bots/index.ts";
export type { Context } from "./context/context.ts";
export { GameError, type SaveFault } from "./errors.ts";
export { createGame, type Game, type GameSettings, loadGame } from "./game.ts";
export type {
  Board,
  Card,
  Invariant,
  Kind,
  KindTraits,
  Pack,
  Phase,
  Property,
  Some,
  Value,
  Verb,
  Words,
  Zone,
} from "./pack.ts";
export type { Option, Question } from "./question.ts";
export type {
  Fire,
  Happening,
  Keyword,
  Offer,
  Reaction,
  Rule,
  StoredCondition,
  StoredDescription,
  StoredEffect,
  StoredEvent,
  Wish,
} from "./rules.ts";
export type { Save } from "./saves/format.ts";
export type { Outcome, Scenario, Stage } from "./scenarios/scenario.ts";
export { type CardReport, type Report, type SimulationSettings, simulate } from "./simulation/index.ts";
export type { Result } from "./state.ts";
export type { Pile, Thing } from "./thing.ts";
export type { PileId, ThingView, View, ZoneView } from "./view.ts";
export type { GameEvent } from "./watcher.ts";
