cards:
  - name: Ember
    kind: spell
    cost: cheap
