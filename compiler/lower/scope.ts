// What is in sight at one point of one handler.

import { nodesOf } from "../../grammar/nodes.ts";
import type { Node, Variable } from "../../grammar/tree.ts";
import { isSubkind, overlaps } from "../../grammar/vocabulary.ts";
import type { Words } from "../check/parse.ts";
import { Identifiers, type Statements } from "./build.ts";
import type { Module } from "./module.ts";

/** An expression for one thing that may be missing, or for a list of them. */
export interface Code {
  readonly text: string;
  readonly kind: string;
  readonly plural?: boolean;
  /** An earlier instruction was to find it, and may have found none. */
  readonly mayLack?: boolean;
  /** It is what an event is about, whose zone is the one that the event found it in. */
  readonly asFound?: boolean | undefined;
}

interface Hoist {
  readonly declaration: string;
  readonly reset: string;
}

/** Each use that a node makes of a variable. Using what a loop gathered is a use of what it gathered from. */
export function usesIn(node: Node): Variable[] {
  const withSources = (variable: Variable | undefined): Variable[] =>
    variable ? [variable, ...withSources(variable.gathers?.from)] : [];
  return nodesOf(node).flatMap((each) => {
    if (each.type === "rest") return [each.whole, ...(each.taken ?? [])].flatMap(withSources);
    if (each.type === "selection") return each.early ? withSources(each.variable) : [];
    return each.type === "that" || each.type === "label" || each.type === "that much" ? withSources(each.variable) : [];
  });
}

/** What the handlers of one text share. */
export interface Origin {
  readonly module: Module;
  readonly words: Words;
  /** What its rules' ids begin with. */
  readonly id: string;
  readonly staged: boolean;
  readonly uses: readonly Variable[];
  readonly nodes: readonly Node[];
}

export class Frame {
  readonly origin: Origin;
  readonly module: Module;
  readonly locals: Identifiers;
  readonly names = new Map<Variable, Code>();
  /** Expressions that stand for a variable which nothing has declared. */
  aliases = new Map<Variable, Code>();
  letters = new Map<string, (frame: Frame) => string>();
  /** What a lasting effect worked out when it was set up. */
  readonly frozen = new Map<Node, string>();
  /** Who a running verb's labels, and the doer, stood for at that time. */
  readonly roles = new Map<string, string>();
  hoists: Hoist[] = [];
  /** The text's own context, and the one that carries out its orders. */
  c = "c";
  actor = "c";
  self: Code | undefined;
  subject: Code | undefined;
  /** The subject, where it is the one who acts. */
  doer: Code | undefined;
  /** The instruction being written, whose words are the prompt of its questions. */
  sentence: Node | undefined;
  did = "false";
  /** A variable that the instruction sets, unless it is declined or its price or its condition is not met. */
  taken: string | undefined;
  /** The next instruction asks whether this one was done, so it is offered only where all of it can be. */
  isAsked = false;
  /** Taking the instruction replaces an event, which its prompt says. */
  isInstead = false;
  /** The instructions of a "you may" that need not be possible for it to be offered. */
  ifAble: readonly Node[] = [];
  thatMuch = "0";
  /** The number of the event, with the changes that the text has made to it so far. */
  amended = "0";
  /** The verb of the stored event that the effect responds to. */
  answered: string | undefined;
  /** The past event being tested. */
  past: string | undefined;
  /** When the verb being defined began, for "this way". */
  begun: string | undefined;
  /** When the present turn began, of the innermost loop that orders each verb. */
  laps: ReadonlyMap<string, string> = new Map();
  /** Wraps what an instruction does once its things are chosen. */
  guard: ((frame: Frame, deed: Statements) => Statements) | undefined;
  settles = true;
  replacing = false;

  constructor(origin: Origin, self?: string) {
    this.origin = origin;
    this.module = origin.module;
    this.locals = new Identifiers(origin.module.identifiers);
    this.self = self === undefined ? undefined : { text: "self", kind: self };
  }

