// The patterns that a refusal shows can all be written.
import { describe, expect, it } from "vitest";
import { PATTERNS } from "../../compiler/check/refusals/patterns/index.ts";
import { wordDiagnostic } from "../../compiler/index.ts";
import { loadPack } from "../support/packs.ts";
import { faultsOf } from "./refused.ts";

describe("the examples", () => {
  const FILLERS = {
    en: {
      ...{ instruction: "draw a card", "instruction with X": "draw X cards", condition: "your hand is empty" },
      ...{
        event: "a creature dies",
        thing: "Wolf",
        things: "creatures",
        noun: "creature",
        player: "the active player",
      },
      ...{ number: "2", amount: "your mana", property: "attack", "text property": "effect", period: "turn" },
      ...{ zone: "your deck", place: "square", verb: "take damage" },
      ...{ "verb with -s": "draws a card", participle: "taken damage" },
      ...{ "verb with a number": "take 3 damage", "passive participle": "destroyed", "own property": "mana" },
      ...{ "instruction that names it": "Destroy that creature" },
    },
    fr: {
      ...{
        instruction: "piochez une carte",
        "instruction avec X": "piochez X cartes",
        condition: "votre main est vide",
      },
      ...{
        événement: "une créature meurt",
        élément: "Loup",
        éléments: "créatures",
        nom: "créature",
        joueur: "le joueur actif",
      },
      ...{ nombre: "2", montant: "votre mana", propriété: "attaque", texte: "effet", période: "tour" },
      ...{ zone: "votre deck", lieu: "case", verbe: "subir des dégâts" },
      ...{
        "verbe à la 3e personne": "pioche une carte",
        "verbe conjugué": "détruisez",
        "verbe avec un nombre": "subissez 3 dégâts",
        "participe passif": "détruite",
        "participe passif pluriel": "détruites",
        "propriété personnelle": "mana",
        "instruction qui la nomme": "Détruisez cette créature",
        participe: "subi des dégâts",
      },
    },
  };
  // Where a pattern needs another sort of filler than most.
  const SPECIAL: [RegExp, string][] = [
    [/^<thing> (with|adjacent)/, "Destroy a creature $1"],
    [/^<élément> (ayant|adjacent)/, "Détruisez une créature $1"],
    [/^Resolve <thing>/, "Resolve Spark"],
    [/<texte> de <élément>/, "<texte> de Étincelle"],
    [/^You <verb> a/, "You destroy a"],
    [/^(.*)(<passive participle>|<participe passif)/, "Destroy each creature. $1$2"],
    [/^Destroy each creature\. (?=Si|Soit|<instruction> pour)/, "Détruisez chaque créature. "],
    [/(pour|pouvez) <verbe>/, "$1 gagner 1 mana"],
  ];

  it("hold only patterns that check once their slots are filled", async () => {
    const arena = await loadPack("test/packs/arena");
    const refused = PATTERNS.flatMap((construction) =>
      (["en", "fr"] as const).flatMap((language) =>
        construction[language].slice(1).flatMap((pattern) => {
          const text = SPECIAL.reduce((each, [from, to]) => each.replace(from, to), pattern).replace(
            /<([^>]+)>/g,
            (_, slot) => FILLERS[language][slot],
          );
          const faults = faultsOf(`${text}.`, construction.sorts?.[0] ?? "effect", language, undefined, arena, "scout");
          return faults.map((fault) => `${text}: ${wordDiagnostic(fault, "en").message}`);
        }),
      ),
    );
    expect(refused).toEqual([]);
  });
});
