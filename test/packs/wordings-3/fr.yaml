language: fr
cards:
  - name: Trait de givre
    kind: spell
    cost: 2
    effect: Infligez 1 dégât à une créature ciblée et épuisez-la.
  - name: Secousse
    kind: spell
    cost: 3
    effect: Inflige 2 dégâts à toutes les créatures et à chaque joueur.
  - name: Coup de grâce
    kind: spell
    cost: 2
    effect: Détruisez une créature ennemie blessée.
  - name: Offrande funeste
    kind: spell
    cost: 1
    effect: Sacrifiez une créature. Si vous le faites, piochez deux cartes.
  - name: Second souffle
    kind: spell
    cost: 5
    effect: Renvoyez sur le terrain une carte de créature de votre défausse.
  - name: Trou de mémoire
    kind: spell
    cost: 2
    effect: Votre adversaire se défausse d'une carte.
  - name: Torpeur
    kind: spell
    cost: 1
    effect: Une créature ennemie perd 2 points d'attaque jusqu'à la fin du tour.
  - name: Baume royal
    kind: spell
    cost: 2
    effect: Retirez tous les dégâts d'une créature, puis piochez une carte.
  - name: Poids du savoir
    kind: spell
    cost: 3
    effect: Infligez à votre adversaire autant de dégâts que vous avez de cartes en main.
  - name: Morsure du fauve
    kind: spell
    cost: 2
    effect: Une créature que vous contrôlez inflige des dégâts égaux à son attaque à une créature ennemie.
  - name: Bénédiction des bois
    kind: spell
    cost: 4
    effect: Donne +1/+1 à vos créatures.
  - name: Sables mouvants
    kind: spell
    cost: 1
    effect: Chaque joueur met les deux cartes du dessus de son deck dans sa défausse.
  - name: Purge des humbles
    kind: spell
    cost: 4
    effect: Détruisez toutes les créatures dont le coût est inférieur ou égal à 2.
  - name: Scribe errant
    kind: creature
    cost: 3
    attack: 1
    health: 2
    rules: Quand cette créature arrive sur le terrain, si vous contrôlez une autre créature, piochez une carte.
  - name: Phénix cendré
    kind: creature
    cost: 4
    attack: 2
    health: 2
    rules: Quand cette créature meurt, renvoyez-la dans la main de son propriétaire.
  - name: Baliste
    kind: creature
    cost: 4
    attack: 0
    health: 4
    rules: À la fin de votre tour, infligez 2 dégâts à chaque adversaire.
  - name: Chef de harde
    kind: creature
    cost: 3
    attack: 1
    health: 4
    rules: Cette créature a +1 en attaque pour chaque autre créature que vous contrôlez.
  - name: Vampire des landes
    kind: creature
    cost: 4
    attack: 3
    health: 3
    rules: Chaque fois que cette créature inflige des dégâts, retirez-vous autant de dégâts.
  - name: Spectre lugubre
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: Les créatures ennemies ont -1 en attaque.
  - name: Cavalier fougueux
    kind: creature
    cost: 3
    attack: 3
    health: 1
    rules: Cette créature peut attaquer dès le tour où elle est jouée.
  - name: Chardon géant
    kind: creature
    cost: 4
    attack: 1
    health: 5
    rules: Épines 2. Chaque fois que cette créature subit des dégâts, vous gagnez 1 point de mana.
  - name: Pyromancienne
    kind: creature
    cost: 4
    attack: 2
    health: 3
    rules: Vos sorts infligent 1 dégât supplémentaire.
  - name: Pillard des cimes
    kind: creature
    cost: 3
    attack: 2
    health: 3
    rules: Chaque fois que cette créature attaque, vous pouvez défausser une carte. Si vous le faites, piochez une carte.
  - name: Veilleur du gué
    kind: creature
    cost: 2
    attack: 1
    health: 3
    rules: Chaque fois qu'un adversaire joue un sort, il subit 1 dégât.

