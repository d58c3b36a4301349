cards:
  - name: Ember
    cost: 2
