// The messages for a noun phrase or an amount that cannot stand where it does.
import { because } from "./because.ts";

export const OF_THINGS = {
  otherNoun: because({
    en: ["the last thing of that kind was not called so", "Name the one that you mean: “an enemy called the victim”."],
    fr: [
      "le dernier élément de cette sorte n'a pas été désigné ainsi",
      "Nommez celui que vous visez : « un ennemi appelé la victime ».",
    ],
  }),
  notPrinted: because({
    en: [
      "that value is worked out, and no card prints it",
      "Remove “printed”, or use the printed values that it is made from.",
    ],
    fr: [
      "cette valeur est calculée, et aucune carte ne l'imprime",
      "Retirez « imprimé », ou employez les valeurs imprimées dont elle est faite.",
    ],
  }),
  onlyTies: because({
    en: [
      "only the things that tie for first place fit it",
      "Write “Repeat 2 times, …” with one thing, or “each …” for all that tie.",
    ],
    fr: [
      "seuls les éléments à égalité en tête y correspondent",
      "Écrivez « Répétez 2 fois, … » avec un seul élément, ou « chaque … » pour tous ceux à égalité.",
    ],
  }),
  oneOrAll: because({
    en: [
      "it could be one player, or all of them together",
      "Choose a player first, then write “that player”. For all, write “each”.",
    ],
    fr: [
      "il peut s'agir d'un seul joueur, ou de tous ensemble",
      "Choisissez d'abord un joueur, puis écrivez « ce joueur ». Pour tous, écrivez « chaque ».",
    ],
  }),
  restOfWhat: because({
    en: [
      "some of those things were picked inside a mode or a repetition that has ended",
      "Put it in that mode, or pick them all in one instruction.",
    ],
    fr: [
      "certains de ces éléments ont été choisis dans un mode ou une répétition qui a pris fin",
      "Placez-le dans ce mode, ou choisissez-les tous en une instruction.",
    ],
  }),
  otherThanWhich: because({
    en: [
      "it could be other than this card, or other than the thing mentioned before",
      "Write “… other than this …” or “… other than that …”.",
    ],
    fr: [
      "il peut se distinguer de cette carte, ou de l'élément mentionné avant",
      "Écrivez « … autre que ce …-ci » ou « … autre que ce …-là ».",
    ],
  }),
  mayGiveWay: because({
    en: [
      "the instruction that finds it may give way to the one with “instead”",
      "Write “If …:” and “Otherwise:”, and speak of it under each.",
    ],
    fr: [
      "l'instruction qui le trouve peut céder la place à celle qui dit « à la place »",
      "Écrivez « Si … : » et « Sinon : », et parlez-en sous chacun.",
    ],
  }),
  floorOrExact: because({
    en: ["it does not say whether more would do", "Write “at least” or “exactly” before the number."],
    fr: ["il ne dit pas si davantage conviendrait", "Écrivez « au moins » ou « exactement » devant le nombre."],
  }),
  among: because({
    en: [
      "it does not say what the verb takes, or the verb cannot take one of the things just named",
      "Add the noun after the number. For one of those things, write “Put one of those cards into …”.",
    ],
    fr: [
      "il ne dit pas sur quoi porte le verbe, ou ce verbe ne peut pas prendre l'un des éléments cités",
      "Ajoutez le nom après le nombre. Pour l'un de ces éléments, écrivez « Mettez une de ces cartes dans … ».",
    ],
  }),
  opponents: because({
    en: ["this game may have more than two players", "Write “an opponent” or “each opponent”."],
    fr: ["ce jeu peut avoir plus de deux joueurs", "Écrivez « un adversaire » ou « chaque adversaire »."],
  }),
  thatMuch: because({
    en: ["no single amount comes before it", "Write a number, or “X, where X is …”."],
    fr: ["aucune quantité unique ne le précède", "Écrivez un nombre, ou « X, X étant … »."],
  }),
  other: because({
    en: ["nothing says what it is other than", "Remove it, or write “other than …”."],
    fr: ["rien ne dit de quoi il se distingue", "Retirez-le, ou écrivez « autre que … »."],
  }),
  choice: because({
    en: ["nothing is chosen here", "Choose it in a sentence of its own, then write “that …”."],
    fr: ["rien n'est choisi ici", "Choisissez-le dans une phrase à part, puis écrivez « ce … »."],
  }),
  nowhere: because({
    en: [
      "the pack does not say in which zones such a card is in play",
      "Name the zone, or give its kind a “found in”.",
    ],
    fr: [
      "le pack ne dit pas dans quelles zones une telle carte est en jeu",
      "Nommez la zone, ou donnez un « se trouve dans » à sa sorte.",
    ],
  }),
  board: because({
    en: ["the game has no board", "Add a “board” to the pack."],
    fr: ["le jeu n'a pas de plateau", "Ajoutez un « plateau » au pack."],
  }),
  storedSort: because({
    en: ["that property holds another sort of text", "An effect is resolved, an event happens, and a condition holds."],
    fr: [
      "cette propriété contient une autre sorte de texte",
      "Un effet se résout, un événement se produit, et une condition est remplie.",
    ],
  }),
  value: because({
    en: ["several properties can have this value", "Write “whose … is …”."],
    fr: ["plusieurs propriétés peuvent avoir cette valeur", "Écrivez « dont … est … »."],
  }),
};
