# With no teams, each player is a side of one.
terms:
  <player called member> allied with <player called partner>:
    if: the member is the partner or (the team count is at least 1 and the member's team is the partner's team)
  allied <player>:
    if: A member of your team, you included. Without teams, you alone.
    if (fr): Un membre de votre équipe, vous compris. Sans équipes, vous seul.
    if means: that player is allied with you
  rival <player>:
    if: Any player outside your team. Without teams, any other player.
    if (fr): Tout joueur hors de votre équipe. Sans équipes, tout autre joueur.
    if means: that player is not allied
  early <player called member>:
    if: On the place of a mission for which the team has everything, while a team-mate has yet to come and none waits elsewhere.
    if (fr): Sur le lieu d'une mission pour laquelle l'équipe a tout, alors qu'un équipier doit encore arriver et qu'aucun n'attend ailleurs.
    if means: >
      there is an allied player who is not on the member's square
      and there is no allied waiting player who is not on the member's square
      and there is a mission whose site is the member's square that is feasible
  score of <player>:
    is: the total points of players allied with that player
  missions done of <player>:
    is: the total record size of players allied with that player
  record size of <player>:
    is: the number of missions in that player's record

verbs:
  wait:
    requires: you are early
    does: Make yourself waiting.

rules:
  - text: A member who waits for the team cannot roll to move.
    text (fr): Un membre qui attend son équipe ne peut pas lancer les dés pour se déplacer.
    means: Waiting players cannot roll to move.
