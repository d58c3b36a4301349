// The structure of a pack's `style`, with the French spelling of each key.
import { FLAG, mapOf, NAMES, oneOf, record, type Schema, TEXT } from "./schema.ts";

/** What can be said of all cards, of a kind, or of one card. */
const LOOK = {
  "size/taille": TEXT,
  "colour/couleur/color": TEXT,
  "colour by/couleur selon/color by": NAMES,
  "sort by/trier par": NAMES,
  "art/illustration": TEXT,
  "corner/coin": NAMES,
  "badges/écussons": NAMES,
  "ribbon/bandeau": NAMES,
  "body/corps": NAMES,
  "hide/masquer": NAMES,
  "align/alignement": oneOf("left/gauche", "centre/centré/center", "auto"),
  "text size/taille du texte": TEXT,
  "smallest text/texte minimal": TEXT,
  "reminders/rappels": FLAG,
  "reference only/référence seulement": FLAG,
  "back/dos": record(
    { "art/illustration": TEXT, "colour/couleur/color": TEXT, "title/titre": TEXT, "by/selon": TEXT },
    { shorthand: "art" },
  ),
};

const ICON = record(
  { "icon/icône": TEXT, "colour/couleur/color": TEXT, "in text/dans le texte": FLAG, "words/mots": NAMES },
  { shorthand: "icon", required: ["icon"] },
);

export const STYLE_SCHEMA: Schema = record({
  ...LOOK,
  "emblem/emblème": TEXT,
  "fonts/polices": record({ "title/titre": TEXT, "text/texte": TEXT, "bold/gras": TEXT, "italic/italique": TEXT }),
  "colours/couleurs/colors": mapOf(TEXT),
  "icons/icônes": mapOf(ICON),
  "order/ordre": NAMES,
  "glossary/glossaire": FLAG,
  "kinds/sortes": mapOf(record(LOOK)),
  "cards/cartes": mapOf(record(LOOK, { shorthand: "art" })),
});
