cards:
  - name: Ember
    kind: spell
    effect: Gain 2 mana a creature.
