# The 13 exorcism cards. Each has two objectives, scored at the end of the game.
cards:
  - name: Exorcism 006
    kind: exorcism
    effect: |
      If the demons in your hunting bag include a Cerbero, a Centauro and a Malacoda, gain 5 PP.
      If the demons in your hunting bag include 3 Farfarello, gain 3 PP.
    invented: [effect]
    art: holy-water
  - name: Exorcism 010
    kind: exorcism
    effect: |
      If you have at least 3 trophies, gain 5 PP. Otherwise, if you have exactly 2 trophies, gain 3 PP. Otherwise, if you have exactly 1 trophy, gain 1 PP.
      If the demons in your hunting bag include 5 Arpia, gain 5 PP.
    invented: [effect]
    art: holy-symbol
  - name: Rite of Salt
    kind: exorcism
    copies: 2
    effect: |
      If the demons in your hunting bag include 2 Arpia, gain 2 PP.
      If the demons in your hunting bag include 2 Cerbero, gain 4 PP.
    invented: true
    art: salt-shaker
  - name: Rite of the Bell
    kind: exorcism
    copies: 2
    effect: |
      If the demons in your hunting bag include a Farfarello and an Arpia, gain 2 PP.
      If the demons in your hunting bag include 2 Centauro, gain 4 PP.
    invented: true
    art: ringing-bell
  - name: Rite of the Book
    kind: exorcism
    copies: 2
    effect: |
      If the demons in your hunting bag include a Malacoda, gain 3 PP.
      If there are at least 4 quests in your quest archive, gain 3 PP.
    invented: true
    art: white-book
  - name: Rite of the Candle
    kind: exorcism
    copies: 2
    effect: |
      If the demons in your hunting bag include 2 Farfarello, gain 2 PP.
      If your perilium is at most -3, gain 3 PP.
    invented: true
    art: candle-light
  - name: Rite of Ashes
    kind: exorcism
    copies: 2
    effect: |
      If the demons in your hunting bag include 4 demons, gain 4 PP.
      If your perilium is at least 3, gain 2 PP.
    invented: true
    art: fire-bowl
  - name: Great Rite
    kind: exorcism
    effect: |
      If the demons in your hunting bag include a Barbariccia, gain 5 PP.
      If the demons in your hunting bag include 3 Arpia, gain 3 PP.
    invented: true
    art: gothic-cross
