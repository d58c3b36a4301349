// The game's words: those that can come next, and the list of them all.
import { setImmediate } from "node:timers/promises";
import type { LanguageCode } from "../../../grammar/vocabulary.ts";
import { CommandError } from "../../host/failures.ts";
import { type NextWord, type Surroundings, searchWords } from "../../service/completion/index.ts";
import { WORD_SORTS, wordsOf } from "../../tools/words/index.ts";
import { sortOf } from "../fields.ts";
import type { Api, Entry, Spot, Word } from "../protocol.ts";
import { REFUSALS } from "../refusals.ts";
import type { Handlers } from "../studio.ts";
import { wordsWith } from "../table/staging.ts";
import type { Workshop } from "../workshop.ts";

/** A search gives way to other requests this often. */
const SLICE_MS = 10;
const MOST_REMEMBERED = 200;

/** Both are remembered for as long as the game's words stay the same. */
const completions = new WeakMap<object, Map<string, ReturnType<Api["complete"]>>>();
const vocabularies = new WeakMap<object, Map<LanguageCode, Entry[]>>();

function surroundingsOf(workshop: Workshop, spot: Spot, language: LanguageCode): Surroundings {
  const { pack } = workshop;
  const { definitions } = pack;
  if ("players" in spot)
    return { definitions, words: wordsWith(pack, spot.players), setting: { you: true }, sort: "facts", language };
  const sort = sortOf(definitions, spot.field);
  if (!sort) throw new CommandError(REFUSALS.readOnly);
  return {
    definitions,
    words: pack,
    setting: { self: { kind: workshop.values(spot.key).kind ?? "", exact: true }, you: true },
    sort,
    language,
  };
}

function wordOf({ label, sort, from, text, rare, uses }: NextWord): Word {
  return {
    label,
    sort,
    from,
    text,
    group: uses > 0 || label === "." ? "usual" : rare ? "rare" : sort === "name" ? "name" : "other",
  };
}

export const WORD_HANDLERS: Handlers<"complete" | "vocabulary"> = {
  async complete({ spot, text, usual }, { studio, language, signal }) {
    const surroundings = surroundingsOf(studio.workshop, spot, language);
    const known = completions.get(surroundings.words.lexicons) ?? new Map();
    const name = JSON.stringify([surroundings.setting, surroundings.sort, language, usual, text]);
    completions.set(surroundings.words.lexicons, known);
    if (known.has(name)) return known.get(name);
    const search = searchWords(surroundings, text, (_, uses) => !usual || uses > 0);
    for (let since = performance.now(); ; ) {
      const step = search.next();
      if (step.done) {
        if (known.size === MOST_REMEMBERED) known.clear();
        return known.set(name, { from: step.value.from, words: step.value.words.map(wordOf) }).get(name);
      }
      if (performance.now() - since < SLICE_MS) continue;
      await setImmediate(undefined, { signal });
      since = performance.now();
    }
  },

  async vocabulary(_, { studio: { workshop }, language }) {
    const { pack } = workshop;
    const known = vocabularies.get(pack.definitions.kinds) ?? new Map<LanguageCode, Entry[]>();
    const entries =
      known.get(language) ??
      wordsOf(pack, language, { examples: 2 }).map(({ sort, wording, also, meaning, examples }) => ({
        sort: WORD_SORTS[sort][language],
        wording: [wording, ...also].join("\n"),
        meaning,
        examples,
      }));
    vocabularies.set(pack.definitions.kinds, known.set(language, entries));
    return entries;
  },
};
