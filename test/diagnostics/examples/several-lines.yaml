cards:
  - name: Ember
    kind: spell
    effect: Choose one:
      Draw a card.
      Gain 2 mana.
