// Edits of a YAML file that leave the rest of it as it was typed, comments included.
import {
  CST,
  isMap,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  Parser,
  parseAllDocuments,
  stringify,
  type YAMLMap,
} from "yaml";
import { memoize } from "../../grammar/memo.ts";
import type { NewWord } from "../diagnostics/advice.ts";
import type { Fix, SourceFile } from "../diagnostics/diagnostic.ts";
import { lastAtMost } from "../diagnostics/position.ts";
import { folded } from "../load/data.ts";
import { foldedKeys, keyNamed } from "../load/keys.ts";

/** A file's plain and quoted scalars, in order. */
const scalarsOf = memoize(({ text }: SourceFile) => {
  const scalars: CST.FlowScalar[] = [];
  for (const document of new Parser().parse(text))
    if (document.type === "document")
      CST.visit(document, ({ value }) => {
        if (CST.isScalar(value) && value.type !== "block-scalar") scalars.push(value);
      });
  return { scalars, starts: scalars.map(({ offset }) => offset) };
});

/** Escapes the plain text of a fix for the YAML scalar that it goes into. */
export function escaped(fix: Fix): Fix {
  const { file, text } = fix;
  if (file.sheet || !/['"\\,:#[\]{}]/.test(text)) return fix;
  const { scalars, starts } = scalarsOf(file);
  const around = scalars[lastAtMost(starts, fix.start)];
  const end = around ? around.offset + around.source.length : 0;
  if (!around || fix.end > end || (around.type !== "scalar" && fix.start === around.offset)) return fix;
  if (around.type === "single-quoted-scalar") return { ...fix, text: text.replaceAll("'", "''") };
  if (around.type === "double-quoted-scalar") return { ...fix, text: JSON.stringify(text).slice(1, -1) };
  const isFlow = /^\s*[,}\]]/.test(file.text.slice(end, end + 80));
  if (!(isFlow ? /[,[\]{}]|: | #/ : /: | #/).test(text)) return fix;
  // A sign that would end the value needs quotation marks around all of it.
  const whole = file.text.slice(around.offset, fix.start) + text + file.text.slice(fix.end, end);
  return { file, start: around.offset, end, text: JSON.stringify(whole.replace(/\s*\n\s*/g, " ")) };
}

const documentsOf = memoize(({ text }: SourceFile) => [...parseAllDocuments(text, { uniqueKeys: false })]);

const written = (text: string): string =>
  /^[\p{L}<][\p{L}\d<>() '-]*$/u.test(text) ? stringify(text, { lineWidth: 0 }).trim() : JSON.stringify(text);

const pairIn = (map: YAMLMap, keys: readonly string[]): Pair<Node, Node | null> | undefined =>
  (map.items as Pair<Node, Node | null>[]).find(({ key }) => isScalar(key) && keys.includes(folded(String(key.value))));

class Editor {
  constructor(private readonly file: SourceFile) {}

  insert(at: number, text: string): Fix {
    return { file: this.file, start: at, end: at, text };
  }

  marginAt(at: number): string {
    return " ".repeat(at - this.file.text.lastIndexOf("\n", at - 1) - 1);
  }

  /** A new line after the one on which something ends. */
  lineAfter(end: number, line: string): Fix {
    const { text } = this.file;
    const last = text.indexOf("\n", text.slice(0, end).trimEnd().length);
    return this.insert(last < 0 ? text.length : last, `\n${line}`);
  }

  /** `block` is the entry as lines, and `flow` as it stands between braces. */
  addEntry(map: YAMLMap, block: readonly string[], flow: string): Fix {
    const [start = 0, end = 0] = map.range ?? [];
    if (map.flow) return this.insert(start + 1, map.items.length > 0 ? ` ${flow},` : ` ${flow} `);
    return this.lineAfter(end, block.map((line) => this.marginAt(start) + line).join("\n"));
  }

  addItem(list: Node | null, item: string): Fix[] {
    const [start = 0, end = 0] = list?.range ?? [];
    if (isSeq(list))
      return [
        list.flow
          ? this.insert(start + 1, list.items.length > 0 ? `${item}, ` : item)
          : this.lineAfter(end, `${this.marginAt(start)}- ${item}`),
      ];
    if (!isScalar(list)) return [];
    const items = list.value === null ? ` ${item}` : `[${written(String(list.value))}, ${item}]`;
    return [{ file: this.file, start, end, text: items }];
  }
}

/** `document` counts the lines of dashes above the one to add to. Without it, the new word gets a document of its own. */
export function newWordEdits(newWord: NewWord, file: SourceFile, document: number | undefined): Fix[] {
  const { section, language } = newWord;
  const editor = new Editor(file);
  const [name, value] = [keyNamed(section)[language], written(newWord.value)];
  const entry = `${written(newWord.key)}: ${value}`;
  const top = documentsOf(file)
    .map(({ contents }) => contents)
    .find((each) => each && (file.text.slice(0, each.range[0]).match(/^---/gm)?.length ?? 0) === document);
  if (!isMap(top))
    return [
      editor.lineAfter(file.text.length, `---\n${keyNamed("language")[language]}: ${language}\n${name}:\n  ${entry}`),
    ];
  const found = pairIn(top, foldedKeys(section));
  if (!found) return [editor.addEntry(top, [`${name}:`, `  ${entry}`], `${name}: { ${entry} }`)];
  if (!isMap(found.value)) {
    const [start = 0] = found.key.range ?? [];
    const isBlank = isScalar(found.value) && found.value.source === "" && !top.flow;
    return isBlank ? [editor.lineAfter(start + 1, `${editor.marginAt(start)}  ${entry}`)] : [];
  }
  const same = pairIn(found.value, [folded(newWord.key)]);
  if (!same) return [editor.addEntry(found.value, [entry], entry)];
  return section === "synonyms" ? editor.addItem(same.value, value) : [];
}
