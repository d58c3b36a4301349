cards:
  - name: Ember
    kind: spell
    effect: Deal 2 damage to.
