// The pages of the manual, and the examples in them.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/packs.ts";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export const textOf = (page: string) => readFileSync(join(ROOT, page), "utf8");

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

/** Each fenced YAML or CSV example, with the second word of its fence. */
export function examplesIn(page: string) {
  const text = textOf(page);
  const examples = text.matchAll(/^( *)```(ya?ml|csv) *(.*)\n([\s\S]*?)^\1```/gm);
  return Array.from(examples, ({ index, 2: format, 3: fence, 4: source }) => ({
    name: `line-${lineAt(text, index)}.${format}`,
    fence,
    source,
  }));
}

/** The last two cells of each row of the tables that follow a mark such as `<!-- effect of a spell -->`. */
export function sentenceTablesIn(page: string) {
  const tables = textOf(page).matchAll(/^<!-- (\w+) of an? (\w+)(, reworded)? -->\n.*\n.*\n((?:\|.*\n)+)/gm);
  return Array.from(tables, ({ 1: sort, 2: kind, 3: reworded, 4: body }) => ({
    sort,
    kind,
    reworded: reworded !== undefined,
    rows: body
      .trim()
      .split("\n")
      .map((row) =>
        row
          .replaceAll("**", "")
          .split("|")
          .slice(-3, -1)
          .map((cell) => cell.trim()),
      ),
  }));
}
