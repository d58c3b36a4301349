cards:
  - name: Scribe
    kind: creature
    rules: Draw a card.
