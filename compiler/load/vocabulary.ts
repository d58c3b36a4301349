// Builds, from definitions, the vocabulary that the grammar reads and prints with.

import { CORE_VERBS, type CoreKind, type CoreVerbId } from "../../grammar/core.ts";
import { LANGUAGES } from "../../grammar/languages.ts";
import {
  type InEach,
  inEach,
  type LabelWord,
  type NameWord,
  type Noun,
  type PropertyWord,
  type VerbWord,
  type Vocabulary,
} from "../../grammar/vocabulary.ts";
import { type Scalar, scalar, splitScalar } from "./data.ts";
import { type CardDefinition, lineageOf, type Named, type PropertyDefinition } from "./definitions.ts";
import { type Glossary, withDetails } from "./glossary.ts";
import { type Loading, partsOf, resolve } from "./loading.ts";
import { priceOf } from "./prices.ts";
import { withPresentNames } from "./renamed-cards.ts";
import { addSynonyms } from "./synonyms.ts";
import { Translator } from "./translations.ts";
import { OF } from "./value-words.ts";
import { badWording } from "./wordings.ts";

const OF_SLOT = new RegExp(String.raw`\s+${OF}<.*$`);

function byId<T extends { id: string }>(words: readonly T[]): Map<string, T> {
  return new Map(words.map((word) => [word.id, word]));
}

function coreVerb([id, verb]: [string, Pick<VerbWord, "slots">]): VerbWord {
  const wordings = LANGUAGES.en.coreVerbs[id as CoreVerbId].map((_, index) =>
    inEach((code) => {
      const { coreVerbs, coreSynonyms } = LANGUAGES[code];
      const also = (coreSynonyms[id as CoreVerbId] ?? []).filter((each) => (Number.parseInt(each, 10) || 0) === index);
      return { template: coreVerbs[id as CoreVerbId][index] ?? "", also: also.map((each) => each.replace(/^\d:/, "")) };
    }),
  );
  return { id, ...verb, wordings, core: true };
}

