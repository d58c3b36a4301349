language: fr
cards:
  - name: Trait de lave
    kind: spell
    cost: 2
    effect: "Infligez 3 dégâts à la créature ciblée. Vous subissez 1 dégât."
  - name: Présage des cendres
    kind: spell
    cost: 1
    effect: "Regardez les 3 cartes du dessus de votre deck. Piochez-en une et défaussez les autres."
  - name: Coup de grâce
    kind: spell
    cost: 2
    effect: "Choisissez une créature ennemie. Si elle est blessée, détruisez-la. Sinon, infligez-lui 1 dégât."
  - name: Clameur de la horde
    kind: spell
    cost: 3
    effect: "Infligez à votre adversaire autant de dégâts que vous contrôlez de créatures."
  - name: Pluie de braises
    kind: spell
    cost: 3
    effect: "Infligez 3 dégâts répartis comme vous le souhaitez entre les créatures ennemies."
  - name: Égide de suie
    kind: spell
    cost: 1
    effect: "Prévenez les 3 prochains dégâts qui devraient vous être infligés ce tour-ci."
  - name: Serment trahi
    kind: spell
    cost: 5
    effect: "Prenez le contrôle d'une créature ennemie dont l'attaque est inférieure ou égale à 2."
  - name: Grand bûcher
    kind: spell
    cost: 6
    effect: "Détruisez toutes les créatures. Piochez une carte pour chaque créature détruite de cette manière."
  - name: Rançon
    kind: spell
    cost: 2
    effect: "Détruisez la créature ciblée à moins que son contrôleur ne paie 3 points de mana."
  - name: Bourrasque
    kind: spell
    cost: 2
    effect: "Renvoyez une créature ennemie dans la main de son propriétaire, puis piochez une carte."
  - name: Souvenir ardent
    kind: spell
    cost: 1
    effect: "Reprenez en main un sort de votre défausse."
  - name: Sang bouillant
    kind: spell
    cost: 1
    effect: "Une créature que vous contrôlez gagne +2/+2 jusqu'à la fin du tour."
  - name: Offrande au brasier
    kind: spell
    cost: 1
    effect: "Détruisez une de vos créatures. Gagnez un nombre de points de mana égal à son coût."
  - name: Table rase
    kind: spell
    cost: 3
    effect: "Chaque joueur défausse sa main, puis pioche 2 cartes."
  - name: Dilemme du forgeron
    kind: spell
    cost: 2
    effect: |
      Choisissez un effet :
      • Gagnez 4 points de mana.
      • Votre adversaire défausse deux cartes.
  - name: Torpeur
    kind: spell
    cost: 1
    effect: "Épuisez jusqu'à deux créatures ciblées."
  - name: Second souffle
    kind: spell
    cost: 2
    effect: "Vos créatures ne sont plus épuisées."
  - name: Appel aux armes
    kind: spell
    cost: 1
    effect: "La prochaine créature que vous jouez ce tour-ci coûte 2 de moins."
  - name: Source chaude
    kind: spell
    cost: 2
    effect: "Retirez tous les dégâts de la créature ciblée. Gagnez 1 point de mana par dégât ainsi retiré."
  - name: Dernier recours
    kind: spell
    cost: 2
    effect: "Infligez 2 dégâts à votre adversaire. Si votre main est vide, infligez-lui-en 5 à la place."
  - name: Exhumation
    kind: spell
    cost: 3
    effect: "Mettez sur le terrain une carte de créature de votre défausse coûtant 3 ou moins."
  - name: Vent de sable
    kind: spell
    cost: 2
    effect: "Votre adversaire met les trois premières cartes de son deck dans sa défausse. Il subit 1 dégât pour chaque créature parmi elles."
  - name: Chaînes de fonte
    kind: spell
    cost: 1
    effect: "La créature ciblée ne peut pas attaquer jusqu'au début de votre prochain tour."
  - name: Faux départ
    kind: spell
    cost: 3
    effect: "Placez une créature ennemie au-dessus du deck de son propriétaire."
  - name: Troc
    kind: spell
    cost: 0
    effect: "Vous pouvez défausser une créature. Si vous le faites, piochez deux cartes."
  - name: Onde de choc
    kind: spell
    cost: 4
    effect: "Inflige 3 dégâts à une créature ennemie et 1 dégât à toutes les autres créatures ennemies."
  - name: Rage du volcan
    kind: spell
    cost: 3
    effect: "Doublez l'attaque d'une créature jusqu'à la fin du tour."
  - name: Éclaireuse des landes
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: "Quand cette créature arrive sur le terrain, piochez une carte, puis défaussez-en une."
  - name: Feu follet
    kind: creature
    cost: 1
    attack: 1
    health: 1
    rules: "Quand le Feu follet meurt, il inflige 2 dégâts à votre adversaire."
  - name: Maître de forge
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: "Les créatures que vous jouez coûtent 1 point de mana de moins."
  - name: Rempart de ronces
    kind: creature
    cost: 2
    attack: 2
    health: 5
    rules: "Épines 2. Cette créature ne peut pas attaquer."
  - name: Veuve des cendres
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: "La première fois qu'une créature meurt à chaque tour, gagnez 2 points de mana."
  - name: Revenant obstiné
    kind: creature
    cost: 3
    attack: 2
    health: 1
    rules: "Lorsque cette créature meurt, renvoyez-la dans votre main."
  - name: Porte-étendard
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: "Vos autres créatures ont +1 en attaque et +1 point de vie."
  - name: Salamandre savante
    kind: creature
    cost: 2
    attack: 1
    health: 3
    rules: "Chaque fois que vous jouez un sort, cette créature gagne +2 en attaque jusqu'à la fin du tour."
  - name: Troll des tourbières
    kind: creature
    cost: 4
    attack: 3
    health: 5
    rules: "Au début de votre tour, retirez 2 dégâts de cette créature."
  - name: Colosse assoupi
    kind: creature
    cost: 3
    attack: 6
    health: 6
    rules: "Le Colosse assoupi ne peut attaquer que si vous avez au moins 5 points de mana."
  - name: Goule affamée
    kind: creature
    cost: 3
    attack: 1
    health: 3
    rules: "Cette créature a +1 en attaque pour chaque carte de créature dans votre défausse."
  - name: Chevalier de granit
    kind: creature
    cost: 4
    attack: 2
    health: 4
    rules: "Si cette créature devait subir plus de 1 dégât, elle n'en subit que 1 à la place."
  - name: Pillarde des toits
    kind: creature
    cost: 3
    attack: 2
    health: 2
    rules: "À chaque fois que cette créature attaque votre adversaire, celui-ci défausse une carte."
  - name: Bourreau masqué
    kind: creature
    cost: 5
    attack: 3
    health: 3
    rules: "Lorsque vous jouez cette créature, vous pouvez détruire une créature ennemie épuisée."
  - name: Inquisitrice
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: "Les sorts de votre adversaire coûtent 1 de plus."
  - name: Sangsue de braise
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: "Chaque fois que cette créature inflige des dégâts, retirez-vous autant de dégâts."
  - name: Ours blessé
    kind: creature
    cost: 3
    attack: 2
    health: 5
    rules: "Tant qu'il est blessé, l'Ours blessé a +2 en attaque."
  - name: Dragonnet instable
    kind: creature
    cost: 2
    attack: 4
    health: 3
    rules: "À la fin de votre tour, cette créature inflige 1 dégât à chaque autre créature."
  - name: Abbesse du foyer
    kind: creature
    cost: 4
    attack: 1
    health: 4
    rules: "Les autres créatures que vous contrôlez sont Protégées."
  - name: Ombre furtive
    kind: creature
    cost: 2
    attack: 2
    health: 1
    rules: "Cette créature ne peut pas être attaquée tant qu'elle n'est pas épuisée."
  - name: Démon usurier
    kind: creature
    cost: 2
    attack: 4
    health: 4
    rules: "Quand cette créature arrive sur le terrain, subissez 3 dégâts à moins de défausser une carte."
  - name: Guetteur du beffroi
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: "Dès qu'une créature ennemie arrive sur le terrain, infligez-lui 1 dégât."
  - name: Titan des décombres
    kind: creature
    cost: 6
    attack: 5
    health: 5
    rules: "Coûte 1 de moins pour chaque créature contrôlée par votre adversaire."
  - name: Chiffonnier
    kind: creature
    cost: 2
    attack: 1
    health: 3
    rules: "Une fois par tour, lorsque vous défaussez une carte, gagnez 1 point de mana."
  - name: Louve alpha
    kind: creature
    cost: 4
    attack: 3
    health: 3
    rules: "Quand la Louve alpha arrive sur le terrain, si votre adversaire contrôle plus de créatures que vous, elle gagne +2/+2."
  - name: Spectre glacial
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: "Les créatures ennemies ont -1 en attaque."
  - name: Martyre du matin
    kind: creature
    cost: 2
    attack: 1
    health: 2
    rules: "Quand cette créature meurt, donnez +2 points de vie à une créature alliée."
  - name: Archiviste royal
    kind: creature
    cost: 4
    attack: 2
    health: 4
    rules: "Quand cette créature arrive sur le terrain, piochez autant de cartes qu'il y a de sorts dans votre défausse."

