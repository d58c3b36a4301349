// Why a scenario fails, in each language.
import { inLanguage } from "../pack.ts";
import type { Message } from "../text/languages.ts";
import type { Quoted } from "./scenario.ts";

const MESSAGES = {
  untrue: { en: "This does not hold.", fr: "Ceci n'est pas vrai." },
  found: { en: "This does not hold. Found: {0}.", fr: "Ceci n'est pas vrai. Trouvé : {0}." },
  nothing: { en: "nothing", fr: "rien" },
  nobody: { en: "nobody", fr: "personne" },
  own: { en: "owned by {0}", fr: "appartient à {0}" },
  control: { en: "controlled by {0}", fr: "contrôle : {0}" },
  yes: { en: "yes", fr: "oui" },
  no: { en: "no", fr: "non" },
  gameRule: { en: "a rule of the game", fr: "une règle du jeu" },
  value: { en: "{0}, {1}: {2}", fr: "{0}, {1} : {2}" },
  changedValue: { en: "{0}, {1}: {2} (base {3}, {4})", fr: "{0}, {1} : {2} (base {3}, {4})" },
  face: { en: "{0} on this face", fr: "{0} sur cette face" },
  set: { en: "set to {0} by {1}", fr: "valeur fixée à {0} par {1}" },
  add: { en: "{0} from {1}", fr: "{0} par {1}" },
  multiply: { en: "×{0} from {1}", fr: "×{0} par {1}" },
  illegal: {
    en: "This is not a legal move now. {0} may: {1}.",
    fr: "Ce coup n'est pas permis maintenant. {0} peut : {1}.",
  },
  noMove: { en: "Nobody has a move to make.", fr: "Personne n'a de coup à jouer." },
  legal: {
    en: "This move should have been refused, but it is legal.",
    fr: "Ce coup aurait dû être refusé, mais il est permis.",
  },
  missing: {
    en: "{0} is asked “{1}”, and `choose` has no answer left. The options are: {2}.",
    fr: "{0} doit répondre à « {1} », et `choisir` n'a plus de réponse. Les options sont : {2}.",
  },
  notAllowed: {
    en: "“{3}” is not an answer to “{1}”, which {0} is asked. Give {4} of: {2}.",
    fr: "« {3} » ne répond pas à « {1} », demandé à {0}. Donnez-en {4} parmi : {2}.",
  },
  forbidden: { en: "“{0}” is forbidden by {1}.", fr: "« {0} » est interdit par {1}." },
  choosing: { en: "Choose {0}", fr: "Choisir {0}" },
  requires: {
    en: "“{0}” does not meet the `requires` of its verb.",
    fr: "« {0} » ne remplit pas la condition `exige` de son verbe.",
  },
  unfit: {
    en: "{0} does not fit what the text asks for, or nothing could be done with it.",
    fr: "{0} ne correspond pas à ce que le texte demande, ou rien ne pourrait en être fait.",
  },
  noCandidate: {
    en: "“{0}” is nothing that this question could offer. Check its spelling, and that it is on the table.",
    fr: "« {0} » n'est rien que cette question puisse proposer. Vérifiez son orthographe, et sa présence sur la table.",
  },
  idleOffer: { en: "The offer “{0}” cannot be taken now.", fr: "L'offre « {0} » ne peut pas être prise maintenant." },
  idleMode: { en: "The mode “{0}” could do nothing now.", fr: "L'option « {0} » ne pourrait rien faire maintenant." },
  noSuchMode: {
    en: "“{0}” is neither the number of a mode nor words of one.",
    fr: "« {0} » n'est ni le numéro d'une option, ni des mots de l'une d'elles.",
  },
  severalModes: {
    en: "“{0}” is in several modes: {1}. Give more words, or the number.",
    fr: "« {0} » figure dans plusieurs options : {1}. Donnez plus de mots, ou le numéro.",
  },
  otherPlayer: {
    en: "It is {0} who is asked “{1}”, and not {3}.",
    fr: "C'est à {0} que l'on demande « {1} », et non à {3}.",
  },
  notOffered: {
    en: "“{3}” is not offered when {0} is asked “{1}”. The options are: {2}.",
    fr: "« {3} » n'est pas proposé quand {0} doit répondre à « {1} ». Les options sont : {2}.",
  },
  offered: {
    en: "“{3}” is offered when {0} is asked “{1}”. The options are: {2}.",
    fr: "« {3} » est proposé quand {0} doit répondre à « {1} ». Les options sont : {2}.",
  },
  moreOffered: {
    en: "More than that is offered when {0} is asked “{1}”. The options are: {2}.",
    fr: "Il y a d'autres propositions quand {0} doit répondre à « {1} ». Les options sont : {2}.",
  },
  uncheckable: {
    en: "“{0}” cannot stand under `not offered`.",
    fr: "« {0} » ne peut pas figurer sous `non proposé`.",
  },
  unused: {
    en: "No question was left for the answer “{0}”.",
    fr: "Il ne restait aucune question pour la réponse « {0} ».",
  },
  misspelt: {
    en: "“{0}” names nothing in this game, so it cannot be what is refused. Check its spelling.",
    fr: "« {0} » ne désigne rien dans ce jeu, et ne peut donc pas être ce qui est refusé. Vérifiez son orthographe.",
  },
  unrolled: { en: "No die was left for the roll {0}.", fr: "Il ne restait aucun dé pour le résultat {0}." },
  missingRoll: { en: "More dice are rolled than `roll` gives.", fr: "Il y a plus de dés lancés que `dés` n'en donne." },
  badRoll: { en: "A die with {1} sides cannot show {0}.", fr: "Un dé à {1} faces ne peut pas indiquer {0}." },
  absent: {
    en: "{0} is not on the table. Name it in `given`.",
    fr: "{0} n'est pas sur la table. Nommez-le dans `soit`.",
  },
  placedTwice: {
    en: "{0} already has a place. Write “{0} 2” for a second copy.",
    fr: "{0} a déjà une place. Écrivez « {0} 2 » pour un second exemplaire.",
  },
  noPile: { en: "That zone does not exist.", fr: "Cette zone n'existe pas." },
  outOfBounds: {
    en: "The property cannot be {0}: its bounds make it {1}.",
    fr: "La propriété ne peut pas valoir {0} : ses bornes la ramènent à {1}.",
  },
  invariant: { en: "This breaks the invariant “{0}”", fr: "Ceci enfreint l'invariant « {0} »" },
  invalid: {
    en: "The card should get the diagnostic {0}, but it gets {1}.",
    fr: "La carte devrait recevoir le diagnostic {0}, mais elle reçoit {1}.",
  },
  stalled: {
    en: "The flow goes round with nothing to decide.",
    fr: "Le déroulement tourne en rond sans rien à décider.",
  },
  tooOpen: {
    en: "This move can be played in too many ways to try. Name its things.",
    fr: "Ce coup se joue de trop de façons pour les essayer toutes. Nommez ses éléments.",
  },
  log: { en: "Log:", fr: "Journal :" },
  other: { en: "{0}", fr: "{0}" },
} satisfies Record<string, Message>;

type Reason = keyof typeof MESSAGES;

export function say(reason: Reason, language: string, fields: readonly (string | number)[] = []): string {
  return inLanguage(MESSAGES[reason], language).replace(/\{(\d)\}/g, (_, index: string) =>
    String(fields[Number(index)]),
  );
}

const MOST_DETAILS = 8;

/** Thrown to leave the game where it stands. It is no Error, since a search throws thousands and needs no stack. */
export class Failure {
  readonly fields: readonly (string | number)[];
  /** The log as it was when this was thrown, if the game has been rolled back since. */
  log: readonly string[] | undefined;
  /** What failed, if that is not the sentence of the step that was being played. */
  quoted: Quoted | undefined;
  /** The lines that explain it. */
  details: readonly string[] = [];

  constructor(
    readonly reason: Reason,
    ...fields: (string | number)[]
  ) {
    this.fields = fields;
  }

  at(quoted: Quoted | undefined): this {
    this.quoted = quoted;
    return this;
  }

  because(details: readonly string[]): this {
    const distinct = [...new Set(details)];
    this.details = distinct.length > MOST_DETAILS ? [...distinct.slice(0, MOST_DETAILS), "…"] : distinct;
    return this;
  }
}
