# The starter on a board, with a word of every sort, for the constructs that the starter alone cannot show.
pack: arena
format: 1
extends: starter
players: 2 to 4

board: { zone: map, places: square, grid: 4 x 3 }

kinds:
  game:
    has:
      leader: a player
  square:
    is: place
    has:
      flooded: flag
  scout:
    is: [card, unit]
    found in: map
    has:
      colour: one of red, blue
      speed: number from 0
      alarm: event
      oath: condition
      reply: effect
      prey: description of creature

terms:
  vigour of <unit>:
    is: that unit's health - that unit's damage
  <unit> within range <N>:
    if: the distance from the source to that unit is at most N

verbs:
  challenge <player called rival>:
    noun: duel
    does: Deal 1 damage to the rival.

---
language: fr
words:
  map: la carte d'état-major
  leader: le meneur
  square: { noun: une case, preposition: sur }
  flooded: inondé(e)
  scout: un éclaireur
  colour: la couleur
  red: rouge
  blue: bleu(e)
  speed: la vitesse
  alarm: une alarme
  oath: un serment
  reply: une riposte
  prey: la proie
  rival: le rival
  call <creature>: appeler <creature>
  Ranger: un Rôdeur
  duel: un duel
  vigour of <unit>: la vigueur de <unit>
  <unit> within range <N>: <unit> à portée <N>
  challenge <player>: défier <player>
