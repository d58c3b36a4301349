// Converts YAML nodes to data. Every scalar stays text, and the schema of its key later says what it means.
import { isAlias, isMap, isScalar, isSeq, type Pair, type ParsedNode } from "yaml";
import { quoted, type Reporter, type SourceFile } from "../../diagnostics/diagnostic.ts";
import { LIMITS } from "../../diagnostics/limits.ts";
import { overLimit } from "../../diagnostics/over-limit.ts";
import type { Data, Entry, Origin, Scalar } from "../data.ts";
import type { Edited } from "./edits.ts";
import { inQuotes } from "./yaml-text.ts";
import { signMistake } from "./yaml-values.ts";

type Node = ParsedNode | null;

const isPlain = (node: Node | undefined): boolean => isScalar(node) && node.type === "PLAIN";

/** A "#" that touches the word after it is more likely text than a comment. */
const TIGHT_COMMENT = / *#[^\s#].*/y;

export class Converter {
  /** False once a limit is passed. */
  whole = true;
  private origin: Origin = { pack: "", language: "en" };
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly targets = new Map<ParsedNode, ParsedNode | undefined>();
  private readonly unusedAnchors = new Map<ParsedNode, Scalar>();
  private readonly open = new Set<ParsedNode>();
  private repeated = 0;
  private depth = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly read: Edited,
    private readonly reporter: Reporter,
  ) {}

  document(contents: ParsedNode): Data {
    this.origin = { pack: "", language: "en" };
    this.anchors.clear();
    const data = this.convert(contents, 0);
    for (const [{ anchor }, kept] of this.unusedAnchors) {
      const start = this.file.text.lastIndexOf(`&${anchor}`, kept.start);
      const place = { file: this.file, start, end: start + `&${anchor}`.length };
      const text = inQuotes(this.file.text.slice(start, kept.end));
      if (start >= 0) this.reporter.add("lost-text", place, { lost: `&${anchor}`, sign: quoted("&"), text });
    }
    this.unusedAnchors.clear();
    return data;
  }

  private scalar(text: string, start: number, end: number): Scalar {
    return { type: "scalar", file: this.file, start, end, origin: this.origin, text, value: undefined };
  }

  private refuse(limit: "aliases" | "yamlNesting" | "textLength", start: number): Scalar {
    const nothing = this.scalar("", start, start);
    if (this.whole) overLimit(this.reporter, limit, nothing);
    this.whole = false;
    return nothing;
  }

  private convert(node: Node, at: number): Data {
    if (!node || !this.whole) return this.scalar("", at, at);
    const start = this.read.back(node.range[0]);
    const end = this.read.back(node.range[1]);
    const isFirstReading = this.open.size === 0;
    if (!isFirstReading && ++this.repeated > LIMITS.aliases) return this.refuse("aliases", at);
    if (node.anchor && isFirstReading) this.anchors.set(node.anchor, node);
    if (isAlias(node)) return this.repeat(node, start, end);
    if (isScalar(node)) {
      const text = String(node.value ?? "");
      if (text.length > LIMITS.textLength) return this.refuse("textLength", start);
      if (node.tag?.startsWith("!")) return this.asTyped(this.file.text.lastIndexOf(node.tag, start), end);
      const data = this.scalar(text, start, end);
      if (isFirstReading && node.type === "PLAIN") this.watchForLoss(node, data);
      return data;
    }
    if (++this.depth > LIMITS.yamlNesting) return this.refuse("yamlNesting", start);
    const { file, origin } = this;
    const data: Data = isSeq(node)
      ? { type: "list", file, start, end, origin, items: this.items(node.items as Node[], node.flow, start) }
      : {
          type: "mapping",
          file,
          start,
          end,
          origin,
          entries: isMap(node) ? this.entries(node.items, node.flow, start) : [],
        };
    this.depth--;
    return data;
  }

  private repeat(alias: ParsedNode & { source: string }, start: number, end: number): Data {
    if (!this.targets.has(alias)) this.targets.set(alias, this.anchors.get(alias.source));
    const target = this.targets.get(alias);
    if (!target) return this.asTyped(start, end);
    if (this.open.has(target)) return this.refuse("aliases", start);
    this.unusedAnchors.delete(target);
    this.open.add(target);
    const data = this.convert(target, start);
    this.open.delete(target);
    return data;
  }

  /** A text whose first character YAML took for syntax, such as `*` or `!`. */
  private asTyped(from: number, end: number): Scalar {
    const start = Math.max(0, from);
    const data = this.scalar(this.file.text.slice(start, end).trimEnd(), start, end);
    const { code, fields, edits } = signMistake(start, data.text);
    const fix = data.text.includes("\n") ? undefined : edits[0];
    this.reporter.add(code, { ...data, end: start + 1 }, fields, fix && { file: this.file, ...fix });
    return data;
  }

  private watchForLoss(node: ParsedNode, data: Scalar): void {
    if (node.anchor) this.unusedAnchors.set(node, data);
    if (!this.file.text.startsWith(" ", data.end) && data.text !== "") return;
    TIGHT_COMMENT.lastIndex = data.end;
    const [tail] = TIGHT_COMMENT.exec(this.file.text) ?? [];
    if (!tail || /^[+-]?\d+$/.test(data.text)) return;
    const lost = tail.trim();
    const start = data.end + tail.indexOf("#");
    const fields = { lost, sign: quoted("#"), text: inQuotes(`${data.text}${tail}`.trim()) };
    this.reporter.add("lost-text", { file: this.file, start, end: start + lost.length }, fields);
  }

  /** Joins again the parts of a text that its commas cut. */
  private rejoin(first: Data, last: Data): Scalar {
    const { file } = this;
    const whole = this.scalar(file.text.slice(first.start, last.end).replace(/\s*\n\s*/g, " "), first.start, last.end);
    const comma = file.text.indexOf(",", first.end);
    const text = inQuotes(whole.text);
    const fix = /\s#/.test(whole.text) ? undefined : { file, start: first.start, end: last.end, text };
    this.reporter.add("comma-in-text", { file, start: comma, end: comma + 1 }, { text }, fix);
    return whole;
  }

  private items(nodes: readonly Node[], inBrackets: boolean | undefined, at: number): Data[] {
    // A dash with nothing after it is no item.
    const items = nodes.map((node) => this.convert(node, at));
    if (!inBrackets) return items.filter(({ start, end }) => start < end);
    const textAt = (index: number): string => {
      const item = items[index];
      return item?.type === "scalar" && isPlain(nodes[index]) ? item.text : "";
    };
    for (let last = items.length - 1; last > 0; last--) {
      if (!/ .*\.$/.test(textAt(last))) continue;
      let first = last;
      while (/^\p{Ll}/u.test(textAt(first)) && /[^.]$/.test(textAt(first - 1))) first--;
      if (first < last) items.splice(first, last - first + 1, this.rejoin(items[first] as Data, items[last] as Data));
      last = first;
    }
    return items;
  }

  private entries(pairs: readonly Pair<Node, Node>[], inBrackets: boolean | undefined, at: number): Entry[] {
    const entries: Entry[] = [];
    const merged: Entry[] = [];
    for (let index = 0; index < pairs.length; index++) {
      const pair = pairs[index] as Pair<Node, Node>;
      const key = this.convert(pair.key, at);
      let value = this.convert(pair.value, key.end);
      if (!this.whole) break;
      const cut = index;
      while (inBrackets && isPlain(pair.value) && pairs[index + 1]?.value === null) index++;
      if (index > cut) value = this.rejoin(value, this.convert(pairs[index]?.key ?? null, at));
      const previous = entries.at(-1);
      // YAML reads "note: {T}: Tap" as a value, then a key with no name.
      if (previous && key.start === key.end && /^ *$/.test(this.file.text.slice(previous.value.end, key.start)))
        previous.value = this.asTyped(previous.value.start, value.end);
      else if (key.type !== "scalar") this.unreadableKey(key, value);
      else if (key.text !== "<<") entries.push({ key: trimmed(key), name: key.text.trim(), value });
      else
        for (const shared of value.type === "list" ? value.items : [value]) {
          if (shared.type !== "mapping") this.reporter.add("bad-yaml", shared);
          else for (const entry of shared.entries) merged.push(entry);
        }
    }
    if (merged.length === 0) return entries;
    const names = new Set(entries.map(({ name }) => name));
    return [...entries, ...merged.filter(({ name }) => !names.has(name) && names.add(name))];
  }

  private unreadableKey(key: Data, value: Data): void {
    this.asTyped(key.start, Math.max(key.end, value.end));
    this.reporter.doubt({ file: this.file, start: key.start, end: value.end });
  }
}

/** French spacing leaves a no-break space before the colon. */
function trimmed(key: Scalar): Scalar {
  const text = key.text.trimEnd();
  return text === key.text ? key : { ...key, text };
}
