language: fr
words:
  "Black Rose Wars: Inferno": "Black Rose Wars : Inferno"
  Black Rose: Lucifero
  He and the Black Rose are one party. If he wins, everyone loses.: Lui et la Rose Noire ne font qu'un. S'il gagne, tout le monde perd.

  action card: une carte Action
  exorcism: un exorcisme
  incapacitation reward: une récompense d'incapacité
  perilium limit: la limite du perilium
  capped: plafonnée
  strict: stricte
  perilium: { noun: le perilium, unit: perilium }
  trophy tokens: { noun: les jetons Trophée, gender: m }
  incapacitated: neutralisé(e)
  awakening: Éveil
  small summons: { noun: la petite invocation, heading: 2–3 mages }
  large summons: { noun: la grande invocation, heading: 4 mages et + }
  area: la zone
  predecessor: { noun: la devancière, heading: Remplace }
  added: ajouté(e)
  rank: le rang
  prize: le prix
  action deck: le paquet Action
  action area: la zone d'action
  action discard: la défausse Action
  hunting bag: le tableau de chasse
  exorcism deck: le paquet des exorcismes
  secret: le secret
  scheme: la machination
  onslaught: un assaut
  old demon: un ancien démon
  new demon: un nouveau démon

  threat of <mage>: la menace de <mage>
  mentions of <room>: { noun: les mentions de <room>, gender: f }
  remoteness of <room>: un éloignement de <room>
  <demon> next in line: <demon> en tête de file
  <room> at hand: <room> à proximité
  provoked <demon>: <demon> provoqué(e)
  unused <room>: <room> inutilisé(e)
  replaceable <room>: <room> remplaçable(s)

  draw an action card: piocher une carte Action
  draw another action card: piocher une autre carte Action
  draw an action card without its summons: piocher une carte Action sans ses invocations
  play <action card>: jouer <action card>
  rush <action card>: précipiter <action card>
  turn over <action card>: retourner <action card>
  discard <action card>: défausser <action card>
  call the small horde of <action card>: appeler la petite horde de <action card>
  call the large horde of <action card>: appeler la grande horde de <action card>
  unleash the Fallen Angel: déchaîner l'Ange Déchu
  advance up to <N> room(s) towards <mage>: avancer de <N> salle(s) au plus vers <mage>
  change the action deck: changer le paquet Action
  incapacitate Lucifero: neutraliser Lucifero
  wake Lucifero: réveiller Lucifero
  drive the horde: mener la horde
  <demon> hunt: <demon> chasser
  capture <demon>: capturer <demon>
  <demon> perish: <demon> périr
  promote <old demon> to <new demon>: changer <old demon> en <new demon>
  gain <N> perilium: gagner <N> perilium
  lose <N> perilium: perdre <N> perilium
  find a place for <newcomer>: trouver une place pour <newcomer>
  leave <room> out for lack of space: écarter <room> faute de place
  withdraw <lunar card> with its site: écarter <lunar card> avec son site
  receive a first demon: recevoir un premier démon
  station <demon>: poster <demon>
  keep an exorcism: garder un exorcisme
  perform <exorcism>: accomplir <exorcism>

  Tartaro: Tartaro
  Selva Oscura: Selva Oscura
  Cerchio dei Lussuriosi: Cerchio dei Lussuriosi
  Cerchio degli Eretici: Cerchio degli Eretici

  Action 001: Action 001
  Action 010: Action 010
  Action 015: Action 015
  Action 026: Action 026
  Gardien des Âmes: Gardien des Âmes
  Humilier: Humilier
  Beat of Wings: Battement d'ailes
  Whispered Names: Noms murmurés
  Loose the Hounds: Lâchez les molosses
  Boiling Blood: Sang bouillant
  Wrath: Courroux
  Cracks in the Pit: Failles de l'abîme
  Tithe of Souls: Dîme des âmes
  Malebranche: Malebranche
  Right Hand of the King: Bras droit du roi
  Wind of Cocytus: Vent du Cocyte
  Three Mouths: Trois gueules
  Morning Star: Étoile du matin

  Event 001: Événement 001
  Event 007: Événement 007
  Event 016: Événement 016
  Charon's Toll: Obole de Charon
  Sighs and Laments: Soupirs et plaintes
  Three Beasts: Trois bêtes
  Walls of Dis: Murailles de Dité
  Judgement of Minos: Jugement de Minos
  Burning Sands: Sables ardents
  Nimrod's Horn: Cor de Nemrod
  Tears of Ice: Larmes de glace
  Starlight: Lueur des étoiles

  Quest 001: Quête 001
  Quest 017: Quête 017
  Quest 026: Quête 026
  Keep a Low Profile: Profil bas
  Defy the King: Défier le roi
  Bottom of the Pit: Fond de l'abîme

  Keep it secret, and score it at the end of the game.: Gardez-le secret, et décomptez-le à la fin de la partie.
  Exorcism 006: Exorcisme 006
  Exorcism 010: Exorcisme 010
  Rite of Salt: Rite du sel
  Rite of the Bell: Rite de la cloche
  Rite of the Book: Rite du livre
  Rite of the Candle: Rite du cierge
  Rite of Ashes: Rite des cendres
  Great Rite: Grand Rituel
