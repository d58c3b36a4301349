# Events and quests, which change with the moon.
terms:
  current <lunar card>:
    if: that lunar card's moon is the moon

verbs:
  draw <N> event(s):
    one at a time: true
    does: Trigger the top event of the event deck.
  trigger <event in the event deck>:
    does: |
      Put that event into the event board.
      The Black Rose gains X PP, where X is that event's tribute.
      If that event has an effect:
        The Black Rose resolves that event's effect.
        Discard that event.
  discard <event>:
    does: |
      If that event is current, put that event into the event discard.
      Otherwise, put that event into the box.
  draw <N> quest(s): Put the top N cards of the quest deck into your quest log.
  discard <quest in your quest log>:
    does: |
      If that quest is current, put that quest into the quest discard.
      Otherwise, put that quest into the box.
  complete <quest>:
    sense: complete
    does: |
      Put that quest into your quest archive.
      Gain X PP, where X is that quest's reward.
  advance the moon:
    does: |
      Increase the moon by 1.
      Change the decks.
  change the decks:
    logged: false
    does: |
      Put all cards in the event deck and all cards in the event discard into the box.
      Put all cards in the quest deck and all cards in the quest discard into the box.
      Shuffle all current events in the box into the event deck.
      Shuffle all current quests in the box into the quest deck.

rules:
  - As soon as the moon is 1 and a player has at least 6 PP, the Black Rose advances the moon.
  - As soon as the moon is 2 and a player has at least 18 PP, the Black Rose advances the moon.

cards:
  - name: Cold Draught
    kind: event
    copies: 3
    moon: 1
    tribute: 1
    effect: Each enemy unit takes 1 damage.
    art: windy-stripes
    invented: true
  - name: Open Shelves
    kind: event
    copies: 3
    moon: 1
    tribute: 1
    rules: At the end of the study phase, each mage draws a spell.
    art: book-pile
    invented: true
  - name: Creaking Beams
    kind: event
    copies: 3
    moon: 2
    tribute: 2
    rules: Whenever a mage activates a room, the Black Rose places 1 instability in that room.
    art: cracked-glass
    invented: true
  - name: Palace Intrigue
    kind: event
    copies: 3
    moon: 2
    tribute: 2
    effect: A mage with the lowest PP takes the Crown.
    art: crown-of-thorns
    invented: true
  - name: Red Moon
    kind: event
    copies: 3
    moon: 3
    tribute: 3
    rules: Evocations have +1 attack.
    art: evil-moon
    invented: true
  - name: Thorn Harvest
    kind: event
    copies: 3
    moon: 3
    tribute: 3
    effect: Each enemy unit takes 2 damage.
    art: shut-rose
    invented: true
  - name: Forced Rest
    kind: quest
    moon: 1
    reward: 1
    goal: You heal damage from yourself.
    art: night-sleep
    invented: [reward, goal]
  - name: Quiet Reading
    kind: quest
    copies: 3
    moon: 1
    reward: 1
    site: Archive
    goal: You activate Archive.
    art: open-book
    invented: true
  - name: First Blood
    kind: quest
    copies: 3
    moon: 1
    reward: 1
    goal: You attack a mage.
    art: bloody-sword
    invented: true
  - name: Heavy Purse
    kind: quest
    copies: 3
    moon: 2
    reward: 2
    site: Treasury
    goal: You activate Treasury.
    art: two-coins
    invented: true
  - name: Saboteur
    kind: quest
    copies: 3
    moon: 2
    reward: 2
    goal: You place instability in a room.
    art: tower-fall
    invented: true
  - name: Audience
    kind: quest
    copies: 3
    moon: 3
    reward: 3
    site: Throne Room
    goal: You activate Throne Room.
    art: throne-king
    invented: true
  - name: Last Rival
    kind: quest
    copies: 3
    moon: 3
    reward: 3
    goal: You defeat a mage.
    art: crowned-skull
    invented: true
