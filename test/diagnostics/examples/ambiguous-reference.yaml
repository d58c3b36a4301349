cards:
  - name: Ember
    kind: spell
    effect: A creature you control attacks an enemy creature. Destroy that creature.