  with(changes: Partial<Frame>): Frame {
    return Object.assign(Object.create(Frame.prototype) as Frame, this, changes);
  }

  guarded(deed: Statements): Statements {
    return this.guard?.(this.with({ guard: undefined }), deed) ?? deed;
  }

  withLetter(letter: string, value: (frame: Frame) => string): Frame {
    return this.with({ letters: new Map(this.letters).set(letter, value) });
  }

  is(kind: string, ancestor: string): boolean {
    return isSubkind(this.module.pack.vocabulary, kind, ancestor);
  }

  local(kind: string, plural = false): Code {
    const noun = this.module.pack.vocabulary.kinds.get(kind)?.noun.en;
    return { text: this.locals.fresh((plural ? noun?.plural : noun?.singular) ?? kind), kind, plural };
  }

  lookUp(variable: Variable | undefined): Code {
    const code = variable && (this.names.get(variable) ?? this.aliases.get(variable));
    if (!code) throw new Error(`A reference in ${this.origin.id} points to nothing.`);
    return code;
  }

  /** Names some variables while `write` runs. */
  binding<T>(variables: readonly (Variable | undefined)[], code: Code, write: () => T): T {
    const named = variables.filter((variable) => variable !== undefined);
    const former = named.map((variable) => this.names.get(variable));
    for (const variable of named) this.names.set(variable, code);
    const written = write();
    for (const [index, variable] of named.entries()) {
      const before = former[index];
      if (before) this.names.set(variable, before);
      else this.names.delete(variable);
    }
    return written;
  }

  isUsedOutside(variable: Variable | undefined, node?: Node): variable is Variable {
    const count = (uses: readonly Variable[]): number => uses.filter((use) => use === variable).length;
    return (
      count(this.origin.uses) >
      (node
        ? count(usesIn(node).filter((use) => !use.gathers)) -
          count(usesIn(node).flatMap((use) => use.gathers?.from ?? []))
        : 0)
    );
  }

  typeOf({ kind, plural }: Pick<Code, "kind" | "plural">): string {
    return plural ? `readonly ${this.module.kind(kind)}[]` : `${this.module.kind(kind)} | undefined`;
  }

  /** Declares a variable at the top of the body being written, so that later instructions can use it. */
  hoist(variable: Variable): string {
    const code = this.local(variable.kind, variable.plural);
    this.names.set(variable, { ...code, mayLack: !variable.plural });
    this.hoists.push({
      declaration: `let ${code.text}: ${this.typeOf(code)}${code.plural ? " = []" : ""};`,
      reset: `${code.text} = ${code.plural ? "[]" : "undefined"};`,
    });
    return code.text;
  }

  /** Writes the body of a function or a loop, after the variables that it hoists. */
  body(write: (frame: Frame) => Statements): Statements {
    const frame = this.with({ hoists: [], letters: new Map(this.letters) });
    const statements = write(frame);
    return [...frame.hoists.map(({ declaration }) => declaration), ...statements];
  }

  /** An expression of a kind: the things that are not of it drop out. */
  as(code: Code, kind: string): string {
    return this.is(code.kind, kind)
      ? code.text
      : `c.${code.plural ? "only" : "as"}(${code.text}, ${this.module.kind(kind)})`;
  }

  /** An expression of one of the kinds that have a property. */
  asOwner(code: Code, property: string): string {
    const { vocabulary } = this.module.pack;
    const owners = vocabulary.properties.get(property)?.owners ?? [];
    if (owners.some((owner) => this.is(code.kind, owner))) return code.text;
    const possible = owners.filter((owner) => overlaps(vocabulary, owner, code.kind));
    const options = (possible.length > 0 ? possible : owners).map((owner) => this.as(code, owner));
    return code.plural && options.length > 1
      ? `[...new Set([${options.map((option) => `...${option}`).join(", ")}])]`
      : options.join(" ?? ");
  }
}
