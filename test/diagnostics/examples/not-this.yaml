cards:
  - name: Ember
    kind: spell
    effect: Destroy this creature.
