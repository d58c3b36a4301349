cards:
  - name: Ember
    kind: spell
    cots: 2
