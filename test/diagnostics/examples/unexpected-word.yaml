cards:
  - name: Ember
    kind: spell
    effect: Draw a card a creature.
