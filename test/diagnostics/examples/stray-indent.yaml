cards:
  - name: Ember
    kind: spell
    effect: |
      If you control a creature:
        Draw a card.
          Gain 1 mana.
