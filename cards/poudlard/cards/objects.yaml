# The 30 Objet tokens.
langue: fr
cartes:
  - nom: Épée de Gryffondor
    sorte: objet
    illustration: broadsword
  - nom: Phénix
    sorte: objet
    illustration: eagle-emblem
  - nom: Pierre philosophale
    sorte: objet
    illustration: rune-stone
    inventé: true
  - nom: Cape d'invisibilité
    sorte: objet
    règles: Vous avez +1 en résistance dans les combats contre un autre joueur.
    règles (en): You have +1 resistance in fights against other players.
    note: La résistance ne dépasse pas 6.
    illustration: cloak
    inventé: true
  - nom: Carte du Maraudeur
    sorte: objet
    illustration: treasure-map
    inventé: true
  - nom: Retourneur de Temps
    sorte: objet
    illustration: hourglass
    inventé: true
  - nom: Choixpeau
    sorte: objet
    illustration: pointy-hat
    inventé: true
  - nom: Balai de course
    sorte: objet
    illustration: magic-broom
    inventé: true
  - nom: Vif d'or
    sorte: objet
    illustration: winged-emblem
    inventé: true
  - nom: Clé volante
    sorte: objet
    illustration: key
    inventé: true
  - nom: Flûte
    sorte: objet
    illustration: flute
    inventé: true
  - nom: Miroir du Riséd
    sorte: objet
    illustration: mirror-mirror
    inventé: true
  - nom: Journal de Jedusor
    sorte: objet
    illustration: black-book
    inventé: true
  - nom: Crochet de serpent
    sorte: objet
    illustration: saber-tooth
    inventé: true
  - nom: Œuf d'or
    sorte: objet
    illustration: big-egg
    inventé: true
  - nom: Branchiflore
    sorte: objet
    illustration: algae
    inventé: true
  - nom: Coupe de Feu
    sorte: objet
    illustration: fire-bowl
    inventé: true
  - nom: Pensine
    sorte: objet
    illustration: bowl-spiral
    inventé: true
  - nom: Prophétie
    sorte: objet
    illustration: crystal-ball
    inventé: true
  - nom: Médaillon de Serpentard
    sorte: objet
    illustration: gem-necklace
    inventé: true
  - nom: Coupe de Poufsouffle
    sorte: objet
    illustration: jeweled-chalice
    inventé: true
  - nom: Diadème de Serdaigle
    sorte: objet
    illustration: tiara
    inventé: true
  - nom: Bague des Gaunt
    sorte: objet
    illustration: skull-ring
    inventé: true
  - nom: Baguette de sureau
    sorte: objet
    règles: Pendant un duel, vous lancez 1 dé d'attaque de plus.
    règles (en): During a duel, you roll 1 extra attack die.
    illustration: lunar-wand
    inventé: true
  - nom: Pierre de résurrection
    sorte: objet
    règles: Au début de chacun de vos combats de mission, gagnez 1 PV.
    règles (en): At the start of each of your mission combats, gain 1 HP.
    illustration: floating-crystal
    inventé: true
  - nom: Déluminateur
    sorte: objet
    illustration: lighter
    inventé: true
  - nom: Mandragore
    sorte: objet
    illustration: plant-roots
    inventé: true
  - nom: Lanterne
    sorte: objet
    illustration: old-lantern
    inventé: true
  - nom: Cavalier d'échecs
    sorte: objet
    illustration: chess-knight
    inventé: true
  - nom: Plume d'hippogriffe
    sorte: objet
    illustration: feather
    inventé: true
