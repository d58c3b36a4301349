style:
  colour: "#2f5d50"
  emblem: pentacle
  order: [marker, forgotten spell, demon, room, spell, event, quest, Inferno quest]
  kinds:
    marker: { colour: "#2f7a63", art: token, back: { art: token, colour: "#2f5d50" } }
  cards:
    lucifero: { size: tarot }
