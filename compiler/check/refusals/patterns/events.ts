// Sentence patterns to suggest for a refused event.
import type { Pattern } from "./index.ts";

export const EVENTS: readonly Pattern[] = [
  {
    sorts: ["event"],
    nodes: ["row"],
    en: [
      /→|>|\b(then|sequence|followed|after|order|row|consecutive\w*|combo|chain)\b/,
      "You <verb> a <noun> then a <noun> in a row",
    ],
    fr: [
      /→|>|\b(puis|sequence|suivie?s?|apres|ordre|suite|affilee|consecuti\w+|combo|enchain\w+)\b/,
      "Vous <verbe conjugué> une <nom> puis une <nom> à la suite",
    ],
  },
  {
    sorts: ["event"],
    nodes: ["moment"],
    en: [
      /\b(end|ends|finish|start|starts|begin\w*|until|wait|survive)\b/,
      "Your <period> ends while <condition>",
      "The <period> begins",
    ],
    fr: [
      /\b(fin|fini\w*|termin\w*|debut|commenc\w*|attend\w*|surviv\w*)\b/,
      "Votre <période> se termine alors que <condition>",
      "Le <période> commence",
    ],
  },
  {
    sorts: ["event"],
    en: [/\b(would|about to|response|before|targets?)\b/, "<thing> is about to <verb>"],
    fr: [/\b(devr\w+|devi\w+|allez|vas?|point de|reponse|avant|cibl\w+)\b/, "<élément> va <verbe>"],
  },
  {
    sorts: ["event"],
    en: [/\b(same|single|total|twice|[2-9]|two|three)\b/, "You <verb with a number> in one <period>"],
    fr: [/\b(meme|seule?|total|[2-9]|deux|trois)\b/, "Vous <verbe avec un nombre> en un <période>"],
  },
  {
    sorts: ["event"],
    nodes: ["onset"],
    en: [
      /\b(have|has|control|hold|be|are|is|with)\b|≥|≤/,
      "As soon as <condition>",
      "As soon as there are at least <number> <things>",
    ],
    fr: [
      /\b(avoir|avez|as|ayez|control\w+|etre|etes|est|avec)\b|≥|≤/,
      "Dès que <condition>",
      "Dès qu'il y a au moins <nombre> <éléments>",
    ],
  },
  {
    sorts: ["event"],
    en: [/\b(while|with|without|if)\b/, "<event> while <condition>"],
    fr: [/\b(alors que|avec|sans|si|en ayant)\b/, "<événement> alors que <condition>"],
  },
];
