language: en

kinds:
  game:
    has:
      battle number: number from 1
      round number: number from 0
    starts with:
      battle number: 1
  square:
    is: place
  entity:
    found in: arena
  figure:
    is: entity
    has:
      armour: number from 0
      poison: number from 0
  hero:
    is: [player, figure]
    has:
      character: a character
  enemy:
    is: [card, figure]
    subject: this enemy
    has:
      level: one of basic, intermediate, powerful, boss
      health: number from 0
      attack: number from 0
      speed: number from 0
      range: description of square
      stunned: flag
  terrain:
    is: entity
  trap:
    is: terrain
    rules: The first enemy to step on it takes 3 damage. The trap is then removed.
    rules (fr): Le premier ennemi qui marche dessus subit 3 dégâts. Le piège est alors retiré.
    rules means: When an enemy steps onto this trap's square, deal 3 damage to that enemy, then remove this trap from the game.
  brazier:
    is: terrain
    rules: Any hero or enemy that steps on it takes 1 damage.
    rules (fr): Tout héros ou ennemi qui marche dessus subit 1 dégât.
    rules means: Whenever a figure steps onto this brazier's square, deal 1 damage to that figure.
  spring:
    is: terrain
    rules: At the end of the heroes' turn, each hero on it heals 1 wound.
    rules (fr): À la fin du tour des héros, chaque héros qui s'y trouve soigne 1 blessure.
    rules means: At the end of the heroes' turn, each hero on this spring's square heals 1 wound.
  character:
    is: card
    has:
      colour: one of colourless, red, green, blue, required
      second colour: one of red, green, blue, required
      starting deck: description of ability, required
      adept card: description of ability
  ability:
    is: card
    target: an enemy
    has:
      colour: one of colourless, red, green, blue
      rank: one of starting, novice, adept, reward, special, required
      types: some of Attack, Defence, Movement, Support
      range: description of square
      effect: effect, required
    starts with:
      colour: colourless
  boss action:
    is: card
    found in: action pile
    has:
      master: description of enemy, required
      range: description of square
      effect: effect, required
  battlefield:
    is: card
    found in: table centre
    has:
      layout: effect

zones:
  deck: { per: hero, seen by: nobody, refill from: discard pile }
  hand: { per: hero, seen by: owner }
  play area: { per: hero, seen by: everyone }
  discard pile: { per: hero, seen by: everyone }
  wound pile: { per: hero, seen by: everyone }
  exile: { per: hero, seen by: everyone }
  hero board: { per: hero, seen by: everyone }
  roster: { seen by: everyone }
  supply: { seen by: everyone }
  reward pile: { seen by: nobody }
  display: { seen by: everyone }
  bestiary: { seen by: nobody }
  action pile: { seen by: nobody }
  atlas: { seen by: nobody }
  table centre: { seen by: everyone }

board:
  zone: arena
  places: square
  grid: 6 x 6
