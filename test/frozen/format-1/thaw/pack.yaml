# Free words with their meaning, and a text's own wording in another language.
pack: thaw
format: 1
extends: ../lighthouse

style: { wording: typed }

verbs:
  haul: { text: Land 3 coins of fish., text (fr): Débarquez 3 pièces de poisson., means: Gain 3 coins. }

cards:
  - name: Thaw
    name (fr): Dégel
    kind: order
    cost: 0
    effect: The ice gives way, and yields a haul and 2 coins.
    effect means: Haul. Gain 2 coins.
  - { name: Tip, kind: order, cost: 0, effect: Gain two coins., effect (fr): Gagnez 2 pièces. }

scenarios:
  - name: Free words play as their meaning
    phase: turn
    given: Thaw is in Ann's hand.
    steps:
      - do: Ann plays Thaw.
      - expect: Ann has 5 coins.
