cards:
  - name: Thaw
    kind: spell
    effect: Shake off the cold, and draw 3 cards.
    effect means: Draw 2 cards.
