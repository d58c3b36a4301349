cards:
  - name: Thaw
    kind: spell
    effect: Draw two cards.
    effect means: Draw 2 cards.
