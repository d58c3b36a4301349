# Each row is a sentence in the words of its nodes' own rows, then how it prints in English and in French.
- sort: effect
  kind: spell
  rows:
    - - Roll a die. If its value is 5 or its value is 6, draw a card.
      - Roll a die. If its value is 5 or 6, draw a card.
      - Lancez un dé. Si sa valeur est de 5 ou 6, piochez une carte.
    - - If your mana is at least 1 and your mana is at most 3, draw a card.
      - If your mana is between 1 and 3, draw a card.
      - Si votre mana est compris entre 1 et 3, piochez une carte.
    - - If your mana is at most 3, draw a card.
      - If your mana is at most 3, draw a card.
      - Si votre mana est de 3 ou moins, piochez une carte.
    - - If creatures in your hand include a Wolf and a Crow, draw a card.
      - If your hand includes a Wolf and a Crow, draw a card.
      - Si votre main comprend un Loup et un Corbeau, piochez une carte.
    - - Each player whose mana is more than your mana discards a card.
      - Each player with more mana than you discards a card.
      - Chaque joueur ayant plus de mana que vous défausse une carte.
    - - Choose a player. If your mana is less than that player's mana, draw a card.
      - Choose a player. If you have less mana than that player, draw a card.
      - Choisissez un joueur. Si vous avez moins de mana que ce joueur, piochez une carte.
    - - Heal 3 damage from yourself.
      - Heal 3 damage from yourself.
      - Retirez 3 de vos dégâts.
    - - Heal damage equal to your damage from yourself.
      - Heal all your damage.
      - Retirez tous vos dégâts.
    - - Lose mana equal to your mana.
      - Lose all your mana.
      - Perdez tous vos points de mana.
    - - Discard your hand, then draw cards equal to that much plus 1.
      - Discard your hand, then draw that many cards plus 1.
      - Défaussez votre main, puis piochez autant de cartes, plus 1.
    - - Deal damage to a creature equal to the number of cards in your hand.
      - Deal damage to a creature equal to the number of cards in your hand.
      - Infligez à une créature autant de dégâts qu'il y a de cartes dans votre main.
    - - Deal damage to a creature equal to 2 times your mana.
      - Deal damage to a creature equal to twice your mana.
      - Infligez à une créature un nombre de dégâts égal au double de votre mana.
    - - Draw a card for each mana on you.
      - Draw a card for each mana you have.
      - Piochez une carte pour chaque point de mana que vous avez.
    - - Increase the attack of each creature you control by 1.
      - Increase the attack of each creature you control by 1.
      - Augmentez de 1 l'attaque de chaque créature que vous contrôlez.
    - - A creature gets -1 attack until the end of the turn.
      - A creature gets -1 attack until the end of the turn.
      - Une créature perd 1 en attaque jusqu'à la fin du tour.
    - - A creature takes 1 damage and gets -1 attack until the end of the turn.
      - A creature takes 1 damage and gets -1 attack until the end of the turn.
      - Une créature subit 1 dégât et subit un malus de 1 en attaque jusqu'à la fin du tour.
    - - Each player either discards a card or loses 1 mana.
      - Each player either discards a card or loses 1 mana.
      - Chaque joueur doit soit défausser une carte, soit perdre 1 point de mana.
    - - Each player may discard a card. Each player that has not discarded a card this way takes 1 damage.
      - Each player may discard a card. Each player who did not discard a card this way takes 1 damage.
      - Chaque joueur peut défausser une carte. Chaque joueur qui n'a pas défaussé une carte de cette façon subit 1 dégât.
    - - Choose a creature. If it is not adjacent to you, draw a card.
      - Choose a creature. If it is not adjacent to you, draw a card.
      - Choisissez une créature. Si elle ne vous est pas adjacente, piochez une carte.
    - - Choose a creature. If it is adjacent to no player, draw a card.
      - Choose a creature. If it is adjacent to no player, draw a card.
      - Choisissez une créature. Si elle n'est adjacente à aucun joueur, piochez une carte.
    - - A player of your choice draws 2 cards if you have no card in hand.
      - A player of your choice draws 2 cards if you have no cards in hand.
      - Un joueur de votre choix pioche 2 cartes si vous n'avez aucune carte en main.
    # Without "cards", the shorter sentence would speak of creatures.
    - - If the cards in your hand include a Wolf, draw a card.
      - If cards in your hand include a Wolf, draw a card.
      - Si les cartes dans votre main comprennent un Loup, piochez une carte.
    # A verb of the pack loses health for good.
    - - You get -1 health until the end of the turn.
      - You get -1 health until the end of the turn.
      - Vous subissez un malus de 1 point de vie jusqu'à la fin du tour.

- sort: rules
  kind: creature
  rows:
    - - Whenever a thing heals damage from you, draw a card.
      - Whenever you are healed, draw a card.
      - Chaque fois que quelque chose retire des dégâts de vous, piochez une carte.
    - - Prevent all damage that would be dealt to you and a Wolf.
      - Prevent all damage that would be dealt to you and a Wolf.
      - Prévenez tous les dégâts qui devraient être infligés à vous-même et à un Loup.
    - - Things cannot deal damage to you.
      - Nothing can deal damage to you.
      - Rien ne peut vous infliger de dégâts.
    - - If you would take damage, prevent 1 of it.
      - If you would take damage, reduce that amount by 1.
      - Si vous deviez subir des dégâts, réduisez ce nombre de 1.
    - - If you would discard a card, prevent it.
      - If you would discard a card, prevent it.
      - Si vous deviez défausser une carte, cela n'a pas lieu.

- sort: event
  kind: scout
  heading: cue
  rows:
    - [Your turn begins., At the start of your turn., Au début de votre tour.]
    - [You play a spell., When you play a spell., Quand vous jouez un sort.]
    - - Your turn ends while your hand is empty and you have 0 mana.
      - At the end of your turn, if your hand is empty and you have 0 mana.
      - À la fin de votre tour, si votre main est vide et que vous avez 0 point de mana.
    - - You play a spell or a creature dies.
      - When you play a spell or a creature dies.
      - Quand vous jouez un sort ou qu'une créature meurt.

- sort: event
  kind: scout
  heading: goal
  rows:
    - [You play 2 spells in one turn., Play 2 spells in one turn., Jouez 2 sorts en un tour.]
    - - You play a spell while your hand is empty.
      - Play a spell while your hand is empty.
      - Jouez un sort alors que votre main est vide.
    - [As soon as you have at least 3 mana., Have at least 3 mana., Ayez au moins 3 points de mana.]
    - - The turn ends while your hand is empty and you have 0 mana.
      - Your hand is empty and you have 0 mana at the end of the turn.
      - Votre main est vide et vous avez 0 point de mana à la fin du tour.
    - [A creature dies., A creature dies., Une créature meurt.]
