// A reading is the same sentence in the other language, with every phrase in parentheses and every reference marked:
// "Choose ⟨1⟩a creature. Destroy ⟨=1⟩that creature." Today's compiler reads both, so no tree and no prose is recorded.

import { childrenOf, fingerprint } from "../../../grammar/nodes.ts";
import { printText } from "../../../grammar/printer/text.ts";
import { readPassage } from "../../support/texts.ts";

export interface Sentence {
  text: string;
  language: string;
  /** The sort of text, the kind of the card that bears it and, if the text names that card, its id. */
  sort: string;
  kind: string;
  card?: string;
  reading?: string;
}

const MARKS = /⟨.*?⟩/g;
const REFERENCES = ["that", "label", "that much", "rest"];

const otherThan = (language: string) => (language === "en" ? "fr" : "en");

function read(pack, { sort, kind, card }: Sentence, text: string, language: string) {
  const setting = { self: { kind, exact: true, card }, you: true };
  const { checked, error } = readPassage(pack, setting, [{ sort, text }], language);
  return { tree: error ? undefined : checked[0].block, error: error?.message };
}

/** Each node, with where it starts. One that has no words of its own starts with its parent. */
function placed(node, parentStart = 0) {
  const start = node.span?.start ?? parentStart;
  return [{ node, start }, ...childrenOf(node).flatMap((child) => placed(child, start))];
}

const originOf = (variable) => (variable?.gathers ? originOf(variable.gathers.from) : variable);

function withMarks(text: string, tree) {
  const nodes = placed(tree).sort((a, b) => a.start - b.start);
  const introductions = nodes.filter(({ node }) => !REFERENCES.includes(node.type));
  const numbers = new Map<number, number>();
  const marks = nodes.flatMap(({ node, start }): [number, string][] => {
    if (node.type === "this") return [[start, "⟨=this⟩"]];
    const variable = REFERENCES.includes(node.type) ? originOf(node.variable ?? node.whole) : undefined;
    const from = variable && introductions.find((each) => originOf(each.node.variable ?? each.node.gives) === variable);
    if (!from) return [];
    if (!numbers.has(from.start)) numbers.set(from.start, numbers.size + 1);
    return [
      [from.start, `⟨${numbers.get(from.start)}⟩`],
      [start, `⟨=${numbers.get(from.start)}⟩`],
    ];
  });
  const marksAt = (at: number) => [...new Set(marks.flatMap(([start, mark]) => (start === at ? mark : [])))].sort();
  return text.replace(/./gs, (letter, at) => marksAt(at).join("") + letter);
}

/** The tree of a sentence as it was typed, as a text; nothing if it is refused. */
export function meaningOf(pack, sentence: Sentence) {
  const { tree } = read(pack, sentence, sentence.text, sentence.language);
  return tree && fingerprint(tree);
}

/** Why a sentence no longer has its reading, if it has not. */
export function faultOf(pack, sentence: Sentence) {
  const { text, language, reading = "" } = sentence;
  const spelling = reading.replace(MARKS, "");
  const [typed, spelt] = [read(pack, sentence, text, language), read(pack, sentence, spelling, otherThan(language))];
  if (typed.error) return `It is refused: ${typed.error}`;
  if (spelt.error) return `Its reading is refused: ${spelt.error}`;
  if (fingerprint(typed.tree) !== fingerprint(spelt.tree)) return "It no longer means what its reading does.";
  const marked = withMarks(spelling, spelt.tree);
  return marked === reading ? undefined : `Its references are now: ${marked}`;
}

function printed(...text: Parameters<typeof printText>) {
  try {
    return printText(...text);
  } catch {
    return undefined;
  }
}

/** Today's reading of a sentence, if it has one. Parentheses are left out where they cannot be read. */
export function readingOf(pack, sentence: Sentence) {
  const { tree } = read(pack, sentence, sentence.text, sentence.language);
  if (!tree) return undefined;
  const language = otherThan(sentence.language);
  for (const options of [{ explain: () => undefined }, {}]) {
    const spelling = printed(tree, sentence.sort, pack.lexicons[language], options);
    const again = spelling && read(pack, sentence, spelling, language).tree;
    if (again && fingerprint(again) === fingerprint(tree)) return withMarks(spelling, again);
  }
  return undefined;
}
