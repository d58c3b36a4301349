# How players and the rulebook say what the expansion's own words say.
language: en
phrases:
  (the Black Rose|Black Rose|BR): Lucifero
  (Lucifero|Lucifero's) action card(s): action cards
  draw (a|another) (Lucifero|Lucifero's) action card [and (apply|resolve) (it|its effect(s))]: draw an action card
  the (indicated|shown|marked) rooms: this card's area
  <zone> (holds|contains) <demon>: the demons in <zone> include <demon>
  instead of the room's (normal|usual|) effect, <effect>: if you would use this quest's site, <effect> instead
---
language: fr
phrases:
  (la Rose Noire|Rose Noire|RN): Lucifero
  <démon> de la Rose Noire: <démon> que Lucifero contrôle
  piocher une [autre] carte [de] Action [de Lucifero] [et (appliquez|appliquer) ses effets]: piochez une carte Action
  piocher une carte Action (et (agit|agît|agissez|agir)|) sans (invocation(s)|ses invocations): piochez une carte Action sans ses invocations
  les <N> premières cartes [de] Action [de Lucifero]: les <N> cartes du dessus du paquet Action
  les salles indiquées: la zone de cette carte
  <zone> (compte|contient) <démon>: les démons dans <zone> comprennent <démon>
  à la place de l'effet (normal|habituel|) de la salle, <effet>: si vous deviez utiliser le site de cette quête, <effet> à la place
  déplacer Lucifero de <N> salle(s) (vers|pour atteindre la salle adjacente à celle de) <mage>: Lucifero avance de <N> salles au plus vers <mage>
