cards:
  - name: Ember
    kind:
