cards:
  - name: Vigil
    kind: spell
    effect: You have at least 3 mana.
