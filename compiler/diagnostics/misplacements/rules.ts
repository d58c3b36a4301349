// The messages for a standing or lasting rule that cannot stand where it does.
import { because } from "./because.ts";

export const OF_RULES = {
  sharedShield: because({
    en: ["all those things would share one amount", "Write “For each …, prevent the next …”."],
    fr: [
      "tous ces éléments se partageraient une seule quantité",
      "Écrivez « Pour chaque …, prévenez les prochains … ».",
    ],
  }),
  ceiling: because({
    en: [
      "it would stop all of a larger amount, and not only the excess",
      "For a ceiling, write “If … would …, reduce that to …”. To stop it all, write “at least”.",
    ],
    fr: [
      "il arrêterait toute une quantité plus grande, et pas seulement l'excédent",
      "Pour un plafond, écrivez « Si … devait …, ramenez-les à … ». Pour tout arrêter, écrivez « au moins ».",
    ],
  }),
  countedTogether: because({
    en: [
      "each player could have a count of their own, or all could share one",
      "Write “Whenever …, if that player has … exactly 2 … this turn, …”.",
    ],
    fr: [
      "chaque joueur pourrait avoir son décompte, ou tous en partager un",
      "Écrivez « Chaque fois que …, si ce joueur a … exactement 2 … ce tour-ci, … ».",
    ],
  }),
  duration: because({
    en: ["it does not say how long it lasts", "Add “until the end of …”, or write “Make …” or “Set … to …”."],
    fr: [
      "il ne dit pas combien de temps il dure",
      "Ajoutez « jusqu'à la fin de … », ou écrivez « Rendez … » ou « Fixez … à … ».",
    ],
  }),
  limit: because({
    en: ["only what is triggered can be counted", "Remove it, or put it before “whenever …”."],
    fr: ["seul ce qui se déclenche peut être compté", "Retirez-le, ou placez-le devant « chaque fois que … »."],
  }),
  twoLimits: because({
    en: ["a rule is counted in one way only", "Keep one of the two counts."],
    fr: ["une règle ne se compte que d'une seule façon", "Gardez un seul des deux décomptes."],
  }),
};
