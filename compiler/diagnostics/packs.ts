// Mistakes in how packs name, extend and patch each other.
import { error } from "./entry.ts";

export const PACK_ENTRIES = {
  "no-manifest": error(
    ["No file of this folder names a pack.", "Add a pack.yaml with the lines “pack: my-game” and “format: 1”."],
    [
      "Aucun fichier de ce dossier ne nomme un pack.",
      "Ajoutez un fichier pack.yaml avec les lignes « pack: mon-jeu » et « format: 1 ».",
    ],
  ),
  "newer-format": error(
    ["This pack has format {format}, and this version of Cartouche reads up to {known}.", "Upgrade Cartouche."],
    [
      "Ce pack est au format {format}, et cette version de Cartouche lit jusqu'au format {known}.",
      "Mettez Cartouche à jour.",
    ],
  ),
  "missing-parent": error(
    [
      "There is no pack “{name}” to extend.",
      "Write the name of a shipped or installed pack, or the path of a folder from this one.",
    ],
    [
      "Il n'y a pas de pack « {name} » à étendre.",
      "Écrivez le nom d'un pack fourni ou installé, ou le chemin d'un dossier depuis celui-ci.",
    ],
  ),
  "extends-cycle": error(
    [
      "These packs extend each other in a circle: {packs}.",
      "Move what they share to a pack of its own, and have each extend that one.",
    ],
    [
      "Ces packs s'étendent les uns les autres en boucle : {packs}.",
      "Mettez ce qu'ils partagent dans un pack à part, que chacun étendra.",
    ],
  ),
};
