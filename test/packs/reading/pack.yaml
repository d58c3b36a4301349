# Model-written cards that are easy to play as no reader expects. Each scenario states the right result.
pack: reading
format: 1
language: en
extends: starter
zones: { cache: { per: player } }
verbs:
  stash <card in your hand>: Put that card into your cache.
cards:
  - { name: Burrowing, kind: spell, effect: "Draw a card. Stash a card. At the start of your next turn, put it into your hand." }
  - { name: Sifting, kind: spell, effect: "Look at the top 2 cards of your deck. Keep any number of them. Discard any number of the rest. Put the rest back on top in any order." }
  - { name: Sorting, kind: spell, effect: "Look at the top 3 cards of your deck. Keep one of them. Discard one of them." }
  - { name: Wager, kind: spell, effect: "Your opponent chooses a number Y from 0 to 2. Your opponent takes Y damage." }
  - { name: Buckler, kind: creature, health: 1, rules: "The first time you would take damage each turn, you may pay 1 mana to prevent 1 of that damage." }
  - { name: Furnace, kind: creature, health: 5, rules: "If this creature would deal damage, increase that damage by 1, then double that damage." }
  - { name: Forked Bolt, kind: spell, effect: "Deal 2 damage divided as you choose among 2 creatures." }
  - { name: Snoop, kind: spell, effect: "Reveal an opponent's cards, then play one of them." }
scenarios:
  - name: it is the card that was stashed
    given: Burrowing and Wolf are in Ann's hand. Create 3 Crows in Ann's deck.
    steps:
      - { do: Ann plays Burrowing., choose: [Wolf] }
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - expect: Wolf is in Ann's hand.
  - name: a second rest leaves out what was discarded
    given: Sifting is in Ann's hand. Wolf and Crow are in Ann's deck.
    steps:
      - { do: Ann plays Sifting., choose: [[Wolf], [Crow]] }
      - expect: Crow is in Ann's discard pile.
  - name: one card is not both kept and discarded
    given: Sorting is in Ann's hand. Wolf, Crow and Spark are in Ann's deck.
    steps:
      - { refuse: Ann plays Sorting., choose: [Wolf, Wolf] }
  - name: an opponent is asked for the number
    given: Wager is in Ann's hand.
    steps:
      - { do: Ann plays Wager., choose: [2] }
      - expect: Bob's damage is 2.
  - name: the first time is only the first, even if declined
    given: Buckler is in Ann's field. Ann has 5 mana.
    steps:
      - { force: Take 1 damage., choose: [no] }
      - force: Take 1 damage.
      - expect: Ann's damage is 2.
  - name: increasing and then doubling doubles the increase too
    given: Furnace is in Ann's field.
    steps:
      - force: Furnace deals 1 damage to Bob.
      - expect: Bob's damage is 4.
  - name: divided among 2 gives some to each
    given: Forked Bolt is in Ann's hand. Captain and Bodyguard are in Bob's field.
    steps:
      - { refuse: Ann plays Forked Bolt., choose: [Captain, Captain] }
  - name: a card of the opponent's is played
    given: Snoop is in Ann's hand. Wolf is in Bob's hand. Ann has 5 mana.
    steps:
      - do: Ann plays Snoop.
      - expect: Wolf is in Ann's field.
