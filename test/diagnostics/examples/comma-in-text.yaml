cards:
  - { name: Ember, kind: spell, effect: Draw 2 cards, then discard a card. }
