# Other ways to write this game's words. They are read, and the word itself is printed.
language: en
synonyms:
  colour: color
  gain <N> PP: score
  steal <N> PP from <player>: take
  heal <N> damage from <unit>: remove
  <unit> heal <N> damage: recover
  place <N> instability in <room>: add <N> instability to <room>
---
language: fr
synonyms:
  gain <N> PP: marquer
  steal <N> PP from <player>: prendre
  heal <N> damage from <unit>: soigner
  <unit> heal <N> damage: <unit> soigner <N> dégât(s)
  place <N> instability in <room>: ajouter <N> instabilité(s) (à|dans) <room>
  push <unit>: pousser
  push <unit> (into|to) an adjacent room: pousser
  se déplacer: entrer
