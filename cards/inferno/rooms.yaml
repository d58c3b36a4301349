# The four rooms that need Lucifero. The other 15 are in inferno-box.
patches:
  - { card: Bolgia dei Ladri, set: { central: true } }
  - { card: Bolgia dei Maghi, set: { effect: Copy the effect of a room other than this room and Tartaro. Lucifero gains 1 PP. } }

cards:
  - name: Tartaro
    kind: room
    colour: black
    central: true
    requirement: You have at least 3 spells in your hand.
    effect: |
      Discard 3 spells.
      Look at the top 3 cards of the forgotten deck. Put one of those cards into your hand, then put the rest under the forgotten deck in any order.
      Draw an action card.
    capacity: 10
    first prize: 6
    second prize: 3
    third prize: 1
    invented: [capacity, first prize, second prize, third prize]
    art: devil-mask
  - name: Selva Oscura
    kind: room
    colour: yellow
    effect: Lose 2 perilium. Another mage gains 2 perilium.
    capacity: 5
    first prize: 3
    second prize: 2
    third prize: 1
    invented: [capacity, first prize, second prize, third prize]
    art: forest
  - name: Cerchio dei Lussuriosi
    kind: room
    colour: red
    effect: Gain 1 PP. You may heal 2 damage from yourself. Lucifero activates an infernal demon with the highest aggressiveness.
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    invented: [capacity, first prize, second prize, third prize]
    art: burning-passion
  - name: Cerchio degli Eretici
    kind: room
    colour: grey
    effect: Look at the top 3 cards of the action deck and reorder them. Take 1 damage from Lucifero.
    capacity: 6
    first prize: 4
    second prize: 2
    third prize: 1
    invented: [capacity, first prize, second prize, third prize]
    art: burning-skull
