// Mistakes in how packs name, extend and patch each other.
import { error } from "./entry.ts";

export const PACK_ENTRIES = {
  "no-manifest": error({
    en: ["No file of this folder names a pack.", "Add a pack.yaml with the lines “pack: my-game” and “format: 1”."],
    fr: [
      "Aucun fichier de ce dossier ne nomme un pack.",
      "Ajoutez un fichier pack.yaml avec les lignes « pack: mon-jeu » et « format: 1 ».",
    ],
  }),
  "newer-format": error({
    en: ["This pack has format {format}, and this version of Cartouche reads up to {known}.", "Upgrade Cartouche."],
    fr: [
      "Ce pack est au format {format}, et cette version de Cartouche lit jusqu'au format {known}.",
      "Mettez Cartouche à jour.",
    ],
  }),
  "missing-parent": error({
    en: [
      "There is no pack “{name}” to extend.",
      "Write the name of a shipped or installed pack, or the path of a folder from this one.",
    ],
    fr: [
      "Il n'y a pas de pack « {name} » à étendre.",
      "Écrivez le nom d'un pack fourni ou installé, ou le chemin d'un dossier depuis celui-ci.",
    ],
  }),
  "extends-cycle": error({
    en: [
      "These packs extend each other in a circle: {packs}.",
      "Move what they share to a pack of its own, and have each extend that one.",
    ],
    fr: [
      "Ces packs s'étendent les uns les autres en boucle : {packs}.",
      "Mettez ce qu'ils partagent dans un pack à part, que chacun étendra.",
    ],
  }),
  "mods-conflict": error({
    en: [
      "“{what}” is changed here by “{pack}”, and at {other} by “{rival}”.",
      "Play with one of the two, or add “{rival}” to the “extends” of “{pack}”, which then has the last word.",
    ],
    fr: [
      "« {what} » est modifié ici par « {pack} », et à {other} par « {rival} ».",
      "Jouez avec un seul des deux, ou ajoutez « {rival} » au « étend » de « {pack} », qui aura alors le dernier mot.",
    ],
  }),
  "missing-target": error({
    en: [
      "This pack inherits no {sort} “{name}” to patch.",
      "It is this pack's own: change it at {own}.",
      "It belongs to “{pack}”: add that pack to “extends”.",
      "Did you mean {near}?",
      "If the parent has renamed it, write its new name. If not, delete this patch.",
    ],
    fr: [
      "Ce pack n'hérite pas de « {name} » ({sort}), et ne peut donc pas le retoucher.",
      "C'est ce pack qui le définit : modifiez-le à {own}.",
      "Il appartient à « {pack} » : ajoutez ce pack à « étend ».",
      "Vouliez-vous dire {near} ?",
      "Si le pack parent l'a renommé, écrivez son nouveau nom. Sinon, supprimez cette retouche.",
    ],
  }),
  "removed-target": error({
    en: ["“{name}” has gone: the patch at {other} removes or replaces it.", "Delete one of the two patches."],
    fr: [
      "« {name} » n'existe plus : la retouche à {other} le retire ou le remplace.",
      "Supprimez l'une des deux retouches.",
    ],
  }),
  "vague-patch": error({
    en: ["“{name}” could be {names}.", "Write the one that you mean in full."],
    fr: ["« {name} » peut désigner {names}.", "Écrivez en entier celui que vous voulez."],
  }),
  "idle-patch": error({
    en: [
      "A patch needs “set”, “add” or “remove”, and “remove: true” stands alone.",
      "Write it like “{ card: Spark, set: { cost: 2 } }”.",
    ],
    fr: [
      "Il faut à une retouche « fixer », « ajouter » ou « retirer », et « retirer: oui » s'écrit seul.",
      "Écrivez-la comme « { carte: Étincelle, fixer: { coût: 2 } } ».",
    ],
  }),
  "blank-patch": error({
    en: [
      "This is left blank, so it would change nothing.",
      "Give it a value. To take a field away, name it under “remove”.",
    ],
    fr: [
      "Ceci est laissé vide, et ne changerait donc rien.",
      "Donnez-lui une valeur. Pour enlever un champ, nommez-le sous « retirer ».",
    ],
  }),
  "cannot-add": error({
    en: [
      "“{key}” already has a value, at {other}, and it is neither a list nor an effect.",
      "Give its whole new value under “set”.",
    ],
    fr: [
      "« {key} » a déjà une valeur, à {other}, et ce n'est ni une liste ni un effet.",
      "Donnez sa nouvelle valeur entière sous « fixer ».",
    ],
  }),
  "set-beside-faces": error({
    en: [
      "“{name}” gives “{key}” under {faces}, which this patch leaves as it is.",
      "Name the face: “set: { {face}: { {key}: … } }”. To give the card one of its own as well, write it under “add”.",
    ],
    fr: [
      "« {name} » donne « {key} » sous {faces}, ce que cette retouche ne change pas.",
      "Nommez la face : « fixer: { {face}: { {key}: … } } ». Pour en donner aussi à la carte elle-même, écrivez-le sous « ajouter ».",
    ],
  }),
  "nothing-to-remove": error({
    en: [
      "“{name}” has no “{item}” to remove.",
      "Did you mean {near}?",
      "It has {known}.",
      "Write it as the parent does, or delete this patch.",
    ],
    fr: [
      "« {name} » n'a pas de « {item} » à retirer.",
      "Vouliez-vous dire {near} ?",
      "On y trouve {known}.",
      "Écrivez-le comme le pack parent, ou supprimez cette retouche.",
    ],
  }),
  "no-fields": error({
    en: [
      "A rule or a setup is one text, with no field to remove.",
      "Write “remove: true”, or give its new text under “set”.",
    ],
    fr: [
      "Une règle ou une mise en place est un seul texte, sans champ à retirer.",
      "Écrivez « retirer: oui », ou donnez son nouveau texte sous « fixer ».",
    ],
  }),
  "fixed-field": error({
    en: [
      "A patch cannot change “{key}” of “{name}”: the parent's sentences and saved games depend on it.",
      "Define one of your own beside it, or remove it and define it again.",
    ],
    fr: [
      "Une retouche ne peut pas changer « {key} » de « {name} » : les phrases du pack parent et les parties sauvegardées en dépendent.",
      "Définissez le vôtre à côté, ou retirez-le puis redéfinissez-le.",
    ],
  }),
  "still-named": error({
    en: ["“{name}” is removed here, and {other} still needs it.", "Patch or remove that too, or keep “{name}”."],
    fr: [
      "« {name} » est retiré ici, alors que {other} en a encore besoin.",
      "Retouchez ou retirez aussi ce passage, ou gardez « {name} ».",
    ],
  }),
  "wrong-version": error({
    en: [
      "This pack needs “{name}” at version {range}, and the one at {other} has {version}.",
      "Install a version that fits. Or try this one with “cartouche test --inherited”, and widen the range.",
    ],
    fr: [
      "Ce pack demande « {name} » en version {range}, et celui de {other} a {version}.",
      "Installez une version qui convient. Ou essayez celle-ci avec « cartouche test --inherited », et élargissez l'intervalle.",
    ],
  }),
  "foreign-mod": error({
    en: [
      "“{mod}” is not a mod of “{name}”: they extend no pack in common.",
      "Lay it over {parents}, or add “{name}” to its “extends”.",
      "Add “extends: {name}” to it.",
    ],
    fr: [
      "« {mod} » n'est pas un mod de « {name} » : ils n'étendent aucun pack en commun.",
      "Posez-le sur {parents}, ou ajoutez « {name} » à son « étend ».",
      "Ajoutez-lui « étend: {name} ».",
    ],
  }),
};
