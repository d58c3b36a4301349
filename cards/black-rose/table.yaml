# What there is on the table.
kinds:
  game:
    has:
      moon: number from 1 to 3
      crown holder: a contender
    starts with: { moon: 1 }
  # A cube's colour is its owner.
  cube: {}
  # Its prizes go to those who own the most cubes on it.
  cube holder:
    has:
      first prize: number from 0
      second prize: number from 0
      third prize: number from 0
  unit:
    is: cube holder
    has:
      movement: number from 0
      attack: number from 0
      health: number from 0
  player:
    has:
      PP: number from 0
      trophies: number from 0
  adversary: { is: player }
  # People are contenders. An expansion may give the adversary a figure, which is then a mage too.
  mage: { is: [player, unit] }
  contender:
    is: mage
    has:
      physical actions: number from 0
      home: a cell
    starts with: { movement: 2, attack: 2, health: 10, physical actions: 2, first prize: 4, second prize: 2, third prize: 1 }
  evocation:
    is: [card, unit]
    subject: [this evocation, you]
    found in: lodge
    has:
      # While someone other than its controller activates it.
      borrowed: flag
  demon: { is: evocation }
  undead: { is: evocation }
  cell: { is: place }
  room:
    is: [card, place, cube holder]
    target: [an enemy unit, this room, a room]
    has:
      colour: one of black, blue, yellow, green, red, violet, grey, required
      capacity: number from 1, required
      central: flag
      used: flag
      destroyed: flag
      closed: flag
      requirement: condition
      effect: effect, required
  spell:
    is: card
    target: [an enemy unit, your room, a room]
    has:
      effect: effect, required
      reverse: effect
      # The quick spell is in slot 0.
      slot: number from 0
      reversed: flag
      spent: flag
      covered: flag
  forgotten spell: { is: spell }
  lunar card:
    is: card
    has:
      moon: number from 1 to 3, required
      # The room that it names, and cannot do without.
      site: a room
  event:
    is: lunar card
    found in: event board
    subject: the Black Rose
    has:
      tribute: number from 0
      age: number from 0
      effect: effect
  quest:
    is: lunar card
    found in: quest log
    has:
      reward: number from 0
      goal: event, required
    rules: When you meet its goal, put it in your quest archive and gain its reward in PP.
    rules (fr): Quand vous remplissez son objectif, rangez-la dans vos archives et gagnez sa récompense en PP.
    rules means: When this quest's goal happens, complete this quest.

zones:
  track: { per: cube holder }
  hand: { per: contender, seen by: owner }
  grimoire: { per: contender, seen by: nobody, refill from: memories }
  memories: { per: contender }
  spell slots: { per: contender, seen by: owner }
  quest log: { per: contender, seen by: owner }
  quest archive: { per: contender }
  library: { seen by: nobody, refill from: library discard }
  library discard: {}
  forgotten deck: { seen by: nobody }
  evocation deck: {}
  event deck: { seen by: nobody, refill from: event discard }
  event board: {}
  event discard: {}
  quest deck: { seen by: nobody, refill from: quest discard }
  quest discard: {}
  # The cards of the other moons, and those that have left the game.
  box: { seen by: nobody }

cards:
  - name: Black Rose
    kind: adversary
    art: rose
    note: It scores like a player. If it wins, everyone loses.

rules:
  - text: When nobody has the Crown, as at the start, it goes to the player on the Black Rose's left.
    text (fr): Quand personne n'a la Couronne, comme en début de partie, elle va au joueur assis à gauche de la Rose Noire.
    means: As soon as the game has no crown holder, the player on the Black Rose's left takes the Crown.
  - text: The crown holder makes every choice for the Black Rose.
    text (fr): Le porteur de la Couronne fait tous les choix de la Rose Noire.
    means: The crown holder makes the Black Rose's choices.

# Cubes and evocations pay later, so a bot that looks one move ahead must be told of them.
goals:
  - 4 times your PP
  - 2 times the number of cubes you own
  - 3 times the number of evocations you control
  - 0 minus your damage

invariants:
  - There is no contender whose retinue is more than 3.
  - There is no unit whose damage is more than its health.
