cards:
  - name: Vampire
    kind: creature
    rules: Chaque fois qu'une autre créature attaque un joueur, détruisez cette créature.
