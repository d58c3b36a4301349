style:
  colour: "#9c3b1c"
  emblem: campfire
  icons:
    cost: { icon: crystal-growth, colour: blue, in text: no }
    mana: { icon: crystal-growth, colour: blue }
    attack: { icon: broadsword, colour: orange }
    health: { icon: hearts, colour: red }
    damage: { icon: drop, colour: red }
  kinds:
    spell: { colour: "#b8431f", art: magic-swirl }
    creature: { colour: "#3f7a45", art: paw-print, badges: [attack, health] }
  cards:
    Spark: fire-ray
    Wildfire: burning-forest
    Blood Pact: bleeding-heart
    Second Thoughts: brainstorm
    Pack Tactics: wolf-howl
    Frenzy: enrage
    Crossroads: direction-signs
    Wolf: wolf-head
    Bramble: thorny-vine
    Captain: black-knight-helm
    Crow: raven
    Bodyguard: shield-bash
