cards:
  - name: Ember
    kind: spell
    cost 2
