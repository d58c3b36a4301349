# The 13 exorcism cards. Each has two objectives, scored at the end of the game.
cards:
  - name: Exorcism 006
    kind: exorcism
    effect: |
      If your hunting bag holds a Cerbero, a Centauro and a Malacoda, gain 5 PP.
      If your hunting bag holds at least 3 Farfarello, gain 3 PP.
    effect (fr): |
      Si votre tableau de chasse compte un Cerbero, un Centauro et un Malacoda, gagnez 5 PP.
      Si votre tableau de chasse compte au moins 3 Farfarello, gagnez 3 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: [effect]
    art: holy-water
  - name: Exorcism 010
    kind: exorcism
    effect: |
      If you have exactly 1 trophy, gain 1 PP. If you have exactly 2 trophies, gain 3 PP. If you have 3 or more trophies, gain 5 PP.
      If your hunting bag holds at least 5 Arpia, gain 5 PP.
    effect (fr): |
      Si vous avez exactement 1 trophée, gagnez 1 PP. Si vous avez exactement 2 trophées, gagnez 3 PP. Si vous avez 3 trophées ou plus, gagnez 5 PP.
      Si votre tableau de chasse compte au moins 5 Arpia, gagnez 5 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: [effect]
    art: holy-symbol
  - name: Rite of Salt
    kind: exorcism
    copies: 2
    effect: |
      If your hunting bag holds at least 2 Arpia, gain 2 PP.
      If your hunting bag holds at least 2 Cerbero, gain 4 PP.
    effect (fr): |
      Si votre tableau de chasse compte au moins 2 Arpia, gagnez 2 PP.
      Si votre tableau de chasse compte au moins 2 Cerbero, gagnez 4 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: salt-shaker
  - name: Rite of the Bell
    kind: exorcism
    copies: 2
    effect: |
      If your hunting bag holds a Farfarello and an Arpia, gain 2 PP.
      If your hunting bag holds at least 2 Centauro, gain 4 PP.
    effect (fr): |
      Si votre tableau de chasse compte un Farfarello et une Arpia, gagnez 2 PP.
      Si votre tableau de chasse compte au moins 2 Centauro, gagnez 4 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: ringing-bell
  - name: Rite of the Book
    kind: exorcism
    copies: 2
    effect: |
      If your hunting bag holds a Malacoda, gain 3 PP.
      If you have at least 4 quests in your quest archive, gain 3 PP.
    effect (fr): |
      Si votre tableau de chasse compte un Malacoda, gagnez 3 PP.
      Si vous avez au moins 4 quêtes dans vos archives, gagnez 3 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: white-book
  - name: Rite of the Candle
    kind: exorcism
    copies: 2
    effect: |
      If your hunting bag holds at least 2 Farfarello, gain 2 PP.
      If your perilium is -3 or less, gain 3 PP.
    effect (fr): |
      Si votre tableau de chasse compte au moins 2 Farfarello, gagnez 2 PP.
      Si votre perilium est de -3 ou moins, gagnez 3 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: candle-light
  - name: Rite of Ashes
    kind: exorcism
    copies: 2
    effect: |
      If your hunting bag holds at least 4 demons, gain 4 PP.
      If your perilium is 3 or more, gain 2 PP.
    effect (fr): |
      Si votre tableau de chasse compte au moins 4 démons, gagnez 4 PP.
      Si votre perilium est de 3 ou plus, gagnez 2 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: fire-bowl
  - name: Great Rite
    kind: exorcism
    effect: |
      If your hunting bag holds a Barbariccia, gain 5 PP.
      If your hunting bag holds at least 3 Arpia, gain 3 PP.
    effect (fr): |
      Si votre tableau de chasse compte une Barbariccia, gagnez 5 PP.
      Si votre tableau de chasse compte au moins 3 Arpia, gagnez 3 PP.
    note: Keep it secret, and score it at the end of the game.
    invented: true
    art: gothic-cross
