# The Événement deck: 20 cards. None gives or takes points.
langue: fr
cartes:
  - nom: Banquet
    sorte: événement
    exemplaires: 2
    effet: Chaque joueur gagne 2 PV.
    illustration: hot-meal
    inventé: true
  - nom: Colis par hibou
    sorte: événement
    exemplaires: 2
    effet: |
      Choisissez une option :
        • Piochez une potion.
        • Piochez un sortilège.
    illustration: barn-owl
    inventé: true
  - nom: Cheminée ramonée
    sorte: événement
    exemplaires: 2
    effet: Gagnez 1 Poudre de Cheminette.
    illustration: fireplace
    inventé: true
  - nom: Vieille botte
    sorte: événement
    exemplaires: 2
    effet: Gagnez 1 Portoloin.
    illustration: leather-boot
    inventé: true
  - nom: Escalier capricieux
    sorte: événement
    exemplaires: 2
    effet: Allez sur une Tour tirée au hasard.
    effet (en): Go to a random Tower.
    illustration: 3d-stairs
    inventé: true
  - nom: Chocogrenouille
    sorte: événement
    exemplaires: 2
    effet: Gagnez 3 PV.
    illustration: frog
    inventé: true
  - nom: Peeves
    sorte: événement
    effet: Déplacez un objet pris au hasard dans votre sac vers une Rosace tirée au hasard.
    illustration: floating-ghost
    inventé: true
  - nom: Fouille de Rusard
    sorte: événement
    effet: Chaque joueur défausse une potion.
    illustration: old-lantern
    inventé: true
  - nom: Cours de rattrapage
    sorte: événement
    effet: Allez dans une salle de cours de votre choix.
    effet (en): Go to a classroom of your choice.
    illustration: wax-seal
    inventé: true
  - nom: Cognard perdu
    sorte: événement
    effet: Si vous avez 3 PV ou plus, vous perdez 2 PV.
    effet (en): If you have 3 HP or more, you lose 2 HP.
    illustration: cannon-ball
    inventé: true
  - nom: Révisions
    sorte: événement
    effet: Chaque membre de votre équipe pioche un livre.
    effet (en): Each member of your team draws a book.
    illustration: book-pile
    inventé: true
  - nom: Troc de couloir
    sorte: événement
    effet: Vous pouvez défausser 2 cartes pour gagner 2 Poudres de Cheminette.
    illustration: trade
    inventé: true
  - nom: Niffleur
    sorte: événement
    effet: Prenez un objet situé à 6 cases ou moins.
    illustration: mole
    inventé: true
  - nom: Club de duel
    sorte: événement
    effet: Commencez un duel.
    illustration: crossed-swords
    inventé: true
