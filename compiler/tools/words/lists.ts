// The lists that `check --words` prints: a game's verbs and nouns, and the sentences of the language.
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { TextSort } from "../../../grammar/tree.ts";
import { type InEach, isSubkind, type LanguageCode } from "../../../grammar/vocabulary.ts";
import type { CheckedPack } from "../../check/index.ts";
import { CardIndex } from "../../check/refusals/model-cards.ts";
import { allWordings } from "../../check/refusals/similar-wordings.ts";
import { patternsFor } from "../../check/refusals/topics.ts";
import { shownWordings } from "../../check/wording/verb-wordings.ts";

export interface WordList {
  readonly title: InEach<string>;
  readonly items: readonly string[];
}

/** The core's verbs that cards have a use for. */
const CORE_VERBS =
  "put putUnder shuffleInto remove create set increase decrease make takeControl reveal look roll move enter leave";

/** The words that cards use most come first. */
export function listsOf(pack: CheckedPack, code: LanguageCode): WordList[] {
  const [cards, lexicon, { vocabulary }] = [new CardIndex(pack), pack.lexicons[code], pack];
  const byUse = <Word extends { readonly id: string }>(field: string, words: Iterable<Word>): Word[] =>
    [...words].sort((a, b) => cards.uses(`${field} ${b.id}`) - cards.uses(`${field} ${a.id}`));
  const nouns = (words: readonly { noun: InEach<{ singular: string }> }[]): string[] =>
    words.map(({ noun }) => noun[code].singular);
  const verbs = byUse("verb", vocabulary.verbs.values()).filter(({ id, core }) =>
    core ? CORE_VERBS.split(" ").includes(id) : !cards.isBroken(id),
  );
  const kinds = byUse("kind", vocabulary.kinds.values());
  const periods = kinds.filter(({ id }) => isSubkind(vocabulary, id, "period"));
  const places = [...vocabulary.names.values()].filter(({ kind }) => isSubkind(vocabulary, kind, "place"));
  const roles = byUse("label", vocabulary.labels.values()).filter(({ kind }) => kind !== undefined);
  const properties = byUse("property", vocabulary.properties.values());
  const terms = allWordings(lexicon).filter(({ concept }) => /^(term|keyword) /.test(concept ?? ""));
  const patterns = (sort: TextSort): string[] => patternsFor(sort, lexicon).flatMap(({ [code]: [, ...all] }) => all);
  const effects = patterns("effect");
  const lists: [en: string, fr: string, items: string[]][] = [
    [
      "Verbs, for instructions and events",
      "Verbes, pour les instructions et les événements",
      verbs.flatMap((verb) => shownWordings([verb], lexicon).slice(0, 1)),
    ],
    ["Things", "Éléments", nouns(kinds.filter((each) => !periods.includes(each)))],
    [
      "Roles",
      "Rôles",
      roles.map(({ id }) => plainText(printPhrase({ type: "label", label: id }, "things", lexicon) ?? [])),
    ],
    ["Places", "Lieux", nouns(places).filter((name) => !/\d/.test(name))],
    ["Zones", "Zones", nouns(byUse("zone", vocabulary.zones.values()))],
    ["Periods", "Périodes", nouns(periods)],
    [
      "Properties",
      "Propriétés",
      nouns(properties.filter(({ type }) => type.sort === "number" || type.sort === "thing")),
    ],
    [
      "Adjectives",
      "Adjectifs",
      properties.flatMap(({ type, adjective }) => (type.sort === "flag" ? adjective[code][0] : [])),
    ],
    ["Terms", "Termes", terms.flatMap((each) => each.shown({ stems: new Set() }))],
    ["Sentences of an effect", "Phrases d'un effet", effects],
    ["Sentences of a rule", "Phrases d'une règle", patterns("rules").filter((each) => !effects.includes(each))],
    ["Sentences of an event", "Phrases d'un événement", patterns("event")],
  ];
  return lists.flatMap(([en, fr, items]) =>
    items.length > 0 ? { title: { en, fr }, items: [...new Set(items)] } : [],
  );
}
