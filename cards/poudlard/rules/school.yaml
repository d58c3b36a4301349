# Exams and Quidditch.
kinds:
  match:
    has:
      home goals: number
      away goals: number
      victor: a player

verbs:
  hand in <book in your hand>:
    requires: you are on that book's subject
    does: "In the book's classroom, pass the exam: gain the points shown on the book, then put it under its deck."
    does (fr): "Dans la salle de cours du livre, réussissez l'examen : gagnez les points qu'il indique, puis remettez-le sous sa pioche."
    does means: Gain X points, where X is that book's reward. Put away that book.
  risk <book in your hand> in the trial:
    invented: true
    requires: the trial is included and you are on that book's subject
    does: |
      Roll 1 die.
      If that die's value is at least 3, gain X points, where X is 2 times that book's reward.
      Put away that book.

  challenge <player called guest> to Quidditch:
    noun: match
    invented: true
    requires: you are on Quidditch Pitch and the guest is rival and you have not challenged a player to Quidditch this turn
    does: |
      Move the guest to Quidditch Pitch.
      Repeat until this match's home goals is 2 or this match's away goals is 2:
        Roll 1 die. Let X be that die's value.
        The guest rolls 1 die. Let Y be that die's value.
        If X is more than Y, increase this match's home goals by 1.
        If X is less than Y, increase this match's away goals by 1.
      If this match's away goals is 2, the guest chases the Snitch.
      Repeat until this match has a victor:
        Chase the Snitch.
        If this match has no victor, the guest chases the Snitch.
      This match's victor gains 40 points.
  chase the Snitch:
    invented: true
    does: Roll 1 die. If that die's value is at least 5, set this match's victor to you.