scenarios:
  - name: Trait de givre
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 2.
      Trait de givre est dans la main d'Ann.
      Loup est sur le terrain de Bob.
      Capitaine est sur le terrain de Bob.
    steps:
      - do: Ann joue Trait de givre.
        choose: [Loup]
      - expect: |
          Les dégâts de Loup sont 1.
          Loup est épuisé.

  - name: Secousse
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 3.
      Secousse est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Capitaine est sur le terrain de Bob.
    steps:
      - do: Ann joue Secousse.
      - expect: |
          Loup est dans la défausse d'Ann.
          Les dégâts de Capitaine sont 2.
          Les dégâts d'Ann sont 2.
          Les dégâts de Bob sont 2.

  - name: Coup de grâce
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 2.
      Coup de grâce est dans la main d'Ann.
      Loup est sur le terrain de Bob.
      Capitaine est sur le terrain de Bob.
      Les dégâts de Loup sont 1.
      Les dégâts de Capitaine sont 1.
    steps:
      - do: Ann joue Coup de grâce.
        choose: [Capitaine]
      - expect: |
          Capitaine est dans la défausse de Bob.
          Loup est sur le terrain de Bob.

  - name: Offrande funeste
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 1.
      Offrande funeste est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Ronce est sur le terrain d'Ann.
      Frénésie est dans le deck d'Ann.
      Corbeau est dans le deck d'Ann.
    steps:
      - do: Ann joue Offrande funeste.
        choose: [Loup]
      - expect: |
          Loup est dans la défausse d'Ann.
          Le nombre de cartes dans la main d'Ann est 2.

  - name: Second souffle
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 5.
      Second souffle est dans la main d'Ann.
      Loup est dans la défausse d'Ann.
      Capitaine est dans la défausse d'Ann.
    steps:
      - do: Ann joue Second souffle.
        choose: [Capitaine]
      - expect: |
          Capitaine est sur le terrain d'Ann.
          Loup est dans la défausse d'Ann.

  - name: Trou de mémoire
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 2.
      Trou de mémoire est dans la main d'Ann.
      Loup est dans la main de Bob.
      Corbeau est dans la main de Bob.
    steps:
      - do: Ann joue Trou de mémoire.
        choose: [Loup]
      - expect: |
          Loup est dans la défausse de Bob.
          Corbeau est dans la main de Bob.

  - name: Torpeur
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 1.
      Torpeur est dans la main d'Ann.
      Loup est sur le terrain de Bob.
      Corbeau est sur le terrain de Bob.
      Frénésie est dans le deck de Bob.
    steps:
      - do: Ann joue Torpeur.
        choose: [Loup]
      - expect: |
          L'attaque de Loup est 0.
      - do: Ann termine le tour.
      - expect: |
          L'attaque de Loup est 2.

  - name: Baume royal
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 2.
      Baume royal est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Capitaine est sur le terrain d'Ann.
      Les dégâts de Loup sont 1.
      Les dégâts de Capitaine sont 2.
      Frénésie est dans le deck d'Ann.
    steps:
      - do: Ann joue Baume royal.
        choose: [Capitaine]
      - expect: |
          Les dégâts de Capitaine sont 0.
          Frénésie est dans la main d'Ann.

  - name: Poids du savoir
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 3.
      Poids du savoir est dans la main d'Ann.
      Loup est dans la main d'Ann.
      Corbeau est dans la main d'Ann.
    steps:
      - do: Ann joue Poids du savoir.
      - expect: |
          Les dégâts de Bob sont 2.

  - name: Morsure du fauve
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 2.
      Morsure du fauve est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Ronce est sur le terrain d'Ann.
      Capitaine est sur le terrain de Bob.
      Corbeau est sur le terrain de Bob.
    steps:
      - do: Ann joue Morsure du fauve.
        choose: [Loup, Capitaine]
      - expect: |
          Les dégâts de Capitaine sont 2.

  - name: Bénédiction des bois
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 4.
      Bénédiction des bois est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Corbeau est sur le terrain de Bob.
    steps:
      - do: Ann joue Bénédiction des bois.
      - expect: |
          L'attaque de Loup est 3.
          La vie de Loup est 3.
          L'attaque de Corbeau est 1.

  - name: Sables mouvants
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 1.
      Sables mouvants est dans la main d'Ann.
      Loup est dans le deck d'Ann.
      Corbeau est dans le deck d'Ann.
      Ronce est dans le deck de Bob.
      Capitaine est dans le deck de Bob.
    steps:
      - do: Ann joue Sables mouvants.
      - expect: |
          Loup est dans la défausse d'Ann.
          Corbeau est dans la défausse d'Ann.
          Le nombre de cartes dans la défausse de Bob est 2.

  - name: Purge des humbles
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 4.
      Purge des humbles est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Ronce est sur le terrain de Bob.
      Capitaine est sur le terrain de Bob.
    steps:
      - do: Ann joue Purge des humbles.
      - expect: |
          Loup est dans la défausse d'Ann.
          Ronce est dans la défausse de Bob.
          Capitaine est sur le terrain de Bob.

  - name: Scribe errant
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 3.
      Scribe errant est dans la main d'Ann.
      Loup est sur le terrain d'Ann.
      Frénésie est dans le deck d'Ann.
    steps:
      - do: Ann joue Scribe errant.
      - expect: |
          Frénésie est dans la main d'Ann.
          Scribe errant est sur le terrain d'Ann.

  - name: Phénix cendré
    players: [Ann, Bob]
    given: |
      Phénix cendré est sur le terrain de Bob.
      Loup est sur le terrain d'Ann.
    steps:
      - do: Loup attaque Phénix cendré.
      - expect: |
          Phénix cendré est dans la main de Bob.

  - name: Baliste
    players: [Ann, Bob]
    given: |
      Baliste est sur le terrain d'Ann.
      Frénésie est dans le deck de Bob.
    steps:
      - do: Ann termine le tour.
      - expect: |
          Les dégâts de Bob sont 2.
          Les dégâts d'Ann sont 0.

  - name: Chef de harde
    players: [Ann, Bob]
    given: |
      Chef de harde est sur le terrain d'Ann.
      Loup est sur le terrain d'Ann.
      Ronce est sur le terrain d'Ann.
      Corbeau est sur le terrain de Bob.
    steps:
      - expect: |
          L'attaque de Chef de harde est 3.

  - name: Vampire des landes
    players: [Ann, Bob]
    given: |
      Vampire des landes est sur le terrain d'Ann.
      Les dégâts d'Ann sont 5.
    steps:
      - do: Vampire des landes attaque Bob.
      - expect: |
          Les dégâts de Bob sont 3.
          Les dégâts d'Ann sont 2.

  - name: Spectre lugubre
    players: [Ann, Bob]
    given: |
      Spectre lugubre est sur le terrain d'Ann.
      Loup est sur le terrain de Bob.
      Ronce est sur le terrain d'Ann.
    steps:
      - expect: |
          L'attaque de Loup est 1.
          L'attaque de Ronce est 1.

  - name: Cavalier fougueux
    players: [Ann, Bob]
    given: |
      Le mana d'Ann est 3.
      Cavalier fougueux est dans la main d'Ann.
    steps:
      - do: Ann joue Cavalier fougueux.
      - do: Cavalier fougueux attaque Bob.
      - expect: |
          Les dégâts de Bob sont 3.

  - name: Chardon géant
    players: [Ann, Bob]
    given: |
      Chardon géant est sur le terrain de Bob.
      Capitaine est sur le terrain d'Ann.
      Le mana de Bob est 0.
    steps:
      - do: Capitaine attaque Chardon géant.
      - expect: |
          Les dégâts de Capitaine sont 2.
          Les dégâts de Chardon géant sont 2.
          Le mana de Bob est 1.

  - name: Pyromancienne
    players: [Ann, Bob]
    given: |
      Pyromancienne est sur le terrain d'Ann.
      Le mana d'Ann est 1.
      Étincelle est dans la main d'Ann.
    steps:
      - do: Ann joue Étincelle.
        choose: [Bob]
      - expect: |
          Les dégâts de Bob sont 3.

  - name: Pillard des cimes
    players: [Ann, Bob]
    given: |
      Pillard des cimes est sur le terrain d'Ann.
      Loup est dans la main d'Ann.
      Corbeau est dans la main d'Ann.
      Frénésie est dans le deck d'Ann.
    steps:
      - do: Pillard des cimes attaque Bob.
        choose: [yes, Loup]
      - expect: |
          Loup est dans la défausse d'Ann.
          Frénésie est dans la main d'Ann.
          Les dégâts de Bob sont 2.

  - name: Veilleur du gué
    players: [Ann, Bob]
    given: |
      Veilleur du gué est sur le terrain de Bob.
      Le mana d'Ann est 1.
      Étincelle est dans la main d'Ann.
    steps:
      - do: Ann joue Étincelle.
        choose: [Bob]
      - expect: |
          Les dégâts d'Ann sont 1.
          Les dégâts de Bob sont 2.

  - name: "Goule vorace is refused"
    invalid:
      code: this-or-that
      card:
        name: Goule vorace
        kind: creature
        cost: 3
        attack: 2
        health: 3
        rules: Chaque fois qu'une autre créature meurt, cette créature gagne +1 en attaque.
