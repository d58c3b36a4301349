# The French words of the rules, which the cards are written with.
language: fr
words:
  A Year at Hogwarts: Une année à Poudlard

  # Options and tables
  length: la durée
  quick: rapide
  classic: classique
  long: longue
  mode: le mode
  beginner: débutant(e)
  expert: expert(e)
  team count: le nombre d'équipes
  trial: une épreuve
  absent: absente
  included: incluse
  level: un niveau
  card limit: la limite de cartes
  haul: le butin
  starting powder: la poudre de départ
  target: un objectif
  missions needed: les missions à réussir
  points to beat: les points à dépasser

  # Kinds
  fighter: un combattant
  character: un personnage
  foe: un opposant
  pupil: un élève
  enemy: un ennemi
  Death Eater: un Mangemort
  Death Eater token: un jeton Mangemort
  magic card: une carte de magie
  potion: une potion
  spell: un sortilège
  book: un livre
  event: un événement
  action: une action
  object: un objet
  mission: une mission
  square: { noun: une case, preposition: sur }
  landmark: un lieu nommé
  classroom: une salle de cours

  # Properties
  youngest player: le benjamin
  HP: { noun: les PV, unit: PV }
  attack dice: { noun: les dés d'attaque, unit: dé(s) d'attaque }
  resistance: la résistance
  points: { noun: les points, unit: point(s) }
  powder: la poudre
  portkeys: les Portoloins
  team: une équipe
  waiting: en attente
  way back: la case de retour
  starting books: les livres de départ
  starting spells: les sortilèges de départ
  starting potions: les potions de départ
  riposte: { noun: la riposte, heading: Après votre attaque }
  ambush: { noun: une embuscade, heading: Avant votre attaque }
  portrait: le portrait
  serial: le numéro
  beaten: vaincu(e)
  marked: marqué(e)
  timing: un usage
  offensive: offensif(ve)
  defensive: défensif(ve)
  start-of-turn: de début de tour
  effect: un effet
  subject: la matière
  reward: la récompense
  site: le lieu de mission
  required objects: les objets requis
  required cards: { noun: les cartes requises, gender: f }
  region: la région
  castle: du château
  alley: de l'annexe 1
  distant: de l'annexe 2
  steps left: les pas restants
  previous square: la case précédente
  rolls won: les jets gagnés
  rolls lost: les jets perdus
  loser: le perdant
  home goals: les buts marqués
  away goals: les buts encaissés
  victor: le vainqueur

  # Zones
  board: { noun: le plateau, preposition: sur }
  hand: la main
  bag: le sac
  sheet: la fiche
  agenda: un agenda
  record: le palmarès
  arena: une arène
  reserve: la réserve
  potion deck: la pioche Potion
  spell deck: la pioche Sortilège
  book deck: la pioche Livre
  event deck: la pioche Événement
  action deck: la pioche Action
  duel deck: la pioche Duel
  mission deck: la pioche Mission
  combat deck: la pioche Combat

  # Periods
  round: la manche
  turn: le tour
  departure: le départ
  arrival: une arrivée
  journey: le trajet
  casting: une incantation
  fight: un combat
  assault: un assaut
  duel: un duel
  brawl: une rixe
  skirmish: une escarmouche
  mission combat: un combat de mission
  match: un match

  # Labels
  caster: le lanceur
  opponent: un adversaire
  adversary: un concurrent
  member: un équipier
  partner: le partenaire
  victim: la victime
  guest: un invité

  # Terms
  <player called member> allied with <player called partner>: <member> allié(e) à <partner>
  allied <player>: <player> allié(e)
  early <player>: <player> en avance
  rival <player>: <player> rival(e)
  familiar <pupil>: <pupil> familier(ère)
  standing <player>: <player> valide(s)
  qualified <player>: <player> qualifié(e)
  score of <player>: le score de <player>
  missions done of <player>: les missions réussies de <player>
  record size of <player>: le bilan de <player>
  restful <square>: <square> propice(s)
  <thing> within <N> square(s): <thing> à <N> case(s) ou moins
  demanding <game>: <game> exigeant(e)
  feasible <mission>: <mission> réalisable(s)

  # Verbs
  gain <N> point(s): gagner <N> point(s)
  lose <N> point(s): perdre <N> point(s)
  gain <N> HP: gagner <N> PV
  <fighter> lose <N> HP: <fighter> perdre <N> PV
  gain <N> Floo Powder: gagner <N> Poudre(s) de Cheminette
  spend <N> Floo Powder: dépenser <N> Poudre(s) de Cheminette
  gain <N> Portkey(s): gagner <N> Portoloin(s)
  spend <N> Portkey(s): dépenser <N> Portoloin(s)
  draw <N> potion(s): piocher <N> potion(s)
  draw <N> spell(s): piocher <N> sortilège(s)
  draw <N> book(s): piocher <N> livre(s)
  draw <N> mission(s): piocher <N> mission(s)
  draw <N> event(s): piocher <N> événement(s)
  draw <N> action(s): piocher <N> action(s)
  keep <action>: garder <action>
  discard <card>: défausser <card>
  put away <card>: ranger <card>
  <fighter called caster> play <magic card>: <caster> jouer <magic card>
  wait: attendre
  roll to move: lancer les dés de déplacement
  advance <N> square(s): avancer de <N> case(s)
  step to <square>: passer sur <square>
  stop here: s'arrêter ici
  look around: fouiller les lieux
  pick up <object>: ramasser <object>
  take <object>: prendre <object>
  take the Floo Network to <square>: prendre la cheminée vers <square>
  take a Portkey: utiliser un Portoloin
  visit <square>: visiter <square>
  go back: rentrer au château
  <fighter> attack <fighter called opponent>: <fighter> attaquer <opponent>
  roll the attack dice: lancer les dés d'attaque
  <player> win <fight>: <player> gagner <fight>
  <player> lose <fight>: <player> perdre <fight>
  <player> recover: <player> se relever
  return to health: recouvrer la santé
  retreat: battre en retraite
  start a duel: commencer un duel
  duel <pupil>: provoquer <pupil>
  brawl with <player called adversary>: se battre contre <adversary>
  roll off against <player>: jouer un dé contre <player>
  trade blows with <player>: échanger des coups avec <player>
  rob <player called victim>: dépouiller <victim>
  confront <Death Eater token>: rencontrer <Death Eater token>
  field <Death Eater>: aligner <Death Eater>
  fight <Death Eater>: combattre <Death Eater>
  attempt <mission>: tenter <mission>
  commit <magic card>: engager <magic card>
  battle <enemy>: livrer bataille à <enemy>
  face <enemy>: affronter <enemy>
  complete <mission>: réussir <mission>
  scatter <object>: disperser <object>
  swap <mission>: remplacer <mission>
  hand in <book>: présenter <book>
  risk <book> in the trial: risquer <book> à l'épreuve
  challenge <player called guest> to Quidditch: défier <guest> au Quidditch
  chase the Snitch: poursuivre le vif
  name <player> as the youngest: désigner <player> comme benjamin
  embody <character>: incarner <character>
  post a Death Eater token on <square>: poser un jeton Mangemort sur <square>
  form teams: former les équipes


  # The bots' terms
  pull of <thing>: une attraction de <thing>
  <player> poised for <thing called prize>: <player> en partance pour <prize>
  prize: le but
  appeal of <object>: un intérêt de <object>
  promise of <mission>: la promesse de <mission>
  call of <mission>: un appel de <mission>
  frailty of <player>: la faiblesse de <player>
  <player> ready for <mission>: <player> prêt(e) pour <mission>
  readiness of <mission>: la préparation de <mission>
  gathered <mission>: <mission> équipé(e)
