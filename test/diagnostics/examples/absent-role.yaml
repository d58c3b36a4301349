verbs:
  challenge <player called rival>:
    noun: duel
    does: Deal 1 damage to the rival.
cards:
  - name: Second
    kind: creature
    health: 1
    rules: When this creature dies, challenge a player. The rival discards a card.
