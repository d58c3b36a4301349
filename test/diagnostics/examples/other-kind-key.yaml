cards:
  - name: Ember
    kind: spell
    attack: 2
