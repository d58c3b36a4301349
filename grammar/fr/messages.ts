// What is said in French of a game, or of a sentence, in words that no card has.
import type { Messages } from "../language.ts";

export const MESSAGES: Messages = {
  phrases: {
    yes: "Oui",
    no: "Non",
    hidden: "une carte cachée",
    move: "Choisissez un coup",
    order: "Choisissez l'ordre, du premier au dernier",
    heldBy: "{0} ({1})",
  },
  lines: {
    start: "{0} : à {doer} de jouer.",
    show: "Le dé indique {0}.",
    set: "{0} : {1} passe à {2}.",
    increase: "{0} : {1} augmente de {2}.",
    decrease: "{0} : {1} diminue de {2}.",
    make: "{0} passe à l'état {1}.",
    unmake: "{0} quitte l'état {1}.",
    setOwner: "{0} appartient désormais à {1}.",
    clear: "{0} n'a plus de {1}.",
    clearOwner: "{0} n'appartient plus à personne.",
    create: "{doer} crée {0} {1} dans {2}.",
    end: "{doer} termine : {0}.",
    move: "{0} se déplace vers {1}.",
  },
  slotNames: {
    number: "nombre",
    zone: "zone",
    property: "propriété",
    period: "période",
    condition: "condition",
    event: "événement",
    adjective: "adjectif",
    rule: "règle",
    instruction: "instruction",
    thing: "élément",
    letter: "lettre",
  },
};
