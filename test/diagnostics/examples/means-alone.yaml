cards:
  - name: Thaw
    kind: spell
    effect means: Draw 2 cards.
