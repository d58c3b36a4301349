// The nodes of either stage, for code that serves parsed and checked trees alike.
import type * as Staged from "./tree.ts";

export type { Comparison, Pronoun, Span, TextSort } from "./tree.ts";

export type Description = Staged.Description<"any">;
export type Selection = Staged.Selection<"any">;
export type Things = Staged.Things<"any">;
export type Handled = Staged.Handled<"any">;
export type Qualifier = Staged.Qualifier<"any">;
export type Amount = Staged.Amount<"any">;
export type Argument = Staged.Argument<"any">;
export type Action = Staged.Action<"any">;
export type Deed = Staged.Deed<"any">;
export type Event = Staged.Event<"any">;
export type Predicate = Staged.Predicate<"any">;
export type Condition = Staged.Condition<"any">;
export type Step = Staged.Step<"any">;
export type Change = Staged.Change<"any">;
export type Rule = Staged.Rule<"any">;
export type Node = Staged.Node<"any">;
export type Tree = Staged.Tree<"any">;
export type Block<Sentence = Step> = Staged.Block<Sentence>;
export type NodeOf<Type extends Node["type"]> = Staged.NodeOf<Type, "any">;
