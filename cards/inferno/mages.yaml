# What changes for the mages: Perilium, threat, exorcisms, the setup and the end.
options:
  perilium limit: one of capped, strict

kinds:
  contender:
    has:
      perilium: number from -5 to 5
  exorcism:
    is: card
    has:
      effect: effect, required

zones:
  exorcism deck: { seen by: nobody }
  secret: { per: contender, seen by: owner }

terms:
  threat of <mage>:
    is: that mage's PP minus Lucifero's PP plus that mage's perilium

verbs:
  gain <N> perilium:
    requires: you are a contender
    does: If the perilium limit is capped or your perilium plus N is at most 5, increase your perilium by N.
  lose <N> perilium:
    requires: you are a contender
    does: If the perilium limit is capped or your perilium minus N is at least -5, decrease your perilium by N.
  keep an exorcism:
    does: |
      Look at the top 2 cards of the exorcism deck.
      Put one of those cards into your secret, then put the rest into the box.
  perform <exorcism>:
    does: |
      Reveal that exorcism.
      Resolve that exorcism's effect.

patches:
  - { cards: { pack: black-rose, kind: [room, quest, event] }, remove: true }
  - { verb: settle the Crown, set: { does: The crown holder loses 1 PP., invented: false } }

flow:
  setup: |
    Move Lucifero to Tartaro.
    For each contender, in seat order from the crown holder:
      Choose a random demon in the demon deck.
      Lucifero summons a demon with the same name as that demon in a room of that contender's choice adjacent to Tartaro that holds no evocation.
    Fill the exorcism deck with the game's exorcisms.
    Shuffle the exorcism deck.
    For each contender, that contender keeps an exorcism.
    Fill the spare rooms with the game's absent rooms.
    For each room that is not laid, Lucifero substitutes that room for a random room.
  phases:
    - name: round
      phases:
        - name: final scoring
          start: For each contender, that contender performs each exorcism in that contender's secret.
