// The forms of a category, merged where they begin alike. The parser walks these.
import type { Language, Mood } from "../language.ts";
import type { SlotPart } from "../template.ts";
import { keysOf } from "../words.ts";
import type { Form } from "./forms.ts";

export interface SlotEdge {
  readonly slot: SlotPart;
  readonly next: Branch;
}

export class Branch {
  /** A word that agrees has one edge, which all its forms share. */
  readonly words = new Map<string, Branch[]>();
  readonly verbs = new Map<Mood, Map<string, Branch>>();
  readonly slots: SlotEdge[] = [];
  readonly endings: Form[] = [];
  /** The printable forms that pass here, and how many of their parts are behind. */
  readonly passing: (readonly [form: Form, behind: number])[] = [];
  private readonly shared = new Map<string, Branch>();

  get isEmpty(): boolean {
    return this.shared.size === 0;
  }

  /** The branch that an edge leads to. `link` is called when the edge is new. */
  edge(name: string, link: (next: Branch) => void): Branch {
    const known = this.shared.get(name);
    if (known) return known;
    const next = new Branch();
    this.shared.set(name, next);
    link(next);
    return next;
  }

  addWord(key: string, next: Branch): void {
    this.words.set(key, [...(this.words.get(key) ?? []), next]);
  }
}

function afterWords(from: Branch, spellings: readonly (readonly string[])[]): Branch {
  const step = (branch: Branch, key: string): Branch => branch.edge(key, (next) => branch.addWord(key, next));
  const [only] = spellings;
  if (only && spellings.length === 1) return only.reduce(step, from);
  return from.edge(spellings.join("|"), (next) => {
    for (const keys of spellings)
      keys
        .slice(0, -1)
        .reduce(step, from)
        .addWord(keys.at(-1) ?? "", next);
  });
}

export function insert(root: Branch, form: Form, skipped: number, mood: Mood, language: Language): void {
  let branch = root;
  for (const [index, part] of form.parts.entries()) {
    if (index < skipped) continue;
    const from = branch;
    if (form.printable) from.passing.push([form, index]);
    if (part.part === "word")
      branch = afterWords(
        from,
        [...new Set(part.forms)].map((word) => keysOf(word, language)),
      );
    else if (part.part === "slot")
      branch = from.edge(`<${part.sort} ${part.marks}>`, (next) => from.slots.push({ slot: part, next }));
    else {
      const own = part.mood ?? mood;
      branch = from.edge(`{${part.lemma} ${own}}`, (next) =>
        from.verbs.set(own, (from.verbs.get(own) ?? new Map<string, Branch>()).set(part.lemma, next)),
      );
    }
  }
  branch.endings.push(form);
}
