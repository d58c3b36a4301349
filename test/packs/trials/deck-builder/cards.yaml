cards:
  - { name: Drop, kind: honey, cost: 0, copies: 10, effect: +1 coin. }
  - { name: Jar, kind: honey, cost: 3, copies: 15, effect: +2 coins. }
  - { name: Cask, kind: honey, cost: 6, copies: 10, effect: Get 3 coins. }
  - { name: Window Box, kind: garden, cost: 2, copies: 8, points: 1 }
  - { name: Orchard, kind: garden, cost: 7, copies: 6, points: 5 }
  - { name: Mite, kind: pest, cost: 0, copies: 10, points: -1 }
  - name: Wild Meadow
    kind: garden
    cost: 4
    copies: 6
    rules: This garden has +1 point for every 8 cards you own.
  - name: Forager
    kind: helper
    cost: 3
    copies: 8
    effect: +1 card, +2 actions.
  - name: Veil
    kind: reaction
    cost: 2
    copies: 8
    effect: Draw 2 cards.
    rules:
      - If you would be stung, you may reveal this card instead.
      - If you would be infested, you may reveal this card instead.
  - name: Smoker
    kind: helper
    cost: 2
    copies: 8
    effect: Trash up to 3 cards from your hand.
  - name: Hornet
    kind: attack
    cost: 4
    copies: 8
    effect: Get 2 coins. Sting each other player.
  - name: Robber Bee
    kind: attack
    rare: true
    cost: 5
    copies: 3
    effect: Draw 2 cards. Infest each other player.
  - name: Waggle Dance
    kind: helper
    rare: true
    cost: 4
    copies: 3
    effect: You may choose a helper in your hand. If you do, play it twice.
  - name: Joiner
    kind: helper
    rare: true
    cost: 3
    copies: 3
    effect: Gain a card costing up to 4 coins.
  - name: Grafter
    kind: helper
    rare: true
    cost: 4
    copies: 3
    effect: Trash a card from your hand. Gain a card costing up to 2 more than it.
  - name: Winter Store
    kind: fixture
    rare: true
    cost: 4
    copies: 3
    effect: Now and at the start of your next turn, get 2 coins.
  - name: Guard Bee
    kind: reaction
    rare: true
    cost: 3
    copies: 3
    effect: Get 1 coin and 1 buy.
    rules: Whenever an opponent is about to play an attack, you may discard this card to draw 2 cards.
  - name: Honey Fair
    kind: fixture
    rare: true
    cost: 5
    copies: 3
    effect: Get 1 buy. At the start of your next turn, draw a card.
    rules: While this is in play, cards cost 1 less during your turn.
  - name: Scout Bee
    kind: helper
    rare: true
    cost: 2
    copies: 3
    effect: Get 1 action. Discard any number of cards, then draw that many.
