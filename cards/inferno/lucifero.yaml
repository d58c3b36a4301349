# Lucifero: his turn, his incapacitation, and his demons.
kinds:
  game:
    has:
      trophy tokens: number from 0
    starts with: { trophy tokens: 4 }
  adversary:
    is: mage
    has:
      incapacitated: flag
  action card:
    is: lunar card
    subject: Lucifero
    has:
      awakening: flag
      small summons: description of demon
      large summons: description of demon
      area: description of room
      effect: effect, required

zones:
  action deck: { seen by: nobody, refill from: action discard }
  # A card being resolved is in neither pile, which is what ends a chain of "draw another".
  action area: {}
  action discard: {}
  hunting bag: { per: contender }

tables:
  incapacitation reward:
    has: { rank: number from 1, prize: number from 0 }
    rows:
      - { rank: 1, prize: 6 }
      - { rank: 2, prize: 4 }
      - { rank: 3, prize: 2 }
      - { rank: 4, prize: 2 }

terms:
  remoteness of <room>:
    is: the distance from Lucifero to that room
  <demon> next in line:
    if: there is no demon in the demon deck with the same name as that demon whose copy number is less than that demon's copy number
  provoked <demon>:
    if: there is a contender whose threat is at least that demon's aggressiveness that is within reach of that demon

verbs:
  draw an action card:
    also: draw another action card
    does: Lucifero plays the top action card of the action deck.
  draw an action card without its summons:
    does: Lucifero rushes the top action card of the action deck.
  play <action card in the action deck>:
    logged: false
    noun: scheme
    does: |
      Turn over that action card.
      If Lucifero is not incapacitated:
        If there are at least 4 contenders, call the large horde of that action card.
        Otherwise, call the small horde of that action card.
        Resolve that action card's effect.
      Discard that action card.
  rush <action card in the action deck>:
    logged: false
    noun: scheme
    does: |
      Turn over that action card.
      If Lucifero is not incapacitated, resolve that action card's effect.
      Discard that action card.
  turn over <action card>:
    does: |
      Put that action card into the action area.
      If that action card is awakening, wake Lucifero.
  discard <action card>:
    logged: false
    does: |
      If that action card is current, put that action card into the action discard.
      Otherwise, put that action card into the box.
  call the small horde of <action card>:
    logged: false
    noun: dispersal
    does: |
      Summon that action card's small summons in an open room adjacent to Lucifero with the lowest arrivals.
      Unleash the Fallen Angel X times, where X is the size of that action card's small summons minus the number of demons summoned this way.
  call the large horde of <action card>:
    logged: false
    noun: dispersal
    does: |
      Summon that action card's large summons in an open room adjacent to Lucifero with the lowest arrivals.
      Unleash the Fallen Angel X times, where X is the size of that action card's large summons minus the number of demons summoned this way.
  unleash the Fallen Angel:
    does: Deal 1 damage to each enemy unit in each room adjacent to Lucifero.
  advance up to <N> room(s) towards <mage>:
    does: |
      Choose a room whose remoteness is at most N other than that mage's room with the shortest distance from that mage, then the shortest distance from Lucifero.
      Move Lucifero to that room.
  change the action deck:
    logged: false
    does: |
      Put all cards in the action deck and all cards in the action discard into the box.
      Shuffle all current action cards in the box into the action deck.

  incapacitate Lucifero:
    does: |
      If there is a contender alone on Lucifero, that contender gains 10 PP.
      Otherwise:
        For each contender that owns a cube in Lucifero's track:
          Let R be the number of contenders level with that contender on Lucifero.
          That contender gains X PP, where X is the prize of the incapacitation reward whose rank is R.
      If the trophy tokens is at least 1:
        Decrease the trophy tokens by 1.
        Increase the trophies of the owner of the top cube of Lucifero's track by 1.
      Remove all cubes in Lucifero's track from the game.
      Make Lucifero incapacitated.
  wake Lucifero: Make Lucifero not incapacitated.

  drive the horde:
    logged: false
    noun: onslaught
    does: |
      For each demon you control, by the lowest precedence, then the lowest copy number:
        If that demon is provoked, activate that demon.
  <demon> hunt:
    does: |
      Choose a contender within reach of that demon with the highest threat, then the shortest distance from that demon.
      That demon walks to that contender's room.
      That demon attacks that contender.
  capture <demon>:
    also: <demon> perish
    does: |
      Remove all cubes in that demon's track from the game.
      If you are a contender:
        Each contender gains X PP, where X is that demon's bounty.
        Put that demon into your hunting bag.
      Otherwise, put that demon away.

rules:
  - Lucifero cannot summon a demon that is not next in line.
  - If a demon Lucifero controls would act, that demon hunts instead.
  - If an infernal demon would vanish, that demon perishes instead.
  - If Lucifero would command the evocations, Lucifero drives the horde instead.
  - Whenever Lucifero changes the decks, Lucifero changes the action deck.

invariants:
  - The action area is empty.

patches:
  - card: Black Rose
    set: { health: 17, art: devil-mask, note: "He and the Black Rose are one party. If he wins, everyone loses." }
    add:
      rules: |
        Colossal.
        While Lucifero is in a room, Lucifero cannot be moved except by action cards.
        Whenever Lucifero moves to a room, evict the other units from that room starting with Lucifero.
        If Lucifero would be defeated, incapacitate Lucifero instead.
        While Lucifero is incapacitated, Lucifero cannot take damage.
        At the start of the Black Rose phase, wake Lucifero.
        At the start of Lucifero's turn, draw an action card.
  - card: Barbariccia
    add:
      infernal:
        rules: At the end of this demon's activation, draw an action card without its summons.
