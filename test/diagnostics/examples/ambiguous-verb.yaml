verbs:
  scorch <creature>: Remove that creature from the game.
  scorch <spell>: Remove that spell from the game.
cards:
  - name: Ember
    kind: spell
    effect: Scorch a card in your hand.
