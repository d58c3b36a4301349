cards:
  - name: Ember
    kind: spell
    note: Une Ã©tincelle.
