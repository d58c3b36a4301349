// The messages of `play`, in each language.
import type { InEach, LanguageCode } from "../../../grammar/vocabulary.ts";

const MESSAGES = {
  welcome: {
    en: "Type a number to answer, or “help”. The game is saved at every question, in {0}.",
    fr: "Tapez un numéro pour répondre, ou « aide ». La partie est sauvegardée à chaque question, dans {0}.",
  },
  seed: { en: "Seed: {0}", fr: "Graine : {0}" },
  help: {
    en: `2, or a name     answer; for several, put spaces between numbers or commas between names
                 (a number given twice takes two copies)
none             pick nothing, where that is allowed
table            the table as you see it
board            the board, and what stands on it
card [NAME|N]    a card's cost and text; alone, those of all the cards on offer
why [NAME]       why a move or a thing is not on offer
log [N|all]      the last lines of the log
hint             what a bot would answer
undo             take back your last answer
save [FILE]      keep a copy of the game
load FILE        go on with another game
lang {0}       change language
quit             leave, as Ctrl-C does; the game is saved`,
    fr: `2, ou un nom     répondre ; pour plusieurs, des espaces entre les numéros ou des virgules entre les noms
                 (un numéro donné deux fois prend deux exemplaires)
aucun            ne rien choisir, quand c'est permis
table            la table telle que vous la voyez
plateau          le plateau, et ce qui s'y trouve
carte [NOM|N]    le coût et le texte d'une carte ; seul, ceux de toutes les cartes proposées
pourquoi [NOM]   pourquoi un coup ou un élément n'est pas proposé
journal [N|tout] les dernières lignes du journal
conseil          ce que répondrait un robot
annuler          reprendre votre dernière réponse
sauver [FICHIER] garder une copie de la partie
charger FICHIER  reprendre une autre partie
langue {0}     changer de langue
quitter          sortir, comme avec Ctrl-C ; la partie est sauvegardée`,
  },
  handOver: {
    en: "Pass the keyboard to {0}, then press Enter.",
    fr: "Passez le clavier à {0}, puis appuyez sur Entrée.",
  },
  entry: { en: "{0}: {1}", fr: "{0} : {1}" },
  hidden: { en: "{0} hidden", fr: "{0} cartes cachées" },
  oneHidden: { en: "1 hidden", fr: "1 carte cachée" },
  andMore: { en: "and {0} more", fr: "et {0} de plus" },
  elsewhere: { en: "Elsewhere", fr: "Ailleurs" },
  noBoard: { en: "This game has no board.", fr: "Ce jeu n'a pas de plateau." },
  pickSome: { en: "pick {0}", fr: "choisissez-en {0}" },
  pickOrder: { en: "give them all, first to last", fr: "donnez-les tous, du premier au dernier" },
  pickNumber: { en: "a number from {0} to {1}", fr: "un nombre de {0} à {1}" },
  wrongCount: {
    en: "Pick {0}, not {1}. Put spaces between numbers.",
    fr: "Choisissez-en {0}, et non {1}. Séparez les numéros par des espaces.",
  },
  justOne: { en: "Give one answer.", fr: "Donnez une seule réponse." },
  yesOrNo: { en: "Answer yes or no.", fr: "Répondez oui ou non." },
  noMore: { en: "There is no other “{0}” to pick.", fr: "Il n'y a pas d'autre « {0} » à choisir." },
  onlyAnswer: {
    en: "There is no answer {0}: the only one is {1}.",
    fr: "Il n'y a pas de réponse {0} : la seule est {1}.",
  },
  outOfRange: {
    en: "There is no answer {0}: give a number from {1} to {2}.",
    fr: "Il n'y a pas de réponse {0} : donnez un nombre de {1} à {2}.",
  },
  ambiguous: {
    en: "“{0}” could be any of: {1}. Give its number.",
    fr: "« {0} » peut désigner : {1}. Donnez son numéro.",
  },
  unknown: {
    en: "“{0}” is no answer, command or card. Type a number, or “help”.",
    fr: "« {0} » n'est ni une réponse, ni une commande, ni une carte. Tapez un numéro, ou « aide ».",
  },
  noCard: { en: "No card is called “{0}”.", fr: "Aucune carte ne s'appelle « {0} »." },
  whichCard: { en: "Which card? {0}", fr: "Quelle carte ? {0}" },
  refused: { en: "Not on offer: {0}", fr: "Non proposé : {0}" },
  requires: { en: "“{0}” is possible only if: {1}", fr: "« {0} » demande cette condition : {1}" },
  forbidden: { en: "“{0}” is forbidden by {1}", fr: "« {0} » est interdit par {1}" },
  gameRule: { en: "a rule of the game", fr: "une règle du jeu" },
  nothing: { en: "There is nothing that it could pick.", fr: "Il n'y a rien à choisir pour cela." },
  price: {
    en: "Its price cannot be paid whole, or would buy nothing.",
    fr: "Son prix ne peut pas être payé en entier, ou n'achèterait rien.",
  },
  noEffect: { en: "It would do nothing.", fr: "Cela n'aurait aucun effet." },
  allOffered: {
    en: "No rule keeps anything from this question.",
    fr: "Aucune règle n'écarte quoi que ce soit de cette question.",
  },
  through: { en: "For {0}, first answer: {1}", fr: "Pour {0}, répondez d'abord : {1}" },
  isOffered: { en: "{0} is on offer.", fr: "{0} fait partie des réponses." },
  notConcerned: {
    en: "{0} is not a possible answer to “{1}”.",
    fr: "{0} n'est pas une réponse possible à « {1} ».",
  },
  hint: { en: "A bot would answer: {0}", fr: "Un robot répondrait : {0}" },
  none: { en: "none", fr: "aucun" },
  undone: { en: "Taken back.", fr: "C'est annulé." },
  nothingToUndo: { en: "There is no answer to take back.", fr: "Il n'y a pas de réponse à reprendre." },
  seenTooMuch: {
    en: "That cannot be taken back: since then, something random has happened or something hidden has been seen.",
    fr: "Impossible d'annuler : depuis, il y a eu un tirage au sort ou un élément caché a été vu.",
  },
  saved: { en: "The game is saved in {0}.", fr: "La partie est sauvegardée dans {0}." },
  notSaved: {
    en: "The game could not be saved. {0} Try “save” with another file.",
    fr: "La partie n'a pas pu être sauvegardée. {0} Essayez « sauver » avec un autre fichier.",
  },
  setAside: {
    en: "The game that you were playing is kept in {0}.",
    fr: "La partie que vous jouiez est gardée dans {0}.",
  },
  whichFile: { en: "Name a file: load FILE", fr: "Indiquez un fichier : charger FICHIER" },
  whichLanguage: { en: "Give {0}.", fr: "Indiquez {0}." },
  emptyLog: { en: "Nothing has happened yet.", fr: "Il ne s'est encore rien passé." },
  over: { en: "End of the game", fr: "Fin de la partie" },
  winners: { en: "The game is over. Won by: {0}.", fr: "La partie est finie. Victoire : {0}." },
  noWinner: { en: "The game is over, and nobody has won.", fr: "La partie est finie, et personne n'a gagné." },
  overlong: {
    en: "The bots have made {0} decisions in a row, so play stops here.",
    fr: "Les robots ont pris {0} décisions d'affilée : la partie s'arrête ici.",
  },
  resume: { en: "To go on: {0}", fr: "Pour reprendre : {0}" },
} as const satisfies Record<string, InEach<string>>;

export type MessageId = keyof typeof MESSAGES;

export function say(language: LanguageCode, phrase: MessageId, ...slots: readonly (string | number)[]): string {
  return MESSAGES[phrase][language].replace(/\{(\d)\}/g, (_, slot: string) => String(slots[Number(slot)] ?? ""));
}
