cards:
  - name: Ember
    kind: spell
    effect: If your mana is 2 or your damage is 0 and your damage is 5, draw a card.
