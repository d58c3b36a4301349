cards:
  - name: Ember
    kind: spell
    effect: Destroy that creature.
