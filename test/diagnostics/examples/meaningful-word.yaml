cards:
  - name: Gift
    kind: spell
    effect: Play a card for free.
