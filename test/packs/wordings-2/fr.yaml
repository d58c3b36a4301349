language: fr
cards:
  - name: Langue de feu
    kind: spell
    cost: 2
    effect: Infligez 3 dégâts à une créature ciblée et 1 dégât à son contrôleur.
  - name: Pluie de scories
    kind: spell
    cost: 4
    effect: Inflige 2 dégâts à toutes les créatures. Vous gagnez 1 point de mana pour chaque créature qui meurt ainsi.
  - name: Torpeur
    kind: spell
    cost: 1
    effect: Épuisez jusqu'à deux créatures ennemies. Elles restent épuisées pendant le prochain tour de leur contrôleur.
  - name: Second souffle
    kind: spell
    cost: 1
    effect: Choisissez une créature épuisée que vous contrôlez. Elle n'est plus épuisée et gagne +1 en attaque jusqu'à la fin du tour.
  - name: Appel du foyer
    kind: spell
    cost: 2
    effect: Cherchez dans votre deck une carte de créature coûtant 3 ou moins, mettez-la dans votre main, puis mélangez votre deck.
  - name: Autodafé
    kind: spell
    cost: 3
    effect: Chaque joueur défausse sa main, puis pioche trois cartes.
  - name: Cautère
    kind: spell
    cost: 1
    effect: Retirez tous les dégâts d'une créature alliée. Si elle a au moins 5 points de vie, piochez une carte.
  - name: Dîme de cendres
    kind: spell
    cost: 3
    effect: Votre adversaire sacrifie une créature de son choix. Vous subissez autant de dégâts que l'attaque de cette créature.
  - name: Armure de ronces
    kind: spell
    cost: 2
    effect: Une créature ciblée gagne +2 points de vie et Épines 2.
  - name: Jugement du volcan
    kind: spell
    cost: 4
    effect: Détruisez la créature ennemie ayant l'attaque la plus élevée.
  - name: Embrasement
    kind: spell
    cost: 1
    effect: Dépensez tout votre mana. Infligez autant de dégâts à une unité ennemie.
  - name: Souvenir ardent
    kind: spell
    cost: 2
    effect: |-
      Choisissez l'un —
      • Renvoyez un sort de votre défausse dans votre main.
      • Placez une créature ciblée au-dessus du deck de son propriétaire.
  - name: Colporteur de tisons
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: Quand cette créature arrive sur le terrain, piochez une carte, puis défaussez-en une.
  - name: Scarabée de poudre
    kind: creature
    cost: 2
    attack: 1
    health: 1
    rules: À sa mort, inflige 2 dégâts à chaque créature ennemie.
  - name: Salamandre vorace
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: Chaque fois qu'une créature ennemie meurt, la Salamandre vorace gagne +1/+1.
  - name: Vestale
    kind: creature
    cost: 4
    attack: 1
    health: 4
    rules: Vos autres créatures sont Protégées.
  - name: Charbonnier
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: Au début de votre tour, si vous contrôlez au moins trois créatures, gagnez 2 points de mana.
  - name: Molosse des forges
    kind: creature
    cost: 2
    attack: 4
    health: 3
    rules: Ne peut pas attaquer à moins que vous ne contrôliez une autre créature.
  - name: Douanier des fumées
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: Les sorts de votre adversaire coûtent 1 point de mana de plus.
  - name: Vipère de lave
    kind: creature
    cost: 3
    attack: 1
    health: 2
    rules: Lorsque cette créature inflige des dégâts à une créature, détruisez cette dernière.
  - name: Sangsue des braises
    kind: creature
    cost: 4
    attack: 3
    health: 3
    rules: Chaque fois que cette créature inflige des dégâts, vous récupérez autant de points de vie.
  - name: Ermite du cratère
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: |-
      Épines 1.
      Tant que vous n'avez aucune carte en main, cette créature a +2 en attaque.
  - name: Pyromancienne
    kind: creature
    cost: 5
    attack: 2
    health: 4
    rules: Si un sort que vous contrôlez devait infliger des dégâts, il en inflige le double à la place.
  - name: Spectre de suie
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: Chaque fois qu'un adversaire pioche une carte, il subit 1 dégât.
  - name: Dragon du solstice
    kind: creature
    cost: 7
    attack: 5
    health: 5
    rules: Lorsque vous jouez cette carte, vous pouvez détruire une autre de vos créatures. Si vous le faites, infligez 4 dégâts à l'adversaire.
