kinds:
  hazard: { is: card, subject: this hazard }
cards:
  - name: Fog
    kind: hazard
    rules: Any time you draw a card, you take 1 dmg.
