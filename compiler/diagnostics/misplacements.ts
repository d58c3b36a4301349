// Why a well-formed phrase cannot stand where it does, and what to write instead.
import { type InEach, inEach } from "../../grammar/vocabulary.ts";

type Pair = readonly [reason: string, mend: string];

function because(pairs: InEach<Pair>): { reason: InEach<string>; mend: InEach<string> } {
  return { reason: inEach((code) => pairs[code][0]), mend: inEach((code) => pairs[code][1]) };
}

export const MISPLACEMENTS = {
  otherwise: because({
    en: ["no “If …” comes just before it", "Put it right after an “If …”, or write “If you do not, …”."],
    fr: [
      "aucun « Si … » ne le précède",
      "Placez-le juste après un « Si … », ou écrivez « Si vous ne le faites pas, … ».",
    ],
  }),
  did: because({
    en: ["no instruction comes just before it", "Put it right after the instruction that it asks about."],
    fr: ["aucune instruction ne le précède", "Placez-le juste après l'instruction dont il parle."],
  }),
  didEach: because({
    en: ["some may have done it and others not", "Write “For each player:”, and put both sentences under it."],
    fr: [
      "certains ont pu le faire et d'autres non",
      "Écrivez « Pour chaque joueur : », et placez les deux phrases dessous.",
    ],
  }),
  otherNoun: because({
    en: ["the last thing of that kind was not called so", "Name the one that you mean: “an enemy called the victim”."],
    fr: [
      "le dernier élément de cette sorte n'a pas été désigné ainsi",
      "Nommez celui que vous visez : « un ennemi appelé la victime ».",
    ],
  }),
  unable: because({
    en: ["what comes before may also be declined", "Write “If you do not, …”."],
    fr: ["ce qui précède peut aussi être refusé", "Écrivez « Si vous ne le faites pas, … »."],
  }),
  prevent: because({
    en: [
      "there is no event to prevent",
      "Under “rules”, begin with “If … would …,”. In an effect, write “Prevent the next 2 … that would be … this turn”.",
    ],
    fr: [
      "il n'y a pas d'événement à prévenir",
      "Sous « règles », commencez par « Si … devait …, ». Dans un effet, écrivez « Prévenez les 2 prochains … qui devraient être … ce tour-ci ».",
    ],
  }),
  instead: because({
    en: ["no single instruction comes just before it for it to stand in for", "Write “If …, …. Otherwise, ….”"],
    fr: ["aucune instruction simple ne le précède, qu'il puisse remplacer", "Écrivez « Si …, …. Sinon, …. »"],
  }),
  insteadOfWhich: because({
    en: [
      "it could stand in for more than one instruction",
      "Put it right after a sentence that holds only that instruction, or write “If …, …. Otherwise, ….”",
    ],
    fr: [
      "il pourrait remplacer plusieurs instructions",
      "Placez-le juste après une phrase qui ne contient que cette instruction, ou écrivez « Si …, …. Sinon, …. »",
    ],
  }),
  neverGathered: because({
    en: ["the instruction that would have found them does not run", "Say “each …” again."],
    fr: ["l'instruction qui les aurait trouvés n'est pas exécutée", "Répétez « chaque … »."],
  }),
  didWhat: because({
    en: [
      "what comes before it is not one instruction that is done once, and now",
      "Put both under one line that ends in a colon, such as “For each player:” or “If …:”, or write “… may … to …”.",
    ],
    fr: [
      "ce qui précède n'est pas une seule instruction, exécutée une fois et tout de suite",
      "Placez les deux sous une même ligne qui finit par un deux-points, comme « Pour chaque joueur : » ou « Si … : », ou écrivez « … pouvez … pour … ».",
    ],
  }),
  testedFirst: because({
    en: [
      "the condition is tested before the instruction picks anything",
      "Choose the thing in a sentence of its own, or put “If …,” first.",
    ],
    fr: [
      "la condition est testée avant que l'instruction ne choisisse quoi que ce soit",
      "Choisissez l'élément dans une phrase à part, ou commencez par « Si …, ».",
    ],
  }),
  whoLater: because({
    en: [
      "it does not say who acts at that time",
      "Choose them first, then begin a sentence with the time: “At the end of the turn, that player …”.",
    ],
    fr: [
      "il ne dit pas qui agit à ce moment-là",
      "Choisissez-le d'abord, puis commencez une phrase par le moment : « À la fin du tour, ce joueur … ».",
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
  together: because({
    en: ["an event is about one thing at a time", "Write “or”, or “… then … in a row”."],
    fr: ["un événement concerne un seul élément à la fois", "Écrivez « ou », ou « … puis … à la suite »."],
  }),
  eachInPast: because({
    en: ["the past is searched for one event at a time", "Write “a …” or “at least 2 …”."],
    fr: ["le passé s'examine un événement à la fois", "Écrivez « un … » ou « au moins 2 … »."],
  }),
  sharedShield: because({
    en: ["all those things would share one amount", "Write “For each …, prevent the next …”."],
    fr: [
      "tous ces éléments se partageraient une seule quantité",
      "Écrivez « Pour chaque …, prévenez les prochains … ».",
    ],
  }),
  ceiling: because({
    en: [
      "it would stop all of a larger amount, and not only the excess",
      "For a ceiling, write “If … would …, reduce that to …”. To stop it all, write “at least”.",
    ],
    fr: [
      "il arrêterait toute une quantité plus grande, et pas seulement l'excédent",
      "Pour un plafond, écrivez « Si … devait …, ramenez-les à … ». Pour tout arrêter, écrivez « au moins ».",
    ],
  }),
  changedByEvent: because({
    en: [
      "the event itself changes this, so it could be tested before or after",
      "For before, write “is about to”. For after, move it to an “if …” in the effect.",
    ],
    fr: [
      "l'événement lui-même change cela, qui pourrait donc être testé avant ou après",
      "Pour avant, écrivez « va … ». Pour après, déplacez-le dans un « si … » de l'effet.",
    ],
  }),
  onlyAfter: because({
    en: [
      "entering and leaving are known only once they have happened",
      "Name the verb that moves the thing, or write “Whenever …”.",
    ],
    fr: [
      "une arrivée ou un départ n'est connu qu'une fois accompli",
      "Nommez le verbe qui déplace l'élément, ou écrivez « Chaque fois que … ».",
    ],
  }),
  unheardChoice: because({
    en: ["a rule can forbid a choice, but does not hear of one", "Name the verb that the thing is chosen for."],
    fr: [
      "une règle peut interdire un choix, mais n'en est pas avertie",
      "Nommez le verbe pour lequel l'élément est choisi.",
    ],
  }),
  oneAtATime: because({
    en: [
      "that verb is done one at a time, so its number is always 1",
      "Say what happens each time: “If you would … 1 …, … 2 … instead”.",
    ],
    fr: [
      "ce verbe s'accomplit un par un, et son nombre vaut donc toujours 1",
      "Dites ce qui se passe chaque fois : « Si vous deviez … 1 …, … 2 … à la place ».",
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
  countedTogether: because({
    en: [
      "each player could have a count of their own, or all could share one",
      "Write “Whenever …, if that player has … exactly 2 … this turn, …”.",
    ],
    fr: [
      "chaque joueur pourrait avoir son décompte, ou tous en partager un",
      "Écrivez « Chaque fois que …, si ce joueur a … exactement 2 … ce tour-ci, … ».",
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
  surcharge: because({
    en: [
      "such a cost is the first sentence of the effect of the card that it is for",
      "Put it first, and write “this card”.",
    ],
    fr: [
      "un tel coût est la première phrase de l'effet de la carte qu'il concerne",
      "Placez-le en premier, et écrivez « cette carte ».",
    ],
  }),
  toll: because({
    en: ["“unless” can spare only one instruction", "Write “… may …. If they do not, ….”"],
    fr: ["« à moins que » ne peut épargner qu'une instruction", "Écrivez « … peut …. S'il ne le fait pas, …. »"],
  }),
  among: because({
    en: ["this verb cannot take one of those things", "Write “Put one of those cards into …”."],
    fr: ["ce verbe ne peut pas prendre l'un de ces éléments", "Écrivez « Mettez une de ces cartes dans … »."],
  }),
  opponents: because({
    en: ["this game may have more than two players", "Write “an opponent” or “each opponent”."],
    fr: ["ce jeu peut avoir plus de deux joueurs", "Écrivez « un adversaire » ou « chaque adversaire »."],
  }),
  oneEvent: because({
    en: ["a property holds one event", "Keep one, or write a rule that begins with “Whenever”."],
    fr: [
      "une propriété contient un seul événement",
      "Gardez-en un, ou écrivez une règle qui commence par « Chaque fois que ».",
    ],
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
  duration: because({
    en: ["it does not say how long it lasts", "Add “until the end of …”, or write “Make …” or “Set … to …”."],
    fr: [
      "il ne dit pas combien de temps il dure",
      "Ajoutez « jusqu'à la fin de … », ou écrivez « Rendez … » ou « Fixez … à … ».",
    ],
  }),
  future: because({
    en: ["it speaks of a period to come", "Use it in an effect, after “until” or “At”."],
    fr: ["il parle d'une période à venir", "Employez-le dans un effet, après « jusqu'à » ou « À »."],
  }),
  recurring: because({
    en: ["an effect waits for one period", "Write “the next …”, or make it a standing rule."],
    fr: ["un effet attend une seule période", "Écrivez « le prochain … », ou faites-en une règle permanente."],
  }),
  gameEnd: because({
    en: ["nothing runs once the game is over", "Put it before the sentence that ends the game."],
    fr: ["plus rien ne s'applique une fois la partie finie", "Placez-le avant la phrase qui termine la partie."],
  }),
  endGame: because({
    en: ["a game ends when it is won or lost", "Write “win the game” or “lose the game”."],
    fr: [
      "une partie se termine quand elle est gagnée ou perdue",
      "Écrivez « gagnez la partie » ou « perdez la partie ».",
    ],
  }),
  limit: because({
    en: ["only what is triggered can be counted", "Remove it, or put it before “whenever …”."],
    fr: ["seul ce qui se déclenche peut être compté", "Retirez-le, ou placez-le devant « chaque fois que … »."],
  }),
  twoLimits: because({
    en: ["a rule is counted in one way only", "Keep one of the two counts."],
    fr: ["une règle ne se compte que d'une seule façon", "Gardez un seul des deux décomptes."],
  }),
  countedEvents: because({
    en: ["only one event can be counted or awaited here", "Keep one of the two events."],
    fr: ["un seul événement peut être compté ou attendu ici", "Gardez un seul des deux événements."],
  }),
  several: because({
    en: ["an event is about one thing at a time", "Write “a …”, or add “in a row” or “in one turn”."],
    fr: [
      "un événement concerne un seul élément à la fois",
      "Écrivez « un … », ou ajoutez « à la suite » ou « en un tour ».",
    ],
  }),
  plainNumber: because({
    en: [
      "it does not say what happens with another number",
      "Write “at least 2” or “exactly 2”, or leave the number out.",
    ],
    fr: [
      "il ne dit pas ce qui se passe pour un autre nombre",
      "Écrivez « au moins 2 » ou « exactement 2 », ou omettez le nombre.",
    ],
  }),
  sameOrAnew: because({
    en: [
      "it could be the same thing each time, or a new choice",
      "For the same, write “Choose a …. … it 2 times.” For a new choice, write “Repeat 2 times, …”.",
    ],
    fr: [
      "il peut s'agir du même élément chaque fois, ou d'un nouveau choix",
      "Pour le même, écrivez « Choisissez un …. …-le 2 fois. » Pour un nouveau choix, écrivez « Répétez 2 fois, … ».",
    ],
  }),
  lookingBack: because({
    en: ["the thing is picked in the middle of the instruction before", "Choose it in a sentence of its own first."],
    fr: ["l'élément est choisi au milieu de l'instruction précédente", "Choisissez-le d'abord dans une phrase à part."],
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
  untallied: because({
    en: ["it has no number to reach", "Give one, as in “3 cards” or “at least 3 cards”."],
    fr: ["il n'a pas de nombre à atteindre", "Donnez-en un, comme « 3 cartes » ou « au moins 3 cartes »."],
  }),
  row: because({
    en: ["a row needs steps that can be counted", "Write “2 … in a row”, or “a … then a … in a row”."],
    fr: [
      "une suite demande des étapes que l'on peut compter",
      "Écrivez « 2 … à la suite », ou « un … puis un … à la suite ».",
    ],
  }),
  unheard: because({
    en: ["an event cannot test this part of the verb", "Leave it out, or listen for what “enters” a zone."],
    fr: [
      "un événement ne peut pas tester cette partie du verbe",
      "Omettez-la, ou guettez ce qui « arrive » dans une zone.",
    ],
  }),
  unscaled: because({
    en: ["the verb has no number to share out", "Use a verb that takes a number and one choice of things."],
    fr: ["le verbe n'a pas de nombre à répartir", "Employez un verbe qui prend un nombre et un choix d'éléments."],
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
  storedOwner: because({
    en: ["a rule can wait only for an event of its own card", "Write “this …”."],
    fr: ["une règle ne peut attendre qu'un événement de sa propre carte", "Écrivez « ce … »."],
  }),
  modes: because({
    en: ["it has too few lines to choose from", "Give each mode an indented line of its own."],
    fr: ["il a trop peu de lignes entre lesquelles choisir", "Donnez à chaque mode sa propre ligne décalée."],
  }),
  value: because({
    en: ["several properties can have this value", "Write “whose … is …”."],
    fr: ["plusieurs propriétés peuvent avoir cette valeur", "Écrivez « dont … est … »."],
  }),
};

export type Misplacement = keyof typeof MISPLACEMENTS;
