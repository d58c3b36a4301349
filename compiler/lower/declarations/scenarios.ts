// Scenarios. Their sentences become handlers as any card's do.

import { isCondition, nodesOf } from "../../../grammar/nodes.ts";
import type { Block, Condition, Node, Step } from "../../../grammar/tree.ts";
import { type Fact, factsOf } from "../../check/facts.ts";
import type { CheckedScenario } from "../../check/index.ts";
import { positionOf } from "../../diagnostics/render.ts";
import { placeIn, wordOf } from "../../load/data.ts";
import type { Prose, ScenarioStep } from "../../load/definitions.ts";
import { array, block, literal, object, type Statements } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { condition } from "../expressions/conditions.ts";
import { bindersIn, many, one, ownerOf, pile } from "../expressions/things.ts";
import type { Module } from "../module.ts";
import { storedEvent } from "../rules/stored-events.ts";
import { Frame } from "../scope.ts";
import { valueFor } from "../steps/orders.ts";
import { steps } from "../steps/steps.ts";
import { effectBody, type Owner, originOf, textOf } from "./handlers.ts";
import { declareCard } from "./table.ts";

function sentenceOf({ written }: Prose, node: Node): Record<string, string> {
  const place = placeIn(written, node.span);
  const names = nodesOf(node).flatMap((each) => (each.type === "name" ? [[each.name, each.copy ?? 1]] : []));
  return {
    text: literal(written.text.slice(node.span?.start, node.span?.end).trim()),
    place: literal(`${place.file.path}:${positionOf(place).line}`),
    names: literal(names),
  };
}

function stating(frame: Frame, fact: Fact): string {
  const { module } = frame;
  const subjects = fact.thing ? many(frame, fact.thing).text : `[${ownerOf(frame, undefined).text}]`;
  if (fact.fact === "zone") return `stage.lay(${subjects}, ${pile(frame, fact.zone)});`;
  if (fact.fact === "place") return `c.do(c.core.move, ${subjects}, ${one(frame, fact.place).text});`;
  if (fact.fact !== "value")
    return `stage.${fact.fact === "own" ? "giveOwner" : "giveControl"}(${subjects}, ${one(frame, fact.player).text});`;
  const value = typeof fact.value === "boolean" ? String(fact.value) : valueFor(frame, fact.property, fact.value);
  return `stage.state(${subjects}, ${module.name("properties", fact.property)}, ${value});`;
}

function givenOf(owner: Owner, prose: Prose<"facts">): string[] {
  return textOf(owner, prose)
    .block.lines.flat()
    .map((sentence) => {
      const frame = new Frame(originOf(owner, prose));
      const body: Statements = isCondition(sentence)
        ? (factsOf(sentence) ?? []).map((fact) => stating(frame, fact))
        : frame.body((inner) => steps(inner, [sentence as Step], true));
      return object(sentenceOf(prose, sentence), `runs(c: Context, stage: rt.Stage) ${block(body)}`);
    });
}

/** What to show when a condition fails: the amount on its left, or the things that it is about. */
function foundBy(frame: Frame, node: Condition): string | undefined {
  const isPlain = (part: Node): boolean => bindersIn(part).every(({ type }) => type !== "selection");
  if (node.type === "compare") return isPlain(node.left) ? amount(frame, node.left) : undefined;
  if (node.type === "empty")
    return isPlain(node.zone) ? `c.inside(${pile(frame, node.zone)}, ${frame.module.kind("thing")})` : undefined;
  if (node.type !== "holds" && node.type !== "exists") return undefined;
  const related = node.type === "holds" && node.predicate.type === "relates" ? node.predicate.things : undefined;
  const things = related ?? (node.type === "holds" ? node.subject : node.things);
  // What someone has done, or can do, is not told by showing them.
  if (node.type === "holds" && ["has done", "can"].includes(node.predicate.type)) return undefined;
  if (node.type === "holds" && node.predicate.type === "has" && isPlain(things))
    return amount(frame, { type: "property", property: node.predicate.property, owner: things });
  return things.type === "selection" || isPlain(things) ? many(frame, things).text : undefined;
}

/** The link to a player that a condition is about, which a failure then shows for each thing found. */
function linkIn(node: Condition): string | undefined {
  const how = node.type === "holds" && node.predicate.type === "relates" ? node.predicate.how : undefined;
  return how === "own" || how === "control" ? literal(how) : undefined;
}

function stepsOf(owner: Owner, step: ScenarioStep): string[] {
  if (step.type === "invalid")
    return [object({ type: '"invalid"', code: literal(step.code), faults: literal(step.faults) })];
  const frame = (): Frame => new Frame(originOf(owner, step.prose));
  if (step.type === "expect") {
    return textOf(owner, step.prose)
      .block.lines.flat()
      .map((sentence) => {
        const found = foundBy(frame(), sentence);
        const holds = `holds(c: Context) ${block([`return ${condition(frame(), sentence)};`])}`;
        return object(
          { type: '"expect"', ...sentenceOf(step.prose, sentence), link: linkIn(sentence) },
          holds,
          found && `found(c: Context) ${block([`return ${found};`])}`,
        );
      });
  }
  const whole = textOf(owner, step.prose as Prose).block as Block;
  const members = {
    type: literal(step.type),
    ...sentenceOf(step.prose, whole),
    choose: literal(step.choose),
    roll: literal(step.roll),
  };
  if (step.type === "force")
    return [object(members, `runs(c: Context) ${block(effectBody(frame(), textOf(owner, step.prose)))}`)];
  const nodes = nodesOf(whole);
  const numbers = nodes.flatMap((node) => (node.type === "number" ? node.value : []));
  return [
    object({
      ...members,
      numbers: literal(numbers),
      describes: String(nodes.some(({ type }) => type === "selection")),
      move: storedEvent(frame(), textOf(owner, step.prose)),
    }),
  ];
}

export function scenarioOf(module: Module, scenario: CheckedScenario, index: number): string {
  const { written, tags, players, options, seed, setup, phase, choose, roll, words } = scenario;
  const owner: Owner = { module, words, id: `scenario ${index + 1}`, staged: true };
  const settings = Object.entries({
    name: wordOf(written),
    tags,
    players,
    options,
    seed,
    setup,
    phase,
    choose,
    roll,
  }).map(([key, value]) => [key, literal(value)]);
  return object({
    ...Object.fromEntries(settings),
    cards: array(scenario.cards.filter(({ draft }) => !draft).map((card) => declareCard(module, card, words))),
    given: array(scenario.given.flatMap((prose) => givenOf(owner, prose))),
    steps: array(scenario.steps.flatMap((step) => stepsOf(owner, step))),
  });
}
