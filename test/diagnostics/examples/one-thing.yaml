cards:
  - name: Ember
    kind: spell
    effect: Choose 2 creatures. Gain X mana, where X is the attack of those creatures.
