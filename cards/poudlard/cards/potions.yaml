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
    effet: La prochaine fois que le lanceur devrait perdre des PV pendant ce combat, annulez cela.
    illustration: duality-mask
    inventé: true
  - nom: Solution de Force
    sorte: potion
    exemplaires: 5
    usage: défensif
    effet: Le lanceur gagne +1 dé d'attaque jusqu'à la fin de ce combat.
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
    effet: Le lanceur gagne +2 dés d'attaque et +1 en résistance jusqu'à la fin de ce combat.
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
    effet: Lancez un dé. Gagnez X PV, X étant sa valeur.
    illustration: vial
    inventé: true
  - nom: Philtre de Paix
    sorte: potion
    usage: défensif
    effet: L'adversaire a -2 dés d'attaque jusqu'à la fin de ce combat.
    illustration: peace-dove
    inventé: true
  - nom: Potion Tue-Loup
    sorte: potion
    usage: défensif
    effet: Le lanceur gagne +2 en résistance jusqu'à la fin de ce combat.
    illustration: wolf-howl
    inventé: true
  - nom: Amortentia
    sorte: potion
    usage: défensif
    effet: L'adversaire a -2 en résistance jusqu'à la fin de ce combat.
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
    effet: L'adversaire perd X PV, X étant ses PV divisés par 2, arrondis au supérieur.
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
    effet: L'adversaire perd 1 PV pour chaque carte de magie dans la main du lanceur.
    illustration: potion-of-madness
    inventé: true
