// Mistakes in the files themselves.
import { error } from "./entry.ts";

export const FILE_ENTRIES = {
  "bad-yaml": error(
    [
      "This is not valid YAML: {reason}.",
      "Check the indentation, and put quotation marks around a text that holds “: ” or starts with a sign.",
    ],
    [
      "Ce n'est pas du YAML valide ({reason}).",
      "Vérifiez l'indentation, et mettez entre guillemets un texte qui contient « : » ou commence par un signe.",
    ],
  ),
  "duplicate-key": error(
    ["“{key}” is given twice here.", "Keep one of the two. The other is at {other}."],
    ["« {key} » est donné deux fois ici.", "Gardez-en un seul. L'autre est à {other}."],
  ),
  "unknown-key": error(
    ["“{key}” has no meaning here.", "Did you mean {near}?", "The keys here are {known}."],
    ["« {key} » n'a pas de sens ici.", "Vouliez-vous dire {near} ?", "Les clés possibles ici sont {known}."],
  ),
  "missing-key": error(
    ["“{key}” is missing here.", "Add a line that starts with “{key}:”."],
    ["Il manque « {key} » ici.", "Ajoutez une ligne qui commence par « {key}: »."],
  ),
  "wrong-shape": error(
    [
      "This should be {wanted}, but it is {found}.",
      "If it is meant as text, put quotation marks around it: {text}",
      "Write {wanted} here.",
    ],
    [
      "Il faudrait ici {wanted}, mais c'est {found}.",
      "Si c'est du texte, mettez-le entre guillemets : {text}",
      "Écrivez ici {wanted}.",
    ],
  ),
  "unknown-value": error(
    ["“{value}” is not one of the values allowed here.", "Did you mean {near}?", "Write {known}."],
    ["« {value} » ne fait pas partie des valeurs permises ici.", "Vouliez-vous dire {near} ?", "Écrivez {known}."],
  ),
  "out-of-range": error(
    ["{value} is out of range.", "Write a number that is {range}."],
    ["{value} est hors limites.", "Écrivez un nombre {range}."],
  ),
};
