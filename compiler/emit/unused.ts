// Generated code goes into other people's projects, whose compiler may refuse a name that is never read.
import { ts } from "ts-morph";
import { type Edit, edited, unedited } from "../load/formats/edits.ts";

interface Declared {
  readonly node: ts.ParameterDeclaration | ts.VariableDeclaration | ts.BindingElement;
  isRead: boolean;
}

const opensScope = (node: ts.Node): boolean => ts.isFunctionLike(node) || ts.isBlock(node) || ts.isForOfStatement(node);

const declares = (node: ts.Node): node is Declared["node"] =>
  ts.isParameter(node) ||
  ts.isVariableDeclaration(node) ||
  (ts.isBindingElement(node) && ts.isArrayBindingPattern(node.parent));

/** The parameters and the local constants that nothing reads. */
function unreadIn(file: ts.SourceFile): Declared["node"][] {
  const all: Declared[] = [];
  const scopes: Map<string, Declared>[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isIdentifier(node)) {
      const declared = scopes.findLast((scope) => scope.has(node.text))?.get(node.text);
      if (declared) declared.isRead = true;
    } else if (ts.isPropertyAccessExpression(node)) visit(node.expression);
    else if (ts.isPropertyAssignment(node)) visit(node.initializer);
    else if (declares(node) && ts.isIdentifier(node.name)) {
      const declared = { node, isRead: scopes.length === 0 };
      all.push(declared);
      scopes.at(-1)?.set(node.name.text, declared);
      if (node.initializer) visit(node.initializer);
    } else if (!ts.isTypeNode(node)) {
      if (opensScope(node)) scopes.push(new Map());
      ts.forEachChild(node, (child) =>
        ts.isMethodDeclaration(node) && child === node.name ? undefined : visit(child),
      );
      if (opensScope(node)) scopes.pop();
    }
  };
  visit(file);
  return all.flatMap(({ node, isRead }) => (isRead ? [] : node));
}

/** A parameter that is not read gets an underscore, and a constant leaves only what it runs. */
export function withoutUnusedNames(file: ts.SourceFile): string {
  const edits = unreadIn(file).flatMap((node): Edit[] => {
    const start = node.name.getStart(file);
    if (ts.isVariableDeclaration(node) && node.initializer)
      return [{ start: node.parent.getStart(file), end: node.initializer.getStart(file), text: "" }];
    return file.text[start] === "_" ? [] : [{ start, end: start, text: "_" }];
  });
  return edited(unedited(file.text), edits).text;
}
