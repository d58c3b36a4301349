// A text's free words, its meaning, and its wording in another language.
import { error, warning } from "./entry.ts";

export const OWN_WORDS_ENTRIES = {
  "means-differs": error({
    en: [
      "The printed words and their meaning disagree: {difference}.",
      "Change one of them, so that both say the same. The meaning is at {other}.",
    ],
    fr: [
      "Le texte imprimé et son sens sont en désaccord : {difference}.",
      "Changez l'un des deux, pour qu'ils disent la même chose. Le sens est à {other}.",
    ],
  }),
  "means-may-differ": warning({
    en: [
      "The printed words and their meaning may disagree: {difference}.",
      "If it is a rule, say it in both. The meaning is at {other}.",
    ],
    fr: [
      "Le texte imprimé et son sens sont peut-être en désaccord : {difference}.",
      "Si c'est une règle, dites-la dans les deux. Le sens est à {other}.",
    ],
  }),
  "needless-means": warning({
    en: [
      "The printed words can be read, and say just this.",
      "Delete this meaning: there is then one text to keep true.",
    ],
    fr: [
      "Le texte imprimé se lit tel quel, et dit exactement ceci.",
      "Supprimez ce sens : il n'y aura plus qu'un texte à tenir à jour.",
    ],
  }),
  "means-alone": error({
    en: [
      "“{key}” gives the meaning of a text that is not there.",
      "Add the words to print, under that text's own key. To print this sentence itself, move it there.",
    ],
    fr: [
      "« {key} » donne le sens d'un texte absent.",
      "Ajoutez le texte à imprimer, sous sa propre clé. Pour imprimer cette phrase elle-même, déplacez-la sous cette clé.",
    ],
  }),
  "translation-differs": error({
    en: [
      "This wording does not mean what the text at {other} does. It reads as “{found}”",
      "It must mean “{wanted}” Change one of them, or delete this one to print those words.",
    ],
    fr: [
      "Cette formulation ne veut pas dire la même chose que le texte à {other}. Elle se lit « {found} »",
      "Elle doit vouloir dire « {wanted} » Changez l'un des deux, ou supprimez-la pour imprimer ces mots.",
    ],
  }),
  "companion-count": error({
    en: [
      "“{key}” needs one text for each of those that it goes with: {wanted}, and not {found}.",
      'Give them in the same order, with "" for one that needs none. Or write each side as one text, after “|”.',
    ],
    fr: [
      "« {key} » doit avoir un texte pour chacun de ceux qu'il accompagne : {wanted}, et non {found}.",
      'Donnez-les dans le même ordre, avec "" pour celui qui s\'en passe. Ou écrivez chaque côté en un seul texte, après « | ».',
    ],
  }),
  "companion-shape": error({
    en: ["“{key}” takes a text.", "If it holds a colon, put it in quotation marks, or on the next lines after “|”."],
    fr: [
      "« {key} » attend un texte.",
      "S'il contient un deux-points, mettez-le entre guillemets droits, ou aux lignes suivantes après « | ».",
    ],
  }),
};
