// How a tool has a build report what its texts do. An ordinary build has no probes.
import type { Node, Step } from "../../grammar/tree.ts";
import type { Prose } from "../load/definitions.ts";
import type { Statements } from "./build.ts";

/** Each method is given some code and what it came from, and gives the code to write in its place. */
export interface Probes {
  instruction(node: Step, statements: Statements): Statements;
  rule(node: Node, code: string): string;
  stored(text: Prose, code: string): string;
}
