# Model-written phrases for a mod of the starter. Each has a card's text that needs it, and that text in the standard wording.
# A spell is played by Ann, and a creature is in her field. Then `force` is done, and `expect` must hold.
- what: a label
  en: ["Last Words: <effect>", "When this creature dies, <effect>", "Last Words: Gain 2 mana."]
  fr: ["Dernier souffle : <effet>", "Quand cette créature meurt, <effet>", "Dernier souffle : gagnez 2 points de mana."]
  rules: When this creature dies, gain 2 mana.
  force: Destroy Trial.
  expect: Ann's mana is 3.
- what: a connective
  en: ["<effect>, provided <condition>", "if <condition>, <effect>", "Gain 2 mana, provided you have at least 1 mana."]
  fr: ["<effet>, pourvu que <condition>", "si <condition>, <effet>", "Gagnez 2 points de mana, pourvu que vous avez au moins 1 point de mana."]
  effect: If you have at least 1 mana, gain 2 mana.
  expect: Ann's mana is 3.
- what: a connective that comes first
  en: ["unless <condition>, <effect>", "<effect> unless <condition>", "Unless you have at least 1 mana, gain 2 mana."]
  fr: ["hormis si <condition>, <effet>", "<effet> sauf si <condition>", "Hormis si vous avez au moins 1 point de mana, gagnez 2 points de mana."]
  effect: Gain 2 mana unless you have at least 1 mana.
  expect: Ann's mana is 1.
- what: a qualifier after its noun
  en: ["<creature> on its last legs", "<creature> with at most 2 health", "Destroy each creature on its last legs."]
  fr: ["<créature> à bout de souffle", "<créature> avec au plus 2 points de vie", "Détruisez chaque créature à bout de souffle."]
  effect: Destroy each creature with at most 2 health.
  expect: Wolf is in Bob's discard pile. Bodyguard is in Bob's field.
- what: a qualifier before its noun
  en: ["sturdy <creature>", "<creature> with at least 5 health", "Destroy each sturdy creature."]
  fr: ["grosse(s) <créature>", "<créature> avec au moins 5 points de vie", "Détruisez chaque grosse créature."]
  effect: Destroy each creature with at least 5 health.
  expect: Wolf is in Bob's field. Bodyguard is in Bob's discard pile.
- what: a qualifier with a number
  en: ["<creature> of rank <N>", "<creature> costing <N> or less", "Destroy each creature of rank 2."]
  fr: ["<créature> de rang <N>", "<créature> coûtant <N> ou moins", "Détruisez chaque créature de rang 2."]
  effect: Destroy each creature costing 2 or less.
  expect: Wolf is in Bob's discard pile. Bodyguard is in Bob's field.
- what: a number
  en: ["Surge <N>", "gain <N> mana", "Surge 4."]
  fr: ["Afflux <N>", "gagnez <N> points de mana", "Afflux 4."]
  effect: Gain 4 mana.
  expect: Ann's mana is 5.
- what: a verb as an order
  en: ["singe <unit>", "deal 1 damage to <unit>", "Singe each creature."]
  fr: ["roussir <unité>", "infligez 1 dégât à <unité>", "Roussissez chaque créature."]
  effect: Deal 1 damage to each creature.
  expect: Wolf's damage is 1. Bodyguard's damage is 1.
- what: a verb after its subject
  en: ["meditate <N>", "gain <N> mana", "Each player meditates 2."]
  fr: ["canaliser <N>", "gagnez <N> points de mana", "Chaque joueur canalise 2."]
  effect: Each player gains 2 mana.
  expect: Ann's mana is 3. Bob's mana is 2.
- what: a verb in a trigger
  en: ["meditate <N>", "gain <N> mana", "Whenever you meditate 2, draw a card."]
  fr: ["canaliser <N>", "gagnez <N> points de mana", "Chaque fois que vous canalisez 2, piochez une carte."]
  rules: Whenever you gain 2 mana, draw a card.
  force: Gain 2 mana.
  expect: Spark is in Ann's hand.
- what: a rule
  en: ["Vigil - <rule>", "as long as you have at least 1 mana, <rule>", "Vigil - This creature has +2 attack."]
  fr: ["Veille - <règle>", "tant que vous avez au moins 1 point de mana, <règle>", "Veille - Cette créature a +2 en attaque."]
  rules: As long as you have at least 1 mana, this creature has +2 attack.
  force: Draw a card.
  expect: Trial's attack is 3.
- what: an event
  en: ["the instant <event>, <effect>", "whenever <event>, <effect>", "The instant another creature dies, gain 2 mana."]
  fr: ["sitôt que <événement>, <effet>", "chaque fois que <événement>, <effet>", "Sitôt qu'une autre créature meurt, gagnez 2 points de mana."]
  rules: Whenever another creature dies, gain 2 mana.
  force: Destroy Wolf.
  expect: Ann's mana is 3.
- what: an amount
  en: ["mana worth <amount>", "gain mana equal to <amount>", "Mana worth the number of creatures."]
  fr: ["mana valant <montant>", "gagnez un nombre de points de mana égal à <montant>", "Mana valant le nombre de créatures."]
  effect: Gain mana equal to the number of creatures.
  expect: Ann's mana is 3.
- what: a zone
  en: ["plunder <zone>", "put the top card of <zone> into your hand", "Plunder your deck."]
  fr: ["piller <zone>", "mettez la carte du dessus de <zone> dans votre main", "Pillez votre deck."]
  effect: Put the top card of your deck into your hand.
  expect: Spark is in Ann's hand.
- what: a duration
  en: ["Warcry <duration>", "each creature gets +1 attack <duration>", "Warcry until the end of the turn."]
  fr: ["Clameur <durée>", "chaque créature a +1 en attaque <durée>", "Clameur jusqu'à la fin du tour."]
  effect: Each creature gets +1 attack until the end of the turn.
  expect: Wolf's attack is 3.
- what: two holes of one sort
  en: ["first <effect> and afterwards <effect 2>", "<effect>, then <effect 2>", "First gain 2 mana and afterwards draw a card."]
  fr: ["primo <effet> et secundo <effet 2>", "<effet>, puis <effet 2>", "Primo gagnez 2 points de mana et secundo piochez une carte."]
  effect: Gain 2 mana, then draw a card.
  expect: Ann's mana is 3. Spark is in Ann's hand.
