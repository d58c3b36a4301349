cards:
  - name: Ember
    kind: spell
    note: 'Dragon's Hoard'
