// The exported types as assertions, one a line. They are recorded as api.ts, which `tsc --noEmit` checks with the source.
import { join } from "node:path";
import { ts } from "ts-morph";
import { ROOT } from "../support/packs.ts";
import { strictProgram } from "../support/types.ts";

const ENTRIES = { cartouche: "compiler/index.ts", runtime: "runtime/index.ts" };

/** What a program only passes on, and what serves generated code. */
const OPAQUE = ["CheckedPack", "Diagnostic", "Pack", "Save"];
const UNPROMISED = ["generated"];
/** The named types that a program gives. It receives the others. */
const GIVEN = /(Settings|Options|Job|Host|File)$/;

const HEADER = [
  "// An error here is a broken promise: see docs/promises.md.",
  ...Object.entries(ENTRIES).map(([name, path]) => `import type * as ${name} from "../../../${path}";`),
  "type Same<A, B> = [A, B] extends [B, A] ? true : false;",
  "type Within<A, B> = [A] extends [B] ? true : false;",
  "type Needed<T> = { [K in keyof T]-?: object extends Pick<T, K> ? never : K }[keyof T];",
  "declare function kept<_ extends true>(): void;",
];

const { TypeFlags, SymbolFlags } = ts;
const PLAIN = TypeFlags.StringLike | TypeFlags.NumberLike | TypeFlags.BooleanLike | TypeFlags.Void | TypeFlags.Null;

class Describer {
  readonly lines = new Set<string>();
  readonly names = new Map<ts.Type, string>();

  constructor(private readonly checker: ts.TypeChecker) {}

  assert(claim: string) {
    this.lines.add(`kept<${claim}>();`);
  }

  /** `isGiven`: a program gives it, so it may gain nothing that is required. */
  describe(path: string, whole: ts.Type, isGiven: boolean, hasDefault = false) {
    const members = whole.isUnion() ? whole.types : [whole];
    const defined = members.filter(({ flags }) => !(flags & TypeFlags.Undefined));
    const isOptional = hasDefault || defined.length < members.length;
    // What is given must stay optional, and what is received must stay present.
    if (isGiven && isOptional) this.assert(`Within<undefined, ${path}>`);
    if (!isGiven && !isOptional) this.assert(`Same<Extract<${path}, undefined>, never>`);
    const present = isOptional ? `Exclude<${path}, undefined>` : path;
    const type =
      isOptional && !members.some(({ flags }) => flags & TypeFlags.Null)
        ? this.checker.getNonNullableType(whole)
        : whole;
    const name = this.names.get(type);
    if (!name) return this.open(present, defined, isGiven);
    this.assert(`Same<${present}, ${name}>`);
  }

  named(name: string, type: ts.Type) {
    if (OPAQUE.includes(name.split(".")[1])) this.assert(`Same<${name}, ${name}>`);
    else this.open(name, type.isUnion() ? type.types : [type], GIVEN.test(name));
  }

  private open(path: string, members: readonly ts.Type[], isGiven: boolean) {
    const plain = members.filter(({ flags }) => flags & PLAIN);
    const text = plain.map((type) => this.checker.typeToString(type)).join(" | ");
    // A list of values may grow. A number or a text that is received may become nothing else.
    const isClosed = !isGiven && plain.length === members.length && !plain.some((type) => type.isLiteral());
    if (text) this.assert(`${isClosed ? "Same" : "Within"}<${text}, ${path}>`);
    const objects = members.filter(({ flags }) => flags & (TypeFlags.Object | TypeFlags.Intersection));
    for (const type of objects) {
      const name = members.length > 1 ? this.names.get(type) : undefined;
      if (name) this.assert(`Within<${name}, ${path}>`);
      else this.object(members.length > 1 ? `Extract<${path}, ${this.markOf(type)}>` : path, type, isGiven);
    }
  }

  /** What tells a member of a union from the others. */
  private markOf(type: ts.Type) {
    if (this.checker.isArrayType(type)) return "readonly unknown[]";
    const tag = type.getProperty("type");
    return tag ? `{ type: ${this.checker.typeToString(this.checker.getTypeOfSymbol(tag))} }` : "object";
  }

  private object(path: string, type: ts.Type, isGiven: boolean) {
    const { checker } = this;
    const items = (type.flags & TypeFlags.Object && checker.getTypeArguments(type as ts.TypeReference)) || [];
    if (checker.isArrayType(type)) return this.describe(`${path}[number]`, items[0], isGiven);
    if (checker.isTupleType(type))
      return items.forEach((item, at) => void this.describe(`${path}[${at}]`, item, isGiven));
    if (type.symbol?.name === "Promise") return this.describe(`Awaited<${path}>`, items[0], isGiven);
    const [signature] = type.getCallSignatures();
    if (signature) return this.callable(path, signature, isGiven);
    const index = type.getStringIndexType();
    if (index) return this.describe(`${path}[string]`, index, isGiven);
    if (!type.aliasSymbol && this.isBuiltIn(type.symbol))
      return this.assert(`Same<${path}, ${checker.typeToString(type)}>`);
    const fields = type.getProperties().filter((field) => !/^(#|__)/.test(field.name) && !this.isBuiltIn(field));
    for (const field of fields) this.describe(`${path}["${field.name}"]`, checker.getTypeOfSymbol(field), isGiven);
    const needed = fields.filter(({ flags }) => !(flags & SymbolFlags.Optional)).map(({ name }) => `"${name}"`);
    if (isGiven) this.assert(`Within<Needed<${path}>, ${needed.join(" | ") || "never"}>`);
  }

  private isBuiltIn(symbol: ts.Symbol | undefined) {
    const file = symbol?.declarations?.[0]?.getSourceFile();
    return (
      file !== undefined && !symbol.name.startsWith("__") && /lib\.[\w.]+\.d\.ts$|node_modules/.test(file.fileName)
    );
  }

  private callable(path: string, signature: ts.Signature, isGiven: boolean) {
    const { checker } = this;
    const needed = signature.parameters.filter(
      ({ valueDeclaration }) => !checker.isOptionalParameter(valueDeclaration as never),
    );
    if (!isGiven) this.assert(`Within<${path}, (...given: [${needed.map(() => "never").join(", ")}]) => unknown>`);
    for (const [at, parameter] of signature.parameters.entries())
      this.describe(`Parameters<${path}>[${at}]`, checker.getTypeOfSymbol(parameter), !isGiven, at >= needed.length);
    this.describe(`ReturnType<${path}>`, signature.getReturnType(), isGiven);
  }
}

export function declarations() {
  const program = strictProgram(Object.values(ENTRIES).map((path) => join(ROOT, path)));
  const checker = program.getTypeChecker();
  const exported = Object.entries(ENTRIES).flatMap(([entry, path]) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(join(ROOT, path))))
      .filter(({ name }) => !UNPROMISED.includes(name))
      .map((each) => ({
        name: `${entry}.${each.name}`,
        symbol: each.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each,
      })),
  );
  const describer = new Describer(checker);
  const types = exported.filter(({ symbol }) => symbol.flags & SymbolFlags.Type);
  for (const { name, symbol } of types) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    // A list of values is written out where it is used, so that it may grow in one place alone.
    if (!type.isUnion() || !type.types[0].isLiteral()) describer.names.set(type, name);
  }
  for (const { name, symbol } of types) describer.named(name, checker.getDeclaredTypeOfSymbol(symbol));
  for (const { name, symbol } of exported)
    if (!(symbol.flags & SymbolFlags.Type))
      describer.describe(`(typeof ${name})`, checker.getTypeOfSymbol(symbol), false);
  return [...HEADER, ...describer.lines];
}
