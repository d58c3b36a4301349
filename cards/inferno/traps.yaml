# Wordings that mean something else here than in the base game. The cards of a mod are warned of them.
language: en
traps:
  - wording: [each mage, a mage]
    on: [spell, room, evocation, quest]
    unless: Lucifero
    warning: Lucifero is a mage too.
    write: Write “contender” to leave him out. To take him in, name him, as in “each mage, including Lucifero” or “a contender or Lucifero”.
  # These cards are Lucifero's, so an enemy mage is never he.
  - wording: [each mage, a mage]
    on: [event, action card]
    unless: [Lucifero, each enemy mage, an enemy mage, each other mage, another mage]
    warning: Lucifero is a mage too.
    write: Write “contender” to leave him out. To take him in, name him, as in “each mage, including Lucifero” or “a contender or Lucifero”.
  - wording: [you, gain X PP, lose X PP, take X damage, draw X spells, discard a spell]
    on: event
    warning: An event is Lucifero's card, so it speaks to him, and not to the players.
    write: Say who is meant, as in “each contender”, “the crown holder” or “Lucifero”.
  # The French word is also the usual one for an opponent.
  - wording: [each adversary, an adversary]
    warning: The only adversary is Lucifero.
    write: For the other players, write “enemy contender”. For him, write “Lucifero”.
---
language: fr
words:
  Lucifero is a mage too.: Lucifero est un mage, lui aussi.
  Write “contender” to leave him out. To take him in, name him, as in “each mage, including Lucifero” or “a contender or Lucifero”.: Écrivez « prétendant » pour l'exclure. Pour l'inclure, nommez-le, comme dans « chaque mage, y compris Lucifero » ou « un prétendant ou Lucifero ».
  An event is Lucifero's card, so it speaks to him, and not to the players.: Un événement est une carte de Lucifero. C'est à lui qu'il s'adresse, et non aux joueurs.
  Say who is meant, as in “each contender”, “the crown holder” or “Lucifero”.: Dites de qui il s'agit, comme dans « chaque prétendant », « le porteur de la Couronne » ou « Lucifero ».
  The only adversary is Lucifero.: Le seul adversaire est Lucifero.
  For the other players, write “enemy contender”. For him, write “Lucifero”.: Pour les autres joueurs, écrivez « prétendant ennemi ». Pour lui, écrivez « Lucifero ».
