// Sentence patterns to suggest for a refused condition.
import type { Pattern } from "./index.ts";

export const CONDITIONS: readonly Pattern[] = [
  {
    role: "condition",
    nodes: ["measure", "affected"],
    en: [
      /\b(this way|that way|thus|as a result|by this|of them)\b/,
      "If a <noun> was <passive participle> this way, <instruction>",
      "Let X be the number of <things> <passive participle> this way. If X is at least <number>, <instruction>",
    ],
    fr: [
      /\b(ainsi|de cette (maniere|facon)|par cet effet|en (as|avez))\b/,
      "Si une <nom> a été <participe passif> ainsi, <instruction>",
      "Soit X égal au nombre de <éléments> <participe passif pluriel> ainsi. Si X est au moins <nombre>, <instruction>",
    ],
  },
  {
    role: "condition",
    nodes: ["has done"],
    en: [
      /\b(did|was|were|had|since|already|first|1 st|(have|has) (not )?(\w+ed|lost|taken|dealt))\b/,
      "If you have <participle> this <period>, <instruction>",
      "If <thing> has not <participle> this <period>, <instruction>",
    ],
    fr: [
      /\b(etai\w+|avai\w+|aviez|depuis|deja|premiere?|1 e?re?|(avez|as|a) (pas )?(fait|subi|perdu|\w{3,}e)|vien\w+ de)\b/,
      "Si vous avez <participe> pendant ce <période>, <instruction>",
      "Si <élément> n'a pas <participe> pendant ce <période>, <instruction>",
    ],
  },
  {
    role: "condition",
    needs: "places",
    nodes: ["place"],
    en: [
      /\b(same (room|square|space|place|tile)|where|whatever \w+|lands?|ends? (up|(this|its|your|their) \w+) (in|on|at)|occup\w+|stand\w* on|shares?)\b/,
      "If <thing> is in <thing>'s <place>, <instruction>",
      "Choose a <place> that holds <thing>",
    ],
    fr: [
      /\b(meme (salle|case|lieu)|ou (il|elle|tu|vous)|atterri\w+|fini\w* (sur|dans)|occup\w+|se trouv\w+)\b/,
      "Si <élément> est sur la <lieu> de <élément>, <instruction>",
      "Choisissez une <lieu> qui contient <élément>",
    ],
  },
  {
    role: "condition",
    nodes: ["during"],
    en: [/\b(during|(are|is|'re) in an?)\b/, "If it is a <period>, <instruction>"],
    fr: [/\b(pendant|lors de|(etes|es|est) en)\b/, "Si c'est un <période>, <instruction>"],
  },
  {
    role: "condition",
    nodes: ["compare"],
    en: [/\b(more|fewer|less|higher|lower)\b.*\bthan\b/, "If <amount> is greater than <amount>, <instruction>"],
    fr: [/\b(plus|moins) de\b.*\bque\b/, "Si <montant> est supérieur à <montant>, <instruction>"],
  },
  {
    role: "condition",
    en: [
      /\b(or (more|less|fewer)|at (least|most) \d|down to|below|under \d|above|over \d)|≥|≤/,
      "If <thing> has at least <number> <property>, <instruction>",
      "If there are at least <number> <things>, <instruction>",
    ],
    fr: [
      /\b(ou (plus|moins)|le (moins|plus) \d|(moins|plus) de \d)|≥|≤/,
      "Si <élément> a au moins <nombre> en <propriété>, <instruction>",
      "S'il y a au moins <nombre> <éléments>, <instruction>",
    ],
  },
  {
    role: "condition",
    en: [
      /\b(there|nobody|no one|none|alone|empty)\b/,
      "If there is no <noun>, <instruction>",
      "If <zone> is empty, <instruction>",
    ],
    fr: [
      /\b(y a|aucune?|personne|seule?|vide)\b/,
      "S'il n'y a aucune <nom>, <instruction>",
      "Si <zone> est vide, <instruction>",
    ],
  },
  {
    role: "condition",
    en: [/\b(is|'s) an?\b|\?/, "If <thing> is a <noun>, <instruction>"],
    fr: [/\best une?\b|\?/, "Si <élément> est une <nom>, <instruction>"],
  },
];
