kinds:
  mission combat: { is: fight }

terms:
  demanding <game>:
    if: the mode is expert or the team count is at least 1
  feasible <mission>:
    if: >
      that mission is in an allied player's agenda
      and the objects in allied players' bags include that mission's required objects
      and (the game is not demanding or the magic cards in allied players' hands include that mission's required cards)
  standing <player>:
    if: that player's HP is at least 1

verbs:
  attempt <mission whose site is your square>:
    requires: that mission is feasible and each allied player is on your square
    does: |
      If the game is demanding, commit that mission's required cards.
      Put the enemy in the combat deck whose serial is that mission's serial into the arena.
      Set that enemy's HP to X, where X is that enemy's HP times the number of allied players.
      Battle that enemy.
      Put away each magic card in the arena.
      Make each allied player not waiting.
      If that enemy is beaten, complete that mission.
      Otherwise, each allied player retreats.
      Put away that enemy.
  commit <magic card in an allied player's hand>: Put that magic card into the arena.

  battle <enemy>:
    noun: mission combat
    does: |
      Repeat until that enemy is beaten or there is no allied standing player:
        For each allied standing player, in reverse seat order from you:
          If that enemy is not beaten and that player is standing, that player faces that enemy.
        If that enemy is not beaten, that enemy attacks an allied standing player.
      If that enemy is beaten, each allied player wins this mission combat.
      Otherwise, each allied player loses this mission combat.
  face <enemy>:
    logged: false
    does: |
      Resolve that enemy's ambush.
      If you are standing:
        You attack that enemy.
        If that enemy's HP is 0:
          Make that enemy beaten.
          Resolve that enemy's ambush.
        Resolve that enemy's riposte.

  complete <mission>:
    sense: complete
    does: |
      Gain X points, where X is that mission's reward.
      Put that mission into your record.
      Scatter that mission's required objects.
      Each allied player recovers.
  scatter <object in an allied player's bag>: Move that object to a distant square.

  # From a player aid: with three missions each, a large table may change one.
  swap <mission in your agenda>:
    requires: the number of players is at least 7 and your square is a Tower and you have not swapped a mission this turn
    does: Put away that mission. Draw a mission.

rules:
  - text: In a team game, a player cannot play more than 2 potions or spells in a mission combat.
    text (fr): En équipe, chaque joueur ne peut jouer que 2 potions ou sortilèges par combat de mission.
    means: During a mission combat, if the team count is at least 1, players who have played at least 2 magic cards this mission combat cannot play magic cards.
  - text: Without teams, the potions and spells that you play in a mission combat cannot exceed the card limit of your level.
    text (fr): Sans équipes, les potions et sortilèges que vous jouez dans un combat de mission ne peuvent pas dépasser la limite de cartes de votre niveau.
    means: During a mission combat, if the team count is 0, players who have played at least X magic cards this mission combat cannot play magic cards, where X is the card limit of the level whose mode is the mode.
