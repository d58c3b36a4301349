cards:
  - name: Ember
    kind: spell
    effect: Destroy draw a creature.
