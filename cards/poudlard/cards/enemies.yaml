# The 30 Combat cards.
langue: fr
cartes:
  - nom: Troll des montagnes
    sorte: ennemi
    numéro: 1
    PV: 5
    dés d'attaque: 2
    résistance: 3
    riposte: Lancez un dé. Sur un 6, vous perdez 2 PV.
    riposte (en): Roll a die. On a 6, you lose 2 HP.
    illustration: troll
    inventé: true
  - nom: Touffu
    sorte: ennemi
    numéro: 2
    PV: 4
    dés d'attaque: 3
    résistance: 3
    riposte: Si cet ennemi a 4 PV ou plus, vous perdez 1 PV.
    riposte (en): If this enemy has 4 HP or more, you lose 1 HP.
    illustration: hound
    inventé: true
  - nom: Reine blanche
    sorte: ennemi
    numéro: 3
    PV: 5
    dés d'attaque: 2
    résistance: 4
    embuscade: Lancez un dé. Sur 5 ou plus, vous perdez 1 PV.
    embuscade (en): Roll a die. On a 5 or higher, you lose 1 HP.
    illustration: chess-queen
    inventé: true
  - nom: Quirrell
    sorte: ennemi
    numéro: 4
    PV: 7
    dés d'attaque: 2
    résistance: 4
    riposte: Défaussez une potion au hasard.
    illustration: double-face-mask
    inventé: true
  - nom: Basilic
    sorte: ennemi
    numéro: 5
    PV: 10
    dés d'attaque: 2
    résistance: 3
    riposte: Lancez un dé. Sur 5 ou plus, vous perdez 2 PV.
    riposte (en): Roll a die. On a 5 or higher, you lose 2 HP.
    illustration: snake-bite
    inventé: [dés d'attaque, résistance, riposte]
  - nom: Nuée de lutins
    sorte: ennemi
    numéro: 6
    PV: 3
    dés d'attaque: 2
    résistance: 4
    riposte: Défaussez un livre au hasard.
    illustration: fairy
    inventé: true
  - nom: Aragog
    sorte: ennemi
    numéro: 7
    PV: 6
    dés d'attaque: 3
    résistance: 3
    riposte: Lancez un dé. Sur 4 ou plus, vous lancez 1 dé d'attaque de moins jusqu'à la fin du combat.
    riposte (en): Roll a die. On a 4 or higher, you roll 1 fewer attack die until the end of the fight.
    note: On lance toujours au moins 1 dé.
    illustration: long-legged-spider
    inventé: true
  - nom: Souvenir de Jedusor
    sorte: ennemi
    numéro: 8
    PV: 6
    dés d'attaque: 2
    résistance: 4
    embuscade: Lancez un dé. Sur 5 ou plus, vous perdez 1 PV et cet ennemi gagne 1 PV.
    embuscade (en): Roll a die. On a 5 or higher, you lose 1 HP and this enemy gains 1 HP.
    illustration: ghost
    inventé: true
  - nom: Bourreau
    sorte: ennemi
    numéro: 9
    PV: 5
    dés d'attaque: 2
    résistance: 3
    riposte: Si vous avez 3 PV ou moins, vous perdez 1 PV.
    riposte (en): If you have 3 HP or less, you lose 1 HP.
    illustration: executioner-hood
    inventé: true
  - nom: Loup-garou
    sorte: ennemi
    numéro: 10
    PV: 6
    dés d'attaque: 2
    résistance: 3
    riposte: Lancez un dé. Sur 5 ou plus, cet ennemi gagne +1 dé d'attaque jusqu'à la fin du combat.
    riposte (en): Roll a die. On a 5 or higher, this enemy gets +1 attack die until the end of the fight.
    illustration: werewolf
    inventé: true
  - nom: Magyar à pointes
    sorte: ennemi
    numéro: 11
    PV: 8
    dés d'attaque: 2
    résistance: 4
    embuscade: Lancez un dé. Sur 4 ou plus, vous perdez 1 PV.
    embuscade (en): Roll a die. On a 4 or higher, you lose 1 HP.
    illustration: spiked-dragon-head
    inventé: true
  - nom: Strangulot
    sorte: ennemi
    numéro: 12
    PV: 5
    dés d'attaque: 3
    résistance: 2
    riposte: Vous avez -1 en résistance jusqu'à la fin du combat.
    note: La résistance ne descend pas sous 2.
    illustration: interlaced-tentacles
    inventé: true
  - nom: Scroutt à pétard
    sorte: ennemi
    numéro: 13
    PV: 4
    dés d'attaque: 2
    résistance: 5
    riposte: Si cet ennemi n'a plus de PV, vous perdez 2 PV.
    riposte (en): If this enemy has no HP left, you lose 2 HP.
    illustration: scorpion
    inventé: true
  - nom: Voldemort ressuscité
    sorte: ennemi
    numéro: 14
    PV: 9
    dés d'attaque: 3
    résistance: 4
    riposte: Défaussez un sortilège au hasard.
    illustration: grim-reaper
    inventé: true
  - nom: Faux Maugrey
    sorte: ennemi
    numéro: 15
    PV: 6
    dés d'attaque: 2
    résistance: 4
    riposte: Lancez un dé. Sur 4 ou plus, défaussez une carte.
    riposte (en): Roll a die. On a 4 or higher, discard a card.
    illustration: brass-eye
    inventé: true
  - nom: Détraqueur
    sorte: ennemi
    numéro: 16
    PV: 5
    dés d'attaque: 1
    résistance: 4
    embuscade: Vous perdez 1 PV.
    illustration: spectre
    inventé: true
  - nom: Dolores Ombrage
    sorte: ennemi
    numéro: 17
    PV: 5
    dés d'attaque: 2
    résistance: 3
    riposte: Vous perdez 1 PV, sauf si vous avez un livre dans votre main.
    illustration: quill-ink
    inventé: true
  - nom: Brigade inquisitoriale
    sorte: ennemi
    numéro: 18
    PV: 6
    dés d'attaque: 2
    résistance: 2
    riposte: Défaussez un sortilège.
    illustration: three-friends
    inventé: true
  - nom: Augustus Rookwood
    sorte: ennemi
    numéro: 19
    PV: 8
    dés d'attaque: 3
    résistance: 3
    riposte: Lancez un dé. Sur 5 ou plus, vous perdez 1 PV.
    riposte (en): Roll a die. On a 5 or higher, you lose 1 HP.
    illustration: hooded-assassin
    inventé: true
  - nom: Épouvantard
    sorte: ennemi
    numéro: 20
    PV: 4
    dés d'attaque: 2
    résistance: 4
    riposte: Si vous avez 8 PV ou plus, vous perdez 2 PV.
    riposte (en): If you have 8 HP or more, you lose 2 HP.
    illustration: drama-masks
    inventé: true
  - nom: Malédiction des Gaunt
    sorte: ennemi
    numéro: 21
    PV: 6
    dés d'attaque: 1
    résistance: 4
    riposte: Vous perdez 1 PV.
    illustration: cursed-star
    inventé: true
  - nom: Inferius
    sorte: ennemi
    numéro: 22
    PV: 9
    dés d'attaque: 2
    résistance: 2
    riposte: Lancez un dé. Sur 5 ou plus, cet ennemi gagne 2 PV.
    riposte (en): Roll a die. On a 5 or higher, this enemy gains 2 HP.
    illustration: shambling-zombie
    inventé: true
  - nom: Fenrir Greyback
    sorte: ennemi
    numéro: 23
    PV: 6
    dés d'attaque: 3
    résistance: 3
    riposte: Si vous avez 4 PV ou moins, vous perdez 1 PV.
    riposte (en): If you have 4 HP or less, you lose 1 HP.
    illustration: wolf-head
    inventé: true
  - nom: Ombre du médaillon
    sorte: ennemi
    numéro: 24
    PV: 7
    dés d'attaque: 2
    résistance: 4
    embuscade: Vous perdez 1 PV, sauf si vous défaussez une carte.
    illustration: shadow-follower
    inventé: true
  - nom: Dragon des coffres
    sorte: ennemi
    numéro: 25
    PV: 8
    dés d'attaque: 2
    résistance: 4
    riposte: Lancez un dé. Sur un 6, chaque membre de votre équipe perd 2 PV.
    riposte (en): Roll a die. On a 6, each member of your team loses 2 HP.
    illustration: dragon-breath
    inventé: true
  - nom: Rafleur
    sorte: ennemi
    numéro: 26
    PV: 8
    dés d'attaque: 3
    résistance: 3
    riposte: Défaussez une carte au hasard.
    illustration: manacles
    inventé: true
  - nom: Feudeymon
    sorte: ennemi
    numéro: 27
    PV: 6
    dés d'attaque: 2
    résistance: 4
    riposte: Vous perdez 1 PV.
    illustration: fire-breath
    inventé: true
  - nom: Nagini
    sorte: ennemi
    numéro: 28
    PV: 8
    dés d'attaque: 2
    résistance: 4
    embuscade: Lancez un dé. Sur 5 ou plus, vous perdez 2 PV.
    embuscade (en): Roll a die. On a 5 or higher, you lose 2 HP.
    illustration: snake-spiral
    inventé: true
  - nom: Géant
    sorte: ennemi
    numéro: 29
    PV: 10
    dés d'attaque: 2
    résistance: 2
    riposte: Lancez un dé. Sur un 6, vous perdez 3 PV.
    riposte (en): Roll a die. On a 6, you lose 3 HP.
    illustration: giant
    inventé: true
  - nom: Lord Voldemort
    sorte: ennemi
    numéro: 30
    PV: 11
    dés d'attaque: 3
    résistance: 4
    riposte: Lancez un dé. Sur 4 ou plus, vous perdez 1 PV.
    riposte (en): Roll a die. On a 4 or higher, you lose 1 HP.
    illustration: crowned-skull
    inventé: true
