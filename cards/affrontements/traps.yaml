# Wordings that mean something else here than a designer would think. The cards of a mod are warned of them.
language: en
traps:
  - wording: [block X damage, block all the damage]
    on: ability
    unless: [an enemy is about to attack, you are about to take damage, a hero is about to take damage]
    warning: A block lasts only this turn, and an ability is played on your own turn, when no enemy attacks.
    write: Write “Gain 2 armour”, which lasts through the enemies' turn.
---
language: fr
words:
  A block lasts only this turn, and an ability is played on your own turn, when no enemy attacks.: Un blocage ne dure que ce tour-ci, et une capacité se joue pendant votre tour, où aucun ennemi n'attaque.
  Write “Gain 2 armour”, which lasts through the enemies' turn.: Écrivez « Gagnez 2 points d'armure », qui durent pendant le tour des ennemis.
