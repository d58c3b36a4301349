// Builds the TypeScript that `build` writes, from the intermediate form. Each declaration becomes a structure of ts-morph.
// ts-morph is slow to load, so this file is imported only when a pack is written out.
import {
  IndentationText,
  type OptionalKind,
  type ParameterDeclarationStructure,
  Project,
  type StatementStructures,
  StructureKind,
  VariableDeclarationKind,
  type WriterFunction,
} from "ts-morph";
import type { Constant, Declaration } from "../lower/ir.ts";
import { bindingText, typeText } from "./syntax.ts";
import { CodeWriter, oneLine, WIDTH } from "./writer.ts";

const LONG_LINE = new RegExp(`(?=.{${WIDTH - 7}})(.{1,${WIDTH - 8}}) `, "g");

/** A doc comment, which nothing in its text can end or turn into a directive. */
function docComment(text: string | undefined): string | undefined {
  const lines = text
    ?.replace(/[^\P{Cc}\n]|[\u2028\u2029]/gu, " ")
    .replaceAll("*/", "* /")
    .replaceAll("</", "< /")
    .replace(/[@#](?=\S)/g, "$& ")
    .replace(LONG_LINE, "$1\n")
    .split("\n");
  if (!text || !lines) return undefined;
  // The space keeps a line that begins with a slash from closing the comment.
  return lines.length === 1
    ? `/** ${lines[0]} */\n`
    : ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */\n"].join("\n");
}

/** ts-morph indents the later lines of a variable statement's structure once too often, so a long one goes to the writer. */
function constant({ name, annotation, value, doc, isExported }: Constant): StatementStructures | WriterFunction {
  const [type, initializer] = [annotation && typeText(annotation), oneLine(value)];
  const head = `${isExported ? "export " : ""}const ${name}`;
  if (!doc && `${head}: ${type} = ${initializer};`.length <= WIDTH)
    return {
      kind: StructureKind.VariableStatement,
      declarationKind: VariableDeclarationKind.Const,
      isExported,
      declarations: [{ name, type, initializer }],
    };
  return (out) => {
    out.blankLineIfLastNot().write(docComment(doc) ?? "");
    new CodeWriter(out).declaration(head, annotation, value);
  };
}

/** They take a line each when the signature is too long for one. */
function parametersOf(node: Extract<Declaration, { type: "function" }>): OptionalKind<ParameterDeclarationStructure>[] {
  const parameters = node.parameters.map((each) => ({ name: bindingText(each), type: typeText(each.annotation) }));
  const rest = `export function ${node.name}(): ${typeText(node.returns)} {`;
  const width = parameters.reduce((sum, { name, type }) => sum + `${name}: ${type}, `.length, rest.length);
  return width > WIDTH ? parameters.map((each) => ({ ...each, leadingTrivia: "\n" })) : parameters;
}

function structureOf(node: Declaration): StatementStructures | WriterFunction | string {
  switch (node.type) {
    case "constant":
      return constant(node);
    case "function":
      return {
        kind: StructureKind.Function,
        leadingTrivia: docComment(node.doc),
        name: node.name,
        isExported: node.isExported,
        parameters: parametersOf(node),
        returnType: typeText(node.returns),
        statements: (out) => new CodeWriter(out).statements(node.body),
      };
    case "alias":
      return { kind: StructureKind.TypeAlias, name: node.name, type: typeText(node.of), isExported: node.isExported };
    case "kind":
      return {
        kind: StructureKind.Interface,
        name: node.name,
        extends: node.bases.map(typeText),
        isExported: node.isExported,
        properties: [{ name: `is${node.name}Kind`, type: "true", isReadonly: true }],
      };
    case "comment":
      return `// ${node.text}`;
    case "runtime import":
      return {
        kind: StructureKind.ImportDeclaration,
        isTypeOnly: true,
        namedImports: [{ name: "generated", alias: "rt" }],
        moduleSpecifier: "cartouche/runtime",
      };
    case "default export":
      return { kind: StructureKind.ExportAssignment, isExportEquals: false, expression: node.name };
  }
}

export function typeScriptText(declarations: readonly Declaration[]): string {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces },
  });
  // All go in at once: ts-morph would parse the whole file again after each one that is added.
  return project.createSourceFile("index.ts", { statements: declarations.map(structureOf) }).getFullText();
}
