// Runs the `yaml` library token by token, so that a file past a limit is refused before it fills the memory.
import { Composer, CST, type Document, Lexer, Parser } from "yaml";
import { LIMITS } from "../../diagnostics/limits.ts";

interface ParsedYaml {
  readonly documents: readonly Document.Parsed[];
  /** Where each error is. */
  readonly errors: readonly number[];
  readonly excess?: { readonly limit: "values" | "yamlNesting"; readonly offset: number };
}

/** Signs and comments take memory too, so they have a share of the limit on values. */
const TOKENS_PER_VALUE = 5;
const VALUE_SIGNS: ReadonlySet<string> = new Set(`-"'*[{,`);

const errorsOf = (documents: readonly Document.Parsed[]): number[] =>
  documents.flatMap(({ errors }) => errors.map(({ pos }) => pos[0]));

export function parseYaml(text: string): ParsedYaml {
  const parser = new Parser();
  const composer = new Composer({ schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  const documents: Document.Parsed[] = [];
  let stray: number | undefined;
  const compose = (tokens: Iterable<CST.Token>): void => {
    for (const token of tokens) {
      if (token.type === "error") stray ??= token.offset;
      documents.push(...composer.next(token));
    }
  };
  let [values, tokens] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme === CST.SCALAR || VALUE_SIGNS.has(lexeme.charAt(0))) values++;
    if (values > LIMITS.values || ++tokens > LIMITS.values * TOKENS_PER_VALUE)
      return { documents: [], errors: [], excess: { limit: "values", offset: parser.offset } };
    compose(parser.next(lexeme));
    // After a sign that belongs nowhere, every other token is an error too.
    if (stray !== undefined) return { documents: [], errors: [...errorsOf(documents), stray] };
    if (parser.stack.length > LIMITS.yamlNesting + 2)
      return { documents: [], errors: [], excess: { limit: "yamlNesting", offset: parser.offset } };
  }
  compose(parser.end());
  documents.push(...composer.end(true, text.length));
  return { documents, errors: errorsOf(documents) };
}
