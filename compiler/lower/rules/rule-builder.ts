// Each sort of rule that the runtime listens with, as an object.

import { copyOf, isBearer, nodesOf } from "../../../grammar/nodes.ts";
import type { Condition, Event, KeywordUse, NodeOf, Rule, Step, Things } from "../../../grammar/tree.ts";
import { allOf, arrow, block, inline, literal, not, object, type Statements } from "../build.ts";
import { amount, product } from "../expressions/amounts.ts";
import { fits } from "../expressions/candidates.ts";
import { fixAliases, witnessed } from "../expressions/condition-bindings.ts";
import { withWhere } from "../expressions/conditions.ts";
import {
  actionTests,
  agentFits,
  type Hearing,
  hasTotal,
  hearing,
  numberSlotOf,
  runtimeVerb,
  type SingleEvent,
  subjectTest,
} from "../expressions/events.ts";
import { one } from "../expressions/things.ts";
import { firstVerbOf } from "../saved-ids.ts";
import type { Frame } from "../scope.ts";
import { steps } from "../steps/steps.ts";
import { isPriced } from "./pricing.ts";
import { mayLeaveAsItIs, replacing, triggered } from "./reactions.ts";

/** What the functions of a rule start from. */
export interface Footing {
  /** A new frame, and the parameter that unpacks what the rule has kept, if it keeps anything. */
  enter(): { frame: Frame; kept?: string | undefined; test?: string | undefined };
  /** What the ids of its rules begin with. */
  readonly owner: string;
  /** It is printed on a card or a kind, and not set up by an effect or a keyword. */
  readonly isPrinted?: boolean;
}

export type Wrapper = Extract<Rule, { type: "while" | "limited" | "where" }>;

/** Which event of each period a rule answers, where it answers only one. */
type Nth = Pick<NodeOf<"trigger">, "nth" | "per">;

export function selfParameter({ self, module }: Frame): string {
  return `c: Context, self: ${module.kind(self?.kind ?? "thing")}`;
}

function unless(test: string, refusal: string): Statements {
  return test === "true" ? [] : [`if (${not(test)}) return${refusal && ` ${refusal}`};`];
}

/** Goes on only if a condition holds, with the first things that make it so and for which the rest has an answer. */
export function provided(frame: Frame, node: Condition, refusal: string, rest: () => Statements): Statements {
  return witnessed(
    frame,
    node,
    (name, list, after) => {
      const answer = frame.locals.fresh("answer");
      const attempt = [`const ${answer} = (() => ${block(after)})();`];
      if (!refusal) return [`for (const ${name} of ${list}) ${block(after)}`];
      return [
        `for (const ${name} of ${list}) ${block([...attempt, `if (${answer} !== ${refusal}) return ${answer};`])}`,
        `return ${refusal};`,
      ];
    },
    (test) => [...unless(test, refusal), ...rest()],
  );
}

/** Writes the test of an event and of its circumstances, then what follows when they pass. */
export function whenHeard(
  frame: Frame,
  node: Event,
  refusal: string,
  heard: (hearing: Hearing) => Statements,
): Statements {
  if (node.type === "circumstance")
    return whenHeard(frame, node.event, refusal, (found) =>
      provided(frame, node.condition, refusal, () => heard(found)),
    );
  if (node.type === "events" || node.type === "alternatives" || node.type === "onset")
    throw new Error(`An event of ${frame.origin.id} was not taken apart.`);
  const found = hearing(frame, node);
  return [...unless(found.test, refusal), ...fixAliases(frame, node), ...heard(found)];
}

export class RuleWriter {
  private readonly footing: Footing;
  private readonly wrappers: readonly Wrapper[];
  /** The id of the first rule written, whose limit the others share. */
  private first: string | undefined;

  constructor(footing: Footing, wrappers: readonly Wrapper[]) {
    this.footing = footing;
    this.wrappers = wrappers;
  }

  /** A method that gives `refusal` unless the conditions around the rule hold. */
  private method(name: string, parameter: string, refusal: string, body: (frame: Frame) => Statements): string {
    const { frame, kept, test = "true" } = this.footing.enter();
    const inside = (outer: Frame, [wrapper, ...rest]: readonly Wrapper[]): Statements => {
      if (wrapper?.type === "while") return provided(outer, wrapper.condition, refusal, () => inside(outer, rest));

      return wrapper ? inside(wrapper.type === "where" ? withWhere(outer, wrapper) : outer, rest) : body(outer);
    };
    const statements = [...unless(test, refusal), ...inside(frame, this.wrappers)];
    return `${name}(${[selfParameter(frame), parameter, kept].filter(Boolean).join(", ")}) ${block(statements)}`;
  }

