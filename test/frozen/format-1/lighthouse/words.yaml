language: fr
words:
  Lighthouse: Le Phare
  keeper: un gardien
  coins: { noun: les pièces, gender: f, unit: pièce(s) }
  renown: le renom
  rival: le rival
  cost: le coût
  motto: { word: la devise, heading: Devise }
  order: un ordre
  effect: un effet
  boat: { noun: un bateau, plural: bateaux }
  speed: la vitesse
  moored: { adjective: amarré(e) }
  refitted: radoubé(e)
  hull: la coque
  red: rouge
  blue: bleu(e)
  cargo: la cargaison
  salt: salé(e)
  wool: laineux/laineuse
  alarm: une alarme
  oath: un serment
  escort: une escorte
  relic: une relique
  wear: une usure
  beacon: une balise
  cove: une crique
  auction: une enchère
  stake: la mise
  deck: la pioche
  hand: la main
  quay: { noun: le quai, preposition: sur }
  locker: le coffre
  attic: le grenier
  sea: la mer
  tariff: le tarif
  bounty: la prime
  tide: la marée
  low: bas/basse
  high: haut(e)
  gulls: les mouettes
  fog: le brouillard
  purse: la bourse
  round: la manche
  squall: le grain
  turn: le tour
  cheap <card>: <card> modeste(s)
  fleet of <player>: la flotte de <player>
  gain <N> coin(s): gagner <N> pièce(s)
  draw <N> card(s): piocher <N> carte(s)
  sink <boat>: couler <boat>
  <boat> founder: <boat> sombrer
  stow <card>: ranger <card>
  play <card>: jouer <card>
  overbid: { wording: surenchérir, forms: [surenchérit, surenchérissez, surenchérissent, surenchéri] }
  haggle: marchander
  Toll <N>: Péage <N>
  Sloop: { noun: un Houari, aspirated: true }
  Lamp: { noun: la Lampe, article: true }
