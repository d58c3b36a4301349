// Finds the lemma (dictionary form) of an action's verb, and whether several actions can share one verb.
import type { Action, Step } from "../any-tree.ts";
import type { Lexicon } from "./lexicon.ts";
import { SUBJECT } from "./verb-layout.ts";

export function lemmaOf({ verb, wording }: Action, { vocabulary, language }: Lexicon): string {
  const template = vocabulary.verbs.get(verb)?.wordings[wording]?.[language.code].template ?? "";
  return language.splitVerb(template.replace(SUBJECT, ""))[0];
}

/** Whether some orders each give a number and no more, with one verb for all: "get 1 coin and 1 buy". */
export function shareVerb(steps: readonly Step[], lexicon: Lexicon): boolean {
  const isCounting = (step: Step): step is Action => {
    if (step.type !== "action" || step.source || step.again || step.equal) return false;
    const [only, more] = step.args.filter(Boolean);
    return !more && (only?.type === "number" || only?.type === "letter");
  };
  return steps.every(isCounting) && new Set(steps.map((step) => lemmaOf(step, lexicon))).size === 1;
}
