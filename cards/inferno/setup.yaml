# The setup: a mod's rooms, Lucifero and his first demons, then the exorcisms.
kinds:
  room:
    has:
      # The room whose place it asks for. A card gives it as `replaces`.
      predecessor: a room
      added: flag

terms:
  replaceable <room>:
    if: that room is laid and that room is not central and that room is not added
  mentions of <room>:
    is: >-
      the number of lunar cards in the box whose site is that room
      plus the number of quests in the quest deck whose site is that room
      plus the number of events in the event deck whose site is that room
      plus the number of action cards in the action deck whose site is that room

verbs:
  find a place for <room called newcomer>:
    logged: false
    does: |
      If the newcomer's predecessor is replaceable, lay the newcomer over the newcomer's predecessor.
      Otherwise, if there is a replaceable room whose colour is the newcomer's colour, lay the newcomer over a random replaceable room whose colour is the newcomer's colour with the lowest mentions.
      Otherwise, lay the newcomer over a random replaceable room with the lowest mentions.
      If the newcomer is laid, make the newcomer added.
      Otherwise, leave the newcomer out for lack of space.
  leave <room> out for lack of space: Remove that room from the game.
  withdraw <lunar card> with its site: Reveal that lunar card. Remove that lunar card from the game.
  receive a first demon:
    logged: false
    does: |
      Choose a random demon in the demon deck.
      Station a demon in the demon deck next in line with the same name as that demon.
  station <demon in the demon deck>:
    does: |
      Choose a room adjacent to Tartaro that holds no evocation.
      Lucifero summons that demon in that room.

invariants:
  - There is no room whose predecessor is a central room.

flow:
  setup: |
    Fill the spare rooms with the game's absent rooms.
    For each room in the spare rooms that has a predecessor, Lucifero finds a place for that room.
    For each room in the spare rooms, Lucifero finds a place for that room.
    Lucifero withdraws each stranded lunar card in the box and each stranded quest in the quest deck with its site.
    Lucifero withdraws each stranded event in the event deck and each stranded action card in the action deck with its site.
    Move Lucifero to Tartaro.
    For each contender, in seat order from the crown holder, that contender receives a first demon.
    Fill the exorcism deck with the game's exorcisms.
    Shuffle the exorcism deck.
    For each contender, that contender keeps an exorcism.
