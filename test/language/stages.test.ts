// The checker makes a new tree, and writes nothing to the parsed one.
import { expect, it } from "vitest";
import { completed } from "../../compiler/check/infer/ellipsis.ts";
import { parsePassage } from "../../compiler/check/parse.ts";
import { passagesOf } from "../../compiler/check/passages.ts";
import { checkPassage } from "../../compiler/check/text.ts";
import { Reporter } from "../../compiler/diagnostics/diagnostic.ts";
import { nodesOf } from "../../grammar/nodes.ts";
import { SentenceChoices } from "../../grammar/parser/choices.ts";
import { loadPack } from "../support/packs.ts";

/** A write to a frozen object throws. */
function frozen(value) {
  if (typeof value === "object" && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const SUGAR = ["aimed", "elided", "unarticled", "rivals", "short", "said", "doer", "cues"];
const isSugar = (node) => ["pronoun", "demonstrative"].includes(node.type) || SUGAR.some((field) => node[field]);
const nodesIn = (texts) => texts.flatMap(({ block }) => nodesOf(block));

it.each(["test/packs/wordings", "equipements"])("checks the frozen parsed trees of %s", async (name) => {
  const pack = await loadPack(name);
  const complete = (reading, ...more) => completed(frozen(reading), ...more);
  const [parsed, checked] = [[], []];
  for (const passage of passagesOf(pack.definitions)) {
    const picks = [...passage.texts, "event"].map(() => new SentenceChoices(passage.setting.self?.card, complete));
    const read = parsePassage(passage, pack, new Reporter(), undefined, undefined, picks);
    frozen([read.answered?.block, ...read.texts.map(({ block }) => block)]);
    parsed.push(...nodesIn(read.texts));
    checked.push(...nodesIn(checkPassage(read, pack.definitions, new Reporter())));
  }
  expect(parsed.some(isSugar)).toBe(true);
  expect(parsed.filter(({ variable, gives }) => variable ?? gives)).toEqual([]);
  expect(checked.some(({ variable }) => variable)).toBe(true);
  expect(checked.filter(isSugar)).toEqual([]);
});
