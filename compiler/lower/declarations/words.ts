// A pack's terms, verbs and keywords.
import { inEach, isSubkind } from "../../../grammar/vocabulary.ts";
import type { SlotMode } from "../../../runtime/pack.ts";
import type { KeywordDefinition, SlotDefinition, TermDefinition, VerbDefinition } from "../../load/definitions.ts";
import { allOf, array, block, literal, object, type Statements } from "../build.ts";
import { amount } from "../expressions/amounts.ts";
import { things } from "../expressions/things.ts";
import type { Module } from "../module.ts";
import { Frame } from "../scope.ts";
import { steps } from "../steps/steps.ts";
import {
  conditionOf,
  docOf,
  type Owner,
  offers,
  originOf,
  parametersOf,
  ruleTexts,
  speaksOfThisWay,
  textOf,
} from "./handlers.ts";

function ownerOf(module: Module, id: string, kind?: string): Owner {
  return { module, words: module.pack, id, kind };
}

function signature(parameters: readonly { name: string; type: string }[]): string {
  return ["c: Context", ...parameters.map(({ name, type }) => `${name}: ${type}`)].join(", ");
}

export function declareTerm(module: Module, name: string, { id, slots, meaning, wording }: TermDefinition): void {
  const owner = ownerOf(module, id);
  const frame = new Frame(originOf(owner, meaning));
  const parameters = parametersOf(
    frame,
    slots,
    textOf(owner, meaning as TermDefinition["meaning"] & { sort: "amount" }),
    true,
  );
  const [sum] = meaning.sort === "amount" ? textOf(owner, meaning).block.lines.flat() : [];
  const value =
    meaning.sort === "condition"
      ? allOf([`${parameters[0]?.name} !== undefined`, conditionOf(frame, textOf(owner, meaning))])
      : sum
        ? amount(frame, sum)
        : "0";
  const type = meaning.sort === "condition" ? "boolean" : "number";
  module.declare({
    // A pack may have a term or a keyword for its mods alone, which would otherwise count as unused.
    exported: true,
    name,
    type: "",
    value: `(${signature(parameters)}): ${type} =>\n  ${value}`,
    doc: `${wording.written.text}: ${docOf(meaning)}`,
  });
}

/** The terms "… of <player>". */
export function scoresOf(module: Module): string[] {
  const { definitions, vocabulary } = module.pack;
  return [...definitions.properties.values()].flatMap(({ id, derived, owners: [owner] }) => {
    if (typeof derived !== "object" || !owner || !isSubkind(vocabulary, owner.id, "player")) return [];
    const name = inEach((language) => vocabulary.properties.get(id)?.noun[language].singular);
    const of = module.kind(owner.id);
    const value = `return ${module.name("properties", id)}(c, c.as(thing, ${of}));`;
    return object({ name: literal(name), of }, `measure(c: Context, thing: rt.Thing) ${block([value])}`);
  });
}

function modeOf({ sort, optional, fallback }: SlotDefinition): SlotMode {
  return sort === "number" ? "count" : optional && !fallback ? "optional" : "each";
}

function verbOffers(owner: Owner, verb: VerbDefinition): string[] {
  return offers({ ...owner, kind: verb.period }, verb.offers, (frame, text) =>
    parametersOf(frame, verb.slots, text, true).map(({ name }, index) => {
      const { sort, kind = "thing" } = verb.slots[index] as SlotDefinition;
      return `const ${name} = ${sort === "number" ? `c.numberIn(self.happening, ${index})` : `c.as(self.happening?.args[${index}], ${owner.module.kind(kind)})`};`;
    }),
  );
}

function verbBody(owner: Owner, verb: VerbDefinition): string | undefined {
  const { slots, does, gives, period } = verb;
  const offered = verbOffers(owner, verb);
  const [body, given] = [does && textOf(owner, does), gives && textOf(owner, gives)];
  if (!body && !given && offered.length === 0) return undefined;
  const outer = new Frame(originOf(owner, does, gives));
  const parameters = parametersOf(outer, slots, body ?? given, false);
  const begun = outer.locals.fresh("begun");
  const [result] = given?.block.lines.flat() ?? [];
  const statements: Statements = outer
    .with({ begun, settles: period !== undefined })
    .body((frame) => [
      ...(speaksOfThisWay(body) || speaksOfThisWay(given) ? [`const ${begun} = c.clock;`] : []),
      ...(body ? steps(frame, [body.block]) : []),
      ...(offered.length > 0 ? ["c.settle();", `c.offer(${array(offered)});`] : []),
      ...(result ? [`return ${frame.as(things(frame, result), verb.givesKind ?? "thing")};`] : []),
    ]);
  return `does(${signature(parameters)}) ${block(statements)}`;
}

export function declareVerb(module: Module, verb: VerbDefinition): void {
  const { id, slots, requires, period, givesKind = "thing" } = verb;
  const owner = ownerOf(module, `to ${id}`);
  const frame = new Frame(originOf(owner, requires));
  const parameters = parametersOf(frame, slots, requires && textOf(owner, requires), false);
  const labels = slots.map(({ sort, name }) => (sort === "things" ? name : undefined));
  const members = {
    id: literal(id),
    slots: literal(slots.map(modeOf)),
    oneAtATime: verb.oneAtATime && "true",
    period: period && module.kind(period),
    labels: period && labels.some(Boolean) && literal(labels),
  };
  const allows =
    requires && `allows(${signature(parameters)}) ${block([`return ${conditionOf(frame, textOf(owner, requires))};`])}`;
  const type = `rt.Verb<[${parameters.map((parameter) => parameter.type).join(", ")}], ${module.kind(givesKind)}>`;
  module.declare({
    name: module.name("verbs", id),
    type,
    value: object(members, allows, verbBody(owner, verb)),
    doc: `${verb.written?.text}:\n${docOf(requires, verb.does)}`.trim(),
  });
}

export function declareKeyword(module: Module, { id, slots, means }: KeywordDefinition): void {
  const { rules } = ruleTexts(ownerOf(module, `keyword ${id}`, "thing"), means ? [means] : [], slots);
  module.declare({
    name: module.name("keywords", id),
    type: "rt.Keyword",
    exported: true,
    value: `{ id: ${literal(id)}, rules: ${array(rules)} }`,
  });
}
