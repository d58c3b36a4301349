// What YAML cannot read, or would read as something else.
import { error, warning } from "./entry.ts";

const QUOTE_IT = { en: "Put quotation marks around the text: {text}", fr: "Mettez le texte entre guillemets : {text}" };

export const YAML_ENTRIES = {
  "bad-yaml": error({
    en: [
      "This part of the file cannot be read.",
      "Check that it lines up with the lines around it, and that its brackets and quotation marks are closed.",
    ],
    fr: [
      "Cette partie du fichier est illisible.",
      "Vérifiez qu'elle est alignée sur les lignes voisines, et que ses crochets, accolades et guillemets sont refermés.",
    ],
  }),
  "colon-in-text": error({
    en: ["This colon would start a new key in the middle of a text.", QUOTE_IT.en],
    fr: ["Ces deux-points commenceraient une nouvelle clé au milieu d'un texte.", QUOTE_IT.fr],
  }),
  "leading-sign": error({
    en: ["At the start of a text, {sign} has a meaning of its own in YAML.", QUOTE_IT.en],
    fr: ["Au début d'un texte, le signe {sign} a un sens particulier en YAML.", QUOTE_IT.fr],
  }),
  "quote-in-text": error({
    en: ["This {sign} cannot stand inside these quotation marks.", "Write it this way: {text}"],
    fr: ["Ce signe {sign} ne peut pas figurer entre ces guillemets.", "Écrivez ceci : {text}"],
  }),
  "comma-in-text": error({
    en: ["Between brackets, this comma cuts the text in two.", QUOTE_IT.en],
    fr: ["Entre crochets ou accolades, cette virgule coupe le texte en deux.", QUOTE_IT.fr],
  }),
  unclosed: error({
    en: ["This {sign} is never closed.", "Add {closer} at the end or, if it is part of the text, write {text}"],
    fr: [
      "Ce signe {sign} n'est jamais refermé.",
      "Ajoutez {closer} à la fin ou, s'il fait partie du texte, écrivez {text}",
    ],
  }),
  "several-lines": error({
    en: [
      "These lines are not read as one text.",
      "Write “|” after the key's colon or the dash, and the whole text on indented lines below it.",
    ],
    fr: [
      "Ces lignes ne sont pas lues comme un seul texte.",
      "Écrivez « | » après les deux-points de la clé ou après le tiret, puis tout le texte en dessous, décalé vers la droite.",
    ],
  }),
  "lost-text": warning({
    en: [
      "“{lost}” is left out of the text, because YAML reads {sign} as a sign of its own.",
      "To keep it, write {text}",
    ],
    fr: ["« {lost} » est retiré du texte, car {sign} a un sens particulier en YAML.", "Pour le garder, écrivez {text}"],
  }),
  "tab-indent": error({
    en: [
      "This line is indented with a tab, and YAML takes only spaces.",
      "Replace the tabs with spaces, on all {lines} lines that have them.",
      "Replace it with spaces.",
    ],
    fr: [
      "Cette ligne est décalée par une tabulation, or YAML n'accepte que des espaces.",
      "Remplacez les tabulations par des espaces, sur les {lines} lignes qui en ont.",
      "Remplacez-la par des espaces.",
    ],
  }),
  "bad-indent": error({
    en: [
      "This line does not line up with those above it.",
      "Start it with {spaces} spaces, as they do.",
      "Line it up with those that it belongs with.",
    ],
    fr: [
      "Cette ligne n'est pas alignée sur celles du dessus.",
      "Faites-la commencer, comme elles, par {spaces} espaces.",
      "Alignez-la sur celles qui vont avec elle.",
    ],
  }),
  "bad-dash": error({
    en: ["An item of a list starts with a plain dash and a space.", "Start the line with “- ”."],
    fr: [
      "Un élément de liste commence par un tiret simple et une espace.",
      "Commencez la ligne par « - », puis une espace.",
    ],
  }),
  "missing-space": error({
    en: ["A space must follow the colon of a key.", "Add one."],
    fr: ["Une espace doit suivre les deux-points d'une clé.", "Ajoutez-en une."],
  }),
  "missing-colon": error({
    en: [
      "This line has no key.",
      "Write it as “key: value”. If it carries on the text above, indent it further than that text's key.",
    ],
    fr: [
      "Cette ligne n'a pas de clé.",
      "Écrivez-la sous la forme « clé: valeur ». Si elle prolonge le texte du dessus, décalez-la plus loin que sa clé.",
    ],
  }),
  "no-section": error({
    en: ["This looks like a card, but nothing says so.", "Put a line “cards:” above, and start each card with “- ”."],
    fr: [
      "Ceci ressemble à une carte, mais rien ne l'annonce.",
      "Mettez une ligne « cartes: » au-dessus, et commencez chaque carte par un tiret.",
    ],
  }),
};
