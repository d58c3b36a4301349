# Other ways to write this expansion's words. They are read, and the word itself is printed.
language: fr
synonyms:
  strange explosive: un explosif
  ammunition: une mun
  equipment: un équip
  arm <equipment>: réarmer
  trigger <equipment>: [activer, utiliser]
  equip <equipment>: s'équiper de <equipment>
  spend <N> ammunition: [utiliser, consommer]
  spend all your ammunition: dépenser toutes (les|ses) munitions
  gain <N> ammunition: [récupérer, regagner, recharger]
---
language: en
synonyms:
  strange explosive: explosive
  ammunition: ammo
  equipment: [gear, piece of equipment]
  arm <equipment>: [rearm, ready]
  trigger <equipment>: [activate, fire]
  spend <N> ammunition: spend <N> ammo
  spend all your ammunition: spend all (your|its) ammo
  gain <N> ammunition: [recover, regain, (gain|recover|regain) <N> ammo]
  <card> under <equipment>: <card> loaded under <equipment>
