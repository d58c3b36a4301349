# The cards' names and notes in English, then the genders of the French names.
language: en
words:
  Affrontements: Battles
  La Sentinelle: The Sentinel
  Le Rôdeur: The Ranger
  La Furie: The Fury
  L'Érudit: The Scholar
  La Duelliste: The Duellist
  Course: Dash
  Frappe: Strike
  Tir: Shot
  Parade: Parry
  Second souffle: Second Wind
  Rempart: Bulwark
  Pluie de flèches: Rain of Arrows
  Tourbillon: Whirlwind
  Foudre: Lightning
  Botte secrète: Secret Thrust
  Estoc: Lunge
  Ruée: Rush
  Dard venimeux: Venom Dart
  Roulade: Tumble
  Contre: Counter
  Concentration: Focus
  Pansement: Bandage
  Jet de pierre: Stone Throw
  Fendoir: Cleave
  Coup de boutoir: Battering Blow
  Rage: Rage
  Volée: Volley
  Collet: Snare
  Pas de l'ombre: Shadow Step
  Égide: Aegis
  Givre: Frost
  Prière: Prayer
  Tactique: Tactics
  Va-tout: All or Nothing
  Garde haute: High Guard
  Goule: Ghoul
  Rat géant: Giant Rat
  Archer squelette: Skeleton Archer
  Chevalier déchu: Fallen Knight
  Sorcière des marais: Marsh Witch
  Ogre: Ogre
  Scarabée de fer: Iron Beetle
  Le Roi-Charogne: The Carrion King
  Appel de la fosse: Call of the Pit
  Hurlement: Howl
  Festin: Feast
  Lande: Moor
  Rien pour se cacher, d'un côté comme de l'autre.: Nowhere to hide, for either side.
  Clairière: Glade
  Forge abandonnée: Abandoned Forge
  Crypte: Crypt
---
langue: fr
mots:
  Course: une Course
  Frappe: une Frappe
  Tir: un Tir
  Parade: une Parade
  Second souffle: un Second souffle
  Rempart: un Rempart
  Pluie de flèches: une Pluie de flèches
  Tourbillon: un Tourbillon
  Foudre: une Foudre
  Botte secrète: une Botte secrète
  Estoc: un Estoc
  Ruée: une Ruée
  Dard venimeux: un Dard venimeux
  Roulade: une Roulade
  Contre: un Contre
  Concentration: une Concentration
  Pansement: un Pansement
  Jet de pierre: un Jet de pierre
  Fendoir: un Fendoir
  Coup de boutoir: un Coup de boutoir
  Rage: une Rage
  Volée: une Volée
  Collet: un Collet
  Pas de l'ombre: un Pas de l'ombre
  Égide: une Égide
  Givre: un Givre
  Prière: une Prière
  Tactique: une Tactique
  Va-tout: un Va-tout
  Garde haute: une Garde haute
  Goule: une Goule
  Rat géant: un Rat géant
  Archer squelette: un Archer squelette
  Chevalier déchu: un Chevalier déchu
  Sorcière des marais: une Sorcière des marais
  Ogre: un Ogre
  Scarabée de fer: un Scarabée de fer
  Appel de la fosse: un Appel de la fosse
  Hurlement: un Hurlement
  Festin: un Festin
  Lande: une Lande
  Clairière: une Clairière
  Forge abandonnée: une Forge abandonnée
  Crypte: une Crypte
