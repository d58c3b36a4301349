# The Sortilège deck: 40 cards. Missions ask only for those with five copies.
langue: fr
cartes:
  - nom: Accio
    sorte: sortilège
    exemplaires: 5
    usage: de début de tour
    effet: Prenez un objet à 4 cases ou moins.
    illustration: magnet
    inventé: [exemplaires, effet]
  - nom: Alohomora
    sorte: sortilège
    exemplaires: 5
    usage: de début de tour
    effet: Déplacez-vous vers un lieu nommé à 6 cases ou moins.
    illustration: padlock-open
    inventé: [exemplaires, effet]
  - nom: Expelliarmus
    sorte: sortilège
    exemplaires: 5
    usage: offensif
    effet: L'adversaire perd 2 PV et a -1 dé d'attaque jusqu'à la fin de ce combat.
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
    effet: Le lanceur gagne +1 en résistance jusqu'à la fin de ce combat.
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
    effet: Si la résistance de l'adversaire est d'au plus 3, il perd 4 PV. Sinon, il perd 2 PV.
    illustration: fire-spell-cast
    inventé: true
  - nom: Reducto
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd X PV, X étant sa résistance.
    illustration: shatter
    inventé: true
  - nom: Petrificus Totalus
    sorte: sortilège
    usage: offensif
    effet: L'adversaire perd 1 PV et a -2 dés d'attaque jusqu'à la fin de ce combat.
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
    effet: L'adversaire perd 2 PV et a -1 en résistance jusqu'à la fin de ce combat.
    illustration: scissors
    inventé: true
  - nom: Riddikulus
    sorte: sortilège
    usage: défensif
    effet: L'adversaire a -1 en résistance jusqu'à la fin de ce combat.
    illustration: jester-hat
    inventé: true
  - nom: Impedimenta
    sorte: sortilège
    usage: défensif
    effet: L'adversaire a -1 dé d'attaque jusqu'à la fin de ce combat.
    illustration: snail
    inventé: true
  - nom: Spero Patronum
    sorte: sortilège
    usage: défensif
    effet: La prochaine fois que le lanceur devrait perdre des PV pendant ce combat, annulez cela.
    illustration: deer
    inventé: true
  - nom: Revigor
    sorte: sortilège
    usage: défensif
    effet: Si le lanceur a au plus 2 PV, gagnez 5 PV. Sinon, gagnez 2 PV.
    illustration: heart-plus
    inventé: true
