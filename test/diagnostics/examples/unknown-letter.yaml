cards:
  - name: Ember
    kind: spell
    effect: Gain X mana.
