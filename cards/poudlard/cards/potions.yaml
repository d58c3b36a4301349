# The Potion deck: 32 cards. Missions ask only for those with five copies.
langue: fr
cartes:
  - nom: Potion Wiggenweld
    sorte: potion
    exemplaires: 5
    usage: défensif
    effet: Gagnez 3 PV.
    illustration: health-potion
    inventé: true
  - nom: Polynectar
    sorte: potion
    exemplaires: 5
    usage: défensif
    effet: La prochaine fois que le buveur devrait perdre des PV pendant ce combat, annulez cette perte.
    effet (en): The next time the drinker would lose HP during this fight, prevent that loss.
    illustration: duality-mask
    inventé: true
  - nom: Solution de Force
    sorte: potion
    exemplaires: 5
    usage: défensif
    effet: Le buveur lance 1 dé d'attaque de plus jusqu'à la fin du combat.
    effet (en): The drinker rolls 1 extra attack die until the end of the fight.
    illustration: biceps
    inventé: true
  - nom: Fluide explosif
    sorte: potion
    exemplaires: 5
    usage: offensif
    effet: L'adversaire perd 3 PV.
    illustration: fire-bottle
    inventé: true
  - nom: Felix Felicis
    sorte: potion
    usage: défensif
    effet: Le buveur gagne +2 dés d'attaque et +1 en résistance jusqu'à la fin du combat.
    effet (en): The drinker gets +2 attack dice and +1 resistance until the end of the fight.
    note: La résistance ne dépasse pas 6.
    illustration: clover
    inventé: true
  - nom: Pimentine
    sorte: potion
    usage: défensif
    effet: Gagnez 2 PV, puis piochez un sortilège.
    illustration: chili-pepper
    inventé: true
  - nom: Poussos
    sorte: potion
    usage: défensif
    effet: Gagnez 5 PV.
    illustration: broken-bone
    inventé: true
  - nom: Essence de dictame
    sorte: potion
    usage: défensif
    effet: Lancez un dé. Gagnez autant de PV que le résultat.
    effet (en): Roll a die. Gain HP equal to the result.
    illustration: vial
    inventé: true
  - nom: Philtre de Paix
    sorte: potion
    usage: défensif
    effet: L'adversaire lance 2 dés d'attaque de moins jusqu'à la fin du combat.
    effet (en): The opponent rolls 2 fewer attack dice until the end of the fight.
    note: On lance toujours au moins 1 dé.
    illustration: peace-dove
    inventé: true
  - nom: Potion Tue-Loup
    sorte: potion
    usage: défensif
    effet: Le buveur gagne +2 en résistance jusqu'à la fin du combat.
    effet (en): The drinker gets +2 resistance until the end of the fight.
    note: La résistance ne dépasse pas 6.
    illustration: wolf-howl
    inventé: true
  - nom: Amortentia
    sorte: potion
    usage: défensif
    effet: L'adversaire a -2 en résistance jusqu'à la fin du combat.
    note: La résistance ne descend pas sous 2.
    illustration: heart-bottle
    inventé: true
  - nom: Veritaserum
    sorte: potion
    usage: offensif
    effet: L'adversaire perd 2 PV et défausse une carte au hasard.
    illustration: perfume-bottle
    inventé: true
  - nom: Goutte du Mort vivant
    sorte: potion
    usage: offensif
    effet: L'adversaire perd 5 PV.
    illustration: night-sleep
    inventé: true
  - nom: Potion de Ratatinage
    sorte: potion
    usage: offensif
    effet: L'adversaire perd la moitié de ses PV, arrondie au supérieur.
    effet (en): The opponent loses half their HP, rounded up.
    effet signifie: L'adversaire perd X PV, X étant ses PV divisés par 2, arrondis au supérieur.
    illustration: fizzing-flask
    inventé: true
  - nom: Venin d'acromentule
    sorte: potion
    usage: offensif
    effet: L'adversaire perd 2 PV. Gagnez 2 PV.
    illustration: poison-bottle
    inventé: true
  - nom: Grand Mélange
    sorte: potion
    usage: offensif
    effet: L'adversaire perd 1 PV par potion ou sortilège dans la main du lanceur.
    effet (en): The opponent loses 1 HP for each potion or spell in the caster's hand.
    illustration: potion-of-madness
    inventé: true
