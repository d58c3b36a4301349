# With no teams, each player is a side of one.
terms:
  <player called member> allied with <player called partner>:
    if: the member is the partner or (the team count is at least 1 and the member's team is the partner's team)
  allied <player>:
    if: that player is allied with you
  rival <player>:
    if: that player is not allied
  score of <player>:
    is: the total points of players allied with that player
  missions done of <player>:
    is: the total record size of players allied with that player
  record size of <player>:
    is: the number of missions in that player's record

verbs:
  wait:
    requires: >
      there is an allied player who is not on your square
      and there is a mission whose site is your square that is feasible
    does: Make yourself waiting.
