language: en

verbs:
  deal <N> damage to <figure>:
    sense: damage
    also: <figure> take <N> damage
    does: Once armour has absorbed its share, each point of damage gives a hero 1 wound, or takes 1 health from an enemy. An enemy on 0 health is defeated.
    does (fr): Une fois l'armure épuisée, chaque dégât cause 1 blessure à un héros, ou ôte 1 point de vie à un ennemi. Un ennemi à 0 point de vie est éliminé.
    does means: |
      If that figure is a hero, that hero suffers N wounds.
      If that figure is an enemy:
        Decrease that enemy's health by N.
        If that enemy's health is 0, defeat that enemy.
  defeat <enemy>:
    sense: defeat
    also: [<enemy> die, kill <enemy>]
    does: It leaves the arena and goes back to the bestiary.
    does (fr): Il quitte l'arène et retourne dans le bestiaire.
    does means: Put that enemy into the bestiary.
  suffer <N> wound(s):
    one at a time: true
    does: For each wound, put the top card of your deck into your wound pile. If your deck and discard pile are both empty, use a random card from your hand.
    does (fr): Pour chaque blessure, mettez la carte du dessus de votre deck dans votre pile de blessures. Si votre deck et votre défausse sont vides, prenez une carte de votre main au hasard.
    does means: |
      If your deck is empty and your discard pile is empty, put a random card in your hand into your wound pile.
      Otherwise, put the top card of your deck into your wound pile.
  heal <N> wound(s) [from <hero>]:
    sense: heal
    default: { hero: you }
    does: The hero moves the top N cards of their wound pile to their discard pile.
    does (fr): Le héros défausse autant de cartes du dessus de sa pile de blessures.
    does means: Put the top N cards of that hero's wound pile into that hero's discard pile.
  restore <N> health to <enemy>:
    sense: heal
    also: [<enemy> regain <N> health, <enemy> recover <N> health]
    does: It regains N health, up to the value printed on its card.
    does (fr): Il regagne autant de points de vie, dans la limite de la valeur imprimée sur sa carte.
    does means: Increase that enemy's health by X, where X is the lesser of N and (that enemy's printed health minus that enemy's health).
  gain <N> armour:
    sense: gain
    does: Each point of armour absorbs 1 damage. Heroes lose what is left of theirs at the start of the heroes' turn.
    does (fr): Chaque point d'armure absorbe 1 dégât. Les héros perdent ce qui leur en reste au début du tour des héros.
    does means: Increase the doer's armour by N.
  give <N> poison to <figure>:
    sense: give
    also: <figure> receive <N> poison
    does: Add N to its poison, which hurts it at the end of each of its turns.
    does (fr): Posez ces marqueurs sur lui. Ils le blessent à la fin de chacun de ses tours.
    does means: Increase that figure's poison by N.
  stun <enemy>:
    sense: stun
    does: It misses its next activation.
    does (fr): Il passe sa prochaine activation.
    does means: Make that enemy stunned.
  destroy <terrain>:
    sense: destroy
    does: Remove it from the arena.
    does (fr): Retirez-le de l'arène.
    does means: Remove that terrain from the game.

  draw <N> card(s):
    sense: draw
    one at a time: true
    does: Each card comes from the top of your deck, into your hand. If the deck runs out, shuffle your discard pile to make a new one.
    does (fr): Chaque carte passe du dessus de votre deck à votre main. Si le deck est épuisé, mélangez votre défausse pour en former un nouveau.
    does means: Put the top card of your deck into your hand.
    gives: that card
  discard <ability>:
    sense: discard
    default: { ability: an ability in your hand }
    does: Put it into its owner's discard pile. It comes from your hand, unless the text says otherwise.
    does (fr): Mettez-la dans la défausse de son propriétaire. Sauf mention contraire, elle vient de votre main.
    does means: Put that ability into its owner's discard pile.
  recover <ability>:
    sense: recover
    default: { ability: an ability in your discard pile }
    does: Return it to its owner's hand. It comes from your discard pile, unless the text says otherwise.
    does (fr): Remettez-la dans la main de son propriétaire. Sauf mention contraire, elle vient de votre défausse.
    does means: Put that ability into its owner's hand.
  exile <ability>:
    sense: exile
    default: { ability: an ability in your hand }
    does: Set it aside until the next battle, when its owner shuffles it back into their deck.
    does (fr): Mettez-la de côté jusqu'au prochain affrontement, où son propriétaire la remélange dans son deck.
    does means: Put that ability into its owner's exile.
  # Its effect is resolved by a rule, so that the card counts as played before anything that it sets off.
  play <ability>:
    sense: play
    default: { ability: an ability in your hand }
    does: Put it from your hand into your play area. It is discarded at the end of the heroes' turn.
    does (fr): Posez-la de votre main dans votre zone de jeu. Elle est défaussée à la fin du tour des héros.
    does means: Put that ability into its owner's play area.
  acquire <ability>:
    default: { ability: an ability in the supply }
    does: It becomes yours, and goes into your discard pile. It comes from the supply, unless the text says otherwise.
    does (fr): Elle devient la vôtre et va dans votre défausse. Sauf mention contraire, elle vient de la réserve.
    does means: |
      Set that ability's owner to you.
      Put that ability into your discard pile.
    gives: that ability

  step onto <reachable square>:
    logged: false
    requires: that square is reachable
    does: Move the doer to that square.
  move <N> square(s):
    sense: move
    logged: false
    one at a time: true
    does: Each step leads to a square that shares a side with the one before. An enemy steps towards the nearest hero.
    does (fr): Chaque déplacement mène à une case qui touche la précédente par un côté. Un ennemi se dirige vers le héros le plus proche.
    does means: |
      If the doer is an enemy, step onto a random square with the lowest remoteness.
      Otherwise:
        Step onto a square.
  shift <figure> <N> square(s):
    sense: shift
    logged: false
    one at a time: true
    does: You pick the square of each of its steps.
    does (fr): Vous décidez de chaque case de son trajet.
    does means: That figure steps onto a square of your choice.
  swap places with <figure>:
    sense: swap
    does: Each of you goes to the other's square.
    does (fr): Chacun de vous prend la case de l'autre.
    does means: |
      Choose a square that holds that figure.
      Move that figure to the doer's square.
      Move the doer to that square.
  teleport to <empty square>:
    does: Go straight to that square, without crossing those in between.
    does (fr): Placez-vous directement sur cette case, sans traverser celles qui vous en séparent.
    does means: Move the doer to that square.
  push <figure> <N> square(s):
    sense: push
    one at a time: true
    does: Each step must take it further from whoever pushes it.
    does (fr): Chaque case parcourue doit l'éloigner de celui qui le repousse.
    does means: |
      If the source is an entity and the source is not that figure, that figure steps onto a square beyond that figure as seen by the source.
      Otherwise, if the doer is an entity, that figure steps onto a square beyond that figure as seen by the doer.
      Otherwise, that figure steps onto a square beyond that figure as seen by you.
  pull <figure> <N> square(s):
    sense: pull
    one at a time: true
    does: Each step must bring it closer to whoever pulls it. It stops once it is next to them.
    does (fr): Chaque case parcourue doit le rapprocher de celui qui l'attire. Il s'arrête une fois à côté de lui.
    does means: |
      If the source is an entity and the source is not that figure, that figure steps onto a square short of that figure as seen by the source.
      Otherwise, if the doer is an entity, that figure steps onto a square short of that figure as seen by the doer.
      Otherwise, that figure steps onto a square short of that figure as seen by you.
  pull <figure> onto an adjacent square:
    logged: false
    does: Pull it until it is next to you.
    does (fr): Attirez-le jusqu'à ce qu'il soit à côté de vous.
    does means: Pull that figure X squares, where X is the distance from the doer to that figure minus 1.

  <enemy called attacker> attack <hero in range called victim>:
    sense: attack
    noun: assault
    requires: the victim is in range
    does: If the hero is within its range, the enemy deals them damage equal to its attack.
    does (fr): Si le héros est à sa portée, l'ennemi lui inflige autant de dégâts que sa valeur d'attaque.
    does means: Deal X damage to the victim, where X is the attacker's attack.
  # Attack cards say “deal”, and a rule turns that into this verb, so that “you attack an enemy” is heard.
  <hero> attack <enemy> for <N> damage:
    logged: false
    does: One of the hero's Attack cards deals N damage to the enemy.
    does (fr): Une carte Attaque du héros inflige ces dégâts à l'ennemi.
    does means: Deal N damage to that enemy.
  # For a text that runs just before an attack, or just before damage.
  cancel this attack:
    requires: it is an assault and no hero has taken damage during this assault
    does: The attack ends, provided that its damage is still to come.
    does (fr): L'attaque prend fin, pourvu que ses dégâts soient encore à venir.
    does means: End this assault.
  block <N> damage:
    sense: block
    does: The next time a hero would take damage this turn, they take N less.
    does (fr): La prochaine fois qu'un héros devrait subir des dégâts ce tour-ci, réduisez-les d'autant.
    does means: The next time a hero would take damage this turn, prevent N of it.
  block all the damage: The next time a hero would take damage this turn, prevent that damage.
  <enemy> act:
    noun: activation
    does: It takes up to its speed in steps towards the nearest hero, and stops once a hero is in range. It then attacks the nearest hero in range. Break ties at random.
    does (fr): Il avance vers le héros le plus proche d'autant de cases que sa vitesse, et s'arrête dès qu'un héros est à portée. Il attaque alors le héros à portée le plus proche. Tranchez les égalités au hasard.
    does means: |
      Let X be that enemy's speed.
      Repeat X times:
        If there is no hero in range, move 1 square.
      That enemy attacks a random hero in range with the shortest distance from that enemy.
  summon <enemy in the bestiary>:
    sense: summon
    does: Put it on a random empty square more than 4 squares from A1.
    does (fr): Placez-le sur une case libre tirée au hasard, à plus de 4 cases de A1.
    does means: Move that enemy to a random empty square that is not within 4 squares of A1.
    gives: that enemy
  summon <enemy in the bestiary> on <empty square>:
    logged: false
    requires: that square is empty
    does: It is summoned as usual, then moved to that square.
    does (fr): Invoquez-le comme d'habitude, puis placez-le sur cette case.
    does means: Summon that enemy. Move that enemy to that square.
    gives: that enemy

  embody <character in the roster>:
    does: |
      Put that character onto your hero board.
      Set your character to that character.
      Acquire that character's starting deck.
  restock:
    logged: false
    does: |
      Put each card in your play area into your discard pile.
      Draw X cards, where X is 5 minus the number of cards in your hand.
  regroup:
    logged: false
    does: |
      Shuffle all cards in your hand, all cards in your play area, all cards in your wound pile, all cards in your exile and all cards in your discard pile into your deck.
      Set your armour to 0.
      Set your poison to 0.
  offer <ability in the reward pile>: Put that ability onto the display.
