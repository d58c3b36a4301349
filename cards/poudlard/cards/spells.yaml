# The Sortilège deck: 40 cards. Missions ask only for those with five copies.
langue: fr
cartes:
  - nom: Accio
    sorte: sortilège
    exemplaires: 5
    usage: de début de tour
    effet: Prenez un objet situé à 4 cases ou moins.
    illustration: magnet
    inventé: [exemplaires, effet]
  - nom: Alohomora
    sorte: sortilège
    exemplaires: 5
    usage: de début de tour
    effet: Allez sur un lieu nommé situé à 6 cases ou moins.
    effet (en): Go to a landmark within 6 squares.
    note: L'effet de ce lieu ne s'applique pas.
    illustration: padlock-open
    inventé: [exemplaires, effet]
  - nom: Expelliarmus
    sorte: sortilège
    exemplaires: 5
    usage: offensif
    effet: L'adversaire perd 2 PV et lance 1 dé d'attaque de moins jusqu'à la fin du combat.
    effet (en): The opponent loses 2 HP and rolls 1 fewer attack die until the end of the fight.
    note: On lance toujours au moins 1 dé.
    illustration: drop-weapon
    inventé: true
  - nom: Stupéfix
    sorte: sortilège
    exemplaires: 5
    usage: offensif
    effet: L'adversaire perd 3 PV.
    illustration: bolt-spell-cast
    inventé: true
  - nom: Protego
    sorte: sortilège
    exemplaires: 5
    usage: défensif
    effet: Le lanceur gagne +1 en résistance jusqu'à la fin du combat.
    note: La résistance ne dépasse pas 6.
    illustration: magic-shield
    inventé: true
  - nom: Oubliette
    sorte: sortilège
    usage: de début de tour
    effet: Un joueur rival défausse 2 cartes au hasard.
    illustration: brain-freeze
    inventé: [exemplaires, effet]
  - nom: Lumos
    sorte: sortilège
    usage: de début de tour
    effet: Regardez les 3 cartes du dessus de la pioche Action, puis réordonnez-les.
    illustration: candle-light
    inventé: true
  - nom: Episkey
    sorte: sortilège
    usage: de début de tour
    effet: Gagnez 3 PV.
    illustration: bandage-roll
    inventé: true
  - nom: Portus
    sorte: sortilège
    usage: de début de tour
    effet: Gagnez 1 Portoloin.
    illustration: magic-portal
    inventé: true
  - nom: Revelio
    sorte: sortilège
    usage: de début de tour
    effet: Piochez 2 potions, puis défaussez une potion.
    illustration: all-seeing-eye
    inventé: true
  - nom: Reparo
    sorte: sortilège
    usage: de début de tour
    effet: Vous pouvez défausser un livre pour piocher 2 sortilèges.
    illustration: auto-repair
    inventé: true
  - nom: Incendio
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd 2 PV, ou 4 si sa résistance est de 3 ou moins.
    effet (en): The opponent loses 2 HP, or 4 if their resistance is 3 or less.
    illustration: fire-spell-cast
    inventé: true
  - nom: Reducto
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd un nombre de PV égal à sa résistance.
    effet (en): The opponent loses HP equal to their resistance.
    illustration: shatter
    inventé: true
  - nom: Petrificus Totalus
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd 1 PV et lance 2 dés d'attaque de moins jusqu'à la fin du combat.
    effet (en): The opponent loses 1 HP and rolls 2 fewer attack dice until the end of the fight.
    note: On lance toujours au moins 1 dé.
    illustration: stone-bust
    inventé: true
  - nom: Confringo
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd 4 PV.
    illustration: explosion-rays
    inventé: true
  - nom: Diffindo
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd 2 PV et a -1 en résistance jusqu'à la fin du combat.
    note: La résistance ne descend pas sous 2.
    illustration: scissors
    inventé: true
  - nom: Riddikulus
    sorte: sortilège
    usage: défensif
    effet: L'adversaire a -1 en résistance jusqu'à la fin du combat.
    note: La résistance ne descend pas sous 2.
    illustration: jester-hat
    inventé: true
  - nom: Impedimenta
    sorte: sortilège
    usage: défensif
    effet: L'adversaire lance 1 dé d'attaque de moins jusqu'à la fin du combat.
    effet (en): The opponent rolls 1 fewer attack die until the end of the fight.
    note: On lance toujours au moins 1 dé.
    illustration: snail
    inventé: true
  - nom: Spero Patronum
    sorte: sortilège
    usage: défensif
    effet: La prochaine fois que le lanceur devrait perdre des PV pendant ce combat, annulez cette perte.
    effet (en): The next time the caster would lose HP during this fight, prevent that loss.
    illustration: deer
    inventé: true
  - nom: Revigor
    sorte: sortilège
    usage: défensif
    effet: Si le lanceur a 2 PV ou moins, il gagne 5 PV. Sinon, il gagne 2 PV.
    effet (en): If the caster has 2 HP or less, they gain 5 HP. Otherwise, they gain 2 HP.
    illustration: heart-plus
    inventé: true
