// The setup, the phases and the invariants.
import { printText } from "../../../grammar/printer/text.ts";
import { inEach } from "../../../grammar/vocabulary.ts";
import type { CheckedText } from "../../check/text.ts";
import type { PhaseDefinition, Prose } from "../../load/definitions.ts";
import { block, literal, object, type Statements, someArray } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { many } from "../expressions/things.ts";
import type { Module } from "../module.ts";
import { Frame } from "../scope.ts";
import { loopList } from "../steps/loops.ts";
import { conditionOf, docOf, effectBody, type Owner, offers, originOf, textOf } from "./handlers.ts";

/** Tells a frame which expression is the thing whose phase it is. */
function nameSubject(frame: Frame, { subject }: CheckedText, text: string): Statements {
  if (subject)
    frame.aliases.set(subject, { text: frame.as({ text, kind: "thing" }, subject.kind), kind: subject.kind });
  return [];
}

const PARAMETERS = "c: Context, thing: rt.Thing";

/** Texts that run one after another, each from its own layer. */
function effects(
  owner: Owner,
  name: string,
  parameters: string,
  texts: readonly Prose<"effect">[],
): string | undefined {
  const frame = new Frame(originOf({ ...owner, id: `${owner.id} ${name}` }, ...texts));
  const statements = texts
    .map((prose) => textOf(owner, prose))
    .flatMap((text, index) => [
      ...(index > 0 ? ["c.settle();"] : []),
      ...nameSubject(frame, text, "thing"),
      ...effectBody(frame, text),
    ]);
  return texts.length > 0 ? `${name}(${parameters}) ${block(statements)}` : undefined;
}

function test(
  owner: Owner,
  name: string,
  prose: Prose<"condition"> | undefined,
  parameters = PARAMETERS,
): string | undefined {
  if (!prose) return undefined;
  const frame = new Frame(originOf(owner, prose));
  nameSubject(frame, textOf(owner, prose), "thing");
  return `${name}(${parameters}) ${block([`return ${conditionOf(frame, textOf(owner, prose))};`])}`;
}

function subjects(owner: Owner, prose: Prose<"loop"> | undefined): string | undefined {
  const [loop] = prose ? textOf(owner, prose).block.lines.flat() : [];
  if (!prose || !loop) return undefined;
  const frame = new Frame(originOf(owner, prose));
  nameSubject(frame, textOf(owner, prose), "c.doer");
  return `subjects(c: Context) ${block([`return ${loopList(frame, loop, many(frame, loop.things))};`])}`;
}

export function declarePhase(module: Module, phase: PhaseDefinition): string {
  const name = module.identifiers.fresh(`${phase.kind} phase`.replace(/phase phase$/, "phase"));
  const owner: Owner = { module, words: module.pack, id: `${phase.kind} phase` };
  const value = object(
    {
      kind: module.kind(phase.kind),
      offers: someArray(offers(owner, phase.offers, (frame, text) => nameSubject(frame, text, "self"))),
      phases: someArray(phase.phases.map((inner) => declarePhase(module, inner))),
    },
    subjects(owner, phase.subjects),
    test(owner, "skip", phase.skip),
    effects(owner, "start", PARAMETERS, phase.start),
    test(owner, "until", phase.until),
    effects(owner, "end", PARAMETERS, phase.end),
  );
  return module.declare({
    name,
    type: "rt.Phase",
    value,
    doc: docOf(phase.subjects, phase.skip, ...phase.start, phase.until, ...phase.end),
  });
}

export function setupOf(module: Module): string | undefined {
  return effects({ module, words: module.pack, id: "game" }, "setup", "c: Context", module.pack.definitions.setup);
}

export function goalOf(module: Module, prose: Prose<"amount">): string {
  const owner: Owner = { module, words: module.pack, id: "goal" };
  const values = textOf(owner, prose)
    .block.lines.flat()
    .map((value) => amount(new Frame(originOf(owner, prose)), value));
  return object({}, `measure(c: Context) ${block([`return ${values.join(" + ")};`])}`);
}

export function invariantOf(module: Module, prose: Prose<"condition">): string {
  const owner: Owner = { module, words: module.pack, id: "invariant" };
  const text = inEach((language) => printText(textOf(owner, prose).block, "condition", module.pack.lexicons[language]));
  return object({ text: literal(text) }, test(owner, "holds", prose, "c: Context"));
}
