language: fr
words:
  friendly <unit>: <unit> allié(e)
  enemy <card>: <card> adverse(s)
  friendly <card>: <card> allié(e)
  undamaged <unit>: <unit> indemne(s)
  lose <N> mana: perdre <N> point(s) de mana
  pay <N> mana: payer <N> point(s) de mana
  steal <N> mana from <player>: voler <N> point(s) de mana à <player>
  <player> gain <N> health: <player> gagner <N> point(s) de vie
  <player> lose <N> health: <player> perdre <N> point(s) de vie
  pay <N> health: payer <N> point(s) de vie
  <unit> recover <N> health: <unit> récupérer <N> point(s) de vie
  remaining health of <unit>: la vie restante de <unit>
  heal all damage from <unit>: retirer tous les dégâts de <unit>
  draw <card>: piocher <card>
  keep <card>: garder <card>
  mill <N> card(s): meuler <N> carte(s)
  exile <card>: exiler <card>
  sacrifice <creature>: sacrifier <creature>
  tire <creature>: épuiser <creature>
  ready <creature>: redresser <creature>
  <creature called challenger> fight <creature called defender>: <challenger> combattre <defender>
  challenger: un assaillant
  defender: un défenseur
  swap the attack and health of <creature>: échanger l'attaque et la vie de <creature>
  Rush: Ruée
  Guard: Garde
  Lifesteal: Vol de vie
  Deadly: Mortel(le)
  Mana is paid, lost and stolen: Le mana se paie, se perd et se vole
  Health is gained, lost and restored: La vie se gagne, se perd et se restaure
  Cards are drawn by kind, milled, kept and exiled: Des cartes sont piochées par sorte, meulées, gardées et exilées
  Creatures fight, tire, swap their figures and are sacrificed: Des créatures combattent, s'épuisent, échangent leurs valeurs et sont sacrifiées
  Rush, Deadly, Lifesteal and Guard: Ruée, Mortel, Vol de vie et Garde
  Viper: une Vipère
  Sentry: une Sentinelle
  Spark kills a wolf, and the crow notices: Étincelle tue un loup, et le corbeau le remarque
  A card that costs too much cannot be played: Une carte trop chère ne peut pas être jouée
  Frenzy and the captain add up, and frenzy wears off: Frénésie et le capitaine se cumulent, puis la frénésie retombe
  The game opens with three cards each, and a fourth for the first player: La partie commence avec trois cartes chacun, et une quatrième pour le premier joueur
  A creature arrives tired: Une créature arrive épuisée
  Thorns hurt the attacker, and spells do not hurt the bramble: Les épines blessent l'attaquant, et les sorts ne blessent pas la ronce
  A spell cannot discard itself: Un sort ne peut pas se défausser lui-même
  The bodyguard pays the pact's price: Le garde du corps paie le prix du pacte

synonyms:
  unit: [un personnage, une cible]
  creature: un serviteur
  field: [le champ de bataille, le plateau]
  deck: [la pioche, la bibliothèque]
  discard pile: [le cimetière, la pile de défausse]
  health: [un PV, la santé]
  damage: [une blessure, un point de dégâts/points de dégâts]
  attack: [un point d'attaque, la force]
  cost: le coût en mana
  mana: le mana restant
  remaining health: [les points de vie restants, la vie actuelle]
  <unit> recover <N> health: [regagner, <unit> récupérer <N> PV]
  <creature> die: ["à sa mort,", "en mourant,", "Râle d'agonie,"]
  enter: ["à son arrivée (|sur le terrain|en jeu),", "en arrivant (|sur le terrain|en jeu),", "Cri de guerre,"]
  tired: [fatigué(e), engagé(e)]
  enemy <unit>: [<unit> adverse(s), un ennemi]
  enemy <card>: <card> ennemi(e)
  friendly <unit>: [<unit> ami(e), un allié]
  damaged <unit>: <unit> endommagé(e)
  undamaged <unit>: <unit> non blessé(e)
  deal <N> damage to <unit>:
    - faire
    - causer
    - infliger <N> (point(s) de dégâts|point(s) de dégât|blessure(s)) à <unit>
    - blesser <unit>
  <unit> take <N> damage: [recevoir, prendre, <unit> subir <N> (point(s) de dégâts|blessure(s))]
  heal <N> damage from <unit>:
    - (retirer|soigner|enlever) <N> dégât(s) (à|sur) <unit>
    - soigner <N> dégât(s) de <unit>
    - (rendre|restaurer) <N> (point(s) de vie|PV) à <unit>
    - soigner <unit> de <N> (dégât(s)|point(s) de vie)
    - soigner <unit>
  heal all damage from <unit>:
    - (retirer|soigner|enlever) tous (les|ses) dégâts (à|sur) <unit>
    - soigner tous les dégâts de <unit>
    - soigner (entièrement|complètement) <unit>
  gain <N> mana: [gagner <N> mana(s), obtenir, ajouter, récupérer]
  lose <N> mana: perdre <N> mana(s)
  pay <N> mana: [(payer|dépenser) <N> mana(s), dépenser]
  steal <N> mana from <player>: voler <N> mana(s) à <player>
  <player> gain <N> health: <player> gagner <N> PV
  <player> lose <N> health: <player> perdre <N> PV
  draw <N> card(s): [tirer, piocher <N> carte(s) de votre deck]
  discard <card>: se défausser de <card>
  keep <card>: conserver
  destroy <creature>: [tuer, éliminer]
  play <card>: lancer
  exile <card>: bannir
  tire <creature>: [engager, fatiguer]
  ready <creature>: [préparer, dégager, réveiller, reposer]
  <creature called challenger> fight <creature called defender>: [affronter, <challenger> se battre contre <defender>]
  swap the attack and health of <creature>: (échanger|inverser|intervertir) l'attaque et (la vie|les points de vie) de <creature>
  create: invoquer
  Rush:
    - Célérité
    - Charge
    - <creature> (peut|peuvent) attaquer (immédiatement|dès (son|leur) arrivée (|sur le terrain))
    - <creature> (peut|peuvent) attaquer (|dès|pendant) le tour où (elle est jouée|elle arrive (|sur le terrain)|elles sont jouées|elles arrivent (|sur le terrain))
    - <creature> (n'arrive|n'arrivent) pas (|sur le terrain) épuisé(e) (|sur le terrain)
  Guard:
    - Provocation
    - les (créatures (ennemies|adverses)|ennemis) doivent attaquer <creature> (|en priorité|en premier|si possible)
  Deadly: Contact mortel
