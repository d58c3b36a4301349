// The game's verbs, terms and phrases that share words with a stretch that was not understood.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import { memoize } from "../../../grammar/memo.ts";
import { plainText, printPhrase } from "../../../grammar/printer/text.ts";
import type { InEach, Slot, VerbWord, Wording } from "../../../grammar/vocabulary.ts";
import { shownWordings } from "../wording/verb-wordings.ts";
import { stemOf, type Topics } from "./topics.ts";

const MOST_WORDINGS = 2;
const MOST_PER_SENSE = 2;

/** Words that point to a sense, without accents. */
const SENSE_CUES: Readonly<Record<string, InEach<RegExp>>> = {
  block: {
    en: /\b(prevent\w*|absorb\w*|shields?|negates?|(less|fewer) (damage|dmg)|(damage|dmg)\b.*\breduced)\b/,
    fr: /\b(preven\w+|absorb\w+|parer|parez|degats? (de|en) moins|redui\w+ .*degats?|degats?\b.*\breduits?)\b/,
  },
  swap: { en: /\b(swaps?|switch\w*|trades?|exchanges?)\b/, fr: /\b(echang|permut|interverti)\w+/ },
  push: {
    en: /\b(away|knock\w*|retreats?|backs? off|shoves?)\b/,
    fr: /\b(recul\w+|eloign\w+|pouss\w+|valdingu\w+|ejec\w+)\b/,
  },
  take: { en: /\b(gives?|hands? over|pass(es)?|grabs?)\b/, fr: /\b(remet\w*|donn\w+|ced\w+|refil\w+|piqu\w+)\b/ },
  heal: {
    en: /\b(patch\w*|cures?|restores?|mends?|removes? .*damage)\b/,
    fr: /\b(gueri\w*|soins?|requinqu\w+|retap\w+|(retir|enlev)\w+ .*degats?)\b/,
  },
};

export interface SimilarWording {
  /** Such as "verb draw", as `model-cards.ts` names it. */
  readonly concept: string | undefined;
  readonly verb?: VerbWord;
  shown(topics: Pick<Topics, "stems">): readonly string[];
}

export interface Entry extends SimilarWording {
  /** The stems of its words, other than its verb. */
  readonly stems: ReadonlySet<string>;
  /** How many stems the refused words must share with it. */
  readonly least: number;
}

function stemsIn(templates: readonly string[], lexicon: Lexicon): Set<string> {
  const words = templates.flatMap(
    (each) => each.replace(/<[^>]*>|(?<=\p{L})\(\p{L}{1,3}\)/gu, " ").match(/\p{L}+/gu) ?? [],
  );
  return new Set(words.flatMap((word) => stemOf(word, lexicon) ?? []));
}

