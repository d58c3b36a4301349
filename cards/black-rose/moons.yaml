# Events and quests, which change with the moon.
terms:
  current <lunar card>:
    if: that lunar card's moon is the moon

verbs:
  draw <N> event(s):
    one at a time: true
    does: >-
      For each, turn up the top event of the deck: the adversary gains its tribute in PP. An event with a lasting rule
      stays on the event board. Any other is resolved, then discarded.
    does (fr): >-
      Pour chacun, retournez le premier événement du paquet : l'adversaire gagne son tribut en PP. Un événement durable
      reste sur le plateau des événements. Tout autre est appliqué, puis défaussé.
    does means: Trigger the top event of the event deck.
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
  draw <N> quest(s):
    does: Take them from the top of the current moon's deck, and keep them secret.
    does (fr): Prenez-les sur le dessus du paquet de la lune en cours, et gardez-les secrètes.
    does means: Put the top N cards of the quest deck into your quest log.
  discard <quest in your quest log>:
    does: Put it in the quest discard, or back in the box if its moon is over.
    does (fr): Mettez-la dans la défausse des quêtes, ou dans la boîte si sa lune est passée.
    does means: |
      If that quest is current, put that quest into the quest discard.
      Otherwise, put that quest into the box.
  complete <quest>:
    sense: complete
    does: |
      Put that quest into your quest archive.
      Gain X PP, where X is that quest's reward.
  advance the moon:
    does: The next moon begins. Put the old moon's decks and their discards back in the box, and shuffle the new moon's.
    does (fr): >-
      La lune suivante commence. Rangez dans la boîte les paquets de l'ancienne lune et leurs défausses, et mélangez
      ceux de la nouvelle.
    does means: |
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
  - text: The second moon rises as soon as any player has 6 PP. The Black Rose brings in that moon's decks.
    text (fr): La deuxième lune se lève dès qu'un joueur a 6 PP. La Rose Noire met en jeu les paquets de cette lune.
    means: As soon as the moon is 1 and a player has at least 6 PP, the Black Rose advances the moon.
  - text: The third moon follows the second as soon as any player has 18 PP. The Black Rose brings in that moon's decks.
    text (fr): La troisième lune succède à la deuxième dès qu'un joueur a 18 PP. La Rose Noire met en jeu les paquets de cette lune.
    means: As soon as the moon is 2 and a player has at least 18 PP, the Black Rose advances the moon.

cards:
  - name: Cold Draught
    kind: event
    copies: 3
    moon: 1
    tribute: 1
    effect: The Black Rose deals 1 damage to each enemy unit.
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
    effect: The mage with the fewest PP takes the Crown.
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
    effect: The Black Rose deals 2 damage to each enemy unit.
    art: shut-rose
    invented: true
  - name: Forced Rest
    kind: quest
    moon: 1
    reward: 1
    goal: Heal damage from yourself.
    goal (fr): Soignez des dégâts sur vous-même.
    art: night-sleep
    invented: [reward, goal]
  - name: Quiet Reading
    kind: quest
    copies: 3
    moon: 1
    reward: 1
    site: Archive
    goal: Activate the Archive.
    goal (fr): Activez la Salle des registres.
    art: open-book
    invented: true
  - name: First Blood
    kind: quest
    copies: 3
    moon: 1
    reward: 1
    goal: Attack a mage.
    goal (fr): Attaquez un mage.
    art: bloody-sword
    invented: true
  - name: Heavy Purse
    kind: quest
    copies: 3
    moon: 2
    reward: 2
    site: Treasury
    goal: Activate the Treasury.
    goal (fr): Activez le Trésor.
    art: two-coins
    invented: true
  - name: Saboteur
    kind: quest
    copies: 3
    moon: 2
    reward: 2
    goal: Place instability in a room.
    goal (fr): Placez de l'instabilité dans une salle.
    art: tower-fall
    invented: true
  - name: Audience
    kind: quest
    copies: 3
    moon: 3
    reward: 3
    site: Throne Room
    goal: Activate the Throne Room.
    goal (fr): Activez la Salle du Trône.
    art: throne-king
    invented: true
  - name: Last Rival
    kind: quest
    copies: 3
    moon: 3
    reward: 3
    goal: Defeat a mage.
    goal (fr): Terrassez un mage.
    art: crowned-skull
    invented: true
