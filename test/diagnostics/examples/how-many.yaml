cards:
  - name: Ember
    kind: spell
    effect: Destroy creatures.
