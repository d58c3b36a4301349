cards:
  - name: Ember
    kind: spell
    effect: Choose a creature. Increase that creature's copy number by 1.
