# Model-written sentences for test/packs/arena. `warned` gives each with the reading that is played, then its rival.
# One that starts with a trigger, or has "have" or "has" for its verb, is a creature's rule. The others are a spell's effect.
a qualifier after a list:
  en:
    warned:
      - - Destroy a Wolf or a creature you control.
        - Destroy a creature you control or a Wolf.
        - Destroy a Wolf you control or a creature you control.
      - - Deal 1 damage to you, a scout, or a creature with at most 2 health.
        - Deal 1 damage to yourself, a creature with at most 2 health or a scout.
        - Deal 1 damage to yourself, a scout with at most 2 health or a creature with at most 2 health.
      - - Discard a spell and a creature at random.
        - Discard a random creature and a spell.
        - Discard a random spell and a random creature.
      - - Put a spell and a creature in your hand on top of your deck.
        - Put a spell and (a creature in your hand) on top of your deck.
        - Put a spell in your hand and a creature in your hand on top of your deck.
      - - Destroy a Wolf and another creature you control.
        - Destroy a Wolf and (another creature you control).
        - Destroy a Wolf you control and another creature you control.
      - - Whenever a Wolf or a Crow you control dies, draw a card.
        - Whenever a Crow you control or a Wolf dies, draw a card.
        - Whenever a Wolf you control or a Crow you control dies, draw a card.
    clear:
      - Discard a spell or a creature in your hand.
      - Sacrifice a Wolf or a creature you control.
      - Destroy a Wolf or a creature in play.
      - Destroy an enemy creature or a Wolf you control.
      - Destroy a Wolf or a tired creature.
      - Destroy all Wolves and your creatures.
      - Destroy Wolf or a creature you control.
      - Destroy a Wolf or (a creature you control).
      - Destroy a Wolf and each creature you control.
      - Destroy a tired creature or a creature with Guard.
      - Deal 1 damage to a player or a creature you control.
      - Deal 1 damage to a player or a creature with Guard.
      - Deal 1 damage to a creature and a unit adjacent to it.
      - Exile a creature or a card in your hand.
  fr:
    warned:
      - - Détruisez un Loup ou une créature que vous contrôlez.
        - Détruisez une créature que vous contrôlez ou un Loup.
        - Détruisez un Loup que vous contrôlez ou une créature que vous contrôlez.
      - - Détruisez les Loups et les Corbeaux épuisés.
        - Détruisez les Corbeaux épuisés et les Loups.
        - Détruisez les Loups épuisés et les Corbeaux épuisés.
    clear:
      - Détruisez un Loup ou une créature épuisée.
      - Infligez 1 dégât à un Loup ou à un éclaireur rouge.
      - Défaussez un sort ou une créature dans votre main.

a clause after instructions:
  en:
    warned:
      - - Gain 1 mana and draw a card if you control a Wolf.
        - If you control a Wolf, gain 1 mana and draw a card.
        - Gain 1 mana, then draw a card if you control a Wolf.
      - - Gain 1 mana, draw a card and take 1 damage unless you control a Wolf.
        - If you do not control a Wolf, gain 1 mana, draw a card and take 1 damage.
        - Gain 1 mana and draw a card, then take 1 damage unless you control a Wolf.
      - - You may gain 1 mana and draw a card if you control a Wolf.
        - If you control a Wolf, you may gain 1 mana and draw a card.
        - You may gain 1 mana, then draw a card if you control a Wolf.
      - - Draw a card and each opponent discards a card if you control a Wolf.
        - Draw a card, then each opponent discards a card if you control a Wolf.
        - If you control a Wolf, draw a card and each opponent discards a card.
      - - Gain 1 mana and take 2 damage unless you discard a card.
        - Gain 1 mana, then take 2 damage unless you discard a card.
        - You may discard a card, then if you do not, gain 1 mana and take 2 damage.
      - - Gain 1 mana and draw a card for each Wolf.
        - Gain 1 mana, then draw a card for each Wolf.
        - Gain 1 mana for each Wolf and draw a card for each Wolf.
      - - This creature has +1 attack and +1 health for each Wolf.
        - This creature has +1 health for each Wolf and +1 attack.
        - This creature has +1 attack for each Wolf and +1 health for each Wolf.
      - - Wolf gets +1 attack and Crow gets +1 health this turn.
        - Wolf gets +1 attack, then this turn, Crow gets +1 health.
        - Wolf gets +1 attack this turn and Crow gets +1 health this turn.
    clear:
      - Gain 1 mana, then draw a card if you control a Wolf.
      - (Gain 1 mana and draw a card) if you control a Wolf.
      - Gain 1 mana and (draw a card if you control a Wolf).
      - Gain 1 mana and (draw a card for each Wolf).
      - Choose a creature and destroy it if you control a Wolf.
      - Put a creature onto the field tired if you control a Wolf.
      - Draw a card and each opponent discards a card if they control a Wolf.
      - Destroy a creature and draw a card for each Wolf.
      - Discard your hand and draw a card for each card discarded this way.
      - This creature has +1/+1 for each Wolf.
      - A creature gets +1 attack and gains Guard until the end of the turn.
      - Draw a card and a creature gets +1 attack until the end of the turn.
  fr:
    warned:
      - - Gagnez 1 point de mana et piochez une carte si vous contrôlez un Loup.
        - Si vous contrôlez un Loup, gagnez 1 point de mana et piochez une carte.
        - Gagnez 1 point de mana, puis piochez une carte si vous contrôlez un Loup.
      - - Gagnez 1 point de mana et piochez une carte par Loup.
        - Gagnez 1 point de mana, puis piochez une carte pour chaque Loup.
        - Gagnez 1 point de mana pour chaque Loup et piochez une carte pour chaque Loup.
      - - Loup gagne +1 en attaque et Corbeau gagne +1 en attaque ce tour-ci.
        - Loup gagne +1 en attaque, puis ce tour-ci, Corbeau gagne +1 en attaque.
        - Loup gagne +1 en attaque ce tour-ci et Corbeau gagne +1 en attaque ce tour-ci.
    clear:
      - Gagnez 1 point de mana, puis piochez une carte si vous contrôlez un Loup.
      - Défaussez votre main et piochez une carte pour chaque carte défaussée de cette façon.

