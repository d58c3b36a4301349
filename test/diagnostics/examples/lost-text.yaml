cards:
  - name: Ember
    kind: spell
    note: Choose door #2
