cards:
  - name: Ember
    kind: spel
