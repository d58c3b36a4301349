// Sentences that cannot be read, or that read but mean nothing.
import { error, warning } from "./entry.ts";

/** The hints for a sentence that cannot be read, best first. */
const REWORDINGS = {
  en: [
    "If it says what you mean, write {substitute}.",
    "The verb is written {wordings}.",
    "Reword it. “cartouche check --words” lists what the game can say.",
  ],
  fr: [
    "Si c'est bien le sens, écrivez {substitute}.",
    "Le verbe s'écrit {wordings}.",
    "Reformulez-le. « cartouche check --words » liste ce que le jeu sait dire.",
  ],
} as const;

export const SENTENCE_ENTRIES = {
  "unknown-word": error({
    en: [
      "The game has no word “{word}”.",
      "Did you mean {near}? If it is no slip, does it mean {fitting}?",
      "Did you mean {near}?",
      "For “{verb}”, the game has “{form}”. If that is wrong, give the verb its “forms” in the pack.",
      "Does it mean exactly {fitting}? If so, write that. If not, word the sentence another way.",
      ...REWORDINGS.en,
    ],
    fr: [
      "Le jeu n'a pas le mot « {word} ».",
      "Vouliez-vous dire {near} ? Sinon, a-t-il le sens de {fitting} ?",
      "Vouliez-vous dire {near} ?",
      "Pour « {verb} », le jeu a « {form} ». Si c'est faux, donnez au verbe ses « formes » dans le pack.",
      "A-t-il exactement le sens de {fitting} ? Si oui, écrivez-le. Sinon, tournez la phrase autrement.",
      ...REWORDINGS.fr,
    ],
  }),
  "unexpected-word": error({
    en: ["“{word}” is not understood here.", ...REWORDINGS.en],
    fr: ["« {word} » n'est pas compris ici.", ...REWORDINGS.fr],
  }),
  "unfinished-sentence": error({
    en: ["This sentence is not understood as a whole.", ...REWORDINGS.en],
    fr: ["Cette phrase n'est pas comprise en entier.", ...REWORDINGS.fr],
  }),
  "wrong-sort": error({
    en: ["This is {found}, but {wanted} is needed here.", "{fix}"],
    fr: ["Ceci est {found}, or il faut ici {wanted}.", "{fix}"],
  }),
  "missing-accents": error({
    en: ["Without its accents, “{word}” can be read in two ways.", "Write {near}."],
    fr: ["Sans ses accents, « {word} » se lit de deux façons.", "Écrivez {near}."],
  }),
  "mixed-logic": error({
    en: [
      "“and” and “or” are mixed here, so this can be read in two ways.",
      "Put parentheses around the conditions that go together.",
    ],
    fr: [
      "« et » et « ou » sont mêlés ici, ce qui se lit de deux façons.",
      "Mettez entre parenthèses les conditions qui vont ensemble.",
    ],
  }),
  "empty-block": error({
    en: ["Nothing follows this colon.", "Indent the lines that belong to it."],
    fr: ["Rien ne suit ces deux-points.", "Décalez vers la droite les lignes qui en dépendent."],
  }),
  "stray-indent": error({
    en: ["This line is indented, but the line above does not end in a colon.", "Line it up with the one above."],
    fr: [
      "Cette ligne est décalée, mais celle du dessus ne finit pas par deux-points.",
      "Alignez-la sur celle du dessus.",
    ],
  }),
  "one-sentence": error({
    en: ["Only one sentence can stand here.", "Remove the others, or join conditions with “and”."],
    fr: ["Il ne peut y avoir ici qu'une phrase.", "Retirez les autres, ou reliez les conditions par « et »."],
  }),
  "wrong-target": error({
    en: ["“{phrase}” takes {wanted}, and {found} is not one.", "Name {wanted} here."],
    fr: ["« {phrase} » demande {wanted}, ce que n'est pas {found}.", "Désignez ici {wanted}."],
  }),
  "no-such-property": error({
    en: [
      "As this is read, {property} belongs to {found}, which has none.",
      "Only {owners} has that. Name the owner with it, as in “the … of that …”.",
    ],
    fr: [
      "Tel que ceci se lit, la propriété « {property} » est attribuée à {found}, qui ne l'a pas.",
      "Elle n'existe que pour {owners}. Nommez-en le possesseur juste après, comme « le … de ce … ».",
    ],
  }),
  "cannot-describe": error({
    en: ["“{phrase}” cannot be said of {found}.", "Remove it, or name another kind of thing."],
    fr: ["« {phrase} » ne peut pas se dire pour {found}.", "Retirez-le, ou désignez une autre sorte d'élément."],
  }),
  "not-a-number": error({
    en: ["“{phrase}” is not a number.", "Write a number, or a property that holds one."],
    fr: ["« {phrase} » n'est pas un nombre.", "Écrivez un nombre, ou une propriété qui en contient un."],
  }),
  "wrong-value": error({
    en: ["“{phrase}” is not a value that this property can have.", "Write one of its own values."],
    fr: ["« {phrase} » n'est pas une valeur possible de cette propriété.", "Écrivez l'une de ses valeurs."],
  }),
  "not-mentioned": error({
    en: [
      "“{phrase}” cannot be matched to something that this text has chosen.",
      "Name the one that you mean. Write “{suggestion}” only if any one will do.",
      "Describe it in full. An effect may also choose it first, in a sentence that begins with “Choose”.",
    ],
    fr: [
      "« {phrase} » ne peut pas être rattaché à quelque chose que ce texte a choisi.",
      "Nommez ce dont il s'agit. N'écrivez « {suggestion} » que si n'importe lequel convient.",
      "Décrivez-le en entier. Un effet peut aussi le choisir d'abord, dans une phrase qui commence par « Choisissez ».",
    ],
  }),
  "ambiguous-reference": error({
    en: [
      "“{phrase}” could mean {candidates}.",
      "Say which: name it with “this” or “that”, or give it a label where it is introduced, as in “called the target”.",
    ],
    fr: [
      "« {phrase} » peut désigner {candidates}.",
      "Précisez : nommez-le, ou donnez-lui une étiquette là où il est introduit, comme « appelée la cible ».",
    ],
  }),
  "this-or-that": error({
    en: [
      "“{phrase}” could be the card itself, or the one just mentioned.",
      "Write “{phrase}-ci” for the card itself, or “{phrase}-là” for the other.",
    ],
    fr: [
      "« {phrase} » peut être la carte elle-même, ou ce qui vient d'être mentionné.",
      "Écrivez « {phrase}-ci » pour la carte elle-même, ou « {phrase}-là » pour l'autre.",
    ],
  }),
  "not-this": error({
    en: [
      "“{phrase}” means the thing that bears this text, and {bearer}.",
      "For that thing, use the noun of its own kind. For something that the text has mentioned, write “that”. For the card whose text is running, write “the source”.",
    ],
    fr: [
      "« {phrase} » désigne ce qui porte ce texte, or {bearer}.",
      "Pour le désigner, prenez le nom de sa propre sorte. Pour ce que le texte a mentionné, ajoutez « -là ». Pour la carte dont le texte s'applique, écrivez « la source ».",
    ],
  }),
  "no-you": error({
    en: [
      "This text belongs to the game, so there is no “you” in it.",
      "Say who: “that player”, “each player” or “the active player”.",
    ],
    fr: [
      "Ce texte appartient au jeu : il n'a pas de « vous ».",
      "Dites qui : « ce joueur », « chaque joueur » ou « le joueur actif ».",
    ],
  }),
  "unknown-letter": error({
    en: [
      "Nothing says what {letter} is.",
      "If it is short for a word, write the word. For a number that is worked out, begin with “Let {letter} be ….” For one that the player picks, begin with “Choose a number {letter} from 0 to ….”",
    ],
    fr: [
      "Rien ne dit ce que vaut {letter}.",
      "Si c'est une abréviation, écrivez le mot. Pour un nombre qui se calcule, commencez par « Soit {letter} égal à …. » Si le joueur le choisit, commencez par « Choisissez un nombre {letter} entre 0 et …. »",
    ],
  }),
  "unused-letter": error({
    en: ["{letter} is given a value, but the sentence does not use it.", "Use {letter}, or remove this part."],
    fr: ["{letter} reçoit une valeur, mais la phrase ne s'en sert pas.", "Employez {letter}, ou retirez cette partie."],
  }),
  "whose-zone": error({
    en: [
      "There is one {zone} for each {holder}, and this does not say whose.",
      "Write “your {zone}”, or name its holder.",
    ],
    fr: [
      "La zone « {zone} » existe pour chaque {holder}, et rien ne dit laquelle.",
      "Écrivez « votre {zone} », ou désignez à qui elle est.",
    ],
  }),
  "how-many": error({
    en: ["“{phrase}” does not say how many, or which.", "Write “a …”, “2 …”, “each …” or “all …”."],
    fr: ["« {phrase} » ne dit pas combien, ni lesquels.", "Écrivez « un … », « 2 … », « chaque … » ou « tous les … »."],
  }),
  "one-thing": error({
    en: [
      "One definite thing is needed here, and “{phrase}” is not.",
      "Name one thing, or write “the total … of” for several.",
    ],
    fr: [
      "Il faut ici un seul élément bien défini, ce que n'est pas « {phrase} ».",
      "Désignez un seul élément, ou écrivez « le total de … » pour plusieurs.",
    ],
  }),
  "read-only": error({
    en: ["{property} is worked out, so no text can change it.", "Change what it is worked out from."],
    fr: ["« {property} » se calcule : aucun texte ne peut le modifier.", "Modifiez ce à partir de quoi il se calcule."],
  }),
  "ambiguous-verb": error({
    en: ["“{phrase}” could be {verbs}.", "Name a narrower kind of thing."],
    fr: ["« {phrase} » peut être {verbs}.", "Désignez une sorte d'élément plus précise."],
  }),
  "effect-in-rules": error({
    en: [
      "This is read as something to do once, and not as a rule.",
      "Begin it with “Whenever …,” or “At the start of …,”, and then say what is done. If it carries on a rule, put it on that rule's line.",
    ],
    fr: [
      "Ceci se lit comme une chose à faire une fois, et non comme une règle.",
      "Commencez par « Chaque fois que …, » ou « Au début de …, », puis dites ce qui est fait. Si elle prolonge une règle, mettez-la sur sa ligne.",
    ],
  }),
  "rule-in-effect": error({
    en: [
      "This is a standing rule, but an effect is done once.",
      "Put it under “rules”, or say how long it lasts, as in “Until the end of the turn, whenever …”.",
    ],
    fr: [
      "Ceci est une règle permanente, or un effet ne s'applique qu'une fois.",
      "Mettez-la sous « règles », ou dites combien de temps elle dure, comme « Jusqu'à la fin du tour, chaque fois que … ».",
    ],
  }),
  "never-happens": warning({
    en: ["“{phrase}” {verdict}: {reason}.", "{advice}"],
    fr: ["« {phrase} » {verdict} : {reason}.", "{advice}"],
  }),
  "rival-reading": warning({
    en: ["This sentence can be read two ways: {reason}.", "It is played as “{taken}” Write that, or else “{other}”"],
    fr: [
      "Cette phrase peut se lire de deux façons : {reason}.",
      "Elle se joue comme « {taken} » Écrivez cela, ou bien « {other} »",
    ],
  }),
  "missing-slot": error({
    en: [
      "“{phrase}” leaves out {slot}, which “{wording}” needs.",
      "Say it in the sentence. A verb's slot may also be given a “default”.",
    ],
    fr: [
      "« {phrase} » omet {slot}, dont « {wording} » a besoin.",
      "Précisez-le dans la phrase. L'emplacement d'un verbe peut aussi recevoir une valeur « par défaut ».",
    ],
  }),
  "misplaced-phrase": error({
    en: ["“{phrase}” cannot be used here: {reason}.", "{fix}"],
    fr: ["« {phrase} » ne peut pas s'employer ici : {reason}.", "{fix}"],
  }),
  "keyword-bearer": error({
    en: [
      "{keyword} speaks of “this {wanted}”, and {found} is not one.",
      "Remove the keyword, or define it for a wider kind.",
    ],
    fr: [
      "{keyword} parle de la sorte « {wanted} », ce que n'est pas {found}.",
      "Retirez le mot-clé, ou définissez-le pour une sorte plus large.",
    ],
  }),
  "circular-term": error({
    en: ["“{name}” is defined in terms of itself.", "Define it from properties and other terms."],
    fr: ["« {name} » est défini à partir de lui-même.", "Définissez-le à partir de propriétés et d'autres termes."],
  }),
  "not-a-fact": error({
    en: [
      "This cannot be set up as a fact.",
      "Say where a named card is, what a property is, or that a flag is set; or give an order.",
    ],
    fr: [
      "Ceci ne peut pas être posé comme un fait.",
      "Dites où est une carte nommée, ce que vaut une propriété, ou qu'un indicateur est mis ; ou donnez un ordre.",
    ],
  }),
};