/** Writes out a pattern, taking at each choice the words that the designer used. */
function spellOut(pattern: string, { stems }: Pick<Topics, "stems">, lexicon: Lexicon): string {
  const shared = (words: string): number => [...stemsIn([words], lexicon)].filter((each) => stems.has(each)).length;
  const best = (choices: string): string => choices.split("|").reduce((a, b) => (shared(b) > shared(a) ? b : a));
  let text = pattern.replace(/(?<=\p{L})\((s|x|es?)\)/gu, "⟨$1⟩").replaceAll("^", "");
  for (let last = ""; last !== text; ) {
    last = text;
    text = text
      .replace(/(?<!\\)\(([^()[\]]*)\)/g, (_, choices: string) => best(choices))
      .replace(/\[([^()[\]]*)\]/g, (_, choices: string) => (shared(choices) > 0 ? best(choices) : ""));
  }
  return best(text)
    .replace(/⟨(\w+)⟩/g, "($1)")
    .replace(/\\/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

function entriesOf(lexicon: Lexicon): Entry[] {
  const { vocabulary, language } = lexicon;
  const { code } = language;
  const named = ({ template }: Wording, slots: readonly Slot[]): string =>
    template.replace(/<(\d+)>/g, (_, index: string) => {
      const { sort, kind = "thing" } = slots[Number(index)] ?? {};
      return `<${sort === "number" ? language.messages.slotNames.number : vocabulary.kinds.get(kind)?.noun[code].singular}>`;
    });
  const verbs = [...vocabulary.verbs.values()].map((verb): Entry => {
    const rests = verb.wordings.map((each) => language.splitVerb(each[code].template.replace(/^<\d+> /, ""))[1]);
    const shown = (): string[] => shownWordings([verb], lexicon).slice(0, 2);
    return {
      concept: `verb ${verb.id}`,
      verb,
      stems: stemsIn(verb.core ? rests.slice(0, 1) : rests, lexicon),
      least: 1,
      shown,
    };
  });
  const others = (["term", "keyword"] as const).flatMap((sort) =>
    [...vocabulary[`${sort}s`].values()].map(({ id, slots, wording: { [code]: wording } }): Entry => {
      const stems = stemsIn([wording.template, ...(wording.also ?? [])], lexicon);
      const least = Math.min(2, Math.ceil(stemsIn([wording.template], lexicon).size / 2));
      return {
        concept: `${sort} ${id}`,
        stems,
        least,
        shown: (topics) => [spellOut(named(wording, slots), topics, lexicon)],
      };
    }),
  );
  const phrases = (vocabulary.phrases ?? [])
    .filter((phrase) => phrase.language === code)
    .map(({ pattern }): Entry => {
      const shown: Entry["shown"] = (topics) => [spellOut(pattern, topics, lexicon)];
      return { concept: undefined, stems: stemsIn([pattern], lexicon), least: 2, shown };
    });
  const properties = [...vocabulary.properties.values()]
    .filter(({ id, type }) => (type.sort === "number" || type.sort === "thing") && !(id in language.coreNouns))
    .map(({ id, noun, owners: [owner = "thing"] }): Entry => {
      const [own, kind] = [noun[code].singular, `<${vocabulary.kinds.get(owner)?.noun[code].singular}>`];
      const ofGame = (): string =>
        plainText(printPhrase({ type: "possession", property: id }, "things", lexicon) ?? []) || own;
      const shown = (): string[] => [
        owner === "game" ? ofGame() : { en: `${kind}'s ${own}`, fr: `${own} de ${kind}` }[code],
      ];
      const stems = stemsIn([own], lexicon);
      return { concept: `property ${id}`, stems, least: Math.min(stems.size, owner === "game" ? 1 : 2), shown };
    });
  return [...verbs, ...others, ...properties, ...phrases];
}

export const allWordings: (lexicon: Lexicon) => readonly Entry[] = memoize(entriesOf);

/** The game's verbs that do what a stretch speaks of, though they share no word with it. */
export function wordingsBySense({ plain }: Topics, lexicon: Lexicon): Entry[] {
  return Object.entries(SENSE_CUES).flatMap(([sense, cue]) => {
    const has = ({ verb }: Entry): boolean =>
      Boolean(
        verb && !verb.core && (verb.senses?.includes(sense) || verb.wordings[0]?.en.template.startsWith(`${sense} `)),
      );
    return cue[lexicon.language.code].test(plain) ? allWordings(lexicon).filter(has).slice(0, MOST_PER_SENSE) : [];
  });
}

/** `isUsed` tells the words that cards use from those that only the game's own rules are made of. */
export function similarWordings(
  topics: Topics,
  lexicon: Lexicon,
  isUsed: (concept: string) => boolean,
): SimilarWording[] {
  const all = allWordings(lexicon);
  const weights = new Map([...topics.stems].map((stem) => [stem, 1]));
  const verbs = new Set(topics.verbs);
  const score = ({ concept, verb, stems, least }: Entry): number => {
    const shared = [...stems].filter((stem) => topics.stems.has(stem));
    const rivals = verb && [...verbs].find((each) => each.includes(verb));
    const isInner = concept !== undefined && !isUsed(concept);
    // "Gain" alone does not say which of the game's gains is meant.
    const isCalled =
      rivals !== undefined &&
      (shared.length > 0 ||
        (rivals.length <= 2 && stems.size === 0) ||
        (rivals.length === 1 && !verb?.core && !isInner));
    // One shared word points only to a verb that cards use.
    const isPointed = shared.some((stem) => topics.distinctive.has(stem)) && !(verb && isInner && shared.length < 2);
    if (!isCalled && (shared.length < Math.max(1, least) || !isPointed)) return 0;
    const sum = shared.reduce((total, stem) => total + (weights.get(stem) ?? 0), isCalled ? 1.2 : 0);
    return sum * (isInner ? 0.8 : 1) * (concept ? 1 : 0.6);
  };
  const found: Entry[] = [];
  const near = all.filter((entry) => score(entry) > 0);
  while (found.length < MOST_WORDINGS) {
    const [best] = near
      .flatMap((entry) => (found.includes(entry) ? [] : { entry, score: score(entry) }))
      .filter((each) => each.score >= 0.5)
      .sort((a, b) => b.score - a.score);
    if (!best) break;
    const { entry } = best;
    found.push(entry);
    // The next should show other words.
    for (const stem of entry.stems) weights.set(stem, (weights.get(stem) ?? 0) / 2);
    for (const each of verbs) if (entry.verb && each.includes(entry.verb) && each.length > 2) verbs.delete(each);
  }
  return found;
}