  /** `about` tells it from the other rules of its text. */
  private head(type: string, about: string, nth?: Nth): Record<string, string | undefined> {
    const limit = this.wrappers.find((wrapper) => wrapper.type === "limited");
    const { module } = this.footing.enter().frame;
    const [id, sharedWith] = [literal(module.savedIds.distinct(`${this.footing.owner}: ${about}`)), this.first];
    this.first ??= id;
    return {
      type: `"${type}"`,
      id,
      limit: nth?.per
        ? inline({ times: String(nth.nth ?? 1), per: module.kind(nth.per), nth: "true" })
        : limit && inline({ times: String(limit.times), per: module.kind(limit.kind), sharedWith }),
    };
  }

  /** A total starts again whenever its rule does. A stored event may be one. */
  private inForce(event: Event): string | undefined {
    const mayLapse = this.wrappers.some(({ type }) => type === "while") || this.footing.enter().test !== undefined;
    const isNeeded = mayLapse && (hasTotal(event) || nodesOf(event).some(({ type }) => type === "happens"));
    return isNeeded ? this.method("inForce", "", "false", () => ["return true;"]) : undefined;
  }

  /** `besides` are other events of the same rule: what fits one of them too is answered once. */
  reaction(
    event: Event,
    body: readonly Step[],
    mustReplace: boolean,
    nth: Nth | undefined,
    besides: readonly SingleEvent[],
  ): string {
    let found: Hearing | undefined;
    const isLimited = this.wrappers.some(({ type }) => type === "limited");
    const react = (outer: Frame, { timing, thatMuch = "0", amended = "0" }: Hearing): Statements =>
      outer
        .with({ thatMuch, amended, replacing: timing === "instead", settles: timing !== "instead" })
        .body((frame) =>
          timing === "instead" ? replacing(frame, body, mustReplace) : triggered(frame, body, isLimited),
        );
    const hears = this.method("hears", "event: rt.EventRecord", "undefined", (frame) => {
      const apart = (): Frame => frame.with({ letters: new Map(frame.letters), aliases: new Map(frame.aliases) });
      const yields = besides.map((other) => `if (${hearing(apart(), other).test}) return undefined;`);
      return whenHeard(frame, event, "undefined", (heard) => {
        found = heard;
        if (nth?.nth && nth.per) frame.module.remembered.add(heard.on.slice(1, -1));
        frame.module.remembersWholeGame ||= nth?.nth !== undefined && nth.per === "game";
        return [...yields, `return () => ${block(react(frame, heard))};`];
      });
    });
    // What is not a verb's id is the name of a constant, which holds the property of a stored event.
    const heard = found?.on.startsWith('"') ? (JSON.parse(found.on) as string) : "stored event";
    return object(
      {
        ...this.head("reaction", `${found?.timing} ${heard}`, nth),
        on: found?.on,
        timing: literal(found?.timing),
        optional: found?.timing === "instead" && mayLeaveAsItIs(body, mustReplace) && "true",
      },
      hears,
      this.inForce(event),
    );
  }

  shield({ count, action }: NodeOf<"shield">): string {
    const hears = this.method("hears", "event: rt.EventRecord", "undefined", (frame) => {
      const number = `c.numberIn(event, ${numberSlotOf(frame, action.verb)})`;
      return [
        ...unless(allOf(actionTests(frame, action, "event")), "undefined"),
        `return () => ${count ? `c.absorb(${amount(frame, count)}, ${number})` : "c.prevent()"};`,
      ];
    });
    return object(
      { ...this.head("reaction", `shield ${action.verb}`), on: literal(action.verb), timing: '"instead"' },
      hears,
    );
  }

