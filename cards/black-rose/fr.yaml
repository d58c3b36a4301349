language: fr
words:
  Black Rose Wars (stand-in): Black Rose Wars (substitut)

  # Sortes
  cube: un cube
  cube holder: un porte-cubes/porte-cubes
  unit: une unité
  adversary: un adversaire
  mage: un mage
  contender: un prétendant
  evocation: une évocation
  demon: un démon
  undead: un mort-vivant/morts-vivants
  cell: une cellule
  room: une salle
  spell: un sort
  forgotten spell: un sort oublié
  lunar card: une carte lunaire
  event: un événement
  quest: une quête

  # Propriétés
  moon: la lune
  crown holder: le porteur de la Couronne
  movement: le mouvement
  attack: une attaque
  health: { noun: la vie, unit: point(s) de vie }
  PP: { noun: les PP, gender: m, unit: PP }
  trophies: { noun: les trophées, gender: m, unit: trophée(s) }
  physical actions: { noun: les actions physiques, gender: f, unit: action(s) physique(s) }
  home: le logis
  colour: la couleur
  black: noir(e)
  blue: bleu(e)
  yellow: jaune
  green: vert(e)
  red: rouge
  violet: violet(te)
  grey: gris(e)
  capacity: la capacité
  first prize: { noun: le premier prix, heading: 1er }
  second prize: { noun: le deuxième prix, heading: 2e }
  third prize: { noun: le troisième prix, heading: 3e }
  central: central(e)
  used: utilisé(e)
  destroyed: détruit(e)
  closed: fermé(e)
  requirement: la condition
  effect: un effet
  reverse: le revers
  slot: un emplacement
  reversed: inversé(e)
  spent: épuisé(e)
  covered: recouvert(e)
  borrowed: emprunté(e)
  tribute: le tribut
  age: un âge
  reward: la récompense
  site: le site
  goal: un objectif

  # Zones
  lodge: la loge
  track: { noun: la piste, preposition: sur }
  hand: la main
  grimoire: le grimoire
  memories: { noun: les souvenirs, gender: m }
  spell slots: { noun: les emplacements de sort, gender: m, preposition: sur }
  quest log: le journal de quêtes
  quest archive: { noun: les archives, gender: f }
  library: la bibliothèque
  library discard: la défausse de la bibliothèque
  forgotten deck: le paquet des sorts oubliés
  evocation deck: le paquet des évocations
  event deck: le paquet des événements
  event board: { noun: le plateau des événements, preposition: sur }
  event discard: la défausse des événements
  quest deck: le paquet des quêtes
  quest discard: la défausse des quêtes
  box: la boîte

  # Périodes
  round: la manche
  Black Rose phase: la phase de la Rose Noire
  study phase: la phase d'étude
  preparation phase: la phase de préparation
  action phase: la phase d'action
  turn: le tour
  evocation phase: la phase d'évocation
  upkeep phase: la phase d'entretien
  final scoring: le décompte final
  defeat: la défaite
  activation: une activation

  # Rôles
  target: la cible
  walker: le marcheur
  rival: le rival
  scorer: le candidat
  victim: la victime
  lender: le prêteur
  attacker: un attaquant

  # Termes
  damage of <unit>: { noun: les dégâts de <unit>, gender: m, unit: dégât(s) }
  damaged <unit>: <unit> blessé(e)
  enemy <unit>: <unit> ennemi(e)
  open <room>: <room> ouvert(e)
  <thing> within range <N>: <thing> à portée <N>
  <target> within range <N> of <origin>: <target> à portée <N> de <origin>
  origin: une origine
  <target> within reach of <walker>: <target> accessible(s) à <walker>
  <unit> within your movement: <unit> à portée de déplacement
  <thing> acting from the board: <thing> agissant depuis le plateau
  adjacent <room>: <room> adjacent(e)
  <thing> here: <thing> ici
  retinue of <player>: une escorte de <player>
  available <evocation>: <evocation> disponible(s)
  the share of <player> in <cube holder>: la part de <player> sur <cube holder>
  <rival> level with <scorer> on <cube holder>: <rival> au niveau de <scorer> sur <cube holder>
  the place of <player> on <cube holder>: le rang de <player> sur <cube holder>
  instability of <room>: { noun: une instabilité de <room>, unit: instabilité(s) }
  intact <room>: <room> intact(e)
  <player> alone on <cube holder>: <player> seul(e) sur <cube holder>
  ready <spell>: <spell> prêt(e)
  quick <spell>: <spell> rapide(s)
  current <lunar card>: <lunar card> actuel(le)
  busy <contender>: <contender> occupé(e)
  quest count of <player>: le total de quêtes de <player>

  # Verbes
  gain <N> PP: gagner <N> PP
  lose <N> PP: perdre <N> PP
  steal <N> PP from <player>: voler <N> PP à <player>
  spend <N> physical action(s): dépenser <N> action(s) physique(s)
  lose <N> physical action(s): perdre <N> action(s) physique(s)
  deal <N> damage to <unit>: infliger <N> dégât(s) à <unit>
  <unit> take <N> damage: <unit> subir <N> dégât(s)
  heal <N> damage from <unit>: soigner <N> dégât(s) sur <unit>
  <unit> heal <N> damage: <unit> se soigner de <N> dégât(s)
  convert <N> damage on <unit>: convertir <N> dégât(s) sur <unit>
  defeat <unit>: vaincre <unit>
  score the defeat of <contender>: décompter la défaite de <contender>
  award the prizes of <cube holder>: attribuer les prix de <cube holder>
  <unit> walk to <room>: <unit> se rendre dans <room>
  <attacker> attack <target>: <attacker> attaquer <target>
  <attacker> make a physical attack on <target>: <attacker> porter une attaque physique à <target>
  <attacker> deal its attack value to <target>: <attacker> infliger sa valeur d'attaque à <target>
  flip the marker of <room>: retourner le marqueur de <room>
  push <unit>: repousser <unit>
  push <unit> (into|to) an adjacent room: repousser <unit> (dans|vers) une salle adjacente
  summon <evocation> [in <room>]: invoquer <evocation> [dans <room>]
  activate <evocation>: activer <evocation>
  <evocation> act: <evocation> agir
  banish <evocation>: bannir <evocation>
  sacrifice <evocation>: sacrifier <evocation>
  dismiss <evocation>: congédier <evocation>
  <evocation> vanish: <evocation> disparaître
  activate <room>: activer <room>
  use <room>: utiliser <room>
  apply the effect of <room>: appliquer l'effet de <room>
  place <N> instability in <room>: placer <N> instabilité(s) dans <room>
  place <N> instability here: placer <N> instabilité(s) ici
  convert <N> instability in <room>: convertir <N> instabilité(s) dans <room>
  destroy <room>: détruire <room>
  take the Crown: prendre la Couronne
  lose the Crown: perdre la Couronne
  draw <N> spell(s): piocher <N> sort(s)
  discard <spell>: défausser <spell>
  retrieve <spell>: récupérer <spell>
  fill the grimoire: remplir le grimoire
  study: étudier
  prepare <spell>: préparer <spell>
  cast <spell>: lancer <spell>
  burn <spell>: sacrifier <spell>
  clear <spell>: ranger <spell>
  draw <N> event(s): piocher <N> événement(s)
  trigger <event>: déclencher <event>
  discard <event>: défausser <event>
  draw <N> quest(s): piocher <N> quête(s)
  discard <quest>: défausser <quest>
  complete <quest>: accomplir <quest>
  advance the moon: changer de lune
  change the decks: changer les paquets
  command the evocations: commander les évocations
  rest: se reposer
  reset the markers: remettre les marqueurs
  award the bonuses: attribuer les bonus
  settle the Crown: compter la Couronne
  triumph: triompher

  # Cartes
  Black Rose: { noun: la Rose Noire, article: true }
  It scores like a player. If it wins, everyone loses.: Elle marque comme un joueur. Si elle gagne, tout le monde perd.
  North Cell: { noun: la Cellule nord, article: true }
  East Cell: { noun: la Cellule est, article: true }
  South Cell: { noun: la Cellule sud, article: true }
  West Cell: { noun: la Cellule ouest, article: true }
  Landsknecht: un Landsknecht
  Clay Golem: un Golem d'argile
  Lodge Cerbero: un Cerbero de la Loge
  Lodge Malacoda: un Malacoda de la Loge
  Rose Chamber: { noun: la Salle de la Rose, article: true }
  Throne Room: { noun: la Salle du Trône, article: true }
  Archive: { noun: la Salle des registres, article: true }
  Observatory: { noun: l'Observatoire, article: true }
  Scriptorium: { noun: le Scriptorium, article: true }
  Bell Tower: { noun: le Beffroi, article: true }
  Gallery: { noun: la Galerie, article: true }
  Treasury: { noun: le Trésor, article: true }
  Greenhouse: { noun: la Serre, article: true }
  Kennels: { noun: le Chenil, article: true }
  Well: { noun: le Puits, article: true }
  Armoury: { noun: l'Armurerie, article: true, gender: f }
  Duelling Hall: { noun: la Salle d'armes, article: true }
  Forge: { noun: la Forge, article: true }
  Chapel: { noun: la Chapelle, article: true }
  Laboratory: { noun: le Laboratoire, article: true }
  Barracks: { noun: la Caserne, article: true }
  Crypt: { noun: la Crypte, article: true }
  Infirmary: { noun: l'Infirmerie, article: true, gender: f }
  Firebolt: Trait de feu
  Gust: Bourrasque
  Flame Wave: Vague de flammes
  Tremor: Secousse
  False Witness: Faux témoin
  Mending: Guérison
  Far Hand: Main lointaine
  Muster the Dead: Levée des morts
  Dark Pact: Sombre pacte
  Exile: Exil
  Falling Star: Étoile filante
  Stolen Hour: Heure volée
  Second Life: Seconde vie
  Cold Draught: Courant d'air glacé
  Open Shelves: Rayons ouverts
  Creaking Beams: Poutres grinçantes
  Palace Intrigue: Intrigue de palais
  Red Moon: Lune rousse
  Thorn Harvest: Moisson d'épines
  Forced Rest: Repos Forcé
  Quiet Reading: Lecture paisible
  First Blood: Premier sang
  Heavy Purse: Bourse pleine
  Saboteur: Saboteur
  Audience: Audience
  Last Rival: Dernier rival