scenarios:
  - name: Trait de lave
    given: |
      Ann's mana is 2.
      Trait de lave is in Ann's hand.
      Bodyguard is in Bob's field.
      Wolf is in Bob's field.
    steps:
      - do: Ann plays Trait de lave.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 3.
          Ann's damage is 1.

  - name: Présage des cendres
    given: |
      Ann's mana is 1.
      Présage des cendres is in Ann's hand.
      Wolf is in Ann's deck.
      Crow is in Ann's deck.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
    steps:
      - do: Ann plays Présage des cendres.
        choose: [Spark]
      - expect: |
          Spark is in Ann's hand.
          Wolf is in Ann's discard pile.
          Crow is in Ann's discard pile.
          Frenzy is in Ann's deck.

  - name: Coup de grâce
    given: |
      Coup de grâce is in Ann's hand.
      Bodyguard is in Bob's field.
      Wolf is in Bob's field.
      Ann's mana is 4.
      Coup de grâce 2 is in Ann's hand.
    steps:
      - do: Ann plays Coup de grâce.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 1.
      - do: Ann plays Coup de grâce 2.
        choose: [Bodyguard]
      - expect: |
          Bodyguard is in Bob's discard pile.

  - name: Clameur de la horde
    given: |
      Ann's mana is 3.
      Clameur de la horde is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
      Captain is in Ann's field.
      Wolf 2 is in Bob's field.
    steps:
      - do: Ann plays Clameur de la horde.
      - expect: |
          Bob's damage is 3.

  - name: Pluie de braises
    given: |
      Ann's mana is 3.
      Pluie de braises is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Pluie de braises.
        choose: [Wolf, Wolf, Captain]
      - expect: |
          Wolf is in Bob's discard pile.
          Captain's damage is 1.

  - name: Égide de suie
    given: |
      Ann's mana is 1.
      Égide de suie is in Ann's hand.
    steps:
      - do: Ann plays Égide de suie.
      - force: Deal 2 damage to Ann.
      - expect: |
          Ann's damage is 0.
      - force: Deal 3 damage to Ann.
      - expect: |
          Ann's damage is 2.

  - name: Serment trahi
    given: |
      Ann's mana is 5.
      Serment trahi is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Serment trahi.
        choose: [Wolf]
      - do: Ann ends the turn.
      - expect: |
          Ann controls Wolf.
          Bob controls Crow.

  - name: Grand bûcher
    given: |
      Ann's mana is 6.
      Grand bûcher is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Grand bûcher.
      - expect: |
          Wolf is in Ann's discard pile.
          Captain is in Bob's discard pile.
          Spark is in Ann's hand.
          Frenzy is in Ann's hand.
          Crow is in Ann's deck.

  - name: Rançon
    given: |
      Ann's mana is 2.
      Rançon is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Bob's mana is 4.
    steps:
      - do: Ann plays Rançon.
        choose: [Captain, yes]
      - expect: |
          Captain is in Bob's field.
          Bob's mana is 1.

  - name: Bourrasque
    given: |
      Ann's mana is 2.
      Bourrasque is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Spark is in Ann's deck.
    steps:
      - do: Ann plays Bourrasque.
        choose: [Captain]
      - expect: |
          Captain is in Bob's hand.
          Spark is in Ann's hand.
          Wolf is in Bob's field.

  - name: Souvenir ardent
    given: |
      Ann's mana is 1.
      Souvenir ardent is in Ann's hand.
      Spark is in Ann's discard pile.
      Frenzy is in Ann's discard pile.
      Wolf is in Ann's discard pile.
    steps:
      - do: Ann plays Souvenir ardent.
        choose: [Frenzy]
      - expect: |
          Frenzy is in Ann's hand.
          Spark is in Ann's discard pile.
          Wolf is in Ann's discard pile.

  - name: Sang bouillant
    given: |
      Ann's mana is 1.
      Sang bouillant is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Ann's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Sang bouillant.
        choose: [Wolf]
      - expect: |
          Wolf's attack is 4.
          Wolf's health is 4.
      - do: Ann ends the turn.
      - expect: |
          Wolf's attack is 2.
          Wolf's health is 2.

  - name: Offrande au brasier
    given: |
      Ann's mana is 1.
      Offrande au brasier is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Ann's field.
    steps:
      - do: Ann plays Offrande au brasier.
        choose: [Captain]
      - expect: |
          Captain is in Ann's discard pile.
          Ann's mana is 4.

  - name: Table rase
    given: |
      Ann's mana is 3.
      Table rase is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Bob's hand.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Captain is in Ann's deck.
      Wildfire is in Bob's deck.
      Bramble is in Bob's deck.
    steps:
      - do: Ann plays Table rase.
      - expect: |
          Wolf is in Ann's discard pile.
          Crow is in Bob's discard pile.
          Spark is in Ann's hand.
          Frenzy is in Ann's hand.
          Wildfire is in Bob's hand.
          Bramble is in Bob's hand.
          Captain is in Ann's deck.

  - name: Dilemme du forgeron
    given: |
      Ann's mana is 2.
      Dilemme du forgeron is in Ann's hand.
      Wolf is in Bob's hand.
      Crow is in Bob's hand.
      Spark is in Bob's hand.
    steps:
      - do: Ann plays Dilemme du forgeron.
        choose: [2, [Wolf, Spark]]
      - expect: |
          Wolf is in Bob's discard pile.
          Spark is in Bob's discard pile.
          Crow is in Bob's hand.
          Ann's mana is 0.

  - name: Torpeur
    given: |
      Ann's mana is 1.
      Torpeur is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Captain is in Bob's field.
    steps:
      - do: Ann plays Torpeur.
        choose: [[Wolf, Captain]]
      - expect: |
          Wolf is tired.
          Captain is tired.
          Crow is not tired.

  - name: Second souffle
    given: |
      Ann's mana is 2.
      Second souffle is in Ann's hand.
      Wolf is in Ann's field.
      Crow is in Bob's field.
      Wolf is tired.
      Crow is tired.
    steps:
      - do: Ann plays Second souffle.
      - expect: |
          Wolf is not tired.
          Crow is tired.

  - name: Appel aux armes
    given: |
      Appel aux armes is in Ann's hand.
      Ann's mana is 3.
      Captain is in Ann's hand.
      Wolf is in Ann's hand.
    steps:
      - do: Ann plays Appel aux armes.
      - do: Ann plays Captain.
      - expect: |
          Ann's mana is 0.
      - refuse: Ann plays Wolf.

  - name: Source chaude
    given: |
      Ann's mana is 2.
      Source chaude is in Ann's hand.
      Bodyguard is in Ann's field.
      Wolf is in Ann's field.
      Bodyguard's damage is 3.
    steps:
      - do: Ann plays Source chaude.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 0.
          Ann's mana is 3.

  - name: Dernier recours
    given: |
      Dernier recours is in Ann's hand.
      Ann's mana is 4.
      Dernier recours 2 is in Ann's hand.
    steps:
      - do: Ann plays Dernier recours.
      - expect: |
          Bob's damage is 2.
      - do: Ann plays Dernier recours 2.
      - expect: |
          Bob's damage is 7.

  - name: Exhumation
    given: |
      Ann's mana is 3.
      Exhumation is in Ann's hand.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Captain is in Ann's discard pile.
    steps:
      - do: Ann plays Exhumation.
        choose: [Crow]
      - expect: |
          Crow is in Ann's field.
          Wolf is in Ann's discard pile.
          Captain is in Ann's discard pile.

  - name: Vent de sable
    given: |
      Ann's mana is 2.
      Vent de sable is in Ann's hand.
      Wolf is in Bob's deck.
      Spark is in Bob's deck.
      Crow is in Bob's deck.
      Captain is in Bob's deck.
    steps:
      - do: Ann plays Vent de sable.
      - expect: |
          Wolf is in Bob's discard pile.
          Spark is in Bob's discard pile.
          Crow is in Bob's discard pile.
          Captain is in Bob's deck.
          Bob's damage is 2.

  - name: Chaînes de fonte
    given: |
      Ann's mana is 1.
      Chaînes de fonte is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Spark is in Bob's deck.
      Frenzy is in Bob's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Chaînes de fonte.
        choose: [Wolf]
      - do: Ann ends the turn.
      - refuse: Wolf attacks Ann.
      - do: Crow attacks Ann.
      - do: Bob ends the turn.
      - do: Ann ends the turn.
      - do: Wolf attacks Ann.
      - expect: |
          Ann's damage is 3.

  - name: Faux départ
    given: |
      Ann's mana is 3.
      Faux départ is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Faux départ.
        choose: [Captain]
      - force: Bob draws a card.
      - expect: |
          Captain is in Bob's hand.
          Spark is in Bob's deck.

  - name: Troc
    given: |
      Ann's mana is 0.
      Troc is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Ann's hand.
      Spark is in Ann's deck.
      Frenzy is in Ann's deck.
      Captain is in Ann's deck.
    steps:
      - do: Ann plays Troc.
        choose: [yes, Crow]
      - expect: |
          Crow is in Ann's discard pile.
          Wolf is in Ann's hand.
          Spark is in Ann's hand.
          Frenzy is in Ann's hand.
          Captain is in Ann's deck.

  - name: Onde de choc
    given: |
      Ann's mana is 4.
      Onde de choc is in Ann's hand.
      Bodyguard is in Bob's field.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Crow is in Ann's field.
    steps:
      - do: Ann plays Onde de choc.
        choose: [Bodyguard]
      - expect: |
          Bodyguard's damage is 3.
          Wolf's damage is 1.
          Captain's damage is 1.
          Crow's damage is 0.

  - name: Rage du volcan
    given: |
      Ann's mana is 3.
      Rage du volcan is in Ann's hand.
      Wolf is in Ann's field.
      Captain is in Ann's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Rage du volcan.
        choose: [Wolf]
      - do: Wolf attacks Bob.
      - expect: |
          Bob's damage is 6.
      - do: Ann ends the turn.
      - expect: |
          Wolf's attack is 3.

  - name: Éclaireuse des landes
    given: |
      Ann's mana is 2.
      Éclaireuse des landes is in Ann's hand.
      Wolf is in Ann's hand.
      Spark is in Ann's deck.
      Crow is in Ann's deck.
    steps:
      - do: Ann plays Éclaireuse des landes.
        choose: [Wolf]
      - expect: |
          Spark is in Ann's hand.
          Wolf is in Ann's discard pile.
          Crow is in Ann's deck.

  - name: Feu follet
    given: |
      Feu follet is in Ann's field.
    steps:
      - force: Destroy Feu follet.
      - expect: |
          Bob's damage is 2.
          Ann's damage is 0.

  - name: Maître de forge
    given: |
      Maître de forge is in Ann's field.
      Ann's mana is 1.
      Wolf is in Ann's hand.
      Spark is in Ann's hand.
    steps:
      - do: Ann plays Wolf.
      - expect: |
          Ann's mana is 0.
      - refuse: Ann plays Spark.

  - name: Rempart de ronces
    given: |
      Rempart de ronces is in Ann's field.
      Captain is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - refuse: Rempart de ronces attacks Bob.
      - do: Ann ends the turn.
      - do: Captain attacks Rempart de ronces.
      - expect: |
          Captain's damage is 2.

  - name: Veuve des cendres
    given: |
      Veuve des cendres is in Ann's field.
      Wolf is in Bob's field.
      Captain is in Bob's field.
    steps:
      - force: Destroy Wolf.
      - force: Destroy Captain.
      - expect: |
          Ann's mana is 2.

  - name: Revenant obstiné
    given: |
      Revenant obstiné is in Ann's field.
      Wolf is in Ann's field.
    steps:
      - force: Destroy Wolf.
      - force: Destroy Revenant obstiné.
      - expect: |
          Revenant obstiné is in Ann's hand.
          Wolf is in Ann's discard pile.

  - name: Porte-étendard
    given: |
      Porte-étendard is in Ann's field.
      Wolf is in Ann's field.
      Crow is in Bob's field.
    steps:
      - expect: |
          Wolf's attack is 3.
          Wolf's health is 3.
          Porte-étendard's attack is 2.
          Crow's attack is 1.

  - name: Salamandre savante
    given: |
      Salamandre savante is in Ann's field.
      Ann's mana is 3.
      Spark is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Bob's deck.
    steps:
      - do: Ann plays Wolf.
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: |
          Salamandre savante's attack is 3.
      - do: Ann ends the turn.
      - expect: |
          Salamandre savante's attack is 1.

  - name: Troll des tourbières
    given: |
      Troll des tourbières is in Ann's field.
      Troll des tourbières's damage is 3.
      Spark is in Ann's deck.
      Wolf is in Bob's deck.
    steps:
      - do: Ann ends the turn.
      - expect: |
          Troll des tourbières's damage is 3.
      - do: Bob ends the turn.
      - expect: |
          Troll des tourbières's damage is 1.

  - name: Colosse assoupi
    given: |
      Colosse assoupi is in Ann's field.
      Ann's mana is 4.
    steps:
      - refuse: Colosse assoupi attacks Bob.
      - force: Ann gains 1 mana.
      - do: Colosse assoupi attacks Bob.
      - expect: |
          Bob's damage is 6.

  - name: Goule affamée
    given: |
      Goule affamée is in Ann's field.
      Wolf is in Ann's discard pile.
      Crow is in Ann's discard pile.
      Spark is in Ann's discard pile.
      Captain is in Bob's discard pile.
    steps:
      - expect: |
          Goule affamée's attack is 3.

  - name: Chevalier de granit
    given: |
      Chevalier de granit is in Ann's field.
    steps:
      - force: Deal 3 damage to Chevalier de granit.
      - expect: |
          Chevalier de granit's damage is 1.

  - name: Pillarde des toits
    given: |
      Pillarde des toits is in Ann's field.
      Wolf is in Bob's hand.
      Spark is in Bob's hand.
    steps:
      - do: Pillarde des toits attacks Bob.
        choose: [Spark]
      - expect: |
          Spark is in Bob's discard pile.
          Wolf is in Bob's hand.
          Bob's damage is 2.

  - name: Bourreau masqué
    given: |
      Ann's mana is 5.
      Bourreau masqué is in Ann's hand.
      Wolf is in Bob's field.
      Captain is in Bob's field.
      Bodyguard is in Bob's field.
      Wolf is tired.
      Captain is tired.
    steps:
      - do: Ann plays Bourreau masqué.
        choose: [yes, Captain]
      - expect: |
          Captain is in Bob's discard pile.
          Wolf is in Bob's field.
          Bodyguard is in Bob's field.

  - name: Inquisitrice
    given: |
      Inquisitrice is in Bob's field.
      Ann's mana is 4.
      Spark is in Ann's hand.
      Wolf is in Ann's hand.
    steps:
      - do: Ann plays Spark.
        choose: [Bob]
      - expect: |
          Ann's mana is 2.
      - do: Ann plays Wolf.
      - expect: |
          Ann's mana is 0.

  - name: Sangsue de braise
    given: |
      Sangsue de braise is in Ann's field.
      Ann's damage is 5.
    steps:
      - do: Sangsue de braise attacks Bob.
      - expect: |
          Ann's damage is 3.
          Bob's damage is 2.

  - name: Ours blessé
    given: |
      Ours blessé is in Ann's field.
    steps:
      - expect: |
          Ours blessé's attack is 2.
      - force: Deal 1 damage to Ours blessé.
      - expect: |
          Ours blessé's attack is 4.

  - name: Dragonnet instable
    given: |
      Dragonnet instable is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Bob's field.
      Spark is in Bob's deck.
    steps:
      - do: Ann ends the turn.
      - expect: |
          Wolf's damage is 1.
          Captain's damage is 1.
          Dragonnet instable's damage is 0.

  - name: Abbesse du foyer
    given: |
      Abbesse du foyer is in Bob's field.
      Wolf is in Bob's field.
      Ann's mana is 4.
      Wildfire is in Ann's hand.
      Spark is in Ann's deck.
    steps:
      - do: Ann plays Wildfire.
      - expect: |
          Wolf is in Bob's field.
          Wolf's damage is 0.
          Abbesse du foyer's damage is 2.

  - name: Ombre furtive
    given: |
      Ombre furtive is in Bob's field.
      Ombre furtive 2 is in Bob's field.
      Ombre furtive 2 is tired.
      Wolf is in Ann's field.
    steps:
      - refuse: Wolf attacks Ombre furtive.
      - do: Wolf attacks Ombre furtive 2.
      - expect: |
          Ombre furtive 2 is in Bob's discard pile.

  - name: Démon usurier
    given: |
      Ann's mana is 2.
      Démon usurier is in Ann's hand.
      Wolf is in Ann's hand.
      Crow is in Ann's hand.
    steps:
      - do: Ann plays Démon usurier.
        choose: [no]
      - expect: |
          Ann's damage is 3.
          The number of cards in Ann's hand is 2.

  - name: Guetteur du beffroi
    given: |
      Guetteur du beffroi is in Bob's field.
      Ann's mana is 2.
      Wolf is in Ann's hand.
      Captain is in Bob's hand.
      Bob's mana is 1.
      Spark is in Bob's deck.
    steps:
      - do: Ann plays Wolf.
      - do: Ann ends the turn.
      - do: Bob plays Captain.
      - expect: |
          Wolf's damage is 1.
          Captain's damage is 0.

  - name: Titan des décombres
    given: |
      Titan des décombres is in Ann's hand.
      Ann's mana is 5.
      Wolf is in Bob's field.
      Crow is in Bob's field.
      Captain is in Ann's field.
    steps:
      - do: Ann plays Titan des décombres.
      - expect: |
          Ann's mana is 1.
          Titan des décombres is in Ann's field.

  - name: Chiffonnier
    given: |
      Chiffonnier is in Ann's field.
      Wolf is in Ann's hand.
      Crow is in Ann's hand.
      Spark is in Ann's hand.
    steps:
      - force: Ann discards a card.
        choose: [Wolf]
      - force: Ann discards a card.
        choose: [Crow]
      - expect: |
          Ann's mana is 1.

  - name: Louve alpha
    given: |
      Ann's mana is 4.
      Louve alpha is in Ann's hand.
      Wolf is in Bob's field.
      Crow is in Bob's field.
    steps:
      - do: Ann plays Louve alpha.
      - expect: |
          Louve alpha's attack is 5.
          Louve alpha's health is 5.

  - name: Spectre glacial
    given: |
      Spectre glacial is in Bob's field.
      Wolf 2 is in Bob's field.
      Wolf is in Ann's field.
    steps:
      - do: Wolf attacks Bob.
      - expect: |
          Bob's damage is 1.
          Wolf 2's attack is 2.

  - name: Martyre du matin
    given: |
      Martyre du matin is in Ann's field.
      Wolf is in Ann's field.
      Captain is in Ann's field.
    steps:
      - force: Destroy Martyre du matin.
        choose: [Wolf]
      - expect: |
          Wolf's health is 4.
          Captain's health is 3.

  - name: Archiviste royal
    given: |
      Ann's mana is 4.
      Archiviste royal is in Ann's hand.
      Spark is in Ann's discard pile.
      Frenzy is in Ann's discard pile.
      Wolf is in Ann's discard pile.
      Crow is in Ann's deck.
      Captain is in Ann's deck.
      Bramble is in Ann's deck.
    steps:
      - do: Ann plays Archiviste royal.
      - expect: |
          Crow is in Ann's hand.
          Captain is in Ann's hand.
          Bramble is in Ann's deck.

  - name: "Duel au couchant is refused"
    invalid:
      code: unexpected-word
      card:
        name: Duel au couchant
        kind: spell
        cost: 2
        effect: "Choisissez une créature alliée et une créature ennemie. Chacune inflige à l'autre des dégâts égaux à son attaque."
