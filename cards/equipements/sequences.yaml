# What interrupts a sequence, besides the start of a turn.
language: en

rules:
  - text: A run of cards played in a row is broken when an enemy acts.
    text (fr): Une suite de cartes est interrompue quand un ennemi agit.
    means: Whenever an enemy is about to act, break every row.
  - text: A run of cards is also broken when an enemy attacks.
    text (fr): Une suite de cartes est aussi interrompue quand un ennemi attaque.
    means: Whenever an enemy is about to attack, break every row.
  - text: Your own equipment leaves your run of cards intact, but another hero's breaks it when they trigger it.
    text (fr): Déclencher vos équipements laisse votre suite intacte, mais un autre héros l'interrompt en déclenchant un des siens.
    means: Whenever a hero other than the active player triggers an equipment, break every row.