/** The two properties that `slash: attack/health` names. */
function slashOf(loading: Loading, isSeen: (named: Pick<Named, "written">) => boolean): Vocabulary["slash"] {
  const written = partsOf(loading, "slash").findLast(
    (each): each is Scalar => each.type === "scalar" && isSeen({ written: each }),
  );
  const [first, second, more] = (written ? splitScalar(written, /\//) : []).map(
    (each) => resolve(loading, "properties", each) ?? "",
  );
  const isNumber = (id: string | undefined): id is string =>
    loading.definitions.properties.get(id ?? "")?.type.sort === "number";
  if (isNumber(first) && isNumber(second) && more === undefined) return [first, second];
  const reason = {
    en: "it must name two properties that are numbers",
    fr: "elle doit nommer deux propriétés qui sont des nombres",
  };
  return written && first !== "" && second !== "" ? badWording(loading, written, reason, "power/toughness") : undefined;
}

export function nameWord({ id, kind, written }: CardDefinition, glossary: Glossary): NameWord {
  return { id, kind, isCard: true, noun: glossary.properNoun(written) };
}

export function plainName(name: string, kind: string): NameWord {
  return { id: name, kind, noun: inEach(() => ({ singular: name, plural: name })) };
}

/** The words of some packs, or else of all. An `early` vocabulary is built before the verbs are loaded, and has no synonyms. */
export function vocabularyOf(loading: Loading, packs?: ReadonlySet<string>, early = false): Vocabulary {
  const { definitions } = loading;
  const glossary = packs ? definitions.glossary.of(packs) : definitions.glossary;
  const translator = new Translator(loading, glossary);
  const isSeen = ({ written }: Pick<Named, "written">): boolean => !packs || !written || packs.has(written.origin.pack);
  const seen = <T extends Named>(table: ReadonlyMap<string, T>): T[] => [...table.values()].filter(isSeen);
  const nounOf = (named: Named): InEach<Noun> =>
    named.written
      ? glossary.commonNoun(named)
      : glossary.noun(named.id, (code) => LANGUAGES[code].noun(LANGUAGES[code].coreNouns[named.id as CoreKind]));

  const propertyWord = (property: PropertyDefinition): PropertyWord => {
    const { id, type, derived } = property;
    const entries = typeof derived === "object" ? translator.entriesFor(derived.wording, derived.slots) : undefined;
    const own = nounOf(property);
    const noun = inEach((code) => {
      const whole = scalar(entries?.[code]?.value, "word")?.text;
      if (whole === undefined) return own[code];
      const head = LANGUAGES[code].noun(whole.replace(OF_SLOT, "").trim());
      return withDetails(head, entries?.[code]?.value);
    });
    const known =
      "values" in type
        ? { ...type, values: type.values.filter((value) => isSeen(definitions.values.get(value) ?? {})) }
        : type;
    return {
      id,
      type: known,
      owners: property.owners.filter(isSeen).map((owner) => owner.id),
      derived: derived !== undefined,
      noun,
      adjective: glossary.adjective(property),
    };
  };

  const { board } = definitions;
  const sites =
    board && isSeen(board)
      ? board.sites
          .filter(({ card }) => !card)
          .map(({ name }) => ({
            ...plainName(name, board.places),
            noun: glossary.noun(name, () => ({ singular: name, plural: name })),
          }))
      : [];
  const verbs = seen(definitions.verbs);
  const terms = seen(definitions.terms);
  const words = {
    kinds: byId(
      seen(definitions.kinds).map((kind) => ({
        id: kind.id,
        lineage: lineageOf(definitions, kind.id, isSeen),
        noun: nounOf(kind),
      })),
    ),
    properties: byId(seen(definitions.properties).map(propertyWord)),
    values: byId(seen(definitions.values).map((value) => ({ id: value.id, adjective: glossary.adjective(value) }))),
    zones: byId(seen(definitions.zones).map((zone) => ({ id: zone.id, per: zone.per, noun: nounOf(zone) }))),
    names: byId([...seen(definitions.cards).map((card) => nameWord(card, glossary)), ...sites]),
    verbs: byId([
      ...Object.entries(CORE_VERBS).map(coreVerb),
      ...verbs.map(
        ({ id, slots, wordings, givesKind, senses }): VerbWord => ({
          id,
          senses: senses?.map(({ sense }) => sense),
          slots,
          wordings: wordings.map((each) => translator.wording(each, slots, true)),
          ...(givesKind && { gives: givesKind }),
        }),
      ),
    ]),
    terms: byId(
      terms.map(({ id, slots, wording, meaning, senses }) => ({
        id,
        senses: senses?.map(({ sense }) => sense),
        slots,
        sort: meaning.sort === "amount" ? ("formula" as const) : ("qualifier" as const),
        wording: translator.wording(wording, slots),
      })),
    ),
    keywords: byId(
      seen(definitions.keywords).map(({ id, slots, wording }) => ({
        id,
        slots,
        wording: translator.wording(wording, slots),
      })),
    ),
  };

  const derived = seen(definitions.properties).flatMap((property) =>
    typeof property.derived === "object" ? [property.derived] : [],
  );
  const labels = new Map<string, LabelWord>();
  // A noun of the glossary that translates nothing else is a label that some text gives with "called".
  const tables = ["kinds", "properties", "values", "zones", "verbs", "terms", "keywords"] as const;
  for (const { name } of glossary.entries) {
    if (/^\p{Ll}[^<.]*$/u.test(name) && !tables.some((table) => definitions[table].has(name)))
      labels.set(name, { id: name, noun: glossary.commonNoun({ id: name }) });
  }
  for (const word of [...derived, ...terms, ...verbs]) {
    for (const { sort, name, kind, written } of word.slots) {
      if (sort !== "things" || name === undefined) continue;
      const shown = labels.get(name)?.kind;
      const isShown = "period" in word && word.period !== undefined;
      labels.set(name, {
        id: name,
        kind: isShown ? (shown === undefined || shown === kind ? kind : "thing") : shown,
        noun: glossary.commonNoun({ id: name, written }),
      });
    }
  }
  const phrases = definitions.phrases.filter(isSeen).map((phrase) => {
    const { language, pattern, holes } = phrase;
    return { language, pattern, meaning: withPresentNames(phrase, definitions, glossary), holes };
  });
  const vocabulary = {
    ...words,
    labels,
    phrases,
    slash: slashOf(loading, isSeen),
    price: priceOf(verbs, { ...words, labels }),
  };
  if (!early) addSynonyms(loading, vocabulary, packs);
  return vocabulary;
}
