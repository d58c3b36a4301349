cards:
  - name: Thaw
    kind: spell
    effect: Draw 2 cards.
    effect (fr): { Pioche: 2 cartes }
