style:
  colour: "#5a1f2b"
  emblem: castle
  fonts: { title: Cinzel }
  order: [character, spell, potion, action, event, book, mission, object, enemy, pupil, Death Eater]
  icons:
    HP: { icon: hearts, colour: red }
    attack dice: { icon: dice-six-faces-five, colour: orange }
    resistance: { icon: shield, colour: blue }
    points: { icon: round-star, colour: yellow }
    reward: { icon: round-star, colour: yellow, in text: no }
    starting books: { icon: book-cover, colour: brown, in text: no }
    starting spells: { icon: fairy-wand, colour: violet, in text: no }
    starting potions: { icon: round-potion, colour: green, in text: no }
    offensive: broadsword
    defensive: shield
    start-of-turn: hourglass
  kinds:
    character: { colour: "#8c2332", back: { art: pointy-hat } }
    spell: { colour: "#5b3f9e", sort by: timing, back: { art: fairy-wand, colour: "#45307a" } }
    potion: { colour: "#2e7d54", sort by: timing, back: { art: round-potion, colour: "#245f41" } }
    action: { colour: "#c0661d", back: { art: magic-broom, colour: "#8f4c17" } }
    event: { colour: "#1f7680", back: { art: owl, colour: "#1b5a62" } }
    book: { colour: "#7c5330", badges: reward, ribbon: subject, back: { art: book-cover, colour: "#5f4026" } }
    mission:
      colour: "#b3881c"
      corner: serial
      badges: reward
      sort by: serial
      back: { art: wax-seal, colour: "#7d5f16" }
    object: { colour: "#2f62a0", size: mini, back: { art: locked-chest, colour: "#274d7c" } }
    enemy: { colour: "#6e2a24", corner: serial, sort by: serial, back: { art: dragon-head, colour: "#52211d" } }
    pupil: { hide: portrait, colour: "#35507f", back: { art: graduate-cap, colour: "#2a3e62" } }
    Death Eater: { colour: "#26352f", back: { art: grim-reaper, colour: "#26352f" } }
    square: { colour: "#6b6558", reference only: yes }
