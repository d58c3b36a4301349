cards:
  - name: Ember
    kind: spell
    note: "It still glows.
