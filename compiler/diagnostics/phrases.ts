// Phrases, and sentences in other wordings than the standard one.
import type { InEach } from "../../grammar/vocabulary.ts";
import { error, warning } from "./entry.ts";

export const PHRASE_ENTRIES = {
  "bad-phrase": error({
    en: ["This phrase cannot be used: {reason}.", "{fix}"],
    fr: ["Cette tournure est inutilisable : {reason}.", "{fix}"],
  }),
  "unfit-sense": error({
    en: [
      "No wording of the sense “{sense}” fits the slots of “{word}”.",
      "Give a sense that has the same numbers and things, or leave it out.",
    ],
    fr: [
      "Aucune formulation du sens « {sense} » ne convient aux emplacements de « {word} ».",
      "Donnez un sens qui a les mêmes nombres et les mêmes objets, ou retirez-le.",
    ],
  }),
  "ambiguous-sentence": error({
    en: ["This sentence can be read in two ways.", "Write the one that you mean: “{taken}” or “{other}”"],
    fr: [
      "Cette phrase peut se lire de deux façons.",
      "Écrivez celle que vous voulez dire : « {taken} » ou « {other} »",
    ],
  }),
  "no-target": error({
    en: [
      "“{phrase}” does not say what it is aimed at.",
      "Name its target, or give this kind of card a default one with “target”.",
    ],
    fr: [
      "« {phrase} » ne dit pas ce qui est visé.",
      "Nommez sa cible, ou donnez une cible par défaut à cette sorte de carte avec « cible ».",
    ],
  }),
  "unclear-you": error({
    en: [
      "No player holds this kind of card, so it is not clear who “you” is.",
      "Say who: “a player”, “each player”, or “that player” after one is named. If a player does hold it, add “you” to its kind's “subject”.",
    ],
    fr: [
      "Aucun joueur ne tient cette sorte de carte : on ne sait donc pas qui est « vous ».",
      "Dites qui : « un joueur », « chaque joueur », ou « ce joueur » après en avoir nommé un. Si un joueur la tient bien, ajoutez « vous » au « sujet » de sa sorte.",
    ],
  }),
  "rule-in-reminder": warning({
    en: [
      "This is taken for a reminder, which is printed and never played, but it says “{word}”.",
      "If it is a rule, write it as a sentence, without parentheses.",
    ],
    fr: [
      "Ceci est pris pour un rappel, qui est imprimé et jamais joué, mais on y lit « {word} ».",
      "Si c'est une règle, écrivez-la dans une phrase, sans parenthèses.",
    ],
  }),
};

type Reasons = (hole: string) => { readonly reason: InEach<string>; readonly fix: InEach<string> };

const because =
  (en: readonly [string, string], fr: readonly [string, string]): Reasons =>
  (hole) => {
    const say = (at: 0 | 1): InEach<string> => ({
      en: en[at].replace("#", () => hole),
      fr: fr[at].replace("#", () => hole),
    });
    return { reason: say(0), fix: say(1) };
  };

export const PHRASE_FAULTS = {
  notation: because(
    [
      "its pattern cannot be read from here on",
      "Close each bracket that you open. For the sign itself, put \\ before it.",
    ],
    [
      "son modèle est illisible à partir d'ici",
      "Fermez chaque parenthèse, crochet ou chevron. Pour le signe lui-même, mettez \\ devant.",
    ],
  ),
  hole: because(
    [
      "# is no hole",
      "A hole is a letter such as <N>, a kind, or <effect>, <rule>, <condition>, <event>, <amount>, <zone> or <duration>.",
    ],
    [
      "# n'est pas un emplacement",
      "Un emplacement est une lettre comme <N>, une sorte, ou <effet>, <règle>, <condition>, <événement>, <montant>, <zone> ou <durée>.",
    ],
  ),
  ways: because(
    ["its choices of words make more than 256 wordings", "Split it into several phrases."],
    ["ses choix de mots donnent plus de 256 formulations", "Faites-en plusieurs tournures."],
  ),
  holes: because(
    ["it has more than 6 holes", "Split it into several phrases."],
    ["elle a plus de 6 emplacements", "Faites-en plusieurs tournures."],
  ),
  wordless: because(
    ["its pattern could be matched with no word or sign of its own", "Add one that cannot be left out."],
    ["son modèle pourrait se lire sans aucun mot ni signe à lui", "Ajoutez-en un qui ne soit pas facultatif."],
  ),
  twice: because(
    ["its pattern has # twice", "Number the second, as in <unit 2>, or use another letter."],
    ["son modèle contient deux fois #", "Numérotez le second, comme dans <unité 2>, ou prenez une autre lettre."],
  ),
  unfilled: because(
    ["its meaning has #, which its pattern lacks", "Spell each hole the same on both sides."],
    ["son sens contient #, qui manque à son modèle", "Écrivez chaque emplacement de la même façon des deux côtés."],
  ),
  dropped: because(
    ["its meaning leaves out #, so those words of a card would do nothing", "Put # in the meaning."],
    ["son sens omet #, et ces mots d'une carte ne feraient donc rien", "Mettez # dans le sens."],
  ),
  repeated: because(
    [
      "its meaning has # twice, so a choice in it would be made twice",
      "The second time, write “it” or “that” and a noun, or use “twice”.",
    ],
    [
      "son sens contient deux fois #, et un choix y serait donc fait deux fois",
      "La seconde fois, écrivez un pronom ou « ce » et un nom, ou bien « 2 fois ».",
    ],
  ),
  loop: because(
    [
      "its meaning needs the phrase itself, directly or through another",
      "Write the meaning in words that are read without it.",
    ],
    [
      "son sens a besoin de la tournure elle-même, directement ou par une autre",
      "Écrivez le sens avec des mots qui se lisent sans elle.",
    ],
  ),
  unread: because(
    [
      "its meaning cannot be read",
      "Write the meaning as a sentence, or a part of one, that a card could have. It may go through 7 other phrases at most.",
    ],
    [
      "son sens est illisible",
      "Écrivez le sens comme une phrase, ou un morceau de phrase, qu'une carte pourrait porter. Il peut passer par 7 autres tournures au plus.",
    ],
  ),
  mismatch: because(
    [
      "its meaning can be read, but a kind or a property in it does not suit its verb",
      "Check the kind of each hole. To see what does not fit, write the meaning on a card, with its holes filled.",
    ],
    [
      "son sens se lit, mais une sorte ou une propriété n'y convient pas à son verbe",
      "Vérifiez la sorte de chaque emplacement. Pour voir ce qui ne va pas, écrivez le sens sur une carte, emplacements remplis.",
    ],
  ),
} satisfies Record<string, Reasons>;

export type PhraseFault = keyof typeof PHRASE_FAULTS;
