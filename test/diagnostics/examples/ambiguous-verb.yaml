verbs:
  banish <creature>: Remove that creature from the game.
  banish <spell>: Remove that spell from the game.
cards:
  - name: Ember
    kind: spell
    effect: Banish a card in your hand.
