kinds:
  game:
    has:
      youngest player: a player
  fighter:
    has:
      HP: number from 0
      attack dice: number from 1
      resistance: number from 2 to 6
  player:
    is: fighter
    has:
      points: number from 0
      powder: number from 0
      portkeys: number from 0
      team: number from 0
      waiting: flag
      way back: a square
    # A character sheet replaces these. Scenarios that deal no sheet use them.
    starts with: { HP: 6, attack dice: 3, resistance: 4 }
  character:
    is: card
    found in: sheet
    has:
      HP: number from 1, required
      attack dice: number from 3 to 4, required
      resistance: number from 2 to 5, required
      starting books: number from 0
      starting spells: number from 0
      starting potions: number from 0

  foe:
    is: [card, fighter]
    found in: arena
    has:
      riposte: effect
  pupil:
    is: foe
    has:
      portrait: description of character
  enemy:
    is: foe
    has:
      serial: number from 1, required
      ambush: effect
      beaten: flag
  Death Eater:
    is: [card, fighter]
    found in: arena
    has:
      marked: flag
      starting spells: number from 0
      starting potions: number from 0
  Death Eater token:
    found in: board

  magic card:
    is: card
    target: the opponent
    has:
      timing: one of offensive, defensive, start-of-turn, required
      effect: effect, required
  potion: { is: magic card }
  spell: { is: magic card }
  book:
    is: card
    has:
      subject: a classroom, required
      reward: number from 0, required
  event:
    is: card
    has:
      effect: effect, required
  action:
    is: card
    has:
      effect: effect, required
  object:
    is: card
    found in: [board, bag]
  mission:
    is: card
    has:
      serial: number from 1, required
      site: a square, required
      reward: number from 0, required
      required objects: description of object, required
      required cards: description of magic card, required

  square:
    is: place
    numbered: true
    has:
      region: one of castle, alley, distant
      effect: effect
    starts with: { region: castle }
  landmark: { is: square }
  classroom: { is: landmark }

zones:
  hand: { per: fighter, seen by: owner }
  bag: { per: player, seen by: everyone }
  sheet: { per: player, seen by: everyone }
  agenda: { per: player, seen by: everyone }
  record: { per: player, seen by: everyone }
  arena: { seen by: everyone }
  reserve: { seen by: everyone }
  potion deck: { seen by: nobody }
  spell deck: { seen by: nobody }
  book deck: { seen by: nobody }
  event deck: { seen by: nobody }
  action deck: { seen by: nobody }
  duel deck: { seen by: nobody }
  mission deck: { seen by: nobody }
  combat deck: { seen by: everyone }
