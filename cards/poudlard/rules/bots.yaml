# What `simulate --bot goals` pursues. No rule reads these terms. They are measured dozens of times for each decision,
# so cheap tests come first. "The number of players …" is 1 where the test holds for you, and 0 where it does not.
terms:
  # 300 on the spot, falling fast so that the nearest prize prevails, and 0 for what cannot be walked to.
  pull of <thing>:
    is: 1200 divided by (the distance from you to that thing plus 4), rounded down
  frailty of <player>:
    is: the greater of 0 and (6 minus that player's HP)
  <player> poised for <thing called prize>:
    if: >
      that player is you and the prize's square is distant
      and ((the prize's square is Graveyard and you are on Quidditch Pitch and your portkeys is at least 1)
      or (the prize's square is not Graveyard and you are on a Tower and your powder is at least 1))
  appeal of <object>:
    is: >
      500 times the number of players who control that object who are allied
      plus the pull of that object
      plus the pull of the player who controls that object who is rival divided by 4, rounded down
      plus 200 times the number of players poised for that object
  promise of <mission>:
    is: the total appeal of that mission's required objects

  gathered <mission>:
    if: the objects in allied players' bags include that mission's required objects
  <player> ready for <mission>:
    if: that player is you and that mission is feasible
  readiness of <mission>:
    is: the number of players ready for that mission
  call of <mission>:
    is: >
      that mission's readiness
      times (2000 plus 8 times the pull of that mission's site plus 1500 times the number of players poised for that mission's site)
      plus (the lesser of 1 and that mission's serial) times (1 minus that mission's readiness)
      times 3 times (the pull of Ollivanders plus the pull of Apothecary)

goals:
  # Victory, and the means to survive a fight and to travel.
  - 12000 times your missions done plus 2 times the lesser of your score and 330
  - 40 times the lesser of your HP and 12
  - 2 times your frailty times (the pull of Hospital Wing minus 300)
  - 50 times the lesser of the number of spells in your hand and 12
  - 50 times the lesser of the number of potions in your hand and 12
  - 100 times the lesser of your powder and 2
  - 100 times the lesser of your portkeys and 1
  - (the pull of Floo Counter minus 300) times the greater of 0 and (1 minus your powder)
  # The objects of every mission.
  - the total promise of missions in allied players' agendas
  # Then one mission, the same for a whole team: shop for its cards, go there, wait, and press the fight.
  - the call of the gathered mission in an allied player's agenda with the highest readiness, then the lowest serial
  - 10 times the number of waiting allied players
  - 6000 times the number of enemies minus 40 times the total HP of enemies