  /** The card is still where it is played from, and cannot pay for itself. */
  surcharge({ action, cost }: NodeOf<"surcharge">): string {
    const others = copyOf(cost);
    for (const node of nodesOf(others))
      if (node.type === "description") node.qualifiers.push({ type: "other", than: { type: "this", kind: "thing" } });
    const forbids = this.method("forbids", "event: rt.EventRecord", "false", (frame) => {
      const price = arrow(
        "",
        frame.with({ settles: false }).body((inner) => steps(inner, [others])),
      );
      return [
        `return ${allOf([...actionTests(frame, action, "event"), `!c.can(() => c.pay(undefined, ${price}, () => c.chose([], true)))`])};`,
      ];
    });
    return object({ ...this.head("prohibition", `price ${action.verb}`), on: literal(runtimeVerb(action)) }, forbids);
  }

  pricing(node: NodeOf<"pricing">, isPrinted: boolean): string {
    const on = this.footing.enter().frame.module.name("properties", node.property);
    const changes = this.method("changes", "thing: rt.Thing", "undefined", (frame) => [
      `return ${isPriced(frame, node, { text: "thing", kind: "thing" })} ? ${bonusOf(frame, node)} : undefined;`,
    ]);
    return object(
      {
        ...this.head("modifier", `price ${node.property}`),
        on,
        layer: node.sign === "=" ? '"set"' : '"add"',
        own: isPrinted && isBearer(node.subject) && "true",
      },
      changes,
    );
  }

  state(node: NodeOf<"state">, followUp: readonly Step[]): string {
    const watches = this.method("watches", "fire: rt.Fire", "", (frame) =>
      witnessed(
        frame,
        node.condition,
        (name, list, rest) => [`for (const ${name} of ${list}) ${block(rest)}`],
        (test, names) => {
          const fire = `fire([${names.join(", ")}], () => ${block(frame.body((inner) => steps(inner, [node.body, ...followUp], true)))});`;
          return [names.length > 0 ? fire : `if (${test}) ${fire}`];
        },
      ),
    );
    return object(this.head("state", `state ${firstVerbOf(node.body)}`), watches);
  }

  prohibition({ subject, action, except }: NodeOf<"prohibition">): string {
    const forbids = this.method("forbids", "event: rt.EventRecord", "false", (frame) => {
      const tests = [
        subjectTest(frame, subject, action, "event"),
        ...actionTests(frame, action, "event"),
        ...(except ? [not(agentFits(frame, except, "event"))] : []),
      ];
      return [`return ${allOf(tests)};`];
    });
    return object({ ...this.head("prohibition", `cannot ${action.verb}`), on: literal(runtimeVerb(action)) }, forbids);
  }

  /** A method that gives a value for each thing that a subject speaks of. With no subject, that is the game. */
  private applying(name: string, subject: Things | undefined, value: (frame: Frame) => string): string {
    const thing = { text: "thing", kind: "thing" };
    return this.method(name, "thing: rt.Thing", "undefined", (frame) => [
      `return ${subject ? fits(frame, subject, thing, true) : "thing === c.game"} ? ${value(frame)} : undefined;`,
    ]);
  }

  modifier(subject: Things | undefined, property: string, layer: string, value: (frame: Frame) => string): string {
    const on = this.footing.enter().frame.module.name("properties", property);
    return object(
      { ...this.head("modifier", `${layer} ${property}`), on, layer: `"${layer}"` },
      this.applying("changes", subject, value),
    );
  }

  grant(subject: Things, { keyword, args }: KeywordUse): string {
    const name = this.footing.enter().frame.module.name("keywords", keyword);
    const numbers = (frame: Frame): string => `[${args.map((arg) => amount(frame, arg)).join(", ")}]`;
    return object(
      this.head("grant", `grant ${keyword}`),
      `get keyword() ${block([`return ${name};`])}`,
      this.applying("grants", subject, numbers),
    );
  }

  chooser({ subject, owner }: NodeOf<"chooser">): string {
    return object(
      this.head("chooser", "chooser"),
      this.applying("choosesFor", owner, (frame) => one(frame, subject).text),
    );
  }

  delayed(body: Step): string {
    return object(
      this.head("delayed", "delayed"),
      this.method("runs", "", "", (frame) => frame.body((inner) => steps(inner, [body], true))),
    );
  }
}

export function bonusOf(frame: Frame, node: NodeOf<"bonus" | "pricing">): string {
  const value = product(frame, node.count, node.things);
  return frame.frozen.get(node) ?? (node.sign === "-" ? `-${/^\w+$/.test(value) ? value : `(${value})`}` : value);
}
