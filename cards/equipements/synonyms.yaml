# Other ways to write this expansion's words. They are read, and the word itself is printed.
language: fr
synonyms:
  strange explosive: un explosif
  arm <equipment>: réarmer
  trigger <equipment>: [activer, utiliser]
  equip <equipment>: s'équiper de <equipment>
---
language: en
synonyms:
  strange explosive: explosive
  arm <equipment>: [rearm, ready]
  trigger <equipment>: [activate, fire]
  spend <N> ammunition: spend <N> ammo
  <card> under <equipment>: <card> loaded under <equipment>
