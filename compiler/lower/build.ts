// Small pieces of TypeScript. A pack's own text gets into code only through `literal`, `docComment` and `Identifiers`.
import { withoutAccents } from "../../grammar/words.ts";

/** Statements. Each may span lines. */
export type Statements = readonly string[];

export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "object" && value !== null)
    return inline(
      Object.fromEntries(
        Object.entries(value).map(([key, each]) => [key, each === undefined ? undefined : literal(each)]),
      ),
    );
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value).replace(
    /[<\u2028\u2029](?![\p{L}\p{N} ]*>)|<(?=script)/giu,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A doc comment, which nothing in its text can end or turn into a directive. */
export function docComment(text: string): string {
  const lines = text
    .replace(/[^\P{Cc}\n]|[\u2028\u2029]/gu, " ")
    .replaceAll("*/", "* /")
    .replaceAll("</", "< /")
    .replace(/[@#](?=\S)/g, "$& ")
    .split("\n");
  // The space keeps a line that begins with a slash from closing the comment.
  return lines.length === 1
    ? `/** ${lines[0]} */`
    : ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n");
}

function indented(text: string): string {
  return text.replace(/^(?=.)/gm, "  ");
}

export function block(statements: Statements): string {
  return statements.length === 0 ? "{}" : `{\n${indented(statements.join("\n"))}\n}`;
}

const isExpression = (statement: string): boolean => !/^(const|let|if|for|while|return)\b|^\w+ = /.test(statement);

export function arrow(parameters: string, statements: Statements): string {
  const [only, more] = statements;
  const body = only !== undefined && more === undefined && isExpression(only) ? only.slice(0, -1) : block(statements);
  return `(${parameters}) =>${body.length > 70 && !body.startsWith("{") ? `\n${indented(body)}` : ` ${body}`}`;
}

type Members = Readonly<Record<string, string | undefined | false>>;

function membersOf(members: Members): string[] {
  return Object.entries(members).flatMap(([key, value]) => (value ? `${key}: ${value}` : []));
}

export function inline(members: Members): string {
  return `{ ${membersOf(members).join(", ")} }`;
}

export function object(members: Members, ...methods: (string | undefined | false)[]): string {
  return block([...membersOf(members), ...methods.filter(Boolean)].map((member) => `${member},`));
}

export function array(items: readonly string[]): string {
  const short = `[${items.join(", ")}]`;
  return short.length <= 100 && !short.includes("\n")
    ? short
    : `[\n${indented(items.map((item) => `${item},`).join("\n"))}\n]`;
}

/** An array, or nothing when it would be empty. */
export function someArray(items: readonly string[]): string | undefined {
  return items.length > 0 ? array(items) : undefined;
}

export function allOf(tests: readonly string[]): string {
  return tests.filter((test) => test !== "true").join(" && ") || "true";
}

export function anyOf(tests: readonly string[]): string {
  return tests.length === 1 ? tests.join("") : `(${tests.join(" || ")})`;
}

export function not(test: string): string {
  return / (&&|\|\||[<>]=?|[=!]==|\?) /.test(test) ? `!(${test})` : `!${test}`;
}

const RESERVED =
  "abstract any arguments as async await boolean break case catch class const continue debugger declare default delete do else enum eval export extends false finally for function if implements import in instanceof interface let module namespace never new null number object package private protected public require return static string super switch symbol this throw true try type typeof undefined unknown var void while with yield " +
  "Array Infinity Math NaN Object Set Context c event exports fire thing game kept pack rt says scenarios sees self stage";

type Casing = "camel" | "pascal" | "upper";

export class Identifiers {
  private readonly taken = new Set<string>();
  private readonly next = new Map<string, number>();
  private readonly outer: Identifiers | undefined;
  private readonly ending: string;

  constructor(outer?: Identifiers, ending = "") {
    this.outer = outer;
    this.ending = ending;
    if (!outer) for (const word of RESERVED.split(" ")) this.taken.add(word);
  }

  private has(name: string): boolean {
    return this.taken.has(name) || this.outer?.has(name) === true;
  }

  /** A name made of some words, that nothing else in sight has. */
  fresh(words: string, casing: Casing = "camel"): string {
    const parts = (withoutAccents(words.toLowerCase()).match(/[a-z\d]+/g) ?? ["unnamed"]).slice(0, 8);
    const capitalised = parts.map((part, index) =>
      index === 0 && casing === "camel" ? part : part.charAt(0).toUpperCase() + part.slice(1),
    );
    const base = (casing === "upper" ? parts.join("_").toUpperCase() : capitalised.join("")).replace(/^(?=\d)/, "_");
    let [name, count] = [base + this.ending, this.next.get(base) ?? 1];
    while (this.has(name)) name = `${base}${/\d$/.test(base) ? "_" : ""}${++count}${this.ending}`;
    this.next.set(base, count);
    this.taken.add(name);
    return name;
  }
}
