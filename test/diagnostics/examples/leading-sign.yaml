cards:
  - name: Ember
    kind: spell
    note: *Flying*
