// Each sort of text, as the handlers that hold it.

import { nodesOf } from "../../../grammar/nodes.ts";
import { printText } from "../../../grammar/printer/text.ts";
import type { Block, Node, TextSort } from "../../../grammar/tree.ts";
import { inEach } from "../../../grammar/vocabulary.ts";
import { checked } from "../../check/index.ts";
import type { Words } from "../../check/parse.ts";
import { paragraphsOf, standingIn } from "../../check/parts.ts";
import type { CheckedText } from "../../check/text.ts";
import type { Given, Prose, SlotDefinition } from "../../load/definitions.ts";
import { allOf, block, literal, object, type Statements } from "../build.ts";
import { wishes } from "../expressions/candidates.ts";
import { condition } from "../expressions/conditions.ts";
import { offerLabel } from "../messages/prompts.ts";
import type { Module } from "../module.ts";
import { type Footing, selfParameter } from "../rules/rule-builder.ts";
import { rules } from "../rules/rules.ts";
import { responding, storedEvent } from "../rules/stored-events.ts";
import { firstVerbOf } from "../saved-ids.ts";
import { Frame, type Origin, usesIn } from "../scope.ts";
import { steps } from "../steps/steps.ts";

/** What some texts belong to. */
export interface Owner {
  readonly module: Module;
  readonly words: Words;
  /** Stable from one build to the next, since saves hold it. */
  readonly id: string;
  /** The kind of `self`. */
  readonly kind?: string | undefined;
  /** A test of `self` that its rules work under. */
  readonly face?: string | undefined;
  /** Its texts are a scenario's steps, where a name is always the first copy. */
  readonly staged?: true;
}

export function textOf<Sort extends TextSort>({ module }: Owner, prose: Prose<Sort>): CheckedText<Sort> {
  return checked(module.pack, prose);
}

export function originOf(owner: Owner, ...texts: (Prose | undefined)[]): Origin {
  const uses = texts.flatMap((text) => (text ? usesIn(textOf(owner, text).block as Block) : []));
  const nodes = texts.flatMap((text) => (text ? nodesOf(textOf(owner, text).block as Block) : []));
  return { module: owner.module, words: owner.words, id: owner.id, staged: owner.staged === true, uses, nodes };
}

/** The sentences that a handler came from, as they were typed. */
export function docOf(...texts: (Prose | undefined)[]): string {
  return texts.flatMap((text) => text?.written.text.trim() ?? []).join("\n");
}

/** Names a word's slots in a frame, and gives their parameters. */
export function parametersOf(
  frame: Frame,
  slots: readonly SlotDefinition[],
  text: CheckedText | undefined,
  mayBeMissing: boolean,
): { name: string; type: string }[] {
  return slots.map(({ sort, name, kind = "thing", optional, fallback }, index) => {
    const local = sort === "number" || name !== undefined ? frame.locals.fresh(name ?? "n") : frame.local(kind).text;
    const variable = text?.slots[index];
    if (variable) frame.names.set(variable, { text: local, kind });
    if (sort === "number") frame.letters.set(name ?? "", () => local);
    return {
      name: local,
      type:
        sort === "number"
          ? "number"
          : mayBeMissing || (optional && !fallback)
            ? frame.typeOf({ kind })
            : frame.module.kind(kind),
    };
  });
}

/** The standing rules among the sentences of a card's effect. */
export function standingRules(owner: Owner, prose: Prose<"effect">): string[] {
  const origin = originOf(owner, prose);
  const footing: Footing = {
    owner: owner.id,
    isPrinted: true,
    enter: () => ({ frame: new Frame(origin, owner.kind) }),
  };
  return textOf(owner, prose)
    .block.lines.flat()
    .flatMap((step) => (step.type === "surcharge" ? step : (standingIn(step) ?? [])))
    .flatMap((rule) => rules(footing, rule));
}

function withoutStanding(text: CheckedText<"effect">): CheckedText<"effect"> {
  return {
    ...text,
    block: { ...text.block, lines: text.block.lines.map((line) => line.filter((step) => !standingIn(step))) },
  };
}

export function effectBody(frame: Frame, text: CheckedText<"effect">): Statements {
  return frame.body((inner) => steps(inner, [text.block]));
}

export function conditionOf(frame: Frame, text: CheckedText<"condition">): string {
  return allOf(text.block.lines.flat().map((sentence) => condition(frame, sentence)));
}

export function speaksOfThisWay(text: CheckedText | undefined): boolean {
  return (
    text !== undefined &&
    nodesOf(text.block as Block).some(
      (node: Node) => node.type === "this way" || (node.type === "that much" && node.after !== undefined),
    )
  );
}

const STORED_TYPES = {
  effect: "rt.StoredEffect",
  event: "rt.StoredEvent",
  condition: "rt.StoredCondition",
  description: "rt.StoredDescription",
};

export function storedType(sort: keyof typeof STORED_TYPES): string {
  return STORED_TYPES[sort];
}

