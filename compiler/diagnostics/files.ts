// Mistakes in the files themselves, whatever their format: how they are saved, their keys and their values.
import { error, warning } from "./entry.ts";
import { SHEET_ENTRIES } from "./sheets.ts";
import { YAML_ENTRIES } from "./yaml.ts";

export const FILE_ENTRIES = {
  "over-limit": error({
    en: ["This is past the limit of {most} {what}.", "{fix}"],
    fr: ["La limite de {most} {what} est dépassée.", "{fix}"],
  }),
  "outside-link": error({
    en: ["This is a link to a file outside the pack's folder, so it is not read.", "Copy the file into the folder."],
    fr: ["Ce lien mène à un fichier hors du dossier du pack : il n'est pas lu.", "Copiez le fichier dans le dossier."],
  }),
  "unreadable-file": error({
    en: ["This file cannot be opened.", "Check that you may read it and, if it is a link, that it leads to a file."],
    fr: [
      "Ce fichier ne peut pas être ouvert.",
      "Vérifiez que vous avez le droit de le lire et, si c'est un lien, qu'il mène à un fichier.",
    ],
  }),
  "unread-file": warning({
    en: [
      "Files of this sort are not read, so any cards in this one are left out.",
      "Save it as .xlsx, .csv or .yaml, with nothing after that ending; or move it out of the pack.",
    ],
    fr: [
      "Ce type de fichier n'est pas lu : les cartes qu'il contiendrait sont ignorées.",
      "Enregistrez-le en .xlsx, .csv ou .yaml, sans rien après cette extension ; ou sortez-le du pack.",
    ],
  }),
  "not-text": error({
    en: ["This file is not plain text, whatever its name says.", "Save it again as plain text or CSV, in UTF-8."],
    fr: [
      "Malgré son nom, ce fichier n'est pas du texte brut.",
      "Enregistrez-le de nouveau en texte brut ou en CSV, en UTF-8.",
    ],
  }),
  "bad-encoding": error({
    en: [
      "A character here was lost, or saved in another encoding than the rest.",
      "Type it again, and save the file in UTF-8.",
    ],
    fr: [
      "Un caractère a été perdu ici, ou enregistré dans un autre encodage que le reste.",
      "Tapez-le de nouveau, et enregistrez le fichier en UTF-8.",
    ],
  }),
  "garbled-accents": warning({
    en: [
      "“{found}” looks like “{meant}” after the file was opened in the wrong encoding.",
      "Open the original again as UTF-8, or type its accents again.",
    ],
    fr: [
      "« {found} » ressemble à « {meant} » dans un fichier ouvert avec le mauvais encodage.",
      "Rouvrez l'original en UTF-8, ou retapez ses accents.",
    ],
  }),
  ...YAML_ENTRIES,
  ...SHEET_ENTRIES,
  "duplicate-key": error({
    en: ["“{key}” is given twice here.", "Keep one of the two. The other is at {other}."],
    fr: ["« {key} » est donné deux fois ici.", "Gardez-en un seul. L'autre est à {other}."],
  }),
  "unknown-key": error({
    en: ["“{key}” has no meaning here.", "Did you mean {near}?", "The keys here are {known}.", "Remove it."],
    fr: [
      "« {key} » n'a pas de sens ici.",
      "Vouliez-vous dire {near} ?",
      "Les clés possibles ici sont {known}.",
      "Retirez-le.",
    ],
  }),
  "other-kind-key": error({
    en: ["The kind “{kind}” has no “{key}”.", "Leave it out, or give the card a kind that has it."],
    fr: ["La sorte « {kind} » n'a pas de « {key} ».", "Retirez cette valeur, ou donnez à la carte une sorte qui l'a."],
  }),
  "missing-key": error({
    en: ["“{key}” is missing here.", "Add a line that starts with “{key}:”."],
    fr: ["Il manque « {key} » ici.", "Ajoutez une ligne qui commence par « {key}: »."],
  }),
  "blank-value": error({
    en: [
      "“{key}” is left blank, and it is needed here.",
      "Fill it in, or empty its translation under “{header}”.",
      "Fill it in.",
    ],
    fr: [
      "« {key} » est laissé vide, or il est obligatoire ici.",
      "Remplissez-le, ou videz sa traduction sous « {header} ».",
      "Remplissez-le.",
    ],
  }),
  "wrong-shape": error({
    en: [
      "This should be {wanted}, but it is {found}.",
      "If it is meant as text, put quotation marks around it: {text}",
      "Write {bare}, with nothing around it.",
      "Write {wanted} here.",
    ],
    fr: [
      "Il faudrait ici {wanted}, mais c'est {found}.",
      "Si c'est du texte, mettez-le entre guillemets : {text}",
      "Écrivez {bare}, sans rien autour.",
      "Écrivez ici {wanted}.",
    ],
  }),
  "unknown-value": error({
    en: ["“{value}” is not one of the values allowed here.", "Did you mean {near}?", "Write {known}."],
    fr: ["« {value} » ne fait pas partie des valeurs permises ici.", "Vouliez-vous dire {near} ?", "Écrivez {known}."],
  }),
  "missing-translation": warning({
    en: [
      "“{word}” has no {language} translation, so it is printed as it is.",
      "Nor have {others} other names and notes. Add them under “words”, in a file that has “language: {code}”.",
      "Add a line “{entry}: …” under “words”, in a file that has “language: {code}”, even if the word is the same.",
      "Add it under “words”, in a file that has “language: {code}”.",
    ],
    fr: [
      "« {word} » n'a pas de traduction en {language}, et s'imprime donc tel quel.",
      "{others} autres noms et notes n'en ont pas non plus. Ajoutez-les sous « mots », dans un fichier qui porte « langue: {code} ».",
      "Ajoutez une ligne « {entry}: … » sous « mots », dans un fichier qui porte « langue: {code} », même si le mot ne change pas.",
      "Ajoutez-le sous « mots », dans un fichier qui porte « langue: {code} ».",
    ],
  }),
  "out-of-range": error({
    en: ["{value} is out of range.", "Write a number that is {range}."],
    fr: ["{value} est hors limites.", "Écrivez un nombre {range}."],
  }),
};
