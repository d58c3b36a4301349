cards:
  - name: Ember
    kind: spell
    effect: |
      If you control a creature:
      Draw a card.
