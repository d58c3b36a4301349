kinds:
  player:
    has:
      coins: number from 0
      actions: number from 0
      buys: number from 0
      turns taken: number from 0
  card:
    has:
      cost: number from 0, required
      points: number
      effect: effect
      rare: flag
  honey: { is: card }
  garden: { is: card }
  pest: { is: card }
  helper: { is: card }
  attack: { is: helper }
  reaction: { is: helper, found in: hand }
  fixture: { is: helper, found in: play area }

zones:
  supply: {}
  cart: { seen by: nobody }
  row: {}
  compost: {}
  deck: { per: player, seen by: nobody, refill from: discard pile }
  hand: { per: player, seen by: owner }
  play area: { per: player }
  discard pile: { per: player }

terms:
  available <card>:
    if: that card is in the supply or that card is in the row
  score of <player>:
    is: the total points of all cards that player owns

verbs:
  get <N> coin(s): Increase your coins by N.
  get <N> action(s): Increase your actions by N.
  get <N> buy(s): Increase your buys by N.
  draw <N> card(s):
    one at a time: true
    does: Put the top card of your deck into your hand.
    gives: that card
  discard <card in your hand>: Put that card into your discard pile.
  trash <card in your hand>: Put that card into the compost. Set that card's owner to nobody.
  gain <available card>: Put that card into your discard pile. Set that card's owner to yourself.
  play <card in your hand>: Put that card into your play area, then resolve its effect.
  use <helper in your hand>:
    requires: you have at least 1 action
    does: Decrease your actions by 1. Play that helper.
  buy <available card>:
    requires: you have at least 1 buy and that card's cost is at most your coins
    does: Decrease your coins by that card's cost. Decrease your buys by 1. Gain that card.

  sting <player>:
    forms: [stings, stung, stung]
    does: That player discards down to 3 cards in hand.
  infest <player>: That player gains a Mite.

synonyms:
  get <N> coin(s): +<N> coin(s)
  get <N> action(s): +<N> action(s)
  draw <N> card(s): +<N> card(s)

rules:
  - Whenever a card leaves the row, put the top card of the cart into the row.

flow:
  setup: |
    Fill the supply with the game's cards that are not rare.
    Fill the cart with the game's rare cards.
    Shuffle the cart.
    Put the top 4 cards of the cart into the row.
    For each player, create 7 Drops and 3 Window Boxes in that player's deck.
    Each player shuffles their deck and draws 5 cards.
  phases:
    - name: turn
      for: each player
      phases:
        - name: work phase
          start: Set your actions to 1. Set your buys to 1.
          offers:
            - Use a helper.
            - End the work phase.
        - name: market phase
          offers:
            - Play a honey.
            - Play all honeys in your hand.
            - Buy a card.
            - End the market phase.
      end: |
        Put each card in your play area that is not a fixture played this turn into your discard pile.
        Discard your hand, then draw 5 cards.
        Set your coins to 0.
        Increase your turns taken by 1.
        If there are no Orchards in the supply or the cart is empty, each player with the highest score, then the lowest turns taken wins the game.

goals:
  - your coins
  - your score times 3
  - the total cost of the cards you own