scenarios:
  - name: Langue de feu
    given: |
      Ann's mana is 2.
      Langue de feu is in Ann's hand.
      Captain is in Bob's field.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Langue de feu.
        choose: [Captain]
      - expect: |
          Captain is in Bob's discard pile.
          Bob's damage is 1.
          Ann's damage is 0.
          Wolf's damage is 0.
  - name: Pluie de scories
    given: |
      Ann's mana is 4.
      Pluie de scories is in Ann's hand.
      Wolf is in Ann's field.
      Wolf 2 is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Pluie de scories.
      - expect: |
          Wolf is in Ann's discard pile.
          Wolf 2 is in Bob's discard pile.
          Captain's damage is 2.
          Ann's mana is 2.
  - name: Torpeur
    given: |
      Ann's mana is 1.
      Torpeur is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Torpeur.
        choose: [[Wolf, Crow]]
      - do: Ann ends the turn.
      - refuse: Wolf attacks Ann.
      - expect: |
          Crow is tired.
          Captain is not tired.
      - do: Bob ends the turn.
      - do: Ann ends the turn.
      - expect: Wolf is not tired.
  - name: Second souffle
    given: |
      Ann's mana is 1.
      Second souffle is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
    steps:
      - do: Wolf attacks Bob.
      - do: Ann plays Second souffle.
        choose: [Wolf]
      - do: Wolf attacks Bob.
      - do: Ann ends the turn.
      - expect: |
          Bob's damage is 5.
          Wolf's attack is 2.
  - name: Appel du foyer
    given: |
      Ann's mana is 2.
      Appel du foyer is in Ann's hand.
      Spark is in Ann's deck.
      Captain is in Ann's deck.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Appel du foyer.
        choose: [Crow]
      - expect: |
          Crow is in Ann's hand.
          The number of cards in Ann's deck is 3.
  - name: Autodafé
    given: |
      Ann's mana is 3.
      Autodafé is in Ann's hand.
      Spark is in Ann's hand.
      Frenzy is in Bob's hand.
      Wildfire is in Bob's hand.
      Wolf is in Ann's deck.
      Wolf 2 is in Ann's deck.
      Wolf 3 is in Ann's deck.
      Bramble is in Ann's deck.
      Crow is in Bob's deck.
      Crow 2 is in Bob's deck.
      Crow 3 is in Bob's deck.
      Captain is in Bob's deck.
    steps:
      - do: Ann plays Autodafé.
      - expect: |
          Spark is in Ann's discard pile.
          Frenzy is in Bob's discard pile.
          Wildfire is in Bob's discard pile.
          The number of cards in Ann's hand is 3.
          The number of cards in Bob's hand is 3.
  - name: Cautère
    given: |
      Ann's mana is 2.
      Cautère is in Ann's hand.
      Cautère 2 is in Ann's hand.
      Bodyguard is in Ann's field.
      Captain is in Ann's field.
      Bodyguard's damage is 4.
      Captain's damage is 2.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
    steps:
      - do: Ann plays Cautère.
        choose: [Captain]
      - expect: |
          Captain's damage is 0.
          Spark is in Ann's deck.
      - do: Ann plays Cautère 2.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 0.
          Spark is in Ann's hand.
  - name: Dîme de cendres
    given: |
      Ann's mana is 3.
      Dîme de cendres is in Ann's hand.
      Wolf is in Bob's field.
      Bramble is in Bob's field.
      Wolf 2 is in Ann's field.
    steps:
      - do: Ann plays Dîme de cendres.
        choose: [Wolf]
      - expect: |
          Wolf is in Bob's discard pile.
          Bramble is in Bob's field.
          Ann's damage is 2.
          Bob's damage is 0.
  - name: Armure de ronces
    given: |
      Ann's mana is 2.
      Armure de ronces is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Armure de ronces.
        choose: [Wolf]
      - do: Ann ends the turn.
      - do: Captain attacks Wolf.
      - expect: |
          Wolf's health is 4.
          Wolf's damage is 2.
          Captain's damage is 2.
  - name: Jugement du volcan
    given: |
      Ann's mana is 4.
      Jugement du volcan is in Ann's hand.
      Wolf is in Bob's field.
      Bramble is in Bob's field.
      Captain is in Ann's field.
      Wolf 2 is in Ann's field.
    steps:
      - do: Ann plays Jugement du volcan.
        choose: [Wolf]
      - expect: |
          Wolf is in Bob's discard pile.
          Bramble is in Bob's field.
          Wolf 2 is in Ann's field.
  - name: Embrasement
    given: |
      Ann's mana is 5.
      Embrasement is in Ann's hand.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Embrasement.
        choose: [Bob]
      - expect: |
          Bob's damage is 4.
          Ann's mana is 0.
  - name: Souvenir ardent
    given: |
      Ann's mana is 2.
      Souvenir ardent is in Ann's hand.
      Spark is in Ann's discard pile.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Frenzy is in Bob's deck.
    steps:
      - do: Ann plays Souvenir ardent.
        choose: [2, Wolf]
      - force: Bob draws a card.
      - expect: |
          Wolf is in Bob's hand.
          Frenzy is in Bob's deck.
          Spark is in Ann's discard pile.
  - name: Colporteur de tisons
    given: |
      Ann's mana is 2.
      Colporteur de tisons is in Ann's hand.
      Spark is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Colporteur de tisons.
        choose: [Spark]
      - expect: |
          Wolf is in Ann's hand.
          Spark is in Ann's discard pile.
          Crow is in Ann's deck.
  - name: Scarabée de poudre
    given: |
      Scarabée de poudre is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Wolf 2 is in Bob's field.
    steps:
      - force: Destroy Scarabée de poudre.
      - expect: |
          Captain's damage is 2.
          Wolf's damage is 0.
          Bob's damage is 0.
          Wolf 2 is in Bob's discard pile.
  - name: Salamandre vorace
    given: |
      Salamandre vorace is in Ann's field.
      Wolf is in Ann's field.
      Wolf 2 is in Bob's field.
    steps:
      - force: Destroy Wolf.
      - expect: Salamandre vorace's attack is 2.
      - force: Destroy Wolf 2.
      - expect: |
          Salamandre vorace's attack is 3.
          Salamandre vorace's health is 4.
  - name: Vestale
    given: |
      Ann's mana is 4.
      Wildfire is in Ann's hand.
      Spark is in Ann's deck.
      Vestale is in Bob's field.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Wildfire.
      - expect: |
          Wolf is in Bob's field.
          Wolf's damage is 0.
          Vestale's damage is 2.
  - name: Charbonnier
    given: |
      Charbonnier is in Ann's field.
      Wolf is in Ann's field.
      Bramble is in Ann's field.
    steps:
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - expect: |
          Ann's mana is 5.
          Bob's mana is 3.
      - force: Destroy Wolf.
      - do: Ann ends the turn.
      - do: Bob ends the turn.
      - expect: Ann's mana is 8.
  - name: Molosse des forges
    given: |
      Ann's mana is 2.
      Molosse des forges is in Ann's field.
      Wolf is in Ann's hand.
      Crow is in Bob's field.
    steps:
      - refuse: Molosse des forges attacks Bob.
      - do: Ann plays Wolf.
      - do: Molosse des forges attacks Bob.
      - expect: Bob's damage is 4.
  - name: Douanier des fumées
    given: |
      Ann's mana is 4.
      Douanier des fumées is in Bob's field.
      Spark is in Ann's hand.
      Wolf is in Ann's hand.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: Ann's mana is 2.
      - do: Ann plays Wolf.
      - expect: Ann's mana is 0.
  - name: Vipère de lave
    given: |
      Vipère de lave is in Ann's field.
      Bodyguard is in Bob's field.
    steps:
      - do: Vipère de lave attacks Bodyguard.
      - expect: |
          Bodyguard is in Bob's discard pile.
          Vipère de lave is in Ann's field.
  - name: Sangsue des braises
    given: |
      Sangsue des braises is in Ann's field.
      Ann's damage is 5.
    steps:
      - do: Sangsue des braises attacks Bob.
      - expect: |
          Bob's damage is 3.
          Ann's damage is 2.
  - name: Ermite du cratère
    given: |
      Ermite du cratère is in Ann's field.
      Spark is in Ann's deck.
      Wolf is in Bob's field.
    steps:
      - expect: Ermite du cratère's attack is 4.
      - force: Ann draws a card.
      - expect: Ermite du cratère's attack is 2.
      - do: Ann ends the turn.
      - do: Wolf attacks Ermite du cratère.
      - expect: Wolf's damage is 1.
  - name: Pyromancienne
    given: |
      Ann's mana is 1.
      Pyromancienne is in Ann's field.
      Spark is in Ann's hand.
      Spark 2 is in Bob's hand.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - do: Pyromancienne attacks Bob.
      - do: Ann ends the turn.
      - do: Bob plays Spark 2.
        choose: [Ann]
      - expect: |
          Bob's damage is 6.
          Ann's damage is 2.
  - name: Spectre de suie
    given: |
      Spectre de suie is in Ann's field.
      Wolf is in Bob's deck.
      Crow is in Bob's deck.
      Spark is in Ann's deck.
    steps:
      - force: Bob draws 2 cards.
      - force: Ann draws a card.
      - expect: |
          Bob's damage is 2.
          Ann's damage is 0.
  - name: Dragon du solstice
    given: |
      Ann's mana is 7.
      Dragon du solstice is in Ann's hand.
      Wolf is in Ann's field.
      Bramble is in Ann's field.
    steps:
      - do: Ann plays Dragon du solstice.
        choose: [yes, Wolf]
      - expect: |
          Wolf is in Ann's discard pile.
          Bramble is in Ann's field.
          Dragon du solstice is in Ann's field.
          Bob's damage is 4.
