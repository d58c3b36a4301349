cards:
  - name: Ember
    kind: spell
    rules: Thorns 1.
