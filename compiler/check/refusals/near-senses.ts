// The game's verbs that do what a stretch speaks of, though they share no word with it.
import type { Lexicon } from "../../../grammar/lexicon/lexicon.ts";
import type { InEach, VerbWord } from "../../../grammar/vocabulary.ts";
import type { Topics } from "./topics.ts";

const MOST_PER_SENSE = 2;

/** The cues are matched without accents. */
const CUES: Readonly<Record<string, InEach<RegExp>>> = {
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
  heal: { en: /\b(patch\w*|cures?|restores?|mends?)\b/, fr: /\b(gueri\w*|soins?|requinqu\w+|retap\w+)\b/ },
};

export function verbsBySense({ plain }: Topics, { vocabulary, language }: Lexicon): VerbWord[] {
  return Object.entries(CUES).flatMap(([sense, cue]) => {
    if (!cue[language.code].test(plain)) return [];
    const has = ({ core, senses, wordings }: VerbWord): boolean =>
      !core && (senses?.includes(sense) === true || wordings[0]?.en.template.startsWith(`${sense} `) === true);
    return [...vocabulary.verbs.values()].filter(has).slice(0, MOST_PER_SENSE);
  });
}
