cards:
  - name: Ember
    kind: spell
    effect: Deal 2 damge to a creature.
