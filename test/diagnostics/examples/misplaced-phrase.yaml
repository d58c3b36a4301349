cards:
  - name: Ember
    kind: spell
    effect: Otherwise, draw a card.
