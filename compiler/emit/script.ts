// Prints the intermediate form as plain JavaScript, for a pack that is played in memory. Nobody reads it, so it has no
// types and no layout, and needs neither ts-morph nor esbuild. A test holds it to the TypeScript that `build` writes.
import type { Declaration, Expression, Statement, Statements } from "../lower/ir.ts";
import { bindingText, expressionText, type Syntax } from "./syntax.ts";

const block = (statements: Statements): string => `{ ${statements.map(statementText).join(" ")} }`;
const JAVASCRIPT: Syntax = { hasTypes: false, block };
const text = (node: Expression): string => expressionText(node, JAVASCRIPT);

function statementText(node: Statement): string {
  switch (node.type) {
    case "perform":
      return `${text(node.value)};`;
    case "declare":
      return `${node.isMutable ? "let" : "const"} ${node.local.name}${node.value ? ` = ${text(node.value)}` : ""};`;
    case "assign":
      return `${node.local.name} = ${text(node.value)};`;
    case "if":
      return `if (${text(node.test)}) ${block(node.body)}${node.otherwise.length > 0 ? ` else ${block(node.otherwise)}` : ""}`;
    case "while":
      return `while (${text(node.test)}) ${block(node.body)}`;
    case "for each":
      return `for (const ${node.local.name} of ${text(node.list)}) ${block(node.body)}`;
    case "countdown":
      return `for (let ${node.local.name} = ${text(node.from)}; ${text(node.test)}; ${node.local.name}--) ${block(node.body)}`;
    case "return":
      return node.value ? `return ${text(node.value)};` : "return;";
    case "break":
      return "break;";
  }
}

function declarationText(node: Declaration): string {
  switch (node.type) {
    case "constant":
      return `const ${node.name} = ${text(node.value)};\n${node.isExported ? `module.exports.${node.name} = ${node.name};\n` : ""}`;
    case "function":
      return `function ${node.name}(${node.parameters.map(bindingText).join(", ")}) ${block(node.body)}\n`;
    case "default export":
      return `module.exports.default = ${node.name};\n`;
    case "alias":
    case "kind":
    case "comment":
    case "runtime import":
      return "";
  }
}

/** The body of a function that takes `module`. */
export function scriptText(declarations: readonly Declaration[]): string {
  return `"use strict";\n${declarations.map(declarationText).join("")}`;
}
