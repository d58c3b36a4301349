// Detects texts that use a word which a mod has renamed. They cannot be printed as typed.
import { memoize } from "../../../grammar/memo.ts";
import { nodesOf } from "../../../grammar/nodes.ts";
import type { Block } from "../../../grammar/tree.ts";
import { type InEach, inEach, type LanguageCode, type Vocabulary } from "../../../grammar/vocabulary.ts";

const TABLES = ["kinds", "properties", "values", "zones", "names", "verbs", "terms", "keywords"] as const;

/** The main spelling of a word. Wordings that a mod adds to a verb are not a renaming. */
function spellingOf(word: object, language: LanguageCode): string {
  const { noun, adjective, wording, wordings } = word as {
    noun?: InEach<{ singular: string }>;
    adjective?: InEach<readonly string[]>;
    wording?: InEach<{ template: string }>;
    wordings?: readonly InEach<{ template: string }>[];
  };
  const forms = [noun?.[language].singular, adjective?.[language][0], (wording ?? wordings?.[0])?.[language].template];
  return forms.join("\n");
}

function renamedIds(old: Vocabulary, now: Vocabulary): InEach<ReadonlySet<unknown>> {
  const idsIn = (language: LanguageCode): string[] =>
    TABLES.flatMap((table) =>
      [...old[table]].flatMap(([id, word]) =>
        spellingOf(word, language) === spellingOf(now[table].get(id) ?? word, language) ? [] : id,
      ),
    );
  return inEach((language) => new Set(idsIn(language)));
}

const renamedSince = memoize((old: Vocabulary) => memoize((now: Vocabulary) => renamedIds(old, now)));

/** `old` is the vocabulary that the tree was read with. */
export function usesRenamedWord(block: Block, old: Vocabulary, now: Vocabulary, language: LanguageCode): boolean {
  const ids = old === now ? undefined : renamedSince(old)(now)[language];
  if (!ids?.size) return false;
  return nodesOf(block).some((node) => Object.entries(node).some(([field, id]) => field !== "type" && ids.has(id)));
}
