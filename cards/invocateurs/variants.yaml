# The ways to play the Inferno box without Lucifero. All but `war` are the base game with one optional rule.
options:
  variant: one of war, ordinary, fusion, chaotic
  Inferno spells: flag
  extraordinary summoners: flag

verbs:
  hasten <evocation you control>:
    requires: the game is played with extraordinary summoners
    does: Activate that evocation.
  fuse the lodges:
    does: |
      Fill the spare rooms with the game's absent rooms.
      For each room that is not laid, the crown holder may substitute that room for a room.
      Remove all rooms that are not laid from the game.
      Fill the box with the game's Inferno quests.
      Remove all stranded quests in the box from the game.

rules:
  - text: >-
      In the chaotic variant, each time the Black Rose brings in a new moon, the crown holder may lay or remove any
      markers on intact rooms. Those rooms can then be activated again.
    text (fr): >-
      Dans la variante chaotique, chaque fois que la Rose Noire change de lune, le porteur de la Couronne peut poser ou
      retirer des marqueurs sur les salles intactes. Ces salles peuvent alors être activées de nouveau.
    means: >-
      Whenever the Black Rose advances the moon while the variant is chaotic, the crown holder swaps any number of
      swappable markers.

flow:
  setup: |
    Put all cards in the quest deck into the box.
    Remove all Inferno quests in the box from the game.
    Fill the marker reserve with the game's markers.
    If the variant is war:
      The Black Rose swaps each marker in the marker reserve.
      Remove each Forced Rest in the box from the game.
    If the variant is ordinary, the crown holder swaps any number of markers in the marker reserve.
    If the variant is fusion, the Black Rose fuses the lodges.
    The Black Rose changes the decks.
    If the game is not played with Inferno spells, put each Forgotten Spell 001 in the forgotten deck and each Forgotten Spell 002 in the forgotten deck into the box.
  phases:
    - name: round
      phases:
        - name: action phase
          phases:
            - name: turn
              offers:
                - Spend 1 physical action to hasten an evocation.
