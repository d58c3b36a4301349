// YAML to data. Every scalar stays the text that was typed; what it means is for its key to say.
import { type Document, isAlias, isMap, isScalar, isSeq, type ParsedNode, parseAllDocuments } from "yaml";
import type { Reporter, SourceFile } from "../diagnostics/diagnostic.ts";
import type { Data, Entry, Origin, Scalar } from "./data.ts";

/** How many nodes the aliases of one document may repeat, so that they cannot multiply without end. */
const ALIAS_BUDGET = 100_000;

class Converter {
  private readonly file: SourceFile;
  private readonly document: Document.Parsed;
  private readonly reporter: Reporter;
  private readonly origin: Origin = { pack: "", language: "en" };
  private readonly open = new Set<ParsedNode>();
  private repeated = 0;

  constructor(file: SourceFile, document: Document.Parsed, reporter: Reporter) {
    this.file = file;
    this.document = document;
    this.reporter = reporter;
  }

  convert(node: ParsedNode | null, at: number): Data {
    const written = { file: this.file, start: node?.range[0] ?? at, end: node?.range[1] ?? at, origin: this.origin };
    if (this.open.size > 0) this.repeated++;
    if (isSeq(node))
      return {
        type: "list",
        ...written,
        items: node.items.map((item) => this.convert(item as ParsedNode | null, written.start)),
      };
    if (isMap(node))
      return {
        type: "mapping",
        ...written,
        entries: node.items.flatMap(({ key, value }) => this.entry(key, value, written.start)),
      };
    if (!isAlias(node)) return { type: "scalar", ...written, text: isScalar(node) ? String(node.value ?? "") : "" };
    const target = node.resolve(this.document) as ParsedNode | undefined;
    if (!target || this.open.has(target) || this.repeated > ALIAS_BUDGET) {
      this.reporter.add("bad-yaml", written, {
        reason: target ? "an alias repeats without end" : "an asterisk starts an alias, and no anchor has this name",
      });
      return { type: "scalar", ...written, text: "" };
    }
    this.open.add(target);
    const data = this.convert(target, at);
    this.open.delete(target);
    return data;
  }

  private entry(keyNode: ParsedNode | null, valueNode: ParsedNode | null, at: number): Entry[] {
    const typed = this.convert(keyNode, at);
    if (typed.type !== "scalar") {
      this.reporter.add("bad-yaml", typed, { reason: "a key must be plain text" });
      return [];
    }
    const key: Scalar = { ...typed, text: typed.text.trimEnd() };
    return [{ key, name: key.text.trim(), value: this.convert(valueNode, key.end) }];
  }
}

/** Takes out what editors vary, so that a text and its columns are the same however the file was saved. */
export function sourceFile(path: string, text: string): SourceFile {
  return {
    path,
    text: text
      .replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n")
      .normalize("NFC"),
  };
}

export function readYaml(file: SourceFile, reporter: Reporter): Data[] {
  return parseAllDocuments(file.text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false }).flatMap(
    (document) => {
      const [fault] = document.errors;
      if (!fault)
        return document.contents ? [new Converter(file, document, reporter).convert(document.contents, 0)] : [];
      const reason = fault.message.charAt(0).toLowerCase() + fault.message.slice(1);
      reporter.add("bad-yaml", { file, start: fault.pos[0], end: fault.pos[1] }, { reason });
      return [];
    },
  );
}
