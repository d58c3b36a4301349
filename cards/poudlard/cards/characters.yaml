# Character sheets, then the Duel cards, then the Mangemort sheets.
langue: fr
cartes:
  - nom: Harry Potter
    sorte: personnage
    PV: 8
    dés d'attaque: 3
    résistance: 4
    livres de départ: 1
    sortilèges de départ: 2
    potions de départ: 1
    règles: La première fois que vous devriez perdre des PV au cours de chaque combat, réduisez cette perte de 1.
    règles (en): The first time you would lose HP in each fight, reduce that loss by 1.
    illustration: lightning-helix
    inventé: true
  - nom: Hermione Granger
    sorte: personnage
    PV: 7
    dés d'attaque: 3
    résistance: 4
    livres de départ: 2
    sortilèges de départ: 3
    potions de départ: 1
    règles: Chaque fois que vous présentez un livre, piochez un sortilège.
    illustration: spell-book
    inventé: true
  - nom: Ron Weasley
    sorte: personnage
    PV: 9
    dés d'attaque: 3
    résistance: 4
    livres de départ: 1
    sortilèges de départ: 1
    potions de départ: 1
    règles: Pendant un combat de mission, vous lancez 1 dé d'attaque de plus.
    règles (en): During a mission combat, you roll 1 extra attack die.
    illustration: chess-knight
    inventé: true
  - nom: Ginny Weasley
    sorte: personnage
    PV: 7
    dés d'attaque: 4
    résistance: 3
    livres de départ: 1
    sortilèges de départ: 2
    potions de départ: 1
    règles: Chaque fois que vous jouez un sortilège offensif, l'adversaire perd 1 PV.
    illustration: bat
    inventé: true
  - nom: Neville Londubat
    sorte: personnage
    PV: 10
    dés d'attaque: 3
    résistance: 3
    livres de départ: 1
    sortilèges de départ: 1
    potions de départ: 2
    règles: Tant que vous avez 3 PV ou moins, vous lancez 2 dés d'attaque de plus.
    règles (en): While you have 3 HP or less, you roll 2 extra attack dice.
    illustration: carnivorous-plant
    inventé: true
  - nom: Luna Lovegood
    sorte: personnage
    PV: 6
    dés d'attaque: 3
    résistance: 5
    livres de départ: 1
    sortilèges de départ: 2
    potions de départ: 1
    règles: Chaque fois que vous ramassez un objet, gagnez 1 PV.
    illustration: spectacles
    inventé: true
  - nom: Cedric Diggory
    sorte: personnage
    PV: 11
    dés d'attaque: 4
    résistance: 2
    livres de départ: 1
    sortilèges de départ: 2
    potions de départ: 1
    règles: Au début de chacun de vos duels, gagnez 1 PV.
    règles (en): At the start of each of your duels, gain 1 HP.
    illustration: laurels-trophy
    inventé: true
  - nom: Drago Malefoy
    sorte: personnage
    PV: 7
    dés d'attaque: 4
    résistance: 3
    livres de départ: 1
    sortilèges de départ: 1
    potions de départ: 2
    règles: Chaque fois que vous jouez une potion, gagnez 1 PV.
    illustration: snake
    inventé: true
  - nom: Harry
    sorte: élève
    portrait: Harry Potter
    PV: 4
    dés d'attaque: 3
    résistance: 4
    illustration: lightning-helix
    inventé: true
  - nom: Hermione
    sorte: élève
    portrait: Hermione Granger
    PV: 3
    dés d'attaque: 2
    résistance: 4
    riposte: Défaussez un sortilège au hasard.
    illustration: spell-book
    inventé: true
  - nom: Ron
    sorte: élève
    portrait: Ron Weasley
    PV: 4
    dés d'attaque: 2
    résistance: 3
    illustration: chess-knight
    inventé: true
  - nom: Ginny
    sorte: élève
    portrait: Ginny Weasley
    PV: 3
    dés d'attaque: 2
    résistance: 3
    riposte: Lancez un dé. Sur 5 ou plus, vous perdez 1 PV.
    riposte (en): Roll a die. On a 5 or higher, you lose 1 HP.
    illustration: bat
    inventé: true
  - nom: Neville
    sorte: élève
    portrait: Neville Londubat
    PV: 5
    dés d'attaque: 2
    résistance: 3
    riposte: Si Neville a 2 PV ou moins, vous perdez 1 PV.
    riposte (en): If Neville has 2 HP or less, you lose 1 HP.
    illustration: carnivorous-plant
    inventé: true
  - nom: Luna
    sorte: élève
    portrait: Luna Lovegood
    PV: 2
    dés d'attaque: 2
    résistance: 5
    illustration: spectacles
    inventé: true
  - nom: Cedric
    sorte: élève
    portrait: Cedric Diggory
    PV: 5
    dés d'attaque: 3
    résistance: 2
    illustration: laurels-trophy
    inventé: true
  - nom: Drago
    sorte: élève
    portrait: Drago Malefoy
    PV: 3
    dés d'attaque: 2
    résistance: 4
    riposte: Vous avez -1 en résistance jusqu'à la fin du duel.
    note: La résistance ne descend pas sous 2.
    illustration: snake
    inventé: true
  - nom: Crabbe
    sorte: élève
    PV: 5
    dés d'attaque: 1
    résistance: 3
    illustration: fist
    inventé: true
  - nom: Goyle
    sorte: élève
    PV: 4
    dés d'attaque: 2
    résistance: 2
    illustration: punch
    inventé: true
  - nom: Cho
    sorte: élève
    PV: 3
    dés d'attaque: 2
    résistance: 4
    riposte: Lancez un dé. Sur un 6, Cho gagne 1 PV.
    riposte (en): Roll a die. On a 6, Cho gains 1 HP.
    illustration: swan
    inventé: true
  - nom: Seamus
    sorte: élève
    PV: 4
    dés d'attaque: 1
    résistance: 3
    riposte: Vous perdez 1 PV.
    illustration: explosion-rays
    inventé: true
  - nom: Lucius Malefoy
    sorte: Mangemort
    PV: 4
    dés d'attaque: 2
    résistance: 4
    sortilèges de départ: 1
    potions de départ: 1
    illustration: wizard-staff
    inventé: true
  - nom: Antonin Dolohov
    sorte: Mangemort
    PV: 4
    dés d'attaque: 3
    résistance: 3
    sortilèges de départ: 1
    potions de départ: 0
    illustration: hooded-figure
    inventé: true
  - nom: Corban Yaxley
    sorte: Mangemort
    PV: 5
    dés d'attaque: 2
    résistance: 3
    sortilèges de départ: 0
    potions de départ: 1
    illustration: cowled
    inventé: true
  - nom: Alecto Carrow
    sorte: Mangemort
    PV: 3
    dés d'attaque: 2
    résistance: 4
    sortilèges de départ: 2
    potions de départ: 0
    illustration: witch-face
    inventé: true
  - nom: Bellatrix Lestrange
    sorte: Mangemort
    PV: 7
    dés d'attaque: 4
    résistance: 4
    sortilèges de départ: 3
    potions de départ: 1
    marqué: true
    note: Une fiche marquée ne peut pas servir pour un jeton Mangemort.
    illustration: cloak-dagger
    inventé: true
  - nom: Peter Pettigrow
    sorte: Mangemort
    PV: 4
    dés d'attaque: 2
    résistance: 3
    sortilèges de départ: 1
    potions de départ: 2
    marqué: true
    note: Une fiche marquée ne peut pas servir pour un jeton Mangemort.
    illustration: rat
    inventé: true
