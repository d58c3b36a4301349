rules:
  - Whenever a creature dies, shuffle the deck.
