# Model-written cards for a large game, that are easy to play as no reader expects.
pack: reading-inferno
format: 1
language: en
extends: inferno

scenarios:
  - name: Here is where the demon is summoned
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Summon an Arpia here.
      - expect: Arpia is in Limbo.

  - name: « À côté de vous » is where it is summoned
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Invoquez une Arpia à côté de vous.
        choose: [Iracondi]
      - expect: Arpia is in Iracondi.

  - name: A range limits the room
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Summon an Arpia within range 1.
        choose: [Iracondi]
      - expect: Arpia is in Iracondi.

  - name: Instead keeps the room, which has a default
    given: Ann is in Limbo. Bob is in Iracondi. Arpia is in the demon deck.
    steps:
      - force: Place 1 instability in Iracondi. If you are in Limbo, place 2 instability instead.
      - expect: Iracondi's instability is 2. Limbo's instability is 0.

  - name: Adjacent demons are summoned next to you
    given: Ann is in Limbo. Arpia and Arpia 2 are in the demon deck.
    steps:
      - force: Invoquez 2 démons adjacents.
        choose: [Iracondi, Iracondi]
      - expect: Arpia is in Iracondi. Arpia 2 is in Iracondi.

  - name: The Crown was not yours before you took it
    given: The crown holder is Ann.
    steps:
      - force: Bob takes the Crown.
      - force: Prenez la Couronne. Si vous étiez le porteur de la Couronne, gagnez 1 PP.
      - force: Bob takes the Crown.
      - force: Take the Crown. If you already have the Crown, gain 1 PP.
      - expect: Ann has 0 PP.
      - force: Prenez la Couronne. Si vous avez déjà la Couronne, gagnez 1 PP.
      - force: Take the Crown. If you were the crown holder, gain 1 PP.
      - expect: Ann has 2 PP.

  - name: Your demons or undead are all yours
    given: Ann is in Limbo. Arpia and Landsknecht are in Limbo. Ann owns Arpia. Bob owns Landsknecht.
    steps:
      - force: Deal 1 damage to one of your demons or undead.
      - force: Infligez 1 dégât à un de vos démons ou morts-vivants.
      - expect: Landsknecht's damage is 0. Arpia's damage is 2.

  - name: Damage from an event's rule is in Lucifero's cubes
    cards:
      - { name: Sample, kind: event, moon: 1, rules: "À chaque fois qu'un prétendant invoque une évocation, il subit 1 dégât." }
    given: Ann is in Limbo. Sample is in the event board. Arpia is in the demon deck.
    steps:
      - force: Summon Arpia.
      - expect: Ann's damage is 1. Lucifero owns each cube in Ann's track.

  - name: So is instability
    cards:
      - { name: Sample, kind: event, moon: 1, rules: "Whenever a contender summons an evocation, place 2 instability in Limbo." }
    given: Ann is in Limbo. Sample is in the event board. Arpia is in the demon deck.
    steps:
      - force: Summon Arpia.
      - expect: Limbo's instability is 2. Lucifero owns each cube in Limbo's track.

  - name: A borrowed demon stays yours once it has acted
    given: Ann is in Limbo. Clay Golem is in Limbo. Bob owns Clay Golem.
    steps:
      - { force: "Acquérez le contrôle de Clay Golem jusqu'à la fin de la manche. Activez-le.", choose: [no] }
      - expect: Ann controls Clay Golem.

  - name: A spell is cast where its caster is
    cards:
      - { name: Sample, kind: event, moon: 1, rules: "Whenever a contender casts a spell in Limbo, that contender gains 1 PP." }
      - { name: Vow, kind: quest, moon: 1, reward: 2, goal: Lancez un sort dans Limbo. }
      - { name: Murmur, kind: spell, copies: 2, effect: Increase your perilium by 1. }
    given: Ann is in Iracondi. Sample is in the event board. Vow is in Ann's quest log. Murmur and Murmur 2 are in Ann's spell slots.
    steps:
      - force: Cast Murmur 2.
      - expect: Ann has 0 PP.
      - force: Move to Limbo. Cast Murmur.
      - expect: Ann has 3 PP.

  - name: One, after quests, is a quest
    cards:
      - { name: Vow, kind: quest, moon: 1, goal: You take 9 damage. }
    given: Vow is in Ann's quest log. Gust is in Ann's hand.
    steps:
      - force: If you have more than 0 quests, discard one.
      - expect: Gust is in Ann's hand. Vow is not in Ann's quest log.
