cards:
  - name: Thaw
    kind: spell
    effect: Draw 2 cards.
    effect (fr): Piochez 3 cartes.
