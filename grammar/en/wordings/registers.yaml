# Other ways to write the same words. Each word or phrase is followed by what may be written for it.
# An abbreviation is listed with its full stop.
words:
  damage: [dmg., dam., damages]
  adjacent: [adj., neighbouring, neighboring]
  attack: [atk., att.]
  attacks: [atks]
  movement: [mvt., mvmt, mov.]
  maximum: [max.]
  minimum: [min.]
  points: [pts., pt., point]
  opponent: [opp.]
  opponents: [opps]
  range: [rng., r]
  different: [diff., distinct, separate]
  random: [rand., rnd]
  versus: [vs.]
  with: [w /]
  without: [w / o]
  and: ["&"]
  in: ["@", inside]
  towards: [toward]
  while: [whilst]
  among: [amongst]
  until: [till, til]
  colour: [color]
  colourless: [colorless]
  armour: [armor]
  defence: [defense]
  grey: [gray]
  centre: [center]
  squares: [sq., sqs]
  turn: [trn]
  round: [rd]
  have: [having]
  speed: [spd.]
  health: [hlth]
  each: [ea.]
  per: [p /]
  you: [u]
  your: [ur]
  dice: [die]
  die: [dice]
  everyone: [everybody]
  anyone: [anybody, someone, somebody]
  everyone who: [whoever]
  end of turn: [eot]
  start of turn: [sot]
  end of round: [eor]
  he is: ["he's"]
  you will: ["you'll"]
  you would: ["you'd"]
idle:
  - out of it
  - meanwhile
  - then
  - too
  - as well
  - actually
  - basically
  - of course
  - oops
  - ouch
  - sorry
  - bad luck
  - tough luck
  - lucky you
  - boom
  - well
  - okay
  - ok
  - in addition
  - additionally
  - afterwards
  - already
  - though
  - at all
  - whole
  - entire
  - really
  - unfortunately
  - luckily
  - congrats
  - congratulations
  - nice
  - sadly
  - yay
  - uh oh
  - uh-oh
  - whoops
  - too bad
# These add nothing in most places. compiler/check/dropped-words.ts says where each sort does, and refuses it there.
weighty:
  when: [immediately, right away, straight away, instantly, right now, quickly, just, directly, straight, automatically, as usual, as normal]
  forGood: [permanently, for good]
  fromNowOn: []
  exchange: [in exchange, in return]
  free: [for free, freely]
  regardless: [no matter what, anyway, still]
  together: [simultaneously, at once]
  top: [on top]
more: [more, additional, extra]
already: [already]
single: [single, same]
classes:
  card: ["# card(s)"]
  unit: ["# point(s)", "point(s) of #", "# counter(s)", "# token(s)", "# marker(s)", "# cube(s)", "stack(s) of #"]
  period: []
# Words that make a reminder look like a rule. The first always does.
limiting: [if, not, "no", never, only, except, unless, max, maximum, min, minimum, once, twice, each, per, instead, without, even, may, must, up, down, but, including, excluding]
# What follows one of these, to the end of the sentence, makes no difference. It is a reminder.
concessions: [whether or not, no matter, regardless, does not matter, it does not matter, however hard, however many, however much, win or lose]
