// The tree as the parser gives it. It may hold pronouns, elisions and other sugar, and has no variables.
import type * as Staged from "./tree.ts";

export type { Comparison, Pronoun, Span, TextSort } from "./tree.ts";

export type Description = Staged.Description<"parsed">;
export type Selection = Staged.Selection<"parsed">;
export type That = Staged.That<"parsed">;
export type This = Staged.This<"parsed">;
export type Things = Staged.Things<"parsed">;
export type Zone = Staged.Zone<"parsed">;
export type Handled = Staged.Handled<"parsed">;
export type Stored = Staged.Stored<"parsed">;
export type Ranking = Staged.Ranking<"parsed">;
export type KeywordUse = Staged.KeywordUse<"parsed">;
export type Qualifier = Staged.Qualifier<"parsed">;
export type PropertyRead = Staged.PropertyRead<"parsed">;
export type Amount = Staged.Amount<"parsed">;
export type Period = Staged.Period<"parsed">;
export type When = Staged.When<"parsed">;
export type Duration = Staged.Duration<"parsed">;
export type Argument = Staged.Argument<"parsed">;
export type Action = Staged.Action<"parsed">;
export type Deed = Staged.Deed<"parsed">;
export type Event = Staged.Event<"parsed">;
export type Predicate = Staged.Predicate<"parsed">;
export type Condition = Staged.Condition<"parsed">;
export type Loop = Staged.Loop<"parsed">;
export type Step = Staged.Step<"parsed">;
export type Amendment = Staged.Amendment<"parsed">;
export type Change = Staged.Change<"parsed">;
export type Rule = Staged.Rule<"parsed">;
export type Node = Staged.Node<"parsed">;
export type Sentences = Staged.Sentences<"parsed">;
export type Tree = Staged.Tree<"parsed">;
export type Block<Sentence = Step> = Staged.Block<Sentence>;
export type NodeOf<Type extends Node["type"]> = Staged.NodeOf<Type, "parsed">;
