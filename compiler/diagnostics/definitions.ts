// Mistakes in what a pack defines: its kinds, zones, board, words and scenarios.
import { error, warning } from "./entry.ts";

export const DEFINITION_ENTRIES = {
  "defined-twice": error({
    en: ["“{name}” is already defined at {other}.", "Give one of the two another name, or remove it."],
    fr: ["« {name} » est déjà défini à {other}.", "Donnez un autre nom à l'un des deux, ou supprimez-le."],
  }),
  "unknown-name": error({
    en: ["The game has no {sort} called “{name}”.", "Did you mean {near}?", "Write {known}.", "Define it first."],
    fr: [
      "Le jeu n'a pas de {sort} du nom de « {name} ».",
      "Vouliez-vous dire {near} ?",
      "Écrivez {known}.",
      "Définissez-le d'abord.",
    ],
  }),
  "kind-cycle": error({
    en: ["The kind “{name}” would be its own ancestor.", "Remove one “is” from the circle."],
    fr: ["La sorte « {name} » descendrait d'elle-même.", "Retirez un « est » de la boucle."],
  }),
  "wrong-kind": error({
    en: ["“{name}” is not a kind of {wanted}.", "Add “is: {wanted}” to it, or name another kind."],
    fr: ["« {name} » n'est pas une sorte de {wanted}.", "Ajoutez-lui « est: {wanted} », ou nommez une autre sorte."],
  }),
  "bad-type": error({
    en: [
      "“{type}” is not a type of property.",
      "Write number, number from 0 to 10, flag, one of a, b, some of a, b, a <kind>, description of <kind>, effect, event, condition or text.",
    ],
    fr: [
      "« {type} » n'est pas un type de propriété.",
      "Écrivez nombre, nombre de 0 à 10, indicateur, un parmi a, b, plusieurs parmi a, b, un <sorte>, description de <sorte>, effet, événement, condition ou texte.",
    ],
  }),
  "not-an-event": error({
    en: [
      "“{name}” is not a property of type event.",
      "Name the property that holds the event, or write “effect” alone.",
    ],
    fr: [
      "« {name} » n'est pas une propriété de type événement.",
      "Nommez la propriété qui contient l'événement, ou écrivez « effet » seul.",
    ],
  }),
  "type-clash": error({
    en: [
      "The property “{name}” already has another type.",
      "Use the type given at {other}, or another name.",
      "Use another name.",
    ],
    fr: [
      "La propriété « {name} » a déjà un autre type.",
      "Reprenez le type donné à {other}, ou un autre nom.",
      "Prenez un autre nom.",
    ],
  }),
  "face-lacks-value": error({
    en: [
      "“{name}” has no “{key}” when it is {faces}, and its kind requires one.",
      "Give it under each face, or once beside the card's name.",
    ],
    fr: [
      "« {name} » n'a pas de « {key} » sur sa face {faces}, or sa sorte l'exige.",
      "Donnez cette valeur sous chaque face, ou une fois à côté du nom de la carte.",
    ],
  }),
  "hidden-value": error({
    en: [
      "This “{key}” of “{name}” would never count: {faces} each give their own.",
      "Remove it here, or under the face that should take it.",
    ],
    fr: [
      "Cette valeur « {key} » de « {name} » ne compterait jamais : {faces} donnent chacune la leur.",
      "Retirez-la ici, ou sous la face qui doit la prendre.",
    ],
  }),
  "bad-wording": error({
    en: ["This wording cannot be used: {reason}.", "Write it like {example}."],
    fr: ["Cette formulation est inutilisable : {reason}.", "Écrivez-la comme {example}."],
  }),
  "slots-differ": error({
    en: ["This wording does not have the slots of “{wording}”.", "Give it each of {slots}, once."],
    fr: ["Cette formulation n'a pas les emplacements de « {wording} ».", "Donnez-lui {slots}, une fois chacun."],
  }),
  "one-key-of": error({
    en: ["Exactly one of {keys} is needed here.", "Keep one, and put any other in an entry of its own."],
    fr: [
      "Il faut ici exactement une clé parmi {keys}.",
      "Gardez-en une, et mettez les autres dans des entrées séparées.",
    ],
  }),
  "misplaced-question": error({
    en: [
      "“{key}” is about a question, and none is under way here.",
      "Right after a “do”, “allow” or “force” step, write a step with “asked:” and the player, then “offered:” or “expect:”, and “choose:”. For a move, use “allow” or “refuse”.",
    ],
    fr: [
      "« {key} » porte sur une question, et aucune n'est en cours ici.",
      "Juste après une étape « faire », « permettre » ou « forcer », écrivez une étape avec « demandé à: » et le joueur, puis « proposé: » ou « vérifier: », et « choisir: ». Pour un coup, utilisez « permettre » ou « refuser ».",
    ],
  }),
  "unused-word": warning({
    en: ["No card, rule or scenario uses “{name}”.", "Use it, try it in a scenario, or remove it."],
    fr: [
      "Aucune carte, aucune règle et aucun scénario n'emploie « {name} ».",
      "Employez-le, essayez-le dans un scénario, ou supprimez-le.",
    ],
  }),
  "endless-stock": warning({
    en: [
      "This bonus never ends, so it is still there after a verb has lowered “{property}”.",
      "To give some that can be spent, write “Increase … by …”. For a true bonus, add “until …”.",
    ],
    fr: [
      "Ce bonus ne finit jamais : il reste là après qu'un verbe a diminué « {property} ».",
      "Pour en donner qui se dépense, écrivez « Augmentez … de … ». Pour un vrai bonus, ajoutez « jusqu'à … ».",
    ],
  }),
  "unused-translation": warning({
    en: [
      "The game has no wording “{name}” for this entry to translate.",
      "Did you mean {near}?",
      "Write the key as the wording is defined, or remove the entry.",
    ],
    fr: [
      "Le jeu n'a pas de formulation « {name} » que cette entrée puisse traduire.",
      "Vouliez-vous dire {near} ?",
      "Écrivez la clé comme la formulation est définie, ou supprimez l'entrée.",
    ],
  }),
  "blank-place": warning({
    en: ["“{name}” is no card, so it is laid as a blank place.", "Did you mean {near}?"],
    fr: ["« {name} » n'est pas une carte : il est posé comme un lieu vide.", "Vouliez-vous dire {near} ?"],
  }),
  "bad-players": error({
    en: ["“{value}” is not a number of players.", "Write a number from 1 to 30, or a range such as “2 to 4”."],
    fr: [
      "« {value} » n'est pas un nombre de joueurs.",
      "Écrivez un nombre de 1 à 30, ou un intervalle comme « 2 à 4 ».",
    ],
  }),
  "bad-pattern": error({
    en: [
      "This pattern cannot be read: {reason}.",
      "Draw it like “.x./x@x/.x.”, with @ for its user, x for a square that it covers and a dot for any other.",
    ],
    fr: [
      "Ce motif est illisible : {reason}.",
      "Dessinez-le comme « .x./x@x/.x. », avec @ pour son utilisateur, x pour une case couverte et un point pour les autres.",
    ],
  }),
  "bad-board": error({
    en: ["This board cannot be laid: {reason}.", "Write it like {example}."],
    fr: ["Ce plateau est impossible à poser : {reason}.", "Écrivez-le comme {example}."],
  }),
};
