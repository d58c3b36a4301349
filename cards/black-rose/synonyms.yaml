# Other ways to write this game's words. They are read, and the word itself is printed.
language: en
synonyms:
  colour: color
  PP: [Power Point, point, VP]
  health: [HP, life, hit point]
  physical actions: physical action
  movement: move
  evocation: [summon, evoc, evo]
  instability: [instab, instabilities]
  memories: [discard pile, discard, graveyard]
  grimoire: deck
  gain <N> PP: score
  steal <N> PP from <player>: take
  heal <N> damage from <unit>: remove
  <unit> heal <N> damage: recover
  place <N> instability in <room>: add <N> instability to <room>
---
language: fr
synonyms:
  PP: [un Point de Pouvoir, un point]
  health: [les PV, un point de vie]
  physical actions: [une action physique, une AP]
  activation: une action
  evocation: [une invocation, une évoc, une invoc]
  instability: une instab
  memories: [la défausse, le cimetière]
  grimoire: [le deck, la pioche]
  gain <N> PP: marquer
  steal <N> PP from <player>: prendre
  heal <N> damage from <unit>: [retirer <N> dégât(s) à <unit>, soigner <N> dégât(s) à <unit>, soigner <unit> de <N> dégât(s)]
  <unit> heal <N> damage: <unit> soigner <N> dégât(s)
  place <N> instability in <room>: ajouter <N> instabilité(s) (à|dans) <room>
  score the defeat of <contender>: marquer la défaite de <contender>
  banish <evocation>: retirer
  dismiss <evocation>: retirer <evocation> du jeu
  push <unit>: pousser
  push <unit> (into|to) an adjacent room: pousser
  se déplacer: entrer
