# What `simulate --bot goals` pursues. No rule reads these terms.
terms:
  # 300 on the spot, falling fast so that the nearest prize prevails, and 0 for what cannot be walked to.
  pull of <thing>:
    is: 1200 divided by (the distance from you to that thing plus 4), rounded down
  <player> poised for <thing called prize>:
    if: >
      that player is you and the prize's square is distant
      and ((the prize's square is Graveyard and you are on Quidditch Pitch and your portkeys is at least 1)
      or (the prize's square is not Graveyard and you are on a Tower and your powder is at least 1))
  appeal of <object>:
    is: >
      500 times the number of allied players who control that object
      plus the pull of that object
      plus the pull of the rival player who controls that object divided by 4, rounded down
      plus 200 times the number of players poised for that object
  promise of <mission>:
    is: the total appeal of that mission's required objects
  call of <mission>:
    is: 8 times the pull of that mission's site plus 1500 times the number of players poised for that mission's site
  frailty of <player>:
    is: the greater of 0 and (6 minus that player's HP)
  gathered <mission>:
    if: the objects in allied players' bags include that mission's required objects

goals:
  # Victory, and the means to travel and to survive a fight.
  - 9000 times your missions done plus 2 times the lesser of your score and 330
  - 40 times the lesser of your HP and 12
  - 2 times your frailty times (the pull of Hospital Wing minus 300)
  - 50 times the lesser of the number of spells in your hand and 8
  - 50 times the lesser of the number of potions in your hand and 8
  - 100 times the lesser of your powder and 2
  - 100 times the lesser of your portkeys and 1
  - the pull of Floo Counter times the greater of 0 and (1 minus your powder)
  # The objects of every mission, then the cards sold in annexe 1.
  - the total promise of missions in allied players' agendas
  - >
    3 times (the pull of Ollivanders plus the pull of Apothecary)
    times ((the lesser of 1 and the number of gathered missions in allied players' agendas)
    minus (the lesser of 1 and the number of feasible missions in allied players' agendas))
  # A whole team heads for the same mission, waits there, and presses the fight.
  - 2000 times the lesser of 1 and the number of feasible missions in allied players' agendas
  - the call of the feasible mission in an allied player's agenda with the lowest serial
  - 10 times the number of waiting allied players
  - 3000 times the number of enemies minus 40 times the total HP of enemies
