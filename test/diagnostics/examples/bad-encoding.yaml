cards:
  - name: Ember
    kind: spell
    note: Une �tincelle.
