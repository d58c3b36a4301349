cards:
  - name: Second Wind
    kind: spell
    effect: Play a spell from your discard pile.
