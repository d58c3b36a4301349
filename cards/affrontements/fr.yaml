language: fr
words:
  # Kinds
  square: { noun: une case, preposition: sur }
  entity: une entité
  figure: un combattant
  hero: le héros
  enemy: un ennemi
  terrain: un terrain
  trap: un piège
  brazier: un brasier
  spring: une fontaine
  character: un personnage
  ability: une capacité
  boss action: une action de boss
  battlefield: un champ de bataille
  wave: une vague

  # Periods
  battle: un affrontement
  round: une manche
  heroes' turn: le tour des héros
  enemies' turn: le tour des ennemis
  turn: le tour
  respite: le répit
  reinforcement: la phase de renforcement
  assault: un assaut
  activation: une activation

  # Properties
  battle number: { noun: le numéro d'affrontement, heading: Affrontement }
  round number: le numéro de manche
  difficulty: la difficulté
  basic count: { noun: un effectif basique, heading: Basique }
  intermediate count: { noun: un effectif intermédiaire, heading: Intermédiaire }
  powerful count: { noun: un effectif puissant, heading: Puissant }
  boss count: { noun: un effectif de boss, heading: Boss }
  armour: { noun: une armure, unit: point(s) d'armure }
  poison: { noun: le poison, unit: marqueur(s) poison }
  level: le niveau
  health: { noun: la vie, unit: point(s) de vie }
  attack: une attaque
  speed: la vitesse
  range: la portée
  stunned: étourdi(e)
  colour: la couleur
  second colour: la seconde couleur
  starting deck: le deck de base
  adept card: la carte Adepte
  rank: le rang
  types: { noun: les types, gender: m }
  effect: un effet
  master: le maître
  layout: le décor
  wounds: { noun: les blessures, gender: f, unit: blessure(s) }
  gap of <figure>: un écart de <figure>
  remoteness of <square>: un éloignement de <square>

  # Values
  easy: facile
  normal: normal/normaux/normale/normales
  hard: difficile
  extreme: extrême
  basic: basique
  intermediate: intermédiaire
  powerful: puissant(e)
  boss: Boss
  colourless: incolore
  red: rouge
  green: vert(e)
  blue: bleu(e)
  starting: de base
  novice: Novice
  adept: Adepte
  reward: Renfort
  special: Spécial
  Attack: Attaque
  Defence: Défense
  Movement: Déplacement
  Support: Soutien

  # Zones
  arena: une arène
  deck: le deck
  hand: la main
  play area: la zone de jeu
  discard pile: la défausse
  wound pile: la pile de blessures
  exile: un exil
  hero board: { noun: le plateau de héros, preposition: sur }
  roster: la galerie
  supply: la réserve
  reward pile: la pile de renforts
  display: { noun: un étal, preposition: sur }
  bestiary: le bestiaire
  action pile: la pile d'actions
  atlas: un atlas
  table centre: { noun: le centre de la table, preposition: à }

  # Labels
  target: la cible
  origin: une origine
  weapon: une arme
  attacker: un attaquant
  victim: la victime

  # Terms
  wounded <figure>: <figure> blessé(e)
  poisoned <figure>: <figure> empoisonné(e)
  allied <hero>: <hero> allié(e)
  empty <square>: <square> libre(s)
  <target> within <N> square(s) of <origin>: <target> à <N> case(s) ou moins de <origin>
  <target> within <N> square(s): <target> à <N> case(s) ou moins
  adjacent <thing>: <thing> adjacent(e)
  nearest <figure>: <figure> le plus proche
  <target> in line: <target> aligné(e)
  reachable <square>: <square> accessible(s)
  <square> beyond <figure> as seen by <thing>: <square> au-delà de <figure> vu depuis <thing>
  <square> short of <figure> as seen by <thing>: <square> en deçà de <figure> vu depuis <thing>
  <square> covered by <card>: <square> couvert(e) par <card>
  <target> reached from <origin> by <weapon>: <target> atteignable(s) depuis <origin> par <weapon>
  <weapon> unable to reach <target>: <weapon> incapable(s) d'atteindre <target>
  <target> in range: <target> à portée
  <boss action> meant for <enemy>: <boss action> destiné(e) à <enemy>
  <card> suited to <hero>: <card> aux couleurs de <hero>

  # Verbs
  deal <N> damage to <figure>: infliger <N> dégât(s) à <figure>
  <figure> take <N> damage: <figure> subir <N> dégât(s)
  defeat <enemy>: éliminer <enemy>
  <enemy> die: <enemy> mourir
  kill <enemy>: tuer <enemy>
  suffer <N> wound(s): recevoir <N> blessure(s)
  heal <N> wound(s) [from <hero>]: soigner <N> blessure(s) [à <hero>]
  restore <N> health to <enemy>: rendre <N> point(s) de vie à <enemy>
  <enemy> regain <N> health: <enemy> regagner <N> point(s) de vie
  <enemy> recover <N> health: <enemy> récupérer <N> point(s) de vie
  gain <N> armour: gagner <N> point(s) d'armure
  give <N> poison to <figure>: donner <N> marqueur(s) poison à <figure>
  <figure> receive <N> poison: <figure> recevoir <N> marqueur(s) poison
  stun <enemy>: étourdir <enemy>
  destroy <terrain>: détruire <terrain>
  draw <N> card(s): piocher <N> carte(s)
  discard <ability>: défausser <ability>
  recover <ability>: récupérer <ability>
  exile <ability>: exiler <ability>
  play <ability>: jouer <ability>
  acquire <ability>: obtenir <ability>
  step onto <square>: entrer sur <square>
  move <N> square(s): se déplacer de <N> case(s)
  shift <figure> <N> square(s): déplacer <figure> de <N> case(s)
  swap places with <figure>: permuter avec <figure>
  teleport to <square>: se téléporter sur <square>
  push <figure> <N> square(s): repousser <figure> de <N> case(s)
  pull <figure> <N> square(s): attirer <figure> de <N> case(s)
  pull <figure> onto an adjacent square: attirer <figure> sur une case adjacente
  <attacker> attack <victim>: <attacker> attaquer <victim>
  cancel this attack: annuler cette attaque
  block <N> damage: bloquer <N> dégât(s)
  block all the damage: bloquer tous les dégâts
  <hero> attack <enemy> for <N> damage: <hero> attaquer <enemy> pour <N> dégât(s)
  <enemy> act: <enemy> agir
  summon <enemy>: invoquer <enemy>
  summon <enemy> on <square>: invoquer <enemy> sur <square>
  embody <character>: incarner <character>
  restock: se réapprovisionner
  regroup: se rétablir
  offer <ability>: présenter <ability>
  unleash <wave>: déployer <wave>

  # Keywords
  Opener: Amorce
  Persistent: Persistant
  Shell <N>: Carapace <N>
  Riposte: Riposte
