// The trie of a category's forms: forms that begin alike share their first nodes. The parser walks it.

import type { Language, Mood } from "../language.ts";
import { cached, memoize } from "../memo.ts";
import type { Part, SlotPart, VerbPart, WordPart } from "../template.ts";
import { keysOf } from "../words.ts";
import type { Form } from "./forms.ts";
import type { Goal } from "./lexicon.ts";

export interface SlotEdge {
  readonly slot: SlotPart;
  readonly next: TrieNode;
  /** A memo of the slot's goal, where that does not depend on the mood. */
  goal: Goal | undefined;
}

/** A form at a trie node: how many of its parts are behind, and the keys that are left of a word that has several. */
interface TrieItem {
  readonly form: Form;
  readonly behind: number;
  readonly keys: readonly string[] | undefined;
}

interface Edges {
  /** A word that agrees has one edge, which all its forms share. */
  readonly words: Map<string, TrieNode[]>;
  readonly verbs: Map<Mood, Map<string, TrieNode>>;
  readonly slots: SlotEdge[];
  readonly endings: Form[];
}

interface Spellings {
  readonly spellings: readonly (readonly string[])[];
  /** The name of their shared edge, if each spelling is one key. */
  readonly name: string | undefined;
}

const spellingsIn = memoize((language: Language) =>
  memoize(({ agrees, forms }: WordPart): Spellings => {
    const spellings = (agrees === "nothing" ? [forms[0]] : [...new Set(forms)]).map((word) => keysOf(word, language));
    return { spellings, name: spellings.every(({ length }) => length === 1) ? spellings.join("|") : undefined };
  }),
);

/** A trie node. Its edges are built when it is first walked, since a pack uses few of the wordings that it could. */
export class TrieNode {
  private readonly items: TrieItem[] = [];
  private made: Edges | undefined;

  constructor(
    readonly mood: Mood,
    private readonly language: Language,
  ) {}

  add(form: Form, behind: number, keys?: readonly string[]): void {
    this.items.push({ form, behind, keys });
  }

  get isEmpty(): boolean {
    return this.items.length === 0;
  }

  get words(): Edges["words"] {
    return this.edges.words;
  }

  get verbs(): Edges["verbs"] {
    return this.edges.verbs;
  }

  get slots(): Edges["slots"] {
    return this.edges.slots;
  }

  get endings(): Edges["endings"] {
    return this.edges.endings;
  }

  /** The printable forms that go on from here, and how many of their parts are behind. */
  get passing(): (readonly [form: Form, behind: number])[] {
    return this.items.flatMap(({ form, behind, keys }) =>
      form.printable && !keys && behind < form.parts.length ? [[form, behind] as const] : [],
    );
  }

  get edges(): Edges {
    this.made ??= this.makeEdges();
    return this.made;
  }

  private makeEdges(): Edges {
    const edges: Edges = { words: new Map(), verbs: new Map(), slots: [], endings: [] };
    const shared = new Map<string, TrieNode>();
    const spellingsOf = spellingsIn(this.language);
    const edge = (name: string, link: (next: TrieNode) => void): TrieNode => {
      const known = shared.get(name);
      if (known) return known;
      const next = new TrieNode(this.mood, this.language);
      shared.set(name, next);
      link(next);
      return next;
    };
    const byWords = (keys: readonly string[]): TrieNode =>
      edge(keys.join("|"), (next) => {
        for (const key of keys) cached(edges.words, key, () => []).push(next);
      });
    const spell = (form: Form, behind: number, [key = "", ...rest]: readonly string[]): void =>
      rest.length > 0 ? byWords([key]).add(form, behind, rest) : byWords([key]).add(form, behind + 1);
    const bySlot = (slot: SlotPart): TrieNode =>
      edge(`<${slot.sort} ${slot.marks}>`, (next) => edges.slots.push({ slot, next, goal: undefined }));
    const byVerb = ({ lemma: first, others = [], mood = this.mood }: VerbPart): TrieNode[] =>
      [first, ...others].map((lemma) =>
        edge(`{${lemma} ${mood}}`, (next) => cached(edges.verbs, mood, () => new Map()).set(lemma, next)),
      );
    // Many forms share one part.
    const byPart = new Map<Part, readonly TrieNode[]>();
    const route = (form: Form, behind: number, keys?: readonly string[]): void => {
      const part = form.parts[behind];
      if (keys) spell(form, behind, keys);
      else if (!part && form.longer) for (const each of form.longer()) route(each, behind);
      else if (!part) edges.endings.push(form);
      else if (part.part === "word") {
        const { spellings, name } = spellingsOf(part);
        if (name === undefined) for (const spelling of spellings) spell(form, behind, spelling);
        else (shared.get(name) ?? byWords(spellings.flat())).add(form, behind + 1);
      } else {
        const nexts = byPart.get(part) ?? (part.part === "slot" ? [bySlot(part)] : byVerb(part));
        byPart.set(part, nexts);
        for (const next of nexts) next.add(form, behind + 1);
      }
    };
    for (const { form, behind, keys } of this.items) route(form, behind, keys);
    return edges;
  }
}
