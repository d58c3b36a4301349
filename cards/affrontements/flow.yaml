language: en

flow:
  setup: |
    Fill the roster with the game's characters.
    Fill the supply with the game's abilities whose rank is not reward.
    Fill the reward pile with the game's abilities whose rank is reward.
    Fill the bestiary with the game's enemies.
    Fill the action pile with the game's boss actions.
    Fill the atlas with the game's battlefields.
    Each hero embodies a character.
    For each hero, that hero acquires 2 novice abilities suited to that hero.
  phases:
    - name: battle
      start: |
        Set the round number to 0.
        Put a random battlefield in the atlas onto the table centre, then resolve that battlefield's layout.
        For each hero:
          That hero regroups.
          Move that hero to a random empty square within 2 squares of A1.
        Unleash the wave whose difficulty is the difficulty and whose battle number is the battle number.
        Each hero draws 5 cards.
      until: there is no enemy
      end: |
        If the battle number is 4, each hero wins the game.
        Remove each terrain from the game.
        Remove each battlefield from the game.
      phases:
        - name: round
          start: Increase the round number by 1.
          end: If the round number is 15 and there is an enemy, each hero loses the game.
          phases:
            - name: heroes' turn
              start: Set each hero's armour to 0.
              end: Each hero restocks.
              phases:
                - name: turn
                  for: each hero, in any order
                  offers:
                    - Play an ability.
                    - Discard a card, then you may move 1 square.
                    - End the turn.
            - name: enemies' turn
              phases:
                - name: turn
                  for: each enemy
                  start: That enemy acts.
    - name: respite
      end: Increase the battle number by 1.
      phases:
        - name: reinforcement
          for: each hero
          start: |
            If the battle number is 1, acquire your character's adept card.
            Offer a random ability whose colour is your character's colour.
            Offer a random ability whose colour is your character's second colour.
            Offer a random colourless ability.
            You may acquire an ability on the display.
            Shuffle all cards on the display into the reward pile.

# What a bot works towards. It sees no further than one move, so it also counts being close to an enemy,
# and getting rid of the cards that would clog its hand.
goals:
  - 2000 times the battle number
  - 0 minus 10 times the total health of enemies
  - 0 minus 20 times the number of enemies
  - 0 minus 15 times the total wounds of heroes
  - 4 times the total armour of heroes
  - 9 times the total poison of enemies
  - 15 times the number of stunned enemies
  - 0 minus 3 times the distance from you to the enemy with the shortest distance from you
  - 0 minus the number of cards in your hand
  - 10 times the number of traps
  - 30 times the number of reward abilities you own