function storedPattern({ module, id }: Owner, rows: readonly string[]): string {
  const body = block([`return [c.pattern(self, ${literal(rows)})];`]);
  return module.declare({
    name: module.identifiers.fresh(id),
    type: storedType("description"),
    value: object({ type: '"description"' }, `wishes(c: Context, self: rt.Thing) ${body}`),
  });
}

function storedEffect(frame: Frame, text: CheckedText<"effect">): string {
  const { response } = text;
  const opening = response ? responding(frame, response) : [];
  return object(
    { type: '"effect"', answers: response && frame.module.name("properties", response.property) },
    `runs(${selfParameter(frame)}) ${block([...opening, ...effectBody(frame, withoutStanding(text))])}`,
  );
}

/** Declares the handler of a text that a property holds, and gives its name. `responses` are the effects that answer it. */
export function storedText(
  owner: Owner,
  given: Extract<Given, Prose | { sort: "pattern" }>,
  responses: readonly Prose<"effect">[] = [],
): string {
  const { module } = owner;
  if (given.sort === "pattern") return storedPattern(owner, given.rows);
  const frame = new Frame(originOf(owner, given), owner.kind);
  const method = (name: string, body: Statements): string =>
    object({ type: `"${given.sort}"` }, `${name}(${selfParameter(frame)}) ${block(body)}`);
  const value = (): string => {
    if (given.sort === "effect") return storedEffect(frame, textOf(owner, given));
    if (given.sort === "condition") return method("holds", [`return ${conditionOf(frame, textOf(owner, given))};`]);
    if (given.sort === "event")
      return storedEvent(
        frame,
        textOf(owner, given),
        responses.map((each) => textOf(owner, each)),
      );
    const [things] = textOf(owner, given).block.lines.flat();
    return method("wishes", [`return ${things ? wishes(frame, things) : "[]"};`]);
  };
  return module.declare({
    name: module.identifiers.fresh(owner.id),
    type: storedType(given.sort),
    value: module.probes?.stored(given, value()) ?? value(),
    doc: docOf(given),
  });
}

/** Declares the rules of some texts. A keyword that stands alone, with plain numbers, is given apart. */
export function ruleTexts(
  owner: Owner,
  texts: readonly Prose<"rules">[],
  slots?: readonly SlotDefinition[],
): { rules: string[]; keywords: string[] } {
  const { module } = owner;
  const origin = originOf(owner, ...texts);
  const written = { rules: [] as string[], keywords: [] as string[] };
  for (const text of texts.map((each) => textOf(owner, each))) {
    const footing: Footing = {
      owner: owner.id,
      isPrinted: !slots,
      enter: () => {
        const frame = new Frame(origin, owner.kind);
        const parameters = parametersOf(frame, slots ?? [], text, false);
        return {
          frame,
          test: owner.face,
          kept:
            parameters.length > 0
              ? `[${parameters.map(({ name }) => name).join(", ")}]: readonly [${parameters.map(({ type }) => type).join(", ")}]`
              : undefined,
        };
      },
    };
    for (const { rule, followUp } of paragraphsOf(text.block)) {
      const numbers =
        rule.type === "keyword" && !slots && !owner.face
          ? rule.args.flatMap((arg) => (arg.type === "number" ? arg.value : []))
          : undefined;
      const doc = `${text.written.text.slice(rule.span?.start, (followUp.at(-1) ?? rule).span?.end)}…`.replace(
        /(?<!:)…$/,
        ".",
      );
      if (rule.type === "keyword" && numbers?.length === rule.args.length)
        written.keywords.push(`{ keyword: ${module.name("keywords", rule.keyword)}, numbers: ${literal(numbers)} }`);
      else
        for (const value of rules(footing, rule, followUp))
          written.rules.push(
            module.declare({ name: module.identifiers.fresh(`${owner.id} rule`), type: "rt.Rule", value, doc }),
          );
    }
  }
  return written;
}

/** Declares offers. `prepare` names what the offer's text can speak of. */
export function offers(
  owner: Owner,
  texts: readonly Prose<"effect">[],
  prepare: (frame: Frame, text: CheckedText<"effect">) => Statements = () => [],
): string[] {
  const { module, words } = owner;
  return texts.map((prose, index) => {
    const text = textOf(owner, prose);
    const id = module.savedIds.distinct(`${owner.id}: offer ${firstVerbOf(text.block)}`);
    const frame = new Frame(originOf({ ...owner, id }, prose), owner.kind);
    const label = inEach((language) =>
      printText(text.block, "effect", words.lexicons[language]).replace(/\s+/g, " ").replace(/\.$/, ""),
    );
    const wording = new Frame(frame.origin, owner.kind);
    const prepared = prepare(wording, text);
    const short = offerLabel(wording, text.block);
    const value = object(
      { type: '"offer"', id: literal(id), number: String(index + 1), text: literal(label) },
      short && `label(${selfParameter(wording)}) ${block([...prepared, `return ${short};`])}`,
      `runs(${selfParameter(frame)}) ${block([...prepare(frame, text), ...effectBody(frame, text)])}`,
    );
    return module.declare({
      name: module.identifiers.fresh(`${owner.id} offer`),
      type: "rt.Offer",
      value,
      doc: docOf(prose),
    });
  });
}
