# A format 1 pack with English keys. With its mods it uses every key of that format. Add files; never edit these.
pack: lighthouse
title: Lighthouse
format: 1
version: 1.2.0
language: en
players: 2 to 3
player kind: keeper

options:
  tide: one of low, high
  gulls: flag
  purse: { type: number from 0 to 5, default: 2 }
  fog: flag

kinds:
  player:
    has: { coins: number from 0 to 30, renown: number, rival: a player }
  keeper:
    is: player
    starts with: { renown: 1 }
    rules: Whenever you gain at least 4 coins, increase your renown by 1.
  card:
    has:
      cost: number from 0, required
      motto: text
  order:
    is: card
    has: { effect: effect }
  boat:
    is: card
    found in: quay
    numbered: true
    has:
      speed: number
      moored: flag
      refitted: flag
      hull: one of red, blue
      cargo: some of salt, wool
      alarm: event
      oath: condition
      escort: description of boat
    faces: [refitted]
    offers: Sink this boat to gain 1 coin.
  relic: { is: card, remembers: true, has: { wear: number } }
  beacon: { is: card, always present: true }
  cove: { is: place }
  auction:
    has: { stake: number from 0 }

zones:
  deck: { per: player, seen by: nobody, refill from: locker }
  hand: { per: player, seen by: owner }
  quay: { per: player, seen by: everyone }
  locker: { per: player }
  attic: {}

board: { zone: sea, places: cove, grid: 3 x 2 }

tables:
  tariff:
    invented: true
    has: { tide: "one of low, high", bounty: number }
    rows:
      - { tide: low, bounty: 1 }
      - { tide: high, bounty: 3 }

terms:
  cheap <card>: { if: that card's cost is at most 1 }
  fleet of <player>: { is: the number of boats that player controls }

verbs:
  gain <N> coin(s):
    does: Increase your coins by N.
  draw <N> card(s):
    one at a time: true
    does: Put the top card of your deck into your hand.
    gives: that card
  sink <boat>:
    also: <boat> founder
    does: Put that boat into its owner's locker.
  stow <card>:
    default: { card: a card in your hand }
    logged: false
    does: Put that card into your locker.
  play <card in your hand>:
    requires: that card's cost is at most your coins
    does: |
      Decrease your coins by that card's cost.
      If that card is a boat, put that boat into your quay.
      If that card is an order:
        Put that order into your locker.
        Resolve that order's effect.
  overbid:
    forms: [overbids, overbid, overbid]
    requires: you have at least 1 coin
    does: Decrease your coins by 1. Increase this auction's stake by 1.
  haggle:
    noun: auction
    invented: true
    does: Set this auction's stake to 1.
    offers:
      - Overbid.
      - Draw X cards, where X is this auction's stake. End this auction.

keywords:
  Toll <N>: { means: "Once per turn, whenever you draw a card, gain N coins." }

rules:
  - As soon as a player has at least 25 coins, that player wins the game.
  - While the game is played with gulls, boats have +1 speed.

invariants: There is no order in a player's quay.
goals: your coins

flow:
  setup: |
    For each player:
      Fill that player's deck with the game's boats.
      Fill that player's deck with the game's orders.
      Shuffle that player's deck.
      That player draws 3 cards.
      That player gains X coins, where X is the purse.
    Roll a die.
    Increase the purse by X, where X is that die's value.
    A player gains 1 coin.
  phases:
    - name: round
      phases:
        - name: squall
          skip if: the game is not played with fog
          start: Each player stows a card.
        - name: turn
          for: each player
          start: Gain 2 coins. Draw a card.
          offers:
            - Play a card.
            - End the turn.
          until: you have at least 20 coins
          end: Make each boat you control moored.

slash: cost/speed
synonyms:
  locker: chest
  gain <N> coin(s): [earn]
