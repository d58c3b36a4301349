language: fr
words:
  # Kinds
  equipment: un équipement
  pistol: un pistolet
  profaned equipment: un équipement profané
  strange explosive: un explosif étrange
  rock: un rocher
  portcullis: une herse
  harsh wave: une vague redoutable

  # Periods
  reaction: une réaction

  # Properties
  trigger: { noun: le déclenchement, heading: Déclencher }
  arming: { noun: un armement, heading: Armer }
  loading: { noun: le chargement, heading: Charger }
  moment: le moment
  ammunition: { noun: les munitions, gender: f, unit: munition(s) }
  imposed gear: un attirail imposé
  personal: personnel(le)
  tilted: incliné(e)
  jammed: enrayé(e)
  impassable: infranchissable

  # Values
  nightmare: Cauchemar
  impossible: Impossible

  # Zones
  equipment board: { noun: le plateau d'équipement, preposition: sur }
  load: la charge
  armoury: une armurerie
  profaned pile: la pile profanée

  # Terms
  <card> under <equipment>: <card> sous <equipment>
  upright <equipment>: <equipment> redressé(e)
  loaded <ability>: <ability> chargé(e)
  affectable <figure>: <figure> atteignable(s)
  clear <square>: <square> dégagé(e)

  # Verbs
  equip <equipment>: équiper <equipment>
  gear up: se harnacher
  trigger <equipment>: déclencher <equipment>
  react with <equipment>: réagir avec <equipment>
  arm <equipment>: armer <equipment>
  straighten <equipment>: redresser <equipment>
  tilt <equipment>: incliner <equipment>
  load <ability> under <equipment>: charger <ability> sous <equipment>
  unload <equipment>: décharger <equipment>
  spend <N> ammunition: dépenser <N> munition(s)
  spend all your ammunition: dépenser toutes vos munitions
  gain <N> ammunition: gagner <N> munition(s)
  add <N> ammunition to <equipment>: ajouter <N> munition(s) à <equipment>
  reload <equipment> with <N> ammunition: recharger <equipment> de <N> munition(s)

  # Keywords
  Dormant: En sommeil
