cards:
  - name: Ember
    kind: spell
    effect: Gain 2 mana, where X is your damage.
