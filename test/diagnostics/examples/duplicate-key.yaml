cards:
  - name: Ember
    kind: spell
    cost: 2
    cost: 3
