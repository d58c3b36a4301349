cards:
  - name: Cull
    kind: spell
    effect: You may destroy a creature and draw a card.