all that is in one place, or in any:
  en:
    warned:
      - - Deal 1 damage to each unit in a flooded square.
        - Deal 1 damage to each unit in each flooded square.
        - Choose a flooded square, then deal 1 damage to each unit in that square.
      - - Destroy all creatures an opponent controls.
        - Destroy all creatures each opponent controls.
        - Choose an opponent, then destroy all creatures that player controls.
      - - Each unit in a scout's square takes 1 damage.
        - Each unit in each scout's square takes 1 damage.
        - Choose a scout, then each unit in that scout's square takes 1 damage.
      - - Gain X mana, where X is the number of units in a flooded square.
        - Gain X mana, where X is the number of units in each flooded square.
        - Gain X mana, where X is the number of units in target flooded square.
      - - Destroy each creature in a square adjacent to you or a flooded square.
        - Destroy each creature in each square adjacent to you and each flooded square.
        - Choose a square adjacent to you or a flooded square, then destroy each creature in that square.
    clear:
      - Deal 1 damage to each unit in target square.
      - Deal 1 damage to each unit in A1.
      - Deal 1 damage to a unit in a flooded square.
      - If each unit in a flooded square is damaged, draw a card.
      - Units in a flooded square have +1 health.
  fr:
    warned:
      - - Infligez 1 dégât à chaque unité sur une case inondée.
        - Infligez 1 dégât à chaque unité sur chaque case inondée.
        - Choisissez une case inondée, puis infligez 1 dégât à chaque unité sur cette case.
    clear:
      - Infligez 1 dégât à une unité sur une case inondée.

a card's own arrival:
  en:
    warned:
      - - Whenever you play a card, gain 1 mana.
        - Whenever you play this creature or another card, gain 1 mana.
        - Whenever you play another card, gain 1 mana.
      - - Whenever a creature enters play, deal 1 damage to it.
        - Whenever this creature or another creature enters play, deal 1 damage to that creature.
        - Whenever another creature enters play, deal 1 damage to it.
      - - Whenever you play a creature costing 2 or less, draw a card.
        - Whenever you play this creature or another creature costing 2 or less, draw a card.
        - Whenever you play another creature costing 2 or less, draw a card.
      - - Whenever a creature within range 1 enters play, draw a card.
        - Whenever another creature within range 1 or a creature within range 1 that is this creature enters play, draw a card.
        - Whenever another creature within range 1 enters play, draw a card.
    clear:
      - Whenever you play a spell, draw a card.
      - Whenever you play a Wolf, draw a card.
      - Whenever you play a creature costing 3 or more, draw a card.
      - Whenever you play a creature with Guard, draw a card.
      - Whenever an opponent plays a card, draw a card.
      - Whenever an enemy creature enters play, deal 1 damage to it.
      - Whenever you discard a card, draw a card.
      - Whenever a creature dies, draw a card.
      - Whenever a creature attacks, draw a card.
  fr:
    warned:
      - - Chaque fois que vous jouez une carte, gagnez 1 point de mana.
        - Chaque fois que vous jouez cette créature ou une autre carte, gagnez 1 point de mana.
        - Chaque fois que vous jouez une autre carte, gagnez 1 point de mana.
      - - Chaque fois qu'une créature alliée arrive en jeu, infligez-lui 1 dégât.
        - Chaque fois que cette créature-ci ou une autre créature alliée arrive en jeu, infligez 1 dégât à cette créature-là.
        - Chaque fois qu'une autre créature alliée arrive en jeu, infligez-lui 1 dégât.
      - - Chaque fois qu'une créature à portée 1 arrive en jeu, piochez une carte.
        - Chaque fois qu'une autre créature à portée 1 ou une créature à portée 1 qui est cette créature-ci arrive en jeu, piochez une carte.
        - Chaque fois qu'une autre créature à portée 1 arrive en jeu, piochez une carte.
    clear:
      - Chaque fois qu'un adversaire joue une carte, piochez une carte.

several doubts at once:
  en:
    warned:
      - - Deal 1 damage to each unit in a flooded square and draw a card if you control a Wolf or a Crow with Guard.
        - If you control a Crow with Guard or a Wolf, deal 1 damage to each unit in each flooded square and draw a card.
        - Deal 1 damage to each unit in each flooded square, then draw a card if you control a Crow with Guard or a Wolf.
