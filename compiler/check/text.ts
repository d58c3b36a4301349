// Checks the texts of one passage, each as its sort asks.

import { isCondition } from "../../grammar/nodes.ts";
import type { Block, Condition, Node, Sentences, Step, TextSort, Variable } from "../../grammar/tree.ts";
import type { Reporter } from "../diagnostics/diagnostic.ts";
import type { Definitions, Prose } from "../load/definitions.ts";
import { checkNumber, checkWritable } from "./amounts.ts";
import { checkCondition } from "./conditions.ts";
import { checkEvent } from "./events.ts";
import { factsOf } from "./facts.ts";
import type { ParsedPassage } from "./parse.ts";
import { checkDescription } from "./qualifiers.ts";
import { checkRules } from "./rules.ts";
import { Scope } from "./scope.ts";
import { checkEffect, checkLoop, checkSteps } from "./steps.ts";
import { checkThings, checkZone } from "./things.ts";

export interface CheckedText<Sort extends TextSort = TextSort> extends Prose<Sort> {
  readonly block: Block<Sentences[Sort]>;
  /** The variable of each slot that takes a thing. */
  readonly slots: readonly (Variable | undefined)[];
  /** The variable of the thing whose phase it is. */
  readonly subject: Variable | undefined;
}

function checkFacts(scope: Scope, sentence: Condition | Step): void {
  if (!isCondition(sentence)) return checkSteps(scope, [sentence]);
  checkCondition(scope, sentence);
  for (const fact of factsOf(sentence) ?? scope.report("not-a-fact", sentence) ?? []) {
    if (fact.fact === "value") checkWritable(scope, { property: fact.property, span: sentence.span });
    if (fact.fact === "zone" && !fact.zone.owner) checkZone(scope, fact.zone, "order", true);
  }
}

const SENTENCE_CHECKS: {
  readonly [Sort in Exclude<TextSort, "effect" | "rules">]: (scope: Scope, sentence: Sentences[Sort]) => void;
} = {
  event: checkEvent,
  condition: (scope, sentence) => scope.apart(() => checkCondition(scope, sentence)),
  facts: checkFacts,
  amount: (scope, sentence) => checkNumber(scope, sentence, "fixed"),
  things: (scope, sentence) => checkThings(scope, sentence, { mode: "group" }),
  description: (scope, sentence) => checkThings(scope, sentence, { mode: "pattern" }),
  slot: checkDescription,
  loop: (scope, sentence) => checkLoop(scope, sentence, "group"),
};

function checkText(scope: Scope): void {
  const { sort, block } = scope.text;
  if (sort === "effect") return checkEffect(scope, block as Block);
  if (sort === "rules") return checkRules(scope, block as Block<Sentences["rules"]>);
  const sentences = block.lines.flat();
  if (sentences.length === 0 && !scope.text.partial) scope.report("unfinished-sentence", block);
  for (const [index, sentence] of sentences.entries()) {
    scope.sentence++;
    if (index > 0 && sort !== "condition" && sort !== "facts") scope.report("one-sentence", sentence);
    (SENTENCE_CHECKS[sort] as (scope: Scope, sentence: Node) => void)(scope, sentence);
  }
}

/** `subjectKind` is the kind of the thing whose phase the passage belongs to. */
export function checkPassage(
  { setting, texts, words }: ParsedPassage,
  definitions: Definitions,
  reporter: Reporter,
  subjectKind?: string,
): CheckedText[] {
  const scope = new Scope(definitions, words, setting, reporter);
  const subject = subjectKind === undefined ? undefined : scope.introduce(scope.variable(subjectKind, false));
  const slots = (setting.slots ?? []).map(({ sort, name, kind = "thing" }) => {
    if (sort !== "number") return scope.introduce(scope.variable(kind, false), { label: name });
    return void scope.letters.set(name ?? "", { used: true });
  });
  let partial = false;
  return texts.map((text) => {
    partial ||= text.partial;
    scope.text = partial === text.partial ? text : { ...text, partial };
    checkText(scope);
    return { sort: text.sort, written: text.written, block: text.block as Block<Sentences[TextSort]>, slots, subject };
  });
}
